//! Reads a table's rows into a league a slice at a time, so that a screen can show progress.

use std::sync::Arc;

use super::dates::{self, Calendar, Evidence};
use super::grouping;
use super::intake::Intake;
use super::layout::{Layout, Role, Shape};
use super::near::{self, Merge};
use super::problem::{ImportError, Problem, Remark, Report, RowRefusal};
use super::results::Scale;
use super::row::{self, Row, RowReader, Undated};
use super::sheet::Sheet;
use super::words::{among, plain, tokens};
use crate::league::League;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::limits;
use crate::systems::Rules;

const ROWS_PER_STEP: usize = 2_000;

/// The keeper's answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// Counts only where the file's dates do not settle it.
    pub day_first: Option<bool>,
    pub merges: Vec<Merge>,
    /// Adds even the games that the league already has.
    pub add_repeats: bool,
    /// Adds even the games that seem to have been changed or deleted in the league.
    pub add_edited: bool,
    /// Takes the games of each day from the bottom up.
    pub from_bottom: bool,
}

/// The league as it would be, and how it came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub league: League,
    pub problems: Vec<Problem>,
    /// The league's players and entries from these positions on are new.
    pub old_players: usize,
    pub old_entries: usize,
    /// Entries of the file that the league already had.
    pub repeats: usize,
    /// Entries of the file that seem to have been changed or deleted in the league.
    pub edited: usize,
    /// Players of the league whose opening values change.
    pub reopened: usize,
    pub offers: Vec<Merge>,
    /// Whether the file's dates or times run backwards, so that the games of each day may too.
    pub newest_first: bool,
}

pub struct Job {
    table: Arc<Sheet>,
    layout: Layout,
    shape: Shape,
    from_bottom: bool,
    add_edited: bool,
    times_backwards: bool,
    /// Each row to read, after a number that it shares with the other rows of its game. Those are next to it.
    queue: Vec<(usize, usize)>,
    done: usize,
    reader: RowReader,
}

impl Job {
    pub fn new(
        table: Arc<Sheet>,
        layout: Layout,
        league: League,
        choices: Choices,
        today: Day,
    ) -> Result<Self, ImportError> {
        if league.log.is_empty() {
            league.check().map_err(ImportError::Settings)?;
        }
        layout.check_width(&table)?;
        let shape = layout.shape()?;
        check_system(&layout, shape, &league.rules)?;
        let all_rows = (layout.first_row..table.row_count()).map(|index| Row { table: &table, layout: &layout, index });
        let rows: Vec<Row> = all_rows.filter(|row| !is_aside(row)).collect();
        let calendar = Calendar { day_first: day_first(&rows, choices.day_first)?, today };
        let undated = match rows.iter().filter(|row| row.get(Role::Date).is_empty() && !row.is_lone()).count() {
            _ if rows.iter().all(|row| row.get(Role::Date).is_empty() || row.is_lone()) => Undated::Today,
            blanks if blanks >= 2 && blanks * 4 >= rows.len() => Undated::DateAbove,
            _ => Undated::Skipped,
        };
        let results: Vec<&str> = rows.iter().map(|row| row.get(Role::Result)).collect();
        let scale = if layout.has(Role::Winner) { Scale::USUAL } else { Scale::of(&results) };

        let mut report = Report::default();
        report.line = table.line(layout.header.unwrap_or(layout.first_row));
        let guesses = layout.doubtful.iter().map(|&column| Remark::Guessed(column + 1, layout.roles[column].label()));
        let general = [table.doubt, scale.explanation.map(Remark::Scale), rows.is_empty().then_some(Remark::NoRows)];
        general.into_iter().flatten().chain(guesses).for_each(|remark| report.remark(remark));

        let leaders =
            if shape == Shape::Seats { grouping::leaders(&rows, calendar) } else { (0..rows.len()).collect() };
        let is_game = |&at: &usize| leaders[at] == at && !rows[at].is_lone() && !is_total(&rows[at]);
        if shape != Shape::Openings
            && rows.len() > limits::GAMES
            && (0..rows.len()).filter(is_game).count() > limits::GAMES
        {
            return Err(ImportError::TooManyGames);
        }
        if shape == Shape::Openings && rows.len() > limits::PLAYERS {
            return Err(ImportError::TooManyPlayers);
        }
        let times_backwards = times_run_backwards(&rows);
        let mut queue: Vec<_> = leaders.into_iter().zip(rows.iter().map(|row| row.index)).collect();
        queue.sort_unstable();
        let intake = Intake::new(league, choices.merges, choices.add_repeats, undated != Undated::Today);
        let reader = RowReader { intake, report, calendar, scale, undated, date_above: None };
        Ok(Self {
            table,
            layout,
            shape,
            from_bottom: choices.from_bottom,
            add_edited: choices.add_edited,
            times_backwards,
            queue,
            done: 0,
            reader,
        })
    }

