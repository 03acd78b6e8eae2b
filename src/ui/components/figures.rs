//! Components that show rating changes, recent results and the steps of a calculation.

use ladderbook::analysis::leaderboard::Finish;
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
pub fn Results(finishes: Vec<Finish>) -> impl IntoView {
    let (mut marks, mut words) = (Vec::new(), Vec::new());
    for finish in finishes {
        let (class, mark, word) = match finish {
            Finish::Outcome(Outcome::Win) => ("won", "W".to_owned(), "won".to_owned()),
            Finish::Outcome(Outcome::Draw) => ("", "D".to_owned(), "drew".to_owned()),
            Finish::Outcome(Outcome::Loss) => ("lost", "L".to_owned(), "lost".to_owned()),
            Finish::Place(place) => (if place == 1 { "won" } else { "" }, place.to_string(), format!("place {place}")),
        };
        marks.push(view! { <i class=class>{mark}</i> });
        words.push(word);
    }
    (!words.is_empty()).then(
        || view! { <span class="form" role="img" aria-label=format!("Lately {}", words.join(", "))>{marks}</span> },
    )
}

#[component]
pub fn Sentences(sentences: Vec<String>) -> impl IntoView {
    view! { <ul class="bullets">{sentences.into_iter().map(|sentence| view! { <li>{sentence}</li> }).collect_view()}</ul> }
}
