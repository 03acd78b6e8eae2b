//! What was played, and when. Every system's games are seats on sides, so that most code need not tell them apart.

use std::sync::Arc;

use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game_kind::GameKind;
use crate::model::hash;
use crate::model::id::{EntryId, Fingerprint, PlayerId, Revision, RoundId};
use crate::model::player::PlayerIndex;
use crate::model::result::{Outcome, Verdict};
use crate::model::score::Score;
use crate::model::variant::{STANDARD_POWERS, Variant};

/// One line of a league's log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: EntryId,
    /// The entry's position in the order in which entries were made. The numbers can have gaps.
    /// Merged copies of a league sort by it, so that they agree on the order.
    pub turn: u32,
    pub revision: Revision,
    pub date: Day,
    pub kind: EntryKind,
    /// Which game was played, such as Catan. A bonus or penalty has none.
    pub game_kind: Option<GameKind>,
    /// The seats, grouped by side, with sides numbered from 0. A power's first seat is the player who started it.
    pub seats: Vec<Seat>,
    pub score: Score,
    /// Each power's final centres in a Diplomacy game. Empty if they were not recorded.
    pub holdings: Vec<Holding>,
    /// `Some` if the game is unrated and so changes nothing. It holds the reason, which may be empty.
    pub unrated: Option<String>,
    pub note: String,
    /// The tournament round that the game was played for. It is kept even if that tournament is deleted.
    pub round: Option<RoundId>,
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
    /// The number of points that a backgammon match was played to. It is 1 for other games.
    pub length: u16,
    /// Whether a Ladder victory was decisive rather than marginal.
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
    /// The variant's factor (JDPR's A), if it was entered directly. `None` derives it from the variant's name.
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

    /// What a power is called when its name is not known, as in "Power 3".
    pub fn unnamed_power(side: usize) -> String {
        format!("Power {}", side + 1)
    }

    /// A power's name, or `None` if it has only its number.
    pub fn name_of_power(&self, side: usize) -> Option<&str> {
        Some(self.powers[side].as_str()).filter(|&name| name != Self::unnamed_power(side))
    }

    pub fn is_standard(&self) -> bool {
        self.powers.len() == STANDARD_POWERS.len() && Variant::named(&self.variant) == Some(Variant::STANDARD)
    }

    /// What a game on this board is worth compared with Standard (JDPR's A). An unknown variant counts in full.
    pub fn worth(&self) -> f64 {
        self.factor.or_else(|| Variant::named(&self.variant).map(|variant| variant.factor())).unwrap_or(1.0)
    }

    /// A hashable key that is equal for equal boards, for looking one up among many.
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

    /// The word that goes before "press" in a sentence, as in "no press".
    pub fn word(self) -> &'static str {
        if self == Self::None { "no" } else { self.key() }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|press| press.key() == key)
    }

    /// Like [`Self::from_key`], but returns an error that says what is wrong.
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
    /// Whether the player left after the first move, which makes the game an incomplete.
    pub left: bool,
    /// The fraction of a Diplomacy power's phases that this person played. It is 1 in other games.
    pub played: f64,
    /// The season points for a Diplomacy seat, if the keeper entered them by hand.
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
            game_kind: None,
            seats,
            score,
            holdings: Vec::new(),
            unrated: None,
            note: String::new(),
            round: None,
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
    /// A stored game may already break this rule, so the check is not run when a league is opened.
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

    /// The fields that [`Self::fingerprint`] leaves out, as text for comparing two entries.
    pub fn details(&self) -> String {
        let points: Vec<_> = self.seats.iter().map(|seat| seat.points).collect();
        let spelling = self.game_kind.as_ref().map(GameKind::text);
        format!(
            "{:?}",
            (&self.note, &self.unrated, self.score.to_string(), &self.holdings, points, spelling, self.round)
        )
    }

    /// Whether the two could be the same kind of game. An entry without a kind could be any.
    pub fn kind_agrees_with(&self, other: &Self) -> bool {
        match (&self.game_kind, &other.game_kind) {
            (Some(own), Some(theirs)) => own == theirs || own.key() == theirs.key(),
            _ => true,
        }
    }

    pub fn is_game(&self) -> bool {
        !matches!(self.kind, EntryKind::Adjustment(_))
    }

    pub fn is_rated_game(&self) -> bool {
        self.is_game() && self.unrated.is_none()
    }

    /// Whether this is a match of more than two sides, whose result is an order and not a win or a loss.
    pub fn has_places(&self) -> bool {
        matches!(self.kind, EntryKind::Match(_)) && self.side_count() > 2
    }

    pub fn is_incomplete(&self) -> bool {
        self.seats.iter().any(|seat| seat.left)
    }

    /// Whether the game has a score that its result should agree with. A win on time or an incomplete need not agree.
    pub fn is_decided_by_score(&self) -> bool {
        !self.score.is_empty()
            && !self.is_incomplete()
            && matches!(self.kind, EntryKind::Match(terms) if !terms.on_time)
    }

    pub fn terms(&self) -> MatchTerms {
        if let EntryKind::Match(terms) = self.kind { terms } else { MatchTerms::PLAIN }
    }

    /// The outcome for one seat, or `None` unless the game is rated and complete.
    /// A replacement on a losing Diplomacy power (a "mercy position") also has no outcome.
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

    /// A hash that is equal for the same game on the same day, in whatever order its sides are listed. It ignores
    /// notes, scores and centres. Backups and links omit ids that can be derived from it, so a game's hash must never
    /// change.
    pub fn fingerprint(&self, id_of: impl Fn(PlayerIndex) -> PlayerId) -> Fingerprint {
        let game = self.fingerprint_without_kind(id_of);
        let with_kind = |kind: &GameKind| Fingerprint(hash::mix(game.0 ^ hash::of_bytes(kind.key().as_bytes())));
        self.game_kind.as_ref().map_or(game, with_kind)
    }

    /// The [fingerprint](Self::fingerprint) that the entry would have if it had no kind of game.
    pub fn fingerprint_without_kind(&self, id_of: impl Fn(PlayerIndex) -> PlayerId) -> Fingerprint {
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