    /// Reads some more rows. Returns the part done, or `None` once all are read.
    pub fn step(&mut self) -> Result<Option<f64>, ImportError> {
        let (pause, mut rows) = (self.done + ROWS_PER_STEP, Vec::new());
        while let Some(&(game, _)) = self.queue.get(self.done) {
            if self.done >= pause {
                return Ok(Some(self.done as f64 / self.queue.len() as f64));
            }
            rows.clear();
            let of_game = self.queue[self.done..].iter().take_while(|queued| queued.0 == game);
            rows.extend(of_game.map(|&(_, index)| Row { table: &self.table, layout: &self.layout, index }));
            self.done += rows.len();
            self.reader.take(&rows, self.shape);
            let problems = &self.reader.report.problems;
            if self.reader.intake.league.log.len() > limits::GAMES {
                return Err(ImportError::TooManyGames);
            } else if problems.len() > self.reader.intake.league.log.len() * 3 + limits::GAMES {
                let first = problems.iter().find(|problem| problem.skipped).unwrap_or(&problems[0]);
                return Err(ImportError::TooManyProblems(first.clone()));
            }
        }
        Ok(None)
    }

    pub fn finish(self) -> Preview {
        let RowReader { mut intake, mut report, .. } = self.reader;
        let edited = intake.sift_edited(self.add_edited, &mut report);
        let Intake { mut league, old_players, old_entries, repeats, reopened, mut offers, .. } = intake;
        report.line = self.table.line(self.layout.first_row);
        if self.shape == Shape::Pairs && is_mirrored(&league, &league.log[old_entries..]) {
            report.remark(Remark::Mirrored);
        }
        let added = &mut league.log[old_entries..];
        let backwards = added.windows(2).all(|pair| pair[0].date >= pair[1].date);
        let newest_first = self.times_backwards
            || backwards && added.first().map(|entry| entry.date) > added.last().map(|entry| entry.date);
        if self.from_bottom {
            added.reverse();
        } else if self.times_backwards {
            report.remark(Remark::TimesBackwards);
        }
        league.assign_ids();
        offers.extend(near::offers(&league, old_players));
        offers.truncate(near::MOST_OFFERS);
        let problems = report.by_line();
        Preview { league, problems, old_players, old_entries, repeats, edited, reopened, offers, newest_first }
    }
}

impl RowReader {
    /// Adds the entry or player of these rows, or says why not.
    fn take(&mut self, rows: &[Row], shape: Shape) {
        let first = &rows[0];
        self.report.line = first.line();
        // A total of ratings would read as a player, while a total of games cannot read as a game.
        if shape == Shape::Openings && is_total(first) {
            return self.report.remark(Remark::Total);
        }
        match self.add(rows, shape) {
            Ok(()) => {}
            Err(_) if rows.len() == 1 && is_total(first) => self.report.remark(Remark::Total),
            Err(refusal) if rows.len() == 1 => self.report.skip(refusal.to_string()),
            Err(refusal) => {
                let (count, line) = (rows.len(), first.line());
                self.report.skip(format!("{refusal} The whole game is skipped: {count} rows from line {line}."));
            }
        }
    }

