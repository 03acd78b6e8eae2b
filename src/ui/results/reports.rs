//! The list of a thread's results and other messages, with the button that accepts the ticked results.

use ladderbook::formats::thread::decisions::Decisions;
use ladderbook::import::reports::{Mention, ReportedResult, Review};
use ladderbook::league::{Draft, League};
use ladderbook::model::number::counted;
use leptos::prelude::*;

use super::mention::MentionChoices;
use super::report::{Correct, Queries};
use crate::ui::app::route::Tab;
use crate::ui::components::{Control, Form, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::toast::shown_day;
use crate::ui::entry::RatingShifts;

/// `stored` is the field of `form` that keeps the keeper's [`Decisions`]. `children` describe what else was pasted.
#[component]
pub fn Reports(
    reports: Vec<ReportedResult>,
    mentions: Vec<Mention>,
    form: Form,
    stored: Control,
    children: Children,
) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let decisions = Memo::new(move |_| Decisions::parse(&stored.text()));
    let decide = move |change: &dyn Fn(&mut Decisions)| {
        let mut changed = decisions.get_untracked();
        change(&mut changed);
        stored.set(&changed.to_string());
    };
    let report_keys: Vec<u64> = reports.iter().map(|report| report.key).collect();
    let listed = mentions.clone();
    let results = Memo::new(move |_| {
        let decisions = decisions.read();
        let made = mentions.iter().flat_map(|mention| decisions.games_of(mention));
        reports.iter().map(|report| decisions.corrected(report)).chain(made).collect::<Vec<_>>()
    });
    let reviewed = Memo::new(move |_| {
        let results = results.get();
        let reviews = league_cx.league().review(&results, library_cx.today());
        results.into_iter().zip(reviews).collect::<Vec<_>>()
    });
    // A result with warnings starts unticked, and the others start ticked.
    let accepted = move |(report, review): &(ReportedResult, Review)| match review {
        Review::Open { prepared, queries } => {
            let is_ticked = decisions.read().ticks.get(&report.key).copied().unwrap_or(queries.is_empty());
            is_ticked.then(|| Draft::clone(prepared))
        }
        _ => None,
    };
    let chosen = Memo::new(move |_| reviewed.read().iter().filter_map(accepted).collect::<Vec<Draft>>());
    let item = move |key: u64| {
        let state = Memo::new(move |_| reviewed.read().iter().find(|(report, _)| report.key == key).cloned());
        let on_change = Callback::new(move |report: ReportedResult| {
            decide(&|decisions| decisions.correct(key, &report.draft, &league_cx.league()));
        });
        let on_tick = Callback::new(move |is_on| decide(&|decisions| _ = decisions.ticks.insert(key, is_on)));
        let is_ticked = Signal::derive(move || state.read().as_ref().and_then(accepted).is_some());
        let draw = move |state: Option<(ReportedResult, Review)>| {
            state.map(|(report, review)| view! { <Item report review is_ticked on_tick on_change /> }).into_any()
        };
        remount(move || state.get(), draw)
    };
    let mention_item = move |mention: Mention| {
        let mention = StoredValue::new(mention);
        let games = move || decisions.read().games_of(&mention.read_value());
        let keys = Memo::new(move |_| games().iter().map(|game| game.key).collect::<Vec<_>>());
        let on_choice = Callback::new(move |games: Vec<Draft>| {
            decide(&|decisions| decisions.choose(&mention.read_value(), &games, &league_cx.league()));
        });
        let take_back = move |_| decide(&|decisions| decisions.forget(&mention.read_value()));
        let draw = move |keys: Vec<u64>| match keys.is_empty() {
            true => view! { <MentionChoices mention=mention.get_value() on_choice /> }.into_any(),
            false => view! {
                {keys.into_iter().map(item).collect_view()}
                <button type="button" class="take-back" on:click=take_back>"Take this choice back"</button>
            }
            .into_any(),
        };
        remount(move || keys.get(), draw)
    };
    let others = (!listed.is_empty()).then(|| {
        view! {
            <h3>"Other messages that name two members"</h3>
            <p class="hint">"None of these counts unless you choose its result."</p>
            <div class="reports">{listed.into_iter().map(mention_item).collect_view()}</div>
        }
    });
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
        <div class="reports">{report_keys.into_iter().map(item).collect_view()}</div>
        {others}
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
    let kind = draft.entry.game_kind.as_ref().map(|kind| format!("{}, ", kind.text())).unwrap_or_default();
    let about = format!("{kind}{}, from {source}", draft.entry.date.long_format());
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
