//! A sheet's own habits: how it writes numbers and scores, and whether the highest or the lowest wins.

use super::sample::Sample;
use super::shape::Scene;
use crate::import::cells::sides::Tag;
use crate::import::cells::words::{among, plain, tokens};
use crate::import::cells::{dates, numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Column, Mapping, RowMark, RowMeaning};
use crate::import::question::Topic;
use crate::import::sheets::Sheet;

/// Near enough to any system's ratings to tell 1,616 from 987.125.
const USUAL_RATING: f64 = 1500.0;
const NUMBERS_WEIGHED: usize = 5_000;
/// Headings of games in which less is more.
const LOW_WINS: &str = "hole holes strokes par tee tees putts gross net penalty penalties faults seconds golf guesses";

/// Words in a score's own heading that suggest the same.
const COUNTS_DOWN: &str = "remaining left rest time errors mistakes moves turns darts lost conceded deaths deadwood";

pub fn notice(sheet: &Sheet, mapping: &mut Mapping, scene: Scene) {
    let figures: Vec<usize> = mapping.all(ColumnRole::Score).chain(mapping.all(ColumnRole::Rating)).collect();
    let rows = (mapping.first_row..sheet.row_count()).take(NUMBERS_WEIGHED);
    let cells = rows.flat_map(|row| figures.iter().map(move |&column| sheet.cell(row, column)));
    let usual = mapping.has(ColumnRole::Rating).then_some(USUAL_RATING);
    mapping.thousands = !sheet.has_true_numbers && numbers::has_thousands(cells, usual);
    match mapping.rows {
        RowMeaning::Games => notice_in_games(mapping, scene),
        RowMeaning::Seats(_) => notice_in_seats(mapping, scene),
        RowMeaning::Players => {}
    }
    let is_low = |column: &Sample| tokens(&plain(column.name)).iter().any(|(_, word)| among(LOW_WINS, word));
    let counts_down = |column: usize| {
        let sample = &scene.columns[column];
        sample.heading.is_none() && sample.words().iter().any(|word| among(COUNTS_DOWN, word))
    };
    if mapping.is_decided_by_scores() && mapping.all(ColumnRole::Score).any(counts_down) {
        mapping.doubts.insert(Topic::HighOrLow);
    }
    if mapping.is_decided_by_scores() && scene.columns.iter().any(|it| is_low(it) && it.stem() != "penalties") {
        let is_golf =
            scene.columns.iter().any(|it| among("hole strokes", it.stem()) || it.filled().any(|it| it == "par"));
        if is_golf || mapping.rows != RowMeaning::Games {
            mapping.lowest_wins = is_golf;
            mapping.doubts.insert(Topic::HighOrLow);
        }
        // A card is one round, of everyone with its starting time.
        if is_golf
            && scene
                .first(mapping, ColumnRole::Date)
                .is_some_and(|it| it.mostly(|cell| dates::time_of_day(cell).is_some()))
        {
            mapping.doubts.remove(&Topic::Grouping);
        }
        if let Some(players) = scene.first(mapping, ColumnRole::Player).filter(|_| mapping.rows != RowMeaning::Games) {
            let par = players.cells.iter().filter(|cell| cell.eq_ignore_ascii_case("par"));
            mapping.columns[players.index].marks.extend(par.map(|&cell| (cell.to_owned(), RowMark::LeftOut)));
        }
    }
}

