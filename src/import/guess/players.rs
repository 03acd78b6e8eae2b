//! Every way in which a table could say who played, each with the evidence for it.

use super::Candidate;
use super::sample::Sample;
use super::table::{HEADED, Table};
use crate::import::cells::{dates, headings, lineup};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Column, Grouping, Mapping, RowMeaning};
use crate::import::question::Topic;

/// The evidence for the sides that the headings name. No arrangement of unnamed columns comes near it.
const HEADED_SIDES: f64 = 12.0;

/// The candidates' mappings say who played, and most do not yet say who won.
pub fn candidates(table: &Table) -> Vec<Candidate> {
    let headed = &table.by_headings;
    if headed.rows == RowMeaning::Games && (headed.sides().len() > 1 || headed.has(ColumnRole::Lineup)) {
        return of_headed_sides(table);
    }
    let is_alone = table.example.is_none_or(|example| example.players.len() == 1);
    let mut found = Vec::new();
    for &column in table.names.iter().filter(|_| is_alone) {
        if column.mostly(lineup::is_game) || table.example.is_some() && column.mostly(|it| lineup::read(it).is_some()) {
            let mut mapping = table.bare();
            table.give(&mut mapping, column, ColumnRole::Lineup, None);
            found.push(Candidate::new(mapping, 8.0));
        } else {
            found.extend(row_for_each_player(table, column));
        }
    }
    found.extend(name_sets(table).iter().flat_map(|names| arrangements(table, names)));
    found.extend(column_for_each_player(table));
    found
}

fn of_headed_sides(table: &Table) -> Vec<Candidate> {
    let headed = &table.by_headings;
    let names = Vec::from_iter(headed.all(ColumnRole::Player).map(|column| &table.scene.columns[column]));
    let mut found = vec![Candidate::new(headed.clone(), HEADED_SIDES)];
    if table.scene.games.board || headed.owner.is_some() {
        return found;
    }
    if headed.doubts.contains(&Topic::Sides) {
        for (sides, evidence) in groupings(table, &names) {
            let mapping = Mapping { in_order: headed.in_order, ..seated(table, &names, &sides) };
            found.push(Candidate::new(mapping, HEADED_SIDES + evidence));
        }
    }
    // Some of the headings may only look like sides, as “c1” does.
    if headed.sides().len() > 2 && names.len() <= 6 && !headed.in_order {
        let of_pair = |pair: Vec<_>| Candidate::new(seated(table, &pair, &[0, 1]), HEADED + recurrence(&pair));
        found.extend(pairs(&names).map(of_pair));
    }
    found
}

pub fn pairs<'a>(columns: &[&'a Sample<'a>]) -> impl Iterator<Item = Vec<&'a Sample<'a>>> {
    (0..columns.len()).flat_map(move |first| columns[first + 1..].iter().map(move |&other| vec![columns[first], other]))
}

/// The sets of columns that could be the players of one row: any two, and all those that share names with some two.
fn name_sets<'a>(table: &Table<'a>) -> Vec<Vec<&'a Sample<'a>>> {
    if table.example.is_some() {
        return Vec::from_iter((table.names.len() > 1).then(|| table.names.clone()));
    }
    let repeats_its_row = |column: &Sample| {
        let others = Vec::from_iter(table.names.iter().copied().filter(|other| other.index != column.index));
        column.echoes(&others) * 4 >= column.filled().count() * 3
    };
    let names = Vec::from_iter(table.names.iter().copied().filter(|column| !repeats_its_row(column)));
    let meeting = |column: &&Sample| Vec::from_iter(names.iter().copied().filter(|other| other.overlap(column) > 0));
    let mut sets = Vec::from_iter(pairs(&table.names));
    for set in names.iter().map(meeting).chain([names.clone()]) {
        if set.len() > 2 && !sets.iter().any(|known| known.iter().map(|it| it.index).eq(set.iter().map(|it| it.index)))
        {
            sets.push(set);
        }
    }
    sets
}

fn arrangements(table: &Table, names: &[&Sample]) -> Vec<Candidate> {
    let headings: f64 = names.iter().map(|column| table.heading(column, ColumnRole::Player)).sum();
    let evidence = if table.example.is_some() { 0.0 } else { headings + recurrence(names) };
    let arranged = |(sides, own): (Vec<u8>, f64)| Candidate::new(seated(table, names, &sides), evidence + own);
    let mut found = Vec::from_iter(groupings(table, names).into_iter().map(arranged));
    if let &[first, first_surname, second, second_surname] = names
        && first_surname.follows(first)
        && second_surname.follows(second)
        && first.overlap(first_surname) == 0
    {
        let mut mapping = seated(table, &[first, second], &[0, 1]);
        table.give(&mut mapping, first_surname, ColumnRole::Surname, Some(0));
        table.give(&mut mapping, second_surname, ColumnRole::Surname, Some(1));
        found.push(Candidate::new(mapping, headings + recurrence(&[first, second]).max(evidence) + 0.5));
    }
    found
}

