//! The records of one subject: how two copies of them are joined, and how an edit revises them.

use std::cmp::Ordering;

use super::value::{EntryContent, Value};
use crate::model::id::{PlayerId, Revision, Stamp};
use crate::model::record_key::{Field, RecordKey, Subject};

static ORIGINAL: Revision = Revision { generation: 0, edits: Vec::new() };

#[derive(Clone, Debug, PartialEq)]
struct Record {
    field: Field,
    revision: Revision,
    value: Option<Value>,
}

/// The records of one subject, sorted by field. A record that has never had a value is not listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Vec<Record>);

impl Fields {
    pub fn value(&self, field: Field) -> Option<&Value> {
        self.0[self.position(field).ok()?].value.as_ref()
    }

    pub fn revision(&self, field: Field) -> &Revision {
        self.position(field).map_or_else(|_| self.unlisted_revision(field), |position| &self.0[position].revision)
    }

    pub fn set(&mut self, field: Field, revision: Revision, value: Option<Value>) {
        let is_listed = value.is_some() || revision != *self.unlisted_revision(field);
        match (self.position(field), is_listed) {
            (Ok(position), true) => self.0[position] = Record { field, revision, value },
            (Ok(position), false) => drop(self.0.remove(position)),
            (Err(position), true) => self.0.insert(position, Record { field, revision, value }),
            (Err(_), false) => {}
        }
    }

    /// Changes a value and leaves its revision.
    pub fn set_value(&mut self, field: Field, value: Option<Value>) {
        self.set(field, self.revision(field).clone(), value);
    }

    pub fn listed(&self) -> impl Iterator<Item = Field> {
        self.0.iter().map(|record| record.field)
    }

    pub fn values(&self) -> impl Iterator<Item = (Field, &Value)> {
        self.0.iter().filter_map(|record| Some((record.field, record.value.as_ref()?)))
    }

    pub fn revisions(&self) -> impl Iterator<Item = &Revision> {
        self.0.iter().map(|record| &record.revision)
    }

