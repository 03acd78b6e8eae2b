//! The players of two copies. Edits made apart can contradict each other here: two may have come to share a name, and
//! someone whom one copy removed may have played in the other. Each repair is a new revision, so that it lasts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::versions::{Version, outlives};
use crate::league::{League, Player};
use crate::model::id::{PlayerId, Revision};
use crate::model::limits;
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;

#[derive(Default)]
pub struct JoinedPlayers {
    /// Everyone, removed or not, in their later revision.
    players: BTreeMap<PlayerId, Player>,
    removed: BTreeMap<PlayerId, Revision>,
    /// Whom a copy lists though they are in none of its games.
    listed_alone: HashSet<PlayerId>,
    /// By player, the positions of their entries in the joined log.
    entries: HashMap<PlayerId, HashSet<usize>>,
    /// Who has each name now.
    holders: HashMap<String, PlayerId>,
    /// Who has the games of each player who is gone.
    aliases: HashMap<PlayerId, PlayerId>,
    indices: HashMap<PlayerId, PlayerIndex>,
    listed: Vec<Player>,
}

impl JoinedPlayers {
    pub fn of(copies: [&League; 2], mut removed: BTreeMap<PlayerId, Revision>) -> Self {
        let mut players = BTreeMap::<PlayerId, Player>::new();
        let mut listed_alone = HashSet::new();
        let precedence = |player: &Player| (player.revision.clone(), !player.is_only_a_name(), format!("{player:?}"));
        for copy in copies {
            let seated: HashSet<_> = copy.log.iter().flat_map(|entry| &entry.seats).map(|seat| seat.player).collect();
            for (index, player) in PlayerIndex::enumerate(&copy.players) {
                listed_alone.extend((!seated.contains(&index)).then_some(player.id));
                if players.get(&player.id).is_none_or(|known| known != player && precedence(player) > precedence(known))
                {
                    players.insert(player.id, player.clone());
                }
            }
        }
        for player in players.values() {
            outlives(player.id, &player.revision, &mut removed);
        }
        Self { players, removed, listed_alone, ..Self::default() }
    }

    pub fn is_removed(&self, player: PlayerId) -> bool {
        self.removed.contains_key(&player)
    }

    /// Gives everyone in the joined log a name of their own, or makes them an alias of another. Returns what was repaired, in words.
    pub fn settle(&mut self, log: &[Version]) -> Vec<String> {
        for (position, (copy, entry)) in log.iter().enumerate() {
            for seat in &entry.seats {
                self.entries.entry(copy.players[seat.player].id).or_default().insert(position);
            }
        }
        let mut present = Vec::new();
        let mut gone = Vec::new();
        for player in self.players.values() {
            let is_known = !player.is_only_a_name() || !player.revision.is_original();
            match (self.is_removed(player.id), self.entries.contains_key(&player.id)) {
                (true, true) => gone.push(player.id),
                (false, plays) if plays || is_known || self.listed_alone.contains(&player.id) => present.push(player),
                _ => {}
            }
        }
        present.sort_by_key(|player| Reverse((!player.is_only_a_name(), &player.revision)));
        let present: Vec<PlayerId> = present.into_iter().map(|player| player.id).collect();
        let namesakes: Vec<PlayerId> = present.into_iter().filter(|&player| !self.claim_name(player)).collect();
        let mut repairs: Vec<String> =
            namesakes.into_iter().filter_map(|player| self.settle_namesake(player)).collect();
        let former_holders = self.former_holders();
        repairs.extend(gone.into_iter().filter_map(|player| self.settle_removed(player, &former_holders)));
        repairs
    }

    /// The place in the joined list of a player, or of whoever they are an alias of. The list is in the order of first asking.
    pub fn seat(&mut self, player: PlayerId) -> PlayerIndex {
        let player = self.aliases.get(&player).copied().unwrap_or(player);
        *self.indices.entry(player).or_insert_with(|| {
            self.listed.push(self.players[&player].clone());
            PlayerIndex(self.listed.len() - 1)
        })
    }

