//! Backups, and the warnings about what is not saved or cannot be read.

mod button;
pub mod restore;
mod unreadable;
mod unsaved;

use ladderbook::league::sample;
use leptos::prelude::*;

pub use self::button::BackupButton;
pub use self::unreadable::{DownloadStoredText, Unreadable};
pub use self::unsaved::Unsaved;
use super::context::library::LibraryContext;
use crate::browser::library::StoredLeague;

/// When a league was last backed up, and what has changed since.
pub fn backup_status(stored_league: &StoredLeague) -> String {
    let Some(day) = stored_league.local_state.backed_up_on else {
        return match stored_league.not_backed_up().summary_text() {
            Some(news) => format!("Not backed up yet: {news}."),
            None => "Nothing in this league has changed since its last backup.".to_owned(),
        };
    };
    let since = stored_league.not_backed_up().summary_text().unwrap_or_else(|| "no change to this league".to_owned());
    format!("Backed up or restored on {}. Since then: {since}.", day.long_format())
}

/// Shows the backup status and a backup button, but only while the league has work that is in no backup.
#[component]
pub fn BackupReminder(league: String) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let id = league.clone();
    let status = Memo::new(move |_| {
        let stored_league = library_cx.stored_league(&id)?;
        let is_worth_it =
            stored_league.league().is_some_and(|league| !sample::is_untouched(league) && !league.players.is_empty());
        (is_worth_it && stored_league.not_backed_up() != Default::default()).then(|| backup_status(&stored_league))
    });
    view! {
        <Show when=move || status.read().is_some()>
            <div class="actions reminder"><span class="hint">{status}</span><BackupButton league=league.clone() class="quiet" /></div>
        </Show>
    }
}
