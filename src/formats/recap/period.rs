//! What a recap can be of.

use std::collections::BTreeSet;

use crate::league::League;
use crate::model::day::Day;

/// How many evenings or weeks are offered.
const LATEST: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    pub name: String,
    pub from: Day,
    pub to: Day,
}

impl Period {
    /// The latest days with a game, the last first.
    pub fn evenings(league: &League, today: Day) -> Vec<Self> {
        let evening = |day: Day| Self { name: format!("{} {}", weekday(day), day.spelled()), from: day, to: day };
        playing_days(league, today).into_iter().rev().take(LATEST).map(evening).collect()
    }

    /// The latest weeks with a game, the last first. Each runs from Monday.
    pub fn weeks(league: &League, today: Day) -> Vec<Self> {
        let monday = |day: Day| day.plus_days(-(day.julian() % 7));
        let mondays: BTreeSet<Day> = playing_days(league, today).into_iter().map(monday).collect();
        let week =
            |from: Day| Self { name: format!("Week of {}", from.spelled()), from, to: from.plus_days(6).min(today) };
        mondays.into_iter().rev().take(LATEST).map(week).collect()
    }
}

fn playing_days(league: &League, today: Day) -> BTreeSet<Day> {
    league.log.iter().filter(|entry| entry.is_game() && entry.date <= today).map(|entry| entry.date).collect()
}

/// Julian day 0 was a Monday.
fn weekday(day: Day) -> &'static str {
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][(day.julian() % 7) as usize]
}
