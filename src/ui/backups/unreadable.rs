//! What can be done about stored data that this version cannot open.

use leptos::prelude::*;

use crate::browser::files;
use crate::browser::library::{Content, StoredLeague};
use crate::ui::context::library::LibraryContext;
use crate::ui::settings::removal::Reason;

#[component]
pub fn Unreadable(stored_league: StoredLeague) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let Content::Unreadable { text, newer } = stored_league.content else { return None };
    let message = if newer {
        "A league here was saved by a newer version of Ladderbook. Reload while online to get that version."
    } else {
        "A league stored here is damaged, and cannot be opened. Download it to repair it, or restore a backup."
    };
    let id = stored_league.id.clone();
    let remove = move |_| library_cx.ask_to_remove(&id, Reason::Delete);
    Some(view! {
        <div class="notice warning">
            <div><p class="strong">{message}</p><p>"It has been left exactly as it was."</p></div>
            <div class="actions">
                <DownloadStoredText id=stored_league.id text=text.to_string() label="Download it" />
                {(!newer).then(|| view! { <button type="button" class="danger" on:click=remove>"Remove it"</button> })}
            </div>
        </div>
    })
}

/// Downloads what is stored under a league's id, exactly as it is.
#[component]
pub fn DownloadStoredText(id: String, text: String, label: &'static str) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let download = move |_| {
        if files::download(&format!("ladderbook {id}"), "json", &text).is_err() {
            library_cx.show_message("The browser refused the download.");
        }
    };
    view! { <button type="button" data-once on:click=download>{label}</button> }
}
