//! One player's own record: a league with a single member, whose opponents are all guests.

mod diplomacy;
#[cfg(test)]
mod tests;

use super::{Draft, League, Player};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::Entry;
use crate::model::guest::Guest;
use crate::model::name::Name;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay, Rules};

/// An own record's id starts with this. That tells it from a club which has only one member so far.
pub const ID_START: &str = "own-";
const LEAGUE_NAME: &str = "My rating";
const OWNER: &str = "Me";
/// Stored numbers have six decimals, so a saved change may differ from the shown one by far less than this.
const UNSEEN_DIFFERENCE: f64 = 1e-4;

/// One ending of a calculator's game, ready to be saved.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    pub rules: Rules,
    /// The player's record before the game.
    pub record: Record,
    /// The change that the calculator showed.
    pub change: f64,
    /// The game, in which everyone but the player is a guest.
    draft: Draft,
}

impl OwnGame {
    /// A game whose seats index `records`, as the player `me` sees it.
    pub fn of_seat(rules: Rules, game: &Entry, records: &[Record], me: PlayerIndex) -> Self {
        let steps = Replay::run(rules.system(), records.to_vec(), std::slice::from_ref(game), &[0]).history;
        let own = game.seats.iter().zip(steps).filter(|(seat, _)| seat.player == me);
        let change = own.map(|(_, step)| step.change()).sum();
        let name = |player: PlayerIndex| {
            let number = (player.0 + usize::from(player < me)) as u16;
            let guest = Guest { number, rating: Some(records[player].rating), games: None };
            if player == me { owner() } else { guest.into() }
        };
        Self { rules, record: records[me].clone(), change, draft: Draft::of(game, name) }
    }
}

fn owner() -> Name {
    Name::new(OWNER).expect("it is short and plain")
}

impl League {
    /// An own record with no games yet, whose player starts from `record`.
    pub fn own_record(id_ending: &str, rules: Rules, record: &Record, today: Day) -> Result<Self, ValidationError> {
        let mut league = Self::new(format!("{ID_START}{id_ending}"), LEAGUE_NAME.to_owned(), rules);
        let rating = Some(number::kept(record.rating));
        let deviation = league.system().deviation(record).map(number::kept);
        let player =
            Player { rating, deviation, games: record.games, experience: record.experience, ..Player::new(owner()) };
        league.add_player(player, today).map(|()| league)
    }

    /// The player whose own record this is. `None` for a club.
    pub fn owner(&self) -> Option<PlayerIndex> {
        let mut members = self.id.starts_with(ID_START).then(|| self.members())?.map(|(index, _)| index);
        members.next().filter(|_| members.next().is_none())
    }

    /// Adds a game to an own record. It is refused unless it moves the rating just as the calculator showed.
    pub fn record_own(&mut self, game: &OwnGame, day: Day, note: &str) -> Result<(), ValidationError> {
        let owner = &self.players[self.owner().ok_or(ValidationError::PlayerGone)?].name;
        let names = &game.draft.names;
        let mut draft =
            Draft::of(&game.draft.entry, |seat| if names[seat].is_guest() { &names[seat] } else { owner }.clone());
        draft.entry.date = day;
        note.clone_into(&mut draft.entry.note);
        let draft = self.prepare(&draft)?;
        let mut steps = draft.entry.seats.iter().zip(self.effect(&draft));
        let is_as_shown = steps.find(|(seat, _)| !draft.names[seat.player].is_guest()).is_some_and(|(_, step)| {
            (step.before - game.record.rating).abs().max((step.change() - game.change).abs()) < UNSEEN_DIFFERENCE
        });
        if is_as_shown { self.record(draft) } else { Err(ValidationError::NotAsShown) }
    }
}
