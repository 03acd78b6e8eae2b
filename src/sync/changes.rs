//! Swapping changes between two phones: cutting out what another copy lacks, and telling whether the two are in step.

use std::collections::HashSet;

use super::Merge;
use super::records::{Fields, Records, Value};
use super::seen::{self, ChangeCounts, VersionVector};
use crate::league::{League, PartialLeague};
use crate::model::id::{PlayerId, Stamp};
use crate::model::record_key::{Field, Subject};

/// What a change link carries.
#[derive(Clone, Debug, PartialEq)]
pub struct ChangeSet {
    /// Every record of the sender's that has an edit after [`Sender::since`].
    pub part: PartialLeague,
    /// `None` in a link of format version 2.
    pub sender: Option<Sender>,
}

/// What a copy tells another about itself, from which the other can work out what to send back.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    pub seen: VersionVector,
    /// For each device, the last of its stamps that the sender has and has not sent.
    pub since: VersionVector,
    /// The [digest](League::digest) of its whole league.
    pub digest: u64,
}

/// How this copy stands to another, once it has taken in all that the other sent.
#[derive(Clone, Debug, PartialEq)]
pub enum SwapState {
    InStep,
    Reply(Box<Reply>),
    /// The copies differ in something that no stamp accounts for, so only the whole league can carry it.
    NeedsWholeLeague,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// All that the other copy lacks.
    pub changes: ChangeSet,
    pub they_lack: ChangeCounts,
    /// Whether this copy lacks earlier changes, which the other will send once it has read the reply.
    pub is_behind: bool,
}

/// A league that is ready to have its changes cut out, in as many ways as the caller wants to try.
pub struct ChangeSource<'a> {
    league: &'a League,
    records: Records,
    whole: Sender,
}

impl<'a> ChangeSource<'a> {
    pub fn of(league: &'a League) -> Self {
        Self { league, records: Records::of(league), whole: league.as_sender() }
    }

    /// Every record that has one of the stamps that are `is_sent`. For each device, those must be its latest.
    pub fn changes(&self, is_sent: &dyn Fn(&Stamp) -> bool) -> ChangeSet {
        let is_changed = |subject, fields: &Fields| stamps(subject, fields).any(|stamp| is_sent(&stamp));
        let changed = self.records.0.iter().filter(|&(&subject, fields)| is_changed(subject, fields));
        // A bare player has no stamp, so goes with each of their games, and with anyone who is merged into them.
        let needed: HashSet<PlayerId> = changed.flat_map(|(_, fields)| players_named(fields)).collect();
        let mut part = self.records.to_partial(self.league, &|subject, fields| match subject {
            Subject::Player(id) if fields.is_bare_player() => needed.contains(&id),
            _ => is_changed(subject, fields),
        });
        part.league.last_post = self.league.last_post;
        let since = seen::last_of_each(self.league.stamps().filter(|stamp| !is_sent(stamp)));
        ChangeSet { part, sender: Some(Sender { since, ..self.whole.clone() }) }
    }
}

impl League {
    /// What this copy says of itself when it is sent whole.
    fn as_sender(&self) -> Sender {
        Sender { seen: self.seen(), since: VersionVector::new(), digest: self.digest() }
    }

    pub fn swap_state(&self, sender: &Sender) -> SwapState {
        if self.digest() == sender.digest {
            return SwapState::InStep;
        }
        let own = self.seen();
        let is_behind = sender.since.iter().any(|(&device, &count)| seen::is_new(&Stamp { device, count }, &own));
        let changes = ChangeSource::of(self).changes(&|stamp| seen::is_new(stamp, &sender.seen));
        if changes.part.is_empty() && !is_behind {
            return SwapState::NeedsWholeLeague;
        }
        SwapState::Reply(Reply { changes, they_lack: self.count_changes_since(&sender.seen), is_behind }.into())
    }

    /// As [`Self::swap_state`], for a copy that was sent whole. A reply is offered only if it would be enough.
    pub fn swap_state_with_whole(&self, theirs: &Self) -> SwapState {
        let is_enough = |changes: &ChangeSet| {
            let merged = Merge::of_changes(theirs, changes).and_then(|merge| merge.automatic());
            merged.is_ok_and(|merged| merged.league.digest() == self.digest())
        };
        match &self.swap_state(&theirs.as_sender()) {
            SwapState::Reply(reply) if !is_enough(&reply.changes) => SwapState::NeedsWholeLeague,
            state => state.clone(),
        }
    }
}

impl ChangeSet {
    /// The sender's records, as far as a merge with `mine` needs them: these changes, and what the two copies share.
    /// `None` if the changes build on something that `mine` lacks.
    pub(super) fn senders_records(&self, mine: &League, own: &Records) -> Option<Records> {
        let mut theirs = own.clone();
        if let Some(sender) = &self.sender {
            // Taking a device's later edits without its earlier ones would hide that those are missing.
            let own_seen = mine.seen();
            let leaves_gap = |(device, last): (u32, u32)| {
                sender
                    .since
                    .get(&device)
                    .is_some_and(|&since| seen::is_new(&Stamp { device, count: since.min(last) }, &own_seen))
            };
            if self.part.league.seen().into_iter().any(leaves_gap) {
                return None;
            }
            drop_unseen(&mut theirs, &sender.seen);
        }
        theirs.0.extend(Records::of_partial(&self.part).0);
        for player in &self.part.league.players[..self.part.borrowed] {
            let subject = Subject::Player(player.id);
            let mut fields = own.0.get(&subject)?.clone();
            if !own.has_player(player.id) {
                fields.set_value(Field::Name, Some(Value::Name(player.name.clone().into())));
            }
            theirs.0.insert(subject, fields);
        }
        Some(theirs)
    }
}

/// Drops the entries and the players that were added after what a copy has seen.
fn drop_unseen(records: &mut Records, seen: &VersionVector) {
    records.0.retain(|&subject, fields| match subject {
        Subject::Entry(id) => {
            seen::added_at(id, fields.revision(Field::Main)).is_none_or(|stamp| !seen::is_new(&stamp, seen))
        }
        _ => true,
    });
    let seated: HashSet<PlayerId> = records.seated().collect();
    records.0.retain(|&subject, fields| match subject {
        Subject::Player(id) if !seated.contains(&id) => {
            let added = fields.revision(Field::Name).by_people().next();
            !fields.is_bare_player() && added.is_none_or(|stamp| !seen::is_new(stamp, seen))
        }
        _ => true,
    });
}

fn stamps(subject: Subject, fields: &Fields) -> impl Iterator<Item = Stamp> {
    let added = if let Subject::Entry(id) = subject { seen::added_at(id, fields.revision(Field::Main)) } else { None };
    added.into_iter().chain(fields.revisions().flat_map(|revision| revision.by_people().copied()))
}

/// The players of an entry or a tournament, or whom a player has been merged into.
fn players_named(fields: &Fields) -> impl Iterator<Item = PlayerId> {
    let canonical = if let Some(&Value::AliasOf(id)) = fields.value(Field::Removal) { Some(id) } else { None };
    fields.players().chain(canonical)
}
