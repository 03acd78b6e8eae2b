//! Turning joined records into a league that can be rated.
//!
//! Edits that were each sound can contradict one another: two players may have come to share a name, and one game may
//! have been entered twice. [`interpret`] settles that from the records alone, and changes none of them. Every copy
//! that has the same records therefore shows the same league, in whatever order it got them.

mod games;
mod players;

use std::collections::HashMap;
use std::hash::Hash;

use super::records::{Records, Scope};
use crate::league::rules_change::RatingCarryOver;
use crate::league::{League, LocatedError, PartialLeague};
use crate::model::id::{EntryId, PlayerId};
use crate::model::name::Name;
use crate::systems::Rules;

pub struct Interpretation {
    pub league: League,
    pub inferences: Vec<Inference>,
}

/// Something that the league shows although no record says so.
pub enum Inference {
    /// The league is under another system than its records name, because only that one can rate every game.
    OtherSystem,
    /// No system can rate every game, so this many are left out of the log.
    SetAside(usize),
    /// Two players with one name, who have never met, are shown as one. `free_name` would tell them apart.
    OnePlayer { player: PlayerId, holder: PlayerId, free_name: Name },
    /// A player is shown under a numbered name, because they have met someone with their own.
    Numbered(PlayerId),
    /// A player who was merged into another is shown apart, because the two have met.
    StayTwo { player: PlayerId, other: PlayerId },
    /// A player who was removed is shown, because they have a game.
    CameBack(PlayerId),
    /// Two entries from different devices are counted as one game.
    OneGame { duplicate: EntryId, shown: EntryId },
}

/// `copy` is any copy of the league, and supplies its id. The result is refused only if it is past a limit.
pub fn interpret(records: &Records, copy: &League) -> Result<Interpretation, LocatedError> {
    let PartialLeague { mut league, rematches, .. } = records.to_partial(copy, &|_, _| true);
    let mut rematches = league.log.iter().map(|entry| entry.id).zip(rematches).collect();
    games::hide_known_duplicates(&mut league, &mut rematches);
    let mut inferences = Vec::from_iter(choose_system(&mut league));
    inferences.extend(players::settle(&mut league, records));
    inferences.extend(games::count_once(&mut league, &rematches));
    players::list_in_order_of_play(&mut league);
    league.check()?;
    league.keep_records(records, &Scope::All);
    Ok(Interpretation { league, inferences })
}

/// One copy may have moved to a system that cannot rate the other's new games. The league then goes back to the latest
/// system that can. If none can, those games wait outside the log.
fn choose_system(league: &mut League) -> Option<Inference> {
    league.fits(&league.rules).err()?;
    let former = league.former_rules.iter().rev().map(|former| former.rules.clone());
    for rules in former.chain(Rules::all()).collect::<Vec<_>>() {
        if rules.key() != league.rules.key() && league.adopt_rules(rules, RatingCarryOver::Restored).is_ok() {
            return Some(Inference::OtherSystem);
        }
    }
    let log = std::mem::take(&mut league.log);
    let count = log.len();
    league.log = log.into_iter().filter(|entry| league.can_rate(entry)).collect();
    Some(Inference::SetAside(count - league.log.len()))
}

/// Follows a union-find forest from `item` to its root, shortening the path on the way.
fn root<T: Copy + Eq + Hash>(parents: &mut HashMap<T, T>, mut item: T) -> T {
    while let Some(&parent) = parents.get(&item) {
        let next = parents.get(&parent).copied().unwrap_or(parent);
        parents.insert(item, next);
        item = next;
    }
    item
}
