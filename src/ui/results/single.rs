//! The screen of one result link.

use std::sync::Arc;

use ladderbook::import::reports::{ReportWarning, ReportedResult, Review};
use ladderbook::league::{Draft, League};
use ladderbook::model::name;
use ladderbook::systems::Rules;
use leptos::context::Provider;
use leptos::prelude::*;

use super::report::{Correct, Queries};
use super::which::InWhichLeague;
use crate::browser::address;
use crate::ui::app::route::Tab;
use crate::ui::components::{Title, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::about_entry;
use crate::ui::entry::DraftEffect;
use crate::ui::share::LinkTools;

#[component]
pub fn AcceptResult(league_id: String, league_name: String, rules: Rules, draft: Draft) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let title = format!("A result for {league_name}");
    let report = RwSignal::new(ReportedResult { key: 0, draft, sentence: None, is_dated: true });
    let own_rules = rules.clone();
    let is_followed = library_cx.stored_league(&league_id).is_some_and(|stored_league| stored_league.is_followed());
    let game = move || {
        let draft = report.get().draft;
        let note = Some(draft.entry.note.clone()).filter(|note| !note.is_empty());
        view! {
            <h2>{draft.describe(&own_rules)}</h2>
            <p>{draft.entry.date.long_format()}" "{draft.entry.game_kind.as_ref().map(|kind| view! { <bdi class="badge">{kind.text().to_owned()}</bdi> })}</p>
            {note.map(|note| view! { <p class="note" dir="auto">{note}</p> })}
        }
    };
    let draw = move |league: Option<Arc<League>>| {
        let Some(league_cx) = league.map(|league| library_cx.open(league)) else {
            return view! { <Elsewhere is_followed /> }.into_any();
        };
        let state = move || (league_cx.league(), report.get());
        let decide = move |_| view! { <Decision report /> }.into_any();
        view! { <Provider value=league_cx>{remount(state, decide)}</Provider> }.into_any()
    };
    view! {
        <Title text=title />
        <p class="intro">"Anyone can make a link like this. Check who sent it."</p>
        <section class="card slim">
            {game}
            <InWhichLeague candidates=move || library_cx.kept_as(&league_id, &league_name, &rules) draw />
        </section>
    }
}

#[component]
fn Elsewhere(is_followed: bool) -> impl IntoView {
    let state = if is_followed {
        "You follow this league, and only its keeper can accept a result."
    } else {
        "That league is not kept in this browser."
    };
    view! {
        <p class="strong">{state}</p>
        <p>"Send this link to the keeper. If that is you, open it where you keep the league, or paste it there on Home."</p>
        <LinkTools noun="result link" url=Signal::stored(Ok(address::base() + &address::fragment())) />
    }
}

#[component]
fn Decision(report: RwSignal<ReportedResult>) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let league = league_cx.league();
    let table = league_cx.address(&Tab::Table);
    let on_change = Callback::new(move |new| report.set(new));
    let correct = view! { <Correct report=report.get() on_change /> };
    let to_table = |label: &'static str| view! { <a class="button" href=table.clone()>{label}</a> };
    let (prepared, queries) = match league.review(&[report.get()], library_cx.today()).remove(0) {
        Review::Open { prepared, queries } => (*prepared, queries),
        Review::Accepted => {
            let why = "You have already accepted this result. It is among the games.";
            return view! { <p class="provenance">{why}</p><div class="actions">{to_table("See the table")}</div> }
                .into_any();
        }
        Review::Refused(refusal) => {
            let why = format!("This result cannot be accepted. {refusal}");
            return view! { <p class="provenance">{why}</p><div class="actions">{to_table("See the table")}</div>{correct} }.into_any();
        }
    };
    let label = match queries.last() {
        Some(ReportWarning::Repeat { .. } | ReportWarning::Disputed { .. }) => "Accept it as another game".to_owned(),
        Some(ReportWarning::NearName { typed, .. }) => {
            format!("Accept, with {} as a new player", name::isolated(typed.text()))
        }
        Some(ReportWarning::FormerName { known, .. }) => {
            format!("Accept it as {}'s game", name::isolated(known.text()))
        }
        Some(ReportWarning::Score(_)) => "Accept it as it is".to_owned(),
        _ => "Accept".to_owned(),
    };
    let effect = view! { <DraftEffect league=&league draft=&prepared /> };
    let not_now = to_table("Not now");
    let is_plain = queries.is_empty();
    let accept = move |_| {
        let words = prepared.describe(&league.rules);
        let save =
            SaveOptions::new(format!("accepting “{words}”"), about_entry("Accepted", &words, prepared.entry.date));
        editor_cx.save(save.then(table.clone()), &|league| league.record(prepared.clone()));
    };
    view! {
        <Queries report=report.get() queries on_change />
        {effect}
        <div class="actions"><button type="button" class:primary=is_plain on:click=accept>{label}</button>{not_now}</div>
        {correct}
    }
    .into_any()
}
