//! Numbers, and the arithmetic behind them.

use leptos::prelude::*;

use crate::model::number;
use crate::systems::Working;

/// A gain or loss, with its sign as well as its colour.
#[component]
pub fn Change(points: f64, decimals: usize) -> impl IntoView {
    let shown = number::signed(points, decimals);
    let class = match shown.chars().next() {
        Some('+') => "gain",
        Some('−') => "loss",
        _ => "even",
    };
    view! { <span class=class>{shown}</span> }
}

/// A game's arithmetic, step by step.
#[component]
pub fn Workings(steps: Vec<Working>) -> impl IntoView {
    let step = |(term, value): Working| view! { <div><dt>{term}</dt><dd>{value}</dd></div> };
    view! { <dl class="working">{steps.into_iter().map(step).collect_view()}</dl> }
}
