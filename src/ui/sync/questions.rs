//! The questions that a merge asks, and the keeper's answers to them.

use std::collections::HashMap;

use ladderbook::model::number::grouped;
use ladderbook::sync::{Answer, ConflictKind, ConflictOption, MergeConflict};
use leptos::prelude::*;

/// How many questions of one kind are listed. The rest are answered all at once.
const LISTED: usize = 50;

/// The kinds in the order in which they are asked, since an answer about names can raise a question about games.
const KINDS: [ConflictKind; 6] = [
    ConflictKind::Notice,
    ConflictKind::TwoVersions,
    ConflictKind::OmittedNote,
    ConflictKind::SimilarNames,
    ConflictKind::EnteredTwice,
    ConflictKind::DifferentResults,
];

/// The answers that the keeper has given, by their conflicts' ids.
#[derive(Clone, Copy)]
pub struct Answers(RwSignal<HashMap<String, Answer>>);

impl Answers {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn track(self) {
        self.0.track();
    }

    pub fn to(self, conflict: &MergeConflict) -> Option<Answer> {
        let given = self.0.with_untracked(|answers| answers.get(&conflict.id).copied());
        given.filter(|&answer| conflict.option(answer).is_some())
    }

    pub fn is_awaited(self, conflict: &MergeConflict) -> bool {
        !conflict.options.is_empty() && self.to(conflict).is_none()
    }

    fn give(self, conflicts: &[MergeConflict], answer: Answer) {
        self.0.update(|answers| answers.extend(conflicts.iter().map(|conflict| (conflict.id.clone(), answer))));
    }
}

#[component]
pub fn Questions(conflicts: Memo<Vec<MergeConflict>>, answers: Answers) -> impl IntoView {
    KINDS.map(|kind| {
        let alike = Memo::new(move |_| conflicts.read().iter().filter(|conflict| conflict.kind == kind).cloned().collect::<Vec<_>>());
        let texts = |conflict: &MergeConflict| conflict.options.iter().map(|option| option.text.clone()).collect::<Vec<_>>();
        let unlisted = move || {
            let count = alike.read().len().checked_sub(LISTED).filter(|&count| count > 0)?;
            Some(view! { <p class="hint">{format!("{} more like these are not listed.", grouped(count))}</p> })
        };
        view! {
            <Show when=move || { alike.read().len() > 1 && kind != ConflictKind::Notice }><AnswerAll kind alike answers /></Show>
            <For
                each=move || alike.get().into_iter().take(LISTED)
                key=move |conflict| (conflict.id.clone(), conflict.about.clone(), texts(conflict))
                let:conflict
            >
                <Question conflict answers />
            </For>
            {unlisted}
        }
    })
}

/// Buttons that give one answer to every question of a kind.
#[component]
fn AnswerAll(kind: ConflictKind, alike: Memo<Vec<MergeConflict>>, answers: Answers) -> impl IntoView {
    let (noun, labels): (_, &[_]) = match kind {
        ConflictKind::SimilarNames => (
            "pairs of names",
            &[(Answer::Yours, "Each is one person, with your spelling"), (Answer::Two, "Each is two people")],
        ),
        ConflictKind::EnteredTwice => (
            "games that were entered in both copies",
            &[(Answer::One, "Count each once"), (Answer::Two, "All were rematches")],
        ),
        ConflictKind::DifferentResults => (
            "pairs of results",
            &[
                (Answer::Yours, "Yours are right"),
                (Answer::Theirs, "Theirs are right"),
                (Answer::Two, "All were played"),
            ],
        ),
        _ => ("differences", &[(Answer::Yours, "Keep yours"), (Answer::Theirs, "Take theirs")]),
    };
    let button = move |&(answer, label): &(Answer, &'static str)| {
        let fits_all = move || alike.read().iter().all(|conflict| conflict.option(answer).is_some());
        view! { <button type="button" hidden=move || !fits_all() on:click=move |_| answers.give(&alike.get(), answer)>{label}</button> }
    };
    view! {
        <div class="conflict">
            <p class="strong">{move || format!("There are {} {noun}. You can answer for all at once:", grouped(alike.read().len()))}</p>
            <div class="actions">{labels.iter().map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn Question(conflict: MergeConflict, answers: Answers) -> impl IntoView {
    if conflict.options.is_empty() {
        return view! { <p class="provenance">{conflict.about}</p> }.into_any();
    }
    let mut options: Vec<_> = conflict.options.iter().map(|option| (option.answer, label(option))).collect();
    options.sort_by_key(|&(answer, _)| answer);
    let about = conflict.about.clone();
    let conflict = StoredValue::new(conflict);
    let radio = move |(answer, label): (Answer, String)| {
        let is_chosen = move || {
            answers.track();
            conflict.try_with_value(|conflict| answers.to(conflict)).flatten() == Some(answer)
        };
        let choose = move |_| answers.give(&[conflict.get_value()], answer);
        view! {
            <label>
                <input type="radio" name=conflict.read_value().id.clone() prop:checked=is_chosen on:change=choose />
                <span class="caption">{label}</span>
            </label>
        }
    };
    view! {
        <div class="conflict">
            <fieldset class="field"><legend>{about}</legend><div class="stacked">{options.into_iter().map(radio).collect_view()}</div></fieldset>
        </div>
    }
    .into_any()
}

fn label(option: &ConflictOption) -> String {
    match option.answer {
        Answer::Yours => format!("Yours: {}", option.text),
        Answer::Theirs => format!("Theirs: {}", option.text),
        Answer::One | Answer::Two => option.text.clone(),
    }
}
