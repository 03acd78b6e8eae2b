//! Two copies of one league as one: everything that either has, each thing in its later revision.

use std::collections::{BTreeMap, HashMap};

use super::{League, Player, RefusalAt};
use crate::model::game::{Entry, PlayerIndex};
use crate::model::id::{EntryId, PlayerId, Revision};

impl League {
    /// The same whichever copy is `self`. It is refused where the edits contradict each other, as when one copy has
    /// merged two names that met in a game of the other.
    pub fn join(&self, other: &Self) -> Result<Self, RefusalAt> {
        if self == other {
            return Ok(self.clone());
        }
        let copies = [self, other];
        let named = later(copies, |copy| (&copy.name_revision, &copy.name));
        // Copies that version 1 changed apart have no revisions, so their settings' own text must decide.
        let set = later(copies, |copy| (&copy.settings_revision, format!("{:?}", copy.settings())));
        let mut joined = Self {
            name_revision: named.name_revision.clone(),
            settings_revision: set.settings_revision.clone(),
            last_post: self.last_post.max(other.last_post),
            deleted: latest_of(&self.deleted, &other.deleted),
            removed: latest_of(&self.removed, &other.removed),
            ..Self::new(self.id.clone(), named.name.clone(), set.rules.clone())
        };
        joined.put_settings(set.settings());
        let mut roster = Roster::of(copies, &mut joined.removed);
        for (copy, entry) in surviving_entries(copies, &mut joined.deleted) {
            let mut entry = entry.clone();
            for seat in &mut entry.seats {
                seat.player = roster.seat(&copy.players[seat.player]);
            }
            joined.log.push(entry);
        }
        joined.players = roster.finish();
        joined.players.iter().for_each(|player| drop(joined.removed.remove(&player.id)));
        joined.check().map(|()| joined)
    }

    /// Whether the two have the same things in the same revisions, however they list their players.
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        let entries = |copy: &Self| copy.log.iter().map(|entry| (entry.id, entry.revision.clone())).collect::<Vec<_>>();
        let players = |copy: &Self| {
            let known = copy.players.iter().filter(|player| !player.is_only_a_name() || !player.revision.is_original());
            known.map(|player| (player.id, player.revision.clone())).collect::<BTreeMap<_, _>>()
        };
        (&self.name_revision, &self.settings_revision) == (&other.name_revision, &other.settings_revision)
            && self.last_post.map(|post| post.day) == other.last_post.map(|post| post.day)
            && (&self.deleted, &self.removed) == (&other.deleted, &other.removed)
            && (entries(self), players(self)) == (entries(other), players(other))
    }
}

fn later<'a, Key: Ord>([one, other]: [&'a League; 2], key: impl Fn(&'a League) -> Key) -> &'a League {
    if key(one) >= key(other) { one } else { other }
}

fn latest_of<Id: Ord + Copy>(one: &BTreeMap<Id, Revision>, other: &BTreeMap<Id, Revision>) -> BTreeMap<Id, Revision> {
    let mut latest = one.clone();
    for (&id, revision) in other.iter().filter(|&(id, revision)| one.get(id) < Some(revision)) {
        latest.insert(id, revision.clone());
    }
    latest
}

/// Whether a thing has been brought back since it was deleted, which then is forgotten, or was never deleted.
fn outlives<Id: Ord>(id: Id, revision: &Revision, gone: &mut BTreeMap<Id, Revision>) -> bool {
    let lives = gone.get(&id).is_none_or(|deletion| deletion < revision);
    if lives {
        gone.remove(&id);
    }
    lives
}

/// In the order of the joined log, each with the copy in whose terms it is.
fn surviving_entries<'a>(
    copies: [&'a League; 2],
    deleted: &mut BTreeMap<EntryId, Revision>,
) -> Vec<(&'a League, &'a Entry)> {
    let mut entries: Vec<_> = copies.iter().flat_map(|&copy| copy.log.iter().map(move |entry| (copy, entry))).collect();
    let precedence =
        |&(copy, entry): &(&League, &'a Entry)| (&entry.revision, entry.turn, copy.fingerprint(entry), entry.details());
    entries.sort_by(|one, other| one.1.id.cmp(&other.1.id).then_with(|| precedence(other).cmp(&precedence(one))));
    entries.dedup_by_key(|(_, entry)| entry.id);
    entries.retain(|(_, entry)| outlives(entry.id, &entry.revision, deleted));
    entries.sort_by_key(|(_, entry)| (entry.turn, entry.id));
    entries
}

/// The players of both copies, listed as the joined log first seats them.
struct Roster<'a> {
    /// Those who were not removed, each in their later revision.
    latest: BTreeMap<PlayerId, &'a Player>,
    /// Who has each name, or last had it. Two who have come to share one are one player.
    owners: HashMap<&'a str, &'a Player>,
    indices: HashMap<PlayerId, PlayerIndex>,
    listed: Vec<Player>,
}

impl<'a> Roster<'a> {
    fn of(copies: [&'a League; 2], removed: &mut BTreeMap<PlayerId, Revision>) -> Self {
        let mut latest: BTreeMap<PlayerId, &Player> = BTreeMap::new();
        for player in copies.iter().flat_map(|copy| &copy.players) {
            let precedence = |player: &'a Player| (&player.revision, format!("{player:?}"));
            let known = latest.entry(player.id).or_insert(player);
            if *known != player && precedence(player) > precedence(known) {
                *known = player;
            }
        }
        latest.retain(|&id, player| outlives(id, &player.revision, removed));
        let mut by_claim: Vec<&Player> = latest.values().copied().collect();
        by_claim.sort_by_key(|player| (!player.is_only_a_name(), &player.revision));
        let former = by_claim.iter().flat_map(|&player| player.former_names.iter().map(move |name| (name, player)));
        let present = by_claim.iter().map(|&player| (&player.name, player));
        let owners = former.chain(present).map(|(name, player)| (name.key(), player)).collect();
        Self { latest, owners, indices: HashMap::new(), listed: Vec::new() }
    }

    /// A player who was removed but has a game comes back, unless they were merged into someone.
    fn seat(&mut self, player: &'a Player) -> PlayerIndex {
        let name = &self.latest.get(&player.id).unwrap_or(&player).name;
        let owner = *self.owners.entry(name.key()).or_insert(player);
        *self.indices.entry(owner.id).or_insert_with(|| {
            self.listed.push(owner.clone());
            self.listed.len() - 1
        })
    }

    fn finish(mut self) -> Vec<Player> {
        let known: Vec<&Player> = self.latest.values().copied().filter(|player| !player.is_only_a_name()).collect();
        for player in known {
            self.seat(player);
        }
        self.listed
    }
}