fn notice_in_games(mapping: &mut Mapping, scene: Scene) {
    let of_side = |role, side| mapping.of_side(role, side).next().map(|column| &scene.columns[column]);
    let whole_score = of_side(ColumnRole::Score, None);
    let first_leads = |cell: &str| {
        let sets = numbers::score(cell).unwrap_or_default().0;
        sets.iter().filter_map(|set| Some(set.first()?.total_cmp(set.get(1)?) as i32)).sum::<i32>() >= 0
    };
    let is_alone = mapping.all(ColumnRole::Score).count() == 1;
    let winners_first =
        !mapping.in_order && is_alone && whole_score.is_some_and(|score| score.filled().all(first_leads));

    // Where a name says who won, the scores can only show whether the highest or the lowest does.
    let mut lowest_wins = false;
    let mut nil_is_unplayed = None;
    if let [Some(own), Some(other), Some(first)] =
        [of_side(ColumnRole::Score, Some(0)), of_side(ColumnRole::Score, Some(1)), of_side(ColumnRole::Player, Some(0))]
    {
        let winner = scene.first(mapping, ColumnRole::Winner).filter(|winner| winner.is_text());
        let lower_won = |row: usize| {
            let own = numbers::points(own.cells[row], false)?;
            let other = numbers::points(other.cells[row], false)?;
            let first_won = mapping.in_order || winner?.folded[row] == first.folded[row];
            (own != other).then_some(first_won == (own < other))
        };
        let verdicts: Vec<bool> = (0..own.cells.len()).filter_map(lower_won).collect();
        lowest_wins = verdicts.len() > 1 && !verdicts.contains(&false) && mapping.sides().len() == 2;
        // If no other level score goes without a winner, then 0–0 without one is no draw.
        let is_draw = |row: usize| own.folded[row] == other.folded[row] && !matches!(own.cells[row], "" | "0");
        nil_is_unplayed = winner.filter(|_| !(0..own.cells.len()).any(is_draw)).map(|_| true);
    }
    let tag_of = |column: usize| scene.columns[column].heading.as_ref().and_then(|heading| heading.tag.clone());
    let second_comes_first = mapping
        .find(ColumnRole::Player)
        .is_some_and(|column| matches!(tag_of(column), Some(Tag::Word(..))) && mapping.columns[column].side == Some(1));
    if second_comes_first && whole_score.is_some() && mapping.is_decided_by_scores() {
        mapping.doubts.insert(Topic::WhoseResult);
    }
    // In one's own log, 1-0 is White's win, whoever that was.
    let has_opponents = mapping.all(ColumnRole::Player).any(|column| tag_of(column) == Some(Tag::Opponent));
    let is_from_white =
        has_opponents && scene.first(mapping, ColumnRole::Result).is_some_and(|it| it.mostly(numbers::is_score));
    match mapping.find(ColumnRole::Colour) {
        Some(_) if is_from_white => drop(mapping.doubts.insert(Topic::WhoseResult)),
        Some(column) => mapping.columns[column] = Column::default(),
        None => {}
    }
    let players = Vec::from_iter(mapping.all(ColumnRole::Player).map(|column| &scene.columns[column]));
    mapping.winner_by_initials = scene.first(mapping, ColumnRole::Winner).is_some_and(|winner| {
        let abbreviates = |&(row, cell): &(usize, &String)| {
            !cell.is_empty()
                && players.iter().any(|it| it.folded[row] != *cell && it.folded[row].starts_with(cell.as_str()))
        };
        // Two letters that only ever name the sides, as W and B do, fit a name now and then by chance.
        winner.distinct().len() > 2
            && winner.folded.iter().enumerate().filter(abbreviates).count() * 5 >= winner.cells.len() * 4
    });
    mapping.winners_score_first = winners_first;
    mapping.lowest_wins = lowest_wins;
    mapping.nil_is_unplayed = nil_is_unplayed;
}

fn notice_in_seats(mapping: &mut Mapping, scene: Scene) {
    // Under "Result", other numbers than a win's and a draw's are places or points.
    if let Some(result) = scene.first(mapping, ColumnRole::Result).filter(|it| it.is_numbers() && !scene.games.board) {
        let is_scale = |scale: &[f64]| result.numbers().all(|number| scale.contains(&number));
        if ![[1.0, 0.5, 0.0], [3.0, 1.0, 0.0], [1.0, 0.0, -1.0]].iter().any(|scale| is_scale(scale)) {
            let is_places = result.numbers().reduce(f64::min) == Some(1.0) && !result.reaches(21.0);
            mapping
                .all(ColumnRole::Score)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|it| mapping.columns[it] = Column::default());
            mapping.columns[result.index].role = ColumnRole::Score;
            mapping.lowest_wins = is_places;
            mapping.doubts.insert(Topic::HighOrLow);
            return;
        }
    }
    let flagged = scene.first(mapping, ColumnRole::Winner).or(scene.first(mapping, ColumnRole::Result));
    if let (Some(flags), Some(scores)) = (flagged, scene.first(mapping, ColumnRole::Score)) {
        let mean = |won: bool| {
            let is_win = |row: &usize| {
                (values::flag(flags.cells[*row]) == Some(true) || among("w win won", &flags.folded[*row])) == won
            };
            let points: Vec<f64> = (0..scores.cells.len())
                .filter(is_win)
                .filter_map(|row| numbers::points(scores.cells[row], false))
                .collect();
            points.iter().sum::<f64>() / points.len() as f64
        };
        mapping.lowest_wins = mean(true) < mean(false);
    }
}
