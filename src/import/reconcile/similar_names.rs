//! Names that may be one person's, spelled two ways.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::import::cells::names::letters;
use crate::league::League;
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::similarity::typos;

pub const MOST_OFFERS: usize = 5;
/// These three limits keep the search short in a league of any size.
const MOST_PLAYERS: usize = 50_000;
const LONGEST_NAME: usize = 32;
const MOST_PAIRS_CHECKED: usize = 40;

/// A suggestion to read the name `from` as the name `into`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge {
    pub from: Name,
    pub into: Name,
}

/// The likeliest few merges. In each, the name that goes is a newcomer's: one at index `first_new` or later.
pub fn offers(league: &League, first_new: PlayerIndex) -> Vec<Merge> {
    let mut entries = vec![0_usize; league.players.len()];
    league.log.iter().flat_map(|entry| &entry.seats).for_each(|seat| entries[seat.player] += 1);
    let mut pairs = near_pairs(league, first_new);
    // Rank first the pairs with a rarely used name, as a typo is, and then long names, which are seldom
    // alike by chance.
    pairs.sort_by_key(|&(typos, [one, other])| {
        (typos, entries[one].min(entries[other]), Reverse(league.name_of(one).len()))
    });
    let mut offers: Vec<Merge> = Vec::new();
    for (_, [earlier, later]) in pairs.into_iter().take(MOST_PAIRS_CHECKED) {
        let ids =
            if earlier >= first_new && entries[earlier] < entries[later] { [earlier, later] } else { [later, earlier] };
        let [from, into] = ids.map(|id| league.players[id].name.clone());
        let taken = offers.iter().any(|offer| offer.from == from || offer.from == into);
        if offers.len() < MOST_OFFERS
            && !taken
            && !league.log.iter().any(|entry| entry.has(earlier) && entry.has(later))
        {
            offers.push(Merge { from, into });
        }
    }
    offers
}

/// Finds the pairs of names that are one typo apart. Such names are equal once a letter is dropped from one or both, so
/// a hash table of those shortened forms finds them.
fn near_pairs(league: &League, first_new: PlayerIndex) -> Vec<(usize, [PlayerIndex; 2])> {
    let names: Vec<Vec<char>> =
        league.players.iter().take(MOST_PLAYERS).map(|player| letters(player.name.text())).collect();
    let mut last_with_form: HashMap<String, PlayerIndex> = HashMap::new();
    let mut pairs = Vec::new();
    for (id, name) in
        PlayerIndex::enumerate(&names).filter(|&(id, name)| name.len() <= LONGEST_NAME && !league.is_guest(id))
    {
        for left_out in 0..=name.len() {
            let kept = name.iter().enumerate().filter(|&(position, _)| position != left_out);
            let form = kept.map(|(_, &letter)| letter).collect();
            if let Some(earlier) = last_with_form.insert(form, id)
                && let pair = [earlier, id]
                && id >= first_new
                && pair[0] != id
                && let Some(typos) = typos(&names[pair[0]], name)
                && pairs.last() != Some(&(typos, pair))
            {
                pairs.push((typos, pair));
            }
        }
    }
    pairs
}
