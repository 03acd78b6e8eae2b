//! The table on a given day, and how two tables differ.

use super::{Cutoff, League};
use crate::model::day::Day;
use crate::model::game::PlayerId;
use crate::systems::Record;

/// In the order in which the table lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Active,
    OffLadder,
    Retired,
    NotYetJoined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Only active players have one.
    pub rank: Option<usize>,
    pub status: Status,
}

#[derive(Clone, Debug)]
pub struct Standings {
    /// Every player, best first within each status.
    pub order: Vec<PlayerId>,
    /// By player.
    pub records: Vec<Record>,
    /// By player.
    pub positions: Vec<Position>,
}

/// A player whose rating or rank is not the same in two versions of a league.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub name: String,
    pub ratings: [f64; 2],
    pub ranks: [Option<usize>; 2],
}

impl League {
    pub fn standings(&self, day: Day) -> Standings {
        self.standings_at(Cutoff::end_of(day))
    }

    pub fn standings_at(&self, cutoff: Cutoff) -> Standings {
        let (system, entries) = (self.system(), self.rating_order(cutoff));
        let mut records = self.replay(&entries).records;
        for entry in entries.iter().map(|&index| &self.log[index]) {
            for seat in &entry.seats {
                let joined = &mut records[seat.player].joined;
                // Only a rated game backdated to before the day of joining moves that day: inactivity counts from it.
                if joined.is_none_or(|day| day.julian() > entry.date.julian() && entry.is_rated_game()) {
                    *joined = Some(entry.date);
                }
            }
        }
        let mut in_log = vec![false; self.players.len()];
        if entries.len() < self.log.len() {
            self.log.iter().flat_map(|entry| &entry.seats).for_each(|seat| in_log[seat.player] = true);
        }
        let status = |(id, record): (PlayerId, &Record)| {
            let first_day = record.joined.into_iter().chain(self.players[id].last_played).min();
            if first_day.map_or(in_log[id], |day| day > cutoff.day) {
                Status::NotYetJoined
            } else if self.players[id].retired {
                Status::Retired
            } else if system.last_active_day(record).is_some_and(|last| last < cutoff.day) {
                Status::OffLadder
            } else {
                Status::Active
            }
        };
        let mut positions: Vec<Position> =
            records.iter().enumerate().map(|player| Position { rank: None, status: status(player) }).collect();
        let key = |id: PlayerId| self.players[id].name.key();
        let lot = |id: PlayerId| system.lot(key(id), records[id].rating);
        let mut order: Vec<PlayerId> = (0..records.len()).collect();
        order.sort_unstable_by(|&a, &b| {
            let by_rating = || records[b].rating.total_cmp(&records[a].rating);
            let by_status = positions[a].status.cmp(&positions[b].status);
            by_status.then_with(by_rating).then_with(|| lot(a).cmp(&lot(b))).then_with(|| key(a).cmp(key(b)))
        });
        let mut above: Option<PlayerId> = None;
        for (line, &id) in order.iter().enumerate() {
            if positions[id].status != Status::Active {
                break;
            }
            let equal = above.filter(|&above| records[above].rating == records[id].rating && lot(id).is_none());
            positions[id].rank = equal.map_or(Some(line + 1), |above| positions[above].rank);
            above = Some(id);
        }
        Standings { order, records, positions }
    }

    /// Whose standing differs in `after`, among the players of both. The largest changes of rating come first.
    pub fn shifts(&self, after: &Self, day: Day) -> Vec<Shift> {
        let (old, new) = (self.standings(day), after.standings(day));
        // Most edits leave every player where they were in the list, which spares the search by name.
        let ids = std::cell::LazyCell::new(|| self.ids_by_name());
        let mut shifts = Vec::new();
        for &id in &new.order {
            let key = after.players[id].name.key();
            let same = self.players.get(id).filter(|player| player.name.key() == key).map(|_| id);
            let Some(old_id) = same.or_else(|| ids.get(key).copied()) else { continue };
            let ratings = [old.records[old_id].rating, new.records[id].rating];
            let ranks = [old.positions[old_id].rank, new.positions[id].rank];
            if ratings[0] != ratings[1] || ranks[0] != ranks[1] {
                shifts.push(Shift { name: after.name_of(id).to_owned(), ratings, ranks });
            }
        }
        let size = |shift: &Shift| (shift.ratings[1] - shift.ratings[0]).abs();
        shifts.sort_by(|a, b| size(b).total_cmp(&size(a)));
        shifts
    }
}
