//! Which file a lasting address means, and how it is to be read.

use super::PublishedError;
use super::visit::{self, PublishedRoute};
use crate::formats::link::without_percent_escapes;
use crate::import::question;
use crate::import::unattended::Answers;
use crate::model::error::ValidationError;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::systems::settings::{Value, ValueKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// The file's percent-encoded path, relative to the page's folder or, with a leading `/`, to the host's root.
    /// It cannot name another host.
    pub path: String,
    /// How to read the file, as keys and values. They are the same options that the API's `read` takes.
    options: Vec<(String, String)>,
}

impl Address {
    /// Reads what follows `#/at/`, and checks its options.
    pub fn parse(text: &str) -> Result<Self, PublishedError> {
        let PublishedRoute { address, .. } = PublishedRoute::of(text);
        let mut parts = address.split(';');
        let path = parts.next().unwrap_or_default();
        // Browsers read `\` as `/`, and skip tabs, line ends and leading spaces.
        if path.trim_start().starts_with("//") || path.contains(|c: char| matches!(c, ':' | '\\') || c.is_control()) {
            return Err(PublishedError::OtherHost);
        }
        visit::extension(path).filter(|_| !path.contains('#')).ok_or(PublishedError::NoFile)?;
        let option = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (without_percent_escapes(key), without_percent_escapes(value))
        };
        let address = Self { path: path.to_owned(), options: parts.map(option).collect() };
        address.reading()?;
        Ok(address)
    }

    /// The file's decoded name, without its folder.
    pub fn file_name(&self) -> String {
        without_percent_escapes(self.path.rsplit('/').next().unwrap_or_default())
    }

    pub fn has_extension(&self, wanted: &[&str]) -> bool {
        visit::extension(&self.path).is_some_and(|own| wanted.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// How to read a file of results. `None` if the address names no system.
    pub fn reading(&self) -> Result<Option<(Rules, Answers<'_>)>, PublishedError> {
        let Some(system) = self.option("system") else { return Ok(None) };
        let mut rules = Rules::parse(system)?;
        let mut answers = Answers::default();
        for (key, text) in &self.options {
            let flag = |name| text.parse().map_err(|_| ValidationError::must_be(name, "true or false"));
            match key.as_str() {
                "system" | "encoding" => {}
                "sheet" => answers.sheet = Some(text),
                "owner" => answers.owner = Some(text),
                "dayFirst" => answers.day_first = Some(flag("dayFirst")?),
                "lowestWins" => answers.lowest_wins = Some(flag("lowestWins")?),
                "year" => {
                    let year = number::parse(text).unwrap_or(0.0);
                    answers.year = Range::YEAR.check("The year", year).map(|()| Some(year as i32))?;
                }
                _ if let Some(key) = key.strip_prefix(question::ANSWERS) => answers.choices.push((key, text)),
                _ => {
                    let setting = Rules::any_setting(key).ok_or_else(|| PublishedError::UnknownOption(key.clone()))?;
                    rules.set(key, value_of(text, setting.wanted))?;
                    answers.settings.push((setting.key, value_of(text, setting.wanted)));
                }
            }
        }
        Ok(Some((rules, answers)))
    }
}

/// Parses an option's value. Text of the wrong kind is passed on as a choice, so that the setting reports the error.
fn value_of(text: &str, wanted: ValueKind) -> Value {
    let value = match wanted {
        ValueKind::Number(_) | ValueKind::OptionalNumber(_) => number::parse(text).map(Value::Number),
        ValueKind::Flag => text.parse().ok().map(Value::Flag),
        ValueKind::Choice(_) | ValueKind::Numbers(..) => None,
    };
    value.unwrap_or_else(|| Value::Choice(text.to_owned()))
}
