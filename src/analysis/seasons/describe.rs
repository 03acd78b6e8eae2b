//! A season and its table in words, for its screen and its post.

use super::SeasonTable;
use crate::league::League;
use crate::league::season::{RankBy, Season};
use crate::model::day::MONTH_NAMES;
use crate::model::name;
use crate::model::number::{self, counted};
use crate::systems::board::Scoring;

/// 1 and 0.1, in millionths. The index is the number of decimals.
const UNITS: [i64; 2] = [1_000_000, 100_000];

impl Season {
    /// The season's name. An unnamed season is titled by its year, its month or its date range.
    pub fn title(&self) -> String {
        let lasts = |months| self.from.plus_months(months) == self.to.plus_days(1);
        match self.from.parts() {
            _ if !self.name.is_empty() => self.name.clone(),
            (year, 1, 1) if lasts(12) => year.to_string(),
            (year, month, 1) if lasts(1) => format!("{} {year}", MONTH_NAMES[usize::from(month - 1)]),
            _ => self.days(),
        }
    }

    pub fn days(&self) -> String {
        if self.from == self.to {
            self.to.long_format()
        } else {
            format!("{} to {}", self.from.long_format(), self.to.long_format())
        }
    }

    /// The heading for the column of totals.
    pub fn measure(&self) -> &'static str {
        match self.by {
            RankBy::Points => "Points",
            RankBy::Average => "Average",
            RankBy::FreshRating => "Rating",
        }
    }

    /// Explains in sentences how the season is scored.
    pub fn method(&self, league: &League) -> String {
        let games = league.system_info().games;
        let [win, tie, loss] = self.points.map(number::plain);
        let worth = match games {
            _ if games.board => self.scoring.name().to_owned(),
            _ if games.ties => format!("{win} for a win, {tie} for a tie and {loss} for a loss"),
            _ => format!("{win} for a win and {loss} for a loss"),
        };
        let method = match (self.by, self.best) {
            (RankBy::FreshRating, _) => {
                "Ranked by a rating from these games alone, with everyone starting level.".to_owned()
            }
            (RankBy::Average, _) => format!("{worth}, averaged over each player's games."),
            (RankBy::Points, Some(best)) => {
                format!("{worth}, from each player's best {}.", counted(best as usize, "game"))
            }
            (RankBy::Points, None) => format!("{worth}."),
        };
        let least = self.least_games.map(|least| format!(" No rank until {}.", counted(least as usize, "game")));
        method + &least.unwrap_or_default()
    }
}

impl SeasonTable {
    /// Says who is first, as in "Ann leads." `None` if nobody has a rank.
    pub fn describe_leader(&self, league: &League, is_over: bool) -> Option<String> {
        let leaders = self.lines.iter().take_while(|line| line.rank == Some(1)).count();
        let first = name::isolated(league.name_of(self.lines.first()?.player));
        Some(match (leaders, is_over) {
            (0, _) => return None,
            (1, true) => format!("{first} won."),
            (1, false) => format!("{first} leads."),
            _ => format!("{leaders} players share first place."),
        })
    }

    /// Formats each row's total.
    /// All get the same number of decimals, with more if two different totals would look equal.
    pub fn describe_totals(&self, league: &League, season: &Season) -> Vec<String> {
        let totals = || self.lines.iter().map(|line| line.total);
        let is_exact = |&decimals: &usize| totals().all(|it| number::to_millionths(it) % UNITS[decimals] == 0);
        let tells_apart = |decimals: &usize| {
            let differs = |(a, b): (f64, f64)| a == b || number::fixed(a, *decimals) != number::fixed(b, *decimals);
            totals().zip(totals().skip(1)).all(differs)
        };
        let least = match season.by {
            RankBy::FreshRating => league.system().table_decimals(),
            _ => (0..UNITS.len()).find(is_exact).unwrap_or(2),
        };
        // Ratings are seldom far apart all the way down, so they are not given decimals to tell them apart.
        let decimals = if season.by == RankBy::FreshRating { least } else { (least..3).find(tells_apart).unwrap_or(3) };
        totals().map(|total| number::fixed(total, decimals)).collect()
    }

    /// How many rows are above the season's cut-off line. Tied players stay on the same side of it. `None` if there is
    /// no line, or if all the rows are on one side.
    pub fn lines_above(&self, season: &Season) -> Option<usize> {
        let last = season.line? as usize;
        let above = self.lines.partition_point(|line| line.rank.is_some_and(|rank| rank <= last));
        (1..self.lines.len()).contains(&above).then_some(above)
    }

    /// A note for readers on how boards with missing details were scored. `None` if nothing had to be assumed.
    pub fn caveat(&self, league: &League, season: &Season) -> Option<String> {
        let boards = self.boards_in_doubt(league, season.scoring);
        let assumed = match season.scoring {
            Scoring::AsEntered => "With no points entered, and so worth nothing",
            _ => {
                "With no centre counts or not Standard, and so by our own rule a solo's points are shared by draw size, \
                 or by sum of squares where there are counts"
            }
        };
        (boards > 0 && season.by != RankBy::FreshRating).then(|| format!("{assumed}: {}.", counted(boards, "board")))
    }
}
