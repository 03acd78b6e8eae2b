//! The numbers that a value may take. Forms, files and the API share each range and its wording.

use crate::model::error::ValidationError;
use crate::model::{limits, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
}

impl Range {
    pub const RATING: Self = Self::between(-limits::RATING, limits::RATING);
    pub const DEVIATION: Self = Self::between(1.0, 10_000.0);
    pub const COUNT: Self = Self::whole(0.0, limits::COUNT as f64);
    pub const YEAR: Self = Self::whole(1000.0, 9999.0);
    pub const MATCH_LENGTH: Self = Self::whole(1.0, limits::MATCH_LENGTH as f64);
    /// The range of a Diplomacy variant's factor, which is what its games are worth compared with Standard.
    pub const FACTOR: Self = Self::between(0.0, 1.0);
    /// The allowed sum of the parts played on one power.
    /// Our rule: logs round each part, so the sum is seldom exactly 1.
    pub const PARTS_OF_A_POWER: Self = Self::between(0.95, 1.05);
    pub const PART: Self = Self::between(0.0, Self::PARTS_OF_A_POWER.max);

    pub const fn between(min: f64, max: f64) -> Self {
        Self { min, max, whole: false }
    }

    pub const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true }
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && (!self.whole || number::is_whole(value))
    }

    pub fn check(&self, what: &'static str, value: f64) -> Result<(), ValidationError> {
        if self.holds(value) { Ok(()) } else { Err(ValidationError::OutOfRange { what, wanted: self.wanted() }) }
    }

    /// Describes the range for an error message, as in "a whole number from 1 to 999".
    pub fn wanted(&self) -> String {
        let bound = |value: f64| match value {
            ..=-1000.0 => format!("−{}", number::grouped(-value as usize)),
            1000.0.. => number::grouped(value as usize),
            _ => number::brief(value, 6),
        };
        format!("a {}number from {} to {}", if self.whole { "whole " } else { "" }, bound(self.min), bound(self.max))
    }
}
