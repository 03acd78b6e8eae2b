//! A guest is someone outside the league who holds a seat in one game. Nothing about them is carried to the next.
//!
//! A guest has a [`Name`] like anyone else, so drafts, forms and merges need no second kind of seat. That name is their
//! label, which states all that is known of them.

use super::error::ValidationError;
use super::name::Name;
use super::number;
use super::range::Range;

/// The start of every label. Its no-break space keeps it apart from all players' names, whose spaces are tidied.
const LABEL_START: &str = "Guest\u{a0}";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guest {
    /// Tells the guests of one game, or of one evening, apart. It counts from 1.
    pub number: u16,
    /// `None` for a newcomer.
    pub rating: Option<f64>,
    /// Their earlier games, where those are known.
    pub games: Option<u32>,
}

impl Guest {
    /// Stands for a guest in a file.
    pub const WORD: &str = "guest";
    /// In a file's column of guests' ratings, this marks a player whose name happens to be Guest.
    pub const NOT_A_GUEST: &str = "member";

    /// This guest, with the lowest number that no guest among `others` has.
    pub fn numbered_apart_from(self, others: &[Name]) -> Self {
        let is_free = |&number: &u16| others.iter().filter_map(Name::guest).all(|other| other.number != number);
        Self { number: (1..u16::MAX).find(is_free).unwrap_or(u16::MAX), ..self }
    }

    pub fn check(self, ratings: Range) -> Result<(), ValidationError> {
        self.rating.map_or(Ok(()), |rating| ratings.check("A guest's rating", rating))?;
        Range::COUNT.check("A guest's number of games", self.games.unwrap_or(0).into())
    }

    /// As in "Guest 2 (1500, 4 games)".
    pub(super) fn label(self) -> String {
        let games = self.games.map(|games| format!("{games} game{}", if games == 1 { "" } else { "s" }));
        let facts: Vec<String> = self.rating.map(number::plain).into_iter().chain(games).collect();
        let facts = if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) };
        format!("{LABEL_START}{}{facts}", self.number)
    }

    /// The key of the guest's name. Ids derive from it, so it must never change.
    pub(super) fn key(self) -> String {
        let games = self.games.map(|games| games.to_string()).unwrap_or_default();
        format!("guest\u{a0}{}/{}/{games}", self.number, self.rating.map(number::plain).unwrap_or_default())
    }

    /// The guest who has exactly this label.
    pub fn from_label(label: &str) -> Option<Self> {
        let rest = label.strip_prefix(LABEL_START)?;
        let mut parts = rest.split(['(', ',', ')']).map(str::trim);
        let mut guest = Self { number: parts.next()?.parse().ok()?, ..Self::default() };
        for fact in parts.filter(|fact| !fact.is_empty()) {
            match fact.split_once(' ') {
                Some((games, _)) => guest.games = Some(games.parse().ok()?),
                None => guest.rating = Some(number::parse(fact)?),
            }
        }
        (guest.label() == label).then_some(guest)
    }
}
