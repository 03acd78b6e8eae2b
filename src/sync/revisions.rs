//! Stamping what an edit changed. It works from the league before and after, so no kind of edit can forget to.

use std::collections::{BTreeMap, HashSet};

use super::records::{Fields, Records, Scope, Value};
use crate::league::League;
use crate::model::id::{EntryId, PlayerId, Stamp};
use crate::model::record_key::{Field, Subject};

/// The last stamp that this device has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device(pub Stamp);

impl Device {
    pub(super) fn stamp(&mut self) -> Stamp {
        self.0.count += 1;
        self.0
    }
}

impl League {
    /// Gives the entries that `before` lacks ids from this device, unless they came in a result link.
    /// An entry that is brought back keeps its id, which holds its place among entries of the same turn.
    pub fn stamp_new_entries(&mut self, before: &Self, device: &mut Device) {
        let shared = self.log.iter().zip(&before.log).take_while(|(new, old)| new.id == old.id).count();
        let known: HashSet<EntryId> = before.log[shared..].iter().map(|entry| entry.id).collect();
        for entry in &mut self.log[shared..] {
            if matches!(entry.id, EntryId::Content(_))
                && !known.contains(&entry.id)
                && !before.deleted.contains_key(&entry.id)
            {
                entry.id = EntryId::Made(device.stamp());
            }
        }
    }

    /// Revises, under one new stamp, every record of `before` that this league shows differently.
    ///
    /// That includes what a merge had only inferred, such as the name "Di (2)". Whoever edits a league has seen it, so
    /// the edit confirms it. A game that was counted once is the exception: it is confirmed only by editing that game.
    pub fn stamp_changes(&mut self, before: &Self, device: &mut Device) {
        let mut used = None;
        let stamp = &mut || *used.get_or_insert_with(|| device.stamp());
        let scope = Scope::between(before, self);
        for player in self.players.iter().filter(|player| scope.has_player(player)) {
            self.removed.remove(&player.id);
            self.aliases.remove(&player.id);
        }
        for entry in self.log.iter().filter(|entry| scope.has_entry(entry)) {
            self.deleted.remove(&entry.id);
            self.duplicates.remove(&entry.id);
        }
        let was_shown = Records::shown(before, &scope);
        let old = was_shown.clone().with_hidden(before);
        let mut shown = Records::shown(self, &scope);
        shown.0.retain(|&subject, fields| is_present(subject, fields));
        let mut records = old.clone();

        for (&subject, wanted) in &shown.0 {
            match records.0.get_mut(&subject) {
                Some(fields) => fields.revise(subject, &self.with_seats_as_entered(wanted, fields), stamp),
                None => _ = records.0.insert(subject, first_version(subject, wanted, stamp)),
            }
        }
        for (&subject, fields) in records.0.iter_mut().filter(|(subject, _)| !shown.0.contains_key(subject)) {
            match subject {
                Subject::Entry(id) if was_shown.0.get(&subject).is_some_and(|shown| shown.content().is_some()) => {
                    fields.revise(subject, &Fields::default(), stamp);
                    self.deleted.insert(id, fields.revision(Field::Main).clone());
                }
                Subject::Player(id) => self.stamp_removal(id, fields, stamp),
                Subject::Tournament(_) => fields.revise(subject, &Fields::default(), stamp),
                _ => {}
            }
        }
        self.confirm_duplicates(&old, &mut records, stamp);
        let unused = self.unused_names(&records, &shown.0);
        self.omitted.former_names.retain(|id| !unused.contains(id));
        records.0.retain(|subject, _| !matches!(subject, Subject::Player(id) if unused.contains(id)));
        self.keep_records(&records, &scope);
    }

    /// Merging two players does not correct their games, which keep the ids that they were entered with.
    fn with_seats_as_entered(&self, wanted: &Fields, old: &Fields) -> Fields {
        let mut wanted = wanted.clone();
        if let Some((new, entered)) = wanted.content().zip(old.content())
            && new.entry == entered.entry
            && entered.players.iter().map(|&id| self.canonical(id)).eq(new.players.iter().copied())
        {
            wanted.set_value(Field::Main, old.value(Field::Main).cloned());
        }
        wanted
    }

    /// Marks a player who is no longer listed as removed or merged. Their other records stay, since a game in another
    /// copy may bring them back.
    fn stamp_removal(&mut self, id: PlayerId, fields: &mut Fields, stamp: &mut dyn FnMut() -> Stamp) {
        let removal = match self.aliases.get(&id) {
            Some(&canonical) => Value::AliasOf(canonical),
            None if fields.is_bare_player() => return,
            None => Value::Yes,
        };
        let mut wanted = fields.clone();
        wanted.set_value(Field::Removal, Some(removal));
        fields.revise(Subject::Player(id), &wanted, stamp);
        self.removed.insert(id, fields.revision(Field::Removal).clone());
    }

    /// Ties each duplicate to its twin if the edit has changed that twin, so that the duplicate does not reappear.
    fn confirm_duplicates(&self, old: &Records, records: &mut Records, stamp: &mut dyn FnMut() -> Stamp) {
        let is_changed = |&twin: &EntryId| records.0.get(&Subject::Entry(twin)) != old.0.get(&Subject::Entry(twin));
        let confirmed: Vec<_> = self.duplicates.iter().filter(|(_, twin)| is_changed(twin)).collect();
        for (&duplicate, &twin) in confirmed {
            let subject = Subject::Entry(duplicate);
            if let Some(fields) = records.0.get_mut(&subject) {
                let mut wanted = fields.clone();
                wanted.set_value(Field::Repeat, Some(Value::DuplicateOf(twin)));
                fields.revise(subject, &wanted, stamp);
            }
        }
    }

    /// The bare players whom nothing needs any longer. Dropping their records leaves no trace of a mistyped name.
    fn unused_names(&self, records: &Records, shown: &BTreeMap<Subject, Fields>) -> HashSet<PlayerId> {
        let unlisted = records.0.iter().filter_map(|(subject, fields)| match subject {
            Subject::Player(id) if fields.is_bare_player() && !shown.contains_key(subject) => Some(*id),
            _ => None,
        });
        let mut unused: HashSet<PlayerId> = unlisted.collect();
        records.seated().chain(self.aliases.values().copied()).for_each(|id| _ = unused.remove(&id));
        unused
    }
}

/// Whether the records are of something that is there, and not merely of its deletion.
fn is_present(subject: Subject, fields: &Fields) -> bool {
    match subject {
        Subject::Settings | Subject::Rules => true,
        Subject::Player(_) => fields.value(Field::Name).is_some(),
        Subject::Entry(_) | Subject::Tournament(_) => fields.is_live(),
    }
}

/// The records of something new. They need a stamp so that other copies can be told that they lack them, unless the
/// entry's id is one, or the player travels with their games.
fn first_version(subject: Subject, wanted: &Fields, stamp: &mut dyn FnMut() -> Stamp) -> Fields {
    if matches!(subject, Subject::Entry(EntryId::Made(_))) || wanted.is_bare_player() {
        return wanted.clone();
    }
    wanted.under_revision(subject, &wanted.revision(Field::Main).corrected(stamp()))
}
