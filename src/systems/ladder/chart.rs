//! Rules 3 and 4: the ranks, and the chart of points.

use crate::model::error::ValidationError;
use crate::model::number;
use crate::model::range::Range;
use crate::model::result::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Entry,
    Intermediate,
    Veteran,
    Expert,
}

impl Rank {
    pub const ALL: [Self; 4] = [Self::Entry, Self::Intermediate, Self::Veteran, Self::Expert];

    pub fn of(score: f64) -> Self {
        Self::ALL.into_iter().rfind(|rank| score >= rank.threshold()).unwrap_or(Self::Entry)
    }

    pub fn threshold(self) -> f64 {
        [0.0, 100.0, 250.0, 500.0][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Entry", "Intermediate", "Veteran", "Expert"][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartCell {
    pub own: Rank,
    pub opponent: Rank,
    pub verdict: Verdict,
}

impl ChartCell {
    /// The cell at this index. Cells are ordered as the chart is printed: by own rank, the opponent's, then the result.
    pub fn at(index: usize) -> Self {
        Self { own: Rank::ALL[index / 20], opponent: Rank::ALL[index / 5 % 4], verdict: Verdict::ALL[index % 5] }
    }

    pub fn index(self) -> usize {
        self.own as usize * 20 + self.opponent as usize * 5 + self.verdict as usize
    }

    /// The points that the rules' own example gives. The rest of the original chart is lost.
    pub fn published_points(self) -> Option<i32> {
        match (self.own, self.opponent, self.verdict) {
            (Rank::Intermediate, Rank::Veteran, Verdict::MarginalVictory) => Some(12),
            (Rank::Intermediate, Rank::Veteran, Verdict::Draw) => Some(8),
            (Rank::Veteran, Rank::Intermediate, Verdict::Draw) => Some(3),
            (Rank::Veteran, Rank::Intermediate, Verdict::MarginalLoss) => Some(0),
            _ => None,
        }
    }

    /// Our reconstruction of the lost chart.
    /// It matches the four published cells, and only Veterans and Experts can lose points.
    fn reconstructed_points(self) -> i32 {
        let points = 7 + 2 * self.opponent as i32 - 3 * self.own as i32 + [8, 4, 0, -3, -6][self.verdict as usize];
        if self.own <= Rank::Intermediate { points.max(0) } else { points }
    }
}

/// All 80 cells, in the order of [`ChartCell::index`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart(Vec<i32>);

impl Default for Chart {
    fn default() -> Self {
        Self((0..Self::CELLS).map(|index| ChartCell::at(index).reconstructed_points()).collect())
    }
}

impl Chart {
    pub const CELLS: usize = 80;
    pub const POINTS: Range = Range::whole(-9999.0, 9999.0);

    pub fn new(points: &[f64]) -> Result<Self, ValidationError> {
        if points.len() != Self::CELLS {
            let wanted = format!("80 numbers, 20 for each rank, but this has {}", points.len());
            return Err(ValidationError::OutOfRange { what: "A chart", wanted });
        }
        points.iter().try_for_each(|&points| Self::POINTS.check("Each cell of the chart", points))?;
        Ok(Self(points.iter().map(|&points| points as i32).collect()))
    }

    /// Reads 80 numbers row by row, passing over labels and table markup.
    pub fn parse(text: &str) -> Result<Self, ValidationError> {
        let words = text.split(|c: char| c.is_whitespace() || ",;|/*[]_\"".contains(c));
        Self::new(&words.filter_map(number::parse).collect::<Vec<_>>())
    }

    pub fn cells(&self) -> &[i32] {
        &self.0
    }

    pub fn points(&self, cell: ChartCell) -> i32 {
        self.0[cell.index()]
    }

    pub fn is_published(&self, cell: ChartCell) -> bool {
        cell.published_points() == Some(self.points(cell))
    }

    pub fn source(&self, cell: ChartCell) -> CellSource {
        if self.is_published(cell) {
            CellSource::Published
        } else if self.points(cell) == cell.reconstructed_points() {
            CellSource::Reconstructed
        } else {
            CellSource::Own
        }
    }

    /// Says in words where the points in these cells come from. The cells must belong to one pair of ranks.
    /// The commonest source comes last, as "the rest".
    pub fn provenance(&self, cells: &[ChartCell]) -> String {
        let of_source = |source| (source, cells.iter().copied().filter(|&cell| self.source(cell) == source).collect());
        let mut groups: Vec<(CellSource, Vec<ChartCell>)> =
            [CellSource::Published, CellSource::Own, CellSource::Reconstructed].map(of_source).into();
        groups.retain(|(_, cells)| !cells.is_empty());
        groups.sort_by_key(|(_, cells)| cells.len());
        let Some((commonest, _)) = groups.pop() else { return String::new() };
        let rest = if groups.is_empty() { "These points" } else { "The rest" };
        let sentence = |(source, cells): &(CellSource, Vec<ChartCell>)| {
            format!("The points for {} are {}.", listed(cells), source.origin())
        };
        groups.iter().map(sentence).chain([format!("{rest} are {}.", commonest.origin())]).collect::<Vec<_>>().join(" ")
    }
}

/// Where a cell's value comes from: the published rules, our reconstruction or the league's own chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSource {
    Published,
    Reconstructed,
    Own,
}

impl CellSource {
    pub fn name(self) -> &'static str {
        match self {
            Self::Published => "an original cell",
            Self::Reconstructed => "a reconstructed cell",
            Self::Own => "this league's own cell",
        }
    }

    /// Completes "These points are …".
    fn origin(self) -> &'static str {
        match self {
            Self::Published => "from the published rules",
            Self::Reconstructed => "Ladderbook's own: a reconstruction of the lost chart",
            Self::Own => "from the league's own chart",
        }
    }
}

/// Names the cells, as in "the Intermediate side's marginal victory or draw and the Veteran side's draw".
fn listed(cells: &[ChartCell]) -> String {
    let of_rank = |own: Rank| {
        let is_listed = |verdict: &Verdict| cells.iter().any(|cell| cell.own == own && cell.verdict == *verdict);
        let results: Vec<_> =
            Verdict::ALL.into_iter().filter(is_listed).map(|it| it.name().to_ascii_lowercase()).collect();
        (!results.is_empty()).then(|| format!("the {} side's {}", own.name(), results.join(" or ")))
    };
    Rank::ALL.into_iter().filter_map(of_rank).collect::<Vec<_>>().join(" and ")
}
