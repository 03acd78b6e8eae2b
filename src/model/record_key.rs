//! The names of a league's records. A record is the smallest thing that one copy can change apart from another.

use std::fmt;
use std::str::FromStr;

use super::error::ValidationError;
use super::hash;
use super::id::{EntryId, PlayerId, TournamentId};

/// What a group of records is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    /// The league's name, its seasons, and every setting that is not its rating system's.
    Settings,
    /// The rating system and its settings.
    Rules,
    Player(PlayerId),
    Entry(EntryId),
    Tournament(TournamentId),
}

impl Subject {
    /// Whether deleting the subject deletes all its records at once.
    pub fn is_deleted_whole(self) -> bool {
        matches!(self, Self::Entry(_) | Self::Tournament(_))
    }
}

/// One record of a subject. Where a subject can have many of a kind, each has the [`item`] number of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Field {
    /// An entry's result, a player's opening values, a tournament's terms, or the rules' system. For the settings it has
    /// no value, and its revision is the one that format version 2 kept for all of them together.
    Main,
    Name,
    IdleDays,
    LeastGames,
    Address,
    ShareNotes,
    Colour,
    Emoji,
    Season(u32),
    /// One setting of the rating system.
    Setting(u32),
    FormerRules,
    Retired,
    FormerName(u32),
    /// Whether a player has been removed, or merged into another.
    Removal,
    /// Set unless a members' copy has left out the player's former names. No edit changes it.
    Complete,
    Turn,
    Note,
    /// For a game that is identical to another of its day: which rematch it is, or which entry it is a duplicate of.
    Repeat,
    Tables,
    Ended,
    /// One entrant of a tournament, by `Entrant::item`.
    Entrant(u32),
    /// The pairings of the round with this number.
    Round(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordKey(pub Subject, pub Field);

/// The number that stands for a season, a setting or a former name in its record's key.
pub fn item(name_key: &str) -> u32 {
    hash::of_bytes(name_key.as_bytes()) as u32
}

impl Field {
    /// Each kind of field with its key in backups. Its position here is its key in links, so add only at the end.
    const fn all(item: u32) -> [(Self, &'static str); 22] {
        [
            (Self::Main, "main"),
            (Self::Name, "name"),
            (Self::IdleDays, "idleDays"),
            (Self::LeastGames, "leastGames"),
            (Self::Address, "address"),
            (Self::ShareNotes, "shareNotes"),
            (Self::Season(item), "season"),
            (Self::Setting(item), "setting"),
            (Self::FormerRules, "formerRules"),
            (Self::Retired, "retired"),
            (Self::FormerName(item), "formerName"),
            (Self::Removal, "removal"),
            (Self::Complete, "complete"),
            (Self::Turn, "turn"),
            (Self::Note, "note"),
            (Self::Repeat, "repeat"),
            (Self::Colour, "colour"),
            (Self::Emoji, "emoji"),
            (Self::Tables, "tables"),
            (Self::Ended, "ended"),
            (Self::Entrant(item), "entrant"),
            (Self::Round(item), "round"),
        ]
    }

    pub fn item(self) -> Option<u32> {
        match self {
            Self::Season(item)
            | Self::Setting(item)
            | Self::FormerName(item)
            | Self::Entrant(item)
            | Self::Round(item) => Some(item),
            _ => None,
        }
    }

    /// The number of this kind of field in links.
    pub fn number(self) -> usize {
        Self::all(self.item().unwrap_or(0)).iter().take_while(|(field, _)| *field != self).count()
    }

    pub fn from_number(number: usize, item: u32) -> Option<Self> {
        Self::all(item).get(number).map(|&(field, _)| field)
    }
}

/// As in `settings/address`, `settings/season/9c01e2` and `entry/5f3a9c01-17/note`.
impl fmt::Display for RecordKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(subject, field) = *self;
        match subject {
            Subject::Settings => write!(out, "settings"),
            Subject::Rules => write!(out, "rules"),
            Subject::Player(id) => write!(out, "player/{id}"),
            Subject::Entry(id) => write!(out, "entry/{id}"),
            Subject::Tournament(id) => write!(out, "tournament/{id}"),
        }?;
        write!(out, "/{}", Field::all(0)[field.number()].1)?;
        field.item().map_or(Ok(()), |item| write!(out, "/{item:x}"))
    }
}

impl FromStr for RecordKey {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        let unknown = || ValidationError::must_be("A key of the revisions", "as Ladderbook wrote it");
        let mut parts = text.split('/');
        let mut next = || parts.next().unwrap_or_default();
        let subject = match next() {
            "settings" => Subject::Settings,
            "rules" => Subject::Rules,
            "player" => Subject::Player(next().parse()?),
            "entry" => Subject::Entry(next().parse()?),
            "tournament" => Subject::Tournament(next().parse()?),
            _ => return Err(unknown()),
        };
        let name = next();
        let fields = Field::all(u32::from_str_radix(next(), 16).unwrap_or(0));
        let key = fields.into_iter().find(|&(_, key)| key == name).map(|(field, _)| Self(subject, field));
        key.filter(|key| key.to_string() == text).ok_or_else(unknown)
    }
}
