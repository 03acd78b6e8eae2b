//! The JSON cells in which an export records its league and settings, so that importing it restores them.

mod details;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use self::details::Details;
use super::sheets::Sheet;
use crate::league::look::{Colour, Look};
use crate::league::{League, Player, Ranking};
use crate::model::day::Day;
use crate::systems::json;

/// The heading of each column that holds such a cell.
pub const HEADING: &str = "ladderbook";
/// The most characters of the details in one cell. A spreadsheet's cell holds 32,767, and counts an emoji as two.
const PIECE_CHARS: usize = 16_000;
/// The most cells of details. With the table's own columns, they must stay within the 100 that are read.
const MOST_PIECES: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExportOrigin {
    #[serde(flatten)]
    pub holds: Holds,
    pub league: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    emoji: String,
    system: String,
    settings: Map<String, Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    idle_days: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    least_games: Option<u32>,
    /// They are written in further cells, since they may be too long for one.
    #[serde(skip)]
    details: Details,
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
            // Standings start a new history, to which the old seasons and posts do not apply.
            details: if matches!(holds, Holds::Standings { .. }) { Details::default() } else { Details::of(league) },
            holds,
            league: league.id.clone(),
            name: league.name.clone(),
            colour: (league.look.colour != Colour::default()).then(|| league.look.colour.key().to_owned()),
            emoji: league.look.emoji.clone(),
            system: league.rules.key().to_owned(),
            settings: json::write_rules(&league.rules),
            idle_days: league.ranking.idle_days,
            least_games: league.ranking.least_games,
        }
    }

    /// The origin of a log that has no table of players beside it, and so carries them itself.
    pub fn of_lone_log(league: &League) -> Self {
        let mut origin = Self::of(league, Holds::Log);
        origin.details.add_players(league);
        origin
    }

    /// The players that the cells carry. There are none if any of them is damaged.
    pub fn players(&self) -> Vec<Player> {
        let league = self.empty_league("copy".to_owned()).zip(self.details.players());
        let league = league.map(|(league, players)| League { players, ..league });
        league.filter(|league| league.check().is_ok()).map_or(Vec::new(), |league| league.players)
    }

    /// The cells to export, side by side: the name and rules, and then the pieces of the details, if there are any.
    pub fn cells(&self) -> Vec<String> {
        let letters = |details: &Details| Vec::from_iter(serde_json::to_string(details).unwrap_or_default().chars());
        let mut details = if self.details == Details::default() { Vec::new() } else { letters(&self.details) };
        if details.len() > PIECE_CHARS * MOST_PIECES {
            details = letters(&self.details.clone().without_ratings());
        }
        // The braces keep a piece from being trimmed, or taken for a number or a formula.
        let pieces = details.chunks(PIECE_CHARS).map(|piece| format!("{{{}}}", String::from_iter(piece)));
        serde_json::to_string(self).into_iter().chain(pieces).collect()
    }

    /// Finds and parses the cells. They are exported in the first row, but the sheet may have been sorted since.
    pub fn in_sheet(sheet: &Sheet) -> Option<Self> {
        let mut columns = (0..sheet.width(0)).filter(|&column| sheet.cell(0, column).eq_ignore_ascii_case(HEADING));
        let column = columns.next()?;
        let row = (1..sheet.row_count()).find(|&row| !sheet.cell(row, column).is_empty())?;
        let mut origin: Self = serde_json::from_str(sheet.cell(row, column)).ok()?;
        let piece = |column| sheet.cell(row, column).strip_prefix('{')?.strip_suffix('}');
        origin.details = serde_json::from_str(&String::from_iter(columns.filter_map(piece))).unwrap_or_default();
        let is_dated = !matches!(&origin.holds, Holds::Standings { day, .. } if Day::from_iso(day).is_none());
        (is_dated && origin.empty_league("copy".to_owned())?.check().is_ok()).then_some(origin)
    }

    /// An empty league with the exported name and settings. `None` if this version of the app cannot read the settings.
    pub fn empty_league(&self, id: String) -> Option<League> {
        let rules = json::read_rules(&self.system, &self.settings).ok()?;
        let ranking = Ranking { idle_days: self.idle_days, least_games: self.least_games };
        let look = Look {
            colour: self.colour.as_deref().and_then(Colour::from_key).unwrap_or_default(),
            emoji: Look::parse_emoji(&self.emoji).unwrap_or_default(),
        };
        let league = League { look, ranking, ..League::new(id, self.name.clone(), rules) };
        self.details.added_to(league.clone()).or(Some(league))
    }
}
