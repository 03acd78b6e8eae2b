//! Deciding who is shown as a player, and giving each of them a name of their own.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Inference, root};
use crate::league::{League, Player};
use crate::model::game::{Entry, EntryKind};
use crate::model::id::PlayerId;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::record_key::{Field, Subject};
use crate::sync::records::Records;

struct Roster<'a> {
    league: &'a mut League,
    /// For each player, the positions of their entries in the log.
    entries: Vec<Vec<usize>>,
    /// For each player who is shown as another, who that is.
    merged_into: HashMap<PlayerIndex, PlayerIndex>,
    /// Who is shown under each name, by the name's key.
    holders: HashMap<String, PlayerIndex>,
    inferences: Vec<Inference>,
}

/// Gives the games of merged players to those they were merged into, and lists only the players who are to be shown.
pub fn settle(league: &mut League, records: &Records) -> Vec<Inference> {
    let mut entries = vec![Vec::new(); league.players.len()];
    for (position, entry) in league.log.iter().enumerate() {
        entry.seats.iter().for_each(|seat| entries[seat.player].push(position));
    }
    let mut roster =
        Roster { league, entries, merged_into: HashMap::new(), holders: HashMap::new(), inferences: Vec::new() };
    roster.apply_aliases();
    roster.give_out_names(records);
    let Roster { league, holders, inferences, .. } = roster;
    let shown: HashSet<PlayerIndex> = holders.into_values().collect();
    league.keep_players(|player| shown.contains(&player));
    for id in league.aliases.keys() {
        let revision = records.0.get(&Subject::Player(*id)).map(|fields| fields.revision(Field::Removal));
        league.removed.insert(*id, revision.cloned().unwrap_or_default());
    }
    // One copy may have changed the system while another gave a player a rating on the old one's scale.
    let allowed = league.system().ratings();
    for player in &mut league.players {
        if player.rating.is_some_and(|rating| allowed.check("", rating).is_err()) {
            player.rating = player.rating.map(|rating| libm::round(rating).clamp(allowed.min, allowed.max));
        }
        player.former_names.retain(|former| former.key() != player.name.key());
    }
    inferences
}

