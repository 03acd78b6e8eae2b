//! Advises whether to accept a draw or to push on, which means playing for a better result.

use ladderbook::model::number;
use ladderbook::systems::jdpr::what_if::{NO_DIFFERENCE, OngoingGame, ending_name};
use leptos::prelude::*;

use super::fields::WhatIfFields;
use super::what_if::WhatIfInput;
use crate::ui::components::{Input, InputMode, Select};

/// The player's own chances if they push on, in percent.
pub struct Estimates {
    /// The chances of a solo, a 2-way draw and so on.
    pub shares: Vec<f64>,
    pub loss: f64,
}

pub enum EstimateState {
    NotYet,
    /// A field is invalid, and shows its own error.
    Unreadable,
    DoNotAddUp(String),
    Given(Estimates),
}

pub fn estimates(fields: WhatIfFields) -> EstimateState {
    let shares: Option<Vec<_>> = fields.chances.first(fields.board.powers.get()).map(|chance| chance.get()).collect();
    let (Some(shares), Some(loss)) = (shares, fields.chance_of_loss.get()) else { return EstimateState::Unreadable };
    let total = number::kept(shares.iter().chain([&loss]).flatten().sum());
    let sum = format!("These chances add up to {}%.", number::brief(total, 2));
    match loss {
        None if shares.iter().all(Option::is_none) => EstimateState::NotYet,
        _ if total > 100.0 => EstimateState::DoNotAddUp(format!("{sum} They can make 100% at most.")),
        Some(_) if total < 100.0 => {
            EstimateState::DoNotAddUp(format!("{sum} Make them 100%, or leave the loss empty."))
        }
        _ => EstimateState::Given(Estimates {
            shares: shares.into_iter().map(Option::unwrap_or_default).collect(),
            loss: loss.unwrap_or(100.0 - total),
        }),
    }
}

/// The advice, and the figures behind it.
pub fn verdict(game: &OngoingGame, draw: usize, estimates: &Estimates) -> [String; 2] {
    let chances: Vec<f64> = estimates.shares.iter().map(|percent| percent / 100.0).collect();
    let sure = game.change(Some(draw));
    let push = game.expected_change(&chances);
    let advice = match push - sure {
        gain if gain > NO_DIFFERENCE => "Push on: by your estimates it is worth more than the draw.",
        gain if gain < -NO_DIFFERENCE => "Take the draw: by your estimates a push is worth less.",
        _ => "It is even: by your estimates a push is worth just as much as the draw.",
    };
    let [sure, push] = [sure, push].map(|change| number::signed(change, 2));
    let loss = number::brief(estimates.loss, 2);
    [
        advice.to_owned(),
        format!("The {draw}-way is a sure {sure}. Pushing on averages {push}, and loses {loss}% of the time."),
    ]
}

#[component]
pub fn Push(fields: WhatIfFields, case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    let offer = move || Some((case.get()?.game, fields.draw.get()?));
    let chance = move |index: usize| {
        let label = format!("{}, %", ending_name(Some(index + 1)).trim_end_matches(" draw"));
        view! { <Input field=fields.chances.at(index) label typing=InputMode::Decimal /> }
    };
    let rest = Signal::derive(move || match estimates(fields) {
        EstimateState::Given(estimates) => number::brief(estimates.loss, 2),
        _ => "the rest".to_owned(),
    });
    let advice = move || match (estimates(fields), offer()) {
        (EstimateState::DoNotAddUp(message), _) => Some(view! { <p class="fault">{message}</p> }.into_any()),
        (EstimateState::Given(estimates), Some((game, draw))) => {
            let [advice, figures] = verdict(&game, draw, &estimates);
            Some(view! { <div class="verdict"><p class="strong">{advice}</p><p>{figures}</p></div> }.into_any())
        }
        _ => None,
    };
    view! {
        <section class="card">
            <h2>"Take the draw or push on?"</h2>
            <Select
                field=fields.draw
                label="The draw on offer"
                options=Signal::derive(move || fields.board.endings_from(2))
                shown=Signal::derive(move || fields.draw.get().map(|draw| draw.to_string()))
            />
            {move || offer().map(|(game, draw)| view! { <ChancesNeeded game draw /> })}
            <p>"For a verdict, give your chance of each ending if you push on."</p>
            <div class="chances">
                <For each=move || 0..fields.board.powers.get() key=|&index| index children=chance />
                <Input field=fields.chance_of_loss label="Loss, %" typing=InputMode::Decimal placeholder=rest />
            </div>
            <div role="status">{advice}</div>
        </section>
    }
}

#[component]
fn ChancesNeeded(game: OngoingGame, draw: usize) -> impl IntoView {
    let needed = |better: usize| {
        let chance = game.chance_needed(draw, better).map(|chance| format!("{}%", number::brief(100.0 * chance, 1)));
        view! { <div><dt>{ending_name(Some(better))}</dt><dd>{chance.unwrap_or_else(|| "never".to_owned())}</dd></div> }
    };
    view! {
        <p class="hint">"If a failed push is a loss, it pays when its chance is above:"</p>
        <dl class="thresholds needed">{(1..draw).map(needed).collect_view()}</dl>
    }
}
