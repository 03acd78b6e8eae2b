//! What the browser remembers about the sheets imported into a league. It is stored apart from the league, and is not
//! part of any shared link.

use std::collections::HashSet;
use std::fmt::Write;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::import::column_role::ColumnRole;
use crate::import::guess;
use crate::import::mapping::{Column, Mapping};
use crate::import::origin::Holds;
use crate::import::question::Topic;
use crate::import::sheets::{Sheet, Source};
use crate::model::hash;
use crate::model::id::EntryId;
use crate::systems::GameFeatures;

/// How many rows are hashed at each end of a sheet, to recognise it later.
const ROWS_KEPT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Memory {
    /// The imported sheets, the most recent first.
    pub sheets: Vec<KnownSheet>,
    /// The id of the league whose exports this league was made from.
    pub copy_of: Option<String>,
    /// That league's exported standings, if they gave this league its opening ratings. They include the earlier games.
    pub opened_with: Option<Holds>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownSheet {
    /// The name of the file. `name` is the name of the sheet in it.
    pub file: String,
    pub name: String,
    /// Whether the keeper picked this sheet out of its workbook.
    pub alone: bool,
    pub encoding: Option<String>,
    pub headings: Vec<String>,
    /// Hashes of its first and last rows, by which it is known again under any name.
    pub rows: Vec<u32>,
    /// The mapping that was guessed. `mapping` is the one that was used, so the two differ by the keeper's changes.
    pub proposed: Mapping,
    pub mapping: Mapping,
    pub links: RowLinks,
}

/// Links a game, as the sheet had it at the last import, to its entry in the league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowLink {
    pub game: u64,
    /// A hash of what the fingerprint in `game` leaves out: the score, the note, centres and season points.
    pub details: u16,
    pub tie: RowTarget,
    /// The entry's id, or `Unassigned` for a game that the keeper left out.
    pub entry: EntryId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowTarget {
    /// The sheet's latest import added the entry.
    Latest,
    Earlier,
    /// The entry did not come from this sheet, so importing the sheet never changes it.
    Found,
}

/// A sheet's links. They are stored as one compact string, since there is one for every game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct RowLinks(pub Vec<RowLink>);

const TARGET_MARKS: [(RowTarget, char); 3] =
    [(RowTarget::Latest, '+'), (RowTarget::Earlier, ':'), (RowTarget::Found, '=')];

impl From<RowLinks> for String {
    fn from(links: RowLinks) -> Self {
        links.0.iter().fold(Self::new(), |mut text, RowLink { game, details, tie, entry }| {
            let _ = write!(text, "{:x}{}{entry} ", game << 16 | u64::from(*details), TARGET_MARKS[*tie as usize].1);
            text
        })
    }
}

impl From<String> for RowLinks {
    fn from(text: String) -> Self {
        let link = |word: &str| {
            let (tie, (bits, entry)) =
                TARGET_MARKS.iter().find_map(|&(tie, mark)| Some((tie, word.split_once(mark)?)))?;
            let bits = u64::from_str_radix(bits, 16).ok()?;
            Some(RowLink {
                game: bits >> 16,
                details: bits as u16,
                tie,
                entry: entry.parse().unwrap_or(EntryId::Unassigned),
            })
        };
        Self(text.split(' ').filter_map(link).collect())
    }
}

/// The headings in lower case, which identify the columns. With no header they are empty, and position counts instead.
fn headings(sheet: &Sheet, mapping: &Mapping) -> Vec<String> {
    let heading = |column| mapping.header.map_or(String::new(), |header| sheet.cell(header, column).to_lowercase());
    (0..mapping.columns.len()).map(heading).collect()
}

impl Memory {
    /// Whether `rows` contains most of the remembered row hashes of some imported sheet.
    pub fn has_seen(&self, rows: &HashSet<u32>) -> bool {
        self.sheets
            .iter()
            .any(|known| known.rows.iter().filter(|row| rows.contains(row)).count() * 2 > known.rows.len())
    }

    /// The name of the sheet whose games were last taken from this workbook, if the keeper picked it.
    pub fn picked_from(&self, file: &str) -> Option<&str> {
        let last = self.sheets.iter().find(|known| known.file == file && !known.links.0.is_empty())?;
        last.alone.then_some(&last.name)
    }

    /// The index of the last imported sheet that had games.
    pub fn latest_log(&self) -> Option<usize> {
        self.sheets.iter().position(|known| !known.links.0.is_empty())
    }

    /// The index of the remembered sheet with the same file name, sheet name and headings.
    pub fn position_of(&self, sheet: &KnownSheet) -> Option<usize> {
        let is_same = |known: &KnownSheet| {
            (&known.file, &known.name, &known.headings) == (&sheet.file, &sheet.name, &sheet.headings)
        };
        self.sheets.iter().position(is_same).filter(|_| !sheet.file.is_empty())
    }

    /// Returns the guessed mapping, and a copy with the keeper's changes from the sheet's last import applied.
    pub fn propose(&self, sheet: &Sheet, games: GameFeatures) -> (Mapping, Mapping) {
        let proposed = guess::propose(sheet, games);
        let Some(known) = self.sheet_like(sheet, &proposed) else { return (proposed.clone(), proposed) };
        let Mapping { header, first_row, .. } = known.mapping;
        let fresh =
            if known.has_own_start() { guess::propose_from(sheet, games, header, first_row) } else { proposed.clone() };
        let headings = headings(sheet, &fresh);
        (proposed, known.revise(fresh, &headings))
    }

    /// The sheet last imported that had these columns, give or take those that were not used.
    pub fn sheet_like(&self, sheet: &Sheet, proposed: &Mapping) -> Option<&KnownSheet> {
        self.sheets.iter().find(|known| known.is_like(sheet, proposed))
    }
}

fn row_hash(sheet: &Sheet, row: usize) -> u32 {
    let cells = sheet.cells(row).filter(|cell| !cell.is_empty());
    cells.fold(0, |sum, cell| hash::mix(sum ^ hash::of_bytes(cell.as_bytes()))) as u32
}

/// The hash of every row of a sheet, to pass to [`Memory::has_seen`].
pub fn row_hashes(sheet: &Sheet) -> HashSet<u32> {
    (0..sheet.row_count()).map(|row| row_hash(sheet, row)).collect()
}

impl KnownSheet {
    /// Describes a sheet that is being imported. Its links are added when the import is saved.
    pub fn new(file: &str, source: &Source, index: usize, proposed: Mapping, mapping: Mapping) -> Self {
        let sheet = &source.sheets[index];
        let rows = mapping.first_row..sheet.row_count();
        let ends = rows.clone().take(ROWS_KEPT).chain(rows.skip(ROWS_KEPT).rev().take(ROWS_KEPT));
        Self {
            file: file.to_owned(),
            name: sheet.name.clone(),
            alone: false,
            encoding: source.encoding.map(str::to_owned),
            headings: headings(sheet, &mapping),
            rows: ends.map(|row| row_hash(sheet, row)).collect(),
            proposed,
            mapping,
            links: RowLinks::default(),
        }
    }

    /// Applies the keeper's answers for this sheet to the guess for another sheet of the same workbook.
    pub fn carried_to(&self, sheet: &Sheet, guess: Mapping) -> Mapping {
        let kept = &self.mapping;
        let headings = headings(sheet, &guess);
        let mut mapping = if self.is_like(sheet, &guess) { self.revise(guess, &headings) } else { guess };
        mapping.year = kept.year;
        mapping.merges.clone_from(&kept.merges);
        mapping.owner = mapping.owner.map(|own| kept.owner.clone().unwrap_or(own));
        if kept.lowest_wins || kept.settled.contains(&Topic::HighOrLow) {
            mapping.lowest_wins = kept.lowest_wins;
            mapping.settled.insert(Topic::HighOrLow);
        }
        mapping
    }

    pub fn has_headings_of(&self, sheet: &Sheet, mapping: &Mapping) -> bool {
        self.headings == headings(sheet, mapping)
    }

    fn is_like(&self, sheet: &Sheet, proposed: &Mapping) -> bool {
        // Standings and a log may share their columns, and so may the keeper's sheet and an export.
        let kind = |guess: &Mapping| (discriminant(&guess.rows), guess.exact_names);
        if kind(&self.proposed) != kind(proposed) {
            return false;
        }
        let start = if self.has_own_start() { &self.mapping } else { proposed };
        if self.used_headings().all(String::is_empty) {
            return start.header.is_none() && proposed.columns.len() == self.headings.len();
        }
        let columns = vec![Column::default(); self.headings.len().max(proposed.columns.len())];
        let now = headings(sheet, &Mapping { header: start.header, columns, ..Mapping::default() });
        self.used_headings().all(|heading| heading.is_empty() || now.contains(heading))
    }

    fn used_headings(&self) -> impl Iterator<Item = &String> {
        let is_used = |column: &Column| column.role != ColumnRole::Unused || !column.marks.is_empty();
        self.headings.iter().zip(&self.mapping.columns).filter(move |(_, it)| is_used(it)).map(|(heading, _)| heading)
    }

    /// Whether the keeper said where the table starts.
    fn has_own_start(&self) -> bool {
        (self.mapping.header, self.mapping.first_row) != (self.proposed.header, self.proposed.first_row)
    }

    /// Applies the keeper's changes from the last import to a fresh guess.
    fn revise(&self, mut fresh: Mapping, headings: &[String]) -> Mapping {
        let was = &self.proposed;
        let kept = &self.mapping;
        // Sides and their scores may go by position. If the columns have moved, only the keeper's own roles outweigh the guess.
        let role = |column: &Column| (column.role, column.side);
        let mut now = headings.iter();
        let is_in_order = self.used_headings().all(|used| now.any(|heading| heading == used));
        let is_chosen = kept.settled.contains(&Topic::Layout);
        let is_changed = is_chosen || !was.columns.iter().map(role).eq(kept.columns.iter().map(role));
        let keeps_roles = is_in_order || is_changed;
        for (index, column) in fresh.columns.iter_mut().enumerate() {
            // Repeated headings are matched in order: the second "Score" now is the second "Score" of the last import.
            let nth = headings[..index].iter().filter(|&earlier| *earlier == headings[index]).count();
            let Some(then) = (0..self.headings.len()).filter(|&then| self.headings[then] == headings[index]).nth(nth)
            else {
                continue;
            };
            let (Some(kept), was) = (kept.columns.get(then), was.columns.get(then)) else { continue };
            // A column keeps its role from the last import, even if the added rows would change the guess.
            // The exception is a column of kinds that was never proposed, since the keeper cannot have turned it down.
            let is_new_kind = column.role == ColumnRole::Kind
                && !self.mapping.has(ColumnRole::Kind)
                && [Some(kept), was].into_iter().flatten().all(|then| then.role == ColumnRole::Unused);
            if keeps_roles
                && !is_new_kind
                && role(column) != role(kept)
                && (is_chosen || kept.role != Default::default() || was.is_none_or(|was| was.role != kept.role))
            {
                *column = kept.clone();
            }
            let is_own =
                |(word, meaning): &(&String, &_)| was.is_none_or(|was| was.meanings.get(*word) != Some(meaning));
            column.meanings.extend(kept.meanings.iter().filter(is_own).map(|(word, meaning)| (word.clone(), *meaning)));
            column.marks = kept.marks.clone();
            column.guessed = false;
        }
        Mapping {
            header: fresh.header,
            first_row: fresh.first_row,
            columns: fresh.columns,
            day_first: if was.day_first.is_some() && was.day_first != kept.day_first {
                kept.day_first
            } else {
                fresh.day_first.or(kept.day_first)
            },
            thousands: if was.thousands == kept.thousands { fresh.thousands } else { kept.thousands },
            winners_score_first: if was.winners_score_first == kept.winners_score_first {
                fresh.winners_score_first
            } else {
                kept.winners_score_first
            },
            doubts: fresh.doubts,
            nil_is_unplayed: kept.nil_is_unplayed.or(fresh.nil_is_unplayed),
            // New rows may tell apart two readings that agreed on the old ones.
            rivals: if is_changed { Vec::new() } else { fresh.rivals },
            ..kept.clone()
        }
    }
}