impl Roster<'_> {
    /// An alias is set aside if it would close a loop, or make someone play against themselves.
    fn apply_aliases(&mut self) {
        let players = PlayerIndex::enumerate(&self.league.players);
        let indices: HashMap<PlayerId, PlayerIndex> = players.map(|(index, player)| (player.id, index)).collect();
        for (id, target) in self.league.aliases.clone() {
            let Some((&player, &target)) = indices.get(&id).zip(indices.get(&target)) else { continue };
            let canonical = root(&mut self.merged_into, target);
            // One person on two powers happens in real Diplomacy logs.
            let clashes = |entry: &Entry| {
                let sides = |who| entry.seats.iter().filter(move |seat| seat.player == who).map(|seat| seat.side);
                let is_board = matches!(entry.kind, EntryKind::Diplomacy(_));
                sides(player).any(|own| sides(canonical).any(|theirs| own == theirs || !is_board))
            };
            if canonical == player {
                self.restore(player);
            } else if self.entries[player].iter().any(|&position| clashes(&self.league.log[position])) {
                self.restore(player);
                self.inferences.push(Inference::StayTwo { player: id, other: self.league.players[canonical].id });
            } else {
                self.hand_over(player, canonical);
            }
        }
    }

    /// Two players with one name are shown as one, unless they have met. A removed player who has a game is shown as
    /// whoever has or had their name, or else comes back.
    fn give_out_names(&mut self, records: &Records) {
        let fields = |player: &Player| records.0.get(&Subject::Player(player.id));
        let is_bare = |player: &Player| fields(player).is_none_or(|fields| fields.is_bare_player());
        // A place in a tournament keeps a player as a game does.
        let entered: HashSet<PlayerId> = self.league.entered().map(|id| self.league.canonical(id)).collect();
        let mut present = Vec::new();
        let mut removed = Vec::new();
        for (index, player) in
            PlayerIndex::enumerate(&self.league.players).filter(|(index, _)| !self.merged_into.contains_key(index))
        {
            let has_games = !self.entries[index].is_empty() || entered.contains(&player.id);
            match self.league.removed.contains_key(&player.id) {
                true if has_games => removed.push(index),
                false if has_games || !is_bare(player) => present.push(index),
                _ => {}
            }
        }
        // Of two with one name, the one of whom more is known keeps it.
        present.sort_by_key(|&index| {
            let player = &self.league.players[index];
            Reverse((player.has_opening(), !player.is_only_a_name(), !is_bare(player)))
        });
        let former_holders: HashMap<String, PlayerIndex> = (present.iter())
            .flat_map(|&index| {
                self.league.players[index].former_names.iter().map(move |name| (name.key().to_owned(), index))
            })
            .collect();
        present.retain(|&player| !self.claim_name(player));
        for player in present {
            let holder = self.holders[self.league.players[player].name.key()];
            if self.merge_strangers(player, holder) {
                let free_name = self.numbered_name(player);
                let [player, holder] = [player, holder].map(|index| self.league.players[index].id);
                self.inferences.push(Inference::OnePlayer { player, holder, free_name });
            } else {
                self.give_number(player);
            }
        }
        for player in removed {
            let key = self.league.players[player].name.key();
            let holder = self.holders.get(key).or(former_holders.get(key)).copied();
            if !holder.is_some_and(|holder| self.merge_strangers(player, holder)) {
                self.restore(player);
                self.inferences.push(Inference::CameBack(self.league.players[player].id));
                if !self.claim_name(player) {
                    self.give_number(player);
                }
            }
        }
    }

    fn claim_name(&mut self, player: PlayerIndex) -> bool {
        *self.holders.entry(self.league.players[player].name.key().to_owned()).or_insert(player) == player
    }

    /// Shows one player as another, unless they share an entry. Says whether it did.
    fn merge_strangers(&mut self, player: PlayerIndex, other: PlayerIndex) -> bool {
        let canonical = root(&mut self.merged_into, other);
        let are_strangers = !self.entries[player].iter().any(|&position| self.league.log[position].has(canonical));
        if are_strangers {
            self.hand_over(player, canonical);
            self.league.aliases.insert(self.league.players[player].id, self.league.players[canonical].id);
        }
        are_strangers
    }

    fn hand_over(&mut self, player: PlayerIndex, canonical: PlayerIndex) {
        for position in std::mem::take(&mut self.entries[player]) {
            let seats = self.league.log[position].seats.iter_mut();
            seats.filter(|seat| seat.player == player).for_each(|seat| seat.player = canonical);
            self.entries[canonical].push(position);
        }
        self.merged_into.insert(player, canonical);
    }

    fn restore(&mut self, player: PlayerIndex) {
        let id = self.league.players[player].id;
        self.league.removed.remove(&id);
        self.league.aliases.remove(&id);
    }

    fn give_number(&mut self, player: PlayerIndex) {
        self.league.players[player].name = self.numbered_name(player);
        self.claim_name(player);
        self.inferences.push(Inference::Numbered(self.league.players[player].id));
    }

    /// The player's name as in "Ann (2)", with the first number that is free.
    fn numbered_name(&self, player: PlayerIndex) -> Name {
        let name = &self.league.players[player].name;
        let numbered = |number: usize| {
            let ending = format!("({number})");
            let start: String = name.text().chars().take(limits::NAME_CHARS - ending.len() - 1).collect();
            Name::new(&format!("{start} {ending}")).or_else(|_| Name::new(&ending)).ok()
        };
        (2..).filter_map(numbered).find(|name| !self.holders.contains_key(name.key())).unwrap_or_else(|| name.clone())
    }
}

/// Lists the players in the order of their first entries, which is the order that makes a link shortest.
pub fn list_in_order_of_play(league: &mut League) {
    let mut new_indices: Vec<Option<PlayerIndex>> = vec![None; league.players.len()];
    let mut unused = PlayerIndex::all(league.players.len());
    for seat in league.log.iter_mut().flat_map(|entry| &mut entry.seats) {
        let index = &mut new_indices[seat.player];
        *index = index.or_else(|| unused.next());
        seat.player = index.unwrap_or(seat.player);
    }
    let mut players: Vec<_> = new_indices.into_iter().zip(std::mem::take(&mut league.players)).collect();
    players.sort_by_key(|(index, player)| (index.is_none(), *index, player.id));
    league.players = players.into_iter().map(|(_, player)| player).collect();
}
