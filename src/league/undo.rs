//! What it takes to undo an edit: only the players and entries that the edit replaced.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Cutoff, League, Omitted, Player, Settings};
use crate::model::game::Entry;
use crate::model::id::PlayerId;

/// Holds for the league as the edit left it, and as undoing any later edit leaves it.
#[derive(Debug)]
pub struct UndoPatch {
    name: String,
    settings: Settings,
    aliases: BTreeMap<PlayerId, PlayerId>,
    omitted: Omitted,
    /// Before the edit and after it.
    last_post: [Option<Cutoff>; 2],
    players: Splice<Player>,
    log: Splice<Entry>,
}

impl UndoPatch {
    pub fn between(before: &League, after: &League) -> Self {
        Self {
            name: before.name.clone(),
            settings: before.settings(),
            aliases: before.aliases.clone(),
            omitted: before.omitted.clone(),
            last_post: [before.last_post, after.last_post],
            players: Splice::between(&before.players, &after.players),
            log: Splice::between(&before.log, &after.log),
        }
    }

    /// How many players and entries it holds.
    pub fn weight(&self) -> usize {
        self.players.items.len() + self.log.items.len()
    }

    /// Whether all that the edit did to the log was to add one entry.
    pub fn removes_one_entry(&self) -> bool {
        self.log.items.is_empty() && self.log.range.len() == 1
    }

    pub fn apply(self, league: &mut League) {
        league.name = self.name;
        league.put_settings(self.settings);
        league.aliases = self.aliases;
        league.omitted = self.omitted;
        league.players.splice(self.players.range, self.players.items);
        league.log.splice(self.log.range, self.log.items);
        // A post that has gone out since cannot be taken back.
        league.last_post = match league.last_post {
            post if post == self.last_post[1] => self.last_post[0],
            post => post.map(|post| Cutoff { entries: post.entries.min(league.log.len()), ..post }),
        };
    }
}

/// Items to put in place of a range of a list.
#[derive(Debug)]
struct Splice<T> {
    range: Range<usize>,
    items: Vec<T>,
}

impl<T: Clone + PartialEq> Splice<T> {
    fn between(before: &[T], after: &[T]) -> Self {
        let start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let from_the_end = before[start..].iter().rev().zip(after[start..].iter().rev());
        let kept = from_the_end.take_while(|(old, new)| old == new).count();
        Self { range: start..after.len() - kept, items: before[start..before.len() - kept].to_vec() }
    }
}
