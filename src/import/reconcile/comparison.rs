//! How a sheet differs from a league, game by game.

use std::collections::{HashMap, HashSet};

use super::matching::{Match, Matcher, Matches, SheetGame};
use super::memory::{Memory, RowTarget};
use super::similar_names::{MOST_OFFERS, Merge};
use super::{counted, similar_names};
use crate::import::reading::SheetReading;
use crate::league::{Draft, League, Player};
use crate::model::centres::Holding;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::Entry;
use crate::model::game_kind::GameKind;
use crate::model::guest::Guest;
use crate::model::id::EntryId;
use crate::model::player::PlayerIndex;
use crate::model::{hash, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    New,
    ChangedInSheet,
    GoneFromSheet,
    /// Corrected or deleted in the league since it was imported.
    ChangedInLeague,
    /// The keeper left it out of an earlier import.
    LeftOut,
    /// The game resembles an entry that did not come from this sheet. It may correct it, or be another game.
    Resembles,
    /// The league's opening ratings already include the game.
    InOpenings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowDifference {
    pub change: Change,
    /// The index in the sheet's games. `None` if the game is gone from the sheet.
    pub game: Option<usize>,
    /// The index in the league's log. `None` if the league has no such entry.
    pub entry: Option<usize>,
}

pub struct Comparison {
    /// The league, with the sheet's newcomers after its own players.
    pub league: League,
    pub old_players: usize,
    pub games: Vec<SheetGame>,
    pub matches: Matches,
    pub differences: Vec<RowDifference>,
    /// The entries that lack the kind that their row gives, each as its game in the sheet and its position in the log.
    pub missing_kinds: Vec<(usize, usize)>,
    /// The sheet's games that are invalid in this league, because it has merged two opponents into one player.
    pub refused: Vec<(usize, ValidationError)>,
    /// Whether the sheet's standings already include the league's games. Using them as opening ratings would then count
    /// those games twice.
    pub is_already_counted: bool,
}

impl Comparison {
    /// Compares a sheet with a league, and moves the games out of `reading`. `named` is the index of the remembered
    /// sheet with the same file name and columns, if there is one.
    pub fn of(reading: &mut SheetReading, base: &League, memory: &Memory, named: Option<usize>) -> Self {
        let mut league = base.clone();
        let index = base.index_by_name();
        // In a league that has a player called Guest, that is who an unrated "guest" is. An export says which is which.
        let namesake = |guest: Guest| {
            let first = index.get(Guest::WORD).filter(|_| reading.origin.is_none() && guest.rating.is_none())?;
            let is_first = guest.number == 1 || base.system_info().games.board;
            if is_first { Some(first) } else { index.get(&format!("{} {}", Guest::WORD, guest.number)) }
        };
        let place = |player: &Player| {
            player.name.guest().and_then(namesake).or_else(|| index.get(player.name.key())).copied().unwrap_or_else(
                || {
                    league.players.push(player.clone());
                    PlayerIndex(league.players.len() - 1)
                },
            )
        };
        let players: Vec<PlayerIndex> = reading.games.players.iter().map(place).collect();
        let log = std::mem::take(&mut reading.games.log);
        let mut refused = Vec::new();
        let kinds = base.log.iter().filter_map(|entry| entry.game_kind.as_ref());
        let spellings: HashMap<String, &GameKind> = kinds.map(|kind| (kind.key(), kind)).collect();
        let game = |(at, mut entry): (usize, Entry)| {
            let undated = (!reading.has_dates).then(|| Entry { date: Day::FIRST, ..entry.clone() });
            let keyed = undated.as_ref().unwrap_or(&entry);
            let key = reading.games.fingerprint(keyed).bits() >> 24;
            let key_without_kind = reading.games.fingerprint_without_kind(keyed).bits() >> 24;
            entry.game_kind =
                entry.game_kind.take().map(|kind| spellings.get(&kind.key()).map_or(kind, |&known| known.clone()));
            let details = details(&entry);
            entry.seats.iter_mut().for_each(|seat| seat.player = players[seat.player]);
            if (1..entry.seats.len())
                .any(|at| entry.seats[..at].iter().any(|seat| seat.player == entry.seats[at].player))
            {
                match as_merged(&league, &entry) {
                    Ok(merged) => entry = merged,
                    Err(refusal) => refused.push((at, refusal)),
                }
            }
            SheetGame { entry, key, key_without_kind, details }
        };
        let games: Vec<SheetGame> = log.into_iter().enumerate().map(game).collect();
        let positions: HashMap<EntryId, usize> =
            base.log.iter().enumerate().map(|(position, entry)| (entry.id, position)).collect();
        let matcher = Matcher {
            league: &league,
            positions: &positions,
            games: &games,
            has_dates: reading.has_dates,
            is_picked: reading.is_picked,
        };
        let matches = matcher.run(memory, named);
        let in_openings = counted::in_openings(reading, &league, memory, &games);
        let is_valid = |&game: &usize| refused.binary_search_by_key(&game, |&(at, _)| at).is_err();
        let mut differences: Vec<RowDifference> = (0..games.len())
            .filter(is_valid)
            .filter_map(|game| difference(&matcher, game, matches.games[game], in_openings[game]))
            .collect();
        let gone = matches.gone.iter().map(|link| RowDifference {
            change: Change::GoneFromSheet,
            game: None,
            entry: positions.get(&link.entry).copied(),
        });
        differences.extend(gone);
        let missing_kinds = missing_kinds(&matcher, &matches, &differences);
        let is_already_counted = counted::is_already_counted(reading, base, memory);
        Self {
            league,
            old_players: base.players.len(),
            games,
            matches,
            differences,
            missing_kinds,
            refused,
            is_already_counted,
        }
    }

    /// How many of the sheet's games the league already has, unchanged.
    pub fn unchanged(&self) -> usize {
        self.games.len() - self.refused.len() - self.differences.iter().filter(|it| it.game.is_some()).count()
    }

    /// The start of the preview's headline. `ticked` sums up what the import would do, if anything.
    pub fn headline(&self, ticked: Option<&str>) -> String {
        let counted = self.differences.iter().filter(|it| it.change == Change::InOpenings).count();
        let mut headline = match (ticked, self.differences.len() - counted) {
            (Some(ticked), _) => format!("{ticked} to import."),
            (None, 0) => "Nothing new to import.".to_owned(),
            (None, open) => {
                format!("{} to look at below. Tick what you want to import.", number::counted(open, "difference"))
            }
        };
        if let known @ 1.. = self.unchanged() {
            headline += &format!(" The league already has {} of this file.", number::counted(known, "game"));
        }
        let others =
            self.differences.iter().filter(|it| !matches!(it.change, Change::New | Change::InOpenings)).count();
        if ticked.is_some() && others > 0 {
            headline += &format!(" Check {} below before you import.", number::counted(others, "other difference"));
        }
        if counted > 0 {
            headline += &format!(" The opening ratings already include {}.", number::counted(counted, "game"));
        }
        headline
    }
}

/// Suggests names to merge: first misspelt winners, and then newcomers whose names are close to another player's.
pub fn merge_offers(reading: &SheetReading, league: &League, old_players: usize) -> Vec<Merge> {
    let mut offers: Vec<Merge> = Vec::new();
    let known = if reading.misspelt.is_empty() { HashMap::new() } else { league.index_by_name() };
    // If the name belongs to a real player, it is in the wrong row and is not a misspelling.
    for (from, into) in reading.misspelt.iter().filter(|(from, _)| !known.contains_key(from.key())) {
        if offers.len() < MOST_OFFERS && offers.iter().all(|offer| offer.from.key() != from.key()) {
            offers.push(Merge { from: from.clone(), into: into.clone() });
        }
    }
    offers.extend(similar_names::offers(league, PlayerIndex(old_players)));
    offers.truncate(MOST_OFFERS);
    offers
}

/// An entry that only resembles a row may be another game, so it does not take that row's kind.
fn missing_kinds(matcher: &Matcher, matches: &Matches, differences: &[RowDifference]) -> Vec<(usize, usize)> {
    let doubtful: HashSet<usize> =
        differences.iter().filter(|it| it.change == Change::Resembles).filter_map(|it| it.game).collect();
    let lacking = |game: usize| {
        let position = match matches.games[game] {
            Match::Linked(link) => *matcher.positions.get(&link.entry)?,
            Match::Found(position) => position,
            _ => return None,
        };
        let entry = &matcher.league.log[position];
        (entry.is_game() && entry.game_kind.is_none()).then_some((game, position))
    };
    let gives_kind = |game: &usize| matcher.games[*game].entry.game_kind.is_some() && !doubtful.contains(game);
    (0..matcher.games.len()).filter(gives_kind).filter_map(lacking).collect()
}

fn details(entry: &Entry) -> u16 {
    let of_holding = |holding: &Holding| [holding.centres, holding.out_in.unwrap_or(0)].map(f64::from);
    let of_board = entry.holdings.iter().flat_map(of_holding).chain(entry.seats.iter().filter_map(|seat| seat.points));
    let figures = entry.score.0.iter().flatten().copied().chain(of_board);
    (figures.fold(0, |sum, figure| hash::mix(sum ^ figure.to_bits())) ^ hash::of_bytes(entry.note.as_bytes())) as u16
}

/// Validates and normalises an entry again, after two of its names turned out to be one player in this league.
fn as_merged(league: &League, entry: &Entry) -> Result<Entry, ValidationError> {
    let Draft { entry: mut merged, names, .. } =
        Draft::of(entry, |player| league.players[player].name.clone()).finish(&league.rules)?;
    for seat in &mut merged.seats {
        let own = entry.seats.iter().find(|own| league.players[own.player].name == names[seat.player]);
        seat.player = own.map_or(PlayerIndex(0), |own| own.player);
    }
    Ok(merged)
}

/// Whether two records of one game both have a score or centres, and disagree. They may list the sides in any order.
fn figures_differ(one: &Entry, other: &Entry) -> bool {
    let differ = |of_side: fn(&Entry, usize) -> Vec<f64>| {
        one.seats.iter().any(|seat| {
            let own = of_side(one, seat.side.into());
            let theirs =
                other.seats.iter().filter(|it| it.player == seat.player).map(|it| of_side(other, it.side.into()));
            !own.is_empty() && theirs.into_iter().all(|theirs| !theirs.is_empty() && theirs != own)
        })
    };
    differ(|entry, side| entry.score.0.iter().filter_map(|part| part.get(side).copied()).collect())
        || differ(|entry, side| entry.holdings.get(side).map(|it| f64::from(it.centres)).into_iter().collect())
}

fn difference(matcher: &Matcher, index: usize, found: Match, is_in_openings: bool) -> Option<RowDifference> {
    let game = &matcher.games[index];
    let has_other_figures = |position: usize| figures_differ(&matcher.league.log[position], &game.entry);
    let (change, entry) = match found {
        Match::None if is_in_openings => (Change::InOpenings, None),
        Match::None => (Change::New, None),
        Match::Found(position) if !has_other_figures(position) => return None,
        Match::Found(position) | Match::Resembles(position) => (Change::Resembles, Some(position)),
        Match::Linked(link) if link.entry == EntryId::Unassigned => (Change::LeftOut, None),
        Match::Linked(link) | Match::Replaces(link) => {
            let position = matcher.positions.get(&link.entry).copied();
            let is_same = |position: usize| {
                let entry = &matcher.league.log[position];
                matcher.fingerprint(entry) == matcher.fingerprint(&game.entry) && entry.kind_agrees_with(&game.entry)
            };
            let has_details = |position: usize| details(&matcher.league.log[position]) == game.details;
            let change = match (position, found) {
                (None, _) => Change::ChangedInLeague,
                (Some(_), Match::Replaces(_)) if link.tie == RowTarget::Found => Change::Resembles,
                (Some(_), Match::Replaces(_)) => Change::ChangedInSheet,
                (Some(position), _) if link.tie == RowTarget::Found => {
                    (!is_same(position) || has_other_figures(position)).then_some(Change::Resembles)?
                }
                (Some(position), _) if !is_same(position) => Change::ChangedInLeague,
                (Some(position), _) if link.details != game.details && !has_details(position) => Change::ChangedInSheet,
                _ => return None,
            };
            (change, position)
        }
    };
    Some(RowDifference { change, game: Some(index), entry })
}
