//! What the headings say that a row stands for, and which columns that leaves in use.

use super::kind_column;
use super::sample::Sample;
use crate::import::cells::words::among;
use crate::import::cells::{dates, headings, numbers};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Column, Grouping, Mapping, RowMeaning};
use crate::systems::GameFeatures;

/// What is known besides the columns' roles.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub columns: &'a [Sample<'a>],
    pub games: GameFeatures,
    /// Empty rows part the sheet into blocks of two rows or more.
    pub has_blocks: bool,
}

impl<'a> Scene<'a> {
    pub fn first(&self, mapping: &Mapping, role: ColumnRole) -> Option<&'a Sample<'a>> {
        mapping.find(role).map(|column| &self.columns[column])
    }
}

/// Settles what the rows stand for and what follows from that. A mapping that is still incomplete keeps every column.
pub fn settle(mapping: &mut Mapping, scene: Scene) {
    mapping.rows = rows(mapping, scene);
    match mapping.rows {
        RowMeaning::Games => settle_scores(mapping, scene),
        RowMeaning::Seats(_) => {
            let points = mapping.all(ColumnRole::Score).find(|&column| scene.columns[column].stem() == "points");
            if let Some(column) = points.filter(|_| scene.games.board) {
                mapping.columns[column].role = ColumnRole::Points;
            }
            keep_best(mapping, ColumnRole::Score, scene);
        }
        RowMeaning::Players => {
            keep_best(mapping, ColumnRole::Score, scene);
            for (old, new) in [
                (ColumnRole::Score, ColumnRole::Rating),
                (ColumnRole::Played, ColumnRole::Games),
                (ColumnRole::Date, ColumnRole::LastPlayed),
            ] {
                if let Some(column) =
                    mapping.find(old).filter(|_| !mapping.has(new) && !mapping.has(ColumnRole::Result))
                {
                    mapping.columns[column].role = new;
                }
            }
        }
    }
    if mapping.check().is_ok() {
        drop_unused(mapping, scene);
    }
}

fn rows(mapping: &Mapping, scene: Scene) -> RowMeaning {
    let is_sided = |column: usize| mapping.columns[column].side.is_some();
    if mapping.has_any(&[ColumnRole::Lineup, ColumnRole::NamedScore])
        || mapping.has(ColumnRole::Player) && mapping.all(ColumnRole::Player).all(is_sided)
    {
        return RowMeaning::Games;
    }
    let of = |role| scene.first(mapping, role);
    let has_outcome = mapping.has_any(&[
        ColumnRole::Result,
        ColumnRole::Place,
        ColumnRole::Score,
        ColumnRole::Winner,
        ColumnRole::Centres,
    ]);
    let is_standings = mapping.has(ColumnRole::Rating) && !mapping.has(ColumnRole::Result);
    let has_powers = of(ColumnRole::Power).is_some_and(|powers| {
        mapping.has_any(&[ColumnRole::Result, ColumnRole::Centres])
            || scene.games.board && powers.mostly(headings::is_power)
    });
    let players_return = of(ColumnRole::Player).is_some_and(Sample::has_repeats);
    let is_one_sitting = |date: &Sample| {
        date.comes_in_runs()
            && (players_return || mapping.has(ColumnRole::Time) || date.mostly(|it| dates::time_of_day(it).is_some()))
    };
    if mapping.has(ColumnRole::Game) && (has_outcome || !is_standings)
        || has_powers && !is_standings
        || mapping.has(ColumnRole::Adjustment) && !is_standings
    {
        RowMeaning::Seats(Grouping::ByGame)
    } else if !has_outcome || is_standings {
        RowMeaning::Players
    } else if scene.has_blocks && players_return {
        RowMeaning::Seats(Grouping::BetweenEmptyRows)
    } else if of(ColumnRole::Date).is_some_and(is_one_sitting) || mapping.has(ColumnRole::Round) && players_return {
        RowMeaning::Seats(Grouping::ByGame)
    } else {
        RowMeaning::Players
    }
}

/// Of several columns that could each decide a row for each player, a total or else the first.
fn keep_best(mapping: &mut Mapping, role: ColumnRole, scene: Scene) {
    let rank = |&column: &usize| {
        let sample = &scene.columns[column];
        (!sample.stem().contains("total") && !sample.stem().contains("final"), sample.name.contains(char::is_numeric))
    };
    let columns: Vec<usize> = mapping.all(role).collect();
    let best = columns.iter().copied().min_by_key(rank);
    columns
        .into_iter()
        .filter(|&column| Some(column) != best)
        .for_each(|column| mapping.columns[column] = Column::default());
}

