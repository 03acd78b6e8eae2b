//! How two copies of a league differ: in sentences, and in their tables.

use std::collections::HashMap;

use super::{League, Player};
use crate::model::day::Day;
use crate::model::game::{Entry, PlayerIndex};
use crate::model::id::PlayerId;
use crate::model::name;
use crate::model::number::{counted, grouped};

/// How many names a sentence lists.
const EXAMPLES: usize = 3;

/// A player whose rating or rank is not the same in two versions of a league.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub name: String,
    pub ratings: [f64; 2],
    pub ranks: [Option<usize>; 2],
}

impl Shift {
    pub fn change(&self) -> f64 {
        self.ratings[1] - self.ratings[0]
    }

    /// As in "#3 → #1", or "#3" if that stays.
    pub fn places_in_words(&self) -> String {
        from_to(self.ranks.map(|rank| rank.map_or("unranked".to_owned(), |rank| format!("#{rank}"))))
    }

    /// As in "Ann: 1600 → 1616, #3 → #1".
    pub fn in_words(&self, league: &League) -> String {
        let ratings =
            format!("{}: {}", name::isolated(&self.name), from_to(self.ratings.map(|rating| league.show(rating))));
        if self.ranks[0] == self.ranks[1] { ratings } else { format!("{ratings}, {}", self.places_in_words()) }
    }
}

fn from_to([old, new]: [String; 2]) -> String {
    if old == new { new } else { format!("{old} → {new}") }
}

impl League {
    /// Empty only if the two are equal.
    pub fn differences(&self, link: &Self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.name != link.name {
            sentences.push(format!("It is called “{}” here, and “{}” in the other copy.", self.name, link.name));
        }
        if self.settings() != link.settings() {
            sentences.push("The settings differ.".to_owned());
        }
        for (one, other, place) in [(link, self, "in the other copy"), (self, link, "here")] {
            sentences.extend(one.entries_missing_from(other, place));
            sentences.extend(listed(&one.players_missing_from(other), &format!("only {place}")));
        }
        let theirs = link.players_by_id();
        let differs = |own: &&Player| {
            theirs
                .get(&own.id)
                .is_some_and(|&other| Player { revision: own.revision.clone(), ..other.clone() } != **own)
        };
        let changed: Vec<&str> = self.players.iter().filter(differs).map(|player| player.name.text()).collect();
        sentences.extend(listed(&changed, "with a different spelling, opening record or retirement"));
        if sentences.is_empty() && self != link {
            let same_but_for_post = self.players == link.players && self.log == link.log;
            let detail = if same_but_for_post { "the date of the last post" } else { "how they were entered" };
            sentences.push(format!("They have the same players and games, and differ only in {detail}."));
        }
        sentences
    }

    /// Whose standing differs in `after`, newcomers included. The largest changes of rating come first.
    pub fn shifts(&self, after: &Self, day: Day) -> Vec<Shift> {
        let (old, new) = (self.standings(day), after.standings(day));
        let indices: HashMap<PlayerId, PlayerIndex> = self.players.iter().map(|player| player.id).zip(0..).collect();
        let mut shifts = Vec::new();
        for &player in &new.order {
            let formerly = indices.get(&after.players[player].id);
            let opening = after.players[player].rating.unwrap_or(after.system().start());
            let ratings = [formerly.map_or(opening, |&player| old.records[player].rating), new.records[player].rating];
            let ranks = [formerly.and_then(|&player| old.positions[player].rank), new.positions[player].rank];
            if ratings[0] != ratings[1] || ranks[0] != ranks[1] {
                shifts.push(Shift { name: after.name_of(player).to_owned(), ratings, ranks });
            }
        }
        shifts.sort_by(|a, b| b.change().abs().total_cmp(&a.change().abs()));
        shifts
    }

    fn players_by_id(&self) -> HashMap<PlayerId, &Player> {
        self.players.iter().map(|player| (player.id, player)).collect()
    }

    fn players_missing_from(&self, other: &Self) -> Vec<&str> {
        let theirs = other.players_by_id();
        let missing = self.players.iter().filter(|player| !theirs.contains_key(&player.id));
        missing.map(|player| player.name.text()).collect()
    }

    /// Rematches count: three of a game here and two there leave one missing.
    fn entries_missing_from(&self, other: &Self, place: &str) -> Option<String> {
        let mut unmatched: HashMap<_, usize> = HashMap::new();
        for entry in &other.log {
            *unmatched.entry((other.fingerprint(entry), entry.details())).or_default() += 1;
        }
        let (mut count, mut latest) = (0, None::<&Entry>);
        for entry in &self.log {
            match unmatched.get_mut(&(self.fingerprint(entry), entry.details())) {
                Some(copies @ 1..) => *copies -= 1,
                _ => {
                    count += 1;
                    latest = latest.filter(|latest| latest.date > entry.date).or(Some(entry));
                }
            }
        }
        let latest = latest?;
        let (day, game) = (latest.date.spelled(), self.describe(latest));
        Some(match count {
            1 => format!("1 entry is only {place}: {day}, {game}."),
            _ => format!("{} entries are only {place}. The latest: {day}, {game}.", grouped(count)),
        })
    }
}

fn listed(names: &[&str], what: &str) -> Option<String> {
    let examples = names[..names.len().min(EXAMPLES)].join(", ");
    let more = if names.len() > EXAMPLES { " and others" } else { "" };
    (!names.is_empty()).then(|| format!("{} {what}: {examples}{more}.", counted(names.len(), "player")))
}
