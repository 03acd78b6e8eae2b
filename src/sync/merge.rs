//! Merging two copies: joining their records, applying any answers, and interpreting the result.

use std::collections::{HashMap, HashSet};

use super::changes::ChangeSet;
use super::conflicts::{self, Answer, MergeConflict};
use super::interpret::interpret;
use super::records::Records;
use super::revisions::Device;
use crate::league::{Cutoff, League, LocatedError};
use crate::model::game::Entry;
use crate::model::id::{EntryId, Revision};
use crate::model::record_key::{Field, RecordKey, Subject};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MergeError {
    #[error("“{theirs}” is a different league from “{mine}”, so the two cannot be merged.")]
    OtherLeague { mine: String, theirs: String },
    #[error("These are different leagues, though both are called “{0}”, so they cannot be merged.")]
    Namesake(String),
    #[error(
        "One copy of “{0}” was made from its standings alone. Its ratings already count the other's games, so the two cannot be merged."
    )]
    Standings(String),
    #[error("These changes build on earlier ones that your copy of “{0}” lacks.")]
    Lacking(String),
    #[error("Together the two copies break the rules. {0}")]
    Refused(#[from] LocatedError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MergeResult {
    pub league: League,
    pub conflicts: Vec<MergeConflict>,
}

/// Two copies of a league, ready to be merged with or without a person's answers.
pub struct Merge {
    pub(super) mine: Records,
    pub(super) theirs: Records,
    /// An empty league with the id of the two.
    blank: League,
    last_post: Option<Cutoff>,
}

impl Merge {
    pub fn of_copies(mine: &League, theirs: &League) -> Result<Self, MergeError> {
        refuse_another(mine, theirs)?;
        if sums_up(mine, theirs) || sums_up(theirs, mine) {
            return Err(MergeError::Standings(mine.name.clone()));
        }
        Ok(Self::new(mine, Records::of(mine), Records::of(theirs), theirs.last_post))
    }

    pub fn of_changes(mine: &League, changes: &ChangeSet) -> Result<Self, MergeError> {
        refuse_another(mine, &changes.part.league)?;
        let own = Records::of(mine);
        let theirs = changes.senders_records(mine, &own).ok_or_else(|| MergeError::Lacking(mine.name.clone()))?;
        Ok(Self::new(mine, own, theirs, changes.part.league.last_post))
    }

    fn new(league: &League, mine: Records, theirs: Records, their_post: Option<Cutoff>) -> Self {
        let blank = League::new(league.id.clone(), league.name.clone(), league.rules.clone());
        Self { mine, theirs, blank, last_post: league.last_post.max(their_post) }
    }

    /// The merge with the automatic choice in every conflict. It makes no edit, so it gives the same league whichever
    /// copy is mine, and in any grouping of three or more.
    pub fn automatic(&self) -> Result<MergeResult, MergeError> {
        self.resolve(self.mine.join(&self.theirs), &|_| None, &mut Device(Revision::AUTOMATIC))
    }

    /// The merge as a person accepts it. Their answers, and the inferences that they were shown, become edits of this
    /// device, so that the other copy is not asked again.
    pub fn answered(
        &self,
        answer: &dyn Fn(&MergeConflict) -> Option<Answer>,
        device: &mut Device,
    ) -> Result<MergeResult, MergeError> {
        let mut records = self.mine.join(&self.theirs);
        self.stamp_spellings(&mut records, device);
        let MergeResult { league: shown, conflicts } = self.resolve(records, answer, device)?;
        let mut league = shown.clone();
        league.stamp_changes(&shown, device);
        Ok(MergeResult { league, conflicts })
    }

