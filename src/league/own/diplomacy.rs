//! Turns an ending of the JDPR what-if into a whole game, with guests on the other powers.

use std::sync::Arc;

use super::{OwnGame, owner};
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Board, EntryKind};
use crate::model::guest::Guest;
use crate::model::number;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::systems::jdpr::what_if::{Ending, OngoingGame};
use crate::systems::jdpr::{Jdpr, RATED_GAMES, Yars};
use crate::systems::{Record, Rules};

const UNNAMED_VARIANT: &str = "Another variant";

impl OwnGame {
    /// The what-if does not know which opponents won or were rated, and neither matters to the player's rating.
    /// The first ones are taken.
    pub fn of_what_if(game: &OngoingGame, yars: Yars, ending: Ending) -> Result<Self, ValidationError> {
        let mut seating = Seating {
            draft: Draft::new(Day::FIRST, EntryKind::Diplomacy(Arc::new(board(game)?))),
            rated_left: game.rated - game.part * f64::from(game.games >= RATED_GAMES),
        };
        let mine = game.power.unwrap_or(0);
        for side in 0..game.powers() {
            let place = place(side, mine, ending);
            if side == mine {
                seating.seat_player(game, side as u8, place);
            } else {
                seating.seat_guest(game.opponents[side - usize::from(side > mine)], 1.0, side as u8, place);
            }
        }
        if seating.rated_left.abs() > 1e-5 {
            return Err(ValidationError::must_be("The number of rated players", "one that fits your own games played"));
        }
        Ok(Self {
            rules: Rules::Jdpr(Jdpr { edition: game.edition, yars }),
            record: Record { games: game.games, ..Record::rated(game.rating) },
            change: game.change(ending),
            draft: seating.draft,
        })
    }
}

impl Draft {
    /// This board with each of its possible endings for its one member. Empty for any other game, and for a board
    /// whose centres decide how it ended.
    pub fn own_endings(&self) -> Vec<(Ending, Self)> {
        let game = &self.entry;
        let own: Vec<_> = game.seats.iter().filter(|seat| !self.names[seat.player].is_guest()).collect();
        let (EntryKind::Diplomacy(_), [own], []) = (&game.kind, &own[..], &game.holdings[..]) else {
            return Vec::new();
        };
        let ended = |ending: Ending| {
            let mut draft = self.clone();
            draft.entry.seats.iter_mut().for_each(|seat| seat.place = place(seat.side.into(), own.side.into(), ending));
            (ending, draft)
        };
        (1..=game.side_count()).map(Some).chain([None]).map(ended).collect()
    }
}

/// A power's place, if the game had this ending for the power `mine`. The first opponents are the other winners.
fn place(power: usize, mine: usize, ending: Ending) -> u8 {
    let other_winners = ending.map_or(1, |winners| winners - 1);
    let won = if power == mine { ending.is_some() } else { power - usize::from(power > mine) < other_winners };
    if won { 1 } else { 2 }
}

/// The powers have their names only if the player has said which was theirs, since the 2003 edition weighs them by name.
fn board(game: &OngoingGame) -> Result<Board, ValidationError> {
    let is_standard = game.variant == Some(Variant::STANDARD);
    let weights = game.variant.and_then(|variant| variant.weights(game.edition, game.press, game.powers()));
    if weights.is_some() && game.power.is_none() && !is_standard {
        return Err(ValidationError::must_be(
            "Your power",
            "chosen first, since the 2003 edition weighs this board's powers",
        ));
    }
    let power = |side: usize| match is_standard && game.power.is_some() {
        true => STANDARD_POWERS[side].to_owned(),
        false => Board::unnamed_power(side),
    };
    Ok(Board {
        variant: game.variant.map_or(UNNAMED_VARIANT, |variant| variant.name).to_owned(),
        factor: game.variant.is_none().then_some(game.factor),
        press: game.press,
        powers: (0..game.powers()).map(power).collect(),
    })
}

struct Seating {
    draft: Draft,
    /// How many fully rated players are still to be seated, each counted by the part of the game that they played.
    rated_left: f64,
}

impl Seating {
    /// Seats the player, and whoever held their power for the rest of the game.
    fn seat_player(&mut self, game: &OngoingGame, side: u8, place: u8) {
        if !game.starter {
            self.seat_guest(game.other_holder(), 1.0 - game.part, side, place);
        }
        self.draft.seat(owner(), side, place).played = game.part;
        if game.starter && game.part < 1.0 {
            self.seat_guest(game.other_holder(), 1.0 - game.part, side, place);
        }
    }

    /// Seats a guest, who is rated while any rated players are left. If only a fraction is, two guests share the seat.
    fn seat_guest(&mut self, rating: f64, part: f64, side: u8, place: u8) {
        let rated = number::kept(self.rated_left.clamp(0.0, part));
        let unrated = number::kept(part - rated);
        self.rated_left -= rated;
        let mut seat = |games: Option<u32>, played: f64| {
            let guest = Guest { number: 0, rating: Some(rating), games }.numbered_apart_from(&self.draft.names);
            self.draft.seat(guest.into(), side, place).played = played;
        };
        if rated > 0.0 || unrated == 0.0 {
            seat(None, rated);
        }
        if unrated > 0.0 {
            seat(Some(0), unrated);
        }
    }
}
