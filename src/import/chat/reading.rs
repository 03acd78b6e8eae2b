//! Decides what one message is: wholly a report, something that the keeper should look at, or chatter.

use super::clause;
use super::dates::ChatDate;
use super::members::Members;
use super::messages::Message;
use super::words::{self, ADDRESSES, FILLERS, NUMBERED, PLEASANTRIES, TITLE_WORDS, TITLES};
use crate::import::cells::words::among;
use crate::import::cells::{lineup, numbers};
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::EntryKind;
use crate::model::name::Name;

/// A line with more bytes than this is taken for prose, and is searched only for names.
const LONGEST_LINE: usize = 1_000;
const MOST_WORDS_IN_A_CLAUSE: usize = 20;
/// With more members than this in a message, games between only the first of them are offered.
const MOST_PLAYERS_OFFERED: usize = 8;
const PRESENT_TENSE: &str = "beats defeats wins loses draws ties draw tie";

pub enum Reading {
    /// The message is wholly a report. Each game comes with the line that reports it.
    Report(Vec<(Draft, String)>),
    /// It names two members. These are the games that it may mean, and there are none in a Diplomacy league.
    Mention(Vec<Vec<Draft>>),
    /// It names one member, beside a verb or a score.
    Unreadable,
    /// It names two members, but only to greet them. The games are as for a mention.
    Greeting(Vec<Vec<Draft>>),
    Chatter,
}

struct Reader<'a> {
    members: &'a Members<'a>,
    writer: Option<Name>,
    sent: Day,
    /// The day that the message last spoke of, or else the day that it was sent.
    day: Day,
    games: Vec<(Draft, String)>,
    /// Whether every word so far is part of a report or may stand beside one.
    is_whole: bool,
    /// Whether nobody but the writer has been a subject so far, so that "Lost to Hal" is about the writer.
    is_about_writer: bool,
}

/// Reads a message that was sent on the day `sent`.
pub fn read(message: &Message, members: &Members, sent: Day) -> Reading {
    let writer = members.writer(&message.writer);
    // "Ann Smith" is probably the league's Ann, but only the keeper can say so.
    let likely_writer = writer.clone().or_else(|| members.named_in(&message.writer).into_iter().next());
    let newcomer = Name::new(&message.writer).ok().filter(|_| likely_writer.is_none());
    let mut reader = Reader::new(members, writer.or(newcomer), sent);
    message.lines.iter().for_each(|line| reader.read_line(line));
    if reader.is_whole && message.quoted.is_empty() && !reader.games.is_empty() {
        return Reading::Report(reader.games);
    }
    // The message will not be ticked, so it is read again with the likely writer, for games to offer.
    if reader.writer != likely_writer {
        reader = Reader::new(members, likely_writer.clone(), sent);
        message.lines.iter().for_each(|line| reader.read_line(line));
    }
    reader.writer = None;
    message.quoted.iter().for_each(|line| reader.read_line(line));

    let text = [&message.lines[..], &message.quoted[..]].concat().join(" ");
    let mut names = members.named_in(&text);
    let has_result = text.split(' ').any(|word| is_about_a_result(&words::bare(word)));
    let speaks_of_self = reader.games.is_empty() && text.split(' ').any(|word| among("i me", &words::bare(word)));
    let is_involved = names.len() == 1 || !names.is_empty() && speaks_of_self;
    if let Some(writer) = likely_writer.filter(|writer| is_involved && !names.contains(writer)) {
        names.insert(0, writer);
    }
    let found: Vec<Draft> = reader.games.into_iter().map(|(game, _)| game).collect();
    match names.len() {
        _ if !found.is_empty() => Reading::Mention(choices(found, &names, members, reader.day)),
        2.. if reader.is_whole => Reading::Greeting(choices(found, &names, members, reader.day)),
        2.. => Reading::Mention(choices(found, &names, members, reader.day)),
        1 if has_result => Reading::Unreadable,
        _ => Reading::Chatter,
    }
}

