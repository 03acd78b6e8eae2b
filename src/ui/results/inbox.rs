//! The inbox, which lists every result in a pasted thread so that the keeper can accept them together.

use ladderbook::formats::link;
use ladderbook::formats::link::Link;
use ladderbook::formats::thread::{Thread, ThreadResults};
use ladderbook::model::day::Day;
use leptos::prelude::*;

use super::reports::Reports;
use super::thread_input::ThreadInput;
use crate::ui::app::route::{self, Tab};
use crate::ui::app::{FieldKey, Query, TabMemory, go};
use crate::ui::components::{Control, Form, Sentences, remount};
use crate::ui::context::editor::EditorContext;

const TEXT: FieldKey = FieldKey::new("text");
/// The stored answers to the question of which comes first in a date.
const DAY_FIRST: &str = "day";
const MONTH_FIRST: &str = "month";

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
    let order = *form.text("order", "");
    let stored = *form.text("decisions", "");
    let list = move |findings: ThreadResults| {
        let ThreadResults { reports, mentions, passed_over, .. } = findings;
        let passed_over = (!passed_over.is_empty())
            .then(|| view! { <div class="provenance listing"><p class="strong">"Not taken"</p><Sentences sentences=passed_over /></div> });
        match reports.is_empty() && mentions.is_empty() {
            true => view! { <p class="hint">"No result was found in this."</p>{passed_over} }.into_any(),
            false => view! { <Reports reports mentions form stored>{passed_over}</Reports> }.into_any(),
        }
    };
    let draw = move |text: String| {
        if text.trim().is_empty() {
            return ().into_any();
        }
        let thread = Thread::read(&text);
        let copy = thread.links().rfind(|(_, link)| matches!(link, Link::League { .. } | Link::Changes(_)));
        let copy = copy.map(|(payload, _)| {
            view! { <p class="hint">"It also has a link to a league, or to changes. "<a href=format!("{}{payload}", link::PREFIX)>"Open that"</a></p> }
        });
        let findings = thread.findings(&league_cx.league(), library_cx.today());
        let Some(days) = findings.open_date else { return view! { {list(findings)}{copy} }.into_any() };
        // Nothing is listed until the keeper has answered, so that no game is accepted on a guessed day.
        let answered = move |answer: String| match answer.is_empty() {
            true => ().into_any(),
            false => list(thread.findings_with_order(&league_cx.league(), library_cx.today(), answer == DAY_FIRST)),
        };
        view! { <DayOrder days order />{remount(move || order.text(), answered)}{copy} }.into_any()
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

/// Asks which of two `days` a date means. The first is the reading with the day before the month.
#[component]
fn DayOrder(days: [Day; 2], order: Control) -> impl IntoView {
    let button = move |day: Day, answer: &'static str| {
        let is_chosen = move || (order.text() == answer).to_string();
        view! { <button type="button" aria-pressed=is_chosen on:click=move |_| order.set(answer)>{day.long_format()}</button> }
    };
    view! {
        <div class="notice warning doubt day-order">
            <p>"The dates in this chat can be read in two ways. On which of these days was one of its messages sent?"</p>
            <div class="actions">{button(days[0], DAY_FIRST)}{button(days[1], MONTH_FIRST)}</div>
        </div>
    }
}
