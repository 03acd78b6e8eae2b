//! What each word or number in a column of results stands for. The whole column decides: a 1 is a draw where a win is 3.

use std::collections::BTreeMap;

use crate::import::cells::results::Meaning;
use crate::import::cells::sides::Tag;
use crate::import::cells::words::{among, plain, starts_with_ignoring_case};
use crate::import::cells::{headings, numbers, results, sides, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};
use crate::import::question::Topic;
use crate::import::sheets::Sheet;
use crate::model::result::Outcome;
use crate::systems::GameFeatures;

/// Any further words are read by custom.
const MOST_LISTED: usize = 60;

/// Each value of a column, and how many rows have it.
type ValueCounts<'a> = BTreeMap<&'a str, usize>;

pub fn list_all(sheet: &Sheet, mapping: &mut Mapping, games: GameFeatures) {
    (0..mapping.columns.len()).for_each(|column| list(sheet, mapping, column, games));
}

/// Drops what the numbers were guessed to mean, so that the keeper is asked about each.
pub fn forget_numbers(mapping: &mut Mapping) {
    let meanings = mapping.columns.iter_mut().flat_map(|column| &mut column.meanings);
    meanings.filter(|(cell, _)| results::bare_number(cell).is_some()).for_each(|(_, meaning)| *meaning = None);
}

/// Lists the meanings of a column that holds results or says who won. Any other has none.
fn list(sheet: &Sheet, mapping: &mut Mapping, column: usize, games: GameFeatures) {
    let role = mapping.columns[column].role;
    mapping.columns[column].meanings.clear();
    if !(role == ColumnRole::Result || role == ColumnRole::Winner && mapping.rows == RowMeaning::Games) {
        return;
    }
    let counts = count(sheet, mapping, column);
    let heading = mapping.header.map_or("", |row| sheet.cell(row, column));
    let words = SideWords::of(sheet, mapping, &counts, role == ColumnRole::Winner);
    let is_points = headings::read(heading).is_some_and(|heading| heading.role == ColumnRole::Score);
    let is_beside_winner = role == ColumnRole::Result && (mapping.in_order || mapping.has(ColumnRole::Winner));
    let (scale, is_sure) = match role {
        ColumnRole::Winner => winners_scale(&counts),
        _ if is_beside_winner => (USUAL, true),
        _ => scale(&counts, is_points),
    };
    let nil_is_unplayed = is_chess(&counts) && (words.has("white") || !words.has("home") && !is_points);
    let headed_by = |cell: &str| {
        let is_heading =
            |&column: &usize| mapping.header.is_some_and(|row| sheet.cell(row, column).eq_ignore_ascii_case(cell));
        mapping.columns[mapping.all(ColumnRole::Player).find(is_heading)?]
            .side
            .filter(|&side| side < 2 && !mapping.in_order)
    };
    let meaning = |cell: &str| match results::bare_number(cell) {
        Some(number) => {
            let outcome = scale.iter().position(|&own| own == Some(number))?;
            Some(Meaning::of([Outcome::Win, Outcome::Draw, Outcome::Loss][outcome]))
        }
        None if results::is_go(cell) => words.go(cell),
        None if let Some(side) = headed_by(cell) => Some(Meaning::win_for(side)),
        None if nil_is_unplayed && numbers::score(cell).as_ref().is_some_and(numbers::is_nil) => {
            Some(Meaning { unplayed: true, ..Meaning::of(Outcome::Draw) })
        }
        None if games.board => results::of_power(cell),
        None => results::meaning_among(cell, &|word| words.side(word)),
    };
    // In a column of winners, "win" does not say whose, and anything unknown is a misspelt name.
    let tells_side = |meaning: &Meaning| meaning.names_side || meaning.outcome == Some(Outcome::Draw);
    let listed = counts.keys().map(|&cell| (cell.to_owned(), meaning(cell))).filter(|(cell, meaning)| {
        role == ColumnRole::Result || meaning.as_ref().is_some_and(tells_side) || results::bare_number(cell).is_some()
    });
    let listed = listed.collect();
    let is_for_first_listed = |cell: &&str| {
        let names_colour = results::is_go(cell) || plain(cell).split(' ').any(|word| words.own_side(word).is_some());
        !names_colour && meaning(cell).is_some_and(|it| it.outcome != Some(Outcome::Draw))
    };
    let is_from_white = words.has("white") && is_chess(&counts);
    if words.is_reversed && !is_beside_winner && !is_from_white && counts.keys().any(is_for_first_listed) {
        mapping.doubts.insert(Topic::WhoseResult);
    }
    mapping.columns[column].meanings = listed;
    mapping.doubts.extend((!is_sure).then_some(Topic::Meanings));
}

/// A cell that starts with the name of one of its row's players is about that player, and is no word.
fn count<'a>(sheet: &'a Sheet, mapping: &Mapping, column: usize) -> ValueCounts<'a> {
    let players: Vec<usize> =
        mapping.all(ColumnRole::Player).filter(|_| mapping.rows == RowMeaning::Games && !mapping.exact_names).collect();
    let is_winner = mapping.columns[column].role == ColumnRole::Winner;
    let mut counts = ValueCounts::new();
    for row in (mapping.first_row..sheet.row_count()).filter(|&row| Some(row) != mapping.header) {
        let cell = results::key(sheet.cell(row, column));
        let names = |&player: &usize| {
            let name = sheet.cell(row, player);
            let is_whole =
                starts_with_ignoring_case(cell, name) && matches!(cell.as_bytes().get(name.len()), None | Some(b' '));
            is_whole && !name.is_empty() && (is_winner || name.len() > 2)
        };
        if let Some(count) = counts.get_mut(cell) {
            *count += 1;
        } else if counts.len() < MOST_LISTED
            && !cell.is_empty()
            && !players.iter().any(names)
            && !values::is_blank(cell)
        {
            counts.insert(cell, 1);
        }
    }
    counts
}

