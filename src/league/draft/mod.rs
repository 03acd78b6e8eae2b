//! A draft is an entry that holds its players' names, so it means the same in any copy of a league.

mod edits;

use std::sync::Arc;

use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Board, Entry, EntryKind, Seat};
use crate::model::id::{Fingerprint, PlayerId};
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;
use crate::model::{limits, number};
use crate::systems::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The entry. Each seat's `player` is an index into `names`, not into a league's players.
    pub entry: Entry,
    pub names: Vec<Name>,
    /// The names that the keeper has confirmed as new players, although they are other players' former names.
    pub newcomers: Vec<Name>,
}

impl Draft {
    pub fn new(date: Day, kind: EntryKind) -> Self {
        Self { entry: Entry::new(date, kind, Vec::new()), names: Vec::new(), newcomers: Vec::new() }
    }

    /// Makes a draft from an entry, looking up each player's name. Names with the same key become one player.
    pub fn of(entry: &Entry, name_of: impl Fn(PlayerIndex) -> Name) -> Self {
        let unseated = Entry { seats: Vec::new(), ..entry.clone() };
        let mut draft = Self { entry: unseated, names: Vec::new(), newcomers: Vec::new() };
        for seat in &entry.seats {
            let copy = draft.seat(name_of(seat.player), seat.side, seat.place);
            *copy = Seat { player: copy.player, ..*seat };
        }
        draft
    }

    /// Adds a seat for the named player, and returns it so that the caller can set its other fields.
    pub fn seat(&mut self, name: Name, side: u8, place: u8) -> &mut Seat {
        let player = self.names.iter().position(|known| known.key() == name.key()).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        });
        let position = self.entry.seats.partition_point(|seat| seat.side <= side);
        self.entry.seats.insert(position, Seat::new(PlayerIndex(player), side, place));
        &mut self.entry.seats[position]
    }

    /// Makes this draft a correction of `old`, by copying its identity and the details that the form has no field for.
    pub fn keep_from(&mut self, old: &Self, games: crate::systems::GameFeatures) {
        let entry = &mut self.entry;
        let old = &old.entry;
        entry.id = old.id;
        entry.turn = old.turn;
        entry.round = old.round;
        entry.revision = old.revision.clone();
        if matches!(entry.kind, EntryKind::Diplomacy(_)) && entry.side_count() == old.side_count() {
            entry.score = old.score.clone();
        }
        let has_loser = entry.winners() < entry.side_count() && !entry.is_incomplete();
        if let (EntryKind::Match(terms), old) = (&mut entry.kind, old.terms()) {
            terms.length = if games.lengths { terms.length } else { old.length };
            terms.decisive |= !games.margins && old.decisive && has_loser;
            terms.on_time |= !games.leavers && old.on_time && has_loser;
        }
    }

    /// The game's fingerprint. It identifies players by name, so any two drafts of the same game have the same one.
    pub fn fingerprint(&self) -> Fingerprint {
        self.entry.fingerprint(|player| self.id_in_games(player))
    }

    /// The id that stands for one of the draft's players in its fingerprint.
    pub fn id_in_games(&self, player: PlayerIndex) -> PlayerId {
        PlayerId::in_games(&self.names[player], PlayerId::of(&self.names[player]))
    }

    pub fn name_of(&self, seat: &Seat) -> &str {
        self.names[seat.player].text()
    }

    /// Normalises the entry for storage, and validates it against a system's rules.
    pub fn finish(mut self, rules: &Rules) -> Result<Self, ValidationError> {
        if self.entry.seats.len() > limits::SEATS {
            return Err(ValidationError::TooManySeats);
        }
        let entry = &mut self.entry;
        if !entry.note.is_empty() {
            entry.note = entry.note.trim().replace("\r\n", "\n");
        }
        entry.unrated = entry.unrated.as_deref().map(name::tidy);
        entry.score.0.iter_mut().flatten().for_each(|points| *points = number::kept(*points));
        match &mut entry.kind {
            EntryKind::Match(_) => rank_places(entry),
            EntryKind::Diplomacy(board) => {
                let factor = board.factor.map(number::kept);
                if factor != board.factor {
                    *board = Arc::new(Board { factor, ..Board::clone(board) });
                }
                join_repeated_seats(entry);
            }
            EntryKind::Adjustment(points) => {
                *points = number::kept(*points);
                entry.game_kind = None;
            }
        }
        super::validation::entry(rules, &self.entry, &|player| self.names[player].text())?;
        for guest in self.names.iter().filter_map(Name::guest) {
            guest.check(rules.system().ratings())?;
        }
        self.entry.check_solo()?;
        Ok(self)
    }
}

/// Renumbers places so that ties leave a gap, as in 1, 2, 2, 4. In an incomplete game, every place becomes 1.
fn rank_places(game: &mut Entry) {
    let places: Vec<u8> =
        if game.is_incomplete() { Vec::new() } else { game.sides().map(|side| side[0].place).collect() };
    let mixed = game.sides().any(|side| side.iter().any(|seat| seat.place != side[0].place));
    // Teammates with different places are left unchanged, because renumbering could hide that error from validation.
    if mixed && !places.is_empty() {
        return;
    }
    for seat in &mut game.seats {
        seat.place = 1 + places.iter().filter(|&&place| place < seat.place).count() as u8;
    }
}

/// Merges a player's repeated seats on one side. For example, someone who leaves a Diplomacy power and returns gets one
/// seat, with their shares of the game added together.
pub(super) fn join_repeated_seats(game: &mut Entry) {
    let diplomacy = matches!(game.kind, EntryKind::Diplomacy(_));
    let mut joined: Vec<Seat> = Vec::with_capacity(game.seats.len());
    for seat in &game.seats {
        match joined
            .iter_mut()
            .find(|first| (first.player, first.side, first.place) == (seat.player, seat.side, seat.place))
        {
            Some(first) if diplomacy => {
                first.played = number::kept(first.played + seat.played);
                let sum = first.points.into_iter().chain(seat.points).reduce(|one, other| one + other);
                first.points = sum.map(|points| number::kept(points.clamp(-limits::RATING, limits::RATING)));
            }
            Some(first) => first.left |= seat.left,
            None => {
                joined.push(Seat { played: number::kept(seat.played), points: seat.points.map(number::kept), ..*seat })
            }
        }
    }
    game.seats = joined;
}
