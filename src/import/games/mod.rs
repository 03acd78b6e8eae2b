//! The third stage of an import: reads a sheet's rows, using a mapping, into a temporary league.

mod board;
mod calendar;
mod contest;
mod duel;
mod entrant;
mod grouping;
mod guests;
mod kinds;
pub mod mirror;
mod openings;
mod order;
mod reader;
mod rows;
mod sources;
mod table;
pub mod trial;
mod verdict;

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use self::calendar::Calendar;
use self::reader::RowReader;
pub use self::sources::Sources;
use self::table::{MappedSheet, Row};
use super::column_role::ColumnRole;
use super::mapping::{Mapping, RowMeaning};
use super::problem::{ImportError, ProblemLog, Remark, RowError};
use super::progress::OnProgress;
use super::sheets::Sheet;
use crate::league::{Draft, League, Player};
use crate::model::day::Day;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::systems::Rules;

const GAMES_PER_PAUSE: usize = 1_024;
const MOST_UNKNOWN: usize = 20;

/// The games or players read from a sheet. Names are as the sheet has them, and games are in the order played.
pub struct Played {
    /// A temporary league that holds what was read. Its entries have no ids yet.
    pub league: League,
    pub rows: Sources,
    pub report: ProblemLog,
    /// How many games could not be read, for each cause. Byes and games with no result yet do not count.
    pub unreadable: HashMap<Discriminant<RowError>, usize>,
    /// The first few results that are no known word, each with the rows that have it.
    pub unknown_results: Vec<(String, Vec<usize>)>,
    pub has_dates: bool,
    pub is_newest_first: bool,
    /// The first line of some rows that may be one game or several.
    pub doubtful_game: Option<usize>,
    /// Winners' names that match no player of their game, each with the player whose name is nearly the same.
    pub misspelt: Vec<(Name, Name)>,
}

pub async fn read(
    sheet: &Sheet,
    mapping: &Mapping,
    rules: &Rules,
    today: Day,
    on_progress: OnProgress<'_>,
) -> Result<Played, ImportError> {
    let table = MappedSheet::new(sheet, mapping);
    let mut report = ProblemLog::default();
    let rows = wanted_rows(&table, &mut report)?;
    let calendar = Calendar::new(&rows, mapping, today)?;
    let rows: Vec<Row> = rows.into_iter().filter(|row| row.heading_date().is_none()).collect();
    let groups = match mapping.rows {
        RowMeaning::Seats(grouping) => Some(grouping::of(&rows, grouping, &calendar, rules.system_info().games.board)),
        _ => None,
    };
    let games: Vec<&[Row]> =
        groups.as_ref().map_or_else(|| rows.chunks(1).collect(), |it| it.games.iter().map(Vec::as_slice).collect());
    if groups.is_some() && games.iter().filter(|rows| rows.len() > 1).count() > limits::GAMES {
        return Err(ImportError::TooManyGames);
    }
    let mut reader = RowReader::new(mapping, rules.system_info().games, calendar, report);
    let mut intake =
        Intake { league: League::new(String::new(), String::new(), rules.clone()), by_name: HashMap::new() };
    intake.league.log.reserve(games.len().min(limits::GAMES));
    let mut sources = Vec::with_capacity(games.len());
    let mut unreadable = HashMap::new();
    let mut skipped = 0;
    let mut unknown_results: Vec<(String, Vec<usize>)> = Vec::new();
    for (done, &rows) in games.iter().enumerate() {
        if done % GAMES_PER_PAUSE == 0 {
            on_progress(done as f64 / games.len() as f64).await;
        }
        reader.report.line = rows[0].line();
        match intake.take(&mut reader, rows) {
            Ok(()) => sources.push(rows),
            Err(_) if rows.len() == 1 && rows[0].is_total() => reader.report.remark(Remark::Total),
            Err(refusal) => {
                skipped += 1;
                if let RowError::Unreadable(cell, _) | RowError::NeitherPlayer(cell) = &refusal {
                    let row = rows.iter().find(|row| row.line() == reader.report.line).unwrap_or(&rows[0]).index;
                    match unknown_results.iter().position(|(known, _)| known == cell) {
                        Some(known) => unknown_results[known].1.push(row),
                        None if unknown_results.len() < MOST_UNKNOWN => unknown_results.push((cell.clone(), vec![row])),
                        None => {}
                    }
                }
                if !refusal.is_unplayed() && !rows[0].is_lone() {
                    *unreadable.entry(discriminant(&refusal)).or_default() += 1;
                }
                reader.report.skip(match rows {
                    [_] => refusal.to_string(),
                    _ => format!(
                        "{refusal} The whole game is skipped: {} rows from line {}.",
                        rows.len(),
                        rows[0].line()
                    ),
                });
            }
        }
        if skipped > limits::GAMES {
            let first = reader.report.problems.into_iter().find(|problem| problem.skipped);
            return Err(ImportError::TooManyProblems(first.unwrap_or_default()));
        } else if intake.league.players.len() > limits::PLAYERS {
            return Err(ImportError::TooManyPlayers);
        }
    }
    let mut league = intake.league;
    let RowReader { mut report, calendar, misspelt, .. } = reader;
    let is_newest_first = order::is_newest_first(&league.log);
    if mapping.rows != RowMeaning::Players {
        let firsts: Vec<Row> = sources.iter().map(|rows| rows[0]).collect();
        let mut kept = order::played(&table, &league.log, &firsts, is_newest_first, &mut report);
        if mapping.mirrored {
            let reflections = mirror::reflections(&league);
            kept.retain(|&game| !reflections[game]);
        }
        if !kept.iter().copied().eq(0..league.log.len()) {
            league.log = kept.iter().map(|&game| league.log[game].clone()).collect();
            sources = kept.iter().map(|&game| sources[game]).collect();
        }
    }
    Ok(Played {
        league,
        rows: Sources::of(&sources),
        report,
        unreadable,
        unknown_results,
        has_dates: calendar.has_dates(),
        is_newest_first,
        doubtful_game: groups.as_ref().and_then(|groups| groups.doubtful),
        misspelt,
    })
}

