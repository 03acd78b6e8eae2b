//! Every system's settings under one set of names, which backups and the API share.

use super::json::Members;
use crate::model::number;
use crate::model::refusal::Refusal;
use crate::systems::Rules;
use crate::systems::jdpr::{Edition, Yars};
use crate::systems::ladder::Chart;
use crate::systems::zone::FORGIVE_EVERY;

/// What is left out keeps its default.
#[derive(Default)]
pub struct Settings {
    pub edition: Option<String>,
    pub yars: Option<String>,
    pub chart: Option<Vec<f64>>,
    pub start: Option<f64>,
    pub k: Option<f64>,
    pub whole_numbers: Option<bool>,
    pub ramp: Option<bool>,
    pub forgive_every: Option<f64>,
}

impl Settings {
    /// Takes the settings out of an object, and leaves its other members.
    pub fn take(saved: &mut Members) -> Result<Self, Refusal> {
        Ok(Self {
            edition: saved.text("edition")?,
            yars: saved.text("yars")?,
            chart: saved.take("chart").map(|chart| chart.numbers("The chart")).transpose()?,
            start: saved.number("start")?,
            k: saved.number("k")?,
            whole_numbers: saved.flag("wholeNumbers")?,
            ramp: saved.flag("ramp")?,
            forgive_every: saved.number("forgiveEvery")?,
        })
    }

    /// The named system under these settings. Those of other systems are ignored.
    pub fn rules(&self, system: &str) -> Result<Rules, Refusal> {
        let mut rules = Rules::from_key(system)
            .ok_or_else(|| Refusal::must_be("The system", "jdpr, ladder, zone or backgammon"))?;
        match &mut rules {
            Rules::Jdpr(jdpr) => {
                if let Some(key) = &self.edition {
                    jdpr.edition =
                        Edition::from_key(key).ok_or_else(|| Refusal::must_be("The edition", "published or 2003"))?;
                }
                if let Some(key) = &self.yars {
                    jdpr.yars = Yars::from_key(key).ok_or_else(|| Refusal::must_be("YARS", "original or zero-sum"))?;
                }
            }
            Rules::Ladder(ladder) => {
                if let Some(points) = &self.chart {
                    ladder.chart = Chart::new(points)?;
                }
            }
            Rules::Zone(room) => {
                self.set_shared(&mut room.start, &mut room.forgive_every)?;
                room.k = self.k.map(number::kept);
                room.whole_numbers = self.whole_numbers.unwrap_or(room.whole_numbers);
            }
            Rules::Backgammon(backgammon) => {
                self.set_shared(&mut backgammon.start, &mut backgammon.forgive_every)?;
                backgammon.ramp = self.ramp.unwrap_or(backgammon.ramp);
            }
        }
        rules.check()?;
        Ok(rules)
    }

    fn set_shared(&self, start: &mut f64, forgive_every: &mut u32) -> Result<(), Refusal> {
        *start = self.start.map_or(*start, number::kept);
        if let Some(games) = self.forgive_every {
            FORGIVE_EVERY.check("The number of games that removes an incomplete (forgiveEvery)", games)?;
            *forgive_every = games as u32;
        }
        Ok(())
    }
}
