//! The checks that forms, imports, backups and links all pass through. Replay relies on them.

use std::collections::HashMap;

use super::{League, Player};
use crate::fault::Fault;
use crate::game::{Board, Entry, Kind, PlayerId, Seat};
use crate::range::Range;
use crate::systems::System;
use crate::{limits, name};

const PLACE: Range = Range::whole(1.0, limits::SEATS as f64);

pub(super) fn entry<'a>(
    system: &dyn System,
    entry: &Entry,
    name_of: &dyn Fn(PlayerId) -> &'a str,
) -> Result<(), Fault> {
    if entry.seats.len() > limits::SEATS {
        return Err(Fault::TooManySeats);
    }
    if entry.seats.is_empty() {
        return Err(Fault::NameMissing);
    }
    if [Some(&entry.note), entry.unrated.as_ref()]
        .into_iter()
        .flatten()
        .any(|text| text.chars().count() > limits::NOTE_CHARS)
    {
        return Err(Fault::NoteTooLong);
    }
    for (number, side) in entry.sides().enumerate() {
        if usize::from(side[0].side) != number {
            return Err(Fault::NameMissing);
        }
        PLACE.check("A place", side[0].place.into())?;
        if side.iter().any(|seat| seat.place != side[0].place) {
            return Err(Fault::MixedResult { side: side[0].side });
        }
    }
    let diplomacy = matches!(entry.kind, Kind::Diplomacy(_));
    for (position, seat) in entry.seats.iter().enumerate() {
        for earlier in entry.seats[..position].iter().filter(|earlier| earlier.player == seat.player) {
            let (name, side) = (name_of(seat.player).to_owned(), seat.side);
            // One person on two powers happens in real Diplomacy logs.
            match earlier.side == side {
                true => return Err(Fault::TwiceOnSide { name, side }),
                false if !diplomacy => return Err(Fault::OnBothSides { name, side }),
                false => {}
            }
        }
        if !diplomacy && seat.played != 1.0 {
            return Err(Fault::WrongKind);
        }
    }
    match &entry.kind {
        Kind::Adjustment(points)
            if entry.seats == [Seat::new(entry.seats[0].player, 0, 1)] && entry.unrated.is_none() =>
        {
            Range { whole: system.ratings().whole, ..Range::RATING }.check("A bonus or penalty", *points)
        }
        Kind::Adjustment(_) => Err(Fault::WrongKind),
        Kind::Diplomacy(setup) => board(setup).and_then(|()| system.check(entry)),
        Kind::Match(_) => places(entry).and_then(|()| system.check(entry)),
    }
}

/// Each result has one spelling, so that equal games compare as equal and every format gives them back unchanged.
fn places(game: &Entry) -> Result<(), Fault> {
    let ahead = |place: u8| game.sides().filter(|side| side[0].place < place).count();
    let wanted = if game.sides().any(|side| usize::from(side[0].place) != 1 + ahead(side[0].place)) {
        "numbered as in 1, 2, 2, 4"
    } else if game.is_incomplete() && game.winners() != game.side_count() {
        "all 1 in an incomplete"
    } else {
        return Ok(());
    };
    Err(Fault::must_be("Places", wanted))
}

fn board(board: &Board) -> Result<(), Fault> {
    if board.powers.len() > limits::SEATS {
        return Err(Fault::TooManySeats);
    }
    label(&board.variant)?;
    for (position, power) in board.powers.iter().enumerate() {
        label(power)?;
        if board.powers[..position].iter().any(|earlier| earlier.eq_ignore_ascii_case(power)) {
            return Err(Fault::PowerTwice(power.clone()));
        }
    }
    Ok(())
}

/// The name of a league, a variant or a power.
pub(super) fn label(text: &str) -> Result<(), Fault> {
    match text.chars().count() {
        0 => Err(Fault::NameMissing),
        1..=limits::NAME_CHARS => Ok(()),
        _ => Err(Fault::NameTooLong),
    }
}

impl Player {
    pub fn check(&self, system: &dyn System) -> Result<(), Fault> {
        self.rating.map_or(Ok(()), |rating| system.ratings().check("The rating", rating))?;
        Range::COUNT.check("The number of games", self.games.into())?;
        Range::COUNT.check("Experience", self.experience.into())
    }
}

/// A fault in a league that came from outside, and where it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct Misplaced {
    pub place: String,
    pub fault: Fault,
}

impl League {
    /// Checks a league that was not built by edits: one from a backup or a link.
    pub fn check(&self) -> Result<(), Misplaced> {
        let at = |place: &str, fault: Fault| Misplaced { place: place.to_owned(), fault };
        if !(1..=40).contains(&self.id.len())
            || !self.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            return Err(at("The league", Fault::must_be("Its id", "1 to 40 letters, digits or hyphens")));
        }
        label(&name::tidy(&self.name)).and(label(&self.name)).map_err(|fault| at("The league's name", fault))?;
        self.system().check_settings().map_err(|fault| at("The settings", fault))?;
        if self.log.len() > limits::GAMES {
            return Err(at("The log", Fault::TooManyGames));
        }
        let mut seen: HashMap<String, usize> = HashMap::with_capacity(self.players.len());
        for (number, player) in self.players.iter().enumerate() {
            let checked = match seen.insert(player.name.key().to_owned(), number) {
                Some(first) => Err(Fault::NameTaken(self.name_of(first).to_owned())),
                None => player.check(self.system()),
            };
            checked.map_err(|fault| at(&format!("Player {}", number + 1), fault))?;
        }
        for (number, game) in self.log.iter().enumerate() {
            let checked = match game.seats.iter().find(|seat| seat.player >= self.players.len()) {
                Some(seat) => Err(Fault::NoSuchPlayer(format!("number {}", seat.player))),
                None => entry(self.system(), game, &|player| self.name_of(player)),
            };
            checked.map_err(|fault| at(&format!("Entry {}", number + 1), fault))?;
        }
        Ok(())
    }
}
