//! Ids for the players and entries that came without, from version 1, a script or a spreadsheet, and for copies kept apart.

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::League;
use crate::model::game::Entry;
use crate::model::id::{ContentIds, EntryId, Fingerprint};

/// Leaves room to count on from the highest.
const LAST_TURN: u32 = 1 << 30;

impl League {
    /// The one definition of "the same game", for an entry that is in terms of this league's players.
    pub fn fingerprint(&self, entry: &Entry) -> Fingerprint {
        entry.fingerprint(|player| self.players[player].id_in_games())
    }

    /// For matching a game with a record of it that may lack its kind. See [`Entry::kind_agrees_with`].
    pub fn fingerprint_without_kind(&self, entry: &Entry) -> Fingerprint {
        entry.fingerprint_without_kind(|player| self.players[player].id_in_games())
    }

    /// The fingerprint that an entry's implied id follows from. A corrected entry's kind is left out, so that links
    /// need not spell out every id after a whole log has been given its kinds.
    fn id_fingerprint(&self, entry: &Entry) -> Fingerprint {
        if entry.revision.is_original() { self.fingerprint(entry) } else { self.fingerprint_without_kind(entry) }
    }

    /// For each entry, the id that it would get if it came without. Files and links leave those out.
    /// It is not worked out for a day on which no entry has such an id.
    pub fn implied_ids(&self) -> Vec<EntryId> {
        let mut implied = vec![EntryId::Unassigned; self.log.len()];
        let is_by_content = |&index: &usize| matches!(self.log[index].id, EntryId::Content(_));
        // Copies of a game share its day, and a day's table is small enough to stay in the processor's cache.
        for day in self.days().into_iter().filter(|day| day.iter().any(is_by_content)) {
            let mut ids = ContentIds::with_capacity(day.len());
            day.into_iter().for_each(|index| implied[index] = ids.next(self.id_fingerprint(&self.log[index])));
        }
        implied
    }

    /// Numbers the identical games among these entries 1, 2, 3 and so on. Two devices that enter the same game both
    /// give it the same number, which is how a merge tells a duplicate from a rematch.
    ///
    /// Each kind of game is numbered by itself. A game without a kind could be any, so it takes a number from them all.
    pub fn rematch_numbers<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<u32> {
        // For each game, the highest number so far, and the highest that an entry without a kind has.
        let mut of_any_kind: HashMap<Fingerprint, (u32, u32)> = HashMap::new();
        let mut of_one_kind = HashMap::new();
        let number = |entry: &Entry| {
            let (highest, without_kind) = of_any_kind.entry(self.fingerprint_without_kind(entry)).or_default();
            let number = if entry.game_kind.is_some() {
                let last = of_one_kind.entry(self.fingerprint(entry)).or_insert(0);
                *last = 1 + (*without_kind).max(*last);
                *last
            } else {
                *without_kind = 1 + *highest;
                *without_kind
            };
            *highest = number.max(*highest);
            number
        };
        entries.into_iter().map(number).collect()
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
        self.assign_entry_ids();
    }

    /// As [`Self::assign_ids`], for the log alone.
    pub fn assign_entry_ids(&mut self) {
        let mut taken = HashSet::with_capacity(self.log.len() + self.deleted.len());
        taken.extend(self.deleted.keys().copied());
        let has_own: Vec<bool> =
            self.log.iter().map(|entry| entry.id != EntryId::Unassigned && taken.insert(entry.id)).collect();
        for day in self.days() {
            let mut ids = ContentIds::with_capacity(day.len());
            for index in day {
                let game = self.id_fingerprint(&self.log[index]);
                let mut id = ids.next(game);
                if !has_own[index] {
                    while !taken.insert(id) {
                        id = ids.next(game);
                    }
                    self.log[index].id = id;
                }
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

impl League {
    /// An id for a copy that is to be a league of its own. It still shows where the copy came from.
    pub fn id_apart(&self, random: u32) -> String {
        format!("{}--{random:x}", stem(&self.id))
    }

    /// Whether a result for that league may be meant for this one. One that was imported afresh has a new id.
    pub fn may_be(&self, id: &str, name: &str, rules: &crate::systems::Rules) -> bool {
        let is_namesake = self.name.strip_suffix(" (copy)").unwrap_or(&self.name) == name;
        stem(&self.id) == stem(id) || (is_namesake && self.rules.key() == rules.key())
    }
}

fn stem(id: &str) -> &str {
    let stem = id.split("--").next().unwrap_or(id);
    stem.get(..30).unwrap_or(stem)
}
