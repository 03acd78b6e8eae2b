//! One device's own changes, cut out of its copy so that they fit a short link.

use std::collections::{HashMap, HashSet};

use super::MergeError;
use crate::league::{League, Player};
use crate::model::game::Entry;
use crate::model::hash;
use crate::model::id::{EntryId, Revision, Stamp};
use crate::model::player::PlayerIndex;

/// Each costs five bytes, and few leagues have more devices than this in use at once.
pub const MOST_ANCHORS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ChangeSet {
    /// Only what has changed, and the players whom that needs.
    pub league: League,
    /// This many players come first with no more than their ids and names. The receiver must have the rest.
    pub borrowed: usize,
    /// Hashed ids of what the changes build on: each device's last entry before them.
    pub anchors: Vec<u32>,
}

impl League {
    pub fn changes(&self, is_own: impl Fn(&Stamp) -> bool) -> ChangeSet {
        let is_revised = |revision: &Revision| revision.edits.iter().any(&is_own);
        let is_made = |id: &EntryId| matches!(id, EntryId::Made(stamp) if is_own(stamp));
        let is_changed = |entry: &&Entry| is_made(&entry.id) || is_revised(&entry.revision);
        // Identical games go too, or the receiver would take a rematch for the game that it has.
        let games: HashSet<_> = self.log.iter().filter(is_changed).map(|entry| self.fingerprint(entry)).collect();
        let mut part = Self::new(self.id.clone(), self.name.clone(), self.rules.clone());
        part.log = self.log.iter().filter(|entry| games.contains(&self.fingerprint(entry))).cloned().collect();
        part.deleted = self.deleted.clone();
        part.deleted.retain(|id, deletion| is_made(id) || is_revised(deletion));
        part.removed = self.removed.clone();
        part.removed.retain(|_, removal| is_revised(removal));
        if is_revised(&self.name_revision) {
            part.name_revision = self.name_revision.clone();
        }
        if is_revised(&self.settings_revision) {
            part.settings_revision = self.settings_revision.clone();
            part.put_settings(self.settings());
        }
        let borrowed = part.take_players(self, |player| is_revised(&player.revision));
        part.omitted.notes.extend(part.log.iter().map(|entry| entry.id).filter(|id| self.omitted.notes.contains(id)));
        let players = part.players.iter().map(|player| player.id);
        part.omitted.former_names.extend(players.filter(|id| self.omitted.former_names.contains(id)));
        let first_turn = self.log.iter().find(|entry| is_made(&entry.id)).map_or(u32::MAX, |entry| entry.turn);
        let earlier = self.log.iter().filter(|entry| entry.turn < first_turn && !is_changed(entry));
        ChangeSet { league: part, borrowed, anchors: anchors(earlier) }
    }

    /// The changes as a copy that can be merged with this one.
    pub fn fill_in(&self, changes: &ChangeSet) -> Result<Self, MergeError> {
        self.refuse_another(&changes.league)?;
        let lacking = || MergeError::Lacking(self.name.clone());
        let known: HashSet<u32> = self.known_ids().map(anchor).collect();
        if !changes.anchors.iter().all(|anchor| known.contains(anchor)) {
            return Err(lacking());
        }
        let mut copy = changes.league.clone();
        let own: HashMap<_, _> = self.players.iter().map(|player| (player.id, player)).collect();
        for player in copy.players.iter_mut().take(changes.borrowed) {
            match own.get(&player.id) {
                Some(&own) => player.clone_from(own),
                None if self.removed.contains_key(&player.id) => {}
                None => return Err(lacking()),
            }
        }
        if copy.name_revision.is_original() {
            copy.name = self.name.clone();
            copy.name_revision = self.name_revision.clone();
        }
        if copy.settings_revision.is_original() {
            copy.settings_revision = self.settings_revision.clone();
            copy.put_settings(self.settings());
        }
        Ok(copy)
    }

    /// Lists those of `whole`'s players who are in this log or have changed, and says how many are only borrowed.
    fn take_players(&mut self, whole: &Self, is_changed: impl Fn(&Player) -> bool) -> usize {
        let seated = self.log.iter().flat_map(|entry| &entry.seats).map(|seat| seat.player);
        let changed = PlayerIndex::all(whole.players.len()).filter(|&player| is_changed(&whole.players[player]));
        let mut listed = HashSet::new();
        let mut needed: Vec<PlayerIndex> = seated.chain(changed).filter(|&player| listed.insert(player)).collect();
        let bare = |player: &Player| Player { id: player.id, ..Player::new(player.name.clone()) };
        let is_borrowed = |player: &Player| !is_changed(player) && *player != bare(player);
        needed.sort_by_key(|&player| !is_borrowed(&whole.players[player]));
        let indices: HashMap<_, _> = needed.iter().copied().zip(PlayerIndex::all(needed.len())).collect();
        self.log.iter_mut().flat_map(|entry| &mut entry.seats).for_each(|seat| seat.player = indices[&seat.player]);
        let needed = needed.iter().map(|&player| &whole.players[player]);
        self.players =
            needed.clone().map(|player| if is_borrowed(player) { bare(player) } else { player.clone() }).collect();
        needed.filter(|player| is_borrowed(player)).count()
    }
}

fn anchors<'a>(earlier: impl DoubleEndedIterator<Item = &'a Entry>) -> Vec<u32> {
    let device = |entry: &Entry| match entry.id {
        EntryId::Made(stamp) => Some(stamp.device),
        _ => entry.revision.edits.first().map(|stamp| stamp.device),
    };
    let mut devices = HashSet::new();
    earlier
        .rev()
        .filter(|entry| devices.insert(device(entry)))
        .take(MOST_ANCHORS)
        .map(|entry| anchor(entry.id))
        .collect()
}

fn anchor(id: EntryId) -> u32 {
    hash::of_bytes(id.to_string().as_bytes()) as u32
}
