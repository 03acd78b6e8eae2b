//! What one finishing order does to the players of three sides or more.

use ladderbook::formats::post::Block;
use ladderbook::model::game::Entry;
use ladderbook::model::number;
use ladderbook::systems::{Step, System};
use leptos::prelude::*;

use super::TrialGame;
use crate::ui::components::Change;

pub struct Places {
    lineup: TrialGame,
    decimals: usize,
    /// Each seat's place, and its rating before and after.
    finishes: Vec<(u8, Step)>,
}

impl Places {
    pub fn new(lineup: &TrialGame, system: &dyn System, game: &Entry) -> Self {
        let finishes = game.seats.iter().map(|seat| seat.place).zip(lineup.play(system, game)).collect();
        Self { lineup: lineup.clone(), decimals: system.decimals(), finishes }
    }

    pub fn change_of_first_seat(&self) -> f64 {
        self.finishes[0].1.change()
    }

    pub fn post_table(&self) -> Block {
        let row = |(seat, (place, step)): (usize, &(u8, Step))| {
            let change = number::signed(step.change(), self.decimals);
            let rating = number::fixed(step.after, self.decimals);
            vec![self.lineup.with_rating(seat), place.to_string(), change, rating]
        };
        let head = ["Player", "Place", "Change", "New rating"].map(String::from).into();
        Block::Table { head, rows: self.finishes.iter().enumerate().map(row).collect(), text_columns: vec![0] }
    }

    pub fn table(&self, method: &'static str) -> AnyView {
        let row = |(name, &(place, step)): (&String, &(u8, Step))| {
            view! {
                <tr>
                    <th scope="row" class="name"><bdi class="clipped">{name.clone()}</bdi></th>
                    <td>{place.to_string()}</td>
                    <td><Change points=step.change() decimals=self.decimals /></td>
                    <td>{number::fixed(step.after, self.decimals)}</td>
                </tr>
            }
        };
        view! {
            <table class="by-player">
                <caption>"What this order does"</caption>
                <thead>
                    <tr>
                        <th scope="col" class="name">"Player"</th>
                        {["Place", "Change", "New rating"].map(|heading| view! { <th scope="col">{heading}</th> })}
                    </tr>
                </thead>
                <tbody>{self.lineup.names.iter().zip(&self.finishes).map(row).collect_view()}</tbody>
            </table>
            <p class="hint">{method}</p>
        }
        .into_any()
    }
}
