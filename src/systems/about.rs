//! Describes a rating system. Forms, tables, links, import and export read this, and never match on the system itself.

#[derive(Debug, PartialEq)]
pub struct SystemInfo {
    /// The system's name in files, links, addresses and the API. It can never change.
    pub key: &'static str,
    /// The system's one name on every screen, in the words of its players.
    pub title: &'static str,
    /// The games that the system suits, for someone who is starting a league.
    pub played: &'static str,
    /// The end of the sample league's name, as in "Sample backgammon club".
    pub club: &'static str,
    /// The system's word for a rating, used as a column heading.
    pub rating: &'static str,
    /// Whether the system's badges are ranks that follow from the rating alone, as on the Ladder.
    pub ranks: bool,
    /// The name of a second total that the system keeps beside the rating, such as YARS.
    pub running_total: Option<&'static str>,
    /// Opening ratings for the sample league's players, where a league of newcomers would show too little of the
    /// system.
    pub sample_ratings: &'static [f64],
    pub games: GameFeatures,
}

impl SystemInfo {
    /// The system in a list to choose from, as in "Wargames (Ladder)".
    pub fn choice_label(&self) -> String {
        if self.played == self.title { self.title.to_owned() } else { format!("{} ({})", self.played, self.title) }
    }
}

/// The features that a system's games can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameFeatures {
    /// What messages call one game, such as "backgammon match".
    pub noun: &'static str,
    /// Whether a game is a Diplomacy board of powers, rather than a match between sides.
    pub board: bool,
    /// Whether victories are either decisive or marginal.
    pub margins: bool,
    /// Whether matches are played to a number of points. These lengths add up to a player's experience.
    pub lengths: bool,
    pub ties: bool,
    pub teams: bool,
    /// Whether a game can have more than two sides, each with its finishing place.
    pub places: bool,
    /// Whether a game can be an incomplete or a win on time.
    pub leavers: bool,
}

impl GameFeatures {
    /// The simplest game: one player beats another, and nothing else is recorded.
    pub const DUEL: Self = Self {
        noun: "game",
        board: false,
        margins: false,
        lengths: false,
        ties: false,
        teams: false,
        places: false,
        leavers: false,
    };
    pub const BOARD: Self = Self { noun: "Diplomacy game", board: true, ties: true, ..Self::DUEL };
}
