//! Finds a league's members by the names that a chat calls them.

use std::collections::HashMap;

use super::words;
use crate::import::cells::words::among;
use crate::league::League;
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;

const MOST_WORDS_IN_A_NAME: usize = 6;
/// Names that are ordinary words when they are in lower case.
const ALSO_WORDS: &str = "drew will may won a i";

pub struct Members<'a> {
    pub league: &'a League,
    /// Players by their present and former names, and by any first name that only one player has.
    players: HashMap<String, PlayerIndex>,
}

impl<'a> Members<'a> {
    pub fn of(league: &'a League) -> Self {
        let mut short_names: HashMap<String, Option<PlayerIndex>> = HashMap::new();
        for (index, player) in league.members() {
            let key = player.name.key();
            let first = key.split_once(' ').map(|(first, _)| first.to_owned()).filter(|first| first != "the");
            // Messages are read without their emoji, so a name must be known without its own.
            for short in first.into_iter().chain([words::undecorated(key).join(" ")]) {
                let only = short_names.entry(short).or_insert(Some(index));
                *only = only.filter(|&only| only == index);
            }
        }
        let short_names = short_names.into_iter().filter_map(|(short, only)| Some((short, only?)));
        let players = short_names.chain(league.index_by_name()).filter(|(key, _)| !key.is_empty()).collect();
        Self { league, players }
    }

    /// Finds the player whom `typed` names. A former name is returned as such, so that the keeper is asked whose it is.
    pub fn find(&self, typed: &str) -> Option<Name> {
        let (key, &index) = self.players.get_key_value(&name::key_of(typed))?;
        let player = &self.league.players[index];
        let former = player.former_names.iter().find(|former| former.key() == key && player.name.key() != key);
        Some(former.unwrap_or(&player.name).clone())
    }

    /// Finds the player behind a display name such as "~ Ann 🎲" or "Hal [CLUB], Role icon, Member".
    pub fn writer(&self, printed: &str) -> Option<Name> {
        let bare = printed.trim_start_matches(['~', ' ']).split(['[', '(', ',', '|']).next()?;
        self.find(printed).or_else(|| self.find(&words::undecorated(bare).join(" ")))
    }

    /// The members whom a text names, in order and once each.
    pub fn named_in(&self, text: &str) -> Vec<Name> {
        let words = words::undecorated(text);
        let is_mark = |c: char| !c.is_alphanumeric();
        let find = |typed: &str| if among(ALSO_WORDS, typed) { None } else { self.find(typed) };
        let mut names = Vec::new();
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let of_length = |length: usize| {
                let typed = rest.get(..length)?.join(" ");
                Some((length, find(&typed).or_else(|| find(typed.trim_matches(is_mark)))?))
            };
            let (length, found) = match (1..=MOST_WORDS_IN_A_NAME).rev().find_map(of_length) {
                Some((length, name)) => (length, vec![name]),
                // As in "Ann's" and "Ann/Bo".
                None => (1, word.split(is_mark).filter_map(find).collect()),
            };
            for name in found {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            rest = &rest[length..];
        }
        names
    }
}
