//! The remarks and questions about a mapping's columns.

use std::collections::HashSet;

use super::{row_words, side_words};
use crate::import::cells::headings::Heading;
use crate::import::cells::results;
use crate::import::cells::sides::Tag;
use crate::import::column_role::ColumnRole;
use crate::import::guess::sample::{self, Sample};
use crate::import::guess::start;
use crate::import::mapping::{Column, Mapping, RowMeaning};
use crate::import::problem::{Remark, excerpt, quoted};
use crate::import::question::{Question, Topic};
use crate::import::sheets::Sheet;
use crate::model::result::Outcome;

pub struct Columns<'a> {
    pub mapping: &'a Mapping,
    pub samples: &'a [Sample<'a>],
}

impl Columns<'_> {
    pub fn remarks(&self) -> Vec<Remark> {
        let mapping = self.mapping;
        let guessed = (0..mapping.columns.len()).filter(|&column| mapping.columns[column].guessed);
        let mut remarks: Vec<Remark> =
            guessed.map(|column| Remark::Guessed(column + 1, mapping.label(column))).collect();
        remarks.extend(mapping.all(ColumnRole::Result).find_map(|column| self.scale(column)).map(Remark::Scale));
        // A column with a known heading, such as "Venue", is unused on purpose and needs no remark.
        let is_unknown = |it: &&Sample| {
            let may_decide =
                |it: &Heading| it.role == ColumnRole::Result || it.tag == Some(Tag::Winner) && it.stem.is_empty();
            !it.name.is_empty() && (it.heading.as_ref().is_none_or(may_decide) || !self.is_in_table(it))
        };
        let unknown: Vec<&str> = self.unused().filter(is_unknown).map(|it| it.name).collect();
        if !unknown.is_empty() && mapping.rows != RowMeaning::Players {
            remarks.push(Remark::Unused(quoted(unknown)));
        }
        let is_mixed =
            |&column: &usize| mapping.columns[column].marks.is_empty() && self.samples[column].distinct().len() > 1;
        if let Some(kinds) = mapping.find(ColumnRole::Kind).filter(is_mixed).filter(|_| !mapping.exact_names) {
            remarks.push(Remark::Kinds(quoted(self.samples[kinds].spellings())));
        }
        remarks
    }

    /// The columns in which a remark could change a result.
    pub fn of_remarks(&self) -> impl Iterator<Item = &Sample<'_>> {
        let unread = self.mapping.all(ColumnRole::Unused).chain(self.mapping.all(ColumnRole::Note));
        unread.map(|column| &self.samples[column]).filter(|it| self.is_in_table(it) || it.is_empty())
    }

    fn unused(&self) -> impl Iterator<Item = &Sample<'_>> {
        let is_idle =
            |&column: &usize| self.mapping.columns[column].marks.is_empty() && !self.samples[column].is_empty();
        self.mapping.all(ColumnRole::Unused).filter(is_idle).map(|column| &self.samples[column])
    }

    /// Whether this column is in the same table as a used column, with no empty column between them.
    fn is_in_table(&self, sample: &Sample) -> bool {
        let own = start::blocks(self.samples).into_iter().find(|block| block.contains(&sample.index));
        own.is_some_and(|mut block| block.any(|column| self.mapping.columns[column].role != ColumnRole::Unused))
    }

    /// Describes a column's numeric results, as in "3 for a win, 1 for a draw". `None` for the usual 1, ½ and 0.
    fn scale(&self, column: usize) -> Option<String> {
        let meanings = self.mapping.columns[column].meanings.iter();
        let mut scale: Vec<(Outcome, f64)> =
            meanings.filter_map(|(cell, meaning)| Some(((*meaning)?.outcome?, results::bare_number(cell)?))).collect();
        scale.sort_by_key(|&(outcome, _)| outcome as u8);
        scale.dedup();
        let is_usual = scale.iter().all(|&(outcome, number)| number == [1.0, 0.5, 0.0][outcome as usize]);
        let words = scale
            .iter()
            .map(|&(outcome, number)| format!("{number} for a {}", ["win", "draw", "loss"][outcome as usize]));
        (!is_usual).then(|| words.collect::<Vec<_>>().join(", "))
    }

    /// Asks about an unused column that names known players other than the row's own. It is likely a partner.
    pub fn unused_names(&self, sheet: &Sheet) -> Option<Question> {
        let mapping = self.mapping;
        let players: Vec<&Sample> = mapping.all(ColumnRole::Player).map(|column| &self.samples[column]).collect();
        let known: HashSet<&str> = players.iter().flat_map(|column| column.filled()).collect();
        let holds_players = |it: &&Sample| {
            let count = it.filled().filter(|cell| known.contains(cell)).count();
            let is_explained = it.heading.as_ref().is_some_and(|heading| heading.role != ColumnRole::Player);
            !is_explained && it.is_text() && count.saturating_sub(it.echoes(&players)) * 2 > it.filled().count()
        };
        let column = self.unused().filter(|it| self.is_in_table(it)).find(holds_players)?;
        let row = *sample::rows(sheet, mapping.header, mapping.first_row)
            .iter()
            .find(|&&row| !sheet.cell(row, column.index).is_empty())?;
        let name = excerpt(sheet.cell(row, column.index));
        let mut question = Topic::UnusedNames
            .ask(format!("{} Did {name} play in this game?", row_words(sheet, row)))
            .about(&(column.index + 1).to_string())
            .choice("no", "No", mapping, |_| {});
        for side in mapping.sides().into_iter().take(4) {
            let label = format!("Yes, with {}", side_words(sheet, mapping, row, Some(side)));
            question = question.choice(&format!("side{}", side + 1), &label, mapping, |it| {
                it.columns[column.index] = Column::new(ColumnRole::Player, Some(side));
                it.settled.remove(&Topic::UnusedNames);
            });
        }
        Some(question)
    }
}
