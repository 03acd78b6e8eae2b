//! A tournament's games screen: the cards of its rounds, and the button that pairs the next.

use ladderbook::league::League;
use ladderbook::league::tournament::Format;
use ladderbook::model::error::{TournamentError, ValidationError};
use ladderbook::model::id::RoundId;
use ladderbook::pairing::GameTable;
use ladderbook::pairing::tournament::{Ending, TournamentView};
use leptos::prelude::*;

use super::card::Card;
use crate::ui::app::route::{Tab, TournamentTab};
use crate::ui::components::Fold;
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::tournament::{Misfits, Shown, to_finish};

#[component]
pub fn Rounds(shown: Shown) -> impl IntoView {
    let unfolded = RwSignal::new(None);
    // The rounds that are being played, and those that are finished.
    let rounds = Memo::new(move |_| {
        let view = shown.get();
        let is_in_play = |&number: &u32| {
            number >= view.current_round()
                || view.progress.games().any(|(round, game)| round == number && game.is_open())
        };
        view.progress.rounds.iter().map(|round| round.number).partition::<Vec<u32>, _>(is_in_play)
    });
    view! {
        <NextStep shown />
        <Misfits shown />
        <For each=move || rounds.get().0 key=|&number| number let:number><Round shown number unfolded /></For>
        <TakeBack shown />
        <Show when=move || !rounds.read().1.is_empty()>
            <Fold summary="Earlier rounds">
                <div class="stack"><For each=move || rounds.get().1.into_iter().rev() key=|&number| number let:number><Round shown number unfolded /></For></div>
            </Fold>
        </Show>
    }
}

/// Says where the tournament stands, beside the button for the next step. Its height is fixed, so that the cards below
/// do not move as the user taps.
#[component]
fn NextStep(shown: Shown) -> impl IntoView {
    let editor_cx @ EditorContext { league_cx, library_cx } = EditorContext::current();
    // Why the next round cannot be paired. Finding that out takes as long as pairing it, so it waits for the tap.
    let dead_end = RwSignal::new(None::<TournamentError>);
    Effect::new(move || {
        shown.track();
        dead_end.set(None);
    });
    let pair = move |_| {
        let view = shown.get();
        let round = RoundId { tournament: view.id(), number: view.progress.next_round() };
        let refusal = StoredValue::new(None);
        let edit =
            |league: &mut League| league.pair_round(round).inspect_err(|error| refusal.set_value(Some(error.clone())));
        editor_cx.save(
            SaveOptions::new(format!("pairing round {}", round.number), format!("Round {} is paired.", round.number)),
            &edit,
        );
        if let Some(ValidationError::Tournament(cause @ (TournamentError::DeadEnd | TournamentError::TooFewLeft))) =
            refusal.get_value()
        {
            library_cx.clear_toast();
            dead_end.set(Some(cause));
        }
    };
    let step = move || {
        let view = shown.get();
        let open = view.progress.games().filter(|(_, game)| game.is_open()).count();
        let can_pair = !view.progress.is_all_paired() && (open == 0 || view.format() != Format::Swiss);
        let button = if view.progress.is_over() {
            let href = league_cx.href(&Tab::Tournament(view.id(), Some(TournamentTab::Standings)));
            view! { <a class="button primary" href=href>"See the result"</a> }.into_any()
        } else {
            let label = format!("Pair round {}", view.progress.next_round());
            can_pair.then(|| view! { <button type="button" class:primary={open == 0} data-once on:click=pair>{label}</button> }).into_any()
        };
        view! { <p><b><bdi>{view.tournament.name.clone()}</bdi></b>{format!(" · {}{}.", view.status(), to_finish(&view))}</p>{button} }
    };
    let end = move |_| {
        let id = shown.get().id();
        let save = SaveOptions::new("ending the tournament", "The tournament has ended.");
        editor_cx.save(save, &|league| league.change_tournament(id, |tournament| tournament.is_ended = true));
    };
    let offer = move |cause: TournamentError| {
        view! { <div class="notice warning" role="alert"><p>{cause.to_string()}</p><button type="button" on:click=end>"End the tournament here"</button></div> }
    };
    view! { <div class="free">{step}</div>{move || dead_end.get().map(offer)} }
}

