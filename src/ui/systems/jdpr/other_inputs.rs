//! The what-if's rarer inputs.

use ladderbook::systems::jdpr::RATED_GAMES;
use leptos::prelude::*;

use super::fields::{Role, STANDARD_OPPONENTS, WhatIfFields};
use super::saved::SavedPlayers;
use crate::ui::components::{Choices, FieldFold, Input, InputMode, Select, choices, rating_text};
use crate::ui::systems::shared::{BoardInputs, CalculatorContext, power_name};

#[component]
pub fn OtherInputs(fields: WhatIfFields) -> impl IntoView {
    let roster = CalculatorContext::roster();
    let editions = choices([("published", "Published formula"), ("2003", "2003 edition")]);
    let edition_hint =
        "The 2003 edition is our fit to the ratings that the Diplomatic Pouch really published that January.";
    view! {
        <div class="card other-inputs">
            <RatedCount fields />
            <Show when=move || roster.read().is_some()><SavedPlayers fields /></Show>
            <FieldFold summary="Variant, power, part of a game">
                <VariantInputs fields />
                <PowerAndPart fields />
            </FieldFold>
            <FieldFold summary="Formula and second score">
                <Choices field=fields.edition label="Which formula" options=editions hint=edition_hint />
                <Choices
                    field=fields.yars
                    label="The second score, YARS"
                    options=choices([("original", "Original"), ("zero-sum", "Zero-sum")])
                />
            </FieldFold>
        </div>
    }
}

/// The field for the number of rated opponents.
/// If a link gave a count that includes the player, the field shows that count instead, with the same meaning.
#[component]
fn RatedCount(fields: WhatIfFields) -> impl IntoView {
    let counts_me = RwSignal::new(untrack(|| !fields.rated_players.text().is_empty()));
    let count_opponents = move |_| {
        fields.rated_players.set("");
        counts_me.set(false);
    };
    let presumed = Signal::derive(move || format!("{} of {}", fields.presumed_rated(), fields.board.powers.get() - 1));
    let hint = Signal::derive(move || {
        let me = match fields.games.get() {
            Some(games) if games < f64::from(RATED_GAMES) => " You are not yet rated.",
            Some(_) => " You count as rated too.",
            None => "",
        };
        format!("Those with {RATED_GAMES} games or more.{me}")
    });
    move || match counts_me.get() {
        true => view! {
            <Input
                field=fields.rated_players
                label="Rated players"
                typing=InputMode::Decimal
                hint="As this link gave it: you included."
            />
            <button type="button" class="quiet" on:click=count_opponents>"Count only my opponents"</button>
        }
        .into_any(),
        false => view! {
            <Input
                field=fields.rated_opponents
                label="Rated opponents"
                typing=InputMode::Decimal
                placeholder=presumed
                hint
            />
        }
        .into_any(),
    }
}

#[component]
fn VariantInputs(fields: WhatIfFields) -> impl IntoView {
    let seat_newcomers = move |&powers: &usize, before: Option<&usize>, _| {
        let Some(&before) = before.filter(|&&before| before < powers) else { return };
        let known: Option<Vec<f64>> = fields.opponents.first(before - 1).map(|one| one.rating.get()).collect();
        let Some(known) = known else { return };
        let average = rating_text(known.iter().sum::<f64>() / known.len() as f64);
        // Only a seat that has never had a rating of its own takes the others' average.
        let added = fields.each_opponent().skip(known.len().max(STANDARD_OPPONENTS));
        for opponent in added.filter(|one| !one.rating.is_unusual() && one.name.text().is_empty()) {
            opponent.rating.propose(&average);
        }
    };
    Effect::watch(move || fields.board.powers.get(), seat_newcomers, false);
    view! { <BoardInputs board=fields.board /> }
}

#[component]
fn PowerAndPart(fields: WhatIfFields) -> impl IntoView {
    let powers = Signal::derive(move || {
        let variant = fields.board.variant.get().flatten();
        let mut options = choices([("", "Any")]);
        options.extend(choices((0..fields.board.powers.get()).map(|power| (power + 1, power_name(variant, power)))));
        options
    });
    let power_hint =
        "Only the 2003 edition weighs the powers, and only once yours is chosen. Opponents take the others in order.";
    let roles = choices([
        ("whole", "The whole game"),
        ("starter", "Part of it, from the start"),
        ("replacement", "Part of it, as a replacement"),
    ]);
    let part_hint = "Our assumption: whoever held the power for the rest is like your average opponent.";
    view! {
        <Select field=fields.power label="My power" options=powers hint=power_hint />
        <Select field=fields.role label="I played" options=roles />
        <Show when=move || fields.role.get() != Some(Role::Whole)>
            <Input field=fields.part label="Phases I played, in %" typing=InputMode::Decimal hint=part_hint />
        </Show>
    }
}
