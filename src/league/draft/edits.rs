//! Applying what a form changed in an entry to that entry's newest version.

use super::Draft;
use crate::model::day::Day;
use crate::model::edits::edited;
use crate::model::game::{Entry, EntryKind, MatchTerms, Seat};

/// Who won, and how. It is merged as one value, since mixing two results would give a result that nobody entered.
#[derive(Clone, PartialEq)]
struct GameResult {
    /// Each seat's finishing place.
    places: Vec<u8>,
    left: Vec<bool>,
    decisive: bool,
    on_time: bool,
}

impl GameResult {
    fn of(game: &Entry) -> Self {
        Self {
            places: game.seats.iter().map(|seat| seat.place).collect(),
            left: game.seats.iter().map(|seat| seat.left).collect(),
            decisive: game.terms().decisive,
            on_time: game.terms().on_time,
        }
    }
}

impl Draft {
    /// Applies a form's edits to this draft, the entry's newest version. `shown` is what the form opened with and
    /// `typed` is what it holds now. Only the fields in which they differ are changed.
    pub fn with_edits(&self, shown: &Self, typed: &Self) -> Self {
        let mut draft = if self.has_seats_like(shown) && typed.has_seats_like(shown) {
            self.with_edited_seats(shown, typed)
        } else {
            // Seats cannot be matched up once a side or a player is added or removed, so all of `play()` is one value.
            edited(&shown.play(), &typed.play(), &self.play())
        };
        draft.entry = Entry {
            id: self.entry.id,
            turn: self.entry.turn,
            round: self.entry.round,
            revision: self.entry.revision.clone(),
            date: edited(&shown.entry.date, &typed.entry.date, &self.entry.date),
            game_kind: edited(&shown.entry.game_kind, &typed.entry.game_kind, &self.entry.game_kind),
            note: edited(&shown.entry.note, &typed.entry.note, &self.entry.note),
            unrated: edited(&shown.entry.unrated, &typed.entry.unrated, &self.entry.unrated),
            ..draft.entry
        };
        Self { newcomers: typed.newcomers.clone(), ..draft }
    }

    fn has_seats_like(&self, other: &Self) -> bool {
        self.entry.seats.iter().map(|seat| seat.side).eq(other.entry.seats.iter().map(|seat| seat.side))
    }

    /// Who played and how it went, without the date, the kind of game or the notes.
    fn play(&self) -> Self {
        let game = &self.entry;
        let bare = Entry::new(Day::FIRST, game.kind.clone(), game.seats.clone());
        let play = Entry { score: game.score.clone(), holdings: game.holdings.clone(), ..bare };
        Self::of(&play, |player| self.names[player].clone())
    }

    fn with_edited_seats(&self, shown: &Self, typed: &Self) -> Self {
        let versions = [shown, typed, self];
        let finish = field(versions, |draft| GameResult::of(&draft.entry));
        let mut draft = Self::new(self.entry.date, field(versions, |draft| draft.entry.kind.clone()));
        if let EntryKind::Match(terms) = &mut draft.entry.kind {
            let length = field(versions, |draft| draft.entry.terms().length);
            *terms = MatchTerms { length, decisive: finish.decisive, on_time: finish.on_time };
        }
        draft.entry.score = field(versions, |draft| draft.entry.score.clone());
        draft.entry.holdings = field(versions, |draft| draft.entry.holdings.clone());
        for (position, &Seat { side, .. }) in self.entry.seats.iter().enumerate() {
            let name = field(versions, |draft| draft.names[draft.entry.seats[position].player].clone());
            let seat = draft.seat(name, side, finish.places[position]);
            seat.left = finish.left[position];
            seat.played = field(versions, |draft| draft.entry.seats[position].played);
            seat.points = field(versions, |draft| draft.entry.seats[position].points);
        }
        draft
    }
}

fn field<T: Clone + PartialEq>([shown, typed, newest]: [&Draft; 3], of: impl Fn(&Draft) -> T) -> T {
    edited(&of(shown), &of(typed), &of(newest))
}
