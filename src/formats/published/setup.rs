//! Makes the link of a live league, from its keeper's choices and answers.

use super::{Address, FormAddress, Location, Published, PublishedError};
use crate::import::live::{emails, questions};
use crate::import::progress::OnProgress;
use crate::import::sheets::Source;
use crate::league::League;
use crate::league::look::Colour;
use crate::model::day::Day;
use crate::model::number;
use crate::systems::Rules;
use crate::systems::settings::Value;

/// What the keeper has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub location: Location,
    /// The league whose name, rules, look and ranking the link is to carry.
    pub league: League,
    pub form: Option<FormAddress>,
    /// The answers to the importer's questions, in the order in which they were asked.
    pub answers: Vec<String>,
}

/// A finished link, and what a member would see there now.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveLink {
    pub address: Address,
    pub preview: Published,
}

/// Whether the sheet has email addresses, or a column that is to collect them.
pub fn has_emails(source: &Source) -> bool {
    emails::hide(&mut source.clone(), |_| false)
}

impl Plan {
    /// Makes the link. If there is a question still to answer, that is the error.
    pub async fn link(
        &self,
        bytes: &[u8],
        source: &Source,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<LiveLink, PublishedError> {
        let mut hidden = source.clone();
        emails::hide(&mut hidden, |_| false);
        let (reading, games) =
            questions::options(&hidden, &self.league.rules, &self.answers, today, on_progress).await?;
        let address = Address::new(self.location.clone(), [self.description(), reading].concat());
        // The preview is read from the link's own text, so the keeper sees just what the members will.
        let address = Address::parse(&address.to_string())?;
        let url = address.location.url();
        let preview = Published::of_results(&address, &url, bytes, source.clone(), today, on_progress).await?;
        let is_same = |one: &League, other: &League| {
            one.log.iter().map(|it| one.fingerprint(it)).eq(other.log.iter().map(|it| other.fingerprint(it)))
        };
        is_same(&preview.league, &games).then_some(LiveLink { address, preview }).ok_or(PublishedError::NotRepeatable)
    }

    /// The options that describe the league. Those that have their default are left out.
    fn description(&self) -> Vec<(String, String)> {
        let League { name, rules, look, ranking, .. } = &self.league;
        let usual = Rules::from_key(rules.key()).into_iter().flat_map(|usual| usual.settings());
        let settings = rules.settings().zip(usual).filter(|((_, own), (_, usual))| own != usual);
        let options = [
            ("system", Some(rules.key().to_owned())),
            ("name", Some(name.clone())),
            ("colour", (look.colour != Colour::default()).then(|| look.colour.key().to_owned())),
            ("emoji", Some(look.emoji.clone())),
            ("idleDays", ranking.idle_days.map(|days| days.to_string())),
            ("leastGames", ranking.least_games.map(|games| games.to_string())),
            ("form", self.form.as_ref().map(|form| form.option().to_owned())),
        ];
        let options = options.into_iter().chain(settings.map(|((setting, value), _)| (setting.key, text_of(value))));
        options.filter_map(|(key, value)| Some((key.to_owned(), value.filter(|it| !it.is_empty())?))).collect()
    }
}

fn text_of(value: Value) -> Option<String> {
    match value {
        Value::Unset => None,
        Value::Number(value) => Some(number::plain(value)),
        Value::Flag(on) => Some(on.to_string()),
        Value::Choice(key) => Some(key),
        Value::Numbers(cells) => Some(Vec::from_iter(cells.into_iter().map(number::plain)).join(",")),
    }
}
