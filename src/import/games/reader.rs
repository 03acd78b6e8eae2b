//! The state that is kept while rows are read, and the parsing of cells that all layouts share.

use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::calendar::Calendar;
use super::kinds::KindReader;
use super::table::Row;
use crate::import::cells::results::Meaning;
use crate::import::cells::words::{plain, tokens};
use crate::import::cells::{dates, names, numbers, results, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::Mapping;
use crate::import::problem::{ProblemLog, Remark, RowError, unreadable};
use crate::league::Draft;
use crate::model::error::ValidationError;
use crate::model::game::{Board, EntryKind, MatchTerms};
use crate::model::name::{self, Name};
use crate::model::range::Range;
use crate::model::score::Score;
use crate::model::{limits, number};
use crate::systems::GameFeatures;

pub struct RowReader<'a> {
    pub mapping: &'a Mapping,
    pub games: GameFeatures,
    pub calendar: Calendar,
    pub report: ProblemLog,
    /// Winners' names that match no player of their game, each with the player whose name is nearly the same.
    pub misspelt: Vec<(Name, Name)>,
    /// The Diplomacy boards seen so far, keyed by their setup, so that games can share one copy.
    pub boards: HashMap<String, Arc<Board>>,
    pub kinds: KindReader,
    merges: Vec<(String, Name)>,
    /// A cache of the cells that held exactly one name and needed no change. A long file repeats them many times.
    names: HashMap<Arc<str>, Name>,
}

impl<'a> RowReader<'a> {
    pub fn new(mapping: &'a Mapping, games: GameFeatures, calendar: Calendar, report: ProblemLog) -> Self {
        let merge = |(from, into): &(String, String)| Some((name::key_of(from), Name::new(into).ok()?));
        let merges = mapping.merges.iter().filter_map(merge).collect();
        Self {
            mapping,
            games,
            calendar,
            report,
            misspelt: Vec::new(),
            boards: HashMap::new(),
            kinds: KindReader::default(),
            merges,
            names: HashMap::new(),
        }
    }

    /// Applies the keeper's merges of misspelt names. Any other name is returned unchanged.
    pub fn merged(&self, name: Name) -> Name {
        self.merges.iter().fold(name, |name, (from, into)| if from == name.key() { into.clone() } else { name })
    }

    /// Everyone whom a cell names.
    pub fn team(&mut self, cell: &str) -> Result<Vec<Name>, RowError> {
        if let Some(name) = self.names.get(cell) {
            return Ok(vec![name.clone()]);
        }
        let team = self.team_by(cell, self.mapping.team_sign.as_deref())?;
        if let [name] = &team[..]
            && let [text, _] = name.shared()
            && *text == *cell
        {
            self.names.insert(text, name.clone());
        }
        Ok(team)
    }

    pub fn team_by(&mut self, cell: &str, sign: Option<&str>) -> Result<Vec<Name>, RowError> {
        let mut team = match sign.filter(|sign| !sign.is_empty() && cell.contains(sign)) {
            Some(sign) => Name::team(&cell.replace(sign, " + "))?,
            None => Name::team(cell)?,
        };
        for name in team.iter_mut().filter(|_| !self.mapping.exact_names) {
            if let Some(bare) = names::without_rating(name.text()) {
                self.report.remark_once(Remark::NameReadAs(name.text().to_owned(), bare.to_owned()));
                *name = Name::new(bare)?;
            }
            if let Some(narrow) = names::in_narrow_letters(name.text()) {
                *name = Name::new(&narrow)?;
            }
            name.check_visible()?;
            if names::is_bye(name.key()) {
                return Err(RowError::Bye);
            } else if names::is_nobody(name.key()) {
                return Err(RowError::Nobody(name.text().to_owned()));
            }
        }
        Ok(if self.merges.is_empty() { team } else { team.into_iter().map(|name| self.merged(name)).collect() })
    }

    /// The names in the player columns of `side`. With `None`, it reads the player columns that have no side.
    pub fn names(&mut self, row: Row, side: Option<u8>) -> Result<Vec<Name>, RowError> {
        let mut names = match &self.mapping.owner {
            Some(owner) if side == Some(0) => self.team(owner)?,
            _ => Vec::new(),
        };
        let mut surnames = row.of_side(ColumnRole::Surname, side).map(|(_, cell)| cell);
        for (_, cell) in row.of_side(ColumnRole::Player, side) {
            let whole = surnames.next().map(|surname| format!("{cell} {surname}"));
            let cell = whole.as_deref().map_or(cell, str::trim);
            // A dash stands for the partner whom a singles player does not have.
            if cell.is_empty() || cell == "-" && !self.mapping.exact_names {
                continue;
            }
            let team = self.team(cell)?;
            if names.is_empty() { names = team } else { names.extend(team) }
        }
        if names.len() > limits::SEATS { Err(ValidationError::TooManySeats.into()) } else { Ok(names) }
    }

    /// The meaning of a result cell: the one that the mapping lists, or else the conventional one.
    pub fn meaning(&self, column: usize, cell: &str) -> Option<Meaning> {
        match self.mapping.columns[column].meanings.get(results::key(cell)) {
            Some(listed) => *listed,
            None if self.games.board => results::of_power(cell),
            None => results::meaning(cell),
        }
    }

