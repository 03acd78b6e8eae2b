//! Every way in which a table could say who won, each with the evidence for it.

use super::Candidate;
use super::players::pairs;
use super::sample::Sample;
use super::table::{HEADED, Table};
use crate::import::cells::words::among;
use crate::import::cells::{dates, numbers, results, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};

/// The evidence for the columns that the headings say decide a game.
const HEADED_OUTCOME: f64 = 9.0;
/// With less evidence than this for what decides a game, the keeper is asked who won.
pub const CONVINCING: f64 = 2.5;

/// Some columns that could decide a game, each with its side.
struct Decider<'a> {
    role: ColumnRole,
    columns: Vec<(&'a Sample<'a>, Option<u8>)>,
    /// What the values say for it, apart from the headings.
    fit: f64,
}

impl<'a> Decider<'a> {
    fn single(role: ColumnRole, column: &'a Sample<'a>, fit: f64) -> Self {
        Self { role, columns: vec![(column, None)], fit }
    }

    fn heading(&self, table: &Table) -> f64 {
        self.columns.iter().map(|(column, _)| table.heading(column, self.role)).fold(HEADED, f64::min)
    }

    fn apply(&self, table: &Table, mapping: &mut Mapping) {
        self.columns.iter().for_each(|&(column, side)| table.give(mapping, column, self.role, side));
    }
}

/// Completes a candidate that says who played, in each way that could say who won.
pub fn candidates(table: &Table, players: &Candidate) -> Vec<Candidate> {
    let given = &players.mapping;
    let complete = |mapping: Mapping, evidence: f64| Candidate {
        mapping: with_details(table, mapping),
        evidence: players.evidence + evidence,
        outcome_evidence: evidence,
        has_agreeing_headed_deciders: false,
    };
    let mut found = Vec::new();
    if given.check().is_ok() {
        let is_headed = table.has_header() && given.has_decider() || given.rows == RowMeaning::Players;
        let stated = [ColumnRole::Winner, ColumnRole::Result].iter().all(|&role| given.has(role));
        let for_both = if given.is_cross_checked() || stated { HEADED / 2.0 } else { 0.0 };
        let own = complete(given.clone(), if is_headed { HEADED_OUTCOME + for_both } else { CONVINCING });
        found.push(Candidate { has_agreeing_headed_deciders: is_headed, ..own });
        if table.scene.games.board || given.rows == RowMeaning::Players || given.has(ColumnRole::NamedScore) {
            return found;
        }
    }
    let mut bare = given.clone();
    bare.clear(ColumnRole::decides);
    let mut deciders = deciders(table, &bare);
    for decider in &mut deciders {
        // Where the headings have said whose a column is, they are right.
        if decider
            .columns
            .iter()
            .all(|(it, _)| given.columns[it.index].part == decider.role && given.columns[it.index].side.is_some())
        {
            decider.columns.iter_mut().for_each(|(it, side)| *side = given.columns[it.index].side);
        }
    }
    let scores = || deciders.iter().filter(|it| it.role == ColumnRole::Score);
    let mut stated = Vec::new();
    if given.in_order {
        stated.push((bare.clone(), HEADED_OUTCOME));
    } else {
        for decider in &deciders {
            let mut mapping = bare.clone();
            decider.apply(table, &mut mapping);
            // Nothing is convincing that passes over the columns that the headings name.
            let passes_over = given.check().is_ok() && given.has_decider() && decider.heading(table) <= HEADED / 2.0;
            let evidence = (decider.heading(table) + decider.fit).min(if passes_over { 2.0 } else { f64::MAX });
            stated.extend((decider.role != ColumnRole::Score).then(|| (mapping.clone(), evidence)));
            found.push(complete(mapping, evidence));
        }
        if let Some(evidence) = order_evidence(table, &bare, !deciders.is_empty()) {
            found.push(complete(Mapping { in_order: true, ..bare.clone() }, evidence));
        }
    }
    // Scores beside a stated result earn their place by agreeing with it, which only reading the rows can show.
    for (mapping, evidence) in stated.iter().filter(|_| given.rows == RowMeaning::Games) {
        let is_open = !table.has_header() || *evidence < CONVINCING;
        let is_free =
            |it: &&Decider| it.columns.iter().all(|(it, _)| mapping.columns[it.index].part == ColumnRole::Unused);
        for score in scores().filter(is_free).filter(|it| it.heading(table) > HEADED / 2.0 || is_open && it.fit > 2.0) {
            let mut both = mapping.clone();
            score.apply(table, &mut both);
            found.push(complete(both, evidence - 0.5));
        }
    }
    found
}

