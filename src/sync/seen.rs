//! Which edits a copy has seen, and how many it has that another lacks.

use std::collections::BTreeMap;

use crate::league::League;
use crate::model::id::{EntryId, Revision, Stamp};
use crate::model::number;
use crate::model::record_key::{Field, RecordKey, Subject};

/// For each device, the count of the last of its stamps that some copy held.
pub type VersionVector = BTreeMap<u32, u32>;

pub fn is_new(stamp: &Stamp, seen: &VersionVector) -> bool {
    seen.get(&stamp.device).is_none_or(|&count| stamp.count > count)
}

/// The last of these stamps for each device.
pub fn last_of_each(stamps: impl Iterator<Item = Stamp>) -> VersionVector {
    let mut seen = VersionVector::new();
    for stamp in stamps {
        let count = seen.entry(stamp.device).or_default();
        *count = stamp.count.max(*count);
    }
    seen
}

/// The stamp under which an entry was added, if it was added on the page.
pub fn added_at(id: EntryId, revision: &Revision) -> Option<Stamp> {
    match id {
        EntryId::Made(stamp) => Some(stamp),
        EntryId::Receipt(_) => revision.edits.first().copied(),
        EntryId::Content(_) | EntryId::Unassigned => None,
    }
}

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
    pub fn seen(&self) -> VersionVector {
        last_of_each(self.stamps())
    }

    /// Every stamp in the league, its hidden records included.
    pub fn stamps(&self) -> impl Iterator<Item = Stamp> {
        [self].into_iter().chain(self.hidden.iter().map(|hidden| &hidden.league)).flat_map(|league| {
            let ids = league.log.iter().map(|entry| &entry.id).chain(league.deleted.keys());
            let made = ids.filter_map(|id| if let EntryId::Made(stamp) = id { Some(stamp) } else { None });
            let of_entries = league.log.iter().map(|entry| &entry.revision).chain(league.deleted.values());
            let revisions = of_entries.chain(league.revisions.values()).chain(league.other_revisions());
            made.chain(revisions.flat_map(Revision::by_people)).copied()
        })
    }

    pub fn count_changes_since(&self, seen: &VersionVector) -> ChangeCounts {
        let is_revised = |revision: &Revision| revision.by_people().any(|stamp| is_new(stamp, seen));
        let is_added = |id, revision| added_at(id, revision).is_some_and(|stamp| is_new(&stamp, seen));
        let mut counts = ChangeCounts::default();
        for entry in &self.log {
            let own = |field| self.revisions.get(&RecordKey(Subject::Entry(entry.id), field));
            if is_added(entry.id, &entry.revision) {
                counts.added += 1;
            } else if [Some(&entry.revision), own(Field::Turn), own(Field::Note)].into_iter().flatten().any(is_revised)
            {
                counts.corrected += 1;
            }
        }
        counts.deleted = self.deleted.iter().filter(|&(&id, gone)| is_revised(gone) && !is_added(id, gone)).count();
        let listed = self.revisions.iter().filter(|(RecordKey(subject, _), _)| !matches!(subject, Subject::Entry(_)));
        counts.other = self.other_revisions().chain(listed.map(|(_, revision)| revision)).any(is_revised);
        counts
    }

    /// The revisions that are kept with the players, the name and the settings.
    fn other_revisions(&self) -> impl Iterator<Item = &Revision> {
        let of_players = self.players.iter().map(|player| &player.revision).chain(self.removed.values());
        of_players.chain([&self.name_revision, &self.settings_revision])
    }
}
