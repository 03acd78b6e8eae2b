//! Finding players from part of a name, or from a name that is nearly right.

use super::{League, Player};
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;
use crate::model::similarity;

/// What someone has typed to find a player or a note.
pub struct Search {
    exact: String,
    loose: String,
}

impl Search {
    pub fn new(typed: &str) -> Self {
        Self { exact: name::key_of(typed), loose: similarity::loose(typed) }
    }

    pub fn is_empty(&self) -> bool {
        self.exact.is_empty()
    }

    /// How well `text` matches: 0 for all of it, 1 for its start, 2 for any other part, and `None` for no match.
    pub fn fit(&self, text: &str) -> Option<u8> {
        if self.is_empty() {
            return Some(2);
        }
        // A name may be all punctuation, which loose matching strips. Such a search is matched exactly instead.
        let (text, wanted) = if self.loose.is_empty() {
            (name::key_of(text), &self.exact)
        } else {
            (similarity::loose(text), &self.loose)
        };
        text.find(wanted.as_str()).map(|start| if start > 0 { 2 } else { u8::from(text.len() > wanted.len()) })
    }

    pub fn fit_of(&self, player: &Player) -> Option<u8> {
        names(player).filter_map(|name| self.fit(name.text())).min()
    }
}

fn names(player: &Player) -> impl Iterator<Item = &Name> {
    [&player.name].into_iter().chain(&player.former_names)
}

impl League {
    /// Up to `most` players whose names contain `typed`, the best match first.
    pub fn completions(&self, typed: &str, most: usize) -> Vec<PlayerIndex> {
        let search = Some(Search::new(typed)).filter(|search| !search.is_empty());
        let fit = |(index, player)| Some((search.as_ref()?.fit_of(player)?, index));
        let mut found: Vec<(u8, PlayerIndex)> = self.members().filter_map(fit).collect();
        found.sort_unstable();
        found.into_iter().take(most).map(|(_, index)| index).collect()
    }

    /// The player whose name `name` is most likely a misspelling of. The players in `apart` are excluded.
    pub fn near_name(&self, name: &Name, apart: &[PlayerIndex]) -> Option<PlayerIndex> {
        let letters = |name: &Name| similarity::loose(name.text()).chars().collect::<Vec<_>>();
        let typed = letters(name);
        let typos = |(index, player)| {
            let typos = names(player).filter_map(|name| similarity::typos(&typed, &letters(name))).min()?;
            (!apart.contains(&index)).then_some((typos, index))
        };
        self.members().filter(|_| !name.is_guest()).filter_map(typos).min().map(|(_, index)| index)
    }

    /// The players who are not retired, the most recently active first.
    pub fn by_recency(&self) -> Vec<PlayerIndex> {
        let mut last_seen: Vec<_> =
            self.players.iter().map(|player| (player.last_played.max(player.joined), 0)).collect();
        for (index, entry) in self.log.iter().enumerate().filter(|(_, entry)| entry.is_game()) {
            for seat in &entry.seats {
                last_seen[seat.player] = last_seen[seat.player].max((Some(entry.date), index + 1));
            }
        }
        let mut players: Vec<_> =
            self.members().filter(|(_, player)| player.retired.is_none()).map(|(index, _)| index).collect();
        players.sort_by_key(|&index| std::cmp::Reverse(last_seen[index]));
        players
    }
}
