//! A tournament's standings, with everything that its tie-breaks are worked out from.

use super::{Ending, Progress, Seed};
use crate::league::tournament::Format;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub entrant: Seed,
    /// Those who are level on every tie-break share one.
    pub rank: usize,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    /// The points among those who were still level when this tie-break came up. `None` unless they have all met.
    pub direct: Option<f64>,
    /// Who those others were.
    pub level_with: Vec<Seed>,
    pub meetings: Vec<Meeting>,
}

/// One finished game, or one bye, from one entrant's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub round: u32,
    pub opponent: Option<Seed>,
    pub score: f64,
    /// Whether the entrant went first. `None` for a bye or a forfeit.
    pub was_first: Option<bool>,
    /// What the game adds to Buchholz: the opponent's points or, for a bye or a forfeit, the entrant's own.
    pub worth: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Buchholz,
    SonnebornBerger,
    Direct,
}

impl TieBreak {
    /// The tie-breaks of a format, in the order in which they apply.
    pub fn all_for(format: Format) -> &'static [Self] {
        match format {
            Format::Swiss => &[Self::Buchholz, Self::SonnebornBerger, Self::Direct],
            Format::RoundRobin { .. } => &[Self::Direct, Self::SonnebornBerger],
            Format::Knockout { .. } | Format::Boards => &[],
        }
    }

    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Buchholz => Some(row.buchholz),
            Self::SonnebornBerger => Some(row.sonneborn_berger),
            Self::Direct => row.direct,
        }
    }
}

impl Progress {
    /// Every entrant, best first. Those who share a rank are in seed order.
    pub fn standings(&self) -> Vec<Row> {
        let mut rows = self.unranked_rows();
        let distances = self.setup.format.is_knockout().then(|| self.distances());
        rank(&mut rows, &|row| distances.as_ref().map_or(row.points, |distances| distances[row.entrant]));
        for &tie_break in TieBreak::all_for(self.setup.format) {
            for level in rows.chunk_by_mut(|one, next| one.rank == next.rank).filter(|level| level.len() > 1) {
                if tie_break == TieBreak::Direct {
                    add_direct_encounter(level);
                }
                rank(level, &|row| tie_break.of(row).unwrap_or(0.0));
            }
        }
        rows
    }

    fn unranked_rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = self.entrants().map(|entrant| Row { entrant, rank: 1, ..Row::default() }).collect();
        for (round, game) in self.games() {
            let scores = match game.ending {
                Ending::Bye if self.setup.format == Format::Swiss => Some([1.0, 0.0]),
                ending => ending.scores(),
            };
            for (&side, score) in game.sides.iter().zip(scores.into_iter().flatten()) {
                let was_first = matches!(game.ending, Ending::Played(_)).then_some(side == game.sides[0]);
                rows[side].points += score;
                rows[side].meetings.push(Meeting {
                    round,
                    opponent: game.opponent_of(side),
                    score,
                    was_first,
                    worth: 0.0,
                });
            }
        }
        let points = Vec::from_iter(rows.iter().map(|row| row.points));
        for row in &mut rows {
            for meeting in &mut row.meetings {
                meeting.worth = points[meeting.was_first.and(meeting.opponent).unwrap_or(row.entrant)];
                row.buchholz += meeting.worth;
                row.sonneborn_berger += meeting.worth * meeting.score;
            }
        }
        rows
    }
}

/// Sorts rows that share a rank by a measure, and gives each the rank that it then has.
pub(super) fn rank(rows: &mut [Row], measure: &dyn Fn(&Row) -> f64) {
    let Some(mut rank) = rows.first().map(|row| row.rank) else { return };
    rows.sort_by(|one, other| measure(other).total_cmp(&measure(one)));
    for level in rows.chunk_by_mut(|one, next| measure(one) == measure(next)) {
        level.iter_mut().for_each(|row| row.rank = rank);
        rank += level.len();
    }
}

fn add_direct_encounter(level: &mut [Row]) {
    let group = Vec::from_iter(level.iter().map(|row| row.entrant));
    let has_met =
        |row: &Row, other: Seed| other == row.entrant || row.meetings.iter().any(|it| it.opponent == Some(other));
    if level.iter().all(|row| group.iter().all(|&other| has_met(row, other))) {
        for row in level {
            row.level_with = group.iter().copied().filter(|&other| other != row.entrant).collect();
            let among = row.meetings.iter().filter(|it| it.opponent.is_some_and(|other| group.contains(&other)));
            row.direct = Some(among.fold(0.0, |sum, meeting| sum + meeting.score));
        }
    }
}
