//! A tournament as a league stores it: its terms, its entrants and its pairings. Its results are entries of the log,
//! and `pairing::tournament` works out everything else.

use serde::{Deserialize, Serialize};

use super::season::Season;
use super::{League, validation};
use crate::model::day::Day;
use crate::model::error::{TournamentError, ValidationError};
use crate::model::game_kind::GameKind;
use crate::model::id::{PlayerId, TournamentId};
use crate::model::range::Range;
use crate::model::record_key::{Field, RecordKey, Subject};
use crate::model::{limits, name};
use crate::systems::board::Scoring;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub terms: Terms,
    /// How many games can be played at once. `None` if there is room for all.
    pub tables: Option<u32>,
    /// Whether the organiser has ended it before its last game.
    pub is_ended: bool,
    /// In seed order.
    pub entrants: Vec<Entrant>,
    /// In order. A knockout has none, since its pairings follow from the seeds and the results.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub format: Format,
    pub start: Day,
    /// The number of rounds, where [the format has one](Format::has_set_rounds). Otherwise it is 0.
    pub rounds: u32,
    pub first_move: FirstMove,
    /// The number of points that each match is played to, where the league's games have one. Otherwise it is 1.
    pub length: u32,
    pub game_kind: Option<GameKind>,
    /// How Diplomacy boards are scored, and how many of each entrant's best count.
    pub scoring: Scoring,
    pub best: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    RoundRobin {
        is_double: bool,
    },
    Knockout {
        has_third_place: bool,
    },
    /// Rounds of Diplomacy boards.
    Boards,
}

/// What the side that is listed first gets, in games where that is an advantage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstMove {
    #[default]
    Neither,
    White,
    Starts,
}

/// A player, or a fixed team.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The ids as they were entered, which a later merge of players does not change. The first stands for the entrant.
    pub players: Vec<PlayerId>,
    /// The strongest entrant has the lowest. Two phones can each add an entrant with the same seed.
    pub seed: u32,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing,
    /// Misses the round with this number.
    Misses(u32),
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u32,
    /// Each game's entrants, by their first players. A bye has one entrant, and a board has them in the order of its powers.
    pub games: Vec<Vec<PlayerId>>,
}

impl Format {
    pub const ALL: [Self; 6] = [
        Self::Swiss,
        Self::RoundRobin { is_double: false },
        Self::RoundRobin { is_double: true },
        Self::Knockout { has_third_place: false },
        Self::Knockout { has_third_place: true },
        Self::Boards,
    ];

    /// The name that is stored in files and links. It can never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin { is_double: false } => "round-robin",
            Self::RoundRobin { is_double: true } => "double-round-robin",
            Self::Knockout { has_third_place: false } => "knockout",
            Self::Knockout { has_third_place: true } => "knockout-with-third",
            Self::Boards => "boards",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.key() == key)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Swiss => "Swiss",
            Self::RoundRobin { is_double: false } => "Round robin",
            Self::RoundRobin { is_double: true } => "Double round robin",
            Self::Knockout { .. } => "Knockout",
            Self::Boards => "Diplomacy",
        }
    }

    /// Whether the organiser sets the number of rounds. In the other formats it follows from the number of entrants.
    pub fn has_set_rounds(self) -> bool {
        matches!(self, Self::Swiss | Self::Boards)
    }

    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Knockout { .. })
    }
}

impl FirstMove {
    pub const ALL: [Self; 3] = [Self::Neither, Self::White, Self::Starts];

    /// The name that is stored in files and links. It can never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Neither => "none",
            Self::White => "white",
            Self::Starts => "starts",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|first_move| first_move.key() == key)
    }

    /// What each of the two sides is called.
    pub fn roles(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Neither => None,
            Self::White => Some(["White", "Black"]),
            Self::Starts => Some(["first move", "second move"]),
        }
    }
}

impl Terms {
    pub fn new(format: Format, start: Day) -> Self {
        Self {
            format,
            start,
            rounds: 0,
            first_move: FirstMove::Neither,
            length: 1,
            game_kind: None,
            scoring: Scoring::default(),
            best: None,
        }
    }
}

impl Entrant {
    /// The number that stands for the entrant in its record's key.
    pub fn item(&self) -> u32 {
        self.players.first().map_or(0, |player| player.bits() as u32)
    }

    /// Where the entrant comes in its tournament's list.
    pub fn order(&self) -> (u32, u32) {
        (self.seed, self.item())
    }
}

impl Tournament {
    pub const TABLES: Range = Range::whole(1.0, limits::ENTRANTS as f64);
    pub const ROUNDS: Range = Range::whole(1.0, limits::ROUNDS as f64);

