//! Made-up tournaments, and random edits to them.

use std::sync::Arc;

use super::club::{TODAY, day, name};
use super::generate::Rng;
use crate::league::League;
use crate::league::tournament::{FirstMove, Format, Presence, Terms};
use crate::model::error::{TournamentError, ValidationError};
use crate::model::id::RoundId;
use crate::pairing::EveningGames;
use crate::pairing::tournament::{TournamentPlan, TournamentView};

/// A tournament called Open, whose entrants are P1, P2 and so on.
pub fn plan(format: Format, entrants: usize, rounds: u32) -> TournamentPlan {
    TournamentPlan {
        name: "Open".to_owned(),
        terms: Terms { rounds, first_move: FirstMove::White, ..Terms::new(format, day(TODAY)) },
        tables: None,
        entrants: (1..=entrants).map(|number| vec![name(&format!("P{number}"))]).collect(),
    }
}

pub fn next_round(league: &League) -> RoundId {
    let view = league.only_tournament();
    RoundId { tournament: view.id(), number: view.progress.next_round() }
}

impl League {
    pub fn only_tournament(&self) -> TournamentView {
        self.tournament_view(self.tournaments[0].id).unwrap()
    }

    /// Records a win for one side of a tournament's first open game.
    pub fn play_next(&mut self, view: &TournamentView, winner: usize) -> Result<(), ValidationError> {
        let (number, game) =
            view.progress.games().find(|(_, game)| game.is_open()).ok_or(TournamentError::AllPaired)?;
        let places = Vec::from_iter((0..game.sides.len()).map(|side| if side == winner { 1 } else { 2 }));
        let tonight = EveningGames::of(Arc::new(self.clone()), day(TODAY));
        let draft = tonight.draft(view.game.clone(), &view.table_of(self, number, game).sides, &places)?;
        self.record_in_round(RoundId { tournament: view.id(), number }, draft)
    }
}

/// Any edit that an organiser can make. It draws on few names, so that other copies are likely to contradict it.
pub fn any_edit(league: &mut League, rng: &mut Rng) -> Result<(), ValidationError> {
    let names = ["Ann", "Bo", "Cy", "Di", "Zoe", "Ed", "Flo", "Gus"];
    let view = league.tournaments.first().and_then(|tournament| league.tournament_view(tournament.id));
    let Some(view) = view.filter(|view| !view.keys.is_empty() && !rng.one_in(12)) else {
        let format = if league.system_info().games.board { Format::Boards } else { rng.pick(&Format::ALL[..5]) };
        let entrants = names[..rng.pick(&[4, 5, 8])].iter().map(|text| vec![name(text)]).collect();
        return league
            .start_tournament(&TournamentPlan { entrants, ..plan(format, 0, 3 * u32::from(format.has_set_rounds())) });
    };
    let id = view.id();
    let round = |number| RoundId { tournament: id, number };
    let pair = [rng.pick(&view.keys), rng.pick(&view.keys)];
    match rng.below(16) {
        0 => league.delete_tournament(id),
        1 | 2 => league.pair_round(round(view.progress.next_round())),
        3 => league.unpair_round(round(view.current_round())),
        4 => league.exchange_entrants(round(view.current_round()), pair),
        5 => league.swap_seeds(id, pair),
        6 => league.enter_late(id, &[name(rng.pick(&names))], day(TODAY)),
        7 => league.remove_entrant(id, pair[0]),
        8 => league.set_presence(id, pair[0], rng.pick(&[Presence::Playing, Presence::Misses(2), Presence::Withdrawn])),
        9 => league.set_tournament(
            id,
            rng.pick(&["Open", "Cup"]),
            rng.pick(&[2, 3]),
            rng.pick(&[None, Some(1), Some(2)]),
        ),
        10 => league.change_tournament(id, |tournament| tournament.is_ended ^= true),
        _ => league.play_next(&view, rng.below(2)),
    }
}
