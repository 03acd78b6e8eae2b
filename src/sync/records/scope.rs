//! Which of a league's records an edit may have changed. Reading only those keeps a save quick in a large league.

use std::collections::HashSet;

use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::{EntryId, PlayerId};

/// The settings, the rules, the tournaments and whatever is deleted are in every scope.
pub enum Scope {
    All,
    /// Entries are taken a day at a time, because a game's rematch number depends on the other games of its day.
    Only {
        days: HashSet<Day>,
        players: HashSet<PlayerId>,
    },
}

impl Scope {
    /// Everything from the first player and the first entry that differ, and everything that has a hidden record.
    pub fn between(before: &League, after: &League) -> Self {
        let same_players = before.players.iter().zip(&after.players).take_while(|(old, new)| old == new).count();
        let same_seats =
            |old: &Entry| old.seats.iter().all(|seat| before.players[seat.player].id == after.players[seat.player].id);
        let same_entries =
            before.log.iter().zip(&after.log).take_while(|(old, new)| old == new && same_seats(old)).count();
        let mut days = HashSet::new();
        let mut players = HashSet::new();
        for league in [before, after] {
            days.extend(league.log[same_entries..].iter().map(|entry| entry.date));
            players.extend(league.players[same_players..].iter().map(|player| player.id));
            players.extend(league.players_listed_alone());
        }
        if let Some(hidden) = &before.hidden {
            let ids: HashSet<EntryId> = hidden.league.log.iter().map(|entry| entry.id).collect();
            days.extend(before.log.iter().filter(|entry| ids.contains(&entry.id)).map(|entry| entry.date));
            players.extend(hidden.league.players.iter().map(|player| player.id));
        }
        Self::Only { days, players }
    }

    pub fn has_entry(&self, entry: &Entry) -> bool {
        match self {
            Self::All => true,
            Self::Only { days, .. } => days.contains(&entry.date),
        }
    }

    pub fn has_player(&self, player: &Player) -> bool {
        match self {
            Self::All => true,
            Self::Only { players, .. } => players.contains(&player.id),
        }
    }
}

impl League {
    /// The players who are only a name and have no game, as a script or an imported roster can leave them.
    pub(super) fn players_listed_alone(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().zip(self.unused_players()).filter_map(|(player, is_unused)| is_unused.then_some(player.id))
    }
}
