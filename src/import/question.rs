//! The questions that the keeper is asked when a wrong guess would give wrong games.

use serde::{Deserialize, Serialize};

use super::mapping::Mapping;

/// What a question, or a doubt that may lead to one, is about. A remembered mapping stores these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    Sheet,
    DayOrMonth,
    Year,
    Owner,
    /// Who played or who won, in a row that the plausible readings read differently.
    #[serde(alias = "UnusedScores")]
    Layout,
    /// Whether a cell such as "Ann, Bo" is a team.
    Teams,
    /// Which players' columns make up which side. It is asked as [`Self::Layout`].
    Sides,
    /// Which side a result is written for. It is asked as [`Self::Layout`].
    WhoseResult,
    /// What a word or a number in a column of results stands for.
    Meanings,
    /// Whether some text in a column that is not used changes a game's result.
    Remarks,
    /// Whether 0–0 is a draw.
    NilScore,
    HighOrLow,
    Grouping,
    /// Whether each game is listed once for each player.
    Mirrored,
    UnusedNames,
    /// Whether the names are really players, when nearly every one appears only once.
    Strangers,
    /// Whether the names are really players, when they hold scores or lists.
    OddNames,
    ManySkipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub topic: Topic,
    /// The option that answers it in a script or an address, such as `dayFirst` or `answers.teams`.
    pub option: String,
    pub text: String,
    /// Empty if the answer has to be typed.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The value of the question's option that picks this choice.
    pub value: String,
    pub label: String,
    /// How the sheet is read once it is picked.
    pub mapping: Mapping,
}

/// How the options in the `answers` object start, in a question and in an address.
pub const ANSWERS: &str = "answers.";

impl Topic {
    pub fn ask(self, text: impl Into<String>) -> Question {
        let option = match self {
            Self::Sheet => "sheet",
            Self::DayOrMonth => "dayFirst",
            Self::Year => "year",
            Self::Owner => "owner",
            Self::HighOrLow => "lowestWins",
            Self::Layout | Self::Sides | Self::WhoseResult => "answers.layout",
            Self::Teams => "answers.teams",
            Self::Meanings => "answers.result",
            Self::Remarks => "answers.remark",
            Self::NilScore => "answers.nilScore",
            Self::Grouping => "answers.oneGame",
            Self::Mirrored => "answers.listedTwice",
            Self::UnusedNames => "answers.played",
            Self::Strangers | Self::OddNames => "answers.arePlayers",
            Self::ManySkipped => "answers.skipRows",
        };
        Question { topic: self, option: option.to_owned(), text: text.into(), choices: Vec::new() }
    }
}

impl Question {
    /// Names the column or the value that it is about, where one topic can raise several questions.
    pub fn about(mut self, subject: &str) -> Self {
        self.option = format!("{}.{subject}", self.option);
        self
    }

    /// Adds a choice that settles the topic, and makes `change` to the present mapping.
    pub fn choice(mut self, value: &str, label: &str, mapping: &Mapping, change: impl FnOnce(&mut Mapping)) -> Self {
        let mut mapping = mapping.clone();
        mapping.settled.insert(self.topic);
        change(&mut mapping);
        self.choices.push(Choice { value: value.to_owned(), label: label.to_owned(), mapping });
        self
    }

    /// How a script answers it.
    pub fn remedy(&self) -> String {
        let option = match self.option.strip_prefix(ANSWERS) {
            Some(key) => format!("\"{key}\" in answers"),
            None => self.option.clone(),
        };
        let choices = self.choices.iter().map(|choice| format!("\"{}\" ({})", choice.value, choice.label));
        match self.topic {
            Topic::Sheet => "Set sheet to its name.".to_owned(),
            Topic::Year => "Set year to it.".to_owned(),
            Topic::Owner => "Set owner to their name.".to_owned(),
            Topic::DayOrMonth | Topic::HighOrLow => format!("Set {option} to true or false."),
            _ => format!("Set {option} to {}.", Vec::from_iter(choices).join(" or ")),
        }
    }
}
