//! Components that show rating changes, recent results and the steps of a calculation.

use ladderbook::model::number;
use ladderbook::model::result::Outcome;
use ladderbook::systems::WorkingStep;
use leptos::prelude::*;

/// A gain or loss, with its sign as well as its colour.
#[component]
pub fn Change(points: f64, decimals: usize) -> impl IntoView {
    view! { <Signed shown=number::signed(points, decimals) /> }
}

#[component]
pub fn Signed(shown: String) -> impl IntoView {
    let class = match shown.chars().next() {
        Some('+') => "gain",
        Some('−') => "loss",
        _ => "even",
    };
    view! { <span class=class>{shown}</span> }
}

/// A game's arithmetic, step by step.
#[component]
pub fn Workings(steps: Vec<WorkingStep>) -> impl IntoView {
    let step = |(term, value): WorkingStep| view! { <div><dt>{term}</dt><dd>{value}</dd></div> };
    view! { <dl class="working">{steps.into_iter().map(step).collect_view()}</dl> }
}

/// A run of results, oldest first.
#[component]
pub fn Results(outcomes: Vec<Outcome>) -> impl IntoView {
    let words = outcomes.iter().map(|&outcome| ["won", "drew", "lost"][outcome as usize]).collect::<Vec<_>>();
    let letter = |outcome: Outcome| ["W", "D", "L"][outcome as usize];
    let marks = outcomes.into_iter().map(letter).map(|letter| view! { <i class=letter>{letter}</i> }).collect_view();
    (!words.is_empty()).then(
        || view! { <span class="form" role="img" aria-label=format!("Lately {}", words.join(", "))>{marks}</span> },
    )
}

#[component]
pub fn Sentences(sentences: Vec<String>) -> impl IntoView {
    view! { <ul class="bullets">{sentences.into_iter().map(|sentence| view! { <li>{sentence}</li> }).collect_view()}</ul> }
}
