//! The Ladder: Jan Sorensen's six rules for the World at War ladder on the Matrix Games forum, 2005.

mod chart;
#[cfg(test)]
mod tests;

pub use chart::{Chart, ChartCell, Rank};

use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::range::Range;
use crate::model::result::{Outcome, Verdict};
use crate::model::{limits, number};
use crate::systems::settings::{Bindings, Setting, SettingValue, Value, ValueKind};
use crate::systems::{Explain, GameFeatures, Record, System, SystemInfo, WorkingStep};

/// Rule 1: a score is a whole number, never below 0.
pub const SCORE: Range = Range::whole(0.0, limits::RATING);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub chart: Chart,
}

/// Rule 5: a side ranks by its average score. The rules do not round it, so 99.5 is Entry.
fn side_average(game: &Entry, records: &[Record], side: u8) -> f64 {
    let mut sum = 0.0;
    let mut count = 0.0;
    for seat in game.seats.iter().filter(|seat| seat.side == side) {
        sum += records[seat.player].rating;
        count += 1.0;
    }
    sum / count
}

/// Rule 4: each side's cell of the chart, chosen by the ranks held when the game ends.
pub fn cells(game: &Entry, records: &[Record]) -> [ChartCell; 2] {
    let [first, second] = [0, 1].map(|side| Rank::of(side_average(game, records, side)));
    let verdict = game.verdict();
    [
        ChartCell { own: first, opponent: second, verdict },
        ChartCell { own: second, opponent: first, verdict: verdict.opposite() },
    ]
}

impl Ladder {
    pub const INFO: SystemInfo = SystemInfo {
        key: "ladder",
        title: "Ladder",
        played: "Wargames",
        club: "ladder",
        rating: "Score",
        ranks: true,
        running_total: None,
        sample_ratings: &[455.0, 370.0, 215.0, 190.0, 120.0, 60.0, 25.0, 0.0, 0.0, 140.0],
        games: GameFeatures { noun: "Ladder game", margins: true, ties: true, teams: true, ..GameFeatures::DUEL },
    };
}

const CHART: Setting = Setting {
    key: "chart",
    subject: "The chart",
    label: "Points chart",
    hint: "The original is lost: of the default's 80 cells, 76 are our reconstruction.",
    wanted: ValueKind::Numbers(Chart::CELLS, Chart::POINTS),
};

impl SettingValue for Chart {
    fn get(&self) -> Value {
        Value::Numbers(self.cells().iter().copied().map(f64::from).collect())
    }

    fn set(&mut self, value: Value) {
        if let Value::Numbers(points) = value {
            *self = Self::new(&points).unwrap_or_default();
        }
    }
}

impl System for Ladder {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { chart } = self;
        vec![(&CHART, chart)]
    }

    /// Rule 2: a newcomer starts at 0.
    fn start(&self) -> f64 {
        0.0
    }

    fn ratings(&self) -> Range {
        SCORE
    }

    fn floor(&self) -> f64 {
        SCORE.min
    }

    fn decimals(&self) -> usize {
        0
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let cells = cells(game, records);
        let winners = if cells[0].verdict == Verdict::Draw { 2 } else { 1 };
        for seat in &game.seats {
            changes.push(self.chart.points(cells[usize::from(seat.side)]).into());
            records[seat.player].count_game(Outcome::of(seat.place, winners), game.date);
        }
    }

    fn badge(&self, record: &Record) -> Option<&'static str> {
        Some(Rank::of(record.rating).name())
    }

    /// Rule 6: three months without a game take a player off the ladder.
    /// Ours: they are calendar months, counted from the day of joining for a player with no game.
    fn last_active_day(&self, record: &Record) -> Option<Day> {
        Some(record.last_played.or(record.joined)?.plus_months(3))
    }
}

impl Explain for Ladder {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        let seat = game.seats[seat];
        let cell = cells(game, records)[usize::from(seat.side)];
        let rank = |side: u8, rank: Rank| {
            let team = game.seats.iter().filter(|seat| seat.side == side).count() > 1;
            let score = number::brief(side_average(game, records, side), 2);
            format!("{}, with {} of {score}", rank.name(), if team { "an average" } else { "a score" })
        };
        let points = f64::from(self.chart.points(cell));
        let mut working = vec![
            ("Own rank", rank(seat.side, cell.own)),
            ("Opponent's rank", rank(1 - seat.side, cell.opponent)),
            (
                "Chart",
                format!("{}: {}, {}", cell.verdict.name(), number::signed(points, 0), self.chart.source(cell).name()),
            ),
        ];
        if records[seat.player].rating + points < 0.0 {
            working.push(("Floor", "A score never goes below 0".to_owned()));
        }
        working
    }

    fn outlook(&self, record: &Record, today: Day) -> Vec<String> {
        let climb = match Rank::of(record.rating).next() {
            Some(next) => {
                format!("{} to {}.", number::counted((next.threshold() - record.rating) as usize, "point"), next.name())
            }
            None => "Expert is the highest rank.".to_owned(),
        };
        let activity = self.last_active_day(record).map(|last| {
            if today <= last {
                format!("Drops off the ladder after {}, unless a game is finished by then.", last.long_format())
            } else {
                format!(
                    "Off the ladder since {}. One finished game brings the score back.",
                    last.plus_days(1).long_format()
                )
            }
        });
        [climb].into_iter().chain(activity).collect()
    }

    fn source_of_numbers(&self) -> Option<&'static str> {
        Some(match self.chart == Chart::default() {
            true => "76 of the chart's 80 cells are Ladderbook's reconstruction.",
            false => "The chart is this league's own.",
        })
    }

    fn source_of_game(&self, game: &Entry, records: &[Record]) -> Option<String> {
        game.is_rated_game().then(|| self.chart.provenance(&cells(game, records)))
    }
}
