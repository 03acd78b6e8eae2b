//! Plots each ending's change against the opponents' average rating, which is unknown in an anonymous (gunboat) game.

use ladderbook::model::number;
use ladderbook::systems::jdpr::what_if::{Ending, OngoingGame, ending_name};
use leptos::prelude::*;

use super::what_if::WhatIfInput;

/// The plot extends at least this many rating points on each side of the opponents' average.
const REACH: f64 = 300.0;
const POINTS_IN_A_LINE: usize = 24;
/// The largest draw that is plotted. The lines of larger draws lie too close together to tell apart.
const LARGEST_DRAWN: usize = 7;
/// The least distance between labels, in percent of the plot's height.
const LABEL_SPACING: f64 = 4.6;

/// An axis whose ends are round numbers.
struct Axis {
    from: f64,
    to: f64,
    step: f64,
}

impl Axis {
    /// An axis that covers `least` to `most` in at most about `steps` steps, each 1, 2 or 5 times a power of ten.
    fn covering(least: f64, most: f64, steps: f64) -> Self {
        let wanted = (most - least) / steps;
        let mut step = 1.0;
        for factor in [2.0, 2.5, 2.0].into_iter().cycle() {
            if step >= wanted {
                break;
            }
            step *= factor;
        }
        let from = (least / step).floor() * step;
        Self { from, to: ((most / step).ceil() * step).max(from + step), step }
    }

    fn percent(&self, value: f64) -> f64 {
        100.0 * (value - self.from) / (self.to - self.from)
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=number::round((self.to - self.from) / self.step) as u32)
            .map(|index| self.from + f64::from(index) * self.step)
    }
}

fn percent(value: f64) -> String {
    format!("{}%", number::plain(value))
}

fn short_name(ending: Ending) -> String {
    ending_name(ending).trim_end_matches(" draw").to_owned()
}

#[component]
pub fn FieldPlot(case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    move || {
        let case = case.get()?;
        Some(view! {
            <section class="card">
                <h2>"If the field is stronger or weaker"</h2>
                <Plot case=case.clone() />
                <BreakEven game=case.game />
            </section>
        })
    }
}

#[component]
fn Plot(case: WhatIfInput) -> impl IntoView {
    let game = &case.game;
    let own = case.game.average_opponent();
    let [weak, strong] = case.range.unwrap_or([own; 2]);
    let across = Axis::covering(weak.min(own - REACH), strong.max(own + REACH), 5.0);
    let endings: Vec<Ending> =
        game.endings().into_iter().filter(|ending| ending.is_none_or(|n| n <= LARGEST_DRAWN)).collect();
    let fields: Vec<OngoingGame> = (0..=POINTS_IN_A_LINE)
        .map(|point| game.against(across.from + (across.to - across.from) * point as f64 / POINTS_IN_A_LINE as f64))
        .collect();
    let weakest = &fields[0];
    let strongest = &fields[POINTS_IN_A_LINE];
    let least = endings.iter().map(|&ending| weakest.change(ending)).fold(0.0, f64::min);
    let up = Axis::covering(least, strongest.change(Some(1)).max(0.0), 10.0);
    let x = |average: f64| across.percent(average);
    let y = |change: f64| 100.0 - up.percent(change);

    let level = |change: f64| {
        let at = percent(y(change));
        view! {
            <line class=if change == 0.0 { "zero" } else { "level" } x2="100%" y1=at.clone() y2=at.clone() />
            <text class="tick-up" x="-6" y=at>{number::signed(change, 0)}</text>
        }
    };
    let tick = |average: f64| {
        view! {
            <text class="tick-across" x=percent(x(average)) y="100%" dy="18">{number::fixed(average, 0)}</text>
        }
    };
    let line = |&ending: &Ending| {
        let point =
            |field: &OngoingGame| [x(field.average_opponent()), y(field.change(ending))].map(number::plain).join(",");
        let points = fields.iter().map(point).collect::<Vec<_>>().join(" ");
        view! { <polyline class=sign_class(game.change(ending)) points=points /> }
    };
    let heights = spread_out(endings.iter().map(|&ending| y(strongest.change(ending))).collect());
    let marks = |(&ending, height): (&Ending, f64)| {
        let class = sign_class(game.change(ending));
        view! {
            <circle class=class cx=percent(x(own)) cy=percent(y(game.change(ending))) r="3.5" />
            <line class="leader" x1="100%" x2="103%" y1=percent(y(strongest.change(ending))) y2=percent(height) />
            <text class=class x="103%" dx="3" y=percent(height)>{short_name(ending)}</text>
        }
    };
    let yours = match case.range {
        Some(_) => format!("Your field: {}–{}", number::fixed(weak, 0), number::fixed(strong, 0)),
        None => format!("Your field: {}", number::fixed(own, 0)),
    };
    view! {
        <figure class="plot">
            <svg role="img" aria-label="Each ending's change, against the opponents' average rating">
                <rect class="band" x=percent(x(weak)) width=percent(x(strong) - x(weak)) height="100%" />
                {up.ticks().map(level).collect_view()}
                {across.ticks().map(tick).collect_view()}
                <line class="own" x1=percent(x(own)) x2=percent(x(own)) y2="100%" />
                <text class="own-label" x=percent(x(own)) y="-10">{yours}</text>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">{endings.iter().map(line).collect_view()}</svg>
                {endings.iter().zip(heights).map(marks).collect_view()}
            </svg>
            <figcaption class="hint">"Your opponents' average rating"</figcaption>
        </figure>
    }
}

fn sign_class(change: f64) -> &'static str {
    if change < 0.0 { "loss" } else { "gain" }
}

/// Moves labels, given from the top down, until none overlaps another or leaves the plot.
fn spread_out(mut heights: Vec<f64>) -> Vec<f64> {
    for index in 1..heights.len() {
        heights[index] = heights[index].max(heights[index - 1] + LABEL_SPACING);
    }
    let mut lowest = 100.0_f64;
    for height in heights.iter_mut().rev() {
        *height = height.min(lowest);
        lowest = *height - LABEL_SPACING;
    }
    heights
}

/// Lists the opponents' average above which each draw gains points.
#[component]
fn BreakEven(game: OngoingGame) -> impl IntoView {
    let crossing = |winners: usize| {
        let average = number::fixed(game.break_even(Some(winners))?, 0);
        Some(view! { <div><dt>{short_name(Some(winners))}</dt><dd>{average}</dd></div> })
    };
    let crossings: Vec<_> = (2..=game.powers()).filter_map(crossing).collect();
    (!crossings.is_empty()).then(|| {
        view! {
            <p class="hint">"A draw gains points if your opponents average more than:"</p>
            <dl class="thresholds break-even">{crossings}</dl>
        }
    })
}
