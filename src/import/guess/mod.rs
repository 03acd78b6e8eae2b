//! The second stage: choosing a mapping for a sheet by evidence.
//!
//! The columns are sorted by what they could hold (`table`). Every way to say who played (`players`) is combined with
//! every way to say who won (`outcomes`), and the first rows are read with each (`weighing`). The best is proposed, and
//! carries its close rivals, so that `review` can ask about a row on which they differ.

pub mod conventions;
pub mod day_order;
mod deciders;
mod details;
mod figures;
mod kind_column;
pub mod meanings;
mod named;
mod outcomes;
mod players;
pub mod sample;
mod shape;
mod sides;
pub mod start;
mod table;
mod weighing;

use self::sample::{SAMPLE_ROWS, Sample};
use self::shape::Scene;
use self::table::Table;
use super::cells::sides::Tag;
use super::column_role::ColumnRole;
use super::layout;
use super::mapping::{Column, Grouping, Mapping, RowMeaning};
use super::origin::ExportOrigin;
use super::problem::ImportError;
use super::question::Topic;
use super::sheets::Sheet;
use crate::model::{limits, name};
use crate::systems::GameFeatures;

/// One way to read a sheet. Evidence is counted in points, of which a fitting heading is worth four.
struct Candidate {
    mapping: Mapping,
    evidence: f64,
    /// The part of the evidence that is for what decides a game.
    outcome_evidence: f64,
    /// Whether headings name all the columns that decide a game, and those columns mostly agree.
    has_agreeing_headed_deciders: bool,
}

impl Candidate {
    fn new(mapping: Mapping, evidence: f64) -> Self {
        Self { mapping, evidence, outcome_evidence: 0.0, has_agreeing_headed_deciders: false }
    }
}

/// The columns that the keeper has tapped in one row, to teach how the sheet is read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    /// Partners are next to each other.
    pub players: Vec<usize>,
    pub result: Vec<usize>,
    pub date: Option<usize>,
    /// In a row for each player, what the rows of one game share.
    pub game: Option<usize>,
}

pub fn propose(sheet: &Sheet, games: GameFeatures) -> Mapping {
    let (header, first_row) = start::find(sheet);
    propose_from(sheet, games, header, first_row)
}

/// As [`propose`], where the keeper has said where the table starts.
pub fn propose_from(sheet: &Sheet, games: GameFeatures, header: Option<usize>, first_row: usize) -> Mapping {
    completed(sheet, games, propose_columns(sheet, games, header, first_row))
}

/// All that the first rows tell.
pub fn propose_columns(sheet: &Sheet, games: GameFeatures, header: Option<usize>, first_row: usize) -> Mapping {
    with_scene(sheet, games, header, first_row, |blank, scene| {
        if blank.exact_names && header == Some(0) {
            return exported(blank, scene.columns);
        }
        let table = Table::new(&blank, scene, main_table(&blank, scene));
        with_rivals(weighing::plausible(&head(sheet, &blank), &table))
    })
}

/// The mapping that reads the sheet as the keeper's example does. The table starts where it does in `before`.
pub fn learn(sheet: &Sheet, games: GameFeatures, before: &Mapping, example: &Example) -> Mapping {
    let mut learnt = with_scene(sheet, games, before.header, before.first_row, |blank, scene| {
        let table = Table::new(&blank, scene, scene.columns.iter().collect()).taught(example);
        with_rivals(weighing::plausible(&head(sheet, &blank), &table))
    });
    learnt.settled.extend([Topic::Layout, Topic::UnusedNames, Topic::Strangers]);
    completed(sheet, games, learnt).with_answers_of(before)
}

/// The mapping that a script has spelt out as a [`layout`].
pub fn of_layout(sheet: &Sheet, games: GameFeatures, text: &str) -> Result<Mapping, ImportError> {
    of_layout_from(sheet, games, start::find(sheet), text)
}

/// As [`of_layout`], where the header and the first row are known.
pub fn of_layout_from(
    sheet: &Sheet,
    games: GameFeatures,
    (header, first_row): (Option<usize>, usize),
    text: &str,
) -> Result<Mapping, ImportError> {
    let mapping = with_scene(sheet, games, header, first_row, |mut mapping, scene| {
        layout::apply(text, &mut mapping)?;
        conventions::notice(sheet, &mut mapping, scene);
        // The layout overrules whatever was noticed.
        layout::apply(text, &mut mapping).map(|()| mapping)
    })?;
    let settled = [Topic::Layout, Topic::Grouping, Topic::HighOrLow, Topic::UnusedNames].into();
    Ok(completed(sheet, games, Mapping { settled, ..mapping }))
}

/// The rows that candidates are tried on.
pub fn head(sheet: &Sheet, mapping: &Mapping) -> Sheet {
    sheet.head(mapping.first_row + SAMPLE_ROWS)
}