    /// Where each copy added a newcomer, as Di and di, stamps the spelling that is kept. Without a stamp it would
    /// reach the other phone only with one of that player's games.
    fn stamp_spellings(&self, records: &mut Records, device: &mut Device) {
        for (&subject, fields) in &mut records.0 {
            let names = [&self.mine, &self.theirs].map(|copy| copy.value(subject, Field::Name));
            if let (Subject::Player(_), [Some(mine), Some(theirs)]) = (subject, names)
                && mine != theirs
                && fields.revision(Field::Name).is_original()
            {
                let kept = fields.value(Field::Name).cloned();
                fields.write(RecordKey(subject, Field::Name), kept, &Revision::default(), device.stamp());
            }
        }
    }

    /// Asks in stages, because an answer can raise a later question: once Zoe is Zoë, their games may be duplicates.
    fn resolve(
        &self,
        mut records: Records,
        answer: &dyn Fn(&MergeConflict) -> Option<Answer>,
        device: &mut Device,
    ) -> Result<MergeResult, MergeError> {
        let mut shown = interpret(&records, &self.blank)?;
        let mut asked = Vec::new();
        for find in conflicts::STAGES {
            let found = find(&conflicts::Context { merge: self, records: &records, shown: &shown });
            let chosen = found.iter().filter_map(|conflict| conflict.option(answer(conflict)?));
            let edits: Vec<_> = chosen.flat_map(|option| &option.edits).collect();
            if !edits.is_empty() {
                let stamp = device.stamp();
                edits.into_iter().for_each(|edit| edit.apply(&mut records, stamp));
                shown = interpret(&records, &self.blank)?;
            }
            asked.extend(found);
        }
        Ok(MergeResult { league: League { last_post: self.last_post, ..shown.league }, conflicts: asked })
    }
}

impl League {
    /// Everything in two copies, with the [automatic](Merge::automatic) choices.
    pub fn merge(&self, other: &Self) -> Result<MergeResult, MergeError> {
        if self == other {
            return Ok(MergeResult { league: self.clone(), conflicts: Vec::new() });
        }
        Merge::of_copies(self, other)?.automatic()
    }

    /// Whether the two show the same and know of the same edits and posts, however they list their players.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        self.last_post.map(|post| post.day) == other.last_post.map(|post| post.day) && self.digest() == other.digest()
    }

    /// How many games an automatic merge has counted once, where no person has yet said that they were no rematch.
    pub fn unconfirmed_duplicates(&self) -> usize {
        let is_linked =
            |id: &EntryId| self.hidden.as_ref().is_some_and(|hidden| hidden.league.duplicates.contains_key(id));
        self.duplicates.iter().filter(|(duplicate, twin)| !is_linked(duplicate) && !is_linked(twin)).count()
    }
}

fn refuse_another(mine: &League, theirs: &League) -> Result<(), MergeError> {
    match (mine.id == theirs.id, mine.name == theirs.name) {
        (true, _) => Ok(()),
        (false, true) => Err(MergeError::Namesake(mine.name.clone())),
        (false, false) => Err(MergeError::OtherLeague { mine: mine.name.clone(), theirs: theirs.name.clone() }),
    }
}

/// Whether `summary` was made from `whole`'s standings: one of its players opens, unedited, with a standing that dates
/// from a game that only `whole` has.
fn sums_up(summary: &League, whole: &League) -> bool {
    let unedited = summary.players.iter().filter(|player| player.revision.is_original());
    let carried: HashMap<_, _> = unedited.filter_map(|player| Some((player.id, player.last_played?))).collect();
    let is_summed_up = |game: &&Entry| {
        game.seats.iter().map(|seat| &whole.players[seat.player]).any(|player| {
            carried.get(&player.id).is_some_and(|&day| day == game.date && player.last_played != Some(day))
        })
    };
    let mut ids: HashSet<EntryId> = whole.log.iter().filter(is_summed_up).map(|game| game.id).collect();
    let known =
        summary.log.iter().map(|entry| &entry.id).chain(summary.deleted.keys()).chain(summary.duplicates.keys());
    known.for_each(|id| _ = ids.remove(id));
    !ids.is_empty()
}
