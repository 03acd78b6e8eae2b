//! What a merge asks about, and the edits that each answer makes.

mod games;
mod players;
mod tournaments;
mod versions;

use super::interpret::Interpretation;
use super::merge::Merge;
use super::records::{EntryContent, Fields, Records, Value};
use super::wording;
use crate::league::Draft;
use crate::model::id::{PlayerId, Revision, Stamp};
use crate::model::name;
use crate::model::record_key::{RecordKey, Subject};

/// Each stage finds its conflicts in the league that the answers to the earlier stages have left.
pub(super) const STAGES: [fn(&Context) -> Vec<MergeConflict>; 3] = [versions::find, players::find, games::find];

#[derive(Clone, Debug, PartialEq)]
pub struct MergeConflict {
    /// It stays the same when other conflicts are answered.
    pub id: String,
    pub kind: ConflictKind,
    /// This and the options' texts are the same on every device.
    pub about: String,
    /// The automatic choice comes first. A notice has none.
    pub options: Vec<ConflictOption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictKind {
    /// The copies changed one record in different ways.
    TwoVersions,
    /// One copy has a note, and the other has a later one that its link left out.
    OmittedNote,
    /// Two players have the same name, or nearly.
    SimilarNames,
    EnteredTwice,
    /// Each copy entered a game between the same sides on the same day, with different results.
    DifferentResults,
    /// There was only one way out, and the keeper should know of it.
    Notice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Yours,
    Theirs,
    /// They are one game, or one person.
    One,
    Two,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ConflictOption {
    pub answer: Answer,
    pub text: String,
    pub(super) edits: Vec<Edit>,
}

/// An edit that an answer makes. It is made in knowledge of the edits in `known`, so it conflicts with none of them.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Write { key: RecordKey, value: Option<Value>, known: Revision },
    Restart { subject: Subject, fields: Fields, known: Revision },
}

impl Edit {
    fn write(key: RecordKey, value: Option<Value>) -> Self {
        Self::Write { key, value, known: Revision::default() }
    }

    pub fn apply(&self, records: &mut Records, stamp: Stamp) {
        match self {
            Self::Write { key, value, known } => {
                records.0.entry(key.0).or_default().write(*key, value.clone(), known, stamp)
            }
            Self::Restart { subject, fields, known } => {
                records.0.entry(*subject).or_default().restart(*subject, fields, known, stamp)
            }
        }
    }
}

impl MergeConflict {
    pub fn option(&self, answer: Answer) -> Option<&ConflictOption> {
        self.options.iter().find(|option| option.answer == answer)
    }

    /// The conflict and its automatic choice, for a program that cannot ask.
    pub fn message(&self) -> String {
        let Some((chosen, others)) = self.options.split_first() else { return self.about.clone() };
        let others: Vec<&str> = others.iter().map(|option| option.text.as_str()).collect();
        format!("{} Chosen: {}. Not chosen: {}.", self.about, chosen.text, others.join("; "))
    }

    fn notice(about: String) -> Self {
        Self { id: String::new(), kind: ConflictKind::Notice, about, options: Vec::new() }
    }
}

impl ConflictOption {
    fn new(answer: Answer, text: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { answer, text: text.into(), edits: edits.into_iter().collect() }
    }
}

pub(super) struct Context<'a> {
    pub merge: &'a Merge,
    /// The joined records, with the answers so far.
    pub records: &'a Records,
    pub shown: &'a Interpretation,
}

impl Context<'_> {
    /// A version of an entry, under the names that its players are shown with.
    fn draft(&self, content: &EntryContent) -> Draft {
        let league = &self.shown.league;
        content.draft(|id| {
            league
                .index_of(league.canonical(id))
                .map_or_else(|| self.records.name_of(id), |shown| league.players[shown].name.clone())
        })
    }

    /// As in "4 Mar 2024, Ann beat Bo".
    fn describe(&self, content: &EntryContent) -> String {
        wording::entry(&self.draft(content), &self.shown.league.rules)
    }

    /// The name that a player is shown with, or else their own, ready to go into a sentence.
    fn name(&self, id: PlayerId) -> String {
        let league = &self.shown.league;
        name::isolated(
            league
                .index_of(id)
                .map_or_else(|| self.records.name_of(id), |shown| league.players[shown].name.clone())
                .text(),
        )
    }
}
