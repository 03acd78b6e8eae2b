//! Rating charts. The x axis is an entry's position in the league's rating order, so all players share one axis.

use super::career::History;
use crate::league::League;
use crate::model::day::Day;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay, Step};

/// The most points worth drawing: about one for each pixel.
const POINTS: usize = 800;
const MOST_GAPS: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The entry's position in the order of rating, from 1.
    pub rating_position: usize,
    /// The entry's position in the log.
    pub index: usize,
    pub step: Step,
    /// How many points the ratings before and after it may be out by. They are 0 in a system that does not know.
    pub deviations: [f64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The position in the rating order, and the rating, at which the line begins.
    pub start: (usize, f64),
    pub games: Vec<Point>,
}

/// Maps positions in the rating order (x) and ratings (y) onto a grid of 100 by 100.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartScale {
    rating_positions: [usize; 2],
    /// The ratings at which grid lines are drawn, lowest first. They are round numbers that span every plotted rating.
    pub levels: Vec<f64>,
}

impl History {
    pub fn curve(&self, league: &League, player: PlayerIndex) -> Curve {
        let mut games = Vec::new();
        for (&index, rating_position) in self.order.iter().zip(1..) {
            let own = league.log[index].seats.iter().enumerate().filter(|(_, seat)| seat.player == player);
            games.extend(own.map(|(seat, _)| Point {
                rating_position,
                index,
                step: self.step(index, seat),
                deviations: [0.0; 2],
            }));
        }
        let opening = league.players[player].rating.unwrap_or(league.system().start());
        Curve { start: (games.first().map_or(0, |first| first.rating_position - 1), opening), games }
    }
}

impl Point {
    /// One edge of the band, before and after the entry. `side` is 1 for the top and −1 for the bottom.
    fn edges(&self, side: f64) -> [(usize, f64); 2] {
        let [before, after] = self.deviations;
        [
            (self.rating_position - 1, self.step.before + side * before),
            (self.rating_position, self.step.after + side * after),
        ]
    }
}

impl Curve {
    /// Adds the deviations, if the system has them. The curve must have all of this player's entries.
    pub fn with_deviations(mut self, league: &League, history: &History, player: PlayerIndex) -> Self {
        let (system, opening) = (league.system(), league.opening_records());
        if system.deviation(&opening[player]).is_none() {
            return self;
        }
        // Before each entry: the deviation as the player's last game left it, and as it has grown by that entry's day.
        let mut deviations = Vec::with_capacity(history.order.len() + 1);
        let mut note = |day: Option<Day>, records: &[Record]| {
            deviations.push(
                [None, day].map(|as_of| system.deviation(&Record { as_of, ..records[player].clone() }).unwrap_or(0.0)),
            );
        };
        let mut watch = |position: usize, records: &[Record]| note(Some(league.log[position].date), records);
        let last = Replay::run_watched(system, opening, &league.log, &history.order, Some(&mut watch)).records;
        note(None, &last);
        for game in &mut self.games {
            game.deviations = [deviations[game.rating_position - 1][1], deviations[game.rating_position][0]];
        }
        self
    }

    /// Keeps only the games within `days` of the curve's latest game. `None` keeps them all.
    pub fn last_days(mut self, league: &League, days: Option<i32>) -> Self {
        let date = |game: &Point| league.log[game.index].date;
        if let Some(from) = self.games.last().zip(days).map(|(last, days)| date(last).plus_days(-days)) {
            self.games.retain(|game| date(game) >= from);
            self.start = self.games.first().map_or(self.start, |first| (first.rating_position - 1, first.step.before));
        }
        self
    }

    /// Keeps only the part of this curve that lies within `other`'s range on the x axis.
    pub fn clipped_to(mut self, other: &Self) -> Self {
        let [first, last] = other.rating_positions();
        let earlier = self.games.iter().rfind(|game| game.rating_position <= first);
        self.start = earlier.map_or(self.start, |game| (first, game.step.after));
        self.games.retain(|game| (first + 1..=last).contains(&game.rating_position));
        self.start.0 = self.start.0.clamp(first, last);
        self
    }