/// The numbers that stand for a win, a draw and a loss.
type PointsScale = [Option<f64>; 3];
const USUAL: PointsScale = [Some(1.0), Some(0.5), Some(0.0)];

fn rows_with(counts: &ValueCounts, passes: impl Fn(f64) -> bool) -> usize {
    counts.iter().filter(|(cell, _)| results::bare_number(cell).is_some_and(&passes)).map(|(_, rows)| rows).sum()
}

/// The likeliest scale, and whether no other fits.
fn scale(counts: &ValueCounts, is_points: bool) -> (PointsScale, bool) {
    let with = |wanted: f64| rows_with(counts, |number| number == wanted);
    let figures = rows_with(counts, |_| true);
    let unusual = rows_with(counts, |number| !USUAL.contains(&Some(number)));
    let is_slip = unusual * 6 < figures || unusual < 2 && with(0.5) > 0 || unusual < 2 && figures == unusual;
    match (with(-1.0), with(2.0), with(3.0)) {
        _ if unusual == 0 || is_slip && !(is_points && with(0.5) == 0 && figures > unusual) => (USUAL, true),
        (minus, _, _) if minus == unusual => ([Some(1.0), Some(0.0), Some(-1.0)], true),
        (_, _, threes) if threes == unusual => ([Some(3.0), Some(1.0), Some(0.0)], true),
        // 2 may be a win, or the side that won.
        (_, twos, _) if twos == unusual && with(0.0) > 0 => {
            ([Some(2.0), Some(1.0), Some(0.0)], is_points || with(1.0) == 0)
        }
        (_, twos, _) if twos == unusual && is_points => ([Some(2.0), None, Some(1.0)], false),
        (_, twos, _) if twos == unusual => ([Some(1.0), Some(0.5), Some(2.0)], true),
        _ => ([None; 3], false),
    }
}

/// A 0 among winners may be a draw, the first side, or "no".
fn winners_scale(counts: &ValueCounts) -> (PointsScale, bool) {
    let with = |wanted: f64| rows_with(counts, |number| number == wanted);
    match (with(0.0), with(2.0)) {
        (0, _) => ([Some(1.0), Some(0.5), Some(2.0)], true),
        (_, 0) => (USUAL, false),
        _ => ([Some(1.0), Some(0.0), Some(2.0)], false),
    }
}

/// Whether every result shares out one point at most, as in chess.
fn is_chess(counts: &ValueCounts) -> bool {
    let points =
        |cell: &str| numbers::score(cell).map(|score| score.0.concat().iter().sum()).or(results::bare_number(cell));
    counts.keys().any(|cell| points(cell).is_some())
        && counts.keys().all(|cell| points(cell).is_none_or(|sum: f64| sum <= 1.0))
}

/// The words by which a sheet's own headings call its sides.
struct SideWords {
    words: Vec<(String, u8)>,
    /// Initials count too, as in H, D and A.
    initials: bool,
    /// Black comes before White, or Away before Home.
    is_reversed: bool,
}

impl SideWords {
    fn of(sheet: &Sheet, mapping: &Mapping, counts: &ValueCounts, names_winner: bool) -> Self {
        let word = |column: usize| match headings::read(sheet.cell(mapping.header?, column))?.tag? {
            Tag::Word(word, _) => Some((word, mapping.columns[column].side.filter(|&side| side < 2)?)),
            _ => None,
        };
        let words: Vec<(String, u8)> = mapping.all(ColumnRole::Player).filter_map(word).collect();
        // W is a win beside L, and White beside B.
        let is_initial =
            |cell: &&str| !among("w l d t", &plain(cell)) && words.iter().any(|(word, _)| word[..1] == plain(cell));
        let is_reversed = words.first().is_some_and(|&(_, side)| side == 1);
        Self { initials: names_winner || counts.keys().any(is_initial), is_reversed, words }
    }

    fn has(&self, wanted: &str) -> bool {
        let custom = if wanted == "white" {
            "white weiss blanc blancs blancas brancas bianco wit"
        } else {
            "home heim local domicile thuis"
        };
        self.words.iter().any(|(word, _)| among(custom, word))
    }

    fn own_side(&self, text: &str) -> Option<u8> {
        let is_named = |word: &str| word == text || self.initials && word[..1] == *text && text != "d";
        self.words.iter().find(|(word, _)| is_named(word)).map(|&(_, side)| side)
    }

    fn side(&self, text: &str) -> Option<u8> {
        self.own_side(text).or_else(|| sides::side_named(text))
    }

    /// Only the headings can say who had Black.
    fn go(&self, cell: &str) -> Option<Meaning> {
        let side = self.own_side(if cell.starts_with(['B', 'b']) { "black" } else { "white" })?;
        let on_time = cell[2..].starts_with(['T', 't']);
        let unplayed = cell[2..].starts_with(['F', 'f']);
        Some(Meaning { on_time, unplayed, ..Meaning::win_for(side) })
    }
}
