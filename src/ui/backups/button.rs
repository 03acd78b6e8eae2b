//! The button that downloads a backup. A league is marked as backed up only once the file is known to have arrived.

use std::sync::Arc;

use ladderbook::formats::backup;
use ladderbook::league::League;
use ladderbook::model::limits;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::files::{self, Delivery};
use crate::ui::context::library::LibraryContext;

const REFUSED: &str = "No backup was made. Allow downloads for this site in the browser's settings, and try again.";

/// The message shown under the button.
#[derive(Clone)]
enum BackupPrompt {
    /// Asks whether the file arrived, since the browser does not report that. `leagues` are the ones in the file.
    Question {
        file: String,
        leagues: Vec<Arc<League>>,
    },
    Fault(&'static str),
}

/// Downloads a backup of the league with the id `league`, or of all leagues if none is given.
#[component]
pub fn BackupButton(#[prop(optional)] league: Option<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let prompt = RwSignal::new(None);
    let label = if league.is_some() { "Download backup" } else { "Back up all leagues" };
    let count_as_backed_up = move |leagues: &[Arc<League>]| {
        prompt.try_set(None);
        library_cx.change(|library| leagues.iter().for_each(|league| library.mark_backed_up(league)));
    };
    let download = move |_| {
        let mut leagues = library_cx.leagues();
        leagues.retain(|own| league.as_ref().is_none_or(|id| *id == own.id));
        let name = leagues.first().filter(|_| league.is_some()).map_or("Ladderbook", |league| &league.name);
        let file = files::name(&format!("{name} backup {}", clock::today()), "json");
        let text = backup::file::write(&leagues.iter().map(Arc::as_ref).collect::<Vec<_>>());
        if text.len() > limits::BACKUP_BYTES && leagues.len() > 1 {
            return library_cx
                .show_message("Together they pass a backup's limit of 200 MB. Back up each one in its Settings.");
        }
        let delivered = files::deliver(&file.clone(), text.as_bytes(), move |delivery| {
            prompt.try_set(match delivery {
                Delivery::Shared => return count_as_backed_up(&leagues),
                Delivery::Unconfirmed => Some(BackupPrompt::Question { file, leagues }),
                Delivery::Cancelled => {
                    Some(BackupPrompt::Fault("No backup was made, since the share sheet was closed."))
                }
                Delivery::Refused => Some(BackupPrompt::Fault(REFUSED)),
            });
        });
        if delivered.is_err() {
            prompt.set(Some(BackupPrompt::Fault(REFUSED)));
        }
    };
    let draw = move |now: BackupPrompt| {
        match now {
        BackupPrompt::Fault(fault) => view! { <p class="arrival fault" role="alert">{fault}</p> }.into_any(),
        BackupPrompt::Question { file, leagues } => view! {
            <div class="arrival notice" role="alert">
                <p>{format!("Is {file} in your downloads? It counts as a backup once you have it.")}</p>
                <div class="actions">
                    <button type="button" on:click=move |_| count_as_backed_up(&leagues)>"Yes, I have it"</button>
                    <button type="button" on:click=move |_| prompt.set(Some(BackupPrompt::Fault(REFUSED)))>"It did not arrive"</button>
                </div>
            </div>
        }
        .into_any(),
    }
    };
    view! {
        <button type="button" class=class data-once on:click=download>{label}</button>
        {move || prompt.get().map(draw)}
    }
}
