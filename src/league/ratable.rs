//! Checks that a game is one that the league's system can rate. A system that does not use margins, match lengths
//! or wins on time ignores them, and does not reject the game.

use crate::model::error::ValidationError;
use crate::model::game::{Board, Entry, EntryKind, MatchTerms};
use crate::model::range::Range;
use crate::model::variant::Variant;
use crate::model::{centres, number};
use crate::systems::GameFeatures;

pub(super) fn game(games: GameFeatures, game: &Entry) -> Result<(), ValidationError> {
    match &game.kind {
        EntryKind::Diplomacy(setup) if games.board => board(game, setup),
        EntryKind::Match(terms) if !games.board => check_match(games, game, *terms),
        _ => Err(ValidationError::WrongKind),
    }
}

fn check_match(games: GameFeatures, game: &Entry, terms: MatchTerms) -> Result<(), ValidationError> {
    let sides = game.side_count();
    let incomplete = game.is_incomplete();
    let level = game.winners() == sides;
    if !games.teams && (game.seats.len() != 2 || sides != 2) {
        Err(ValidationError::TwoPlayersOnly(games.noun))
    } else if !games.places && sides != 2 {
        Err(ValidationError::TwoSidesOnly(games.noun))
    } else if sides < 2 {
        Err(ValidationError::TooFewSides)
    } else if !games.leavers && incomplete {
        Err(ValidationError::NoLeavers(games.noun))
    } else if !games.ties && level && !incomplete {
        Err(ValidationError::NoTies(games.noun))
    } else if terms.on_time && level {
        Err(ValidationError::TieOnTime)
    } else if terms.decisive && level {
        Err(ValidationError::WrongKind)
    } else {
        Range::MATCH_LENGTH.check("The match length", terms.length.into())
    }
}

fn board(game: &Entry, board: &Board) -> Result<(), ValidationError> {
    if board.powers.len() != game.side_count() || game.seats.iter().any(|seat| seat.left || seat.place > 2) {
        return Err(ValidationError::WrongKind);
    }
    Range::FACTOR.check("The variant's factor", board.factor.unwrap_or(1.0))?;
    game.seats.iter().try_for_each(|seat| Range::PART.check("The part played", seat.played))?;
    game.seats.iter().filter_map(|seat| seat.points).try_for_each(|points| Range::RATING.check("Points", points))?;
    if !game.holdings.is_empty() {
        centres::check(&game.holdings, &game.firsts(), Variant::named(&board.variant))?;
    }
    if game.unrated.is_some() {
        return Ok(());
    }
    if board.powers.len() < 2 {
        return Err(ValidationError::TooFewPowers);
    }
    for (seats, power) in game.sides().zip(&board.powers) {
        let sum = number::kept(seats.iter().map(|seat| seat.played).sum());
        if !Range::PARTS_OF_A_POWER.holds(sum) {
            let sum = number::plain(100.0 * sum);
            return Err(ValidationError::PartsDoNotAddUp { power: power.clone(), sum, side: seats[0].side });
        }
    }
    if game.winners() == 0 { Err(ValidationError::NoWinner) } else { Ok(()) }
}
