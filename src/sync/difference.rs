//! What has happened between two versions of a league, in words.

use std::collections::{HashMap, HashSet};

use super::records::EntryContent;
use super::wording;
use super::wording::EntryDescriber;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::name;
use crate::model::number::{counted, grouped};
use crate::text::listed;

/// How many of each kind of change are put in words.
const WORDED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChangeList {
    pub count: usize,
    /// The first few.
    pub lines: Vec<String>,
}

impl ChangeList {
    fn push(&mut self, line: impl FnOnce() -> String) {
        self.count += 1;
        self.lines.extend((self.count <= WORDED).then(line));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    pub added: ChangeList,
    pub corrected: ChangeList,
    pub deleted: ChangeList,
    /// To the players, the name, the settings and the order of a day's games.
    pub other: ChangeList,
    /// Of those added: bonuses and penalties, and those dated before the last day that there was.
    adjustments: usize,
    backdated: usize,
    /// Of the others: players who have only been added.
    newcomers: usize,
}

impl League {
    /// Whether this, as of `day`, comes after another version as of its own day.
    pub fn is_later(&self, day: Day, other: &Self, other_day: Day) -> bool {
        day > other_day
            || (day == other_day && other.merge(self).is_ok_and(|both| !both.league.holds_the_same_as(other)))
    }
}

impl Difference {
    /// What a members' copy leaves out has not been deleted, and is no correction when it comes back.
    pub fn between(before: &League, after: &League) -> Self {
        let completed = before.completed_from(after);
        let mut difference = Self::between_complete(&completed, &after.completed_from(before));
        if completed.omitted != before.omitted {
            difference.other.push(|| "The notes and former names that a members' link leaves out".to_owned());
        }
        difference
    }

    fn between_complete(before: &League, after: &League) -> Self {
        let mut difference = Self::default();
        let reader = EntryDescriber::of(after);
        difference.compare_logs(before, &reader);
        difference.compare_players(before, &reader);
        if before.name != after.name {
            difference.other.push(|| format!("The league is now called “{}”", after.name));
        }
        if before.settings() != after.settings() {
            wording::settings_changes(before, after).into_iter().for_each(|line| difference.other.push(|| line));
        }
        difference
    }

    pub fn is_empty(&self) -> bool {
        self.added.count + self.other.count == 0 && !self.changes_old_entries()
    }

    pub fn changes_old_entries(&self) -> bool {
        self.corrected.count + self.deleted.count > 0
    }

    pub fn only_adds(&self) -> bool {
        !self.changes_old_entries() && self.other.count == self.newcomers
    }

    /// As in "4 games and 1 correction".
    pub fn summary_text(&self) -> String {
        let others = self.other.count - self.newcomers;
        let counts = [
            (self.added.count - self.adjustments, "game"),
            (self.adjustments, "adjustment"),
            (self.newcomers, "new player"),
            (self.corrected.count, "correction"),
            (self.deleted.count, "deletion"),
            (
                others,
                if self.added.count + self.newcomers > 0 || self.changes_old_entries() {
                    "other change"
                } else {
                    "change"
                },
            ),
        ];
        let parts: Vec<_> =
            counts.into_iter().filter(|part| part.0 > 0).map(|(count, noun)| counted(count, noun)).collect();
        listed(&parts).unwrap_or_else(|| "nothing".to_owned())
    }

    /// For a reader who saw the earlier version: whether what they saw still stands.
    pub fn verdict(&self) -> String {
        let verdict = match (self.is_empty(), self.only_adds(), self.changes_old_entries()) {
            (true, ..) => return "Nothing has changed.".to_owned(),
            (_, true, _) => format!("It only adds {}.", self.summary_text()),
            (.., true) => {
                let rewritten =
                    Self { corrected: self.corrected.clone(), deleted: self.deleted.clone(), ..Self::default() };
                let rest = Self { corrected: ChangeList::default(), deleted: ChangeList::default(), ..self.clone() };
                let also =
                    if rest.is_empty() { String::new() } else { format!(" It also has {}.", rest.summary_text()) };
                format!("It changes old games: {}.{also}", rewritten.summary_text())
            }
            _ => format!(
                "No old game is corrected or deleted, but it does more than add games: {}.",
                self.summary_text()
            ),
        };
        match self.backdated {
            0 => verdict,
            1 => format!("{verdict} One is backdated."),
            count => format!("{verdict} {} are backdated.", grouped(count)),
        }
    }