#[component]
fn Round(shown: Shown, number: u32, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let league_cx = EditorContext::current().league_cx;
    let tables = move || -> Vec<(usize, GameTable)> {
        let (view, league) = (shown.get(), league_cx.league());
        let games = view.progress.games().enumerate();
        let played = games.filter(|(_, (round, game))| {
            *round == number && (game.result.is_some() || game.is_open() && !view.progress.is_over())
        });
        let mut played = Vec::from_iter(played);
        played.sort_by_key(|(_, (_, game))| game.turn);
        played.into_iter().map(|(position, (_, game))| (position, view.table_of(&league, number, game))).collect()
    };
    let remarks = move || view! { <p class="hint">{shown.get().remarks_on(number)}</p> };
    view! {
        <section class="round">
            <h2>{move || shown.get().round_name(number)}</h2>
            {move || offers(&shown.get(), number)}
            <div class="tables"><For each=tables key=Clone::clone let((position, table))><Card position table unfolded /></For></div>
            {remarks}
        </section>
    }
}

/// Offers to count a game that was recorded elsewhere, and to give a latecomer a game against whoever has the bye.
fn offers(view: &TournamentView, number: u32) -> impl IntoView + use<> {
    let editor_cx = EditorContext::current();
    let league = editor_cx.league_cx.league();
    let round = RoundId { tournament: view.id(), number };
    let games =
        || view.progress.games().filter(|&(own, _)| own == number && !view.progress.is_over()).map(|(_, game)| game);
    let logged = games().filter(|game| game.is_open()).filter_map(|game| view.logged_apart(&league, number, game)).map(|position| {
        let entry = &league.log[position];
        let id = entry.id;
        let save = move || SaveOptions::new("counting a game in the tournament", "It now counts in the tournament.");
        view! {
            <div class="notice">
                <p>{format!("The log has a game of {} that is in no tournament: {}.", entry.date.long_format(), league.describe(entry))}</p>
                <button type="button" on:click=move |_| _ = editor_cx.save(save(), &|league| league.count_in_round(round, id))>"Count it in this round"</button>
            </div>
        }
    });
    let is_under_way =
        view.format() == Format::Swiss && number == view.current_round() && games().any(|game| game.is_open());
    let resting = games().find(|game| game.ending == Ending::Bye).map(|game| game.sides[0]).filter(|_| is_under_way);
    let is_new = |entrant: &usize| view.progress.games().all(|(_, game)| !game.sides.contains(entrant));
    let late = resting.zip(view.progress.available().into_iter().find(is_new)).map(|(resting, late)| {
        let pair = [resting, late].map(|entrant| view.keys[entrant]);
        let save = move || SaveOptions::new("changing a pairing", "They have a game.");
        let label = format!("Pair {} with {}", view.name_of(resting), view.name_of(late));
        view! { <div class="actions"><button type="button" on:click=move |_| _ = editor_cx.save(save(), &|league| league.pair_with_bye(round, pair))>{label}</button></div> }
    });
    (logged.collect_view(), late)
}

/// Offers to take back the last pairing, while none of its games has a result.
#[component]
fn TakeBack(shown: Shown) -> impl IntoView {
    let editor_cx = EditorContext::current();
    move || {
        let view = shown.get();
        let last = view.progress.rounds.last().filter(|last| last.games.iter().all(|game| game.result.is_none()));
        let round = RoundId {
            tournament: view.id(),
            number: last.filter(|_| !view.format().is_knockout() && !view.progress.is_over())?.number,
        };
        let take_back = move |_| {
            let save =
                SaveOptions::new("taking back a pairing", format!("Round {} is no longer paired.", round.number));
            editor_cx.save(save, &|league| league.unpair_round(round));
        };
        Some(
            view! { <div class="actions"><button type="button" class="quiet" data-once on:click=take_back>"Take back this pairing"</button></div> },
        )
    }
}
