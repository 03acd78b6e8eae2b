//! The inputs of a Diplomacy game: a player and a centre count for each power. Rarer fields are hidden at first.

use ladderbook::model::error::ValidationError;
use ladderbook::model::game::Press;
use leptos::prelude::*;

use super::{Diplomacy, HolderFields};
use crate::ui::components::{Checkbox, Input, InputMode, Select, choices};
use crate::ui::entry::NameInput;
use crate::ui::systems::{BoardInputs, WinnerNote, WinnerTick, power_name};

/// `refusal` is the validation error of the whole game. If it is about one power, it is shown beside that power.
#[component]
pub fn DiplomacyInputs(fields: Diplomacy, refusal: Signal<Option<ValidationError>>) -> impl IntoView {
    let presses = choices(Press::ALL.map(|press| (press.key(), press.name())));
    view! {
        <div class="row board-setup">
            <Select field=fields.press label="Press" options=presses />
            <BoardInputs board=fields.board />
        </div>
        <Show when=move || fields.board.variant.get() == Some(None)><Input field=fields.variant_name label="Its name" /></Show>
        <p class="hint">"The result follows from the centres. Without them, or to leave a survivor out of the draw, tick who won or drew."</p>
        <div class="powers">
            <p class="tally" role="status">{move || fields.counts.summary()}</p>
            <For each=move || 0..fields.board.powers.get() key=|&side| side let:side><PowerInputs fields side refusal /></For>
        </div>
        <WinnerNote counts=fields.counts />
        <Checkbox field=fields.shows_more label="Replacements, years and points" />
    }
}

#[component]
fn PowerInputs(fields: Diplomacy, side: usize, refusal: Signal<Option<ValidationError>>) -> impl IntoView {
    let own_refusal = move || {
        let refusal = refusal.get().filter(|refusal| refusal.side() == Some(side as u8))?;
        Some(view! { <p class="fault">{refusal.to_string()}</p> })
    };
    let power = fields.powers.at(side);
    let count = fields.counts.at(side);
    let usual = Signal::derive(move || power_name(fields.board.variant.get().flatten(), side));
    // Always show the rarer fields if any of them has been filled in.
    let has_more = move || {
        let is_typed = !power.holders.at(0).points.text().is_empty() || !count.out_in.text().is_empty();
        fields.shows_more.is_on() || power.has_parts() || is_typed
    };
    view! {
        <div class="side">
            <Show when=move || !fields.is_standard()><Input field=power.name label=format!("Name of power {}", side + 1) /></Show>
            <div class="power">
                <NameInput field=power.holders.at(0).name label=usual />
                <Input field=count.centres label="Centres" whose=usual typing=InputMode::Whole />
                <WinnerTick counts=fields.counts power=side label="Won or drew" whose=usual />
            </div>
            <Show when=has_more><RareInputs fields side usual /></Show>
            <div class="field" role="status">{own_refusal}</div>
        </div>
    }
}

#[component]
fn RareInputs(fields: Diplomacy, side: usize, usual: Signal<String>) -> impl IntoView {
    let power = fields.powers.at(side);
    let holder = move |turn: usize| {
        let HolderFields { name, percent, points } = power.holders.at(turn);
        let whose = Signal::derive(move || match turn {
            0 => usual.get(),
            _ => format!("{}, replacement {turn}", usual.get()),
        });
        view! {
            {(turn > 0).then(|| view! { <NameInput field=name label=whose /> })}
            <div class="row rare">
                <Show when=move || power.has_parts()><Input field=percent label="Played, %" whose typing=InputMode::Decimal /></Show>
                <Input field=points label="Season points" whose placeholder="as scored" />
                <Show when=move || turn == 0 && fields.counts.is_out(side)>
                    <Input field=fields.counts.at(side).out_in label="Year out" whose typing=InputMode::Whole />
                </Show>
            </div>
        }
    };
    let resize = move |count: usize| {
        power.count.set(&count.to_string());
        if count == 1 {
            power.holders.at(0).percent.set("");
        }
    };
    view! {
        <For each=move || 0..power.holder_count() key=|&turn| turn children=holder />
        <div class="actions">
            <button type="button" class="quiet" on:click=move |_| resize(power.holder_count() + 1)>"+ Replacement"</button>
            <Show when={move || power.holder_count() > 1}>
                <button type="button" class="quiet" on:click=move |_| resize(power.holder_count() - 1)>"− Remove"</button>
            </Show>
        </div>
    }
}
