//! The questions that the keeper is asked when a wrong guess would give wrong games.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    Sheet,
    DayOrMonth,
    Year,
    Owner,
    /// Whether a cell such as "Ann, Bo" is a team.
    Teams,
    /// Which players' columns make up which side.
    Sides,
    /// Which side a result is written for.
    WhoseResult,
    /// What the numbers in a column of results stand for.
    Meanings,
    HighOrLow,
    Grouping,
    /// Whether each game is listed once for each player.
    Mirrored,
    UnusedNames,
    UnusedScores,
    /// Whether the names are really players, when nearly every one appears only once.
    Strangers,
    /// Whether the names are really players, when they hold scores or lists.
    OddNames,
    ManySkipped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    pub text: String,
}

impl Topic {
    pub fn ask(self, text: impl Into<String>) -> Question {
        Question { topic: self, text: text.into() }
    }
}

/// Shows the question and then the option that answers it, for API callers, who have no screen.
impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remedy = match self.topic {
            Topic::Sheet => "Set sheet to its name.",
            Topic::DayOrMonth => "Set dayFirst to true or false.",
            Topic::Year => "Set year to it.",
            Topic::Owner => "Set owner to their name.",
            Topic::HighOrLow => "Set lowestWins to true or false.",
            _ => "Answer on the import screen, or lay the file out as the page exports it.",
        };
        write!(out, "{} {remedy}", self.text)
    }
}
