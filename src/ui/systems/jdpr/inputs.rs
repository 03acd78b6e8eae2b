//! The what-if's inputs that matter most.

use ladderbook::model::game::Press;
use leptos::prelude::*;

use super::fields::{Opponent, OpponentInput, STANDARD_OPPONENTS, WhatIfFields};
use crate::ui::components::{Choices, Control, Field, Input, InputMode, Select, choices, rating_text};

/// A range that the page proposes reaches this far either side of the average.
const RANGE_REACH: f64 = 200.0;
/// Averages closer than this count as equal, since an average is copied between inputs with only two decimals.
const SAME_AVERAGE: f64 = 0.006;

#[component]
pub fn MainInputs(fields: WhatIfFields) -> impl IntoView {
    let presses = choices(Press::ALL.map(|press| (press.key(), press.name())));
    let ways = choices([("average", "Average"), ("range", "Range"), ("each", "Each one")]);
    let follow =
        move |before: String| carry_over(fields, OpponentInput::from_key(&before).unwrap_or(OpponentInput::Average));
    let given = Memo::new(move |_| fields.given.get());
    let opponents = move || match given.get() {
        Some(OpponentInput::Range) => view! {
            <div class="row across">
                <Input field=fields.range[0] label="Their average: from" typing=InputMode::Decimal />
                <Input field=fields.range[1] label="Their average: to" typing=InputMode::Decimal />
            </div>
        }
        .into_any(),
        Some(OpponentInput::Each) => view! { <EachOpponent fields /> }.into_any(),
        _ => view! { <Input field=fields.average label="Their average" typing=InputMode::Decimal /> }.into_any(),
    };
    view! {
        <div class="card main-inputs thirds">
            <Input field=fields.rating label="My rating" typing=InputMode::Decimal hint=whose(fields.name) />
            <Input field=fields.games label="Games played" typing=InputMode::Whole />
            <Select field=fields.press label="Press" options=presses />
            <Choices field=fields.given label="Opponents" options=ways on_change=follow />
            {opponents}
        </div>
    }
}

/// Keeps the opponents' average when the user switches between Average, Range and Each one.
/// If the newly chosen inputs already have that average, they are left as they are.
pub fn carry_over(fields: WhatIfFields, from: OpponentInput) {
    let (Some(average), Some(to)) = (fields.average_of(from), fields.given.get()) else { return };
    if fields.average_of(to).is_some_and(|own| (own - average).abs() < SAME_AVERAGE) {
        return;
    }
    match to {
        OpponentInput::Average => fields.average.set(&rating_text(average)),
        OpponentInput::Range => {
            fields.range[0].set(&rating_text(average - RANGE_REACH));
            fields.range[1].set(&rating_text(average + RANGE_REACH));
        }
        OpponentInput::Each => {
            let seats = (fields.board.powers.get() - 1).max(STANDARD_OPPONENTS);
            for Opponent { name, rating, provisional, games } in fields.opponents.first(seats) {
                // A name beside the starting rating came from another calculator, and is not a saved player's.
                if rating.is_unusual() {
                    name.set("");
                    games.set("");
                }
                provisional.set_flag(false);
                rating.set(&rating_text(average));
            }
            for Opponent { name, rating, provisional, games } in fields.opponents.made().into_iter().skip(seats) {
                [*name, *rating, *provisional, *games].into_iter().for_each(Control::reset);
            }
        }
    }
}

/// The hint under a rating's field: the player's name, if there is one.
fn whose(name: Field<String>) -> Signal<Option<String>> {
    Signal::derive(move || Some(name.text()).filter(|name| !name.is_empty()))
}

#[component]
fn EachOpponent(fields: WhatIfFields) -> impl IntoView {
    let opponent = move |index: usize| {
        let Opponent { name, rating, provisional, games } = fields.opponents.at(index);
        // A changed rating is no longer the saved player's, so their provisional flag no longer applies.
        let on_change = move || {
            if provisional.is_on() {
                games.set("");
            }
            provisional.set_flag(false);
        };
        view! {
            <Input
                field=rating
                label=format!("Opponent {}", index + 1)
                typing=InputMode::Decimal
                hint=whose(name)
                on_change
            />
        }
    };
    view! {
        <div class="thirds across">
            <For each=move || 0..fields.board.powers.get() - 1 key=|&index| index children=opponent />
        </div>
    }
}
