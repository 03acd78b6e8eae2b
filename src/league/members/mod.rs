//! The copy of a league that is made for its members. It leaves out what is private, and says what it has left out,
//! so that a merge can tell a missing note from a deleted one.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::{League, PartialLeague, Player};
use crate::model::id::{EntryId, PlayerId};
use crate::model::name::Name;
use crate::model::record_key::{Field, RecordKey};

/// What a copy lacks because it came from a members' link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omitted {
    /// The entries whose notes were left out.
    pub notes: BTreeSet<EntryId>,
    /// The players whose former names were left out.
    pub former_names: BTreeSet<PlayerId>,
}

impl Omitted {
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.former_names.is_empty()
    }
}

/// What a members' copy calls a player who has been removed or merged into another, in place of their name.
pub fn omitted_name(id: PlayerId) -> Name {
    Name::new(&format!("Player {id}")).expect("it is short and plain")
}

fn has_omitted_name(player: &Player) -> bool {
    player.name.text().strip_prefix("Player ") == Some(&player.id.to_string())
}

impl League {
    /// A copy without former names or the names of removed players, and without notes unless the keeper shares them.
    pub fn for_members(&self) -> Self {
        let mut copy = self.clone();
        copy.omit_private_details(self.share_notes);
        copy.hidden = self.hidden_for_members(self.share_notes);
        copy
    }

    /// Whether it has anything that [`Self::for_members`] would leave out, for a keeper who does or does not share notes.
    pub fn has_private_details(&self, share_notes: bool) -> bool {
        let names_a_removed_player = |player: &Player| self.index_of(player.id).is_none() && !has_omitted_name(player);
        let hides_details = |hidden: &League| {
            hidden.has_private_details(share_notes) || hidden.players.iter().any(names_a_removed_player)
        };
        self.players.iter().any(|player| !player.former_names.is_empty())
            || (!share_notes && self.log.iter().any(|entry| !entry.note.is_empty()))
            || self.hidden.as_ref().is_some_and(|hidden| hides_details(&hidden.league))
    }

    fn omit_private_details(&mut self, share_notes: bool) {
        for player in self.players.iter_mut().filter(|player| !player.former_names.is_empty()) {
            player.former_names.clear();
            self.omitted.former_names.insert(player.id);
        }
        // The key of a former name's record is a hash, from which the name could be guessed.
        self.revisions.retain(|RecordKey(_, field), _| !matches!(field, Field::FormerName(_)));
        for entry in self.log.iter_mut().filter(|entry| !share_notes && !entry.note.is_empty()) {
            entry.note.clear();
            self.omitted.notes.insert(entry.id);
        }
    }

    fn hidden_for_members(&self, share_notes: bool) -> Option<Box<PartialLeague>> {
        let mut hidden = self.hidden.clone()?;
        hidden.league.omit_private_details(share_notes);
        let shown: HashSet<PlayerId> = self.players.iter().map(|player| player.id).collect();
        for player in hidden.league.players.iter_mut().filter(|player| !shown.contains(&player.id)) {
            player.name = omitted_name(player.id);
        }
        Some(hidden)
    }

    /// This copy with whatever it omits and `other` has. An older version that has nothing settles nothing.
    pub fn completed_from(&self, other: &Self) -> Cow<'_, Self> {
        if self.omitted.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut copy = self.clone();
        copy.take_notes(other);
        copy.take_former_names(other);
        Cow::Owned(copy)
    }

    fn take_notes(&mut self, other: &Self) {
        let complete = other.log.iter().filter(|entry| !other.omitted.notes.contains(&entry.id));
        let entries: HashMap<_, _> = complete.map(|entry| (entry.id, entry)).collect();
        for own in &mut self.log {
            let Some(theirs) = entries.get(&own.id) else { continue };
            let is_settled = !theirs.note.is_empty() || theirs.revision.follows(&own.revision);
            if is_settled && self.omitted.notes.remove(&own.id) && own.note.is_empty() {
                own.note.clone_from(&theirs.note);
            }
        }
    }

    fn take_former_names(&mut self, other: &Self) {
        let complete = other.players.iter().filter(|player| !other.omitted.former_names.contains(&player.id));
        let players: HashMap<_, _> = complete.map(|player| (player.id, player)).collect();
        for own in &mut self.players {
            let Some(theirs) = players.get(&own.id) else { continue };
            let is_settled = !theirs.former_names.is_empty() || theirs.revision.follows(&own.revision);
            if is_settled && self.omitted.former_names.remove(&own.id) {
                let later = std::mem::replace(&mut own.former_names, theirs.former_names.clone());
                own.former_names.extend(later.into_iter().filter(|name| !theirs.former_names.contains(name)));
                own.former_names.retain(|former| former.key() != own.name.key());
            }
        }
    }
}

#[cfg(test)]
mod tests;
