//! Finds the records in a JSON file, under whatever keys and groups they are kept.

use super::record::{Flattener, Record};
use super::value::{Fields, Json, Lines};
use crate::import::cells::dates;
use crate::import::cells::words::{among, squeezed};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{ImportError, excerpt};
use crate::model::limits;

/// How many levels of lists and objects are searched.
const DEEPEST: usize = 10;
/// The most bytes of headings and cells. Flattening repeats keys, and turns ids into names, so it may outgrow the file.
const MOST_BYTES: usize = 4 * limits::FILE_BYTES;

pub struct Found {
    pub line: usize,
    pub record: Record,
    pub group: Group,
}

/// What the lists and objects around a record say about it.
#[derive(Clone, Default)]
pub struct Group {
    /// The keys that lead to it, other than dates.
    pub name: String,
    pub date: String,
    pub kind: String,
    depth: usize,
}

pub struct Search<'a> {
    lines: &'a Lines,
    /// Whether only records that name two sides are wanted.
    wants_games: bool,
    pub flattener: Flattener,
    pub found: Vec<Found>,
    bytes: usize,
}

impl<'a> Search<'a> {
    pub fn run(values: &[Json], lines: &'a Lines, wants_games: bool) -> Result<Self, ImportError> {
        let mut search = Self { lines, wants_games, flattener: Flattener::default(), found: Vec::new(), bytes: 0 };
        match *values {
            [root] => search.look_inside(root, Group::default())?,
            _ => search.collection(values.iter().map(|&value| (String::new(), value)), &Group::default())?,
        }
        Ok(search)
    }

    fn look_inside(&mut self, value: Json, mut group: Group) -> Result<(), ImportError> {
        group.depth += 1;
        if group.depth > DEEPEST {
            return Ok(());
        } else if value.is_list() {
            return self.collection(value.items().into_iter().map(|item| (String::new(), item)), &group);
        }
        let fields = value.fields().0;
        for (key, value) in &fields {
            if among("players users members people participants roster", &squeezed(key)) {
                self.flattener.roster.add(*value);
            }
            let Some(text) = value.text() else { continue };
            match self.flattener.role(key).0 {
                ColumnRole::Date if dates::names_a_day(&text) && group.depth > 1 => group.date = text,
                ColumnRole::Kind | ColumnRole::Game if group.depth > 1 && is_kind(key, &text) => group.kind = text,
                _ => {}
            }
        }
        if fields.iter().all(|(_, value)| value.is_object()) {
            return self.collection(fields.into_iter(), &group);
        }
        let mut inner = fields.into_iter().filter(|(_, value)| value.is_object() || value.is_list());
        inner.try_for_each(|(key, value)| self.look_inside(value, group.under(&key)))
    }

    /// Reads the items of a list, or of an object that holds objects by id. Each is a record, or a group of records.
    fn collection<'j>(
        &mut self,
        items: impl Iterator<Item = (String, Json<'j>)>,
        group: &Group,
    ) -> Result<(), ImportError> {
        let start = self.found.len();
        let mut others = Vec::new();
        let mut has_games = false;
        for (key, item) in items {
            if !item.is_object() && !item.is_list() {
                // A bare value among games becomes a row of its own, which is reported as skipped.
                let record = self.flattener.record(&Fields(vec![("note".to_owned(), item)]));
                let is_wanted = self.wants_games && has_games && !record.cells.is_empty();
                others.extend(is_wanted.then(|| Found { line: self.lines.line(item), record, group: group.clone() }));
                continue;
            }
            let fields = item.fields();
            let record = self.flattener.record(&fields);
            let is_game = self.flattener.is_game(&record);
            let before = self.found.len();
            // A club night or a tournament may name its players or its winner, and so look like a game itself.
            let holds = |keys| fields.0.iter().any(|(key, value)| value.is_list() && among(keys, &squeezed(key)));
            if !is_game || holds("games matches plays") {
                self.look_inside(item, group.under(&key))?;
            } else if holds("rounds") {
                self.look_inside(item, group.under(&key))?;
                // Rounds that only list each player's points are parts of this one game.
                if self.found[before..].iter().all(|round| !round.record.seats.is_empty()) {
                    self.found.truncate(before);
                }
            }
            if self.found.len() > before || record.cells.is_empty() && record.seats.is_empty() {
                continue;
            }
            let found = Found {
                line: self.lines.line(item),
                record,
                group: Group { name: group.name.clone(), ..group.under(&key) },
            };
            self.count(&found)?;
            has_games |= is_game;
            if is_game || !self.wants_games { self.found.push(found) } else { others.push(found) }
        }
        // A record among games is a game with something missing, and must be reported and not lost.
        if has_games && !others.is_empty() {
            self.found.append(&mut others);
            self.found[start..].sort_by_key(|found| found.line);
        }
        Ok(())
    }

    fn count(&mut self, found: &Found) -> Result<(), ImportError> {
        let cells = found.record.seats.iter().flatten().chain(&found.record.cells);
        self.bytes += cells.map(|(key, cell)| key.len() + cell.len() + 1).sum::<usize>();
        self.bytes += found.group.date.len() + found.group.kind.len();
        if self.bytes > MOST_BYTES {
            Err(ImportError::TooLarge)
        } else if self.wants_games && self.found.len() >= limits::GAMES {
            Err(ImportError::TooManyGames)
        } else {
            Ok(())
        }
    }
}

/// Whether a field that is called "game" or the like holds a game's name, and not an id.
pub fn is_kind(key: &str, text: &str) -> bool {
    among("game gamename gametype sport", &squeezed(key))
        && text.contains(char::is_alphabetic)
        && text.len() <= limits::NAME_CHARS
}

impl Group {
    fn under(&self, key: &str) -> Self {
        // A record's id may be a number that happens to be a date's serial number.
        if dates::is_date(key) && (key.len() == 8 || key.parse::<f64>().is_err()) {
            Self { date: key.to_owned(), ..self.clone() }
        } else {
            Self { name: format!("{} {}", self.name, excerpt(key)).trim().to_owned(), ..self.clone() }
        }
    }
}
