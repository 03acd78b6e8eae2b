//! Showing each game once, however many devices entered it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Inference, root};
use crate::league::League;
use crate::model::game::Entry;
use crate::model::id::{EntryId, Stamp};
use crate::model::record_key::{Field, RecordKey, Subject};

/// Of the entries that a person has said are one game, leaves only one in the log, or none if that game is deleted.
/// It is the most corrected, so a correction counts whichever entry it was made to.
pub fn hide_known_duplicates(league: &mut League, rematches: &mut HashMap<EntryId, u32>) {
    let mut parents = HashMap::new();
    for (duplicate, twin) in std::mem::take(&mut league.duplicates) {
        let [duplicate_root, twin_root] = [duplicate, twin].map(|id| root(&mut parents, id));
        if duplicate_root != twin_root && (rematches.contains_key(&twin) || league.deleted.contains_key(&twin)) {
            parents.insert(duplicate_root, twin_root);
        }
    }
    let linked: HashSet<EntryId> = parents.iter().flat_map(|(&duplicate, &twin)| [duplicate, twin]).collect();
    let mut games: HashMap<EntryId, Vec<&Entry>> = HashMap::new();
    for entry in league.log.iter().filter(|entry| linked.contains(&entry.id)) {
        games.entry(root(&mut parents, entry.id)).or_default().push(entry);
    }
    for (game, entries) in games {
        let best =
            entries.iter().max_by_key(|entry| (entry.revision.edit_count(), entry.id == game, Reverse(entry.id)));
        let shown = best.filter(|_| !league.deleted.contains_key(&game)).map_or(game, |entry| entry.id);
        league.duplicates.extend(entries.iter().filter(|entry| entry.id != shown).map(|entry| (entry.id, shown)));
        rematches.insert(shown, rematches.get(&game).copied().unwrap_or(1));
    }
    league.log.retain(|entry| !league.duplicates.contains_key(&entry.id));
}

/// Counts once the identical games that have the same rematch number, since neither was entered in knowledge of the
/// other. The one that says most is shown. A game without a kind is taken for the best that has one.
pub fn count_once(league: &mut League, rematches: &HashMap<EntryId, u32>) -> Vec<Inference> {
    let merit = |entry: &Entry| {
        let has_note = !entry.note.is_empty() || league.omitted.notes.contains(&entry.id);
        let details = [
            entry.round.is_some(),
            !entry.score.is_empty(),
            !entry.holdings.is_empty(),
            entry.game_kind.is_some(),
            has_note,
        ];
        (entry.revision.edit_count(), details, Reverse((entry.turn, entry.id)))
    };
    let without_kind = |entry: &Entry| (league.fingerprint_without_kind(entry), rematches[&entry.id]);
    let mut best_with_kind: HashMap<_, &Entry> = HashMap::new();
    for entry in league.log.iter().filter(|entry| entry.game_kind.is_some()) {
        let known = best_with_kind.entry(without_kind(entry)).or_insert(entry);
        if merit(entry) > merit(known) {
            *known = entry;
        }
    }
    let game_of = |entry: &Entry| {
        let twin = entry.game_kind.is_none().then(|| best_with_kind.get(&without_kind(entry)).copied()).flatten();
        (league.fingerprint(twin.unwrap_or(entry)), rematches[&entry.id])
    };
    let games: Vec<_> = league.log.iter().map(game_of).collect();
    let mut best: HashMap<_, &Entry> = HashMap::with_capacity(games.len());
    for (game, entry) in games.iter().zip(&league.log) {
        let known = best.entry(game).or_insert(entry);
        if merit(entry) > merit(known) {
            *known = entry;
        }
    }
    let pairs = games.iter().zip(&league.log).map(|(game, entry)| (entry, best[game]));
    // One device does not enter a game twice unawares. But once renumbered, its entry may stand for another device's.
    let is_renumbered = |id| league.revisions.contains_key(&RecordKey(Subject::Entry(id), Field::Repeat));
    let is_duplicate = |&(entry, shown): &(&Entry, &Entry)| {
        // Entries without ids count as one device's, yet a kind in only one of them shows that they are from two copies.
        let are_from_two_copies =
            source(entry.id) != source(shown.id) || entry.game_kind.is_some() != shown.game_kind.is_some();
        entry.id != shown.id && (are_from_two_copies || is_renumbered(entry.id) || is_renumbered(shown.id))
    };
    let pairs: Vec<_> = pairs.filter(is_duplicate).map(|(entry, shown)| (entry.id, shown.id)).collect();
    let inferred: BTreeMap<EntryId, EntryId> = pairs.iter().copied().collect();
    league.log.retain(|entry| !inferred.contains_key(&entry.id));
    league.duplicates.values_mut().for_each(|twin| *twin = *inferred.get(twin).unwrap_or(twin));
    league.duplicates.extend(inferred);
    pairs.into_iter().map(|(duplicate, shown)| Inference::OneGame { duplicate, shown }).collect()
}

/// Equal for entries that were made on one device, or that came without ids.
fn source(id: EntryId) -> EntryId {
    match id {
        EntryId::Made(stamp) => EntryId::Made(Stamp { count: 0, ..stamp }),
        EntryId::Content(_) | EntryId::Unassigned => EntryId::Unassigned,
        EntryId::Receipt(_) => id,
    }
}
