//! Ids that outlast a rename or a correction, and the revisions that say which copy of a thing is the later.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use foldhash::{HashMap, HashMapExt, HashSet};

use super::error::ValidationError;
use super::guest::Guest;
use super::hash;
use super::name::Name;

/// Hashes are cut to this, since a link must spell out those that it cannot work out again.
const HASH_BITS: u64 = (1 << 48) - 1;

/// Marks one thing done on one device. A device never repeats a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stamp {
    pub device: u32,
    pub count: u32,
}

/// It follows from the name that a player came with, so a newcomer entered on two devices is one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(u64);

impl PlayerId {
    pub fn of(name: &Name) -> Self {
        Self::from_bits(hash::of_bytes(name.key().as_bytes()))
    }

    /// The id that stands for this name in a game's fingerprint, where `id` is its player's. A guest's number is left
    /// out, since it is the same game whichever number they had.
    pub fn in_games(name: &Name, id: Self) -> Self {
        name.guest().map_or(id, |guest| Self::of(&Guest { number: 0, ..guest }.into()))
    }

    /// The id to try when this one is taken, by someone who has since been renamed.
    pub fn next(self) -> Self {
        Self::from_bits(hash::mix(self.0))
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits & HASH_BITS)
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TournamentId(pub u32);

/// One round of a tournament. Rounds are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId {
    pub tournament: TournamentId,
    pub number: u32,
}

/// Equal for the same game on the same day. See `Entry::fingerprint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub(super) u64);

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Fingerprint {
    pub fn bits(self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EntryId {
    /// Of an entry that is in no league yet.
    Unassigned,
    /// For an entry that came without an id: two copies that are upgraded apart agree on it.
    Content(u64),
    /// Of the result link that the entry came in, so that accepting it again is noticed.
    Receipt(u32),
    /// Of an entry made on the page.
    Made(Stamp),
}

impl EntryId {
    pub fn content(bits: u64) -> Self {
        Self::Content(bits & HASH_BITS)
    }
}

/// Gives a log's entries, in order, the ids that follow from their content. Identical games get different ones.
#[derive(Default)]
pub struct ContentIds(HashMap<Fingerprint, u64>);

impl ContentIds {
    pub fn with_capacity(entries: usize) -> Self {
        Self(HashMap::with_capacity(entries))
    }

    pub fn next(&mut self, game: Fingerprint) -> EntryId {
        let copies = self.0.entry(game).or_default();
        *copies += 1;
        EntryId::content(hash::mix(game.0.wrapping_add(*copies)))
    }
}

/// The history of one record, such as an entry's result or a player's name. Of two copies, the greater is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// Rises with a deletion and with its undoing, so a deletion beats any correction, and only its undoing beats that.
    pub generation: u32,
    /// The stamps of the edits that this version was made in knowledge of.
    pub edits: Vec<Stamp>,
}

impl Ord for Revision {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.generation, self.edit_count())
            .cmp(&(other.generation, other.edit_count()))
            .then_with(|| self.by_people().cmp(other.by_people()))
            .then_with(|| (self.edits.len(), &self.edits).cmp(&(other.edits.len(), &other.edits)))
    }
}

impl PartialOrd for Revision {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Revision {
    /// The stamp of a change that no person made, which is the same on every device.
    pub const AUTOMATIC: Stamp = Stamp { device: 0, count: 0 };

    pub fn corrected(&self, stamp: Stamp) -> Self {
        Self { generation: self.generation, edits: [&self.edits[..], &[stamp]].concat() }
    }

    /// Whether it has every edit that a person made in the other. Two versions conflict when neither follows the other.
    pub fn follows(&self, other: &Self) -> bool {
        self.with_edits_of(other).edits.len() == self.edits.len()
    }

    /// This revision, followed by the other's edits that it lacks.
    pub fn with_edits_of(&self, other: &Self) -> Self {
        let known: HashSet<&Stamp> = self.edits.iter().collect();
        let lacking = other.by_people().filter(|edit| !known.contains(edit));
        Self { generation: self.generation, edits: self.edits.iter().chain(lacking).copied().collect() }
    }

    pub fn by_people(&self) -> impl Iterator<Item = &Stamp> {
        self.edits.iter().filter(|&&edit| edit != Self::AUTOMATIC)
    }

    pub fn edit_count(&self) -> usize {
        self.by_people().count()
    }

    pub fn is_original(&self) -> bool {
        self.generation == 0 && self.edits.is_empty()
    }
}

/// As in `5f3a9c01-17`.
impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}-{}", self.device, self.count)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}", self.0)
    }
}

/// A stamp, a hash, or `r` and a receipt.
impl fmt::Display for EntryId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unassigned => Ok(()),
            Self::Content(bits) => write!(out, "{bits:x}"),
            Self::Receipt(receipt) => write!(out, "r{receipt}"),
            Self::Made(stamp) => stamp.fmt(out),
        }
    }
}

fn not_an_id() -> ValidationError {
    ValidationError::must_be("An id", "as Ladderbook wrote it, or left out")
}

impl FromStr for Stamp {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        let (device, count) = text.split_once('-').ok_or_else(not_an_id)?;
        let parts = u32::from_str_radix(device, 16).ok().zip(count.parse().ok());
        parts.map(|(device, count)| Self { device, count }).ok_or_else(not_an_id)
    }
}

impl FromStr for PlayerId {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        u64::from_str_radix(text, 16).map(Self::from_bits).map_err(|_| not_an_id())
    }
}

impl FromStr for EntryId {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        match text.strip_prefix('r') {
            Some(receipt) => {
                receipt.parse().ok().filter(|&receipt| receipt > 0).map(Self::Receipt).ok_or_else(not_an_id)
            }
            None if text.contains('-') => text.parse().map(Self::Made),
            None => u64::from_str_radix(text, 16).map(Self::content).map_err(|_| not_an_id()),
        }
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}", self.0)
    }
}

impl FromStr for TournamentId {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        u32::from_str_radix(text, 16).map(Self).map_err(|_| not_an_id())
    }
}
