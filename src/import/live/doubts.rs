//! Settles, without a person, the questions that a sheet's later rows raise. Nothing is guessed: the rows in doubt are
//! skipped, and a doubt about the whole sheet stays an error.

use super::columns::{self, Pins};
use crate::import::cells::dates::{self, ParsedDate};
use crate::import::cells::results::Meaning;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMark};
use crate::import::problem::{ImportError, excerpt};
use crate::import::question::{Question, Topic};
use crate::import::sheets::Sheet;
use crate::import::unattended::Answers;
use crate::model::result::Outcome;

/// Applies the keeper's answers in advance. As a sheet grows, a question may stop coming up although its rows remain.
pub fn apply_answers(mapping: &mut Mapping, answers: &Answers, team_sign: Option<&str>) {
    mapping.team_sign = team_sign.map(str::to_owned);
    for &(key, value) in &answers.choices {
        match key.split_once('.') {
            None if key == "listedTwice" => mapping.mirrored = value == "yes",
            None if key == "nilScore" => mapping.nil_is_unplayed = Some(value == "unplayed"),
            Some(("result", word)) => {
                let column = mapping.find(ColumnRole::Result).or(mapping.find(ColumnRole::Winner));
                if let Some((column, meaning)) = column.zip(meaning_of(value)) {
                    mapping.columns[column].meanings.insert(word.to_owned(), Some(meaning));
                }
            }
            Some(("remark", subject)) => {
                if let Some((number, remark)) = subject.split_once('.')
                    && let Some(column) =
                        number.parse().ok().and_then(|n: usize| mapping.columns.get_mut(n.checked_sub(1)?))
                    && let Some(mark) = mark_of(value)
                {
                    column.marks.insert(remark.to_owned(), mark);
                }
            }
            _ => {}
        }
    }
}

fn meaning_of(answer: &str) -> Option<Meaning> {
    match answer {
        "win" => Some(Meaning::of(Outcome::Win)),
        "loss" => Some(Meaning::of(Outcome::Loss)),
        "draw" => Some(Meaning::of(Outcome::Draw)),
        "unplayed" => Some(Meaning { unplayed: true, ..Meaning::of(Outcome::Draw) }),
        _ => None,
    }
}

fn mark_of(answer: &str) -> Option<RowMark> {
    match answer {
        "stands" => Some(RowMark::NoEffect),
        "reversed" => Some(RowMark::Reversed),
        "draw" => Some(RowMark::Drawn),
        "unplayed" => Some(RowMark::Unplayed),
        "skip" => Some(RowMark::LeftOut),
        _ => None,
    }
}

/// The mapping that settles a question which the link does not answer.
pub fn settle(question: Question, before: &Mapping, sheet: &Sheet, pins: &Pins) -> Result<Mapping, ImportError> {
    let chosen = |value: &str| Some(question.choices.iter().find(|choice| choice.value == value)?.mapping.clone());
    let subject = question.option.splitn(3, '.').nth(2).unwrap_or_default();
    let refusing = |mut mapping: Mapping, is_doubtful: &dyn Fn(usize, &str) -> bool, why: &str| {
        for row in before.first_row..sheet.row_count() {
            if let Some((_, cell)) = sheet.cells(row).enumerate().find(|&(column, cell)| is_doubtful(column, cell)) {
                mapping.refused.entry(row).or_insert_with(|| format!("“{}” {why}", excerpt(cell)));
            }
        }
        mapping
    };
    let role = |column: usize| before.columns.get(column).map_or(ColumnRole::Unused, |column| column.role);
    let settled = match question.topic {
        // The keeper has seen these columns read as players, and skipped rows are listed.
        Topic::Strangers | Topic::OddNames | Topic::ManySkipped => chosen("yes"),
        Topic::NilScore => chosen("unplayed"),
        Topic::UnusedNames
            if let Ok(number @ 1..) = subject.parse::<usize>()
                && pins.is_new(number - 1) =>
        {
            return Err(columns::new_column(sheet.cell(before.header.unwrap_or(0), number - 1)));
        }
        Topic::UnusedNames => chosen("no"),
        Topic::Meanings => {
            let is_word = |column, cell: &str| role(column).decides() && cell == subject;
            Some(refusing(before.clone(), &is_word, "does not say who won."))
        }
        Topic::Remarks => chosen("stands").map(|after| {
            let is_newly_marked = |column: usize, cell: &str| {
                let has_mark =
                    |mapping: &Mapping| mapping.columns.get(column).is_some_and(|it| it.marks.contains_key(cell));
                has_mark(&after) && !has_mark(before)
            };
            refusing(after.clone(), &is_newly_marked, "may change the result. Take it out, or correct the result.")
        }),
        Topic::Teams => chosen("yes").and_then(|teams| teams.team_sign).map(|sign| {
            let has_sign = |column, cell: &str| role(column).names_players() && cell.contains(&sign);
            refusing(before.clone(), &has_sign, "may be one player or a team. Write a team as “Ann + Bo”.")
        }),
        Topic::DayOrMonth => chosen("true").map(|after| {
            let is_open = |column, cell: &str| role(column).is_a_day() && is_either_way(cell);
            refusing(after, &is_open, "may have the day or the month first. Write it as in 2027-04-03.")
        }),
        _ => None,
    };
    settled.filter(|after| after != before).ok_or(ImportError::Question(question))
}

/// Whether a date is written with its day and month as bare numbers.
pub fn is_either_way(cell: &str) -> bool {
    matches!(dates::written(cell), Some(ParsedDate::EitherWay { .. }))
}
