//! The links that can end a league's post.

use std::sync::{Arc, OnceLock};

use super::harmless;
use crate::formats::{link, published};
use crate::league::League;
use crate::model::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attached {
    /// The address of the league's published file.
    Lasting,
    League,
    Standings,
    /// Standings, but only the lines that the post shows.
    Top,
    Nothing,
}

impl Attached {
    /// This link, and then those that give less in less room.
    pub(super) fn or_shorter(self) -> &'static [Self] {
        match self {
            Self::Lasting => &[Self::Lasting],
            Self::League => &[Self::League, Self::Standings, Self::Top],
            Self::Standings => &[Self::Standings, Self::Top],
            Self::Top => &[Self::Top],
            Self::Nothing => &[Self::Nothing],
        }
    }
}

/// Where the league's published file opens, if the keeper has said.
pub fn lasting_address(league: &League, page: &str) -> Option<String> {
    (!league.address.is_empty()).then(|| harmless::url(&format!("{page}{}{}", published::PREFIX, league.address)))
}

/// Of one league on one day. A payload is packed when it is first wanted, and only once.
pub struct Links {
    league: Arc<League>,
    day: Day,
    /// The page's address, without a fragment.
    page: String,
    whole: OnceLock<Option<String>>,
    standings: OnceLock<Option<String>>,
}

impl Links {
    pub fn new(league: Arc<League>, day: Day, page: String) -> Self {
        Self { league, day, page, whole: OnceLock::new(), standings: OnceLock::new() }
    }

    /// A label and its address. `None` too for a link that no browser would open.
    pub fn labelled(&self, attached: Attached, top: Option<usize>) -> Option<(String, String)> {
        const EVERYTHING: &str = "See every game, check your stakes or send a result";
        const CURRENT: &str = "See the latest table, check your stakes or send a result";
        let (league, day) = (&*self.league, self.day);
        let (label, payload) = match (attached, top) {
            (Attached::Nothing, _) => return None,
            (Attached::Lasting, _) => return Some((CURRENT.to_owned(), lasting_address(league, &self.page)?)),
            (Attached::League, _) => (EVERYTHING, self.whole.get_or_init(|| link::of_league(league, day).ok()).clone()),
            (Attached::Top, Some(_)) => {
                ("Open these lines (others are left out)", link::of_standings(league, day, top).ok())
            }
            (Attached::Standings | Attached::Top, _) => {
                let payload = self.standings.get_or_init(|| link::of_standings(league, day, None).ok());
                ("Open the standings (table only, no backup)", payload.clone())
            }
        };
        Some((label.to_owned(), format!("{}{}{}", self.page, link::PREFIX, payload?)))
    }
}