fn is_about_a_result(word: &str) -> bool {
    lineup::is_verb(word) || !word.contains(':') && numbers::is_score(word)
}

/// What a message may mean: the games that were `found` in it, and plain results between the members that it names.
fn choices(found: Vec<Draft>, names: &[Name], members: &Members, day: Day) -> Vec<Vec<Draft>> {
    let kind @ EntryKind::Match(_) = members.league.usual_game() else { return Vec::new() };
    let features = members.league.system_info().games;
    let game = |first: &Name, others: &[Name], place_of_others: u8| {
        let mut draft = Draft::new(day, kind.clone());
        draft.seat(first.clone(), 0, 1);
        for (side, name) in (1..).zip(others) {
            draft.seat(name.clone(), side, place_of_others);
        }
        draft
    };
    let mut choices = vec![found];
    if let [first, others @ ..] = &names[..names.len().min(MOST_PLAYERS_OFFERED)] {
        choices.push(others.chunks(1).map(|other| game(first, other, 2)).collect());
        match others {
            [second] => {
                choices.push(vec![game(second, &names[..1], 2)]);
                choices.extend(features.ties.then(|| vec![game(first, others, 1)]));
            }
            [_, _, ..] => choices.extend(features.places.then(|| vec![game(first, others, 2)])),
            [] => {}
        }
    }
    let describe = |games: &[Draft]| games.iter().map(|game| game.describe(&members.league.rules)).collect::<Vec<_>>();
    let mut distinct: Vec<Vec<Draft>> = Vec::new();
    for choice in choices.into_iter().filter(|choice| !choice.is_empty()) {
        if distinct.iter().all(|known| describe(known) != describe(&choice)) {
            distinct.push(choice);
        }
    }
    distinct
}

impl<'a> Reader<'a> {
    fn new(members: &'a Members<'a>, writer: Option<Name>, sent: Day) -> Self {
        Self { members, writer, sent, day: sent, games: Vec::new(), is_whole: true, is_about_writer: true }
    }

    fn read_line(&mut self, line: &str) {
        self.is_whole &= line.len() <= LONGEST_LINE && !line.contains('?');
        if line.len() > LONGEST_LINE {
            return;
        }
        let words = words::undecorated(line);
        let is_item_number = |word: &str| word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
        let start = usize::from(words.first().is_some_and(|word| is_item_number(word)));
        let members = self.members;
        let ends_sentence = |word: &&str| {
            let is_initial = word.chars().count() == 2 && word.starts_with(char::is_uppercase) && word.ends_with('.');
            let is_abbreviation = is_initial || among("def. v. vs. bt.", word);
            word.ends_with(['.', '!', '?', ';']) && !is_abbreviation && members.find(word).is_none()
        };
        for sentence in words[start..].split_inclusive(ends_sentence) {
            let (sentence, day) = self.without_asides(sentence);
            self.read_sentence(&sentence, day, line);
        }
    }

