//! The checks that forms, imports, backups and links all pass through. Replay relies on them.

use std::collections::HashMap;

use super::{League, Player, ratable};
use crate::model::error::ValidationError;
use crate::model::game::{Board, Entry, EntryKind, Seat};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::range::Range;
use crate::model::{limits, name};
use crate::systems::{Rules, System};

const PLACE: Range = Range::whole(1.0, limits::SEATS as f64);

pub(super) fn entry<'a>(
    rules: &Rules,
    entry: &Entry,
    name_of: &dyn Fn(PlayerIndex) -> &'a str,
) -> Result<(), ValidationError> {
    if entry.seats.len() > limits::SEATS {
        return Err(ValidationError::TooManySeats);
    }
    if entry.seats.is_empty() {
        return Err(ValidationError::NameMissing);
    }
    if [Some(&entry.note), entry.unrated.as_ref()]
        .into_iter()
        .flatten()
        .any(|text| text.chars().count() > limits::NOTE_CHARS)
    {
        return Err(ValidationError::NoteTooLong);
    }
    for (number, side) in entry.sides().enumerate() {
        if usize::from(side[0].side) != number {
            return Err(ValidationError::NameMissing);
        }
        PLACE.check("A place", side[0].place.into())?;
        if side.iter().any(|seat| seat.place != side[0].place) {
            return Err(ValidationError::MixedResult { side: side[0].side });
        }
    }
    entry.score.check(entry.side_count())?;
    let diplomacy = matches!(entry.kind, EntryKind::Diplomacy(_));
    for (position, seat) in entry.seats.iter().enumerate() {
        for earlier in entry.seats[..position].iter().filter(|earlier| earlier.player == seat.player) {
            let name = name_of(seat.player).to_owned();
            let side = seat.side;
            // One person on two powers happens in real Diplomacy logs.
            match earlier.side == side {
                true => return Err(ValidationError::TwiceOnSide { name, side }),
                false if !diplomacy => return Err(ValidationError::OnBothSides { name, side }),
                false => {}
            }
        }
        if !diplomacy && (seat.played != 1.0 || seat.points.is_some() || !entry.holdings.is_empty()) {
            return Err(ValidationError::WrongKind);
        }
    }
    match &entry.kind {
        EntryKind::Adjustment(_) if entry.game_kind.is_some() => {
            Err(ValidationError::must_be("The kind of game", "left out of a bonus or penalty"))
        }
        EntryKind::Adjustment(points)
            if entry.seats == [Seat::new(entry.seats[0].player, 0, 1)] && entry.unrated.is_none() =>
        {
            Range { whole: rules.system().ratings().whole, ..Range::RATING }.check("A bonus or penalty", *points)
        }
        EntryKind::Adjustment(_) => Err(ValidationError::WrongKind),
        EntryKind::Diplomacy(setup) => board(setup).and_then(|()| ratable::game(rules.system_info().games, entry)),
        EntryKind::Match(_) => places(entry).and_then(|()| ratable::game(rules.system_info().games, entry)),
    }
}

/// Each result has one spelling, so that equal games compare as equal and every format gives them back unchanged.
fn places(game: &Entry) -> Result<(), ValidationError> {
    let ahead = |place: u8| game.sides().filter(|side| side[0].place < place).count();
    let wanted = if game.sides().any(|side| usize::from(side[0].place) != 1 + ahead(side[0].place)) {
        "numbered as in 1, 2, 2, 4"
    } else if game.is_incomplete() && game.winners() != game.side_count() {
        "all 1 in an incomplete"
    } else {
        return Ok(());
    };
    Err(ValidationError::must_be("Places", wanted))
}

fn board(board: &Board) -> Result<(), ValidationError> {
    if board.powers.len() > limits::SEATS {
        return Err(ValidationError::TooManySeats);
    }
    label(&board.variant)?;
    for (position, power) in board.powers.iter().enumerate() {
        label(power)?;
        if board.powers[..position].iter().any(|earlier| earlier.eq_ignore_ascii_case(power)) {
            return Err(ValidationError::PowerTwice(power.clone()));
        }
    }
    Ok(())
}

