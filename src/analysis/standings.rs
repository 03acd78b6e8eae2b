//! The table on a given day.

use crate::league::{Cutoff, League, Player, Ranking};
use crate::model::day::Day;
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay};

/// A player's status in the table. The variants are in the order in which the table lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Active,
    /// Has a rating that the system is too unsure of to rank.
    Provisional,
    /// Has played fewer than the league's minimum number of games.
    TooFewGames,
    /// Has not played for longer than the league's `idle_days` setting allows.
    Idle,
    /// Has not played for longer than the rating system itself allows.
    OffLadder,
    Retired,
    /// A name seen only in unrated games.
    OnlyUnrated,
    NotYetJoined,
}

impl Status {
    pub const ALL: [Self; 8] = [
        Self::Active,
        Self::Provisional,
        Self::TooFewGames,
        Self::Idle,
        Self::OffLadder,
        Self::Retired,
        Self::OnlyUnrated,
        Self::NotYetJoined,
    ];

    /// Whether the player takes part these days, with a rank or on the way to one.
    pub fn is_playing(self) -> bool {
        self <= Self::TooFewGames
    }

    pub fn heading(self, ranking: Ranking) -> String {
        let counted = |count: Option<u32>, noun| crate::model::number::counted(count.unwrap_or(0) as usize, noun);
        match self {
            Self::Active => "Standings".to_owned(),
            Self::Provisional => "No rank until their rating settles".to_owned(),
            Self::TooFewGames => format!("No rank until {}", counted(ranking.least_games, "game")),
            Self::Idle => format!("Away for more than {}", counted(ranking.idle_days, "day")),
            Self::OffLadder => "Off the ladder".to_owned(),
            Self::Retired => "Retired".to_owned(),
            Self::OnlyUnrated => "Only in unrated games".to_owned(),
            Self::NotYetJoined => "Not yet joined".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Only active players have a rank.
    pub rank: Option<usize>,
    pub status: Status,
}

#[derive(Clone, Debug)]
pub struct Standings {
    /// Every player except the guests, best first within each status.
    pub order: Vec<PlayerIndex>,
    /// Indexed by player.
    pub records: Vec<Record>,
    /// Indexed by player.
    pub positions: Vec<Position>,
}

impl League {
    pub fn standings(&self, day: Day) -> Standings {
        self.standings_at(Cutoff::end_of(day))
    }

    pub fn standings_at(&self, cutoff: Cutoff) -> Standings {
        let entries = self.rating_order(cutoff);
        let Replay { records, has_unrated, .. } = self.replay(&entries);
        self.standings_of(records, &has_unrated, entries.len(), cutoff)
    }

    /// Builds the table from a replay that has already run. `played` is the number of entries replayed, up to `cutoff`.
    pub fn standings_of(
        &self,
        mut records: Vec<Record>,
        has_unrated: &[bool],
        played: usize,
        cutoff: Cutoff,
    ) -> Standings {
        records.iter_mut().for_each(|record| record.as_of = Some(cutoff.day));
        let mut comes_later = vec![false; records.len()];
        if played < self.log.len() {
            self.log.iter().flat_map(|entry| &entry.seats).for_each(|seat| comes_later[seat.player] = true);
        }
        let status = |(index, record): (PlayerIndex, &Record)| {
            let player = &self.players[index];
            let first_day = record.joined.into_iter().chain(player.last_played).min();
            let has_joined = first_day.is_some_and(|day| day <= cutoff.day);
            match first_day {
                _ if record.guest.is_some() => Status::NotYetJoined,
                _ if has_unrated[index] && !has_joined && !player.has_opening() => Status::OnlyUnrated,
                None if comes_later[index] && !has_unrated[index] => Status::NotYetJoined,
                Some(_) if !has_joined => Status::NotYetJoined,
                _ => self.status_of_member(player, record, cutoff.day),
            }
        };
        let statuses: Vec<Status> = PlayerIndex::enumerate(&records).map(status).collect();
        self.in_order(records, statuses)
    }

    /// A player's rank, if it is one of the first three. Someone who has only the starting rating gets no medal.
    pub fn medal(&self, standings: &Standings, player: PlayerIndex) -> Option<usize> {
        let is_rated = standings.records[player].games > 0 || self.players[player].has_opening();
        standings.positions[player].rank.filter(|&rank| rank <= 3 && is_rated)
    }

    /// Puts the players in order, and gives the active ones their ranks.
    pub fn in_order(&self, records: Vec<Record>, statuses: impl IntoIterator<Item = Status>) -> Standings {
        let system = self.system();
        let mut positions: Vec<Position> = statuses.into_iter().map(|status| Position { rank: None, status }).collect();
        // Provisional players are listed apart, unless that would leave nobody with a rank.
        let may_rank = |position: &Position| position.status <= Status::Provisional;
        let is_any_settled = positions
            .iter()
            .zip(&records)
            .any(|(position, record)| may_rank(position) && !system.is_provisional(record));
        for (position, record) in positions.iter_mut().zip(&records).filter(|(position, _)| may_rank(position)) {
            position.status =
                if is_any_settled && system.is_provisional(record) { Status::Provisional } else { Status::Active };
        }
        let key = |id: PlayerIndex| self.players[id].name.key();
        let lot = |id: PlayerIndex| system.lot(key(id), records[id].rating);
        let mut order: Vec<PlayerIndex> =
            PlayerIndex::all(records.len()).filter(|&id| records[id].guest.is_none()).collect();
        order.sort_unstable_by(|&a, &b| {
            let by_rating = || records[b].rating.total_cmp(&records[a].rating);
            let by_status = positions[a].status.cmp(&positions[b].status);
            by_status.then_with(by_rating).then_with(|| lot(a).cmp(&lot(b))).then_with(|| key(a).cmp(key(b)))
        });
        let mut above: Option<PlayerIndex> = None;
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

    pub fn status_of_member(&self, player: &Player, record: &Record, day: Day) -> Status {
        let Ranking { idle_days, least_games } = self.ranking;
        let days_away = record.last_played.or(record.joined).map_or(0, |last| day.days_since(last).max(0) as u32);
        if player.retired.is_some_and(|retired| retired <= day) {
            Status::Retired
        } else if self.system().last_active_day(record).is_some_and(|last| last < day) {
            Status::OffLadder
        } else if idle_days.is_some_and(|allowed| days_away > allowed) {
            Status::Idle
        } else if least_games.is_some_and(|least| record.games < least) {
            Status::TooFewGames
        } else {
            Status::Active
        }
    }
}
