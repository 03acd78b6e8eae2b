//! The periods that a recap can cover: an evening, a week or a season.

use std::collections::BTreeSet;

use crate::league::League;
use crate::league::season::Season;
use crate::model::day::{Day, MONTH_NAMES};

/// How many evenings or weeks are offered.
const LATEST: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    pub name: String,
    pub from: Day,
    pub to: Day,
    /// The season, if the period is one. The recap then shows the season's table instead of the ratings.
    pub season: Option<Season>,
}

impl Period {
    /// The latest days with a game, newest first.
    pub fn evenings(league: &League, today: Day) -> Vec<Self> {
        let evening = |day: Day| Self {
            name: format!("{} {}", weekday(day), day.long_format()),
            from: day,
            to: day,
            season: None,
        };
        playing_days(league, today).into_iter().rev().take(LATEST).map(evening).collect()
    }

    /// The latest weeks with a game, newest first. Each week starts on Monday.
    pub fn weeks(league: &League, today: Day) -> Vec<Self> {
        let monday = |day: Day| day.plus_days(-(day.julian() % 7));
        let mondays: BTreeSet<Day> = playing_days(league, today).into_iter().map(monday).collect();
        let week = |from: Day| Self {
            name: format!("Week of {}", from.long_format()),
            from,
            to: from.plus_days(6).min(today),
            season: None,
        };
        mondays.into_iter().rev().take(LATEST).map(week).collect()
    }

    /// The league's named seasons that have a game, followed by the month and the year of its latest game.
    pub fn seasons(league: &League, today: Day) -> Vec<Self> {
        let days = playing_days(league, today);
        let named = league.seasons.iter().filter(|season| days.range(season.from..=season.to).next().is_some());
        let period = |season: Season| Self {
            name: if season.to > today { format!("{} so far", season.name) } else { season.name.clone() },
            from: season.from,
            to: season.to.min(today),
            season: Some(season),
        };
        named.cloned().chain(days.last().into_iter().flat_map(|&day| month_and_year(league, day))).map(period).collect()
    }
}

fn month_and_year(league: &League, day: Day) -> impl Iterator<Item = Season> {
    let (year, month, _) = day.parts();
    let spans = [(format!("{} {year}", MONTH_NAMES[usize::from(month - 1)]), month, 1), (year.to_string(), 1, 12)];
    spans.into_iter().filter_map(move |(name, first_month, months)| {
        let from = Day::new(year, first_month, 1)?;
        Some(Season { name, ..league.usual_season(from, from.plus_months(months).plus_days(-1)) })
    })
}

fn playing_days(league: &League, today: Day) -> BTreeSet<Day> {
    league.log.iter().filter(|entry| entry.is_game() && entry.date <= today).map(|entry| entry.date).collect()
}

/// Julian day 0 was a Monday.
fn weekday(day: Day) -> &'static str {
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][(day.julian() % 7) as usize]
}
