//! The warning about data that could not be saved, and so exists only in this tab's memory.

use leptos::prelude::*;

use super::{BackupButton, DownloadStoredText};
use crate::browser::library::{Library, StoredLeague};
use crate::browser::records::{self, RecordKind};
use crate::browser::storage::NotSaved;
use crate::ui::context::library::LibraryContext;
use crate::ui::settings::removal::Reason;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Warning {
    league: String,
    message: String,
    /// Why the league itself is unsaved. `None` if only related data is unsaved, such as the evening's pairings.
    cause: Option<NotSaved>,
}

impl Warning {
    fn about(stored_league: &StoredLeague) -> Option<Self> {
        let name = &stored_league.league()?.name;
        let message = match stored_league.not_saved {
            Some(cause @ (NotSaved::Full | NotSaved::Denied)) => {
                format!("Not saved: {cause}. You can go on, but changes to {name} last only until this tab is closed.")
            }
            Some(cause) => format!("Not saved: {cause}. This tab still has all of {name}, until it is closed."),
            None => {
                let unsaved = records::unsaved(&stored_league.id);
                let cause = unsaved.first()?.cause;
                let mut parts: Vec<&str> = unsaved.iter().map(|record| summary_text(record.kind)).collect();
                parts.sort_unstable();
                parts.dedup();
                let parts = parts.join(" and ");
                format!("Not saved: {cause}. The games of {name} are saved, but closing this tab will lose {parts}.")
            }
        };
        Some(Self { league: stored_league.id.clone(), message, cause: stored_league.not_saved })
    }
}

fn summary_text(kind: RecordKind) -> &'static str {
    match kind {
        RecordKind::Evening => "the evening's pairings",
        RecordKind::Ongoing => "your games in progress",
        RecordKind::Sheets => "the memory of its imported sheet",
        RecordKind::Posts => "the record of its last post",
        RecordKind::Choice | RecordKind::Reader | RecordKind::Form => "your latest choices",
    }
}

/// Shows a warning on every screen, for as long as any of a league's data is only in memory.
#[component]
pub fn Unsaved() -> impl IntoView {
    let library_cx = LibraryContext::current();
    let warnings = move || {
        library_cx.read(|library| library.stored_leagues().iter().filter_map(Warning::about).collect::<Vec<_>>())
    };
    view! {
        <div class="notices" role="status">
            <For each=warnings key=Clone::clone let:warning><Notice warning /></For>
        </div>
    }
}

#[component]
fn Notice(warning: Warning) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let Warning { league, message, cause } = warning;
    let id = StoredValue::new(league.clone());
    let label = match cause {
        Some(NotSaved::Cleared) => "Save it again",
        Some(NotSaved::Damaged) => "Save over the damaged copy",
        _ => "Try saving again",
    };
    let save = move |_| {
        let id = id.get_value();
        library_cx.change(|library| match cause {
            Some(cause) => library.save_again(&id, cause),
            None => _ = library.retry(),
        });
        let is_unsaved = library_cx.stored_league(&id).is_some_and(|stored_league| stored_league.has_unsaved());
        library_cx.show_message(match library_cx.read(Library::has_unsaved) {
            false => "Saved.",
            true if is_unsaved => "It still cannot all be saved.",
            true => "This league is stored now, but another is not.",
        });
    };
    let damaged =
        library_cx.stored_league(&league).and_then(|stored_league| stored_league.damaged_text()).map(|text| {
            view! { <DownloadStoredText id=league.clone() text label="Download the damaged copy" /> }
        });
    let discard = (cause == Some(NotSaved::Cleared)).then(|| {
        let ask = move |_| library_cx.ask_to_remove(&id.get_value(), Reason::Delete);
        view! { <button type="button" on:click=ask>"Let it go"</button> }
    });
    view! {
        <div class="notice warning">
            <p class="strong">{message}</p>
            <div class="actions">
                <button type="button" data-once on:click=save>{label}</button>
                {damaged}
                {discard}
                {cause.map(|_| view! { <BackupButton league /> })}
            </div>
        </div>
    }
}