/// The rows that the keeper has not left out. A sheet with too many is refused before any is read.
fn wanted_rows<'a>(table: &'a MappedSheet<'a>, report: &mut ProblemLog) -> Result<Vec<Row<'a>>, ImportError> {
    let (most, refusal) = match table.mapping.rows {
        RowMeaning::Games => (limits::GAMES * (1 + usize::from(table.mapping.mirrored)), ImportError::TooManyGames),
        RowMeaning::Seats(_) => (limits::LEAGUE_SEATS, ImportError::TooManyGames),
        RowMeaning::Players => (limits::PLAYERS, ImportError::TooManyPlayers),
    };
    let mut rows = Vec::new();
    let mut lone = 0;
    for row in table.rows() {
        match row.left_out_by().filter(|_| !row.is_lone()) {
            Some(column) if table.mapping.columns[column].role == ColumnRole::Player => {
                report.line = row.line();
                report.remark_once(Remark::LeftOut(row.cell(column).to_owned(), column + 1));
            }
            Some(_) => {}
            None => rows.push(row),
        }
        lone += usize::from(row.is_lone());
        // Rows of totals do not count towards the limit. They are few and slow to detect, so allow 100 for now.
        if rows.len() > most + lone + 100 {
            return Err(refusal);
        }
    }
    let totals =
        if rows.len() > most + lone { rows.iter().rev().take(100).filter(|row| row.is_total()).count() } else { 0 };
    if rows.len() > most + lone + totals { Err(refusal) } else { Ok(rows) }
}

/// Adds what was read to a league. It indexes players by name, so that adding does not slow as the league grows.
struct Intake {
    league: League,
    by_name: HashMap<Arc<str>, PlayerIndex>,
}

impl Intake {
    fn take(&mut self, reader: &mut RowReader, rows: &[Row]) -> Result<(), RowError> {
        if let Some((row, reason)) = rows.iter().find_map(|row| Some((row, reader.mapping.refused.get(&row.index)?))) {
            reader.report.line = row.line();
            return Err(RowError::Refused(reason.clone()));
        }
        if reader.mapping.rows == RowMeaning::Players {
            // A "Total" row of standings would parse as a player, so check first. In a log of games it fails anyway.
            if rows[0].is_total() && !reader.mapping.exact_names {
                return Err(RowError::Missing("player"));
            }
            let player = openings::player(reader, rows[0], self.league.system().ratings())?;
            if self.by_name.insert(player.name.key().into(), PlayerIndex(self.league.players.len())).is_some() {
                return Err(RowError::ListedTwice(player.name.text().to_owned()));
            }
            self.league.players.push(player);
            return Ok(());
        }
        let Draft { mut entry, names, .. } = rows::entry(reader, rows)?.finish(&self.league.rules)?;
        entry.seats.iter_mut().for_each(|seat| seat.player = self.index_of(&names[seat.player]));
        self.league.log.push(entry);
        Ok(())
    }

    fn index_of(&mut self, name: &Name) -> PlayerIndex {
        self.by_name.get(name.key()).copied().unwrap_or_else(|| {
            let [_, key] = name.shared();
            self.by_name.insert(key, PlayerIndex(self.league.players.len()));
            self.league.players.push(Player::new(name.clone()));
            PlayerIndex(self.league.players.len() - 1)
        })
    }
}
