//! What each result of a game between two sides does to its players, as a table and as a post.

use ladderbook::formats::post::Block;
use ladderbook::model::game::Entry;
use ladderbook::model::number;
use ladderbook::systems::{Record, Step, System};
use leptos::prelude::*;

use super::lineup::TrialGame;
use crate::ui::components::Change;

/// What one result does to one seat.
#[derive(Clone)]
struct SeatOutcome {
    change: f64,
    rating: String,
    /// The change of rank, as in "up to Veteran". Empty if the rank stays the same.
    rank: String,
}

pub struct Outcomes {
    lineup: TrialGame,
    decimals: usize,
    /// Each result's name, and what it does to each seat.
    results: Vec<(&'static str, Vec<SeatOutcome>)>,
}

impl Outcomes {
    pub fn new(lineup: &TrialGame, system: &dyn System, games: &[(&'static str, Entry)]) -> Self {
        let arrival = |step: Step| {
            let [old, new] = [step.before, step.after].map(|rating| system.badge(&Record::rated(rating)));
            let way = if step.change() > 0.0 { "up" } else { "down" };
            SeatOutcome {
                change: step.change(),
                rating: number::fixed(step.after, system.decimals()),
                rank: new.filter(|_| new != old).map(|rank| format!("{way} to {rank}")).unwrap_or_default(),
            }
        };
        let results =
            games.iter().map(|(name, game)| (*name, lineup.play(system, game).into_iter().map(arrival).collect()));
        Self { lineup: lineup.clone(), decimals: system.decimals(), results: results.collect() }
    }

    pub fn post_table(&self) -> Block {
        let mut head = vec![format!("Result for {}", self.lineup.side_name(0))];
        head.extend((0..self.lineup.names.len()).map(|seat| self.lineup.with_rating(seat)));
        let cell = |SeatOutcome { change, rating, rank }: &SeatOutcome| {
            format!(
                "{} to {rating}{}{rank}",
                number::signed(*change, self.decimals),
                if rank.is_empty() { "" } else { ", " }
            )
        };
        let rows = self
            .results
            .iter()
            .map(|(name, seats)| [name.to_string()].into_iter().chain(seats.iter().map(cell)).collect());
        Block::Table { head, rows: rows.collect(), text_columns: vec![0] }
    }
}

/// A table with a column for each side and a line for each player. When space is short, names are clipped, not numbers.
#[component]
pub fn OutcomesTable(outcomes: Outcomes) -> impl IntoView {
    let Outcomes { lineup, decimals, results } = outcomes;
    let cell = |side: usize, arrivals: &[SeatOutcome]| {
        let seats = lineup.seats_of(side);
        let line = |&seat: &usize| {
            let SeatOutcome { change, rating, rank } = arrivals[seat].clone();
            let name = (seats.len() > 1).then(|| lineup.names[seat].clone());
            view! {
                <div>
                    <bdi class="small clipped">{name}</bdi>
                    <Change points=change decimals />
                    " " <span class="arrival">{format!("→\u{a0}{rating}")}</span>
                    " " <span class="promotion">{rank}</span>
                </div>
            }
        };
        view! { <td>{seats.iter().map(line).collect_view()}</td> }
    };
    let row = |(name, arrivals): &(&'static str, Vec<SeatOutcome>)| {
        view! { <tr><th scope="row" class="name">{*name}</th>{cell(0, arrivals)}{cell(1, arrivals)}</tr> }
    };
    let column = |side: usize| view! { <th scope="col"><bdi class="clipped">{lineup.side_name(side)}</bdi></th> };
    view! {
        <table class="outcomes">
            <caption>"What each result does"</caption>
            <thead>
                <tr>
                    <th scope="col" class="name">
                        <span class="clipped">"For " <bdi>{lineup.side_name(0)}</bdi></span>
                    </th>
                    {column(0)}
                    {column(1)}
                </tr>
            </thead>
            <tbody>{results.iter().map(row).collect_view()}</tbody>
        </table>
    }
}
