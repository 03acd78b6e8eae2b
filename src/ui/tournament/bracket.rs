//! A knockout's bracket: a column for each round.

use ladderbook::pairing::tournament::{BracketLine, Seed, TournamentView};
use leptos::prelude::*;

use super::Shown;
use crate::ui::context::league::LeagueContext;

/// The bracket, with a button for each round that makes it the first in view. On a phone, later rounds then fit the screen.
#[component]
pub fn BracketByRound(shown: Shown) -> impl IntoView {
    let first_round = RwSignal::new(
        shown.with_untracked(|view| view.current_round().min(view.progress.setup.round_count() - 1).max(1)),
    );
    let buttons = move || {
        let view = shown.get();
        let button = |round: u32| {
            let is_first = move || (first_round.get() == round).to_string();
            view! { <button type="button" aria-pressed=is_first on:click=move |_| first_round.set(round)>{view.round_name(round)}</button> }
        };
        let rounds = view.progress.setup.round_count();
        (rounds > 2).then(|| view! { <div class="pills" role="group" aria-label="Show from">{(1..=rounds).map(button).collect_view()}</div> })
    };
    view! {
        {buttons}
        <div class="scroller" role="group" tabindex="0" aria-label="Bracket">
            {move || shown.with(|view| view! { <Bracket view first_round=first_round.get() /> }.into_any())}
        </div>
    }
}

/// Rounds before `first_round` appear only on paper.
#[component]
pub fn Bracket<'a>(
    view: &'a TournamentView,
    first_round: u32,
    /// Which slice of the bracket to draw, and of how many, from the top down.
    #[prop(default = (0, 1))]
    slice: (usize, usize),
) -> impl IntoView + use<> {
    let league_cx = LeagueContext::current();
    let me = league_cx.me(&league_cx.league()).and_then(|me| view.seed_of(me));
    let last_round = view.progress.setup.round_count();
    let column = |(round, lines): (u32, &Vec<BracketLine>)| {
        let ties = 1 << (last_round - round);
        let size = Some(ties / slice.1).filter(|&size| size > 0)?;
        let tie = |line: &BracketLine| {
            let side = |side: Option<Seed>| {
                let name = side.map_or(if round == 1 { "bye" } else { "…" }.to_owned(), |side| view.name_of(side));
                let has_won = side.is_some() && side == line.winner;
                view! {
                    <p class:won=has_won class:lost={side.is_none() || side == line.loser()} class:me={side.is_some() && side == me}>
                        <span class="small">{side.map(|seed| seed + 1)}</span><span>{name}</span>
                        {has_won.then(|| view! { <span role="img" aria-label="goes through">"✓"</span> })}
                    </p>
                }
            };
            view! { <li>{line.sides.map(side)}</li> }
        };
        Some(view! {
            <section class:earlier={round < first_round}>
                <h3>{view.round_name(round)}</h3>
                <ol>{lines[slice.0 * size..][..size].iter().map(tie).collect_view()}</ol>
                {lines.get(ties).map(|third| view! { <h3>"Third place"</h3><ol class="third">{tie(third)}</ol> })}
            </section>
        })
    };
    view! { <div class="bracket">{(1..).zip(&view.progress.bracket).map(column).collect_view()}</div> }
}
