//! A game that was entered on two devices counts once.
//!
//! Each copy's identical games are ranked, and at each rank only the better of the two copies' stays. That gives the
//! same in any order and grouping, and keeps every rematch that one copy knows of. The other is noted as gone in the
//! very revision that it had, which is less than a deletion: correcting it brings it back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::conflicts::MergeConflict;
use super::wording::EntryDescriber;
use crate::league::League;
use crate::model::game::Entry;
use crate::model::id::{EntryId, Fingerprint};
use crate::model::player::PlayerIndex;

pub fn count_once(copies: [&League; 2], joined: &mut League) -> Vec<MergeConflict> {
    let kept: HashMap<EntryId, &Entry> = joined.log.iter().map(|entry| (entry.id, entry)).collect();
    let mut alike: HashMap<Fingerprint, [Vec<&Entry>; 2]> = HashMap::new();
    for (side, copy) in copies.into_iter().enumerate() {
        for own in &copy.log {
            let (game, entry) = match kept.get(&own.id) {
                Some(&later) if own.revision.follows(&later.revision) => (joined.fingerprint(later), later),
                Some(&later) if joined.fingerprint(later) == copy.fingerprint(own) => (copy.fingerprint(own), later),
                // One that has been counted once before still stands for the game that was kept in its place.
                None if joined.deleted.get(&own.id) == Some(&own.revision) => (copy.fingerprint(own), own),
                _ => continue,
            };
            alike.entry(game).or_default()[side].push(entry);
        }
    }
    let held = copies.map(|copy| copy.log.iter().map(|entry| entry.id).collect::<HashSet<_>>());
    let merit = |game| merit(game, joined);
    let mut pairs = BTreeMap::new();
    for [mut mine, mut theirs] in alike.into_values() {
        [&mut mine, &mut theirs].into_iter().for_each(|games| games.sort_by_key(|&game| Reverse(merit(game))));
        for (&one, &other) in mine.iter().zip(&theirs).filter(|(one, other)| one.id != other.id) {
            let (better, duplicate) = if merit(one) > merit(other) { (one, other) } else { (other, one) };
            if kept.contains_key(&better.id)
                && kept.contains_key(&duplicate.id)
                && !held.iter().all(|ids| ids.contains(&duplicate.id))
            {
                pairs.insert((duplicate.turn, duplicate.id), duplicate);
            }
        }
    }
    let reader = EntryDescriber::of(joined);
    let conflicts = pairs.values().map(|duplicate| MergeConflict::of_duplicate(&reader, duplicate)).collect();
    let gone: BTreeMap<_, _> = pairs.values().map(|duplicate| (duplicate.id, duplicate.revision.clone())).collect();
    joined.log.retain(|entry| !gone.contains_key(&entry.id));
    if !gone.is_empty() {
        joined.deleted.extend(gone);
        relist_players(joined);
    }
    conflicts
}

/// As a join lists them, so that merging again moves nobody.
fn relist_players(league: &mut League) {
    let mut order: HashMap<usize, usize> = HashMap::new();
    for seat in league.log.iter_mut().flat_map(|entry| &mut entry.seats) {
        let next = order.len();
        seat.player = PlayerIndex(*order.entry(seat.player.0).or_insert(next));
    }
    let mut players: Vec<_> = std::mem::take(&mut league.players).into_iter().enumerate().collect();
    players.sort_by_key(|(index, _)| order.get(index).copied().unwrap_or(usize::MAX));
    league.players = players.into_iter().map(|(_, player)| player).collect();
}

/// An edit can only raise it, so two merges made apart never each drop the game that the other kept.
fn merit<'a>(game: &'a Entry, league: &League) -> impl Ord + use<'a> {
    let has_note = !game.note.is_empty() || league.omitted.notes.contains(&game.id);
    let says = [!game.score.is_empty(), !game.holdings.is_empty(), has_note];
    (&game.revision, says, Reverse((game.turn, game.id)))
}
