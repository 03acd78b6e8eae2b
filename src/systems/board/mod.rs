//! Board scores: what each power of a finished Diplomacy game is worth in a season or a tournament.

mod formulas;
#[cfg(test)]
mod tests;

use super::settings::one_of;
use crate::model::centres::Holding;
use crate::model::error::ValidationError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    SumOfSquares,
    DrawSize,
    OpenTribute,
    Tribute,
    CDiplo,
    CDiplo80,
    Carnage,
    /// Our own option, which counts only the points that the keeper has typed.
    AsEntered,
}

/// How a game ended.
#[derive(Clone, Copy, Debug)]
pub struct BoardEnding<'a> {
    /// Each power's final centres. Empty if they were not counted.
    pub holdings: &'a [Holding],
    /// For each power, whether it has the solo or shares the draw.
    pub won: &'a [bool],
    pub is_standard: bool,
}

impl BoardEnding<'_> {
    pub fn is_solo(self) -> bool {
        self.won.iter().filter(|&&won| won).count() == 1
    }
}

impl Scoring {
    /// What one more centre on a Standard board would add to a survivor's score. The centre is taken from `rival`, or
    /// is a neutral one if that is `None`. Returns `None` if there is no such centre to take, or the game is a solo.
    pub fn worth_of_a_centre(self, ending: BoardEnding, own: usize, rival: Option<usize>) -> Option<f64> {
        use crate::model::centres;
        use crate::model::variant::Variant;
        let mut holdings = ending.holdings.to_vec();
        let mut won = ending.won.to_vec();
        if let Some(rival) = rival {
            let centres = holdings[rival].centres.checked_sub(1)?;
            // A rival who loses their last centre is eliminated later than everyone who is already out.
            let latest = holdings.iter().filter_map(|holding| holding.out_in).max().unwrap_or(0);
            holdings[rival] = Holding { centres, out_in: (centres == 0).then_some(latest + 1) };
            won[rival] &= centres > 0;
        }
        holdings[own].centres += 1;
        let won = centres::decide(&holdings, won.contains(&true).then_some(&won), Some(Variant::STANDARD));
        let is_open = ending.holdings[own].centres > 0 && !ending.is_solo();
        (is_open && centres::total(&holdings) <= Variant::STANDARD.centres).then(|| {
            self.scores(BoardEnding { holdings: &holdings, won: &won, ..ending })[own] - self.scores(ending)[own]
        })
    }
}

impl Scoring {
    /// Every scoring, with the published ones first.
    pub const ALL: [Self; 8] = [
        Self::SumOfSquares,
        Self::DrawSize,
        Self::OpenTribute,
        Self::Tribute,
        Self::CDiplo,
        Self::CDiplo80,
        Self::Carnage,
        Self::AsEntered,
    ];

    /// The scoring's name in files, links and the API. It can never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::SumOfSquares => "sum-of-squares",
            Self::DrawSize => "draw-size",
            Self::OpenTribute => "open-tribute",
            Self::Tribute => "tribute",
            Self::CDiplo => "c-diplo",
            Self::CDiplo80 => "c-diplo-80",
            Self::Carnage => "carnage",
            Self::AsEntered => "as-entered",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::SumOfSquares => "Sum of squares",
            Self::DrawSize => "Draw size",
            Self::OpenTribute => "Open Tribute",
            Self::Tribute => "Tribute",
            Self::CDiplo => "C-Diplo",
            Self::CDiplo80 => "C-Diplo 80",
            Self::Carnage => "Carnage",
            Self::AsEntered => "Points as entered",
        }
    }

    pub fn parse(key: &str) -> Result<Self, ValidationError> {
        let unknown = || ValidationError::must_be("The scoring", &one_of(Self::ALL.map(Self::key).to_vec()));
        Self::ALL.into_iter().find(|scoring| scoring.key() == key).ok_or_else(unknown)
    }

    /// The points for a solo. Its losers get none.
    pub fn solo(self) -> f64 {
        match self {
            Self::OpenTribute => 340.0,
            Self::CDiplo80 => 80.0,
            Self::Carnage => 28_034.0,
            Self::AsEntered => 0.0,
            Self::SumOfSquares | Self::DrawSize | Self::Tribute | Self::CDiplo => 100.0,
        }
    }

    /// Whether this scoring's own rule can score the board. Most need centre counts and the Standard board.
    pub fn applies_to(self, ending: BoardEnding) -> bool {
        match self {
            Self::DrawSize | Self::AsEntered => true,
            _ if ending.is_solo() => true,
            _ => !ending.holdings.is_empty() && (ending.is_standard || self == Self::SumOfSquares),
        }
    }

    /// Each power's score. Ours: where the rule does not apply, a solo's points are shared by sum of squares or,
    /// without counts, by draw size.
    pub fn scores(self, ending: BoardEnding) -> Vec<f64> {
        let BoardEnding { holdings, won, .. } = ending;
        match self {
            _ if ending.is_solo() || holdings.is_empty() => formulas::draw_size(won, self.solo()),
            Self::DrawSize | Self::AsEntered => formulas::draw_size(won, self.solo()),
            Self::OpenTribute if ending.is_standard => formulas::open_tribute(holdings),
            Self::Tribute if ending.is_standard => formulas::tribute(holdings),
            Self::CDiplo if ending.is_standard => formulas::c_diplo(holdings, 1.0, [38.0, 14.0, 7.0]),
            Self::CDiplo80 if ending.is_standard => formulas::c_diplo(holdings, 0.0, [25.0, 14.0, 7.0]),
            Self::Carnage if ending.is_standard => formulas::carnage(holdings),
            _ => formulas::sum_of_squares(holdings, self.solo()),
        }
    }
}