    fn compare_logs<'a>(&mut self, before: &'a League, reader: &EntryDescriber) {
        let after = reader.league;
        let mut unmatched: HashMap<_, _> = before.log.iter().enumerate().map(|(at, old)| (old.id, (at, old))).collect();
        let mut new = Vec::new();
        let mut last_seen = HashMap::new();
        let mut reordered = HashSet::new();
        for entry in &after.log {
            let Some((position, old)) = unmatched.remove(&entry.id) else {
                new.push(entry);
                continue;
            };
            if old.date == entry.date && last_seen.insert(entry.date, position) > Some(position) {
                reordered.insert(entry.date);
            }
            self.compare_entries(reader, before, old, entry);
        }
        // The very same game under another id is no news: it was entered twice, or again.
        let without_kind = |draft: &Draft| draft.entry.fingerprint_without_kind(|player| draft.id_in_games(player));
        let mut gone: HashMap<_, Vec<(usize, &Entry)>> = HashMap::new();
        for (position, old) in unmatched.into_values() {
            gone.entry(without_kind(&reader.draft(before, old))).or_default().push((position, old));
        }
        gone.values_mut().for_each(|alike| alike.sort_by_key(|&(position, _)| std::cmp::Reverse(position)));
        let last_day = before.log.iter().map(|entry| entry.date).max();
        for entry in new {
            let draft = reader.draft(after, entry);
            let take_twin = |alike: &mut Vec<(usize, &'a Entry)>| {
                alike.iter().rposition(|(_, old)| old.kind_agrees_with(entry)).map(|at| alike.remove(at))
            };
            if let Some((_, old)) = gone.get_mut(&without_kind(&draft)).and_then(take_twin) {
                self.compare_entries(reader, before, old, entry);
                continue;
            }
            self.added.push(|| wording::entry(&draft, &after.rules));
            self.adjustments += usize::from(!entry.is_game());
            self.backdated += usize::from(Some(entry.date) < last_day);
        }
        let mut gone: Vec<_> = gone.into_values().flatten().collect();
        gone.sort_by_key(|&(position, _)| position);
        gone.into_iter()
            .for_each(|(_, old)| self.deleted.push(|| wording::entry(&reader.draft(before, old), &after.rules)));
        let mut reordered: Vec<_> = reordered.into_iter().collect();
        reordered.sort();
        reordered
            .into_iter()
            .for_each(|day| self.other.push(|| format!("The games of {} are reordered", day.long_format())));
    }

    fn compare_entries(&mut self, reader: &EntryDescriber, before: &League, old: &Entry, new: &Entry) {
        let after = reader.league;
        if (old.note != new.note || EntryContent::of(before, old) != EntryContent::of(after, new))
            && let Some([old, new]) =
                wording::contrast([&reader.draft(before, old), &reader.draft(after, new)], &after.rules)
        {
            self.corrected.push(|| format!("{old} → {new}"));
        }
    }

    fn compare_players(&mut self, before: &League, reader: &EntryDescriber) {
        let mut known = HashSet::new();
        for old in &before.players {
            let called = name::isolated(old.name.text());
            let new = reader.find(old);
            known.extend(new.map(|new| new.id));
            match new {
                Some(new) if new == old => {}
                Some(new) if new.id != old.id && new.name.key() != old.name.key() => {
                    self.other.push(|| format!("{called} is merged into {}", name::isolated(new.name.text())));
                }
                Some(new) => {
                    let [old, new] = wording::players([old, new], reader.league);
                    (old != new).then(|| self.other.push(|| format!("{old} → {new}")));
                }
                None if old.is_only_a_name() => {}
                None => self.other.push(|| format!("{called} is removed")),
            }
        }
        for new in reader.league.players.iter().filter(|new| !known.contains(&new.id) && !new.is_only_a_name()) {
            let opening = new.rating.map(|rating| format!(", at {}", reader.league.show(rating))).unwrap_or_default();
            self.other.push(|| format!("{} joins{opening}", name::isolated(new.name.text())));
            self.newcomers += 1;
        }
    }
}