    /// Takes fillers and the day out of a sentence, and returns the other words and that day.
    fn without_asides<'w>(&mut self, sentence: &[&'w str]) -> (Vec<&'w str>, Option<Day>) {
        let mut kept: Vec<&str> = Vec::new();
        let mut said = None;
        // "Has Ann beaten Bo" is a question, even without its mark.
        self.is_whole &= !sentence.first().is_some_and(|word| among("has have", &words::bare(word)));
        for &word in sentence {
            let bare = words::bare(word);
            let previous = kept.last().map(|word| words::bare(word)).unwrap_or_default();
            let date = match (previous.as_str(), bare.as_str()) {
                _ if self.members.find(&bare).is_some() => None,
                ("last", "night") => Some(ChatDate::DaysAgo(1)),
                ("this", "morning" | "afternoon" | "evening") => Some(ChatDate::DaysAgo(0)),
                _ => ChatDate::named(&bare),
            };
            if let Some(day) = date.and_then(|date| date.day(true, self.sent)) {
                self.is_whole &= said.replace(day).is_none_or(|earlier| earlier == day);
                kept.pop_if(|_| among("on this", &previous) || bare == "night");
            } else if !among(FILLERS, &bare) || self.members.find(&bare).is_some() {
                // The dash in "Ann beat Bo - 3-1" is not a minus sign.
                kept.pop_if(|dash| among("- – —", dash) && numbers::is_score(&bare));
                kept.push(word);
            }
        }
        (kept, said)
    }

    fn read_sentence(&mut self, words: &[&str], said: Option<Day>, line: &str) {
        let bare: Vec<String> = words.iter().map(|word| words::bare(word)).collect();
        let is_title = bare.iter().any(|word| among(TITLES, word));
        let may_report =
            bare.iter().any(|word| lineup::is_verb(word) || word.contains(char::is_numeric) || word == "draw");
        let earlier_games = self.games.len();
        let mut at = 0;
        while let Some(word) = bare.get(at) {
            let found = may_report.then(|| self.clause(&words[at..], said.unwrap_or(self.day))).flatten();
            if let Some((length, game)) = found {
                self.is_about_writer &= game.names.first() == self.writer.as_ref();
                self.games.push((game, line.to_owned()));
                at += length;
                continue;
            }
            let previous = at.checked_sub(1).map_or("", |before| &bare[before]);
            let is_addressed = among(ADDRESSES, previous) && self.members.find(word).is_some();
            let is_label = among(NUMBERED, word) || among(NUMBERED, previous) && word.parse::<u8>().is_ok();
            let is_greeting = among(ADDRESSES, word) || among(PLEASANTRIES, word) || among("and but", word);
            let is_in_title = is_title && (among(TITLES, word) || among(TITLE_WORDS, word));
            let is_harmless = word.is_empty() || is_label || is_greeting || is_in_title;
            self.is_whole &= is_harmless || is_addressed;
            self.is_about_writer &= is_harmless;
            at += 1;
        }
        let Some(day) = said else { return };
        if self.games.len() > earlier_games {
            // "Ann beats Bo tonight" is a forecast, and "Ann v Bo 3-4 on Monday" may be a booking.
            self.is_whole &= bare.iter().any(|word| lineup::is_verb(word) && !among(PRESENT_TENSE, word));
            self.day = day;
        } else if self.games.is_empty() {
            self.day = day;
        } else {
            // The day may be meant for the games before it, or for those after.
            self.is_whole &= day == self.day;
        }
    }

    /// Finds the longest clause at the start of `words` that is a game, and returns its number of words too.
    fn clause(&self, words: &[&str], day: Day) -> Option<(usize, Draft)> {
        let has_no_subject =
            self.is_about_writer && lineup::is_verb(words[0]) && !among(PRESENT_TENSE, &words::bare(words[0]));
        // Trying every length is slow, so words that cannot start a clause are passed over first.
        let starts_name = |length| words.get(..length).is_some_and(|name| self.members.find(&name.join(" ")).is_some());
        if !(has_no_subject
            || among("i me", words[0])
            || words[0].starts_with(char::is_uppercase)
            || (1..=3).any(starts_name))
        {
            return None;
        }
        let game = |text: &str| clause::game(text, self.members, self.writer.as_ref(), day);
        (2..=words.len().min(MOST_WORDS_IN_A_CLAUSE)).rev().find_map(|length| {
            let text = words[..length].join(" ");
            let text = text.trim_end_matches([',', '!', '?', ';']);
            let with_subject = || format!("I {}{}", words[0].to_lowercase(), &text[words[0].len().min(text.len())..]);
            let found = game(text).or_else(|| game(text.ends_with('.').then(|| text.trim_end_matches('.'))?));
            Some((length, found.or_else(|| has_no_subject.then(|| game(&with_subject())).flatten())?))
        })
    }
}
