//! A live league's finished link, with what members will see there and what they could read.

use std::sync::Arc;

use ladderbook::formats::published::{self, Address, Host, Published};
use ladderbook::model::number::counted;
use leptos::prelude::*;

use crate::browser::address;
use crate::browser::published::followed;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::Sentences;
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::links::published::RowNotes;
use crate::ui::share::{LinkTools, Poster, QrPlace};

/// How many of the latest games the keeper is shown, to check that they are read rightly.
const GAMES_SHOWN: usize = 3;

#[component]
pub fn ReadyLink(
    address: Address,
    preview: Arc<Published>,
    has_emails: bool,
    editor_cx: Option<EditorContext>,
) -> impl IntoView {
    let host = address.location.host;
    let text = address.to_string();
    let url = address::base() + &published::fragment_of(&text);
    let league = &preview.league;
    let size = format!("{} and {}.", counted(league.game_count(), "game"), counted(league.members().count(), "player"));
    let latest = league.full_rating_order().into_iter().rev().take(GAMES_SHOWN).map(|index| &league.log[index]);
    let latest =
        Vec::from_iter(latest.map(|entry| format!("{}: {}", entry.date.long_format(), league.describe(entry))));
    let exposure = match host {
        Host::Sheets => "Anyone who has this link can read the whole spreadsheet, with every tab and every column.",
        _ => "Anyone can read this file, and the rest of its repository.",
    };
    let emails = has_emails.then_some(
        "It has email addresses, or a column that collects them. Ladderbook never shows them, but anyone with the link \
         can read them at the source. Stop the Form collecting them, and delete that column, before you share.",
    );
    let notes = (preview.is_backup && league.has_private_details(league.share_notes))
        .then_some("It is a full backup, with private notes or former names.");
    let next = match editor_cx {
        None => view! { <a class="button" href=published::fragment_of(&text)>"Open the league"</a> }.into_any(),
        Some(editor_cx) => view! { <button type="button" on:click=move |_| adopt(editor_cx, &text)>"Use this link in posts and recaps"</button> }.into_any(),
    };
    view! {
        <section class="card live-link">
            <h2>"Your link is ready"</h2>
            <p role="status">"It shows "{size}{(!latest.is_empty()).then_some(" Check that the latest are read rightly:")}</p>
            <Sentences sentences=latest />
            <RowNotes shown=Arc::clone(&preview) host />
            <div class="notice warning"><div><p class="strong">{exposure}</p>{emails.or(notes).map(|text| view! { <p>{text}</p> })}</div></div>
            <p class="address small">{url.clone()}</p>
            <LinkTools noun="live link" url=Signal::stored(Ok(url.clone())) class="primary" qr=QrPlace::Nowhere />
            <p class="hint" hidden=preview.is_backup>"The link finds the columns by their headings, so do not reword those, or the Form's questions."</p>
            <div class="actions">{next}</div>
            <Poster name=league.name.clone() url />
        </section>
    }
}

/// Makes the link the lasting address of the league that this browser keeps.
fn adopt(editor_cx: EditorContext, address: &str) {
    followed::note_address(&editor_cx.league_cx.league().id, address);
    let save = SaveOptions::new("setting the lasting address", "Posts now use this address.");
    editor_cx.save(save.then(editor_cx.league_cx.address(&Tab::Share(Some(ShareView::Link)))), &|league| {
        league.set_address(address)
    });
}
