//! The pairings in order of name, so that each entrant can find their own on a printed sheet.

use ladderbook::league::tournament::Format;
use ladderbook::model::name;
use ladderbook::pairing::tournament::{Game, Seed};
use leptos::prelude::*;

use super::Shown;

#[component]
pub fn PairingsByName(shown: Shown) -> impl IntoView {
    move || {
        let view = shown.get();
        let current = view.current_round();
        let games = view.progress.games().filter(|&(round, game)| round == current || game.is_open());
        let mut seats =
            Vec::from_iter(games.flat_map(|(round, game)| game.sides.iter().map(move |&side| (side, round, game))));
        seats.sort_by_cached_key(|&(entrant, ..)| name::key_of(&view.names[entrant][0]));
        let line = |(entrant, round, game): (Seed, u32, &Game)| {
            let opponent = game.opponent_of(entrant).filter(|_| view.format() != Format::Boards);
            let (what, table) = match game.is_open() {
                true => {
                    let against = opponent.map(|opponent| format!("v {}", view.name_of(opponent)));
                    let other_round = (round != current).then(|| view.round_name(round));
                    let parts = [against, view.role(game, entrant), other_round];
                    let waiting = if view.is_left_over(round) { "" } else { "waits" };
                    (
                        Vec::from_iter(parts.into_iter().flatten()).join(" · "),
                        game.table.map_or(waiting.to_owned(), |table| table.to_string()),
                    )
                }
                false if game.sides.len() > 2 => ("Finished".to_owned(), String::new()),
                false => (view.describe_game(game), String::new()),
            };
            view! { <tr><th scope="row" class="name">{view.name_of(entrant)}</th><td class="name">{what}</td><td><b>{table}</b></td></tr> }
        };
        view! {
            <table class="by-name">
                <caption>"Pairings by name"</caption>
                <thead><tr><th scope="col" class="name">"Entrant"</th><th scope="col" class="name">"Game"</th><th scope="col">{view.table_word()}</th></tr></thead>
                <tbody>{seats.into_iter().map(line).collect_view()}</tbody>
            </table>
        }
    }
}