    /// Where the tournament comes in its league's list, which has the earliest first.
    pub fn order(&self) -> (Day, TournamentId) {
        (self.terms.start, self.id)
    }

    /// Checks only what no merge can break. Whoever reads a tournament must allow for an unknown player or a repeated one.
    fn check(&self) -> Result<(), ValidationError> {
        let Self { name, terms, tables, entrants, rounds, .. } = self;
        validation::label(&name::tidy(name)).and(validation::label(name))?;
        if terms.format.has_set_rounds() || terms.rounds > 0 {
            Self::ROUNDS.check("The number of rounds", terms.rounds.into())?;
        }
        Range::MATCH_LENGTH.check("The match length", terms.length.into())?;
        Season::COUNT.check("The number of best games", terms.best.unwrap_or(1).into())?;
        Self::TABLES.check("The number of tables", tables.unwrap_or(1).into())?;
        if entrants.len() > limits::ENTRANTS {
            return Err(TournamentError::TooManyEntrants.into());
        }
        let has_seats = |players: &Vec<PlayerId>| (1..=limits::SEATS).contains(&players.len());
        let is_listed_once = |entrant: &Entrant| entrants.iter().filter(|it| it.item() == entrant.item()).count() == 1;
        if !entrants.iter().all(|entrant| has_seats(&entrant.players) && is_listed_once(entrant))
            || !entrants.is_sorted_by_key(Entrant::order)
        {
            return Err(ValidationError::must_be(
                "The entrants",
                "listed once each, in seed order, with their players",
            ));
        }
        let mut last = 0;
        for Round { number, games } in rounds {
            Self::ROUNDS.check("A round's number", (*number).into())?;
            if *number <= last || games.len() > limits::ENTRANTS || !games.iter().all(has_seats) {
                return Err(ValidationError::must_be(
                    "The rounds",
                    "listed once each, in order, with entrants in every game",
                ));
            }
            last = *number;
        }
        Ok(())
    }
}

impl League {
    pub fn tournament(&self, id: TournamentId) -> Option<&Tournament> {
        self.tournaments.iter().find(|tournament| tournament.id == id)
    }

    /// Adds a tournament, or replaces the one with its id.
    pub fn put_tournament(&mut self, mut tournament: Tournament) -> Result<(), ValidationError> {
        tournament.entrants.sort_by_key(Entrant::order);
        tournament.check()?;
        if self.tournament(tournament.id).is_none() && self.tournaments.len() >= limits::TOURNAMENTS {
            return Err(TournamentError::TooMany.into());
        }
        self.tournaments.retain(|known| known.id != tournament.id);
        let position = self.tournaments.partition_point(|known| known.order() < tournament.order());
        self.tournaments.insert(position, tournament);
        Ok(())
    }

    /// Its games stay in the log.
    pub fn delete_tournament(&mut self, id: TournamentId) -> Result<(), ValidationError> {
        self.tournament(id).ok_or(TournamentError::Gone)?;
        self.tournaments.retain(|known| known.id != id);
        self.drop_unused_names();
        Ok(())
    }

    /// The tournaments that have been deleted, and of which only revisions are left.
    pub fn deleted_tournaments(&self) -> Vec<TournamentId> {
        let first = RecordKey(Subject::Tournament(TournamentId(0)), Field::Main);
        let mut ids = Vec::new();
        for (RecordKey(subject, _), _) in self.revisions.range(first..) {
            if let Subject::Tournament(id) = *subject
                && ids.last() != Some(&id)
                && self.tournament(id).is_none()
            {
                ids.push(id);
            }
        }
        ids
    }

    /// Everyone who is entered in a tournament, by the ids that they were entered with.
    pub fn entered(&self) -> impl Iterator<Item = PlayerId> {
        self.tournaments.iter().flat_map(|it| &it.entrants).flat_map(|entrant| entrant.players.iter().copied())
    }

    pub fn check_tournaments(&self) -> Result<(), ValidationError> {
        let all = &self.tournaments;
        if all.len() > limits::TOURNAMENTS {
            return Err(TournamentError::TooMany.into());
        }
        let is_listed_once = |tournament: &Tournament| all.iter().filter(|it| it.id == tournament.id).count() == 1;
        if !all.iter().all(is_listed_once) || !all.is_sorted_by_key(Tournament::order) {
            return Err(ValidationError::must_be("The tournaments", "listed once each, with the earliest first"));
        }
        all.iter().try_for_each(Tournament::check)
    }
}
