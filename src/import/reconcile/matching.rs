//! Matches each game of a sheet with an entry of a league.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

use super::memory::{Memory, RowLink, RowTarget};
use super::undated;
use crate::league::League;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::game_kind::GameKind;
use crate::model::id::{EntryId, Fingerprint};
use crate::model::player::PlayerIndex;

/// The most days by which a game is taken to have moved. Beyond that, it is more likely a rematch with the same result.
const POSTPONED_DAYS: i32 = 45;
/// An entry that is dated this many days before one that was made earlier may have a mistyped year.
const OUT_OF_STEP_DAYS: i32 = 180;
/// If new games times missing games exceeds the square of this, only those with the same day and players are paired.
const MOST_COMPARED: usize = 1_000;

/// A game from the sheet, with its seats pointing at the league's players.
pub struct SheetGame {
    pub entry: Entry,
    /// The game's fingerprint under the sheet's own names, so that renaming a player in the league does not change it.
    pub key: u64,
    /// The key that it had, if it was imported before its row had a kind or before kinds were kept.
    pub key_without_kind: u64,
    pub details: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    None,
    /// The sheet had this same game at the last import.
    Linked(RowLink),
    /// The league has this same game, at this index in its log.
    Found(usize),
    /// The game seems to correct one that the sheet had before. The link leads to that game's entry.
    Replaces(RowLink),
    /// The entry at this index did not come from this sheet, but the game may be a correction of it.
    Resembles(usize),
}

pub struct Matches {
    /// The match for each of the sheet's games.
    pub games: Vec<Match>,
    /// The index of this sheet in `Memory::sheets`, if it has been imported before.
    pub sheet: Option<usize>,
    /// The links of games that the sheet had at the last import and no longer has.
    pub gone: Vec<RowLink>,
}

pub struct Matcher<'a> {
    pub league: &'a League,
    pub positions: &'a HashMap<EntryId, usize>,
    pub games: &'a [SheetGame],
    /// Whether the sheet has dates. If not, its games are dated anew at each import, so matching must ignore dates.
    pub has_dates: bool,
    /// Whether the sheet is one of a workbook's. It then does not stand for them all, or the others' games would be gone.
    pub is_picked: bool,
}

/// Indexes, grouped by a key. Rematches have equal keys, so each index is handed out only once, in order.
struct Pool<K>(HashMap<K, VecDeque<usize>>);

impl<K: Hash + Eq> Pool<K> {
    fn of(items: impl Iterator<Item = (K, usize)>) -> Self {
        let mut pool: HashMap<K, VecDeque<usize>> = HashMap::new();
        items.for_each(|(key, at)| pool.entry(key).or_default().push_back(at));
        Self(pool)
    }

    fn take(&mut self, key: &K) -> Option<usize> {
        self.0.get_mut(key)?.pop_front()
    }

    fn take_if(&mut self, key: &K, passes: impl Fn(usize) -> bool) -> Option<usize> {
        let indexes = self.0.get_mut(key)?;
        indexes.remove(indexes.iter().position(|&index| passes(index))?)
    }
}