/// The name of a league, a variant or a power.
pub(super) fn label(text: &str) -> Result<(), ValidationError> {
    match text.chars().count() {
        0 => Err(ValidationError::NameMissing),
        1..=limits::NAME_CHARS => Ok(()),
        _ => Err(ValidationError::NameTooLong),
    }
}

pub(super) fn size(players: usize, entries: usize, seats: usize) -> Result<(), ValidationError> {
    if players > limits::PLAYERS {
        Err(ValidationError::TooManyPlayers)
    } else if entries > limits::GAMES {
        Err(ValidationError::TooManyGames)
    } else if seats > limits::LEAGUE_SEATS {
        Err(ValidationError::TooManySeatsInAll)
    } else {
        Ok(())
    }
}

impl Player {
    pub fn check(&self, system: &dyn System) -> Result<(), ValidationError> {
        if self.former_names.iter().any(Name::is_guest)
            || self.name.is_guest() && !(self.is_only_a_name() && self.former_names.is_empty())
        {
            return Err(ValidationError::GuestAsPlayer);
        }
        self.name.guest().map_or(Ok(()), |guest| guest.check(Range::RATING))?;
        self.rating.map_or(Ok(()), |rating| system.ratings().check("The rating", rating))?;
        self.deviation.map_or(Ok(()), |deviation| Range::DEVIATION.check("The deviation", deviation))?;
        Range::COUNT.check("The number of games", self.games.into())?;
        Range::COUNT.check("Experience", self.experience.into())
    }
}

/// A fault in a league that came from outside, and where it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {refusal}")]
pub struct LocatedError {
    pub place: String,
    pub refusal: ValidationError,
}

impl LocatedError {
    pub fn new(place: &str, refusal: ValidationError) -> Self {
        Self { place: place.to_owned(), refusal }
    }
}

impl League {
    pub fn seat_count(&self) -> usize {
        self.log.iter().map(|entry| entry.seats.len()).sum()
    }

    /// For a league that has grown in bulk, by entries that were each checked.
    pub fn check_size(&self) -> Result<(), ValidationError> {
        size(self.players.len(), self.log.len(), self.seat_count())
    }

    /// Checks a league that was not built by edits: one from a backup or a link.
    pub fn check(&self) -> Result<(), LocatedError> {
        self.check_head()?;
        let mut seen: HashMap<&str, PlayerIndex> = HashMap::with_capacity(self.players.len());
        for (number, player) in PlayerIndex::enumerate(&self.players) {
            let checked = match seen.insert(player.name.key(), number) {
                Some(first) => Err(ValidationError::NameTaken(self.name_of(first).to_owned())),
                None => player.check(self.system()),
            };
            checked.map_err(|refusal| LocatedError::new(&format!("Player {}", number.0 + 1), refusal))?;
        }
        self.check_log(&|game| entry(&self.rules, game, &|player| self.name_of(player)))
    }

    /// Checks the league's id, name, settings and size.
    pub(super) fn check_head(&self) -> Result<(), LocatedError> {
        let at = LocatedError::new;
        if !(1..=40).contains(&self.id.len())
            || !self.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            return Err(at("The league", ValidationError::must_be("Its id", "1 to 40 letters, digits or hyphens")));
        }
        label(&name::tidy(&self.name)).and(label(&self.name)).map_err(|refusal| at("The league's name", refusal))?;
        self.check_settings().map_err(|refusal| at("The settings", refusal))?;
        self.check_size().map_err(|refusal| at("The league", refusal))
    }

    /// Checks that every seat has a player, and then that its entry passes `check`.
    pub(super) fn check_log(&self, check: &dyn Fn(&Entry) -> Result<(), ValidationError>) -> Result<(), LocatedError> {
        for (number, game) in self.log.iter().enumerate() {
            let checked = match game.seats.iter().find(|seat| seat.player.0 >= self.players.len()) {
                Some(seat) => Err(ValidationError::NoSuchPlayer(format!("number {}", seat.player.0))),
                None => check(game),
            };
            checked.map_err(|refusal| LocatedError::new(&format!("Entry {}", number + 1), refusal))?;
        }
        Ok(())
    }
}
