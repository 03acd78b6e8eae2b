//! Stamping what an edit changed. It works from the league before and after, so no kind of edit can forget to.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::join::is_unchanged;
use crate::league::{League, Player};
use crate::model::game::Entry;
use crate::model::id::{EntryId, Revision, Stamp};
use crate::model::name::Name;
use crate::model::number;

/// The last stamp that this device has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device(pub Stamp);

impl Device {
    fn stamp(&mut self) -> Stamp {
        self.0.count += 1;
        self.0
    }
}

/// For each device, the last of its stamps that some copy held.
pub type VersionVector = BTreeMap<u32, u32>;

/// What has been done to a league since some earlier copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChangeCounts {
    pub added: usize,
    pub corrected: usize,
    pub deleted: usize,
    /// To players, the name or the settings.
    pub other: bool,
}

impl ChangeCounts {
    /// As in "3 entries added, 1 deleted". `None` if there is none.
    pub fn summary_text(self) -> Option<String> {
        let counts = [(self.added, "added"), (self.corrected, "corrected"), (self.deleted, "deleted")];
        let part = |(position, (count, done)): (usize, (usize, &str))| match (position, count) {
            (0, 1) => format!("1 entry {done}"),
            (0, _) => format!("{} entries {done}", number::grouped(count)),
            _ => format!("{} {done}", number::grouped(count)),
        };
        let mut parts: Vec<String> = counts.into_iter().filter(|&(count, _)| count > 0).enumerate().map(part).collect();
        parts.extend(self.other.then(|| "players or settings changed".to_owned()));
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

impl League {
    /// Gives the entries that `before` lacks ids from this device, unless they came in a result link.
    pub fn stamp_new_entries(&mut self, before: &Self, device: &mut Device) {
        let shared = self.log.iter().zip(&before.log).take_while(|(new, old)| new.id == old.id).count();
        let known: HashSet<EntryId> = before.log[shared..].iter().map(|entry| entry.id).collect();
        for entry in &mut self.log[shared..] {
            if matches!(entry.id, EntryId::Content(_)) && !known.contains(&entry.id) {
                entry.id = EntryId::Made(device.stamp());
            }
        }
    }

    /// Notes, under one new stamp, all that differs from `before`.
    pub fn stamp_changes(&mut self, before: &Self, device: &mut Device) {
        let mut used = None;
        let mut stamp = || *used.get_or_insert_with(|| device.stamp());
        if self.name != before.name {
            self.name_revision = before.name_revision.corrected(stamp());
        }
        if self.settings() != before.settings() {
            self.settings_revision = before.settings_revision.corrected(stamp());
        }
        self.stamp_players(before, &mut stamp);
        self.stamp_log(before, &mut stamp);
    }

    fn stamp_players(&mut self, before: &Self, stamp: &mut impl FnMut() -> Stamp) {
        let shared = self.players.iter().zip(&before.players).take_while(|(new, old)| new == old).count();
        let mut unmatched: HashMap<_, _> = before.players[shared..].iter().map(|player| (player.id, player)).collect();
        // Someone who is only a name comes and goes with their games.
        let leaves_no_trace = |player: &Player| player.is_only_a_name() && player.revision.is_original();
        for player in &mut self.players[shared..] {
            if let Some(old) = unmatched.remove(&player.id) {
                player.revision = old.revision.clone();
                if player != old {
                    player.revision = old.revision.corrected(stamp());
                }
            } else if let Some(removal) = self.removed.remove(&player.id) {
                player.revision = removal.toggle_deleted(stamp());
            } else if !leaves_no_trace(player) {
                player.revision = player.revision.corrected(stamp());
            }
        }
        let merged: HashSet<&str> =
            self.players[shared..].iter().flat_map(|kept| &kept.former_names).map(Name::key).collect();
        for gone in unmatched.into_values().filter(|gone| !leaves_no_trace(gone) || merged.contains(gone.name.key())) {
            self.removed.insert(gone.id, gone.revision.toggle_deleted(stamp()));
        }
    }

    fn stamp_log(&mut self, before: &Self, stamp: &mut impl FnMut() -> Stamp) {
        let is_same = |new: &Entry, old: &Entry| is_unchanged((self, new), (before, old));
        let is_untouched = |(new, old): &(&Entry, &Entry)| new.revision == old.revision && is_same(new, old);
        let shared = self.log.iter().zip(&before.log).take_while(is_untouched).count();
        let mut unmatched: HashMap<_, _> = before.log[shared..].iter().map(|entry| (entry.id, entry)).collect();
        for index in shared..self.log.len() {
            let entry = &self.log[index];
            self.log[index].revision = match (unmatched.remove(&entry.id), self.deleted.remove(&entry.id)) {
                (Some(old), _) if is_unchanged((self, entry), (before, old)) => old.revision.clone(),
                (Some(old), _) => old.revision.corrected(stamp()),
                (None, Some(deletion)) => deletion.toggle_deleted(stamp()),
                (None, None) if matches!(entry.id, EntryId::Made(_)) => continue,
                (None, None) => entry.revision.corrected(stamp()),
            };
        }
        for gone in unmatched.into_values() {
            self.deleted.insert(gone.id, gone.revision.toggle_deleted(stamp()));
        }
    }

    pub fn seen(&self) -> VersionVector {
        let ids = self.log.iter().map(|entry| &entry.id).chain(self.deleted.keys());
        let made = ids.filter_map(|id| if let EntryId::Made(stamp) = id { Some(stamp) } else { None });
        let of_entries = self.log.iter().map(|entry| &entry.revision).chain(self.deleted.values());
        let mut seen = VersionVector::new();
        for stamp in made.chain(of_entries.chain(self.other_revisions()).flat_map(|revision| &revision.edits)) {
            let count = seen.entry(stamp.device).or_default();
            *count = stamp.count.max(*count);
        }
        seen
    }

    pub fn count_changes_since(&self, seen: &VersionVector) -> ChangeCounts {
        self.news(&|stamp| seen.get(&stamp.device).is_none_or(|&count| stamp.count > count))
    }

    pub fn news(&self, is_new: &dyn Fn(&Stamp) -> bool) -> ChangeCounts {
        let is_revised = |revision: &Revision| revision.edits.iter().any(is_new);
        let is_added = |id: &EntryId, revision: &Revision| match id {
            EntryId::Made(stamp) => is_new(stamp),
            EntryId::Receipt(_) => revision.edits.first().is_some_and(is_new),
            _ => false,
        };
        let added = self.log.iter().filter(|entry| is_added(&entry.id, &entry.revision)).count();
        let corrected = self
            .log
            .iter()
            .filter(|entry| is_revised(&entry.revision) && !is_added(&entry.id, &entry.revision))
            .count();
        let deleted = self.deleted.iter().filter(|(id, gone)| is_revised(gone) && !is_added(id, gone)).count();
        ChangeCounts { added, corrected, deleted, other: self.other_revisions().any(is_revised) }
    }

    fn other_revisions(&self) -> impl Iterator<Item = &Revision> {
        let of_players = self.players.iter().map(|player| &player.revision).chain(self.removed.values());
        of_players.chain([&self.name_revision, &self.settings_revision])
    }
}