impl Matcher<'_> {
    /// Matches every game. `named` is the index of the remembered sheet with the same file name and columns, if any.
    pub fn run(&self, memory: &Memory, named: Option<usize>) -> Matches {
        let sheet = if self.has_dates { self.sharing_most(memory, named) } else { self.continued(memory, named) };
        let links = sheet.map_or(Vec::new(), |sheet| self.still_standing(&memory.sheets[sheet].links.0));
        // For each game, its index in `links`.
        let mut linked: Vec<Option<usize>> = (0..self.games.len())
            .map(|at| Some(at).filter(|&at| links.get(at).is_some_and(|link| link.game == self.games[at].key)))
            .collect();
        let is_free = |linked: &[Option<usize>]| {
            let mut free = vec![true; links.len()];
            linked.iter().flatten().for_each(|&link| free[link] = false);
            free
        };
        let free = is_free(&linked);
        let mut by_key = Pool::of((0..links.len()).filter(|&at| free[at]).map(|at| (links[at].game, at)));
        for (link, game) in linked.iter_mut().zip(self.games).filter(|(link, _)| link.is_none()) {
            *link = by_key.take(&game.key);
        }
        for (link, game) in linked.iter_mut().zip(self.games).filter(|(link, _)| link.is_none()) {
            *link = by_key.take(&game.key_without_kind);
        }
        let to_match = |(link, game): (&Option<usize>, &SheetGame)| {
            link.map_or(Match::None, |at| Match::Linked(RowLink { game: game.key, ..links[at] }))
        };
        let mut matches: Vec<Match> = linked.iter().zip(self.games).map(to_match).collect();
        let mut unclaimed = self.within_reach(memory, sheet);
        self.find_in_league(&mut matches, &mut unclaimed);

        let free = is_free(&linked);
        let by_entry: HashMap<EntryId, RowLink> =
            (0..links.len()).filter(|&at| free[at]).map(|at| (links[at].entry, links[at])).collect();
        for (found, game) in matches.iter_mut().zip(self.games) {
            // The same correction was made in both the sheet and the league.
            if let Match::Found(position) = *found
                && let Some(link) = by_entry.get(&self.league.log[position].id)
            {
                *found = Match::Linked(RowLink { game: game.key, details: game.details, ..*link });
            }
        }
        let is_lost =
            |&at: &usize| free[at] && self.positions.get(&links[at].entry).is_some_and(|&position| unclaimed[position]);
        let mut lost: Vec<usize> = (0..links.len()).filter(is_lost).collect();
        self.pair_changes(&mut matches, &linked, &links, &mut lost);
        let lost: Vec<RowLink> = lost.into_iter().map(|at| links[at]).collect();
        self.find_resembling(&mut matches, &mut unclaimed, &lost);
        let is_gone = |link: &RowLink| link.tie != RowTarget::Found && unclaimed[self.positions[&link.entry]];
        Matches { games: matches, sheet, gone: lost.into_iter().filter(is_gone).collect() }
    }

    /// The remembered sheet that has most of these games, or else the `named` one.
    fn sharing_most(&self, memory: &Memory, named: Option<usize>) -> Option<usize> {
        let keys: HashSet<u64> = if memory.sheets.is_empty() {
            HashSet::new()
        } else {
            self.games.iter().flat_map(|game| [game.key, game.key_without_kind]).collect()
        };
        let shared =
            |&sheet: &usize| memory.sheets[sheet].links.0.iter().filter(|link| keys.contains(&link.game)).count();
        let is_comparable = |&sheet: &usize| !self.is_picked || memory.sheets[sheet].alone;
        let best = (0..memory.sheets.len()).rev().filter(is_comparable).max_by_key(shared);
        best.filter(|sheet| shared(sheet) > 0).or(named.filter(is_comparable))
    }

    /// The remembered sheet that this undated one continues. A short one from weeks ago could seem to by chance, so it
    /// has to be just the same.
    fn continued(&self, memory: &Memory, named: Option<usize>) -> Option<usize> {
        let latest = memory.latest_log();
        (0..memory.sheets.len()).find(|&sheet| {
            let old: Vec<u64> = memory.sheets[sheet].links.0.iter().map(|link| link.game).collect();
            let known: HashSet<u64> = old.iter().copied().collect();
            let key_then = |game: &SheetGame| if known.contains(&game.key) { game.key } else { game.key_without_kind };
            let new: Vec<u64> = self.games.iter().map(key_then).collect();
            let is_likely = [latest, named].contains(&Some(sheet)) || old.len() >= undated::LONG_RUN;
            old == new && !new.is_empty() || is_likely && undated::continues(&old, &new)
        })
    }

    /// For each entry, whether one of the sheet's games could be it. An undated sheet reaches the whole log only if it
    /// continues that log. Otherwise it reaches its own entries, and those that were recorded by hand since.
    fn within_reach(&self, memory: &Memory, sheet: Option<usize>) -> Vec<bool> {
        let log = &self.league.log;
        let continues_log = || {
            let old: Vec<u64> = log.iter().map(|entry| self.fingerprint(entry).bits()).collect();
            let new: Vec<u64> = self.games.iter().map(|game| self.fingerprint(&game.entry).bits()).collect();
            undated::continues(&old, &new) || memory.latest_log().is_none() && old.ends_with(&new)
        };
        if self.has_dates || log.is_empty() || sheet.is_none() && continues_log() {
            return vec![true; log.len()];
        }
        let entries_of = |sheet: usize| {
            memory.sheets[sheet].links.0.iter().filter_map(|link| self.positions.get(&link.entry).copied())
        };
        let since = sheet.or(memory.latest_log()).and_then(|sheet| entries_of(sheet).min()).unwrap_or(log.len());
        let mut reach: Vec<bool> = (0..log.len()).map(|position| position >= since).collect();
        (0..memory.sheets.len()).flat_map(entries_of).for_each(|position| reach[position] = false);
        sheet.into_iter().flat_map(entries_of).for_each(|position| reach[position] = true);
        reach
    }

    /// A hash of the game without its kind, and without its date if the sheet has none.
    pub fn fingerprint(&self, entry: &Entry) -> Fingerprint {
        if self.has_dates {
            self.league.fingerprint_without_kind(entry)
        } else {
            self.league.fingerprint_without_kind(&Entry { date: Day::FIRST, ..entry.clone() })
        }
    }

    /// Drops the latest import's links if all its games have left the league. That import was undone, so its games
    /// count as new again.
    fn still_standing(&self, links: &[RowLink]) -> Vec<RowLink> {
        let latest = || links.iter().filter(|link| link.tie == RowTarget::Latest);
        let was_undone = latest().count() > 1 && latest().all(|link| !self.positions.contains_key(&link.entry));
        links.iter().copied().filter(|link| !(was_undone && link.tie == RowTarget::Latest)).collect()
    }

    /// Matches the remaining games with identical entries, and marks every matched entry as claimed.
    fn find_in_league(&self, matches: &mut [Match], unclaimed: &mut [bool]) {
        let is_placed =
            |found: &Match| matches!(found, Match::Linked(link) if self.positions.contains_key(&link.entry));
        for found in matches.iter() {
            if let Match::Linked(link) = found
                && let Some(&position) = self.positions.get(&link.entry)
            {
                unclaimed[position] = false;
            }
        }
        let log = &self.league.log;
        if log.is_empty() {
            return;
        }
        let mut open: Vec<usize> = (0..matches.len()).filter(|&game| !is_placed(&matches[game])).collect();
        // The same kind is matched first, and then a kind on one side with none on the other.
        for needs_same_kind in [true, false] {
            let key = |entry: &Entry| {
                (self.fingerprint(entry), entry.game_kind.as_ref().filter(|_| needs_same_kind).map(GameKind::key))
            };
            let others = (0..log.len()).filter(|&position| unclaimed[position]);
            let mut by_game = Pool::of(others.map(|position| (key(&log[position]), position)));
            open.retain(|&game| {
                let entry = &self.games[game].entry;
                let position = by_game.take_if(&key(entry), |position| log[position].kind_agrees_with(entry));
                if let Some(position) = position {
                    matches[game] = Match::Found(position);
                    unclaimed[position] = false;
                }
                position.is_none()
            });
        }
    }

    /// Pairs games that are new in the sheet with games that have gone from it, as corrections. The likeliest go first.
    fn pair_changes(&self, matches: &mut [Match], linked: &[Option<usize>], links: &[RowLink], lost: &mut Vec<usize>) {
        let entry = |link: usize| &self.league.log[self.positions[&links[link].entry]];
        let mut by_meeting = Pool::of(lost.iter().map(|&link| (self.meeting(entry(link)), link)));
        let mut taken = HashSet::new();
        for (found, game) in
            matches.iter_mut().zip(self.games).filter(|(found, _)| **found == Match::None && !lost.is_empty())
        {
            if let Some(link) = by_meeting.take(&self.meeting(&game.entry)) {
                *found = Match::Replaces(links[link]);
                taken.insert(link);
            }
        }
        lost.retain(|link| !taken.contains(link));
        let open: Vec<usize> = (0..matches.len()).filter(|&game| matches[game] == Match::None).collect();
        if lost.is_empty() || open.len().saturating_mul(lost.len()) > MOST_COMPARED * MOST_COMPARED {
            return;
        }
        // A corrected row stays where it was: below the same unchanged row as before.
        let mut kept: Vec<usize> = linked.iter().flatten().copied().collect();
        kept.sort_unstable();
        let mut above = None;
        let above_game: Vec<Option<usize>> = linked
            .iter()
            .map(|&link| {
                above = link.or(above);
                above
            })
            .collect();
        let above_link = |link: usize| kept[..kept.partition_point(|&other| other < link)].last().copied();
        let is_moved = |new: &Entry, old: &Entry| {
            let is_same = || self.fingerprint(&Entry { date: old.date, ..new.clone() }) == self.fingerprint(old);
            players(new) == players(old) && new.kind_agrees_with(old) && is_same()
        };
        let is_alike = |pass: u8, game: usize, link: usize| {
            let new = &self.games[game].entry;
            let old = entry(link);
            let in_place = !kept.is_empty() && above_game[game] == above_link(link);
            match pass {
                0 => in_place && is_moved(new, old),
                1 => {
                    lost_few(links.len(), kept.len())
                        && new.date.days_since(old.date).abs() <= POSTPONED_DAYS
                        && is_moved(new, old)
                }
                _ => {
                    in_place
                        && (players(new) == players(old)
                            || (new.date == old.date || !self.has_dates)
                                && new.seats.iter().any(|seat| old.has(seat.player)))
                }
            }
        };
        for pass in 0..3 {
            for &game in &open {
                if matches[game] == Match::None
                    && let Some(at) = lost.iter().position(|&link| is_alike(pass, game, link))
                {
                    matches[game] = Match::Replaces(links[lost.remove(at)]);
                }
            }
        }
    }

    /// Pairs the games that are still unmatched with unclaimed entries that they may correct.
    fn find_resembling(&self, matches: &mut [Match], unclaimed: &mut [bool], lost: &[RowLink]) {
        let log = &self.league.log;
        let position_of = |found: &Match| match *found {
            Match::Linked(link) | Match::Replaces(link) => self.positions.get(&link.entry).copied(),
            Match::Found(position) | Match::Resembles(position) => Some(position),
            Match::None => None,
        };
        let placed: Vec<Option<usize>> = matches.iter().map(position_of).collect();
        placed.iter().flatten().for_each(|&position| unclaimed[position] = false);
        if !matches.contains(&Match::None) || !unclaimed.contains(&true) {
            return;
        }
        let free = || (0..log.len()).filter(|&position| unclaimed[position]);
        let mut by_meeting = Pool::of(free().map(|at| (self.meeting(&log[at]), at)));
        let suspects = self.with_doubtful_year(&placed);
        let mut by_anniversary = Pool::of(free().filter(|&at| suspects[at]).map(|at| (self.yearless(&log[at]), at)));
        // The one entry between those of the rows above and below, if only its date or some of its players differ.
        let between = |game: usize| {
            let above = placed[game.checked_sub(1)?]?;
            let below = (*placed.get(game + 1)?)?;
            let position = above.midpoint(below);
            let old = &log[position];
            let new = &self.games[game].entry;
            let is_close = players(new) == players(old)
                || new.date == old.date && new.seats.iter().any(|seat| old.has(seat.player));
            (above.abs_diff(below) == 2 && is_close).then_some(position)
        };
        let lost: HashMap<EntryId, RowLink> = lost.iter().map(|&link| (link.entry, link)).collect();
        for pass in 0..3 {
            for (game, found) in matches.iter_mut().enumerate().filter(|(_, found)| **found == Match::None) {
                let entry = &self.games[game].entry;
                let agrees = |position: usize| log[position].kind_agrees_with(entry);
                let position = match pass {
                    0 => by_meeting.take_if(&self.meeting(entry), agrees),
                    1 => by_anniversary.take_if(&self.yearless(entry), agrees),
                    _ => between(game).filter(|&position| agrees(position)),
                };
                if let Some(position) = position.filter(|&position| unclaimed[position]) {
                    unclaimed[position] = false;
                    *found = lost.get(&log[position].id).map_or(Match::Resembles(position), |&it| Match::Replaces(it));
                }
            }
        }
    }

    /// For each entry, whether its year may be a slip: it was made among the sheet's games, or it is out of step with the
    /// log, or on its last day. Any other is an earlier season's game, which the same result a year later must not correct.
    fn with_doubtful_year(&self, placed: &[Option<usize>]) -> Vec<bool> {
        let log = &self.league.log;
        let is_whole_log = placed.iter().flatten().count() * 2 >= log.len();
        let first = if is_whole_log { 0 } else { placed.iter().flatten().copied().min().unwrap_or(log.len()) };
        let last_day = log.iter().map(|entry| entry.date).max();
        let mut latest = Day::FIRST;
        let is_doubtful = |(position, entry): (usize, &Entry)| {
            latest = latest.max(entry.date);
            position >= first || latest.days_since(entry.date) > OUT_OF_STEP_DAYS || Some(entry.date) == last_day
        };
        log.iter().enumerate().map(is_doubtful).collect()
    }

    /// A key that is equal for the same game on the same day of any year.
    fn yearless(&self, entry: &Entry) -> Fingerprint {
        let (_, month, day) = entry.date.parts();
        self.fingerprint(&Entry { date: Day::new(2000, month, day).unwrap_or(entry.date), ..entry.clone() })
    }

    /// A key made of the game's day and players, which ignores its result.
    fn meeting(&self, entry: &Entry) -> (Option<i32>, Vec<PlayerIndex>) {
        (self.has_dates.then(|| entry.date.julian()), players(entry))
    }
}

/// Whether a sheet kept at least half of its games. If not, it was cleared for a new week, and not corrected.
fn lost_few(had: usize, kept: usize) -> bool {
    kept * 2 >= had
}

fn players(entry: &Entry) -> Vec<PlayerIndex> {
    let mut players: Vec<PlayerIndex> = entry.seats.iter().map(|seat| seat.player).collect();
    players.sort_unstable();
    players
}