/// The ways to put these columns on sides: each on its own, or in two teams.
fn groupings(table: &Table, names: &[&Sample]) -> Vec<(Vec<u8>, f64)> {
    let count = names.len() as u8;
    let mut found = vec![(Vec::from_iter(0..count), 0.0)];
    if count == 3 && table.example.is_some() {
        found.extend([(vec![0, 1, 1], 0.0), (vec![0, 0, 1], 0.0)]);
    } else if count >= 4 && count.is_multiple_of(2) {
        let halves = Vec::from_iter((0..count).map(|at| u8::from(at >= count / 2)));
        let alternating = Vec::from_iter((0..count).map(|at| at % 2));
        found.push((halves.clone(), 1.0 + winners_fit(table, names, &halves)));
        // The keeper's example gives partners one after the other.
        if table.example.is_none() {
            found.push((alternating.clone(), winners_fit(table, names, &alternating)));
        }
    }
    found
}

/// Where columns name the winners, teams are likely if those are always a whole team, and unlikely if not.
fn winners_fit(table: &Table, names: &[&Sample], sides: &[u8]) -> f64 {
    let is_apart = |column: &&&Sample| names.iter().all(|name| name.index != column.index);
    let winners = table.columns.iter().filter(is_apart).filter(|column| column.echoes(names) * 2 > column.cells.len());
    let winners = Vec::from_iter(winners);
    let is_one_team = |row: usize| {
        let side_of =
            |winner: &&&Sample| Some(sides[names.iter().position(|it| it.folded[row] == winner.folded[row])?]);
        winners.iter().all(|winner| side_of(winner) == side_of(&winners[0]))
    };
    match winners.len() {
        0 => 0.0,
        count if count * 2 == names.len() && (0..names[0].cells.len()).all(is_one_team) => 3.0,
        _ => -4.0,
    }
}

/// Real players turn up in each other's columns, but never twice in one row.
fn recurrence(names: &[&Sample]) -> f64 {
    let share = |count: usize, of: &Sample| count as f64 / of.filled().count().max(1) as f64;
    let mut overlap = 0.0;
    let mut echo: f64 = 0.0;
    for pair in pairs(names) {
        overlap += share(pair[0].overlap(pair[1]), pair[0]).max(share(pair[1].overlap(pair[0]), pair[1]));
        echo = echo.max(share(pair[0].echoes(&[pair[1]]), pair[0]));
    }
    let overlap = overlap / (names.len() * (names.len() - 1) / 2) as f64;
    let further_columns = (names.len() - 2) as f64 * (3.0 * overlap - 1.5);
    let constant = names.iter().filter(|column| column.is_constant()).count();
    6.0 * overlap - 2.0 + further_columns - 10.0 * echo - 3.0 * constant as f64
}

/// The first side is the one with the leftmost column, since results are written from its point of view.
fn seated(table: &Table, names: &[&Sample], sides: &[u8]) -> Mapping {
    let leftmost = |side: u8| names.iter().zip(sides).filter(|&(_, &own)| own == side).map(|(it, _)| it.index).min();
    let mut order = sides.to_vec();
    order.sort_by_key(|&side| leftmost(side));
    order.dedup();
    let mut mapping = table.bare();
    for (column, side) in names.iter().zip(sides) {
        let side = order.iter().position(|known| known == side).map(|side| side as u8);
        table.give(&mut mapping, column, ColumnRole::Player, side);
    }
    mapping
}

/// The readings in which each row is one player: standings, and games whose rows are grouped in some way.
fn row_for_each_player(table: &Table, player: &Sample) -> Vec<Candidate> {
    let headed = &table.by_headings;
    let is_headed = headed.find(ColumnRole::Player) == Some(player.index);
    let mut mapping = if is_headed && headed.check().is_ok() { headed.clone() } else { table.bare() };
    table.give(&mut mapping, player, ColumnRole::Player, None);
    let evidence = table.heading(player, ColumnRole::Player) + lone_name(table, player);
    if evidence < 0.0 {
        return Vec::new();
    }
    let mut found = Vec::new();
    if mapping.rows == RowMeaning::Players && mapping.check().is_ok() {
        let is_rating = table
            .scene
            .first(&mapping, ColumnRole::Rating)
            .is_some_and(|it| table.heading(it, ColumnRole::Rating) == HEADED);
        found.push(Candidate::new(mapping.clone(), evidence + HEADED + if is_rating { HEADED } else { 0.0 }));
        mapping = table.bare();
        table.give(&mut mapping, player, ColumnRole::Player, None);
    } else if mapping.check().is_err() {
        let is_after_date = mapping.find(ColumnRole::Date).is_some_and(|date| date < player.index);
        let standings = Mapping { rows: RowMeaning::Players, ..mapping.clone() };
        found.push(Candidate::new(standings, evidence - if is_after_date { 3.0 } else { 0.0 }));
    }
    if table.scene.games.board {
        table.fill(&mut mapping, ColumnRole::Power, |column| column.mostly(headings::is_power));
    }
    for mapping in with_each_game_id(table, mapping) {
        for (grouping, own) in row_groupings(table, &mapping, player) {
            let mut mapping = Mapping { rows: RowMeaning::Seats(grouping), ..mapping.clone() };
            mapping.doubts.extend((own < 1.0).then_some(Topic::Grouping));
            found.push(Candidate::new(mapping, evidence + own));
        }
    }
    found
}

