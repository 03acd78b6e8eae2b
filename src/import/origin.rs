//! The JSON cell in which an export records its league and settings, so that importing it restores the same rules.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::sheets::Sheet;
use crate::league::{League, Ranking};
use crate::model::day::Day;
use crate::systems::json;

/// The heading of the column that holds the cell.
pub const HEADING: &str = "ladderbook";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExportOrigin {
    #[serde(flatten)]
    pub holds: Holds,
    pub league: String,
    pub name: String,
    system: String,
    settings: Map<String, Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    idle_days: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    least_games: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "holds", rename_all = "camelCase")]
pub enum Holds {
    Log,
    Players,
    /// The standings on `day`, when the log had `entries` entries. They include those dated up to that day.
    Standings {
        day: String,
        entries: usize,
    },
}

impl ExportOrigin {
    pub fn of(league: &League, holds: Holds) -> Self {
        Self {
            holds,
            league: league.id.clone(),
            name: league.name.clone(),
            system: league.rules.key().to_owned(),
            settings: json::write_rules(&league.rules),
            idle_days: league.ranking.idle_days,
            least_games: league.ranking.least_games,
        }
    }

    /// Finds and parses the cell. It is exported in the first row, but the sheet may have been sorted since.
    pub fn in_sheet(sheet: &Sheet) -> Option<Self> {
        let column = sheet.cells(0).position(|cell| cell.eq_ignore_ascii_case(HEADING))?;
        let cell = (1..sheet.row_count()).map(|row| sheet.cell(row, column)).find(|cell| !cell.is_empty())?;
        let origin: Self = serde_json::from_str(cell).ok()?;
        let is_dated = !matches!(&origin.holds, Holds::Standings { day, .. } if Day::from_iso(day).is_none());
        (is_dated && origin.empty_league("copy".to_owned())?.check().is_ok()).then_some(origin)
    }

    /// An empty league with the exported name and settings. `None` if this version of the app cannot read the settings.
    pub fn empty_league(&self, id: String) -> Option<League> {
        let rules = json::read_rules(&self.system, &self.settings).ok()?;
        let ranking = Ranking { idle_days: self.idle_days, least_games: self.least_games };
        Some(League { ranking, ..League::new(id, self.name.clone(), rules) })
    }
}
