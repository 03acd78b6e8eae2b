//! A season is a view of the log between two days, and changes no rating. All the rules for seasons are ours.

use std::collections::HashSet;

use super::{Ranking, validation};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::range::Range;
use crate::model::{limits, name};
use crate::systems::board::Scoring;

/// How many boards count in a Diplomacy season, and how many games give a rank in any other short one.
const FEW_GAMES: u32 = 3;
/// A season of about three months or more asks for more games.
const LONG_SEASON_DAYS: i32 = 88;
const LONG_SEASON_GAMES: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    /// Empty for a temporary season that is not saved in the league.
    pub name: String,
    pub from: Day,
    /// The last day of the season, inclusive.
    pub to: Day,
    pub by: RankBy,
    /// How many of a player's best games count toward their points. `None` counts them all.
    pub best: Option<u32>,
    /// How Diplomacy games are scored.
    pub scoring: Scoring,
    /// The points in games other than Diplomacy: for a win, for a shared first place, and for any other result.
    pub points: [f64; 3],
    pub least_games: Option<u32>,
    /// The table draws a cut-off line under this many places.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankBy {
    Points,
    Average,
    /// Ranks by the league's own rating system, with everyone starting the season as a new player.
    FreshRating,
}

impl RankBy {
    pub const ALL: [Self; 3] = [Self::Points, Self::Average, Self::FreshRating];

    /// The name that is stored in files and links. It can never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Average => "average",
            Self::FreshRating => "rating",
        }
    }

    pub fn parse(key: &str) -> Result<Self, ValidationError> {
        let unknown = || ValidationError::must_be("What a season ranks by", "points, average or rating");
        Self::ALL.into_iter().find(|by| by.key() == key).ok_or_else(unknown)
    }
}

impl Season {
    pub const COUNT: Range = Ranking::RANGE;
    pub const POINTS: Range = Range::between(-1000.0, 1000.0);

    /// An unnamed season that adds up points. It is what a link or a script means when it states no rule.
    pub fn between(from: Day, to: Day) -> Self {
        Self {
            name: String::new(),
            from,
            to,
            by: RankBy::Points,
            best: None,
            scoring: Scoring::default(),
            points: [1.0, 0.5, 0.0],
            least_games: None,
            line: None,
        }
    }

    pub fn holds(&self, day: Day) -> bool {
        (self.from..=self.to).contains(&day)
    }

    /// Validates every field except the name.
    pub fn check(&self) -> Result<(), ValidationError> {
        let count = |what, count: Option<u32>| count.map_or(Ok(()), |count| Self::COUNT.check(what, count.into()));
        count("The number of best games", self.best)?;
        count("The least number of games", self.least_games)?;
        count("The place of the line", self.line)?;
        self.points.iter().try_for_each(|&points| Self::POINTS.check("The points for a result", points))?;
        if self.to < self.from { Err(ValidationError::SeasonBackwards) } else { Ok(()) }
    }
}

/// Validates a league's seasons. Their names must be unique, because a season's URL identifies it by name.
pub fn check_all(seasons: &[Season]) -> Result<(), ValidationError> {
    if seasons.len() > limits::SEASONS {
        return Err(ValidationError::TooManySeasons);
    }
    let mut names = HashSet::new();
    for season in seasons {
        validation::label(&name::tidy(&season.name)).and(validation::label(&season.name)).and(season.check())?;
        if !names.insert(name::key_of(&season.name)) {
            return Err(ValidationError::SeasonTaken(season.name.clone()));
        }
    }
    Ok(())
}

impl Season {
    /// Applies a form's edits to this season. `shown` is what the form opened with and `typed` is what it holds now.
    /// Only the fields in which they differ are changed.
    pub fn with_edits(&self, shown: &Self, typed: &Self) -> Self {
        use crate::model::edits::edited;
        Self {
            name: edited(&shown.name, &typed.name, &self.name),
            from: edited(&shown.from, &typed.from, &self.from),
            to: edited(&shown.to, &typed.to, &self.to),
            by: edited(&shown.by, &typed.by, &self.by),
            best: edited(&shown.best, &typed.best, &self.best),
            scoring: edited(&shown.scoring, &typed.scoring, &self.scoring),
            points: [0, 1, 2].map(|result| edited(&shown.points[result], &typed.points[result], &self.points[result])),
            least_games: edited(&shown.least_games, &typed.least_games, &self.least_games),
            line: edited(&shown.line, &typed.line, &self.line),
        }
    }
}

impl super::League {
    /// The season that the page proposes for these days. Its rule rewards playing well, and not just playing often.
    pub fn usual_season(&self, from: Day, to: Day) -> Season {
        let info = self.system_info();
        let plain = Season::between(from, to);
        let least_games = Some(if to.days_since(from) < LONG_SEASON_DAYS { FEW_GAMES } else { LONG_SEASON_GAMES });
        if info.games.board {
            Season { best: Some(FEW_GAMES), ..plain }
        } else if info.ranks {
            // A ladder's score grows with the number of games, even when it starts afresh.
            Season { by: RankBy::Average, least_games, ..plain }
        } else {
            Season { by: RankBy::FreshRating, least_games, ..plain }
        }
    }

    pub fn season_called(&self, name: &str) -> Option<&Season> {
        self.seasons.iter().find(|season| name::key_of(&season.name) == name::key_of(name))
    }

    /// Adds a season, replacing the one named `old` if that is given. Seasons are kept latest first.
    pub fn put_season(&mut self, old: Option<&str>, season: Season) -> Result<(), ValidationError> {
        if old != Some(&season.name) && !season.name.trim().is_empty() {
            name::check_visible(&season.name)?;
        }
        let mut seasons = match old {
            Some(old) => self.seasons_without(old)?,
            None => self.seasons.clone(),
        };
        let points = season.points.map(crate::model::number::kept);
        seasons.push(Season { name: name::tidy(&season.name), points, ..season });
        seasons.sort_by_key(|season| std::cmp::Reverse((season.to, season.from)));
        check_all(&seasons).map(|()| self.seasons = seasons)
    }

    pub fn delete_season(&mut self, name: &str) -> Result<(), ValidationError> {
        self.seasons_without(name).map(|seasons| self.seasons = seasons)
    }

    fn seasons_without(&self, name: &str) -> Result<Vec<Season>, ValidationError> {
        let gone = self.season_called(name).ok_or(ValidationError::SeasonGone)?;
        Ok(self.seasons.iter().filter(|&season| season != gone).cloned().collect())
    }
}
