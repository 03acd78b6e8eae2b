//! The roles that a sheet's column can have.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnRole {
    #[default]
    Unused,
    Date,
    Time,
    Round,
    /// An id that is the same in all the rows of one game.
    Game,
    /// The kind of game, such as chess or darts.
    Kind,
    Player,
    /// A surname, which is appended to the name in a `Player` column.
    Surname,
    /// Every side in one cell, as in "Ann v Bo" or "Ann beat Bo".
    Lineup,
    Result,
    /// Names the side that won or, in a row for each player, says whether that player did.
    Winner,
    Drawn,
    /// One side's points. If each row is a game and the column has no side, it is the whole score, as in 11-7. Several
    /// such columns are the sets of a match.
    Score,
    /// The points of the player whose name heads the column.
    NamedScore,
    Place,
    /// The first side's colour, where results are written from White's side.
    Colour,
    Length,
    Side,
    Power,
    Centres,
    /// The year in which a power lost its last centre.
    Eliminated,
    /// What a Diplomacy seat is worth in a season, in place of its board score.
    Points,
    Played,
    Press,
    Variant,
    Factor,
    Left,
    Timeout,
    Unrated,
    Rated,
    Note,
    Adjustment,
    Rating,
    Games,
    Experience,
    LastPlayed,
    Joined,
    Retired,
    FormerNames,
    /// The rating of a row's guest.
    GuestRating,
    GuestGames,
}

impl ColumnRole {
    /// Every role with its label on screen. The order must be that of the declaration, because `label` indexes it.
    #[rustfmt::skip]
    pub const ALL: [(Self, &str); 41] = [
        (Self::Unused, "Not used"), (Self::Date, "Date"), (Self::Time, "Time of day"),
        (Self::Round, "Round"), (Self::Game, "Game"), (Self::Kind, "Kind of game"),
        (Self::Player, "Player"), (Self::Surname, "Surname"), (Self::Lineup, "All the players"),
        (Self::Result, "Result"), (Self::Winner, "Who won"), (Self::Drawn, "Drawn"),
        (Self::Score, "Score"), (Self::NamedScore, "Score of the heading's player"),
        (Self::Place, "Place"), (Self::Colour, "Colour"),
        (Self::Length, "Match length"), (Self::Side, "Team"), (Self::Power, "Power"),
        (Self::Centres, "Centres"), (Self::Eliminated, "Year eliminated"), (Self::Points, "Season points"),
        (Self::Played, "Part played"), (Self::Press, "Press"),
        (Self::Variant, "Variant"), (Self::Factor, "Factor"), (Self::Left, "Left"),
        (Self::Timeout, "Won on time"), (Self::Unrated, "Unrated"), (Self::Rated, "Rated"),
        (Self::Note, "Note"), (Self::Adjustment, "Adjustment"), (Self::Rating, "Rating"),
        (Self::Games, "Games"), (Self::Experience, "Experience"), (Self::LastPlayed, "Last played"),
        (Self::Joined, "Joined"), (Self::Retired, "Retired"), (Self::FormerNames, "Former names"),
        (Self::GuestRating, "Guest's rating"), (Self::GuestGames, "Guest's games"),
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether a column with this role can belong to one side, in a sheet with a row for each game.
    pub fn takes_side(self) -> bool {
        use ColumnRole::*;
        matches!(self, Player | Surname | Result | Score | Place | Centres | Eliminated | Points)
    }

    /// Whether a sheet can have several columns with this role.
    pub fn repeats(self) -> bool {
        self.takes_side() || matches!(self, Self::Unused | Self::Game | Self::NamedScore)
    }

    pub fn names_players(self) -> bool {
        matches!(self, Self::Player | Self::Surname | Self::Lineup | Self::NamedScore)
    }

    /// Whether a column with this role can say who won.
    pub fn decides(self) -> bool {
        matches!(self, Self::Result | Self::Winner | Self::Score | Self::Place)
    }

    pub fn is_a_day(self) -> bool {
        matches!(self, Self::Date | Self::LastPlayed | Self::Joined)
    }
}
