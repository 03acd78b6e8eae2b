//! A club night: who is here, and who is playing whom. The results are that day's games in the league's log. Each table
//! refers to its game by id, so the evening stays right after an undo, a correction or a merge with another phone.

use serde::{Deserialize, Serialize};

use super::colours::{self, Colours};
use super::evening_games::{EveningGames, Meetings};
use super::seating::{self, Candidate, Candidates, Seating};
use super::table::GameTable;
use crate::league::League;
use crate::league::tournament::FirstMove;
use crate::model::game::EntryKind;
use crate::model::id::EntryId;
use crate::model::limits;
use crate::systems::GameFeatures;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingFormat {
    #[default]
    Pairs,
    AllPlayAll,
    Doubles,
    Boards,
}

impl PairingFormat {
    /// The formats that suit a system's games, with the default first.
    pub fn all_for(games: GameFeatures) -> &'static [Self] {
        match games {
            GameFeatures { board: true, .. } => &[Self::Boards],
            GameFeatures { teams: true, .. } => &[Self::Pairs, Self::AllPlayAll, Self::Doubles],
            _ => &[Self::Pairs, Self::AllPlayAll],
        }
    }
}

/// The state of one club night. It stores people by name, since a newcomer is not a player until their first game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub format: PairingFormat,
    /// Tonight's match length. `None` uses the league's usual length.
    pub length: Option<u16>,
    /// Tonight's kind of game, which is empty for none. `None` uses the kind of the league's last game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_kind: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_move: FirstMove,
    /// How many games can be played at once. `None` if there is room for all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_limit: Option<u32>,
    /// The people who are here, in order of arrival.
    pub present: Vec<String>,
    /// The current tables. A finished table stays in this list until the next pairing.
    pub tables: Vec<GameTable>,
    /// The finished tables of earlier pairings, oldest first. A table moves back to `tables` if its game is undone.
    cleared: Vec<GameTable>,
    /// The people whom the last pairing left out. The next pairing gives each a bye, if a game has finished in between.
    pub resting: Vec<String>,
    games_at_pairing: usize,
    pub(super) byes: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Evening {
    /// Returns an empty evening with the same format, match length, colours and number of tables.
    pub fn next(&self) -> Self {
        let Self { format, length, first_move, table_limit, .. } = *self;
        Self { format, length, first_move, table_limit, ..Self::default() }
    }

    /// Updates the evening after the league changes: new results, renamed or merged players, or another rating system.
    pub fn sync_with_log(&mut self, tonight: &EveningGames) {
        let league = &tonight.league;
        let seated = self.tables.iter_mut().chain(&mut self.cleared).flat_map(|table| table.sides.iter_mut().flatten());
        for name in seated.chain(&mut self.present).chain(&mut self.resting).chain(&mut self.byes) {
            if let Some(player) = league.find(name) {
                league.name_of(player).clone_into(name);
            }
        }
        for name in std::mem::take(&mut self.present) {
            self.arrive(&name);
        }
        let formats = PairingFormat::all_for(league.system_info().games);
        if !formats.contains(&self.format) {
            self.format = formats[0];
        }
        self.follow_results(tonight);
        // An evening that was stored before tables had numbers counted them from the top.
        for (table, position) in self.tables.iter_mut().zip(1..) {
            table.number.get_or_insert(position);
        }
    }

    /// Makes this game the table's result, even if it was recorded with other names or another date.
    pub fn finish(&mut self, table: &GameTable, game: EntryId) {
        if let Some(table) = self.tables.iter_mut().find(|known| *known == table) {
            table.link(game);
        }
    }

    /// Links each table to its game in the log.
    /// A cleared table whose game was deleted reopens, unless the same players have been paired again since.
    fn follow_results(&mut self, tonight: &EveningGames) {
        let mut taken: Vec<EntryId> = self.cleared.iter().chain(&self.tables).filter_map(GameTable::game).collect();
        let mut find_result = |table: &mut GameTable| {
            table.find_result(tonight, &taken);
            taken.extend(table.game());
        };
        for index in (0..self.cleared.len()).rev() {
            let table = &self.cleared[index];
            let mut later = self.cleared[index + 1..].iter().chain(&self.tables);
            if table.result(tonight).is_none() && !later.any(|later| later.is_rematch_of(table)) {
                find_result(&mut self.cleared[index]);
                if self.cleared[index].result(tonight).is_none() {
                    self.tables.insert(0, self.cleared.remove(index));
                }
            }
        }
        self.tables.iter_mut().for_each(find_result);
    }

    pub fn is_here(&self, name: &str) -> bool {
        self.present.iter().any(|present| present == name)
    }

    pub fn arrive(&mut self, name: &str) {
        if !self.is_here(name) && self.present.len() < limits::ENTRANTS {
            self.present.push(name.to_owned());
        }
    }

    /// Marks someone as gone. Their table stays, since its result may not have been entered yet.
    pub fn leave(&mut self, name: &str) {
        self.present.retain(|present| present != name);
    }

    pub fn unfinished<'a>(&'a self, tonight: &'a EveningGames) -> impl Iterator<Item = &'a GameTable> {
        self.tables.iter().filter(|table| table.result(tonight).is_none())
    }

    pub fn free(&self, tonight: &EveningGames) -> Vec<String> {
        let busy: Vec<&GameTable> = self.unfinished(tonight).collect();
        self.present.iter().filter(|name| !busy.iter().any(|table| table.has(name))).cloned().collect()
    }

    /// The kind of game that tonight's tables play: the league's usual game, with tonight's match length.
    pub fn kind(&self, league: &League) -> EntryKind {
        let mut kind = league.usual_game();
        if let (EntryKind::Match(terms), Some(length), true) =
            (&mut kind, self.length, league.system_info().games.lengths)
        {
            terms.length = length;
        }
        kind
    }

    /// How many sides a table has, and how many play on each.
    pub fn table_shape(&self, league: &League) -> [usize; 2] {
        match (league.usual_game(), self.format) {
            (EntryKind::Diplomacy(board), _) => [board.powers.len(), 1],
            (_, PairingFormat::Doubles) => [2, 2],
            _ => [2, 1],
        }
    }

    /// Counts the all-play-all games among these people that are neither finished nor in progress.
    pub fn games_to_come(&self, among: &[String], tonight: &EveningGames) -> usize {
        let candidates = self.candidates(among, tonight);
        let begun: Vec<&GameTable> = self.unfinished(tonight).collect();
        let is_to_come = |&(one, other): &(usize, usize)| {
            candidates.entrants[one].met_tonight[other] == 0
                && !begun.iter().any(|table| table.has(&among[one]) && table.has(&among[other]))
        };
        (0..among.len()).flat_map(|one| (0..one).map(move |other| (one, other))).filter(is_to_come).count()
    }

    /// How many more games there is room for.
    pub fn free_tables(&self, tonight: &EveningGames) -> usize {
        self.table_limit
            .map_or(limits::ENTRANTS, |limit| limit as usize)
            .saturating_sub(self.unfinished(tonight).count())
    }

    pub fn can_pair(&self, tonight: &EveningGames) -> bool {
        let free = self.free(tonight);
        free.len() >= self.table_shape(&tonight.league).iter().product()
            && self.free_tables(tonight) > 0
            && (self.format != PairingFormat::AllPlayAll || self.games_to_come(&free, tonight) > 0)
    }

    /// Clears the finished tables, and seats the people who are free at new ones.
    pub fn pair(&mut self, tonight: &EveningGames) {
        let is_finished = |table: &GameTable| table.result(tonight).is_some();
        if tonight.game_count() > self.games_at_pairing || self.tables.iter().any(is_finished) {
            self.byes.append(&mut self.resting);
        }
        let free = self.free(tonight);
        let seatings = self.seatings(&free, tonight);
        self.cleared.extend(self.tables.extract_if(.., |table| is_finished(table)));
        for seating in seatings {
            let names = |side: Vec<usize>| side.into_iter().map(|entrant| free[entrant].clone()).collect();
            self.seat(seating.into_iter().map(names).collect(), tonight);
        }
        self.resting = self.free(tonight);
        self.games_at_pairing = tonight.game_count();
    }

    fn seatings(&self, free: &[String], tonight: &EveningGames) -> Vec<Seating> {
        let candidates = self.candidates(free, tonight);
        let mut seatings = match (tonight.league.usual_game(), self.format) {
            (EntryKind::Diplomacy(board), _) => {
                let played: Vec<_> = free.iter().map(|name| tonight.times_as(name, &board.powers)).collect();
                return candidates.boards(board.powers.len(), &|entrant, power| played[entrant][power]);
            }
            (_, PairingFormat::Doubles) => candidates.doubles(),
            (_, PairingFormat::AllPlayAll) => {
                let arrivals: Vec<usize> =
                    (0..self.present.len()).filter(|&arrival| free.contains(&self.present[arrival])).collect();
                let everyone = self.present.len();
                candidates
                    .unplayed_pairs(|one, other| seating::round_in_circle(everyone, arrivals[one], arrivals[other]))
            }
            _ => candidates.pairs(),
        };
        for seating in &mut seatings {
            let side =
                |side: usize| Vec::from_iter(seating[side].iter().map(|&player| candidates.entrants[player].colours));
            if colours::allot(&side(0), &side(1)).is_reversed == Some(true) {
                seating.reverse();
            }
        }
        seatings
    }

    /// Seats these sides at the first table that is not in use.
    fn seat(&mut self, sides: Vec<Vec<String>>, tonight: &EveningGames) {
        let number = (1..).find(|&number| self.unfinished(tonight).all(|table| table.number != Some(number)));
        self.tables.push(GameTable::new(sides, number, tonight));
    }

    /// Adds a table of the first free people, for the keeper to adjust by hand. Returns `None` if too few are free.
    pub fn add_table(&mut self, tonight: &EveningGames) -> Option<()> {
        let [sides, each] = self.table_shape(&tonight.league);
        let free = self.free(tonight);
        let seated = free.get(..sides * each)?;
        self.resting.retain(|name| !seated.contains(name));
        self.seat(seated.chunks(each).map(<[String]>::to_vec).collect(), tonight);
        Some(())
    }

    /// Swaps `one`, who sits at the table at `position`, with `other`, who may be playing or free.
    pub fn exchange(&mut self, position: usize, one: &str, other: &str, tonight: &EveningGames) {
        let exchange = |name: &mut String| {
            if name == one {
                other.clone_into(name);
            } else if name == other {
                one.clone_into(name);
            }
        };
        // If an earlier table has reopened, `other` may be listed at two tables. They are really at the later one.
        let is_open_with_other = |table: &GameTable| table.has(other) && table.result(tonight).is_none();
        let others = match self.tables.get(position).is_some_and(is_open_with_other) {
            true => None,
            false => self.tables.iter().rposition(is_open_with_other),
        };
        let tables = self.tables.iter_mut().enumerate();
        for (_, table) in tables.filter(|&(index, _)| index == position || Some(index) == others) {
            table.sides.iter_mut().flatten().for_each(exchange);
            *table = GameTable::new(std::mem::take(&mut table.sides), table.number, tonight);
        }
        self.resting.iter_mut().for_each(exchange);
    }

    fn candidates(&self, names: &[String], tonight: &EveningGames) -> Candidates {
        let candidate = |name: &String| {
            let Meetings { games, against: met_tonight, beside: partnered } = tonight.meetings_of(name, names);
            let byes = self.byes.iter().filter(|rested| *rested == name).count();
            // Someone who has not played tonight has priority over anyone who has.
            let priority_to_play = if games == 0 { tonight.game_count() + self.byes.len() + byes } else { byes };
            Candidate {
                rating: tonight.record_of(name).rating,
                priority_to_play,
                met_tonight,
                partnered,
                colours: self.colours_of(name, tonight),
            }
        };
        Candidates { entrants: names.iter().map(candidate).collect(), tables: self.free_tables(tonight) }
    }

    /// Only tonight's tables say who had which colour. A game that is entered on Record often lists its winner first.
    fn colours_of(&self, name: &String, tonight: &EveningGames) -> Colours {
        let tables = self.cleared.iter().chain(&self.tables).filter(|_| self.first_move != FirstMove::Neither);
        let played = tables.filter(|table| table.has(name) && table.result(tonight).is_some());
        played.map(|table| table.sides[0].contains(name)).collect()
    }
}
