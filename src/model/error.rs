//! Why a name, a game, a setting or an edit is refused, worded for the person typing.

use crate::model::limits;
use crate::text::{abridged, excerpt};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ValidationError {
    #[error("A name is missing.")]
    NameMissing,
    #[error("A name needs at least one character that can be seen.")]
    NameInvisible,
    #[error("A name can have at most {} characters.", limits::NAME_CHARS)]
    NameTooLong,
    #[error("“{0}” cannot be one name: a + or & between spaces makes a team.")]
    NameLikeTeam(String),
    #[error("There is already a player called {0}.")]
    NameTaken(String),
    #[error("There is no player called {}.", abridged(.0))]
    NoSuchPlayer(String),
    #[error("{0} is in the log, so cannot be removed. Retire them instead.")]
    PlayerInLog(String),
    #[error("{name} is on both sides. Nobody can play against themselves.")]
    OnBothSides { name: String, side: u8 },
    #[error("{name} is named twice on one side.")]
    TwiceOnSide { name: String, side: u8 },
    #[error("They met on opposing sides, so they cannot be one person: {0}.")]
    MergeOfOpponents(String),
    #[error("Choose a different player to merge with.")]
    MergeWithSelf,
    #[error("That stands for a guest, who is not a player of the league. Choose another name.")]
    GuestAsPlayer,
    #[error(
        "A guest's rating is on the scale of {0}, and cannot be carried to another system. Take it out of this game first."
    )]
    GuestOnAnotherScale(&'static str),
    #[error("Your record would not move as the calculator shows, so nothing is saved. Choose “Use my rating” first.")]
    NotAsShown,
    #[error("A game can have at most {} seats.", limits::SEATS)]
    TooManySeats,
    #[error("A league can hold at most 200,000 games.")]
    TooManyGames,
    #[error("A league can hold at most 1,000,000 players.")]
    TooManyPlayers,
    #[error("A league's games can have at most 5,000,000 seats in all.")]
    TooManySeatsInAll,
    #[error("A note can have at most 2,000 characters.")]
    NoteTooLong,
    #[error("A game needs at least two sides.")]
    TooFewSides,
    #[error("A rated game needs at least two powers.")]
    TooFewPowers,
    #[error("A rated game needs at least one winner: a solo, or the powers in the draw.")]
    NoWinner,
    #[error("Players on one side or power must have the same result.")]
    MixedResult { side: u8 },
    #[error("The parts played of {power} add up to {sum}% of the game. They must make 100%, give or take 5.")]
    PartsDoNotAddUp { power: String, sum: String, side: u8 },
    #[error("The centres add up to {total}, but the board has only {most}.")]
    TooManyCentres { total: u32, most: u32 },
    #[error("At least one power must have a centre.")]
    NoCentres,
    #[error("A power with no centre cannot solo or share the draw.")]
    EliminatedWinner { side: u8 },
    #[error("A power that has centres has no year of elimination.")]
    SurvivorEliminated { side: u8 },
    #[error("{power} has {centres} centres, which is a solo, but the game has another result.")]
    SoloNotGiven { power: String, centres: u16 },
    #[error("The season ends before it starts.")]
    SeasonBackwards,
    #[error("There is already a season called {0}.")]
    SeasonTaken(String),
    #[error("That season has been renamed or deleted in another tab.")]
    SeasonGone,
    #[error("A league can have at most 1,000 seasons.")]
    TooManySeasons,
    #[error("The power {0} is listed twice.")]
    PowerTwice(String),
    #[error("A {0} has exactly two sides.")]
    TwoSidesOnly(&'static str),
    #[error("A {0} cannot be an incomplete.")]
    NoLeavers(&'static str),
    #[error("A {0} is between two players.")]
    TwoPlayersOnly(&'static str),
    #[error("A {0} cannot be a tie.")]
    NoTies(&'static str),
    #[error("A win on time needs a winner.")]
    TieOnTime,
    #[error("That kind of entry does not belong to this league's rules.")]
    WrongKind,
    #[error("{what} must be {wanted}.")]
    OutOfRange { what: &'static str, wanted: String },
    #[error("“{}” is not a known field.", excerpt(.0))]
    UnknownKey(String),
    #[error("That entry has been deleted in another tab.")]
    EntryGone,
    #[error("That player has been merged or removed in another tab.")]
    PlayerGone,
    #[error("That result has already been accepted.")]
    AlreadyAccepted,
    #[error("The league has just been changed in another tab. Look over the preview again.")]
    LeagueChanged,
    #[error(transparent)]
    Tournament(#[from] TournamentError),
}

/// Why a tournament, or a change to one, is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TournamentError {
    #[error("That tournament, or its pairing, has been changed in another tab.")]
    Gone,
    #[error("A league can have at most 1,000 tournaments.")]
    TooMany,
    #[error("A tournament can have at most {} entrants.", limits::ENTRANTS)]
    TooManyEntrants,
    #[error("This tournament needs at least {0} entrants.")]
    TooFewEntrants(usize),
    #[error("{0} is entered twice.")]
    EnteredTwice(String),
    #[error("{0} is entered in a tournament, so cannot be removed. Retire them instead.")]
    PlayerEntered(String),
    #[error("A guest cannot enter a tournament. Add them by name.")]
    Guest,
    #[error("There cannot be {rounds} rounds, because each entrant has only {opponents} to play.")]
    TooManyRounds { rounds: u32, opponents: usize },
    #[error("That format does not suit this league's games.")]
    WrongGames,
    #[error("Round {0} still has a game with no result.")]
    RoundUnfinished(u32),
    #[error("Every round has been paired.")]
    AllPaired,
    #[error("No further round is possible without a rematch or a second bye.")]
    DeadEnd,
    #[error("Too few entrants are left for another round.")]
    TooFewLeft,
    #[error("{0} and {1} cannot meet again.")]
    Rematch(String, String),
    #[error("{0} has already had a bye or a win by forfeit.")]
    SecondBye(String),
    #[error("That would undo a game that has a result. Delete the result first.")]
    HasResult,
    #[error("That game does not fit the round. Either its pairing has a result already, or these are other players.")]
    Misfit,
}

impl ValidationError {
    pub fn must_be(what: &'static str, wanted: &str) -> Self {
        Self::OutOfRange { what, wanted: wanted.to_owned() }
    }

    /// The side or power that the error is about, so that a form can show the message beside it.
    pub fn side(&self) -> Option<u8> {
        match self {
            Self::OnBothSides { side, .. }
            | Self::TwiceOnSide { side, .. }
            | Self::MixedResult { side }
            | Self::EliminatedWinner { side }
            | Self::SurvivorEliminated { side }
            | Self::PartsDoNotAddUp { side, .. } => Some(*side),
            _ => None,
        }
    }
}
