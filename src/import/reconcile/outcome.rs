//! Applies the keeper's choices to the league, and records them for the next import.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::comparison::{Change, Comparison};
use super::matching::{Match, SheetGame};
use super::memory::{KnownSheet, Memory, RowLink, RowLinks, RowTarget};
use crate::import::openings;
use crate::import::origin::{ExportOrigin, Holds};
use crate::import::problem::ImportError;
use crate::import::reading::SheetReading;
use crate::league::League;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::EntryId;
use crate::model::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    KeepLeague,
    /// Changes the league to agree with the sheet.
    UseSheet,
    /// Adds the sheet's game, and keeps the league's too.
    KeepBoth,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// The keeper's choices, by index in the differences. By default, new games are added and nothing else changes.
    pub made: BTreeMap<usize, RowAction>,
    /// Adds even the games that the league already has, as rematches.
    pub add_again: bool,
    /// Uses the standings as opening ratings even though they seem to include the league's games already.
    pub open_anyway: bool,
}

impl Choices {
    pub fn of(&self, at: usize, change: Change) -> RowAction {
        self.made.get(&at).copied().unwrap_or(if change == Change::New {
            RowAction::UseSheet
        } else {
            RowAction::KeepLeague
        })
    }
}

pub struct ImportResult {
    /// The league after the import. The preview rebuilds it whenever a choice changes, so new entries have no ids yet.
    pub league: League,
    pub tally: ImportCounts,
    /// The links to remember. A new entry gets its id only when saved, so its link comes with its index in the log.
    links: Vec<(RowLink, Option<usize>)>,
    sheet: Option<usize>,
    has_opened: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub games: usize,
    pub adjustments: usize,
    pub corrected: usize,
    pub deleted: usize,
    pub newcomers: usize,
    /// How many existing players get different opening values.
    pub reopened: usize,
    /// How many games that the league already has get their kind from the sheet.
    pub given_kinds: usize,
}

impl ImportResult {
    pub fn of(
        reading: &SheetReading,
        comparison: &Comparison,
        choices: &Choices,
        today: Day,
    ) -> Result<Self, ImportError> {
        let mut league = comparison.league.clone();
        let mut tally = ImportCounts::default();
        let mut links: Vec<Option<RowLink>> =
            (0..comparison.games.len()).map(|game| first_link(comparison, game)).collect();
        let mut is_added = vec![choices.add_again; links.len()];
        comparison.refused.iter().for_each(|&(game, _)| is_added[game] = false);
        let mut doomed = HashSet::new();
        for (at, difference) in comparison.differences.iter().enumerate() {
            let choice = choices.of(at, difference.change);
            if let (Change::New, Some(game)) = (difference.change, difference.game) {
                links[game] = Some(found(&comparison.games[game], EntryId::Unassigned));
            }
            match (difference.game, difference.entry, choice) {
                (None, Some(position), RowAction::UseSheet) => drop(doomed.insert(league.log[position].id)),
                (None, ..) => {}
                (Some(game), _, RowAction::KeepLeague) => is_added[game] = false,
                (Some(game), Some(position), RowAction::UseSheet) => {
                    let old = &league.log[position];
                    let new = &comparison.games[game];
                    let date = if reading.has_dates { new.entry.date } else { old.date };
                    // An entry that did not come from the sheet keeps its note, and the sheet still cannot delete it.
                    let is_foreign = difference.change == Change::Resembles;
                    let tie = if is_foreign { RowTarget::Found } else { RowTarget::Earlier };
                    let note =
                        if is_foreign && new.entry.note.is_empty() { &old.note } else { &new.entry.note }.clone();
                    links[game] = Some(RowLink { game: new.key, details: new.details, tie, entry: old.id });
                    league.log[position] = Entry {
                        id: old.id,
                        turn: old.turn,
                        round: old.round,
                        revision: old.revision.clone(),
                        date,
                        note,
                        game_kind: new
                            .entry
                            .game_kind
                            .clone()
                            .or_else(|| old.game_kind.clone().filter(|_| new.entry.is_game())),
                        ..new.entry.clone()
                    };
                    is_added[game] = false;
                    tally.corrected += 1;
                }
                (Some(game), ..) => is_added[game] = true,
            }
        }
        for &(game, position) in comparison.missing_kinds.iter().filter(|&&(game, _)| !is_added[game]) {
            let kind = &mut league.log[position].game_kind;
            tally.given_kinds += usize::from(kind.is_none());
            kind.clone_from(&comparison.games[game].entry.game_kind);
        }
        let stale = comparison
            .matches
            .gone
            .iter()
            .filter(|link| !doomed.contains(&link.entry))
            .map(|&link| (settled(link), None));
        tally.deleted = doomed.len();
        delete(&mut league, &doomed);

        // Work out which of the sheet's games each entry of the log came from.
        let game_by_id: HashMap<EntryId, usize> = links
            .iter()
            .enumerate()
            .filter_map(|(game, link)| Some((link.filter(|it| it.tie != RowTarget::Found)?.entry, game)))
            .collect();
        let mut sources: Vec<Option<usize>> =
            league.log.iter().map(|entry| game_by_id.get(&entry.id).copied()).collect();
        let first_new = league.log.len();
        league.log.reserve(is_added.iter().filter(|&&is_added| is_added).count());
        for (index, game) in comparison.games.iter().enumerate().filter(|&(index, _)| is_added[index]) {
            *if game.entry.is_game() { &mut tally.games } else { &mut tally.adjustments } += 1;
            links[index] = Some(RowLink {
                game: game.key,
                details: game.details,
                tie: RowTarget::Latest,
                entry: EntryId::Unassigned,
            });
            league.log.push(game.entry.clone());
            sources.push(Some(index));
        }
        if league.log.len() > limits::GAMES {
            return Err(ImportError::TooManyGames);
        }
        tally.newcomers = drop_idle_names(&mut league, comparison);
        let has_opened = !reading.openings.is_empty() && (choices.open_anyway || !comparison.is_already_counted);
        if has_opened {
            let before = league.players.len();
            let known = before - tally.newcomers;
            let index = league.index_by_name();
            let (old, new): (Vec<_>, Vec<_>) = reading
                .openings
                .iter()
                .cloned()
                .partition(|it| index.get(it.name.key()).is_some_and(|&at| at.0 < known));
            tally.reopened = openings::apply(&mut league, old, today, reading.is_export());
            openings::apply(&mut league, new, today, reading.is_export());
            tally.newcomers += league.players.len() - before;
        }
        league.check_size()?;
        if !choices.add_again && first_new > 0 {
            restore_order(&mut league, &mut sources, first_new);
        }
        let mut added_at = vec![None; links.len()];
        for (position, &game) in sources.iter().enumerate() {
            game.filter(|&game| is_added[game]).into_iter().for_each(|game| added_at[game] = Some(position));
        }
        let links = links
            .into_iter()
            .zip(added_at)
            .filter_map(|(link, position)| Some((link?, position)))
            .chain(stale)
            .collect();
        Ok(Self { league, tally, links, sheet: comparison.matches.sheet, has_opened })
    }

