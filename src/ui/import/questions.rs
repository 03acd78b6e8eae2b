//! Shows the import's questions, each with a control to answer it. An answer stays in view, so that it can be changed.

use ladderbook::import::column_role::ColumnRole;
use ladderbook::import::editing::MappingEditor;
use ladderbook::import::question::{Question, Topic};
use ladderbook::import::review;
use leptos::prelude::*;

use super::columns::GroupingField;
use super::controls::{Either, Switch};
use super::conventions::{DayOrder, LogOwner, Year};
use super::draft::ImportDraft;
use super::values::Meanings;

/// Applies an answer to the mapping. The flags say whether the first option is chosen now, and whether it was before.
type Consequence = Box<dyn Fn(&mut MappingEditor, bool, bool) + Send + Sync>;

#[component]
pub fn Questions(draft: ImportDraft) -> impl IntoView {
    let is_answered = move |topic: Topic| {
        let mapping = draft.mapping.read();
        match topic {
            Topic::DayOrMonth => mapping.day_first.is_some(),
            Topic::Year => mapping.year.is_some(),
            Topic::Owner => mapping.owner.is_some(),
            _ => mapping.settled.contains(&topic),
        }
    };
    let shown = Memo::new(move |earlier: Option<&Vec<Question>>| {
        let open = draft.questions();
        let is_kept = |it: &&Question| is_answered(it.topic) || open.iter().any(|open| open.topic == it.topic);
        let mut shown: Vec<Question> = earlier.into_iter().flatten().filter(is_kept).cloned().collect();
        for question in open {
            match shown.iter_mut().find(|shown| shown.topic == question.topic) {
                Some(same) => *same = question,
                None => shown.push(question),
            }
        }
        shown
    });
    let ask = move |Question { topic, .. }| {
        let text = Signal::derive(move || {
            shown.read().iter().find(|it| it.topic == topic).map(|it| it.text.clone()).unwrap_or_default()
        });
        let is_open = move || draft.questions().iter().any(|open| open.topic == topic);
        view! { <div class="asked" class:open=is_open><Answer draft topic text /></div> }
    };
    view! { <For each=move || shown.get() key=|question| question.topic as u8 children=ask /> }
}

#[component]
fn Answer(draft: ImportDraft, topic: Topic, text: Signal<String>) -> impl IntoView {
    let mapping = draft.mapping;
    let chosen = RwSignal::new(None);
    let either = move |options, answer: Consequence| {
        let on_pick = move |is_first| {
            draft.edit(|editor| {
                answer(editor, is_first, chosen.get_untracked().unwrap_or(true));
                editor.mapping.settled.insert(topic);
            });
            chosen.set(Some(is_first));
        };
        view! { <Either label=text options chosen on_pick /> }.into_any()
    };
    let confirm = move |label: &'static str, means: AnyView| {
        let settle = move |on: bool| {
            let settled = &mut mapping.write().settled;
            if on {
                settled.insert(topic)
            } else {
                settled.remove(&topic)
            };
        };
        view! {
            <p class="strong">{text}</p>
            {means}
            <Switch is_on=Signal::derive(move || mapping.read().settled.contains(&topic)) on_change=settle>{label}</Switch>
        }
        .into_any()
    };
    match topic {
        Topic::DayOrMonth => view! { <DayOrder draft label=text /> }.into_any(),
        Topic::Year => view! { <Year draft label=text /> }.into_any(),
        Topic::Owner => view! { <LogOwner draft label=text /> }.into_any(),
        Topic::HighOrLow => {
            either(["The highest", "The lowest"], Box::new(|it, highest, _| it.mapping.lowest_wins = !highest))
        }
        Topic::Mirrored => {
            either(["Yes: count it once", "No: rematches"], Box::new(|it, once, _| it.mapping.mirrored = once))
        }
        Topic::Teams => {
            let sign =
                untrack(|| draft.ready()).and_then(|it| Some(review::names::team_sign(&it.reading.games, true)?.0));
            let answer = move |it: &mut MappingEditor, alone: bool, _| {
                it.mapping.team_sign = sign.filter(|_| !alone).map(str::to_owned)
            };
            either(["One player", "A team"], Box::new(answer))
        }
        Topic::WhoseResult => {
            let colour = mapping.read_untracked().find(ColumnRole::Colour);
            let answer = move |it: &mut MappingEditor, yes: bool, was_yes| match colour {
                Some(column) => it.set_role(column, if yes { ColumnRole::Colour } else { ColumnRole::Unused }),
                None if yes != was_yes => it.swap_sides(),
                None => {}
            };
            either(["Yes", "No: from the other"], Box::new(answer))
        }
        Topic::Meanings => confirm("Those are their meanings", view! { <Meanings draft /> }.into_any()),
        Topic::Grouping => {
            confirm("The games below are right", view! { <GroupingField draft label="One game is" /> }.into_any())
        }
        _ => {
            let hint = view! { <p class="hint">"If not, correct it under “How the sheet is read”."</p> };
            confirm("Yes, that is right", hint.into_any())
        }
    }
}
