//! The crate's documented API, which `lib.rs` re-exports. The JavaScript API is a thin layer over it.

pub mod error;
pub mod forecast;
pub mod merging;
pub mod reading;
pub mod scores;
pub mod tournament;
pub mod what_if;

use self::error::{Error, ErrorKind, api_error};
use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::model::day::Day;
use crate::model::player::PlayerIndex;

/// A league's rules, players and log of games.
#[derive(Clone, Debug, PartialEq)]
pub struct League(crate::league::League);

impl League {
    /// Opens a backup file.
    ///
    /// ```
    /// let refusal = ladderbook::League::from_json(r#"{"format":"ladderbook","version":99}"#).unwrap_err();
    /// assert!(refusal.to_string().contains("newer version"));
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        backup::read(text).map(Self).map_err(api_error)
    }

    /// The text of a backup file, which the page can restore.
    ///
    /// ```
    /// # let log = b"date,winner,loser\n2024-03-01,Ann,Bo\n2024-03-02,Bo,Ann\n";
    /// # let league = ladderbook::read(log, &ladderbook::Options::new("zone"), "2024-03-03")?.league;
    /// assert_eq!(ladderbook::League::from_json(&league.to_json())?, league);
    /// # Ok::<(), ladderbook::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        backup::write(&self.0)
    }
}

/// One line of the table.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Only active players have one.
    pub rank: Option<usize>,
    pub name: String,
    /// Unrounded.
    pub rating: f64,
    /// Under Glicko, how many points the rating may be out by on that day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deviation: Option<f64>,
    /// Completed rated games, opening ones included. For JDPR, G.
    pub games: u32,
    /// Whether the player has a rank: not, for example, when off the ladder, retired, or not yet joined.
    pub active: bool,
}

/// Every player, best first, with those who are not active last.
///
/// `as_of` is a day as `YYYY-MM-DD`. The default is the last day that the league mentions.
///
/// ```
/// # let log = b"date,winner,loser\n2024-03-01,Ann,Bo\n2024-03-02,Bo,Ann\n";
/// # let league = ladderbook::read(log, &ladderbook::Options::new("zone"), "2024-03-03")?.league;
/// // Ann beat Bo on 1 March, and lost to him on the 2nd.
/// let leader = |day| ladderbook::standings(&league, day).map(|table| (table[0].name.clone(), table[0].rating));
/// assert_eq!(leader(Some("2024-03-01"))?, ("Ann".to_owned(), 1616.0));
/// assert_eq!(leader(None)?, ("Bo".to_owned(), 1601.0));
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn standings(league: &League, as_of: Option<&str>) -> Result<Vec<Standing>, Error> {
    let league = &league.0;
    let table = league.standings(match as_of {
        Some(text) => day("asOf", text)?,
        None => league.last_day().unwrap_or(Day::LAST),
    });
    let line = |&id: &PlayerIndex| {
        let record = &table.records[id];
        let rank = table.positions[id].rank;
        let name = league.name_of(id).to_owned();
        let deviation = league.system().deviation(record);
        Standing { rank, name, rating: record.rating, deviation, games: record.games, active: rank.is_some() }
    };
    Ok(table.order.iter().map(line).collect())
}

/// A URL that holds the whole league, and shows it as of `today` (`YYYY-MM-DD`).
///
/// `page` is the address at which Ladderbook is hosted.
///
/// ```
/// # let log = b"date,winner,loser\n2024-03-01,Ann,Bo\n2024-03-02,Bo,Ann\n";
/// # let league = ladderbook::read(log, &ladderbook::Options::new("zone"), "2024-03-03")?.league;
/// let link = ladderbook::to_link(&league, "https://example.org/club/", "2024-03-03")?;
/// assert!(link.starts_with("https://example.org/club/#/s/"));
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn to_link(league: &League, page: &str, today: &str) -> Result<String, Error> {
    let page = page.split('#').next().unwrap_or(page);
    let payload = link::of_league(&league.0, day("today", today)?).map_err(api_error)?;
    Ok(format!("{page}{}{payload}", link::PREFIX))
}

/// The league in a link. A link to standings alone gives a league with opening ratings and no log.
///
/// ```
/// # let log = b"date,winner,loser\n2024-03-01,Ann,Bo\n2024-03-02,Bo,Ann\n";
/// # let league = ladderbook::read(log, &ladderbook::Options::new("zone"), "2024-03-03")?.league;
/// # let link = ladderbook::to_link(&league, "https://example.org/club/", "2024-03-03")?;
/// assert_eq!(ladderbook::from_link(&format!("This week: {link}."))?, league);
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn from_link(url: &str) -> Result<League, Error> {
    let no_league = |message: &str| Error::new(ErrorKind::InvalidLink, message);
    match link::payload_in(url).and_then(|payload| link::open_at_any_size(&payload)).map_err(api_error)? {
        Link::League { league, .. } | Link::Standings { league, .. } => Ok(League(league)),
        Link::Changes(_) => Err(no_league("This link holds one organiser's changes, and not the whole league.")),
        Link::Result { .. } => Err(no_league("This link reports one result, and holds no league.")),
    }
}

fn day(argument: &str, text: &str) -> Result<Day, Error> {
    Day::parse(text).map_err(|refusal| Error::new(ErrorKind::InvalidArgument, format!("{argument}: {refusal}")))
}
