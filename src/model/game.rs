//! What was played, and when. Every system's games are seats on sides, so that most code need not tell them apart.

use std::sync::Arc;

use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::hash;
use crate::model::id::{EntryId, Fingerprint, PlayerId, Revision};
use crate::model::player::PlayerIndex;
use crate::model::result::{Outcome, Verdict};
use crate::model::score::Score;
use crate::model::variant::{STANDARD_POWERS, Variant};

/// One line of a league's log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: EntryId,
    /// Its place in the order of entry, which has gaps. Copies that are joined agree on the order by it.
    pub turn: u32,
    pub revision: Revision,
    pub date: Day,
    pub kind: EntryKind,
    /// Grouped by side, with sides numbered from 0. A power's first seat is its starter.
    pub seats: Vec<Seat>,
    pub score: Score,
    /// For each power of a Diplomacy game, or empty.
    pub holdings: Vec<Holding>,
    /// The reason, which may be empty, if the game changes nothing.
    pub unrated: Option<String>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryKind {
    Match(MatchTerms),
    Diplomacy(Arc<Board>),
    /// A bonus or penalty for the entry's one seat.
    Adjustment(f64),
}

/// What a Ladder, Zone or backgammon result says beyond who placed where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchTerms {
    /// Points that a backgammon match was played to. Otherwise 1.
    pub length: u16,
    /// A Ladder victory that was more than marginal.
    pub decisive: bool,
    pub on_time: bool,
}

impl MatchTerms {
    pub const PLAIN: Self = Self { length: 1, decisive: false, on_time: false };
}

/// How a Diplomacy game was set up. Most games of a league share one.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub variant: String,
    /// A, where it is given directly and not by the variant's name.
    pub factor: Option<f64>,
    pub press: Press,
    /// One name for each side.
    pub powers: Vec<String>,
}

impl Board {
    pub fn standard(press: Press) -> Self {
        let powers = STANDARD_POWERS.map(String::from).to_vec();
        Self { variant: Variant::STANDARD.name.to_owned(), factor: None, press, powers }
    }

    pub fn is_standard(&self) -> bool {
        self.powers.len() == STANDARD_POWERS.len() && Variant::named(&self.variant) == Some(Variant::STANDARD)
    }

    /// What a game on it is worth beside Standard: A. An unknown variant counts in full.
    pub fn worth(&self) -> f64 {
        self.factor.or_else(|| Variant::named(&self.variant).map(|variant| variant.factor())).unwrap_or(1.0)
    }

    /// Equal for equal boards, to find one among many.
    pub fn key(&self) -> BoardKey<'_> {
        (&self.variant, self.factor.map(f64::to_bits), self.press, &self.powers)
    }
}

pub type BoardKey<'a> = (&'a str, Option<u64>, Press, &'a [String]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Press {
    Partial,
    Broadcast,
    None,
    RealTime,
}

impl Press {
    pub const ALL: [Self; 4] = [Self::Partial, Self::Broadcast, Self::None, Self::RealTime];