/// The evidence that the sides are listed as they finished, which is what is left when no column says who won.
fn order_evidence(table: &Table, mapping: &Mapping, has_alternative: bool) -> Option<f64> {
    let is_headed = |column| table.heading(&table.scene.columns[column], ColumnRole::Player) == HEADED;
    let players = Vec::from_iter(mapping.all(ColumnRole::Player).map(|column| &table.scene.columns[column]));
    // Any two cells of text would fit, so it takes a date or a name on both sides to make them games.
    let is_log =
        mapping.has(ColumnRole::Date) || table.example.is_some() || pairs(&players).any(|it| it[0].overlap(it[1]) > 0);
    let has_sides = mapping.sides().len() > 1 && is_log || mapping.has(ColumnRole::Lineup) && table.example.is_some();
    let unexplained = table.figures.len() > usize::from(table.scene.games.lengths);
    let evidence = if table.has_header() { 1.5 } else { CONVINCING };
    // Several unknown columns of numbers may hold the result in a way that only the keeper can show.
    let has_many_unknown_figures = table.has_header() && table.figures.len() > 2;
    (has_sides && !has_many_unknown_figures && !mapping.all(ColumnRole::Player).any(is_headed))
        .then_some(if has_alternative || unexplained { evidence - 2.0 } else { evidence })
}

fn deciders<'a>(table: &Table<'a>, mapping: &Mapping) -> Vec<Decider<'a>> {
    let is_free = |column: &&Sample| mapping.columns[column.index].part == ColumnRole::Unused;
    // Under a heading that does not call them scores, such numbers are not worth asking about.
    let is_rating = |column: &Sample| {
        let is_unexplained =
            table.has_header() && table.example.is_none() && table.heading(column, ColumnRole::Score) <= 0.0;
        mapping.rows != RowMeaning::Players && is_unexplained && is_like_ratings(column)
    };
    let figures = Vec::from_iter(table.figures.iter().copied().filter(is_free).filter(|it| !is_rating(it)));
    let free = Vec::from_iter(table.columns.iter().copied().filter(is_free));
    let players = Vec::from_iter(mapping.all(ColumnRole::Player).map(|column| &table.scene.columns[column]));
    let mut found = Vec::new();
    match mapping.rows {
        RowMeaning::Players => {
            let rating =
                |it: &'a Sample<'a>| Decider::single(ColumnRole::Rating, it, if it.reaches(100.0) { 3.0 } else { 0.0 });
            found.extend(figures.into_iter().map(rating));
            // The first large number is the rating, and any others are its history.
            found.iter_mut().filter(|it| it.fit > 0.0).skip(1).for_each(|later| later.fit -= 1.0);
        }
        RowMeaning::Seats(_) => {
            let needs_opponent = |cell: &str| cell.split(' ').any(|word| among("beat beats def to with against", word));
            found
                .extend(free.iter().filter(|it| !it.mostly(needs_opponent)).filter_map(|column| result(table, column)));
            found.extend(figures.iter().flat_map(|column| of_one_player(table, column)));
        }
        RowMeaning::Games => {
            found.extend(winners(table, &free, &players));
            if mapping.sides().len() > 2 {
                let are_alone = players.len() == mapping.sides().len();
                found.extend(figure_for_each_side(&figures, &players).into_iter().filter(|_| are_alone));
            } else {
                found.extend(free.iter().filter_map(|column| result(table, column)));
                let whole = whole_scores(table, &free, &players);
                let is_rare = |it: &Decider| it.columns.iter().all(|(it, _)| it.filled().count() * 2 < it.cells.len());
                // Beside two columns of goals, a score in a few rows is the shoot-out that decided a level game.
                for shoot_out in whole.iter().filter(|it| is_rare(it)) {
                    for pair in pairs(&figures) {
                        let mut both = score_pair(table, mapping, [pair[0], pair[1]], figures.len());
                        both.columns.extend(&shoot_out.columns);
                        found.push(both);
                    }
                }
                found.extend(whole.filter(|it| !is_rare(it) || figures.len() < 2));
                if table.example.is_some() && figures.len() > 2 && figures.len().is_multiple_of(2) {
                    let sets = figures.iter().copied().zip([Some(0), Some(1)].into_iter().cycle());
                    found.push(Decider { role: ColumnRole::Score, columns: sets.collect(), fit: CONVINCING });
                }
                found.extend(pairs(&figures).map(|pair| score_pair(table, mapping, [pair[0], pair[1]], figures.len())));
            }
        }
    }
    found.retain(|decider| decider.heading(table) >= 0.0);
    found
}

