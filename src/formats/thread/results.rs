//! Gathers what a thread holds for one league, from its links and its messages.

use std::collections::{HashMap, HashSet};

use super::{Thread, ThreadPart};
use crate::formats::link::Link;
use crate::import::chat::dates::{self, ChatDate};
use crate::import::chat::members::Members;
use crate::import::chat::messages::{self, Message};
use crate::import::chat::reading::{self, Reading};
use crate::import::reports::{Mention, ReportedResult};
use crate::league::League;
use crate::model::day::Day;
use crate::model::hash::{self, Digest};
use crate::model::number;

/// The most items in each list from one paste. A keeper cannot review more at once.
pub const MOST_REPORTS: usize = 200;
/// The most characters of a message that are shown.
const LONGEST_SHOWN: usize = 400;

/// What a thread holds for one league.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThreadResults {
    pub reports: Vec<ReportedResult>,
    pub mentions: Vec<Mention>,
    /// A sentence for each thing that looked like a result but is in neither list, saying why.
    pub passed_over: Vec<String>,
    /// The two days that a listed message may be from, if the text does not settle the order of day and month. The
    /// first is the reading with the day first.
    pub open_date: Option<[Day; 2]>,
}

struct Gatherer<'a> {
    results: ThreadResults,
    members: Members<'a>,
    today: Day,
    day_first: bool,
    is_order_settled: bool,
    /// The lines of the messages so far, so that a quotation of one is not listed again.
    seen_lines: HashSet<String>,
    /// How often each key has been used, so that identical messages get different keys.
    key_counts: HashMap<u64, u64>,
}

impl Thread {
    /// Reads the thread without asking the keeper anything. Check [`ThreadResults::open_date`] before trusting a date.
    pub fn findings(&self, league: &League, today: Day) -> ThreadResults {
        self.findings_with_order(league, today, true)
    }

    /// `day_first` is the keeper's answer about dates such as 03/04. It is used only if the text does not settle that.
    pub fn findings_with_order(&self, league: &League, today: Day, day_first: bool) -> ThreadResults {
        let members = Members::of(league);
        let texts = self.0.iter().enumerate().filter_map(|(piece, part)| match part {
            ThreadPart::Text(text) => Some((piece, text.as_str())),
            _ => None,
        });
        let messages = messages::split(texts, &members);
        let dates: Vec<ChatDate> = messages.iter().filter_map(|message| message.date).collect();
        let settled = dates::day_comes_first(&dates, today);
        let mut gatherer = Gatherer {
            results: ThreadResults::default(),
            members,
            today,
            day_first: settled.unwrap_or(day_first),
            is_order_settled: settled.is_some(),
            seen_lines: HashSet::new(),
            key_counts: HashMap::new(),
        };
        let mut messages = messages.into_iter().peekable();
        for (piece, part) in self.0.iter().enumerate() {
            match part {
                ThreadPart::Text(_) => {
                    while let Some(message) = messages.next_if(|message| message.piece <= piece) {
                        gatherer.take_message(message);
                    }
                }
                ThreadPart::Link { payload, link } => gatherer.results.take_link(payload, link, league),
                ThreadPart::Broken(error) => gatherer.results.passed_over.push(error.to_string()),
            }
        }
        gatherer.results.shortened()
    }
}

impl Gatherer<'_> {
    fn take_message(&mut self, mut message: Message) {
        let quoted_lines = message.quoted.len();
        message.quoted.retain(|line| !self.seen_lines.contains(line));
        let repeats_a_message = message.quoted.len() < quoted_lines;
        self.seen_lines.extend(message.lines.iter().chain(&message.quoted).cloned());

        let read_as = |day_first| message.date.and_then(|date| date.day(day_first, self.today));
        let sent = read_as(self.day_first).or(read_as(!self.day_first));
        let readings = read_as(true).zip(read_as(false)).filter(|(one, other)| one != other && !self.is_order_settled);
        let text = [&message.quoted[..], &message.lines[..]].concat().join("\n");
        let is_dated = sent.is_some();
        match reading::read(&message, &self.members, sent.unwrap_or(self.today)) {
            Reading::Report(games) => {
                for (draft, line) in games {
                    let is_dated = is_dated || draft.entry.date != self.today;
                    let key = self.key(&message, &line);
                    self.results.reports.push(ReportedResult {
                        key,
                        draft,
                        sentence: Some(shown(&message, &line)),
                        is_dated,
                    });
                }
            }
            Reading::Greeting(_) if repeats_a_message => {
                let reply = shown(&message, &text);
                return self.results.passed_over.push(format!("“{reply}” only answers a message that it quotes."));
            }
            Reading::Mention(choices) | Reading::Greeting(choices) if !choices.is_empty() => {
                let key = self.key(&message, &text);
                self.results.mentions.push(Mention { key, message: shown(&message, &text), is_dated, choices });
            }
            Reading::Chatter => return,
            _ => {
                let unread = shown(&message, &text);
                return self.results.passed_over.push(format!("“{unread}” may hold a result that could not be read."));
            }
        }
        self.results.open_date = self.results.open_date.or(readings.map(<[Day; 2]>::from));
    }

    fn key(&mut self, message: &Message, text: &str) -> u64 {
        let digest = Digest::default().text(&message.heading).text(&message.writer).text(text);
        let count = self.key_counts.entry(digest.0).or_default();
        *count += 1;
        digest.number(*count).0
    }
}

/// A message's text as the keeper sees it, after the name of its writer.
fn shown(message: &Message, text: &str) -> String {
    let text = match text.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    };
    if message.writer.is_empty() { text } else { format!("{}: {text}", message.writer) }
}

impl ThreadResults {
    fn take_link(&mut self, payload: &str, link: &Link, league: &League) {
        let Link::Result { league_id, league_name, rules, draft } = link else { return };
        if !league.may_be(league_id, league_name, rules) {
            return self.passed_over.push(format!("“{}” is for another league, {league_name}.", draft.describe(rules)));
        }
        // Replies often quote a link, so skip a result that is already listed.
        if self.reports.iter().take(MOST_REPORTS).all(|known| known.draft != *draft) {
            let key = hash::of_bytes(payload.as_bytes());
            self.reports.push(ReportedResult { key, draft: draft.clone(), sentence: None, is_dated: true });
        }
    }

    /// Cuts each list to [`MOST_REPORTS`], and says what was cut.
    fn shortened(mut self) -> Self {
        if self.passed_over.len() > MOST_REPORTS {
            let rest = self.passed_over.split_off(MOST_REPORTS).len();
            self.passed_over.push(format!("And {} more.", number::grouped(rest)));
        }
        if self.reports.len() > MOST_REPORTS {
            let rest = self.reports.split_off(MOST_REPORTS).len();
            self.passed_over.push(format!("Only the first {MOST_REPORTS} are listed. Paste the other {rest} apart."));
        }
        if self.mentions.len() > MOST_REPORTS {
            let rest = number::grouped(self.mentions.split_off(MOST_REPORTS).len());
            self.passed_over.push(format!("More messages name two members: {rest}. Paste a shorter part to see them."));
        }
        self
    }
}
