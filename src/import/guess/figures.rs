//! Weighs columns of numbers as the scores or the places that decide a game.

use super::deciders::{CONVINCING, Decider};
use super::sample::Sample;
use super::table::{HEADED, Table};
use crate::import::cells::dates;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::Mapping;

/// The columns of scores such as 11-7, as the sets of one match.
pub fn whole_scores<'a>(table: &Table, free: &[&'a Sample<'a>], players: &[&Sample]) -> Option<Decider<'a>> {
    let is_time = |column: &Sample| {
        let is_early = players.iter().all(|player| column.index < player.index);
        let is_clock = |cell: &str| dates::time_of_day(cell).is_some() && (is_early || cell.ends_with(['0', '5']));
        table.example.is_none() && column.heading.is_none() && column.filled().all(is_clock)
    };
    let sets = free.iter().filter(|it| it.is_scores() && !is_time(it) && table.heading(it, ColumnRole::Score) >= 0.0);
    let columns = Vec::from_iter(sets.map(|&column| (column, None)));
    (!columns.is_empty()).then_some(Decider { role: ColumnRole::Score, columns, fit: 4.5 })
}

/// Two columns of numbers as the two sides' scores. Real ones are alike in size and name, and placed alike.
pub fn score_pair<'a>(table: &Table, mapping: &Mapping, scores: [&'a Sample<'a>; 2], figures: usize) -> Decider<'a> {
    let of_side =
        |side| Vec::from_iter(mapping.of_side(ColumnRole::Player, Some(side)).map(|it| &table.scene.columns[it]));
    let sides = [of_side(0), of_side(1)];
    let shared = |score: &Sample, side: usize| {
        sides[side].iter().map(|player| player.words().intersection(&score.words()).count()).sum::<usize>()
    };
    let straight = shared(scores[0], 0) + shared(scores[1], 1);
    let crossed = shared(scores[0], 1) + shared(scores[1], 0);
    let listed_first = mapping.find(ColumnRole::Player).and_then(|column| mapping.columns[column].side).unwrap_or(0);
    let first = if straight == crossed { listed_first.min(1) } else { u8::from(crossed > straight) };

    let distance =
        |score: &Sample, side: u8| sides[usize::from(side)].iter().map(|it| it.index.abs_diff(score.index)).min();
    let follows = |score: &Sample, side: u8| sides[usize::from(side)].iter().all(|it| it.index < score.index);
    let is_parallel = distance(scores[0], first) == distance(scores[1], 1 - first)
        && (sides[0].len() == 1 || follows(scores[0], first) == follows(scores[1], 1 - first));
    let is_placed_alike = is_parallel || scores[0].index + 1 == scores[1].index;
    let [one_most, other_most] = scores.map(|score| score.numbers().fold(1.0, f64::max));
    let is_sized_alike = one_most.max(other_most) <= 6.0 * one_most.min(other_most);
    let by_names = match scores.map(Sample::words) {
        _ if !table.has_header() => f64::from(figures == 2),
        _ if scores[0].stem() != scores[1].stem() => -4.0,
        [one, other] if one.is_disjoint(&other) && straight == crossed => -1.5,
        _ => 1.5,
    };
    let is_place = |score: &&Sample| score.heading.is_none() && score.numbers().all(|it| it == 1.0 || it == 2.0);
    let is_other_figure = scores.iter().all(|it| is_like_ratings(it))
        || scores.iter().all(is_place)
        || scores.iter().all(|score| score.is_constant());
    let fit = 1.0 + by_names + 1.5 * f64::from(is_placed_alike) + if is_sized_alike { 1.0 } else { -3.0 };
    let columns = vec![(scores[0], Some(first)), (scores[1], Some(1 - first))];
    Decider { role: ColumnRole::Score, columns, fit: if is_other_figure { fit - 3.0 } else { fit } }
}

pub fn is_like_ratings(column: &Sample) -> bool {
    column.numbers().all(|number| (700.0..3300.0).contains(&number))
}

/// A column of numbers for each of three or more sides: beside each name, or together in the order of the names.
pub fn figure_for_each_side<'a>(figures: &[&'a Sample<'a>], players: &[&Sample]) -> Vec<Decider<'a>> {
    let at_offset = |offset: isize| -> Option<Vec<&Sample>> {
        let beside = |player: &&Sample| figures.iter().find(|it| it.index as isize == player.index as isize + offset);
        players.iter().map(|player| beside(player).copied()).collect()
    };
    let together = figures.chunks_exact(players.len()).map(Vec::from);
    let decider = |columns: Vec<&'a Sample<'a>>| {
        let is_place = columns.iter().flat_map(|it| it.numbers()).all(|it| (1.0..=players.len() as f64).contains(&it));
        let role = if is_place { ColumnRole::Place } else { ColumnRole::Score };
        Decider { role, columns: columns.into_iter().zip((0..).map(Some)).collect(), fit: 4.5 }
    };
    [1, 2, -1].into_iter().filter_map(at_offset).chain(together).map(decider).collect()
}

/// A column of numbers in a row for each player, as places and as scores.
pub fn of_one_player<'a>(table: &Table, column: &'a Sample<'a>) -> Vec<Decider<'a>> {
    if table.scene.games.board {
        return Vec::from_iter(table.example.map(|_| Decider::single(ColumnRole::Centres, column, CONVINCING)));
    }
    let is_places =
        column.numbers().reduce(f64::min) == Some(1.0) && !column.reaches(column.cells.len().min(20) as f64 + 1.0);
    // Under an unknown heading, 1, 2 and 3 may as well be the order of play.
    let fit = |role| match table.heading(column, role) {
        HEADED => 4.5,
        _ if table.has_header() => 2.0,
        _ => 3.5,
    };
    let mut score = Decider::single(ColumnRole::Score, column, fit(ColumnRole::Score));
    score.fit -= if is_places && column.heading.is_none() { 2.0 } else { 0.0 };
    let place = is_places.then(|| Decider::single(ColumnRole::Place, column, fit(ColumnRole::Place)));
    place.into_iter().chain([score]).collect()
}