/// In a row for each game, "Score" may be a result, a match's length or no use, and "Result" a score or a winner.
fn settle_scores(mapping: &mut Mapping, scene: Scene) {
    let players: Vec<&Sample> = mapping.all(ColumnRole::Player).map(|column| &scene.columns[column]).collect();
    // Two sides finish first and second. Any other "Rank" is where they stand in the club.
    let is_standing = |column: usize| scene.columns[column].reaches(3.0) || scene.columns[column].is_text();
    if mapping.sides().len() == 2 && mapping.all(ColumnRole::Place).any(is_standing) {
        mapping.clear(|role| role == ColumnRole::Place);
    }
    // "Won" heads yes and no for the first side, where "Winner" heads a name.
    if let Some(won) = scene
        .first(mapping, ColumnRole::Winner)
        .filter(|it| among("won win haswon iswinner didyouwin", it.stem()) && it.is_results())
    {
        mapping.columns[won.index].role = ColumnRole::Result;
    }
    let result = mapping.of_side(ColumnRole::Result, None).next();
    if let Some(column) = result {
        let sample = &scene.columns[column];
        if sample.is_scores() && !mapping.has(ColumnRole::Score) {
            mapping.columns[column].role = ColumnRole::Score;
        } else if !sample.is_numbers()
            && sample.echoes(&players) * 2 > sample.cells.len()
            && !mapping.has(ColumnRole::Winner)
            && !mapping.in_order
            && sample.is_text()
        {
            mapping.columns[column].role = ColumnRole::Winner;
        }
    }
    let is_one_sided = mapping.sides_with(ColumnRole::Score).len() < 2;
    for column in mapping.all(ColumnRole::Score).collect::<Vec<_>>() {
        let sample = &scene.columns[column];
        let side = mapping.columns[column].side;
        let is_decided = mapping.in_order || mapping.has_any(&[ColumnRole::Winner, ColumnRole::Result]);
        let is_set = sample.name.contains(char::is_numeric) && sample.mostly(numbers::is_score);
        let is_points = sample.numbers().all(|points| (-1.0..=3.0).contains(&points));
        let first_of_side = mapping.of_side(ColumnRole::Score, side).next().map(|first| scene.columns[first].stem());
        mapping.columns[column].role = match side {
            _ if first_of_side != Some(sample.stem()) => ColumnRole::Unused,
            Some(_) if !is_one_sided => ColumnRole::Score,
            None if mapping.has(ColumnRole::Lineup) && sample.mostly(|it| it.contains([';', ','])) => ColumnRole::Score,
            None if sample.is_scores() || is_set || sample.is_empty() => ColumnRole::Score,
            None if is_decided && sample.mostly(|cell| numbers::score(cell).is_some()) => ColumnRole::Score,
            _ if is_decided && sample.is_numbers() && scene.games.lengths && !mapping.has(ColumnRole::Length) => {
                mapping.columns[column].guessed = true;
                ColumnRole::Length
            }
            _ if mapping.has(ColumnRole::Result) || sample.is_numbers() && (is_decided || !is_points) => {
                ColumnRole::Unused
            }
            _ => ColumnRole::Result,
        };
    }
}

/// Clears the columns that mean nothing for what the rows stand for.
pub fn drop_unused(mapping: &mut Mapping, scene: Scene) {
    use ColumnRole::*;
    let rows = mapping.rows;
    let board = scene.games.board;
    let has_sided_result = mapping.sides_with(Result).len() > 1 && mapping.sides().len() == 2 && !board;
    let kinds = kind_column::find(mapping, scene);
    for index in 0..mapping.columns.len() {
        let Column { role, side, .. } = &mapping.columns[index];
        let role = match (*role, rows) {
            _ if kinds == Some(index) => Kind,
            (Player, RowMeaning::Seats(_) | RowMeaning::Players) if side.is_some() => Unused,
            (Player | Surname, _) => *role,
            (Rating | Games | Experience | LastPlayed | Joined | Retired | FormerNames, RowMeaning::Players) => *role,
            (Rating | Games | Experience | LastPlayed | Joined | Retired | FormerNames | Kind, _)
            | (_, RowMeaning::Players) => Unused,
            (Game | Side | Power | Played, RowMeaning::Games) | (Lineup | Colour | Drawn, RowMeaning::Seats(_)) => {
                Unused
            }
            (Colour, _) if mapping.sides().len() != 2 => Unused,
            (Result, RowMeaning::Games) if has_sided_result && *side != Some(0) => Unused,
            (Place, RowMeaning::Games) if side.is_none() && !mapping.has(Lineup) => Unused,
            (Played | Press | Variant | Factor | Centres | Eliminated, _) if !board => Unused,
            (role, _) => role,
        };
        let is_spare = match rows {
            _ if role == Kind => false,
            RowMeaning::Games if role == Result => mapping.of_side(role, *side).next() != Some(index),
            RowMeaning::Games if role == Winner && mapping.sides().len() > 2 => false,
            RowMeaning::Games => !role.repeats() && mapping.find(role).is_some_and(|first| first < index),
            _ => role != Game && mapping.find(role).is_some_and(|first| first < index),
        };
        if role == Unused || is_spare {
            mapping.columns[index] = Column::default();
        } else {
            let column = &mut mapping.columns[index];
            column.role = role;
            column.side = column.side.filter(|_| role.takes_side() && rows == RowMeaning::Games);
        }
    }
}
