//! The numbers that a value may take. Forms, files and the API share each range and its wording.

use crate::fault::Fault;
use crate::{limits, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
}

impl Range {
    pub const RATING: Self = Self::between(-limits::RATING, limits::RATING);
    pub const COUNT: Self = Self::whole(0.0, limits::COUNT as f64);
    pub const MATCH_LENGTH: Self = Self::whole(1.0, limits::MATCH_LENGTH as f64);

    pub const fn between(min: f64, max: f64) -> Self {
        Self { min, max, whole: false }
    }

    pub const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true }
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && (!self.whole || number::is_whole(value))
    }

    pub fn check(&self, what: &'static str, value: f64) -> Result<(), Fault> {
        if self.holds(value) { Ok(()) } else { Err(Fault::OutOfRange { what, wanted: self.wanted() }) }
    }

    /// As in "a whole number from 1 to 999".
    pub fn wanted(&self) -> String {
        let bound = |value: f64| match value {
            ..=-1000.0 => format!("−{}", number::grouped(-value as usize)),
            1000.0.. => number::grouped(value as usize),
            _ => number::brief(value, 6),
        };
        format!("a {}number from {} to {}", if self.whole { "whole " } else { "" }, bound(self.min), bound(self.max))
    }
}
