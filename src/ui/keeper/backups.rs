//! Backups, and the warnings about what is not saved or cannot be read.

use std::sync::Arc;

use leptos::prelude::*;

use super::context::Keeper;
use super::toast::Toast;
use crate::browser::library::{Content, Shelf};
use crate::browser::{clock, files};
use crate::formats::backup;
use crate::league::sample;
use crate::model::limits;

/// Of one league, or else of all.
#[component]
pub fn BackupButton(#[prop(optional)] league: Option<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let keeper = Keeper::here();
    let label = if league.is_some() { "Download backup" } else { "Back up all leagues" };
    let download = move |_| {
        let mut leagues = keeper.leagues();
        leagues.retain(|own| league.as_ref().is_none_or(|id| *id == own.id));
        let name = leagues.first().filter(|_| league.is_some()).map_or("Ladderbook", |league| &league.name);
        let text = backup::file::write(&leagues.iter().map(Arc::as_ref).collect::<Vec<_>>());
        if text.len() > limits::BACKUP_BYTES && leagues.len() > 1 {
            keeper.tell("Together they pass a backup's limit of 200 MB. Back up each one under its Manage tab.");
        } else if files::download(&format!("{name} backup {}", clock::today()), "json", &text).is_ok() {
            keeper.change(|library| leagues.iter().for_each(|league| library.mark_backed_up(league)));
        } else {
            keeper.tell("The browser refused the download. The league's link, under Share, is a backup too.");
        }
    };
    view! { <button type="button" class=class on:click=download>{label}</button> }
}

/// When a league was last backed up, and what has changed since.
pub fn backup_status(shelf: &Shelf) -> String {
    let Some(day) = shelf.notes.backed_up_on else {
        return match shelf.not_backed_up().in_words() {
            Some(news) => format!("In no backup yet: {news}."),
            None => "Nothing in this league has changed since its last backup.".to_owned(),
        };
    };
    let since = shelf.not_backed_up().in_words().unwrap_or_else(|| "no change to this league".to_owned());
    format!("Backed up or restored on {}. Since then: {since}.", day.spelled())
}

/// Only while there is something to lose.
#[component]
pub fn BackupReminder(league: String) -> impl IntoView {
    let (keeper, id) = (Keeper::here(), league.clone());
    let status = Memo::new(move |_| {
        let shelf = keeper.shelf(&id)?;
        let is_worth_it = shelf.league().is_some_and(|league| !sample::is_sample(league) && !league.players.is_empty());
        (is_worth_it && shelf.not_backed_up() != Default::default()).then(|| backup_status(&shelf))
    });
    view! {
        <Show when=move || status.read().is_some()>
            <div class="actions reminder"><span class="hint">{status}</span><BackupButton league=league.clone() class="quiet" /></div>
        </Show>
    }
}

/// On every screen, for as long as a league is only in memory.
#[component]
pub fn Unsaved() -> impl IntoView {
    let keeper = Keeper::here();
    let retry = move |_| {
        let is_saved = keeper.change(|library| library.retry());
        keeper.tell(if is_saved { "Saved." } else { "It still cannot be saved." });
    };
    let warning = move |shelf: &Shelf| {
        let (cause, name) = (shelf.not_saved?, &shelf.league()?.name);
        let message =
            format!("Not saved: {cause}. You can go on, but changes to {name} last only until this tab is closed.");
        Some((shelf.id.clone(), message))
    };
    let warnings = move || keeper.read(|library| library.shelves().iter().filter_map(warning).collect::<Vec<_>>());
    view! {
        <div class="notices" role="status">
            <For each=warnings key=Clone::clone let((league, message))>
                <div class="notice warning">
                    <p class="strong">{message}</p>
                    <div class="actions"><BackupButton league /><button type="button" on:click=retry>"Try saving again"</button></div>
                </div>
            </For>
        </div>
    }
}

/// What can be done about stored data that this version cannot open.
#[component]
pub fn Unreadable(shelf: Shelf) -> impl IntoView {
    let (keeper, Content::Unreadable { text, newer }) = (Keeper::here(), shelf.content) else { return None };
    let message = if newer {
        "A league here was saved by a newer version of Ladderbook. Reload while online to get that version."
    } else {
        "A league stored here is damaged, and cannot be opened. Download it to repair it, or restore a backup."
    };
    let (name, id) = (format!("ladderbook {}", shelf.id), shelf.id);
    let remove = move |_| {
        keeper.change(|library| library.remove(&id, "removing the damaged league"));
        keeper.show(Toast::undoable("The damaged league is removed.", &id));
    };
    Some(view! {
        <div class="notice warning">
            <div><p class="strong">{message}</p><p>"It has been left exactly as it was."</p></div>
            <div class="actions">
                <button type="button" on:click=move |_| drop(files::download(&name, "json", &text))>"Download it"</button>
                {(!newer).then(|| view! { <button type="button" class="danger" on:click=remove>"Remove it"</button> })}
            </div>
        </div>
    })
}