    pub fn league_to_save(&self) -> League {
        let mut league = self.league.clone();
        league.assign_ids();
        league
    }

    /// Records this import in `memory`. `saved` is the league as it was stored, and `sheet` gets its links here.
    pub fn remember(&self, memory: &mut Memory, saved: &League, sheet: KnownSheet, origin: Option<&ExportOrigin>) {
        let link = |&(link, position): &(RowLink, Option<usize>)| RowLink {
            entry: position.and_then(|at| saved.log.get(at)).map_or(link.entry, |it| it.id),
            ..link
        };
        if let Some(known) = self.sheet.filter(|&known| known < memory.sheets.len()) {
            memory.sheets.remove(known);
        }
        memory.sheets.retain(|other| !other.links.0.is_empty() || other.headings != sheet.headings);
        memory.sheets.insert(0, KnownSheet { links: RowLinks(self.links.iter().map(link).collect()), ..sheet });
        if let Some(origin) = origin.filter(|origin| origin.league != saved.id) {
            memory.copy_of = Some(origin.league.clone());
            if self.has_opened {
                memory.opened_with = matches!(origin.holds, Holds::Standings { .. }).then(|| origin.holds.clone());
            }
        }
    }
}

/// The link to remember for a matched game, unless the keeper chooses the sheet's version.
fn first_link(comparison: &Comparison, index: usize) -> Option<RowLink> {
    match comparison.matches.games[index] {
        // The old link stays, so that the difference is offered again.
        Match::Linked(link) | Match::Replaces(link) => Some(settled(link)),
        Match::Found(position) => Some(found(&comparison.games[index], comparison.league.log[position].id)),
        // With no link, a resemblance is found and offered again.
        Match::None | Match::Resembles(_) => None,
    }
}

fn found(game: &SheetGame, entry: EntryId) -> RowLink {
    RowLink { game: game.key, details: game.details, tie: RowTarget::Found, entry }
}

fn settled(link: RowLink) -> RowLink {
    RowLink { tie: if link.tie == RowTarget::Latest { RowTarget::Earlier } else { link.tie }, ..link }
}

fn delete(league: &mut League, doomed: &HashSet<EntryId>) {
    if let Some(post) = league.last_post.as_mut().filter(|post| post.entries <= league.log.len()) {
        post.entries -= league.log[..post.entries].iter().filter(|entry| doomed.contains(&entry.id)).count();
    }
    league.log.retain(|entry| !doomed.contains(&entry.id));
}

/// Removes the players who are only a name and have no game left, because theirs were deleted or not imported.
/// Returns how many newcomers remain.
fn drop_idle_names(league: &mut League, comparison: &Comparison) -> usize {
    league.drop_unused_names();
    let old: HashSet<&str> =
        comparison.league.players[..comparison.old_players].iter().map(|player| player.name.key()).collect();
    league.members().filter(|(_, player)| !old.contains(player.name.key())).count()
}

/// Moves each added game to the place that the sheet gives it among that day's games. Otherwise a repaired or postponed
/// game would be rated after them all.
fn restore_order(league: &mut League, sources: &mut [Option<usize>], first_new: usize) {
    let mut days: BTreeMap<Day, Vec<usize>> = BTreeMap::new();
    for position in (0..league.log.len()).filter(|&position| sources[position].is_some()) {
        days.entry(league.log[position].date).or_default().push(position);
    }
    for slots in days.values().filter(|slots| slots[0] < first_new && slots[slots.len() - 1] >= first_new) {
        // The old games keep their own order, which the keeper may have changed.
        let (old, new) = slots.split_at(slots.partition_point(|&slot| slot < first_new));
        let mut old = old.iter().copied().peekable();
        let mut order = Vec::new();
        for &slot in new {
            order.extend(std::iter::from_fn(|| old.next_if(|&earlier| sources[earlier] <= sources[slot])));
            order.push(slot);
        }
        let moved: Vec<_> =
            order.into_iter().chain(old).map(|slot| (league.log[slot].clone(), sources[slot])).collect();
        for (&slot, (entry, source)) in slots.iter().zip(moved) {
            league.log[slot] = Entry { turn: league.log[slot].turn, ..entry };
            sources[slot] = source;
        }
    }
}