/// The columns that repeat a name from their own row. Under an unknown heading, that could as well be the loser's.
fn winners<'a>(table: &Table, free: &[&'a Sample<'a>], players: &[&Sample]) -> Vec<Decider<'a>> {
    let is_headed = |column: &Sample| table.heading(column, ColumnRole::Winner) == HEADED;
    let columns =
        free.iter().copied().filter(|it| is_headed(it) || it.echoes(players) * 2 >= it.filled().count().max(1));
    let columns = Vec::from_iter(columns);
    let fit = |column: &Sample| if is_headed(column) || !table.has_header() { 5.0 } else { 2.0 };
    if players.len() > 2 && columns.len() > 1 {
        let fit = fit(columns[0]);
        return vec![Decider {
            role: ColumnRole::Winner,
            columns: columns.iter().map(|&it| (it, None)).collect(),
            fit,
        }];
    }
    columns.into_iter().map(|column| Decider::single(ColumnRole::Winner, column, fit(column))).collect()
}

fn result<'a>(table: &Table, column: &'a Sample<'a>) -> Option<Decider<'a>> {
    let is_power_result = || table.scene.games.board && column.mostly(|cell| results::of_power(cell).is_some());
    let is_full = column.filled().count() * 2 > column.cells.len();
    let is_tapped = table.example.is_some() && table.columns.len() == 1;
    let fit = if column.is_scores() {
        return None;
    } else if table.heading(column, ColumnRole::Result) == HEADED {
        4.0
    } else if !is_full || column.is_constant() && (column.is_numbers() || column.is_flags()) {
        is_tapped.then_some(0.0)?
    } else if column.is_numbers() {
        let is_usual = column.numbers().all(|number| [0.0, 0.5, 1.0].contains(&number));
        match column.numbers().any(|number| number == 0.5) {
            true if is_usual => 4.0,
            false if is_usual && !table.has_header() => 3.0,
            _ => (!column.reaches(4.0)).then_some(1.0)?,
        }
    } else if column.is_flags() {
        2.0
    } else if column.is_results() || is_power_result() {
        4.0
    } else {
        is_tapped.then_some(0.0)?
    };
    Some(Decider::single(ColumnRole::Result, column, fit))
}

/// The columns of scores such as 11-7, as the sets of one match.
fn whole_scores<'a>(table: &Table, free: &[&'a Sample<'a>], players: &[&Sample]) -> Option<Decider<'a>> {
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
fn score_pair<'a>(table: &Table, mapping: &Mapping, scores: [&'a Sample<'a>; 2], figures: usize) -> Decider<'a> {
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

fn is_like_ratings(column: &Sample) -> bool {
    column.numbers().all(|number| (700.0..3300.0).contains(&number))
}

/// A column of numbers for each of three or more sides: beside each name, or together in the order of the names.
fn figure_for_each_side<'a>(figures: &[&'a Sample<'a>], players: &[&Sample]) -> Vec<Decider<'a>> {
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
fn of_one_player<'a>(table: &Table, column: &'a Sample<'a>) -> Vec<Decider<'a>> {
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

/// Adds the columns that a sheet without headings can only have in the order of the documented layouts.
fn with_details(table: &Table, mut mapping: Mapping) -> Mapping {
    match mapping.rows {
        _ if table.has_header() || table.example.is_some() => {}
        RowMeaning::Games if table.scene.games.lengths => {
            let first = mapping.find(ColumnRole::Player).unwrap_or(0);
            table
                .fill(&mut mapping, ColumnRole::Length, |it| it.index > first && it.is_numbers() && !it.reaches(100.0));
        }
        RowMeaning::Seats(_) if mapping.has(ColumnRole::Power) => {
            let is_part = |cell: &str| numbers::part(cell).is_some_and(|part| part <= 1.0);
            table.fill(&mut mapping, ColumnRole::Played, |it| it.mostly(is_part));
            table.fill(&mut mapping, ColumnRole::Press, |it| it.mostly(|cell| values::press(cell).is_some()));
            if mapping.has(ColumnRole::Press) {
                table.fill(&mut mapping, ColumnRole::Variant, |it| it.is_text());
                table.fill(&mut mapping, ColumnRole::Factor, |it| it.is_numbers());
            }
        }
        RowMeaning::Seats(_) => {
            let place = mapping.find(ColumnRole::Place);
            table.fill(&mut mapping, ColumnRole::Side, |it| Some(it.index + 1) == place && it.is_text());
        }
        _ => {}
    }
    if let Some(first) = mapping.find(ColumnRole::Player).filter(|_| mapping.in_order && !table.has_header()) {
        mapping.columns[first].guessed = table.example.is_none();
    }
    mapping
}
