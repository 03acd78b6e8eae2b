//! The result buttons of a Diplomacy table. The user ticks the powers that won or drew, and then saves.

use ladderbook::systems::board::Scoring;
use leptos::prelude::*;

use super::context::EventContext;
use super::details::TableForm;
use crate::ui::components::Who;
use crate::ui::entry::stakes::win_or_loss;

#[component]
pub fn BoardResult(entered: TableForm, powers: Vec<String>) -> impl IntoView {
    let event_cx = EventContext::current();
    let winners = Memo::new(move |_| entered.winners());
    let draft = move |winners: &[usize]| entered.won_by(winners);
    let seat = move |(side, (power, names)): (usize, (String, Vec<String>))| {
        let rating_change_text = move || match &winners.read()[..] {
            [] => {
                let [solo, loss] =
                    [side, usize::from(side == 0)].map(|winner| event_cx.rating_change_text(draft(&[winner]), side));
                Some(win_or_loss(&solo?, &loss?))
            }
            winners => event_cx.rating_change_text(draft(winners), side),
        };
        let name = names.concat();
        let who = view! { <Who name=&name /> };
        let tick = move |_| entered.toggle(side);
        view! {
            <button type="button" class="board-seat" aria-pressed=move || winners.read().contains(&side).to_string() on:click=tick>
                <bdi class="small">{power}</bdi>" "<span class="team">{who}</span>" "<span class="small">{rating_change_text}</span>
            </button>
        }
    };
    // A tournament that scores a draw by its centres cannot rank a board without them.
    let needs_centres = move || {
        winners.read().len() > 1
            && event_cx.tournament.is_some_and(|shown| shown.get().tournament.terms.scoring != Scoring::DrawSize)
    };
    let label = move || match winners.read().len() {
        0 => "Tick the solo, or the draw".to_owned(),
        1 => "Save the solo".to_owned(),
        _ if needs_centres() => "Enter the centres".to_owned(),
        count => format!("Save the {count}-way draw"),
    };
    let save = move |_| match needs_centres() {
        true => entered.shows_full_form.turn(true),
        false => _ = draft(&winners.get()).and_then(|draft| entered.save(draft)),
    };
    view! {
        {powers.into_iter().zip(entered.table.get_value().sides).enumerate().map(seat).collect_view()}
        <button type="button" class="primary save-board" disabled=move || winners.read().is_empty() on:click=save>{label}</button>
    }
}
