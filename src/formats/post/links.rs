//! The links that can end a league's post.

use std::sync::{Arc, OnceLock};

use super::escape;
use crate::analysis::standings::Standings;
use crate::analysis::timeline::Timeline;
use crate::formats::link::{self, TooLong};
use crate::formats::published;
use crate::league::{Cutoff, League};
use crate::model::day::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachedLink {
    /// The address of the league's published file.
    Lasting,
    League,
    Standings,
    /// Like `Standings`, but with only the rows that the post shows.
    Top,
    Nothing,
}

impl AttachedLink {
    /// This kind of link, followed by the shorter kinds that can replace it.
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

/// The URL that opens the league's published file. `None` if the keeper has not set an address.
pub fn lasting_address(league: &League, page: &str) -> Option<String> {
    (!league.address.is_empty()).then(|| escape::url(&format!("{page}{}", published::fragment_of(&league.address))))
}

/// The links for one league on one day. The league and standings links are encoded on first use, and then cached.
pub struct PostLinks {
    league: Arc<League>,
    day: Day,
    table: Standings,
    /// The page's address, without a fragment.
    page: String,
    whole: OnceLock<Result<String, TooLong>>,
    standings: OnceLock<Result<String, TooLong>>,
}

/// The link at the foot of a post.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelledLink {
    pub label: &'static str,
    pub url: String,
}

impl PostLinks {
    pub fn new(timeline: &Timeline, day: Day, page: String) -> Self {
        let league = Arc::clone(&timeline.league);
        let table = timeline.standings(day);
        Self { league, day, table, page, whole: OnceLock::new(), standings: OnceLock::new() }
    }

    /// `None` for no link, and also for a link that no browser would open.
    pub fn labelled(&self, attached: AttachedLink, top: Option<usize>) -> Option<LabelledLink> {
        let (label, url) = match (attached, top) {
            (AttachedLink::Nothing, _) => return None,
            (AttachedLink::Lasting, _) => {
                ("See the latest table, check your stakes or send a result", lasting_address(&self.league, &self.page))
            }
            (AttachedLink::League, _) => ("See every game, check your stakes or send a result", self.whole().ok()),
            (AttachedLink::Top, Some(_)) => ("Open these lines (others are left out)", self.of_table(top).ok()),
            (AttachedLink::Standings | AttachedLink::Top, _) => {
                ("Open the standings (table only, no games)", self.standings().ok())
            }
        };
        Some(LabelledLink { label, url: url? })
    }

    pub fn standings(&self) -> Result<String, TooLong> {
        self.standings.get_or_init(|| self.of_table(None)).clone()
    }

    /// The link to the whole league. It records this post as `last_post`, so that anyone who takes over the league from
    /// the link measures changes of rank from this post.
    fn whole(&self) -> Result<String, TooLong> {
        let pack = || {
            let last_post = Some(Cutoff { day: self.day, entries: self.league.log.len() });
            link::of_league(&League { last_post, ..self.league.for_members() }, self.day)
                .map(|payload| self.url(&payload))
        };
        self.whole.get_or_init(pack).clone()
    }

    fn of_table(&self, top: Option<usize>) -> Result<String, TooLong> {
        link::of_table(&self.league, &self.table, self.day, top).map(|payload| self.url(&payload))
    }

    fn url(&self, payload: &str) -> String {
        format!("{}{}{payload}", self.page, link::PREFIX)
    }
}