/// Adds what takes every row to know: the meanings of the results, and the order of day and month.
pub fn completed(sheet: &Sheet, games: GameFeatures, mut mapping: Mapping) -> Mapping {
    meanings::list_all(sheet, &mut mapping, games);
    if mapping.doubts.contains(&Topic::Meanings) {
        meanings::forget_numbers(&mut mapping);
    }
    mapping.day_first = day_order::weigh(sheet, &mapping).unwrap_or_default();
    mapping
}

fn with_rivals(plausible: Vec<Mapping>) -> Mapping {
    let best = plausible[0].clone();
    Mapping { rivals: if plausible.len() > 1 { plausible } else { Vec::new() }, ..best }
}

/// Samples the sheet, and calls `then` with a mapping in which no column is used yet.
fn with_scene<T>(
    sheet: &Sheet,
    games: GameFeatures,
    header: Option<usize>,
    first_row: usize,
    then: impl FnOnce(Mapping, Scene) -> T,
) -> T {
    let widest = (first_row..first_row + SAMPLE_ROWS).chain(header).map(|row| sheet.width(row)).max().unwrap_or(0);
    // Only in text can a cell too many be a stray separator.
    let width = header.filter(|_| !sheet.has_true_numbers).map_or(widest, |header| sheet.width(header));
    let columns = sample::columns(sheet, header, first_row, width);
    let rows = sample::rows(sheet, header, first_row);
    let mut blocks = rows.chunk_by(|_, &below| !sheet.follows_gap(below));
    let has_blocks = blocks.clone().count() > 1 && blocks.all(|block| block.len() > 1);
    let exact_names = ExportOrigin::in_sheet(sheet).is_some();
    let blank =
        Mapping { header, first_row, columns: vec![Column::default(); width], exact_names, ..Mapping::default() };
    then(blank, Scene { columns: &columns, games, has_blocks })
}

/// An export's headings mean just what they say, whatever its players are called.
fn exported(mut mapping: Mapping, columns: &[Sample]) -> Mapping {
    for (column, sample) in mapping.columns.iter_mut().zip(columns) {
        if let Some(heading) = &sample.heading {
            let role = if heading.stem == "points" { ColumnRole::Points } else { heading.role };
            *column = Column::new(role, heading.tag.as_ref().and_then(Tag::rank));
        }
    }
    if mapping.has(ColumnRole::Rating) {
        mapping.rows = RowMeaning::Players;
        mapping
            .columns
            .iter_mut()
            .filter(|rank| rank.role == ColumnRole::Place)
            .for_each(|rank| rank.role = ColumnRole::Unused);
    } else if mapping.has(ColumnRole::Game) {
        mapping.rows = RowMeaning::Seats(Grouping::ByGame);
    }
    mapping
}

/// Leaves out any other table beside the games: columns beyond an empty one, with players of their own or no names.
fn main_table<'a>(blank: &Mapping, scene: Scene<'a>) -> Vec<&'a Sample<'a>> {
    let blocks = start::blocks(scene.columns);
    let samples = |block: &std::ops::Range<usize>| scene.columns[block.clone()].iter().collect::<Vec<_>>();
    let holds_games = |block| {
        let mapping = Table::new(blank, scene, samples(block)).by_headings;
        mapping.check().is_ok() && (mapping.rows == RowMeaning::Games || mapping.has(ColumnRole::Game))
    };
    let main = blocks.iter().filter(|_| blocks.len() > 1 && blank.header.is_some()).find(|block| holds_games(block));
    let is_another = |columns: &[&Sample]| {
        let is_player = |it: &&Sample| {
            it.heading.as_ref().is_some_and(|it| matches!(it.role, ColumnRole::Player | ColumnRole::Side))
        };
        columns.iter().any(is_player) || columns.iter().all(|it| it.name.is_empty())
    };
    let kept = blocks.iter().filter(|&block| main.is_none_or(|main| main == block || !is_another(&samples(block))));
    kept.flat_map(samples).collect()
}

pub const UNTITLED: &str = "Imported league";

/// The first line above the table, or a name for a league that has none.
pub fn title(sheet: &Sheet, mapping: &Mapping) -> String {
    let title = name::tidy(sheet.first_filled(0).trim_matches(['#', '*', ' ']));
    let is_title = mapping.first_row > 0 && mapping.header != Some(0) && sheet.filled(0) == 1;
    let fits = (1..=limits::NAME_CHARS).contains(&title.chars().count());
    if is_title && fits { title } else { UNTITLED.to_owned() }
}

/// Whether a sheet reads as games, as standings or as neither, going by its first rows.
pub fn rows_of(sheet: &Sheet, games: GameFeatures) -> Option<RowMeaning> {
    let (header, first_row) = start::find(sheet);
    let mapping = propose_columns(sheet, games, header, first_row);
    (mapping.check().is_ok() && first_row < sheet.row_count()).then_some(mapping.rows)
}