    /// Reads a value that belongs to a whole game. It may be given once or in each row, but the rows must agree.
    pub fn shared<'r>(&mut self, rows: &[Row<'r>], role: ColumnRole, what: &'static str) -> Result<&'r str, RowError> {
        let is_same = |one: &str, other: &str| {
            one.eq_ignore_ascii_case(other)
                || values::press(one).is_some_and(|press| values::press(other) == Some(press))
        };
        let mut found = "";
        for row in rows.iter().filter(|row| !row.get(role).is_empty()) {
            if found.is_empty() {
                found = row.get(role);
                self.report.line = row.line();
            } else if !is_same(found, row.get(role)) {
                self.report.line = row.line();
                return Err(RowError::RowsDiffer(what));
            }
        }
        Ok(found)
    }

    pub fn points(&mut self, cell: &str) -> Result<f64, RowError> {
        let points = numbers::points(cell, self.mapping.thousands).ok_or_else(|| unreadable(cell, "a score"))?;
        self.note_thousands(cell, points);
        Ok(points)
    }

    /// Parses a number and checks its range. A count is whole, so a point or comma in it separates thousands.
    pub fn amount(&mut self, cell: &str, what: &'static str, range: Range) -> Result<f64, RowError> {
        let read =
            |grouped| numbers::quantity(cell, grouped).ok_or_else(|| unreadable(cell, "a number")).map(|it| it.0);
        let is_count = range == Range::COUNT && !number::is_whole(read(false)?);
        let value = read(self.mapping.thousands || is_count)?;
        self.note_thousands(cell, value);
        range.check(what, value)?;
        Ok(value)
    }

    fn note_thousands(&mut self, cell: &str, value: f64) {
        if value.abs() >= 1000.0 && numbers::quantity(cell, true).is_some_and(|(_, doubt)| doubt) {
            self.report.remark_once(Remark::NumberReadAs(cell.to_owned(), number::plain(value)));
        }
    }

    /// Builds a match's terms from its margin and length. A value that the rating system ignores is dropped with a
    /// remark. An export keeps it, because that league once had rules that used it, and may have them again.
    pub fn terms(&mut self, said: Meaning, has_winner: bool, length: Option<&str>) -> Result<MatchTerms, RowError> {
        let [margins, lengths] = [self.games.margins, self.games.lengths].map(|used| used || self.mapping.exact_names);
        match (self.games.margins, said.decisive) {
            (true, None) if has_winner && !said.unplayed => self.report.remark_once(Remark::NoMargin),
            (false, Some(_)) if !margins => self.report.remark_once(Remark::MarginsIgnored),
            _ => {}
        }
        let decisive = has_winner && margins && said.decisive == Some(true);
        let mut terms = MatchTerms { decisive, on_time: said.on_time, ..MatchTerms::PLAIN };
        match length {
            Some(cell) if !lengths && !values::is_blank(cell) && cell != "1" => {
                self.report.remark_once(Remark::LengthsIgnored);
            }
            Some(cell) if self.games.lengths && values::is_blank(cell) => self.report.remark_once(Remark::NoLength),
            Some(cell) if lengths && !values::is_blank(cell) => {
                terms.length = self.amount(cell, "The match length", Range::MATCH_LENGTH)? as u16
            }
            _ => {}
        }
        Ok(terms)
    }

    pub fn keep_score(&mut self, draft: &mut Draft, score: Score) {
        if score.check(draft.entry.side_count()).is_ok() {
            draft.entry.score = score;
        } else {
            self.report.remark_once(Remark::ScoreNotKept);
        }
    }

    /// Marks a game that was not played as unrated, so that it stays in the log and changes no rating.
    pub fn mark_unplayed(&mut self, draft: &mut Draft) {
        self.report.remark(Remark::Unplayed);
        draft.entry.unrated.get_or_insert_with(|| "not played".to_owned());
    }

    pub fn adjustment(&mut self, row: Row, points: f64, names: Vec<Name>) -> Result<Draft, RowError> {
        let mut draft = Draft::new(self.calendar.day(&row, &mut self.report)?, EntryKind::Adjustment(points));
        if names.len() > 1 {
            return Err(RowError::AdjustmentOfSeveral);
        }
        for name in names {
            draft.seat(name, 0, 1);
        }
        draft.entry.note = row.note();
        Ok(draft)
    }
}

/// The error for a cell that cannot be read as a result.
pub fn not_a_result(cell: &str, games: GameFeatures) -> RowError {
    let text = plain(cell);
    let day_and_month = matches!(tokens(&text)[..], [(_, a), (_, b)] if
        dates::month_named(a).or(dates::month_named(b)).is_some() && number::parse(a).or(number::parse(b)).is_some());
    match games {
        _ if values::is_blank(cell) => RowError::Missing("result"),
        _ if day_and_month || dates::is_date(cell) && !numbers::is_number(cell) => {
            RowError::ScoreAsDate(cell.to_owned())
        }
        GameFeatures { board: true, .. } => unreadable(cell, "a result: solo, draw or loss"),
        GameFeatures { margins: true, .. } => unreadable(cell, "a result: dv, mv, d, ml or dl"),
        _ => unreadable(cell, "a result, such as win, tie, loss or 1-0"),
    }
}

pub fn includes(names: &[Name], name: &Name) -> bool {
    names.iter().any(|other| other.key() == name.key())
}