    pub fn finish(mut self) -> (Vec<Player>, BTreeMap<PlayerId, Revision>) {
        let mut present: Vec<PlayerId> = self.holders.values().copied().collect();
        present.sort_unstable();
        for player in present {
            self.seat(player);
        }
        (self.listed, self.removed)
    }

    fn claim_name(&mut self, player: PlayerId) -> bool {
        *self.holders.entry(self.players[&player].name.key().to_owned()).or_insert(player) == player
    }

    fn former_holders(&self) -> HashMap<String, PlayerId> {
        let present = self.players.values().filter(|player| self.holders.get(player.name.key()) == Some(&player.id));
        present.flat_map(|player| player.former_names.iter().map(|name| (name.key().to_owned(), player.id))).collect()
    }

    /// Two with one name are one player, unless they have been in a game together.
    fn settle_namesake(&mut self, id: PlayerId) -> Option<String> {
        let player = self.players[&id].clone();
        let holder = self.holders[player.name.key()];
        let shared = name::isolated(player.name.text());
        if !self.alias_to(id, holder) {
            let apart = self.name_apart(id);
            return Some(format!("Two who have played each other were both called {shared}. One is now {apart}."));
        }
        self.removed.insert(id, player.revision.toggle_deleted(Revision::REPAIR));
        let holder = self.players.get_mut(&holder)?;
        let is_new = |name: &&Name| holder.former_names.iter().all(|known| known.key() != name.key());
        let inherited: Vec<Name> = player.former_names.iter().filter(is_new).cloned().collect();
        if !inherited.is_empty() {
            holder.former_names.extend(inherited);
            holder.revision = holder.revision.repaired();
        }
        let is_loss = !player.former_names.is_empty() || player.has_opening();
        is_loss.then(|| format!("Each copy had a different player called {shared}. They are now one."))
    }

    /// Someone who was removed but has a game comes back, unless they were merged into someone whom they never met.
    fn settle_removed(&mut self, id: PlayerId, former_holders: &HashMap<String, PlayerId>) -> Option<String> {
        let key = self.players[&id].name.key();
        let canonical = self.holders.get(key).or(former_holders.get(key)).copied();
        if canonical.is_some_and(|canonical| self.alias_to(id, canonical)) {
            return None;
        }
        self.players.get_mut(&id)?.revision = self.removed.remove(&id)?.toggle_deleted(Revision::REPAIR);
        let back =
            if self.claim_name(id) { name::isolated(self.players[&id].name.text()) } else { self.name_apart(id) };
        Some(match canonical.map(|canonical| name::isolated(self.players[&canonical].name.text())) {
            Some(canonical) => {
                format!("One copy took {back} for {canonical}, but they have played together. They stay two.")
            }
            None => format!("{back} was removed in one copy, but has played in the other, and so stays."),
        })
    }

    /// Hands one player's entries to another, unless they share any.
    fn alias_to(&mut self, player: PlayerId, canonical: PlayerId) -> bool {
        let own = self.entries.get(&player).cloned().unwrap_or_default();
        let theirs = self.entries.entry(canonical).or_default();
        let are_strangers = theirs.is_disjoint(&own);
        if are_strangers {
            theirs.extend(own);
            self.aliases.insert(player, canonical);
        }
        are_strangers
    }

    /// Renames a player to "Ann (2)", or the first such name that is free.
    fn name_apart(&mut self, id: PlayerId) -> String {
        let Some(player) = self.players.get_mut(&id) else { return String::new() };
        let numbered = |number: usize| {
            let ending = format!("({number})");
            let start: String = player.name.text().chars().take(limits::NAME_CHARS - ending.len() - 1).collect();
            Name::new(&format!("{start} {ending}")).or_else(|_| Name::new(&ending)).ok()
        };
        if let Some(free) = (2..).filter_map(numbered).find(|name| !self.holders.contains_key(name.key())) {
            self.holders.insert(free.key().to_owned(), id);
            player.name = free;
            player.revision = player.revision.repaired();
        }
        name::isolated(player.name.text())
    }
}