    fn add(&mut self, rows: &[Row], shape: Shape) -> Result<(), RowRefusal> {
        let first = &rows[0];
        first.check_form()?;
        let draft = match shape {
            Shape::Openings => {
                let player = self.opening(first)?;
                return self.intake.add_player(player, self.calendar.today, &mut self.report);
            }
            _ if row::is_adjustment(first) => self.adjustment(first)?,
            Shape::Pairs => self.pair(first)?,
            Shape::Seats => self.game(rows)?,
        };
        self.intake.add_entry(draft, &mut self.report)
    }
}

/// Whether nearly every game is there twice, with its sides swapped.
fn is_mirrored(league: &League, entries: &[Entry]) -> bool {
    // A game and its mirror have one fingerprint, and cancel out.
    let mut balances: std::collections::HashMap<_, isize> = std::collections::HashMap::new();
    for entry in entries {
        let ascending = entry.seats[0].player < entry.seats[entry.seats.len() - 1].player;
        *balances.entry(league.fingerprint(entry)).or_default() += if ascending { 1 } else { -1 };
    }
    entries.len() >= 4 && balances.values().map(|balance| balance.unsigned_abs()).sum::<usize>() * 20 <= entries.len()
}

/// Whether the time mostly falls from row to row within a day. As text, only times of 24 hours can be compared.
fn times_run_backwards(rows: &[Row]) -> bool {
    let (mut above, mut trend) = (&b""[..], 0);
    for row in rows {
        let cell = row.get(Role::Date).as_bytes();
        if let Some(colon @ 2..) = cell.iter().position(|&byte| byte == b':')
            && cell.len() == above.len()
            && cell[..colon - 2] == above[..colon - 2]
            && !matches!(cell, [.., b'm' | b'M'])
        {
            trend += cell.cmp(above) as i32;
        }
        above = cell;
    }
    trend < 0
}

fn check_system(layout: &Layout, shape: Shape, rules: &Rules) -> Result<(), ImportError> {
    let diplomacy = rules.about().games.board;
    Err(ImportError::WrongSystem(match shape {
        Shape::Pairs if diplomacy => {
            "These games have two sides, but Diplomacy needs a row for each power. Choose another rating system."
        }
        Shape::Seats if !diplomacy && layout.has(Role::Power) && !layout.has_any(&[Role::Place, Role::Score]) => {
            "These are Diplomacy games, with a row for each power. Choose the Diplomacy rating system."
        }
        _ => return Ok(()),
    }))
}

fn day_first(rows: &[Row], answer: Option<bool>) -> Result<bool, ImportError> {
    let mut evidence = Evidence::default();
    for role in [Role::Date, Role::LastPlayed, Role::Joined] {
        let mut above = "";
        for row in rows {
            let cell = row.get(role);
            if cell != above {
                evidence.weigh(cell, row.line());
            }
            above = cell;
        }
    }
    evidence.verdict().or(answer).ok_or_else(|| {
        let (line, example) = evidence.open.unwrap_or_default();
        ImportError::DayOrMonth { line, example }
    })
}

/// A comment, or the header again.
fn is_aside(row: &Row) -> bool {
    let Row { table, layout, index } = *row;
    let start = table.cell(index, 0);
    let marked = start.starts_with('#') && !start.ends_with(['!', '#']) && start != "#N/A" || start.starts_with("//");
    let repeats = |header: usize| {
        (0..layout.roles.len()).all(|column| table.cell(index, column).eq_ignore_ascii_case(table.cell(header, column)))
    };
    marked && (row.is_lone() || layout.roles.first() == Some(&Role::Date)) || layout.header.is_some_and(repeats)
}

/// A player may be called Total, but then has a date or a place in the ranking.
fn is_total(row: &Row) -> bool {
    let text = plain(row.table.first_filled(row.index));
    let words = tokens(&text);
    let totals = "total totals subtotal grand sum average mean count summe gesamt totaal totale";
    (1..=2).contains(&words.len())
        && among(totals, words[0].1)
        && words.get(1).is_none_or(|(_, word)| among("total games players rating", word))
        && row.table.count(row.index, &dates::is_date) == 0
}
