//! A league as a set of records, each with its own revision. This is the form in which copies are joined.
//!
//! A [`League`] shows its records in a form that can be rated, and keeps in [`League::hidden`] any that it shows
//! differently or not at all. Turning records into a league and back therefore loses nothing.

mod fields;
mod from_league;
mod scope;
mod to_league;
mod tournaments;
mod value;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry as Slot;

pub use fields::Fields;
pub use scope::Scope;
pub use value::{EntryContent, Opening, Value};

use crate::league::League;
use crate::model::hash::Digest;
use crate::model::id::{EntryId, PlayerId};
use crate::model::name::Name;
use crate::model::record_key::{Field, Subject};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(pub BTreeMap<Subject, Fields>);

impl Records {
    /// Every record that either copy has, in its later version. Order and grouping make no difference to it.
    pub fn join(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (&subject, theirs) in &other.0 {
            match joined.0.entry(subject) {
                Slot::Vacant(slot) => _ = slot.insert(theirs.clone()),
                Slot::Occupied(mut own) if own.get() != theirs => _ = own.insert(own.get().join(theirs, subject)),
                Slot::Occupied(_) => {}
            }
        }
        joined
    }

    pub fn value(&self, subject: Subject, field: Field) -> Option<&Value> {
        self.0.get(&subject)?.value(field)
    }

    /// Whether the player's name is known. Version 2 kept only the id of a removed player.
    pub fn has_player(&self, id: PlayerId) -> bool {
        self.value(Subject::Player(id), Field::Name).is_some()
    }

    /// Whether the entry is known, even as a deleted one.
    pub fn has_entry(&self, id: EntryId) -> bool {
        self.0.contains_key(&Subject::Entry(id))
    }

    pub fn name_of(&self, id: PlayerId) -> Name {
        match self.value(Subject::Player(id), Field::Name) {
            Some(Value::Name(name)) => Name::clone(name),
            _ => crate::league::omitted_name(id),
        }
    }

    /// The players of each entry and each tournament that is not deleted.
    pub fn seated(&self) -> impl Iterator<Item = PlayerId> {
        self.0.values().flat_map(Fields::players)
    }
}

impl League {
    /// A hash of everything that the league shows, and of every edit that it knows of. It ignores the order in which
    /// the players are listed, and when the league was last posted.
    pub fn digest(&self) -> u64 {
        let shown = Records::shown(self, &Scope::All);
        let mut digest = Digest::default();
        for (&subject, fields) in &shown.0 {
            digest = add_subject(digest, subject)
                .each(fields.values(), |digest, (field, value)| value.add_to(digest.number(field.number() as u64)));
        }
        for (&subject, fields) in &shown.with_hidden(self).0 {
            let mut edits = fields.revisions().flat_map(|revision| revision.by_people()).peekable();
            if edits.peek().is_some() || matches!(subject, Subject::Entry(_)) {
                digest = add_subject(digest, subject)
                    .each(edits, |digest, edit| digest.number(edit.device).number(edit.count));
            }
        }
        digest.0
    }
}

fn add_subject(digest: Digest, subject: Subject) -> Digest {
    match subject {
        Subject::Settings | Subject::Rules => digest,
        Subject::Player(id) => digest.number(id.bits()),
        Subject::Entry(id) => digest.text(&id.to_string()),
        Subject::Tournament(id) => digest.number(id.0),
    }
}
