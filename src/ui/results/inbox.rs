//! The inbox, which lists every result in a pasted thread so that the keeper can accept them together.

use std::collections::HashMap;

use ladderbook::formats::link;
use ladderbook::formats::link::Link;
use ladderbook::formats::thread::{Thread, ThreadResults};
use ladderbook::import::reports::{ReportedResult, Review};
use ladderbook::league::{Draft, League};
use ladderbook::model::number::counted;
use leptos::prelude::*;

use super::report::{Correct, Queries};
use super::thread_input::ThreadInput;
use crate::ui::app::route::{self, Tab};
use crate::ui::app::{FieldKey, Query, TabMemory, go};
use crate::ui::components::{Form, Sentences, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::toast::shown_day;
use crate::ui::entry::RatingShifts;

const TEXT: FieldKey = FieldKey::new("text");

fn address(league: &str) -> String {
    route::league(league) + &Tab::Results.path()
}

/// Goes to a league's inbox with this text in it.
pub fn open_inbox(memory: TabMemory, league: &str, text: &str) {
    let mut fields = Query::default();
    fields.set(&TEXT, text);
    memory.keep(&address(league), &fields);
    go(&address(league));
}

#[component]
pub fn Inbox() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let form = Form::in_tab(&address(&league_cx.league().id));
    let text = form.text(&TEXT, "");
    let draw = move |text: String| {
        let thread = Thread::read(&text);
        let league = league_cx.league();
        let ThreadResults { reports, passed_over } = thread.findings(&league, library_cx.today());
        let copy = thread.links().rfind(|(_, link)| matches!(link, Link::League { .. } | Link::Changes(_)));
        let copy = copy.map(|(payload, _)| {
            view! { <p class="hint">"It also has a link to a league, or to changes. "<a href=format!("{}{payload}", link::PREFIX)>"Open that"</a></p> }
        });
        let passed_over = (!passed_over.is_empty())
            .then(|| view! { <div class="provenance listing"><p class="strong">"Not taken"</p><Sentences sentences=passed_over /></div> });
        let is_blank = text.trim().is_empty();
        match reports.is_empty() {
            true => view! { <p class="hint" hidden=is_blank>"No result was found in this."</p>{passed_over}{copy} }
                .into_any(),
            false => view! { <Reports reports form>{passed_over}{copy}</Reports> }.into_any(),
        }
    };
    let hint = match league_cx.league().system_info().games.board {
        true => "Every result link in it is listed.",
        false => "Every result link in it is listed, and sentences such as “Ann beat Bo 11-7”.",
    };
    view! {
        <section class="card slim merge">
            <h2>"Results from members"</h2>
            <ThreadInput field=text label="Paste a thread or a chat" hint />
            {remount(move || text.text(), draw)}
        </section>
    }
}

/// Lists the reported results for the keeper to accept. `children` describe what else the pasted text contained.
#[component]
fn Reports(reports: Vec<ReportedResult>, form: Form, children: Children) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let count = reports.len();
    let reports = RwSignal::new(reports);
    let reviews = Memo::new(move |_| league_cx.league().review(&reports.read(), library_cx.today()));
    // The keeper's own ticks, by index. A result with warnings starts unticked, and the others start ticked.
    let ticks = RwSignal::new(HashMap::<usize, bool>::new());
    let accepted = move |index: usize| match &reviews.read()[index] {
        Review::Open { prepared, queries } => {
            ticks.read().get(&index).copied().unwrap_or(queries.is_empty()).then(|| Draft::clone(prepared))
        }
        _ => None,
    };
    let chosen = Memo::new(move |_| (0..count).filter_map(accepted).collect::<Vec<Draft>>());
    let item = move |index: usize| {
        let state = Memo::new(move |_| (reports.read()[index].clone(), reviews.read()[index].clone()));
        let on_change = Callback::new(move |report| reports.write()[index] = report);
        let on_tick = Callback::new(move |is_on| _ = ticks.write().insert(index, is_on));
        let is_ticked = Signal::derive(move || accepted(index).is_some());
        remount(
            move || state.get(),
            move |(report, review)| view! { <Item report review is_ticked on_tick on_change /> }.into_any(),
        )
    };
    let record_all = move |league: &mut League| chosen.get().into_iter().try_for_each(|draft| league.record(draft));
    let effect = move || {
        let before = league_cx.league();
        let mut after = League::clone(&before);
        record_all(&mut after).ok().filter(|()| !chosen.read().is_empty())?;
        Some(view! { <RatingShifts before=&before after=&after day=shown_day(&after, library_cx.today()) /> })
    };
    let accept = move |_| {
        let results = counted(chosen.read().len(), "result");
        let save = SaveOptions::new(format!("accepting {results}"), format!("Accepted {results}."));
        editor_cx.save(save.then(league_cx.address(&Tab::Table)), &record_all).inspect(|()| form.clear());
    };
    view! {
        <div class="reports">{(0..count).map(item).collect_view()}</div>
        {children()}
        {effect}
        <button type="button" class="primary" disabled=move || chosen.read().is_empty() on:click=accept>
            {move || format!("Accept {}", counted(chosen.read().len(), "result"))}
        </button>
    }
}

#[component]
fn Item(
    report: ReportedResult,
    review: Review,
    is_ticked: Signal<bool>,
    on_tick: Callback<bool>,
    on_change: Callback<ReportedResult>,
) -> impl IntoView {
    let draft = &report.draft;
    let is_open = matches!(review, Review::Open { .. });
    let words = draft.describe(&EditorContext::current().league_cx.league().rules);
    let source = report.sentence.as_ref().map_or("a result link".to_owned(), |sentence| format!("“{sentence}”"));
    let about = format!("{}, from {source}", draft.entry.date.long_format());
    let note = Some(draft.entry.note.clone()).filter(|note| !note.is_empty());
    let correct = (review != Review::Accepted).then(|| view! { <Correct report=report.clone() on_change /> });
    let remarks = match review {
        Review::Accepted => view! { <p class="hint">"You have already accepted this."</p> }.into_any(),
        Review::Refused(refusal) => view! { <p class="fault">{refusal.to_string()}</p> }.into_any(),
        Review::Open { queries, .. } => view! { <Queries report=report.clone() queries on_change /> }.into_any(),
    };
    view! {
        <div class="report">
            <div class="check">
                <label>
                    <input type="checkbox" disabled=!is_open prop:checked=is_ticked on:change=move |event| on_tick.run(event_target_checked(&event)) />
                    <span class="caption"><span class="strong">{words}</span>" "<span class="small" dir="auto">{about}</span></span>
                </label>
            </div>
            {note.map(|note| view! { <p class="note" dir="auto">{note}</p> })}
            {remarks}
            {correct}
        </div>
    }
}
