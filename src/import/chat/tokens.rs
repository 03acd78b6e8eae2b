//! Splits a chat message into tokens: English words about results, and the names of the league's players.

use std::collections::HashMap;

use crate::import::cells::words::among;
use crate::league::League;
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome;
use crate::model::score::Score;

const WON: &str = "beat beats beaten defeated defeats def bt won wins thrashed crushed edged bested";
const LOST: &str = "lost loses";
const DREW: &str = "drew draws draw drawn tied ties tie";
const LINKS: &str = "v vs versus against to with over";
/// A sentence with one of these does not plainly say that one game was played.
const HEDGES: &str = "if will would could should might never not didn't didn’t can't can’t won't won’t nearly almost \
                      hope hopes unless whether twice thrice times by";
const FILLERS: &str = "just finally also has have then again narrowly a";
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MOST_WORDS_IN_A_NAME: usize = 6;
const PUNCTUATION: [char; 16] = [',', '.', '!', '?', ';', ':', '(', ')', '"', '“', '”', '*', '_', '@', '[', ']'];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Player(Name),
    /// A capitalised word that is not a player's name, and so may be a newcomer's.
    Stranger(Name),
    Verb(Outcome),
    /// "And", `+` or `&`. `is_sign` marks the last two, which only join teammates. "And" may also join two clauses.
    And {
        is_sign: bool,
    },
    Link,
    Score(Vec<f64>),
    Decisive,
    OnTime,
    Length(u16),
    DaysAgo(i32),
    /// A day of the week, where Monday is 0.
    Weekday(i32),
    Hedge,
    FullStop,
    Other,
}

pub struct Lexicon<'a> {
    pub league: &'a League,
    /// Players by their present and former names, and by any first name that only one player has.
    players: HashMap<String, PlayerIndex>,
}

impl<'a> Lexicon<'a> {
    pub fn of(league: &'a League) -> Self {
        let mut first_names: HashMap<&str, Option<PlayerIndex>> = HashMap::new();
        for (index, player) in PlayerIndex::enumerate(&league.players) {
            if let Some((first, _)) = player.name.key().split_once(' ').filter(|(first, _)| *first != "the") {
                first_names.entry(first).and_modify(|only| *only = None).or_insert(Some(index));
            }
        }
        let first_names = first_names.into_iter().filter_map(|(first, only)| Some((first.to_owned(), only?)));
        Self { league, players: first_names.chain(league.index_by_name()).collect() }
    }

    /// Finds the player whom `typed` names. A former name is returned as such, so that the keeper is asked whose it is.
    pub fn player(&self, typed: &str) -> Option<Name> {
        let find = |text: &str| self.players.get_key_value(&name::key_of(text));
        let (key, &index) = find(typed).or_else(|| find(typed.trim_matches(PUNCTUATION)))?;
        let player = &self.league.players[index];
        let former = player.former_names.iter().find(|former| former.key() == key && player.name.key() != key);
        Some(former.unwrap_or(&player.name).clone())
    }

    pub fn mentions_a_result(&self, text: &str) -> bool {
        self.tokens(text, None).iter().any(|token| matches!(token, Token::Verb(_) | Token::Link))
    }

    pub fn tokens(&self, message: &str, speaker: Option<&Name>) -> Vec<Token> {
        let words = message.split(' ').collect::<Vec<_>>();
        let mut tokens = Vec::new();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let named = |length: usize| Some((length, self.player(&rest.get(..length)?.join(" "))?));
            let named = (1..=MOST_WORDS_IN_A_NAME).rev().find_map(named);
            let (length, token) = match (named, keyword(rest[0], rest.get(1).copied(), speaker)) {
                // Players may be called Drew or Will, so such a word is a keyword only in lower case.
                (Some((1, _)), Some(keyword)) if !rest[0].contains(char::is_uppercase) => keyword,
                (Some((length, player)), _) => (length, Some(Token::Player(player))),
                (None, Some(keyword)) => keyword,
                (None, None) => (1, Some(stranger(rest[0]))),
            };
            match (tokens.last_mut(), token) {
                (Some(Token::Stranger(first)), Some(Token::Stranger(last))) => {
                    *first = Name::new(&format!("{} {}", first.text(), last.text())).unwrap_or(last);
                }
                (_, token) => tokens.extend(token),
            }
            let last = rest[length - 1];
            tokens.extend(last.ends_with('?').then_some(Token::Hedge));
            let is_abbreviation = among("def. v. vs. bt.", last) || self.players.contains_key(&name::key_of(last));
            if last.ends_with(['.', '!', '?', ';']) && !is_abbreviation {
                tokens.push(Token::FullStop);
            } else if last.ends_with(',') && matches!(tokens.last(), Some(Token::Player(_) | Token::Stranger(_))) {
                tokens.push(Token::Other);
            }
            rest = &rest[length..];
        }
        tokens
    }
}

/// If a keyword starts here, returns its number of words and its token. A filler such as "just" has no token.
fn keyword(word: &str, next: Option<&str>, speaker: Option<&Name>) -> Option<(usize, Option<Token>)> {
    let plain = |word: &str| word.trim_matches(PUNCTUATION).to_lowercase();
    let word = plain(word);
    let next = next.map(plain).unwrap_or_default();
    let length = word.strip_suffix("-point").or(word.strip_suffix("pt")).and_then(|points| points.parse().ok());
    let token = match (word.as_str(), next.as_str()) {
        ("on", "time") => return Some((2, Some(Token::OnTime))),
        ("last", "night") => return Some((2, Some(Token::DaysAgo(1)))),
        (word, _) if among(FILLERS, word) => return Some((1, None)),
        ("yesterday", _) => Token::DaysAgo(1),
        ("today" | "tonight", _) => Token::DaysAgo(0),
        ("i" | "me", _) => speaker.cloned().map_or(Token::Other, Token::Player),
        ("and" | "+" | "&", _) => Token::And { is_sign: word != "and" },
        ("decisive" | "decisively", _) => Token::Decisive,
        (word, _) if among(WON, word) => Token::Verb(Outcome::Win),
        (word, _) if among(LOST, word) => Token::Verb(Outcome::Loss),
        (word, _) if among(DREW, word) => Token::Verb(Outcome::Draw),
        (word, _) if among(LINKS, word) => Token::Link,
        (word, _) if among(HEDGES, word) => Token::Hedge,
        (word, _) => match (WEEKDAYS.iter().position(|day| *day == word), length) {
            (Some(weekday), _) => Token::Weekday(weekday as i32),
            (_, Some(points)) => Token::Length(points),
            // With a colon it would be a time of day.
            _ => Token::Score(
                Score::parse(word).ok().filter(|_| !word.contains(':'))?.0.pop().filter(|part| part.len() == 2)?,
            ),
        },
    };
    Some((1, Some(token)))
}

fn stranger(word: &str) -> Token {
    let word = word.trim_matches(PUNCTUATION);
    let could_be_a_name = word.starts_with(char::is_uppercase) && !among("We He She They You It Who", word);
    Name::new(word).ok().filter(|_| could_be_a_name).map_or(Token::Other, Token::Stranger)
}
