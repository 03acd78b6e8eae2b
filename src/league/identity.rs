//! Ids for the players and entries that came without: from version 1, a script or a spreadsheet.

use std::collections::HashSet;

use super::League;
use crate::model::game::Entry;
use crate::model::id::{ContentIds, EntryId, Fingerprint};

/// Leaves room to count on from the highest.
const LAST_TURN: u32 = 1 << 30;

impl League {
    /// The one definition of "the same game", for an entry that is in terms of this league's players.
    pub fn fingerprint(&self, entry: &Entry) -> Fingerprint {
        entry.fingerprint(|player| self.players[player].id)
    }

    /// For each entry, the id that it would get if it came without. Files and links leave those out.
    pub fn implied_ids(&self) -> Vec<EntryId> {
        let mut ids = ContentIds::with_capacity(self.log.len());
        self.log.iter().map(|entry| ids.next(self.fingerprint(entry))).collect()
    }

    /// Gives each player and entry an id of its own, and each entry a turn that agrees with the order of the log.
    /// A script that copies an entry copies its id too, so a repeated id counts as none.
    pub fn assign_ids(&mut self) {
        let mut taken: HashSet<_> = self.removed.keys().copied().collect();
        for player in &mut self.players {
            while !taken.insert(player.id) {
                player.id = player.id.next();
            }
        }
        let mut taken = HashSet::with_capacity(self.log.len() + self.deleted.len() + 1);
        taken.extend(self.deleted.keys().copied().chain([EntryId::Unassigned]));
        let has_own: Vec<bool> = self.log.iter().map(|entry| taken.insert(entry.id)).collect();
        let mut ids = ContentIds::with_capacity(self.log.len());
        for (index, has_own) in has_own.into_iter().enumerate() {
            let game = self.fingerprint(&self.log[index]);
            let mut id = ids.next(game);
            if !has_own {
                while !taken.insert(id) {
                    id = ids.next(game);
                }
                self.log[index].id = id;
            }
        }
        self.settle_turns();
    }

    /// Only entries from two devices share a turn, and then their ids order them.
    pub(super) fn settle_turns(&mut self) {
        let mut above = None;
        for entry in &mut self.log {
            let next = above.map_or(1, |(turn, _)| turn + 1);
            if !(1..=LAST_TURN).contains(&entry.turn) || Some((entry.turn, entry.id)) <= above {
                entry.turn = next;
            }
            above = Some((entry.turn, entry.id));
        }
    }
}
