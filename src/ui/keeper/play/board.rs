//! A Diplomacy table: the powers that won or drew are ticked, and then saved.

use leptos::prelude::*;

use super::night::Night;
use crate::league::night::Table;

/// 1 for the powers that share the result, and 2 for the rest.
pub fn places(table: &Table, winners: &[usize]) -> Vec<u8> {
    (0..table.sides.len()).map(|side| if winners.contains(&side) { 1 } else { 2 }).collect()
}

#[component]
pub fn BoardResult(table: StoredValue<Table>, powers: Vec<String>, winners: RwSignal<Vec<usize>>) -> impl IntoView {
    let night = Night::here();
    let draft = move |winners: &[usize]| night.draft(&table.read_value(), &places(&table.read_value(), winners), false);
    let seat = move |(side, (power, names)): (usize, (String, Vec<String>))| {
        let stake = move || match &winners.read()[..] {
            [] => {
                let [solo, loss] = [side, usize::from(side == 0)].map(|winner| night.stake(draft(&[winner]), side));
                Some(format!("{} / {}", solo?, loss?))
            }
            winners => night.stake(draft(winners), side),
        };
        let tick = move |_| {
            winners.update(|winners| match winners.iter().position(|&winner| winner == side) {
                Some(position) => _ = winners.remove(position),
                None => winners.push(side),
            });
        };
        view! {
            <button type="button" class="board-seat" aria-pressed=move || winners.read().contains(&side).to_string() on:click=tick>
                <bdi class="small">{power}</bdi>" "<bdi class="team">{names.concat()}</bdi>" "<span class="small">{stake}</span>
            </button>
        }
    };
    let label = move || match winners.read().len() {
        0 => "Tick the solo, or the draw".to_owned(),
        1 => "Save the solo".to_owned(),
        count => format!("Save the {count}-way draw"),
    };
    let save = move |_| _ = draft(&winners.get()).and_then(|draft| night.record(draft));
    view! {
        {powers.into_iter().zip(table.get_value().sides).enumerate().map(seat).collect_view()}
        <button type="button" class="primary save-board" disabled=move || winners.read().is_empty() on:click=save>{label}</button>
    }
}