    pub fn key(self) -> &'static str {
        match self {
            Self::Partial => "partial",
            Self::Broadcast => "broadcast",
            Self::None => "none",
            Self::RealTime => "real-time",
        }
    }

    pub fn name(self) -> &'static str {
        ["Partial", "Broadcast", "None", "Real-time"][self as usize]
    }

    /// Goes before "press".
    pub fn word(self) -> &'static str {
        if self == Self::None { "no" } else { self.key() }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|press| press.key() == key)
    }

    /// As [`Self::from_key`], with the reason for a refusal.
    pub fn parse(key: &str) -> Result<Self, ValidationError> {
        let wanted = || "partial, broadcast, none or real-time".to_owned();
        Self::from_key(key).ok_or_else(|| ValidationError::OutOfRange { what: "The press", wanted: wanted() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub player: PlayerIndex,
    pub side: u8,
    /// 1 is best, and equal places tie. In Diplomacy, 1 is a solo or a share of the draw, and 2 is a loss.
    pub place: u8,
    /// Left after the first move, which makes the game an incomplete.
    pub left: bool,
    /// The part of a Diplomacy power's phases that this person played. Otherwise 1.
    pub played: f64,
    /// What a Diplomacy seat is worth in a season, where the keeper has said.
    pub points: Option<f64>,
}

impl Seat {
    pub fn new(player: PlayerIndex, side: u8, place: u8) -> Self {
        Self { player, side, place, left: false, played: 1.0, points: None }
    }
}

impl Entry {
    pub fn new(date: Day, kind: EntryKind, seats: Vec<Seat>) -> Self {
        let id = EntryId::Unassigned;
        let revision = Revision::default();
        let score = Score::default();
        Self {
            id,
            turn: 0,
            revision,
            date,
            kind,
            seats,
            score,
            holdings: Vec::new(),
            unrated: None,
            note: String::new(),
        }
    }

    /// The seats of each side or power. No slice is empty.
    pub fn sides(&self) -> impl Iterator<Item = &[Seat]> {
        self.seats.chunk_by(|a, b| a.side == b.side)
    }

    pub fn side_count(&self) -> usize {
        self.seats.last().map_or(0, |seat| usize::from(seat.side) + 1)
    }

    /// How many sides share first place.
    pub fn winners(&self) -> usize {
        self.sides().filter(|side| side[0].place == 1).count()
    }

    /// For each side, whether it came first.
    pub fn firsts(&self) -> Vec<bool> {
        self.sides().map(|side| side[0].place == 1).collect()
    }

    /// Refuses a board on which a power holds the winning centres but is not the only winner.
    /// A stored game may be like that, so it is no part of the checks for opening a league.
    pub fn check_solo(&self) -> Result<(), ValidationError> {
        let EntryKind::Diplomacy(board) = &self.kind else { return Ok(()) };
        if self.holdings.is_empty() {
            return Ok(());
        }
        let variant = Variant::named(&board.variant);
        let Some(side) = centres::soloist(&self.holdings, variant) else { return Ok(()) };
        let marked = self.firsts();
        if centres::decide(&self.holdings, Some(&marked), variant) == marked {
            return Ok(());
        }
        Err(ValidationError::SoloNotGiven { power: board.powers[side].clone(), centres: self.holdings[side].centres })
    }

    /// What an entry says besides its [`Self::fingerprint`], as text that is equal only if that is.
    pub fn details(&self) -> String {
        let points: Vec<_> = self.seats.iter().map(|seat| seat.points).collect();
        format!("{:?}", (&self.note, &self.unrated, self.score.to_string(), &self.holdings, points))
    }

    pub fn is_game(&self) -> bool {
        !matches!(self.kind, EntryKind::Adjustment(_))
    }

    pub fn is_rated_game(&self) -> bool {
        self.is_game() && self.unrated.is_none()
    }

    pub fn is_incomplete(&self) -> bool {
        self.seats.iter().any(|seat| seat.left)
    }

    /// Whether it has a score that its result should follow. A win on time or an incomplete may well go against one.
    pub fn is_decided_by_score(&self) -> bool {
        !self.score.is_empty()
            && !self.is_incomplete()
            && matches!(self.kind, EntryKind::Match(terms) if !terms.on_time)
    }

    pub fn terms(&self) -> MatchTerms {
        if let EntryKind::Match(terms) = self.kind { terms } else { MatchTerms::PLAIN }
    }

    /// How a completed rated game went for one seat. A replacement on a lost power held a mercy position, and has none.
    pub fn outcome(&self, position: usize) -> Option<Outcome> {
        let seat = self.seats[position];
        let is_replacement = matches!(self.kind, EntryKind::Diplomacy(_))
            && self.seats[..position].iter().any(|earlier| earlier.side == seat.side);
        let counts = self.is_rated_game() && !self.is_incomplete() && !(is_replacement && seat.place > 1);
        counts.then(|| Outcome::of(seat.place, self.winners()))
    }

    /// The first side's result, in a game of two.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.seats[0].place, self.seats[self.seats.len() - 1].place, self.terms().decisive)
    }

    pub fn has(&self, player: PlayerIndex) -> bool {
        self.seats.iter().any(|seat| seat.player == player)
    }

    /// Equal for the same game on the same day, in whatever order its sides are listed. Notes, scores and centres do not count.
    /// Ids that are left out of backups and links follow from it, so its value for a game can never change.
    pub fn fingerprint(&self, id_of: impl Fn(PlayerIndex) -> PlayerId) -> Fingerprint {
        let of_text = hash::ignoring_case;
        let (kind, powers) = match &self.kind {
            EntryKind::Match(terms) => {
                (u64::from(terms.length) << 2 | u64::from(terms.decisive) << 1 | u64::from(terms.on_time), &[][..])
            }
            EntryKind::Diplomacy(board) => {
                (hash::mix(of_text(&board.variant)) ^ of_text(board.press.key()), &board.powers[..])
            }
            EntryKind::Adjustment(points) => (hash::mix(points.to_bits()), &[][..]),
        };
        let of_seat = |seat: &Seat| {
            let result = u64::from(seat.place) << 1 | u64::from(seat.left);
            hash::mix(hash::mix(id_of(seat.player).bits() << 16 | result) ^ seat.played.to_bits())
        };
        let of_side = |side: &[Seat]| {
            let power = powers.get(usize::from(side[0].side)).map_or(0, |power| of_text(power));
            hash::mix(side.iter().map(of_seat).fold(power, u64::wrapping_add))
        };
        let sides = self.sides().map(of_side).fold(0, u64::wrapping_add);
        let day = (self.date.julian() as u64) << 1 | u64::from(self.unrated.is_some());
        Fingerprint(hash::mix(hash::mix(sides ^ kind) ^ day))
    }
}
