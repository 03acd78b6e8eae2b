//! Plain SVG charts. Each stands beside a table of the same numbers.

use leptos::prelude::*;

use super::{Erase, View, group, span};
use crate::model::number;

/// The most points worth drawing: about one for each pixel.
const POINTS: usize = 600;

/// A drawing on a 100 by 100 grid, stretched to fit: a faint guide, and the data.
fn drawing(class: &'static str, guide: String, data: String) -> View {
    view! {
        <svg class=class viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="guide" d=guide />
            <path class="data" d=data />
        </svg>
    }
    .erased()
}

/// Where a value lies between two others, from 0 to 100.
fn scaled(value: f64, from: f64, to: f64) -> String {
    number::brief(if from == to { 50.0 } else { 100.0 * (value - from) / (to - from) }, 2)
}

/// Values at even steps, with the lowest and highest labelled, and a label for each end.
pub fn line_chart(values: &[f64], ends: [&str; 2]) -> View {
    let least = values.iter().copied().fold(f64::INFINITY, f64::min);
    let most = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let (last, stride) = (values.len().saturating_sub(1), values.len().div_ceil(POINTS));
    let mut path = String::from("M");
    for (index, &value) in values.iter().enumerate() {
        if index % stride == 0 || index == last || value == least || value == most {
            path += &format!("{} {} ", scaled(index as f64, 0.0, last as f64), scaled(value, most, least));
        }
    }
    let levels = [most, (most + least) / 2.0, least].map(|level| span("", &number::fixed(level, 0)));
    let line = drawing("line", "M0 0H100M0 50H100M0 100H100".to_owned(), path);
    group("chart", vec![group("levels", levels.into()), line, group("ends", ends.map(|end| span("", end)).into())])
}