    /// The index of the game nearest to `part`, a fraction of the chart's width from 0 to 1.
    pub fn nearest(&self, part: f64) -> usize {
        let [first, last] = self.rating_positions().map(|rating_position| rating_position as f64);
        let distance = |game: usize| (self.games[game].rating_position as f64 - first - part * (last - first)).abs();
        (0..self.games.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    fn rating_positions(&self) -> [usize; 2] {
        [self.start.0, self.games.last().map_or(self.start.0, |last| last.rating_position)]
    }

    fn points(&self) -> impl Iterator<Item = (usize, f64)> {
        [self.start].into_iter().chain(self.games.iter().map(|game| (game.rating_position, game.step.after)))
    }
}

impl ChartScale {
    pub fn of(own: &Curve, rival: Option<&Curve>) -> Self {
        let band = own
            .games
            .iter()
            .filter(|game| game.deviations[1] > 0.0)
            .flat_map(|game| [game.edges(-1.0), game.edges(1.0)])
            .flatten()
            .map(|(_, rating)| rating);
        let [least, most] =
            extremes([own].into_iter().chain(rival).flat_map(Curve::points).map(|(_, rating)| rating).chain(band));
        Self { rating_positions: own.rating_positions(), levels: round_levels(least, most) }
    }

    pub fn x(&self, rating_position: usize) -> String {
        percent(rating_position as f64, self.rating_positions.map(|rating_position| rating_position as f64))
    }

    pub fn y(&self, rating: f64) -> String {
        percent(rating, [self.levels[self.levels.len() - 1], self.levels[0]])
    }

    pub fn guides(&self) -> String {
        self.levels.iter().map(|&level| format!("M0 {}H100", self.y(level))).collect()
    }

    /// The area within one deviation of the curve, as an SVG path.
    pub fn band(&self, curve: &Curve) -> String {
        let step = curve.games.len().div_ceil(POINTS).max(1);
        let games = || curve.games.iter().step_by(step).chain(curve.games.last().filter(|_| step > 1));
        let top = games().flat_map(|game| game.edges(1.0));
        let bottom = games().rev().flat_map(|game| game.edges(-1.0).into_iter().rev());
        let corners = Vec::from_iter(
            top.chain(bottom).map(|(position, rating)| format!("{} {}", self.x(position), self.y(rating))),
        );
        format!("M{}z", corners.join("L"))
    }

    /// The curve as an SVG path, flat between games. A long curve skips points, but keeps its highest and lowest.
    pub fn path(&self, curve: &Curve) -> String {
        let count = curve.games.len();
        let extremes = extremes(curve.points().map(|(_, rating)| rating));
        let is_kept = |&(position, (_, rating)): &(usize, (usize, f64))| {
            position % count.div_ceil(POINTS).max(1) == 0 || position == count || extremes.contains(&rating)
        };
        let game = |(_, (rating_position, rating))| {
            format!("H{}L{} {}", self.x(rating_position - 1), self.x(rating_position), self.y(rating))
        };
        let games: String = curve.points().enumerate().skip(1).filter(is_kept).map(game).collect();
        format!("M{} {}{games}H100", self.x(curve.start.0), self.y(curve.start.1))
    }
}

/// An SVG path of evenly spaced ratings, on a grid of 100 by 100.
pub fn sparkline(ratings: &[f64]) -> String {
    let [least, most] = extremes(ratings.iter().copied());
    let last = ratings.len().saturating_sub(1) as f64;
    let point = |(step, &rating): (usize, &f64)| {
        let verb = if step == 0 { 'M' } else { 'L' };
        format!("{verb}{} {}", percent(step as f64, [0.0, last]), percent(rating, [most, least]))
    };
    ratings.iter().enumerate().map(point).collect()
}

/// Grid levels that span `least` to `most`. Their spacing is 1, 2 or 5 times a power of ten.
fn round_levels(least: f64, most: f64) -> Vec<f64> {
    let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let ends = |step: f64| [(least / step).floor(), (most / step).ceil()];
    let step = steps.take(60).find(|&step| ends(step)[1] - ends(step)[0] <= MOST_GAPS).unwrap_or(f64::MAX);
    let [first, last] = ends(step);
    let [first, last] = if first == last { [first - 1.0, last + 1.0] } else { [first, last] };
    (first as i64..=last as i64).map(|multiple| multiple as f64 * step).collect()
}

fn extremes(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::INFINITY, f64::NEG_INFINITY], |[least, most], value| [least.min(value), most.max(value)])
}

/// Where a value lies between two others, from 0 to 100.
fn percent(value: f64, [from, to]: [f64; 2]) -> String {
    number::brief(if from == to { 50.0 } else { 100.0 * (value - from) / (to - from) }, 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(start: (usize, f64), games: &[(usize, f64)]) -> Curve {
        let point = |&(rating_position, after): &(usize, f64)| Point {
            rating_position,
            index: rating_position - 1,
            step: Step { before: 0.0, after },
            deviations: [0.0; 2],
        };
        Curve { start, games: games.iter().map(point).collect() }
    }

    #[test]
    fn levels_are_round_and_take_in_every_rating() {
        assert_eq!(round_levels(1483.2, 1671.9), [1450.0, 1500.0, 1550.0, 1600.0, 1650.0, 1700.0]);
        assert_eq!(round_levels(1600.0, 1616.0), [1600.0, 1605.0, 1610.0, 1615.0, 1620.0]);
        assert_eq!(round_levels(-12.0, 31.0), [-20.0, 0.0, 20.0, 40.0]);
        assert_eq!(round_levels(1500.0, 1500.0), [1499.0, 1500.0, 1501.0]);
    }

    #[test]
    fn a_rival_is_drawn_over_the_same_games_from_the_rating_they_then_had() {
        let own = curve((4, 1600.0), &[(5, 1610.0), (8, 1620.0)]);
        let rival = curve((0, 1600.0), &[(1, 1590.0), (3, 1580.0), (6, 1600.0), (9, 1700.0)]).clipped_to(&own);
        let scale = ChartScale::of(&own, Some(&rival));
        assert_eq!(scale.levels, [1580.0, 1590.0, 1600.0, 1610.0, 1620.0]);
        assert_eq!(scale.path(&own), "M0 50H0L25 25H75L100 0H100");
        assert_eq!(scale.path(&rival), "M0 100H25L50 50H100");
        assert_eq!([0.0, 0.6, 0.7].map(|part| own.nearest(part)), [0, 0, 1]);
    }

    #[test]
    fn a_band_spans_each_deviation() {
        let mut own = curve((0, 1500.0), &[(1, 1550.0), (2, 1500.0)]);
        [own.games[0].step.before, own.games[1].step.before] = [1500.0, 1550.0];
        [own.games[0].deviations, own.games[1].deviations] = [[100.0, 40.0], [50.0, 20.0]];
        // The levels run from 1400 to 1600. The band widens between the games.
        let band = "M0 0L50 5L50 0L100 40L100 60L50 50L50 45L0 100z";
        assert_eq!(ChartScale::of(&own, None).band(&own), band);
    }

    #[test]
    fn a_sparkline_fills_its_box() {
        assert_eq!(sparkline(&[10.0, 30.0, 20.0]), "M0 100L50 0L100 50");
        assert_eq!(sparkline(&[]), "");
    }
}
