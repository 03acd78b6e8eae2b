//! Asks about values that may change who won: an unknown result, a remark in a column that is not used, and 0–0.

use std::collections::BTreeSet;

use super::{row_words, side_words};
use crate::import::cells::results::{self, Meaning};
use crate::import::cells::{numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::games::Played;
use crate::import::guess::sample::Sample;
use crate::import::mapping::{Mapping, RowMark, RowMeaning};
use crate::import::problem::excerpt;
use crate::import::question::{Question, Topic};
use crate::import::sheets::Sheet;
use crate::model::game::{Entry, EntryKind, Seat};
use crate::model::result::Outcome;

/// With more unknown results than this, the column probably holds something else.
const MOST_UNKNOWN: usize = 6;
/// The most different remarks that one answer covers.
const MOST_REMARKS: usize = 500;

/// Asks what a result means, unless it is rare enough to be a slip of the pen.
pub fn unknown_result(sheet: &Sheet, mapping: &Mapping, played: &Played) -> Option<Question> {
    let unknown = Some(&played.unknown_results).filter(|unknown| unknown.len() <= MOST_UNKNOWN)?;
    let read = played.rows.count();
    let is_expected = [&mapping.doubts, &mapping.settled].iter().any(|topics| topics.contains(&Topic::Meanings));
    let is_taught = mapping.settled.contains(&Topic::Layout);
    unknown.iter().find_map(|(word, rows)| {
        let row = rows[0];
        // A longer word among winners is a nickname, which stands for no one side.
        let winners = mapping.all(ColumnRole::Winner).filter(|_| word.chars().count() <= 2);
        let column = mapping.all(ColumnRole::Result).chain(winners).find(|&it| sheet.cell(row, it) == word)?;
        let is_common = rows.len() > 1 && rows.len() * 4 >= read || read == 0 && (is_taught || unknown.len() > 1);
        let has_two_sides = mapping.rows == RowMeaning::Games && mapping.sides().len() <= 2;
        let is_own = matches!(mapping.rows, RowMeaning::Seats(_)) || mapping.columns[column].side.is_some();
        if !(is_common || is_expected) || results::is_void(word) || word == "*" || !(has_two_sides || is_own) {
            return None;
        }
        let [won, lost] = match mapping.columns[column].side {
            side if is_own => ["won", "lost"].map(|verb| format!("{} {verb}", side_words(sheet, mapping, row, side))),
            _ => [0, 1].map(|side| side_words(sheet, mapping, row, Some(side))),
        };
        let text = format!("{} Who won? The answer holds for every “{}”.", row_words(sheet, row), excerpt(word));
        let means =
            |meaning| move |it: &mut Mapping| _ = it.columns[column].meanings.insert(word.clone(), Some(meaning));
        let unplayed = Meaning { unplayed: true, ..Meaning::of(Outcome::Draw) };
        let question = Topic::Meanings
            .ask(text)
            .about(word)
            .choice("win", &won, mapping, means(Meaning::of(Outcome::Win)))
            .choice("loss", &lost, mapping, means(Meaning::of(Outcome::Loss)))
            .choice("draw", "It was a draw", mapping, means(Meaning::of(Outcome::Draw)))
            .choice("unplayed", "It was not played", mapping, means(unplayed));
        // Once it has a meaning, a row that still fails has another fault.
        mapping.columns[column].meanings.get(word).is_none_or(Option::is_none).then_some(question)
    })
}

/// Asks about a remark beside a rated game, in a column that the result is not read from.
pub fn remark(sheet: &Sheet, mapping: &Mapping, played: &Played, column: &Sample) -> Option<Question> {
    let own = &mapping.columns[column.index];
    let cell_of = |row: usize| sheet.cell(row, column.index);
    let rows = mapping.first_row..sheet.row_count();
    let is_sparse = rows.clone().filter(|&row| !cell_of(row).is_empty()).count() * 2 <= rows.len();
    let is_unknown = column.heading.is_none() && own.role == ColumnRole::Unused;
    let marks_forfeits = results::mentions_no_play(column.name);
    if !is_sparse && !marks_forfeits && (column.is_numbers() || column.is_dates()) {
        return None;
    }
    let kind_of = |cell: &str, entry: &Entry| {
        let is_brief = own.role != ColumnRole::Note || cell.split(' ').count() <= 4;
        let is_mark = is_sparse && is_unknown && (mapping.in_order || cell.len() <= 2) && !values::is_blank(cell);
        if is_brief && results::mentions_no_play(cell) || marks_forfeits && values::flag(cell) != Some(false) {
            Some("unplayed")
        } else if entry.seats.iter().all(|seat| seat.place == 1) {
            None
        } else if is_brief && results::mentions_draw(cell) {
            Some("draw")
        } else if mapping.is_decided_by_scores() && results::mentions_stopping(cell) {
            let names_loser = |seat: &Seat| seat.place > 1 && cell.contains(played.league.name_of(seat.player));
            (!entry.seats.iter().any(names_loser)).then_some("stopped")
        } else {
            is_mark.then_some("other")
        }
    };

    let mut first = None;
    let mut alike = BTreeSet::new();
    let mut harmless = BTreeSet::new();
    let games = played.league.log.iter().enumerate().filter(|(_, entry)| is_rated_match(entry));
    for (row, entry) in games.flat_map(|(game, entry)| played.rows[game].iter().map(move |&row| (row, entry))) {
        let cell = cell_of(row);
        if cell.is_empty() || harmless.contains(cell) || own.marks.contains_key(cell) {
            continue;
        }
        match kind_of(cell, entry) {
            Some(kind) if first.get_or_insert((row, entry, kind)).2 == kind && alike.len() < MOST_REMARKS => {
                alike.insert(cell);
            }
            None if entry.seats.iter().any(|seat| seat.place > 1) && !results::mentions_stopping(cell) => {
                _ = harmless.insert(cell)
            }
            _ => {}
        }
    }
    let (row, entry, kind) = first?;
    let mut subject = format!("{}.{kind}", column.index + 1);
    if kind == "other" && alike.len() <= 2 {
        alike = [cell_of(row)].into();
        subject = format!("{}.{}", column.index + 1, cell_of(row));
    }
    let scope = match alike.len() {
        1 => format!("every “{}”", excerpt(cell_of(row))),
        count => format!("all {count} remarks like “{}”", excerpt(cell_of(row))),
    };
    let placed = |is_first: bool| {
        let seats = entry.seats.iter().filter(|seat| (seat.place == 1) == is_first);
        Vec::from_iter(seats.map(|seat| played.league.name_of(seat.player))).join(" + ")
    };
    let mark = |mark| {
        let marks = alike.iter().map(move |&cell| (cell.to_owned(), mark));
        move |it: &mut Mapping| it.columns[column.index].marks.extend(marks)
    };
    let mut question = Topic::Remarks
        .ask(format!("{} Who won? The answer holds for {scope}.", row_words(sheet, row)))
        .about(&subject)
        .choice("stands", &format!("{}, as the row says", placed(true)), mapping, mark(RowMark::NoEffect));
    if entry.side_count() == 2 && !placed(false).is_empty() {
        question = question.choice("reversed", &placed(false), mapping, mark(RowMark::Reversed));
    }
    let question = question
        .choice("draw", "It was a draw", mapping, mark(RowMark::Drawn))
        .choice("unplayed", "It was not played", mapping, mark(RowMark::Unplayed))
        .choice("skip", "Leave the row out", mapping, mark(RowMark::LeftOut));
    Some(question)
}

fn is_rated_match(entry: &Entry) -> bool {
    entry.unrated.is_none() && matches!(entry.kind, EntryKind::Match(_))
}

/// Asks about 0–0 if the sheet has no other draws, or ends in several, as a list of fixtures does.
pub fn nil_score(sheet: &Sheet, mapping: &Mapping, played: &Played) -> Option<Question> {
    let is_by_scores = mapping.is_decided_by_scores() || mapping.has(ColumnRole::Winner);
    if mapping.nil_is_unplayed.is_some() || !is_by_scores || mapping.rows != RowMeaning::Games {
        return None;
    }
    let log = &played.league.log;
    let is_draw = |entry: &Entry| is_rated_match(entry) && entry.side_count() == 2 && entry.winners() == 2;
    let is_nil = |entry: &Entry| is_draw(entry) && numbers::is_nil(&entry.score);
    let has_no_winner =
        |game: usize| mapping.all(ColumnRole::Winner).all(|it| sheet.cell(played.rows[game][0], it).is_empty());
    let game = (0..log.len()).rfind(|&game| is_nil(&log[game]) && has_no_winner(game))?;
    let ends_in_nils = log.len() > 1 && [&log[..2], &log[log.len() - 2..]].iter().any(|end| end.iter().all(is_nil));
    let has_other_draws = log.iter().any(|entry| is_draw(entry) && !is_nil(entry));
    (ends_in_nils || !has_other_draws).then(|| {
        Topic::NilScore
            .ask(format!("{} Was it played? The answer holds for every 0–0.", row_words(sheet, played.rows[game][0])))
            .choice("draw", "Yes: it was a draw", mapping, |it| it.nil_is_unplayed = Some(false))
            .choice("unplayed", "It was not played", mapping, |it| it.nil_is_unplayed = Some(true))
    })
}
