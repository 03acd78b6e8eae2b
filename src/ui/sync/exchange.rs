//! Two organisers' phones: sending this one's changes, and taking in the other's.

use std::sync::Arc;

use ladderbook::formats::link::Link;
use ladderbook::formats::{backup, link};
use ladderbook::model::day::Day;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::merge::{Incoming, Merge};
use crate::browser::files;
use crate::ui::app::go;
use crate::ui::app::route::Tab;
use crate::ui::components::{Fold, Form, Input, Select, choices, remount};
use crate::ui::context::editor::EditorContext;
use crate::ui::context::league::LeagueContext;
use crate::ui::share::{LinkTools, url};

#[component]
pub fn Exchange() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let days = Memo::new(move |_| {
        library_cx
            .stored_league(&league_cx.league().id)
            .map(|stored_league| stored_league.days_worked())
            .unwrap_or_default()
    });
    let whole = Memo::new(move |_| link::of_league(&league_cx.league(), league_cx.day()).map(|payload| url(&payload)));
    view! {
        <div class="columns exchange">
            <section class="card">
                <h2>"Send your changes"</h2>
                {remount(move || days.get(), |days| view! { <OwnChanges days /> }.into_any())}
                <Fold summary="Send the whole league">
                    <p class="hint">"For a phone that has no copy yet, or too old a one. There, choose Keep, as an organiser."</p>
                    <p class="hint">"It holds the notes and former names, so send it privately."</p>
                    <LinkTools noun="organiser's link" url=whole.into() />
                </Fold>
            </section>
            <TheirChanges />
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

/// `days` are those on which this browser has changed the league, the latest first.
#[component]
fn OwnChanges(days: Vec<Day>) -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    // An evening may have run past midnight.
    let Some(usual) = days.iter().take_while(|&&day| day >= days[0].plus_days(-1)).last() else {
        return view! { <p class="hint">"Nothing has been changed in this browser yet."</p> }.into_any();
    };
    let since = Form::transient().choice("since", &usual.to_string(), Day::from_iso);
    let changes = Memo::new(move |_| library_cx.stored_league(&league_cx.league().id)?.changes_since(since.get()?));
    let words = move || {
        let news = changes.read().as_ref()?.0;
        let day = since.get()?;
        let when = if day == library_cx.today() { "Today".to_owned() } else { format!("Since {}", day.long_format()) };
        Some(format!(
            "{when}, in this browser: {}.",
            news.summary_text().unwrap_or("nothing that still stands".to_owned())
        ))
    };
    let link = Memo::new(move |_| {
        let payload = changes.read().as_ref().map(|(_, changes)| link::of_changes(changes, library_cx.today()));
        payload.unwrap_or(Ok(String::new())).map(|payload| url(&payload))
    });
    let options = choices(days.iter().map(|day| (day, day.long_format())));
    view! {
        <p>{words}</p>
        <LinkTools noun="change link" url=link.into() shows_code=true />
        <p class="hint">"Point the other phone's camera at the code. Neither needs a signal, once it has opened Ladderbook before."</p>
        {(days.len() > 1).then(|| view! { <Select field=since label="Changes since" options /> })}
    }
    .into_any()
}

#[component]
fn TheirChanges() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let pasted = Form::transient().text("link", "");
    let incoming = RwSignal::new(None::<Result<Incoming, String>>);
    let on_change =
        move || incoming.set(Some(pasted.text()).filter(|text| !text.trim().is_empty()).map(|text| in_link(&text)));
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        let id = league_cx.league().id.clone();
        spawn_local(async move {
            let bytes = files::read(&file).await.map_err(|error| error.to_string());
            incoming.try_set(Some(bytes.and_then(|bytes| in_backup(&bytes, &id))));
        });
    };
    let draw = move |incoming: Option<Result<Incoming, String>>| match incoming {
        None => ().into_any(),
        Some(Err(refusal)) => view! { <p class="fault" role="alert">{refusal}</p> }.into_any(),
        Some(Ok(incoming)) => {
            let on_merged = Callback::new(move |()| go(&league_cx.address(&Tab::Table)));
            view! { <Merge into=league_cx.league().id.clone() incoming on_merged /> }.into_any()
        }
    };
    view! {
        <section class="card merge">
            <h2>"Take in theirs"</h2>
            <Input field=pasted label="Their link" hint="Scan their code with this phone's camera, or paste their link here." on_change />
            <div class="actions"><label class="button"><input type="file" class="unseen" on:change=choose />"Choose their backup"</label></div>
            {remount(move || incoming.get(), draw)}
        </section>
    }
}

fn in_link(pasted: &str) -> Result<Incoming, String> {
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
