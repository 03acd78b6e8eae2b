//! The confirmation dialog shown before any action that removes a league.

use ladderbook::model::number::counted;
use leptos::html::Dialog;
use leptos::prelude::*;

use crate::browser::library::{Direction, StoredLeague};
use crate::ui::app::{go, route};
use crate::ui::backups::{BackupButton, DownloadStoredText, backup_status};
use crate::ui::components::remount;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::Toast;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Delete,
    StopFollowing,
    /// An undo of adding the league, or a redo of deleting it.
    Step(Direction),
}

#[derive(Clone, PartialEq)]
pub struct Removal {
    league: String,
    reason: Reason,
}

impl LibraryContext {
    pub fn ask_to_remove(self, league: &str, reason: Reason) {
        self.removal.set(Some(Removal { league: league.to_owned(), reason }));
    }

    fn remove(self, id: &str, name: &str, reason: Reason) {
        self.removal.set(None);
        let delete = |label: String, done: String| {
            self.change(|library| library.remove(id, &label));
            go(route::HOME);
            self.show(Toast::undoable(&done, id));
        };
        match reason {
            Reason::Delete => delete(format!("deleting {name}"), format!("You have deleted {name}.")),
            Reason::StopFollowing => {
                delete(format!("no longer following {name}"), format!("You no longer follow {name}."));
            }
            Reason::Step(direction) => self.undo_or_redo(direction, Some(id)),
        }
    }
}

#[component]
pub fn ConfirmRemoval() -> impl IntoView {
    let library_cx = LibraryContext::current();
    let removal = Memo::new(move |_| library_cx.removal.get());
    let draw = move |removal: Option<Removal>| {
        let question = |Removal { league, reason }| {
            Some(view! { <Question stored_league=library_cx.stored_league(&league)? reason /> })
        };
        removal.and_then(question).into_any()
    };
    remount(move || removal.get(), draw)
}

#[component]
fn Question(stored_league: StoredLeague, reason: Reason) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
    let name = stored_league.league().map_or("the damaged league".to_owned(), |league| league.name.clone());
    let action = match reason {
        Reason::StopFollowing => format!("Stop following {name}"),
        Reason::Delete | Reason::Step(_) => format!("Delete {name}"),
    };
    let way_back = if reason == Reason::Step(Direction::Undo) { "Redo" } else { "Undo" };
    let contents = stored_league.league().map(|league| {
        format!("It has {} and {}. ", counted(league.game_count(), "game"), counted(league.members().count(), "player"))
    });
    let id = StoredValue::new(stored_league.id.clone());
    let copy = match stored_league.damaged_text().filter(|_| stored_league.is_damaged()) {
        Some(text) => {
            view! { <DownloadStoredText id=stored_league.id text label="Download the damaged copy" /> }.into_any()
        }
        None => view! { <BackupButton league=stored_league.id /> }.into_any(),
    };
    let status = move || {
        let stored_league = library_cx
            .stored_league(&id.read_value())
            .filter(|stored_league| !stored_league.is_followed() && !stored_league.is_damaged())?;
        Some(view! { <p class="strong">{backup_status(&stored_league)}</p> })
    };
    let cancel = move |_| {
        dialog.get_untracked().inspect(|dialog| dialog.close());
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="removal" on:close=move |_: web_sys::Event| library_cx.removal.set(None)>
            <div class="card">
                <h2 id="removal">{format!("{action}?")}</h2>
                <p>{contents}"Everything that this browser stores for it will be removed."</p>
                <p>{way_back}" brings it back until this tab is closed or reloaded. After that, only a backup can."</p>
                {status}
                <div class="actions">
                    <button type="button" on:click=cancel>"Cancel"</button>
                    <button type="button" class="danger" on:click=move |_| library_cx.remove(&id.get_value(), &name, reason)>{action.clone()}</button>
                    {copy}
                </div>
            </div>
        </dialog>
    }
}
