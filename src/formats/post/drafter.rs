//! A league's post with its link, and the ways to shorten one that is too long for its place.

use super::{Coverage, Format, Post, length, of_standings};
use crate::formats::link;
use crate::league::League;
use crate::model::day::Day;

/// The lengths of table that are offered.
const TOPS: [usize; 8] = [100, 50, 30, 20, 15, 10, 5, 3];
const OFFERS: usize = 2;

/// The link that ends a post, longest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attached {
    League,
    Standings,
    /// Standings, but only the lines that the post shows.
    Top,
    Nothing,
}

impl Attached {
    pub const ALL: [Self; 4] = [Self::League, Self::Standings, Self::Top, Self::Nothing];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub coverage: Coverage,
    pub link: Attached,
}

/// Makes the posts of one league on one day.
pub struct Drafter {
    league: League,
    /// An address, up to its payload.
    base: String,
    /// The payloads of the league and of all its standings, which are the same in every plan.
    /// One that is too long for any browser is left out of the post.
    payloads: [Option<String>; 2],
}

impl Drafter {
    pub fn new(league: League, day: Day, base: String) -> Self {
        Self {
            payloads: [link::of_league(&league, day).ok(), link::of_standings(&league, day, None).ok()],
            league,
            base,
        }
    }

    pub fn post(&self, plan: Plan) -> Post {
        Post { link: self.link(plan), ..of_standings(&self.league, plan.coverage) }
    }

    /// Plans that fit: the longest table that does with the present link, then with shorter links.
    pub fn shorter(&self, plan: Plan, format: Format) -> Vec<Plan> {
        let mut offers: Vec<Plan> = Vec::new();
        let lines = |plan: &Plan| plan.coverage.top.unwrap_or(usize::MAX);
        for &link in &Attached::ALL[plan.link as usize..] {
            let plan = Plan { link, ..plan };
            let hopeless = link != Attached::Top && self.link(plan).is_some_and(|(_, url)| url.len() > format.limit());
            // Leaving the link out is a last resort.
            if hopeless || offers.len() == OFFERS || (link == Attached::Nothing && !offers.is_empty()) {
                continue;
            }
            let cut = |top: usize| Plan { coverage: Coverage { top: Some(top), ..plan.coverage }, link };
            let cuts = TOPS.into_iter().filter(|&top| top < lines(&plan)).map(cut);
            // A shorter link is worth offering only if it makes room for more of the table.
            let to_beat = offers.last().map_or(0, lines);
            let mut candidates = [plan].into_iter().chain(cuts).filter(|candidate| lines(candidate) > to_beat);
            offers.extend(candidates.find(|&candidate| length(&self.post(candidate).render(format)) <= format.limit()));
        }
        offers
    }

    fn link(&self, plan: Plan) -> Option<(String, String)> {
        let payload = match plan.link {
            Attached::League => self.payloads[0].as_ref()?,
            Attached::Standings => self.payloads[1].as_ref()?,
            Attached::Top => &link::of_standings(&self.league, plan.coverage.day, plan.coverage.top).ok()?,
            Attached::Nothing => return None,
        };
        let label = match plan.link {
            Attached::League => "See every game, check your stakes or send a result",
            _ => "Open the standings (table only, no backup)",
        };
        Some((label.to_owned(), format!("{}{payload}", self.base)))
    }
}