    /// The fields that either lists, in order.
    pub fn listed_with(&self, other: &Self) -> Vec<Field> {
        let mut fields: Vec<Field> = self.listed().chain(other.listed()).collect();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    /// The content of an entry, unless it is deleted.
    pub fn content(&self) -> Option<&EntryContent> {
        if let Value::Entry(content) = self.value(Field::Main)? { Some(content) } else { None }
    }

    /// The players of an entry or a tournament.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let lists = self.values().filter_map(|(_, value)| match value {
            Value::Entry(content) => Some(&content.players),
            Value::Entrant(entrant) => Some(&entrant.players),
            _ => None,
        });
        lists.flatten().copied()
    }

    /// Whether an entry or a tournament is there, and not deleted.
    pub fn is_live(&self) -> bool {
        self.value(Field::Main).is_some()
    }

    /// Whether these are of a player who came with a game and has never been edited. Such a player is shown only
    /// while they have a game, so that a mistyped name goes when its game is corrected.
    pub fn is_bare_player(&self) -> bool {
        self.0
            .iter()
            .all(|record| matches!(record.field, Field::Name | Field::Complete) && record.revision.is_original())
    }

    /// Keeps the later version of each record.
    pub fn join(&self, other: &Self, subject: Subject) -> Self {
        match self.compare_whole(other, subject) {
            Ordering::Greater => self.clone(),
            Ordering::Less => other.clone(),
            Ordering::Equal => {
                let mut joined = Self::default();
                for field in self.listed_with(other) {
                    let later = if self.compare(other, field).is_ge() { self } else { other };
                    joined.set(field, later.revision(field).clone(), later.value(field).cloned());
                }
                joined
            }
        }
    }

    /// Which version of a record is the later. It is a total order, which is what makes a join order-free.
    pub fn compare(&self, other: &Self, field: Field) -> Ordering {
        let [own, theirs] = [self, other].map(|fields| {
            let revision = fields.revision(field);
            (revision.generation, revision.edit_count(), fields.value(field).is_some(), revision)
        });
        own.cmp(&theirs)
            .then_with(|| self.value(field).map(Value::tie_breaker).cmp(&other.value(field).map(Value::tie_breaker)))
    }

    /// Which copy's records all replace the other's, if either's do. Deleting an entry or a tournament, bringing it back
    /// and changing the rating system each [restart](Self::restart) their subject, since its older records no longer apply.
    pub fn compare_whole(&self, other: &Self, subject: Subject) -> Ordering {
        match subject {
            Subject::Entry(_) | Subject::Tournament(_) => {
                self.revision(Field::Main).generation.cmp(&other.revision(Field::Main).generation)
            }
            Subject::Rules => self.compare(other, Field::Main),
            Subject::Settings | Subject::Player(_) => Ordering::Equal,
        }
    }

    /// Gives each record that differs from `wanted` that value, as an edit. `stamp` is called only if any does.
    pub fn revise(&mut self, subject: Subject, wanted: &Self, stamp: &mut dyn FnMut() -> Stamp) {
        let restarts = match subject {
            Subject::Entry(_) | Subject::Tournament(_) => self.is_live() != wanted.is_live(),
            Subject::Rules => self.value(Field::Main) != wanted.value(Field::Main),
            Subject::Settings | Subject::Player(_) => false,
        };
        if restarts {
            return self.restart(subject, wanted, &ORIGINAL, stamp());
        }
        for field in self.listed_with(wanted) {
            let value = wanted.value(field);
            if field != Field::Complete && self.value(field) != value {
                self.write(RecordKey(subject, field), value.cloned(), &ORIGINAL, stamp());
            }
        }
    }

    /// Edits one record, in knowledge of its present version and of the version `known`.
    pub fn write(
        &mut self,
        RecordKey(subject, field): RecordKey,
        value: Option<Value>,
        known: &Revision,
        stamp: Stamp,
    ) {
        let mut revision = self.revision(field).with_edits_of(known).corrected(stamp);
        if subject == Subject::Settings && field != Field::Name {
            // An edit of this very setting beats any number of version 2's edits, which may have been of others.
            revision.generation = revision.generation.max(1);
        }
        if matches!(field, Field::Season(_) | Field::Removal) && self.value(field).is_some() != value.is_some() {
            revision.generation = revision.generation.saturating_add(1);
        }
        self.set(field, revision, value);
    }

    /// Replaces every record with `wanted`'s values, in a new generation.
    pub fn restart(&mut self, subject: Subject, wanted: &Self, known: &Revision, stamp: Stamp) {
        let mut revision = self.all_edits().with_edits_of(known).corrected(stamp);
        revision.generation = revision.generation.saturating_add(1);
        if subject.is_deleted_whole() {
            revision = entry_revision(&revision, wanted.is_live());
        }
        *self = wanted.under_revision(subject, &revision);
    }

    /// The same values, as if all were made by the edits of one revision.
    pub fn under_revision(&self, subject: Subject, revision: &Revision) -> Self {
        let mut fields = Self::default();
        self.values().for_each(|(field, value)| fields.set_value(field, Some(value.clone())));
        let is_deleted = subject.is_deleted_whole() && !self.is_live();
        let inheriting = if is_deleted { &[] } else { inheriting_fields(subject) };
        for &field in [Field::Main].iter().chain(inheriting) {
            fields.set(field, revision.clone(), self.value(field).cloned());
        }
        fields
    }

    /// The main revision, with the edits of every other record too.
    pub fn all_edits(&self) -> Revision {
        self.revisions().fold(self.revision(Field::Main).clone(), |all, revision| all.with_edits_of(revision))
    }

    fn position(&self, field: Field) -> Result<usize, usize> {
        self.0.binary_search_by_key(&field, |record| record.field)
    }

    /// Version 2 kept no record of a deleted season, so a season that is absent counts as deleted by its last edit.
    fn unlisted_revision(&self, field: Field) -> &Revision {
        if matches!(field, Field::Season(_)) { self.revision(Field::Main) } else { &ORIGINAL }
    }
}

/// The fields that have their subject's main revision, unless a league lists another for them.
pub fn inheriting_fields(subject: Subject) -> &'static [Field] {
    match subject {
        Subject::Settings => {
            &[Field::IdleDays, Field::LeastGames, Field::Address, Field::ShareNotes, Field::Colour, Field::Emoji]
        }
        Subject::Rules | Subject::Tournament(_) => &[],
        Subject::Player(_) => &[Field::Name, Field::Retired],
        Subject::Entry(_) => &[Field::Turn, Field::Note],
    }
}

/// The revision in an even generation for a live entry or tournament, and in an odd one for a deleted one.
/// Version 2 broke that rule when it counted a game once, which let a correction bring the duplicate back.
pub fn entry_revision(revision: &Revision, is_live: bool) -> Revision {
    let step = u32::from(revision.generation.is_multiple_of(2) != is_live);
    Revision { generation: revision.generation.saturating_add(step), edits: revision.edits.clone() }
}
