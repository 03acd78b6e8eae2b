//! The remarks and questions about a mapping's columns.

use crate::import::cells::results;
use crate::import::cells::words::among;
use crate::import::column_role::ColumnRole;
use crate::import::guess::sample::Sample;
use crate::import::guess::start;
use crate::import::mapping::{Mapping, RowMeaning};
use crate::import::problem::{Remark, quoted};
use crate::import::question::{Question, Topic};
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
        let is_unknown = |it: &&Sample| !it.name.is_empty() && (it.heading.is_none() || !self.is_in_table(it));
        let unknown: Vec<&str> = self.unused().filter(is_unknown).map(|it| it.name).collect();
        if !unknown.is_empty() && mapping.rows != RowMeaning::Players {
            remarks.push(Remark::Unused(quoted(unknown)));
        }
        if let Some(kinds) = mapping.find(ColumnRole::Kind).filter(|&column| mapping.columns[column].marks.is_empty()) {
            remarks.push(Remark::Kinds(quoted(self.samples[kinds].spellings())));
        }
        remarks
    }

    pub fn questions(&self) -> Vec<Question> {
        let mut questions: Vec<Question> = self.mapping.doubts.iter().filter_map(|&topic| self.doubt(topic)).collect();
        questions.extend(self.unused_names().into_iter().chain(self.unused_scores()));
        questions
    }

    fn unused(&self) -> impl Iterator<Item = &Sample<'_>> {
        let is_idle =
            |&column: &usize| self.mapping.columns[column].marks.is_empty() && !self.samples[column].is_empty();
        self.mapping.all(ColumnRole::Unused).filter(is_idle).map(|column| &self.samples[column])
    }

    /// Whether this column is in the same table as a used column, with no empty column between them.
    fn is_in_table(&self, sample: &Sample) -> bool {
        let own = start::blocks(self.samples).into_iter().find(|block| block.contains(&sample.index));
        own.is_some_and(|mut block| block.any(|column| self.mapping.columns[column].part != ColumnRole::Unused))
    }

    fn called(&self, columns: impl Iterator<Item = usize>) -> String {
        let name = |column: usize| match self.samples[column].name {
            "" => format!("column {}", column + 1),
            name => quoted([name]),
        };
        columns.map(name).collect::<Vec<_>>().join(" and ")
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

    /// The question for a topic that the guess was unsure of. `None` if the keeper's changes have made it irrelevant.
    fn doubt(&self, topic: Topic) -> Option<Question> {
        let mapping = self.mapping;
        let side = |side: u8| {
            self.called(
                mapping.of_side(ColumnRole::Player, Some(side)).chain(mapping.of_side(ColumnRole::Surname, Some(side))),
            )
        };
        let deciders = || {
            self.called(
                [ColumnRole::Result, ColumnRole::Winner, ColumnRole::Place, ColumnRole::Score]
                    .into_iter()
                    .find_map(|part| mapping.find(part))
                    .into_iter(),
            )
        };
        Some(topic.ask(match topic {
            Topic::Sides if mapping.rows == RowMeaning::Games && mapping.owner.is_none() => {
                let sides: Vec<String> = mapping.sides().into_iter().map(side).collect();
                let winner = if mapping.in_order { ", with the first the winner" } else { "" };
                format!("Are the sides {}{winner}?", sides.join(" against "))
            }
            Topic::Sides if mapping.rows == RowMeaning::Games => "Are the players on the right sides?".to_owned(),
            Topic::WhoseResult if mapping.has(ColumnRole::Colour) => {
                format!("Is {} written from White's side?", deciders())
            }
            Topic::WhoseResult => format!("Is {} written from the side of {}?", deciders(), side(0)),
            Topic::Meanings => {
                let has_numbers = |&column: &usize| {
                    mapping.columns[column].meanings.keys().any(|it| results::bare_number(it).is_some())
                };
                let column = (0..mapping.columns.len()).find(has_numbers)?;
                format!("What do the numbers in {} stand for?", self.called([column].into_iter()))
            }
            Topic::HighOrLow if mapping.has(ColumnRole::NamedScore) => {
                "Each column is read as one player's scores. Does the highest or the lowest win?".to_owned()
            }
            Topic::HighOrLow if mapping.is_decided_by_scores() => {
                format!("Does the highest or the lowest in {} win?", deciders())
            }
            Topic::Grouping if matches!(mapping.rows, RowMeaning::Seats(_)) => {
                "Each row is one player, and no column names the game. Which rows make one game?".to_owned()
            }
            Topic::UnusedScores => format!("Is it {} that says who won?", deciders()),
            _ => return None,
        }))
    }

    /// Asks about an unused column that names known players other than the row's own. It is likely a
    /// partner or a third side.
    fn unused_names(&self) -> Option<Question> {
        let players: Vec<&Sample> = self.mapping.all(ColumnRole::Player).map(|column| &self.samples[column]).collect();
        let holds_players = |it: &&Sample| {
            let known = it
                .filled()
                .filter(|cell| players.iter().any(|player| player.folded.iter().any(|name| name == cell)))
                .count();
            let is_explained = it.heading.as_ref().is_some_and(|heading| heading.part != ColumnRole::Player);
            !is_explained && it.is_text() && known.saturating_sub(it.echoes(&players)) * 2 > it.filled().count()
        };
        let column = self
            .unused()
            .filter(|it| self.is_in_table(it) && self.mapping.rows != RowMeaning::Players)
            .find(holds_players)?;
        let name = self.called([column.index].into_iter());
        Some(
            Topic::UnusedNames
                .ask(format!("There are players' names in {name}, which is not used. Is it right to leave it out?")),
        )
    }

    fn unused_scores(&self) -> Option<Question> {
        let mapping = self.mapping;
        let is_points = |&column: &usize| {
            self.samples[column].is_numbers() && !among("result outcome", self.samples[column].stem())
        };
        let decider = mapping
            .all(ColumnRole::Score)
            .filter(|_| mapping.is_decided_by_scores())
            .chain(mapping.all(ColumnRole::Result))
            .find(is_points)?;
        let is_score =
            |it: &&Sample| it.heading.as_ref().is_some_and(|it| it.part == ColumnRole::Score) && it.is_numbers();
        // Points to the right of an unused column of names are a table of standings, and not scores of these games.
        let standings = self
            .unused()
            .find(|it| it.heading.as_ref().is_some_and(|it| it.part == ColumnRole::Player && it.tag.is_none()));
        let is_before =
            |it: &&Sample| mapping.rows != RowMeaning::Games || standings.is_none_or(|names| it.index < names.index);
        let other = self.unused().filter(|it| self.is_in_table(it)).filter(is_before).find(is_score)?;
        let [decider, other] = [decider, other.index].map(|column| self.called([column].into_iter()));
        Some(
            Topic::UnusedScores
                .ask(format!("{decider} says who won, and the scores in {other} are not used. Is that right?")),
        )
    }
}
