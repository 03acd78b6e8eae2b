//! Two organisers' phones: sending this one's changes, and taking in the other's.

use std::sync::Arc;

use ladderbook::formats::link::Link;
use ladderbook::formats::{backup, link};
use ladderbook::league::League;
use ladderbook::model::number::counted;
use ladderbook::sync::Merge;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::merge::{Incoming, Swap};
use super::offer::Offer;
use super::own_links;
use super::verdict::{SendChanges, WholeLeague};
use crate::browser::files;
use crate::ui::app::route::Tab;
use crate::ui::components::{Fold, Form, Input, remount};
use crate::ui::context::editor::EditorContext;
use crate::ui::context::league::LeagueContext;
use crate::ui::share::url;

/// What the keeper has pasted or chosen from the other phone, or why it cannot be used.
type Received = RwSignal<Option<Result<Incoming, String>>>;

#[component]
pub fn Exchange() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let received: Received = RwSignal::new(None);
    let own_code = move |league: Arc<League>| {
        view! {
            <FirstCode league=Arc::clone(&league) />
            <Fold summary="Send the whole league">
                <p class="hint">"This is for a phone that has no copy yet. There, choose Keep, and then Keep it as an organiser."</p>
                <WholeLeague league=Arc::clone(&league) />
            </Fold>
        }
        .into_any()
    };
    view! {
        {remount(move || league_cx.league(), unconfirmed_duplicates)}
        <div class="columns exchange">
            // Once something has come in, the code to show is the reply to it.
            <Show when=move || !matches!(*received.read(), Some(Ok(_)))>
                <section class="card"><h2>"Show your code"</h2>{remount(move || league_cx.league(), own_code)}</section>
            </Show>
            <TheirChanges received />
        </div>
        <Fold summary="Not an organiser?">
            <p class="hint">"A member follows the league instead. The keeper's next link then replaces this copy, with any games that only it has."</p>
            <div class="actions">
                <button type="button" on:click=move |_| library_cx.set_following(&league_cx.league().id, Some(league_cx.league().last_day().unwrap_or(league_cx.day()).min(league_cx.day())))>
                    "Only follow this league"
                </button>
            </div>
        </Fold>
    }
}

#[component]
fn FirstCode(league: Arc<League>) -> impl IntoView {
    let library_cx = EditorContext::current().library_cx;
    let periods =
        library_cx.stored_league(&league.id).map(|stored| stored.local_state.editing_periods).unwrap_or_default();
    let changes = link::first_code(&league, &periods, library_cx.today(), url("").len());
    view! {
        <SendChanges league changes next="It will then show a code for you to scan, if it has anything to send back." />
        <p class="hint">"Either phone can go first, and neither needs a signal. A phone that has no copy of this league needs the whole league first."</p>
    }
}

/// Asks about the games that two tabs or a script have counted once, since neither could ask.
fn unconfirmed_duplicates(mine: Arc<League>) -> AnyView {
    let merge = (mine.unconfirmed_duplicates() > 0).then(|| Merge::of_copies(&mine, &mine).ok()).flatten();
    let offer = |merge| {
        view! { <section class="card question merge"><Offer mine merge on_merged=Callback::new(|()| ()) heading="One game, or a rematch?" /></section> }
    };
    merge.map(offer).into_any()
}

/// A notice above the table that leads to [`unconfirmed_duplicates`].
#[component]
pub fn DuplicatesNotice() -> impl IntoView {
    let league_cx = LeagueContext::current();
    move || {
        let count = league_cx.league().unconfirmed_duplicates();
        (count > 0).then(|| {
            view! {
                <div class="notice warning">
                    <p>{format!("A merge found {} entered twice, and has counted each only once.", counted(count, "game"))}</p>
                    <a class="button" href=league_cx.href(&Tab::Merge)>"Say if any was a rematch"</a>
                </div>
            }
        })
    }
}

#[component]
fn TheirChanges(received: Received) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let pasted = Form::transient().text("link", "");
    let on_change =
        move || received.set(Some(pasted.text()).filter(|text| !text.trim().is_empty()).map(|text| in_link(&text)));
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        let id = league_cx.league().id.clone();
        spawn_local(async move {
            let bytes = files::read(&file).await.map_err(|error| error.to_string());
            received.try_set(Some(bytes.and_then(|bytes| in_backup(&bytes, &id))));
        });
    };
    let draw = move |incoming: Option<Result<Incoming, String>>| match incoming {
        None => ().into_any(),
        Some(Err(refusal)) => view! { <p class="fault" role="alert">{refusal}</p> }.into_any(),
        Some(Ok(incoming)) => view! { <Swap into=league_cx.league().id.clone() incoming /> }.into_any(),
    };
    view! {
        <section class="card merge">
            <h2>"Or take in theirs"</h2>
            <Input field=pasted label="Their link" hint="Point this phone's camera app at their code, or paste their link here." on_change />
            <div class="actions"><label class="button"><input type="file" class="unseen" on:change=choose />"Choose their backup"</label></div>
            {remount(move || received.get(), draw)}
        </section>
    }
}

fn in_link(pasted: &str) -> Result<Incoming, String> {
    if own_links::contains(pasted) {
        return Err("This phone made that link. Paste the one that the other phone made.".to_owned());
    }
    match link::payload_in(pasted).and_then(|payload| link::open(&payload)).map_err(|error| error.to_string())? {
        Link::League { league, .. } => Ok(Incoming::Whole(Arc::new(league))),
        Link::Changes(changes) => Ok(Incoming::Changes(Arc::new(changes))),
        Link::Standings { .. } => {
            Err("This link has standings alone, and no games. Ask for the whole league.".to_owned())
        }
        Link::Result { .. } => Err("This link reports one result. Open it, or paste it under Record.".to_owned()),
    }
}

/// The league with this id, or else another, which the merge then refuses by name.
fn in_backup(bytes: &[u8], id: &str) -> Result<Incoming, String> {
    let leagues = backup::file::read(bytes).map_err(|error| error.to_string())?;
    let league = leagues.into_iter().min_by_key(|league| league.id != id).ok_or("This backup holds no league.")?;
    Ok(Incoming::Whole(Arc::new(league)))
}
