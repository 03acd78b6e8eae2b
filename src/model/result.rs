//! How a game went for one side.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// A side's outcome, from its place and how many sides came first.
    pub fn of(place: u8, winners: usize) -> Self {
        match (place, winners) {
            (1, 1) => Self::Win,
            (1, _) => Self::Draw,
            _ => Self::Loss,
        }
    }
}

/// An outcome with its margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    DecisiveVictory,
    MarginalVictory,
    Draw,
    MarginalLoss,
    DecisiveLoss,
}

impl Verdict {
    pub const ALL: [Self; 5] =
        [Self::DecisiveVictory, Self::MarginalVictory, Self::Draw, Self::MarginalLoss, Self::DecisiveLoss];

    pub fn of(own_place: u8, other_place: u8, decisive: bool) -> Self {
        match (own_place < other_place, decisive) {
            _ if own_place == other_place => Self::Draw,
            (true, true) => Self::DecisiveVictory,
            (true, false) => Self::MarginalVictory,
            (false, false) => Self::MarginalLoss,
            (false, true) => Self::DecisiveLoss,
        }
    }

    /// The places of this side and the other.
    pub fn places(self) -> [u8; 2] {
        [[1, 2], [1, 2], [1, 1], [2, 1], [2, 1]][self as usize]
    }

    /// The winner: 0 for this side, 1 for the other, or `None` for a draw.
    pub fn winner(self) -> Option<usize> {
        self.places().iter().position(|&place| place == 2).map(|loser| 1 - loser)
    }

    pub fn is_decisive(self) -> bool {
        matches!(self, Self::DecisiveVictory | Self::DecisiveLoss)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[4 - self as usize]
    }

    pub fn key(self) -> &'static str {
        ["dv", "mv", "d", "ml", "dl"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Decisive victory", "Marginal victory", "Draw", "Marginal loss", "Decisive loss"][self as usize]
    }
}
