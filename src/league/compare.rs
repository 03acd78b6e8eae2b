//! How the copy of a league in a link differs from the one kept here, in sentences.

use std::collections::HashMap;

use super::{League, describe};
use crate::model::game::{Entry, Kind};
use crate::model::number::{self, counted, grouped};

/// How many names a sentence lists.
const EXAMPLES: usize = 3;

impl League {
    /// Empty only if the two are equal.
    pub fn differences(&self, link: &Self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.name != link.name {
            sentences.push(format!("It is called “{}” here, and “{}” in the other copy.", self.name, link.name));
        }
        if self.rules != link.rules {
            sentences.push("The settings differ.".to_owned());
        }
        for (one, other, place) in [(link, self, "in the other copy"), (self, link, "here")] {
            sentences.extend(one.entries_missing_from(other, place));
            sentences.extend(listed(&one.players_missing_from(other), &format!("only {place}")));
        }
        let ids = link.ids_by_name();
        let mut changed = Vec::new();
        for player in &self.players {
            if ids.get(player.name.key()).is_some_and(|&id| link.players[id] != *player) {
                changed.push(player.name.text());
            }
        }
        sentences.extend(listed(&changed, "with a different spelling, opening record or retirement"));
        if sentences.is_empty() && self != link {
            let same_but_for_post = self.players == link.players && self.log == link.log;
            let detail = if same_but_for_post { "the date of the last post" } else { "how they were entered" };
            sentences.push(format!("They have the same players and games, and differ only in {detail}."));
        }
        sentences
    }

    pub fn ids_by_name(&self) -> HashMap<String, usize> {
        let mut ids = HashMap::new();
        for (id, player) in self.players.iter().enumerate() {
            ids.insert(player.name.key().to_owned(), id);
        }
        ids
    }

    fn players_missing_from(&self, other: &Self) -> Vec<&str> {
        let ids = other.ids_by_name();
        let missing = self.players.iter().filter(|player| !ids.contains_key(player.name.key()));
        missing.map(|player| player.name.text()).collect()
    }

    /// Rematches count: three of a game here and two there leave one missing.
    fn entries_missing_from(&self, other: &Self, place: &str) -> Option<String> {
        let mut unmatched: HashMap<String, usize> = HashMap::new();
        for entry in &other.log {
            *unmatched.entry(other.identity(entry)).or_default() += 1;
        }
        let (mut count, mut latest) = (0, None::<&Entry>);
        for entry in &self.log {
            match unmatched.get_mut(&self.identity(entry)) {
                Some(copies @ 1..) => *copies -= 1,
                _ => {
                    count += 1;
                    latest = latest.filter(|latest| latest.date > entry.date).or(Some(entry));
                }
            }
        }
        let latest = latest?;
        let (day, game) = (latest.date.spelled(), describe::entry(latest, &self.rules, &|id| self.name_of(id)));
        Some(match count {
            1 => format!("1 entry is only {place}: {day}, {game}."),
            _ => format!("{} entries are only {place}. The latest: {day}, {game}.", grouped(count)),
        })
    }

    /// Equal for the same entry in any copy, however that copy numbers its players.
    fn identity(&self, entry: &Entry) -> String {
        let key = |id: usize| self.players[id].name.key();
        let mut text = format!("{}\n{}\n{}", entry.date, describe::entry(entry, &self.rules, &key), entry.note);
        for seat in &entry.seats {
            text += &format!("\n{} {} {}", key(seat.player), seat.side, number::to_millionths(seat.played));
        }
        if let Kind::Diplomacy(board) = &entry.kind {
            text += &format!("\n{} {}", board.powers.join("\n"), board.factor.map_or(-1, number::to_millionths));
        }
        text
    }
}

fn listed(names: &[&str], what: &str) -> Option<String> {
    let examples = names[..names.len().min(EXAMPLES)].join(", ");
    let more = if names.len() > EXAMPLES { " and others" } else { "" };
    (!names.is_empty()).then(|| format!("{} {what}: {examples}{more}.", counted(names.len(), "player")))
}
