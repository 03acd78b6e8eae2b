//! A lasting address: which file it means, and the options that say how to read it.

use std::fmt::{self, Write};

use super::visit::PublishedRoute;
use super::{FormAddress, Location, PublishedError};
use crate::formats::link::without_percent_escapes;
use crate::import::cells::names::TEAM_SIGNS;
use crate::import::live::Instructions;
use crate::import::question;
use crate::import::unattended::Answers;
use crate::league::look::{Colour, Look};
use crate::league::{League, Ranking};
use crate::model::error::ValidationError;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::systems::settings::{Value, ValueKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub location: Location,
    /// As keys and values: the options of the API's `read`, and those that describe the league.
    options: Vec<(String, String)>,
}

impl Address {
    pub(super) fn new(location: Location, options: Vec<(String, String)>) -> Self {
        Self { location, options }
    }

    /// Reads a lasting address, and checks its options.
    pub fn parse(text: &str) -> Result<Self, PublishedError> {
        let PublishedRoute { address, .. } = PublishedRoute::of(text);
        let mut parts = address.split(';');
        let path = parts.next().unwrap_or_default();
        let option = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (without_percent_escapes(key), without_percent_escapes(value))
        };
        let (tabs, options): (Vec<_>, Vec<_>) = parts.map(option).partition(|(key, _)| key == "gid");
        let address = Self::new(Location::new(path, tabs.last().map(|(_, gid)| gid.as_str()))?, options);
        address.option("form").map(FormAddress::of_option).transpose()?;
        address.empty_league()?;
        Ok(address)
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn form(&self) -> Option<FormAddress> {
        FormAddress::of_option(self.option("form")?).ok()
    }

    /// How to read a file of results. `None` if the address names no system.
    pub fn instructions(&self) -> Result<Option<Instructions<'_>>, PublishedError> {
        let Some(system) = self.option("system") else { return Ok(None) };
        let mut rules = Rules::parse(system)?;
        let mut answers = Answers::default();
        for (key, text) in &self.options {
            let flag = |name| text.parse().map_err(|_| ValidationError::must_be(name, "true or false"));
            match key.as_str() {
                "system" | "encoding" | "columns" | "form" | "name" | "colour" | "emoji" | "idleDays"
                | "leastGames" => {}
                "teamSign" if TEAM_SIGNS.contains(&text.as_str()) => {}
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
        Ok(Some(Instructions { rules, answers, columns: self.option("columns"), team_sign: self.option("teamSign") }))
    }

    /// The league that the options describe, without its games. Its name is empty unless they give one.
    pub fn empty_league(&self) -> Result<Option<League>, PublishedError> {
        let Some(Instructions { rules, .. }) = self.instructions()? else { return Ok(None) };
        let mut league = League::new(String::new(), String::new(), rules);
        self.describe(&mut league)?;
        Ok(Some(league))
    }

    /// Gives a league the name, the look and the ranking that the options state.
    pub(super) fn describe(&self, league: &mut League) -> Result<(), ValidationError> {
        if let Some(name) = self.option("name") {
            league.set_name(name)?;
        }
        if let Some(key) = self.option("colour") {
            league.look.colour =
                Colour::from_key(key).ok_or_else(|| ValidationError::must_be("The colour", "one such as blue"))?;
        }
        if let Some(emoji) = self.option("emoji") {
            league.look.emoji = Look::parse_emoji(emoji)?;
        }
        // Text that is no number becomes 0, which `set_ranking` refuses.
        let count = |key| self.option(key).map(|text| text.parse().unwrap_or(0));
        league.set_ranking(Ranking {
            idle_days: count("idleDays").or(league.ranking.idle_days),
            least_games: count("leastGames").or(league.ranking.least_games),
        })
    }
}

/// The address as it is given to members, with its options after a `?`.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.location.path)?;
        let tab = self.location.gid.as_deref().map(|gid| ("gid", gid));
        let options = tab.into_iter().chain(self.options.iter().map(|(key, value)| (key.as_str(), value.as_str())));
        for (index, (key, value)) in options.enumerate() {
            write!(out, "{}{}={}", if index == 0 { '?' } else { '&' }, encoded(key), encoded(value))?;
        }
        Ok(())
    }
}

fn encoded(text: &str) -> String {
    text.bytes().fold(String::new(), |mut encoded, byte| {
        match byte.is_ascii_alphanumeric() || b"-_.,".contains(&byte) {
            true => encoded.push(byte.into()),
            false => _ = write!(encoded, "%{byte:02X}"),
        }
        encoded
    })
}

/// Parses an option's value. Text of the wrong kind is passed on as a choice, so that the setting reports the error.
fn value_of(text: &str, wanted: ValueKind) -> Value {
    let value = match wanted {
        ValueKind::Number(_) | ValueKind::OptionalNumber(_) => number::parse(text).map(Value::Number),
        ValueKind::Flag => text.parse().ok().map(Value::Flag),
        ValueKind::Numbers(..) => text.split(',').map(number::parse).collect::<Option<_>>().map(Value::Numbers),
        ValueKind::Choice(_) => None,
    };
    value.unwrap_or_else(|| Value::Choice(text.to_owned()))
}
