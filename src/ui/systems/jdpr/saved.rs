//! Seating saved players in the what-if.

use ladderbook::systems::Record;
use ladderbook::systems::jdpr::RATED_GAMES;
use leptos::prelude::*;

use super::fields::{Opponent, OpponentInput, WhatIfFields};
use crate::ui::components::{Field, Fold, rating_text};
use crate::ui::systems::shared::{NameField, PickedValue};

fn rating_figure(field: Field<f64>, record: &Record) -> PickedValue {
    PickedValue { noun: "rating", field: *field, text: rating_text(record.rating) }
}

#[component]
pub fn SavedPlayers(fields: WhatIfFields) -> impl IntoView {
    let figures = Callback::new(move |record: Record| {
        let games = PickedValue { noun: "games", field: *fields.games, text: record.games.to_string() };
        vec![rating_figure(fields.rating, &record), games]
    });
    let opponent = move |index: usize| {
        let Opponent { name, rating, provisional, games } = fields.opponents.at(index);
        let figures = Callback::new(move |record: Record| {
            let text = if record.games < RATED_GAMES { "yes" } else { "" }.to_owned();
            let games = PickedValue { noun: "", field: *games, text: record.games.to_string() };
            vec![rating_figure(rating, &record), PickedValue { noun: "", field: *provisional, text }, games]
        });
        view! {
            <NameField name whose=format!("Opponent {}", index + 1) figures settings=fields.settings() apart=true />
        }
    };
    view! {
        <NameField name=fields.name whose="Me" figures settings=fields.settings() apart=true />
        <Show when=move || fields.given.get() == Some(OpponentInput::Each)>
            <Fold summary="Pick the opponents">
                <div class="stack">
                    <For each=move || 0..fields.board.powers.get() - 1 key=|&index| index children=opponent />
                </div>
            </Fold>
        </Show>
    }
}