/// The mapping with each unnamed column that could be a game's id, or else the mapping alone.
fn with_each_game_id(table: &Table, mapping: Mapping) -> Vec<Mapping> {
    let is_open = mapping.check().is_err() && table.example.is_none() && !mapping.has(ColumnRole::Game);
    let could_be_id = |column: &&&Sample| {
        let is_free = mapping.columns[column.index].role == ColumnRole::Unused && column.heading.is_none();
        let may_stand_anywhere = column.repeated_values() > 1 && !mapping.has(ColumnRole::Power);
        is_open && is_free && column.comes_in_runs() && (column.index == 0 || may_stand_anywhere)
    };
    let with_id = |column: &&Sample| {
        let mut mapping = mapping.clone();
        table.give(&mut mapping, column, ColumnRole::Game, None);
        mapping
    };
    let found = Vec::from_iter(table.columns.iter().filter(could_be_id).take(3).map(with_id));
    if found.is_empty() { vec![mapping] } else { found }
}

/// The evidence that a column holds the only player of each row.
fn lone_name(table: &Table, player: &Sample) -> f64 {
    let others = || table.names.iter().filter(|other| other.index != player.index && other.heading.is_none());
    let has_opponents = others().any(|other| other.overlap(player) > other.echoes(&[player]));
    let is_plausible = |column: &&&Sample| {
        let is_handle = table.scene.columns.get(column.index + 1).is_some_and(|next| column.abbreviates(next));
        !is_handle && !column.comes_in_runs() && !column.mostly(headings::is_power)
    };
    let is_first = table.names.iter().find(is_plausible).is_some_and(|first| first.index == player.index);
    (if is_first { 2.5 } else { 0.0 }) - if has_opponents { 6.0 } else { 0.0 }
}

/// Which rows could make one game. Evidence below 1 is too little to go on without asking.
fn row_groupings(table: &Table, mapping: &Mapping, player: &Sample) -> Vec<(Grouping, f64)> {
    let date = table.scene.first(mapping, ColumnRole::Date).filter(|date| date.comes_in_runs());
    let has_times =
        mapping.has(ColumnRole::Time) || date.is_some_and(|it| it.mostly(|it| dates::time_of_day(it).is_some()));
    let is_keyed = mapping.has_any(&[ColumnRole::Game, ColumnRole::Power, ColumnRole::Adjustment])
        || mapping.has(ColumnRole::Round) && player.has_repeats();
    let is_log = player.has_repeats() || table.example.is_some();
    let mut found = Vec::new();
    if is_keyed {
        // Under no heading, a word that repeats may as well be a player with several games in a row.
        let is_word = |it: &Sample| it.heading.is_none() && it.mostly(|cell| !cell.contains(char::is_numeric));
        let is_unsure = table.scene.first(mapping, ColumnRole::Game).is_some_and(is_word)
            && !mapping.has(ColumnRole::Power)
            && table.example.is_none();
        found.push((Grouping::ByGame, if is_unsure { 0.5 } else { 3.0 }));
    } else if date.is_some() && (is_log || has_times) {
        found.push((Grouping::ByGame, 0.5));
    }
    if table.scene.has_blocks && is_log && !is_keyed {
        found.push((Grouping::BetweenEmptyRows, 3.0));
    }
    // The name of a board game may be shared by several games of one evening, but an id with a number is not.
    let is_numbered =
        table.scene.first(mapping, ColumnRole::Game).is_some_and(|it| it.mostly(|id| id.contains(char::is_numeric)));
    if (is_log || is_keyed) && !is_numbered && !table.scene.games.board {
        found.extend(mapping.has(ColumnRole::Place).then_some((Grouping::FromFirstPlace, 0.5)));
        let sizes = (2..=8).filter(|&size| player.cells.len().is_multiple_of(size) || player.cells.len() > 100);
        found.extend(sizes.map(|size| (Grouping::Every(size as u8), -1.0)));
    }
    found
}

/// The reading in which each player has a column, with their name above their scores.
fn column_for_each_player(table: &Table) -> Option<Candidate> {
    let is_named = |column: &&&Sample| {
        column.name.starts_with(char::is_alphabetic) && (column.heading.is_none() || table.example.is_some())
    };
    let scores = Vec::from_iter(table.columns.iter().filter(is_named).filter(|column| column.is_numbers()));
    let mut mapping = table.bare();
    scores.iter().for_each(|it| mapping.columns[it.index] = Column::new(ColumnRole::NamedScore, None));
    mapping.doubts.insert(Topic::HighOrLow);
    (scores.len() > 1 && table.names.is_empty()).then(|| Candidate::new(mapping, 3.0))
}
