//! A game's score, such as 11–7. It is kept and shown, and changes no rating.

use std::cmp::Ordering;
use std::fmt;

use super::error::ValidationError;
use super::game::Entry;
use super::range::Range;
use super::{limits, number};

/// A score as a list of parts (sets or rounds), each with a number for every side. Most games have one part or none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score(pub Vec<Vec<f64>>);

const DASHES: [char; 5] = ['-', '–', '—', '−', ':'];

impl Score {
    /// Reads `11-7`, `2½ : 1½` or `11–7, 9–11, 11–5`. Empty text is no score.
    pub fn parse(text: &str) -> Result<Self, ValidationError> {
        let pieces: Vec<&str> = text.split(DASHES).map(str::trim).collect();
        let closed_up = pieces.join("-");
        let parts = closed_up.split([' ', ',', ';', '/']).filter(|part| !part.is_empty());
        let parts: Option<Vec<Vec<f64>>> = parts.take(limits::SCORE_PARTS + 1).map(points).collect();
        parts.map(Self).ok_or_else(|| ValidationError::must_be("A score", "numbers with a dash between, as in 11-7"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn check(&self, sides: usize) -> Result<(), ValidationError> {
        if self.0.len() > limits::SCORE_PARTS {
            return Err(ValidationError::must_be("A score", &format!("in at most {} parts", limits::SCORE_PARTS)));
        }
        if self.0.iter().any(|part| part.len() != sides) {
            return Err(ValidationError::must_be(
                "A score",
                &format!("{}, one for each side", number::counted(sides, "number")),
            ));
        }
        self.0.iter().flatten().try_for_each(|&points| Range::RATING.check("Each number of a score", points))
    }

    /// Returns the score with its sides in the given order. `&[1, 0]` turns 11–7 into 7–11.
    pub fn of_sides(&self, sides: &[usize]) -> Self {
        Self(self.0.iter().map(|part| sides.iter().filter_map(|&side| part.get(side).copied()).collect()).collect())
    }
}

/// A way to tell from a score who did better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRule {
    /// Whether the lower score wins, as in golf.
    pub lowest_wins: bool,
    /// Whether the parts are added up. Otherwise the side that won more parts is ahead.
    pub by_total: bool,
}

impl ScoreRule {
    /// Every rule, with the commonest first.
    pub const ALL: [Self; 4] = [
        Self { lowest_wins: false, by_total: false },
        Self { lowest_wins: false, by_total: true },
        Self { lowest_wins: true, by_total: true },
        Self { lowest_wins: true, by_total: false },
    ];

    /// Whether a validated game's score agrees with its places under this rule. Below first place, a tie in either the
    /// score or the places always agrees, since clubs break such ties in their own ways.
    pub fn fits(self, game: &Entry) -> bool {
        let places: Vec<u8> = game.sides().map(|side| side[0].place).collect();
        let pair_fits = |one: usize, other: usize| {
            let by_place = places[other].cmp(&places[one]);
            let by_score = self.compare(&game.score, one, other);
            let is_lower_tie = places[one].min(places[other]) > 1 && (by_place.is_eq() || by_score.is_eq());
            by_place == by_score || is_lower_tie
        };
        (0..places.len()).all(|one| (0..one).all(|other| pair_fits(one, other)))
    }

    /// The place that a score gives each of its `sides`. Equal scores share a place.
    pub fn places(self, score: &Score, sides: usize) -> Vec<u8> {
        let ahead_of = |side| (0..sides).filter(|&other| self.compare(score, other, side).is_gt()).count();
        (0..sides).map(|side| 1 + ahead_of(side) as u8).collect()
    }

    /// `Greater` if side `one` did better.
    fn compare(self, score: &Score, one: usize, other: usize) -> Ordering {
        let leads = score.0.iter().map(|part| part[one] - part[other]).filter(|&lead| lead != 0.0);
        let lead: f64 = if self.by_total { leads.sum() } else { leads.map(f64::signum).sum() };
        let ordering = number::to_millionths(lead).cmp(&0);
        if self.lowest_wins { ordering.reverse() } else { ordering }
    }
}

/// Reads one side's points, such as `11` or `2½`.
pub fn parse_points(figure: &str) -> Option<f64> {
    match figure.strip_suffix('½') {
        Some("") => Some(0.5),
        Some(whole) => number::parse(&format!("{whole}.5")),
        None => number::parse(figure),
    }
}

/// Reads one part of a score, such as `11-7`. A dash with no number before it is a minus sign.
fn points(part: &str) -> Option<Vec<f64>> {
    let mut numbers = Vec::new();
    let mut pieces = part.split('-');
    while let Some(piece) = pieces.next() {
        let (sign, figure) = if piece.is_empty() { (-1.0, pieces.next()?) } else { (1.0, piece) };
        numbers.push(sign * parse_points(figure)? + 0.0);
    }
    (numbers.len() > 1).then_some(numbers)
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |part: &Vec<f64>| part.iter().map(|&points| number::brief(points, 6)).collect::<Vec<_>>().join("–");
        out.write_str(&self.0.iter().map(part).collect::<Vec<_>>().join(", "))
    }
}
