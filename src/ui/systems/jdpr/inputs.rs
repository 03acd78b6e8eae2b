//! The what-if's inputs that matter most.

use leptos::prelude::*;

use super::fields::{Fields, Given, Opponent, to_hundredths};
use crate::model::game::Press;
use crate::ui::components::{Choices, Field, Input, Select, Typing, choices, number_text};

/// A range that the page proposes reaches this far either side of the average.
const RANGE_REACH: f64 = 200.0;

#[component]
pub fn MainInputs(fields: Fields) -> impl IntoView {
    let presses = choices(Press::ALL.map(|press| (press.key(), press.name())));
    let ways = choices([("average", "Average"), ("range", "Range"), ("each", "Each one")]);
    let follow = move |before: String| carry_over(fields, Given::from_key(&before).unwrap_or(Given::Average));
    let given = Memo::new(move |_| fields.given.get());
    let opponents = move || match given.get() {
        Some(Given::Range) => view! {
            <div class="row across">
                <Input field=fields.range[0] label="Their average: from" typing=Typing::Decimal />
                <Input field=fields.range[1] label="Their average: to" typing=Typing::Decimal />
            </div>
        }
        .into_any(),
        Some(Given::Each) => view! { <EachOpponent fields /> }.into_any(),
        _ => view! { <Input field=fields.average label="Their average" typing=Typing::Decimal /> }.into_any(),
    };
    view! {
        <div class="card main-inputs thirds">
            <Input field=fields.rating label="My rating" typing=Typing::Decimal hint=whose(fields.name) />
            <Input field=fields.games label="Games played" typing=Typing::Whole />
            <Select field=fields.press label="Press" options=presses />
            <Choices field=fields.given label="Opponents" options=ways on_change=follow />
            {opponents}
        </div>
    }
}

/// Starts the opponents' untouched fields from the ones just left.
fn carry_over(fields: Fields, from: Given) {
    let Some(ratings) = fields.opponents_ratings(from) else { return };
    let average = ratings.iter().sum::<f64>() / ratings.len() as f64;
    let text = |rating: f64| number_text(to_hundredths(rating));
    match fields.given.get() {
        Some(Given::Range) => {
            fields.range[0].propose(&text(average - RANGE_REACH));
            fields.range[1].propose(&text(average + RANGE_REACH));
        }
        Some(Given::Each) => {
            let is_blank = |opponent: &Opponent| opponent.name.text().is_empty() && !opponent.provisional.is_on();
            for opponent in fields.each_opponent().filter(is_blank) {
                opponent.rating.propose(&text(average));
            }
        }
        _ => {
            fields.average.propose(&text(average));
        }
    }
}

/// Under a rating: whose it is.
fn whose(name: Field<String>) -> Signal<Option<String>> {
    Signal::derive(move || Some(name.text()).filter(|name| !name.is_empty()))
}

#[component]
fn EachOpponent(fields: Fields) -> impl IntoView {
    let opponent = move |index: usize| {
        let Opponent { name, rating, provisional } = fields.opponents.at(index);
        // Another rating is another player's, of whom nothing more is known.
        let on_change = move || provisional.set_flag(false);
        view! {
            <Input
                field=rating
                label=format!("Opponent {}", index + 1)
                typing=Typing::Decimal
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
