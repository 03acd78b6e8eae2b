//! What columns hold, going by their names. Many a name means different things over different values.

use super::sample::Sample;
use crate::import::cells::sides::Tag;
use crate::import::cells::words::{among, squeezed};
use crate::import::cells::{dates, lineup, numbers};
use crate::import::column_role::ColumnRole;

/// A column whose name is understood.
pub struct Named<'a> {
    pub sample: &'a Sample<'a>,
    pub role: ColumnRole,
    pub tag: Option<Tag>,
    weak: bool,
}

pub fn read<'a>(columns: &[&'a Sample<'a>]) -> Vec<Named<'a>> {
    let mut named: Vec<Named> = columns.iter().filter_map(|sample| by_itself(sample)).collect();
    if named.iter().any(|it| it.sample.name.eq_ignore_ascii_case("right")) {
        for left in named.iter_mut().filter(|it| it.role == ColumnRole::Left) {
            left.role = ColumnRole::Player;
            left.tag = Tag::of("left");
        }
    }
    // A form's timestamp yields to any other column of dates, whatever that is called.
    let has_other_date = columns.iter().any(|it| it.heading.is_none() && it.is_dates());
    named
        .iter_mut()
        .filter(|it| it.role == ColumnRole::Date && it.weak && has_other_date)
        .for_each(|it| it.role = ColumnRole::Unused);
    // A lone "Winner" that repeats a name of its own row is no side, whatever the sides are called.
    if let [winner] = &mut Vec::from_iter(named.iter_mut().filter(|it| it.role == ColumnRole::Player))[..] {
        let others = Vec::from_iter(columns.iter().copied().filter(|it| it.index != winner.sample.index));
        if winner.tag == Some(Tag::Winner) && winner.sample.echoes(&others) * 2 > winner.sample.cells.len() {
            winner.role = ColumnRole::Winner;
        }
    }
    keep_one_date(&mut named);
    tell_names_from_figures(&mut named);
    drop_weak_players(&mut named);
    find_lineup(&mut named);
    named
}

/// `None` leaves the column to be judged by its values.
fn by_itself<'a>(sample: &'a Sample<'a>) -> Option<Named<'a>> {
    let outcome_tag = match squeezed(sample.name).as_str() {
        "won" | "win" | "w" => Some(Tag::Winner),
        "lost" | "lose" | "loss" | "l" | "def" | "defeated" | "beat" | "beaten" => Some(Tag::Loser),
        _ => None,
    };
    // Over names, these words say whose names they are.
    if outcome_tag.is_some() && sample.is_text() && !sample.is_flags() && sample.mostly(|cell| cell != "*") {
        return Some(Named { sample, role: ColumnRole::Player, tag: outcome_tag, weak: false });
    }
    let heading = sample.heading.clone()?;
    let mut tag = heading.tag;
    let mut weak = heading.weak;
    let role = match heading.role {
        ColumnRole::Played | ColumnRole::Unused if sample.is_dates() => return None,
        ColumnRole::Time if sample.is_dates() => {
            weak = true;
            ColumnRole::Date
        }
        ColumnRole::Date
            if heading.stem == "day" && !sample.is_empty() && !sample.mostly(|it| dates::written(it).is_some()) =>
        {
            ColumnRole::Unused
        }
        ColumnRole::Player | ColumnRole::Game
            if sample.mostly(numbers::is_score) && (tag.is_some() || heading.stem == "game") =>
        {
            tag = None;
            if heading.role == ColumnRole::Game && sample.comes_in_runs() {
                ColumnRole::Game
            } else {
                ColumnRole::Score
            }
        }
        ColumnRole::Score if sample.mostly(numbers::is_score) => {
            tag = None;
            ColumnRole::Score
        }
        ColumnRole::Player if among("vs versus", &squeezed(sample.name)) && !sample.is_text() => ColumnRole::Unused,
        // Under "Won" or "Win", a count belongs to standings.
        ColumnRole::Winner if sample.reaches(2.0) => ColumnRole::Unused,
        role => role,
    };
    Some(Named { sample, role, tag, weak })
}

/// Of "Timestamp" and "Date", or "Day" and "Date", the one that gives the day played.
fn keep_one_date(named: &mut [Named]) {
    let dates = named.iter().filter(|it| it.role == ColumnRole::Date);
    let best = dates.min_by_key(|it| (!it.sample.is_dates(), it.weak)).map(|it| it.sample.index);
    for other in named.iter_mut().filter(|it| it.role == ColumnRole::Date && Some(it.sample.index) != best) {
        other.role = ColumnRole::Unused;
    }
}

/// Beside columns of names, "Home" or "For" over numbers is a score, and over yes and no it is neither.
fn tell_names_from_figures(named: &mut [Named]) {
    if !named.iter().any(|it| it.role == ColumnRole::Player && it.sample.is_text()) {
        return;
    }
    let is_bare = |it: &Named| matches!(it.sample.stem(), "" | "p");
    for column in named.iter_mut().filter(|it| it.role == ColumnRole::Player && it.tag.is_some() && is_bare(it)) {
        let is_winner = column.tag == Some(Tag::Winner);
        if !is_winner && column.sample.is_numbers() {
            column.role = ColumnRole::Score;
        } else if !is_winner && column.sample.is_flags() && !column.sample.is_empty() {
            column.role = ColumnRole::Unused;
        }
    }
}

/// A team or an id stands for the players only where no column names them.
fn drop_weak_players(named: &mut [Named]) {
    if !named.iter().any(|it| {
        it.role == ColumnRole::Player && it.tag.as_ref().is_none_or(|tag| *tag != Tag::Winner && *tag != Tag::Opponent)
    }) {
        for team in named.iter_mut().filter(|it| it.role == ColumnRole::Side) {
            team.role = ColumnRole::Player;
        }
    }
    let strong: Vec<Option<Tag>> =
        named.iter().filter(|it| it.role == ColumnRole::Player && !it.weak).map(|it| it.tag.clone()).collect();
    let has_pair = strong.iter().filter(|tag| !matches!(tag, Some(Tag::Winner))).count() >= 2;
    for column in named.iter_mut().filter(|it| it.role == ColumnRole::Player && it.weak) {
        if strong.contains(&column.tag) || has_pair && column.tag != Some(Tag::Winner) {
            column.role = ColumnRole::Unused;
        }
    }
}

fn find_lineup(named: &mut [Named]) {
    let is_player = |it: &Named| it.role == ColumnRole::Player && it.tag != Some(Tag::Winner);
    let players = named.iter().filter(|it| is_player(it)).count();
    let mut found = false;
    for column in named.iter_mut().filter(|it| it.tag.is_none()) {
        let is_plural = column.role == ColumnRole::Lineup || among("players names", column.sample.stem());
        let fits = match column.role {
            ColumnRole::Lineup | ColumnRole::Game | ColumnRole::Result => players == 0,
            ColumnRole::Player => players == 1,
            _ => false,
        };
        let holds_games =
            || column.sample.mostly(|cell| lineup::is_game(cell) || is_plural && lineup::read(cell).is_some());
        if fits && !found && holds_games() {
            column.role = ColumnRole::Lineup;
            found = true;
        } else if column.role == ColumnRole::Lineup {
            column.role = ColumnRole::Unused;
        }
    }
}
