//! A season's table.

pub mod describe;
pub mod honours;

use crate::league::season::{RankBy, Season};
use crate::league::{Cutoff, League};
use crate::model::game::{Entry, EntryKind};
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome;
use crate::systems::board::BoardEnding;
use crate::systems::{Record, Replay};

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonRow {
    pub player: PlayerIndex,
    /// `None` until the player has played the season's minimum number of games.
    pub rank: Option<usize>,
    /// The figure that the season ranks by: points, average or rating.
    pub total: f64,
    /// The points of each game, in the order played.
    pub scores: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonTable {
    /// Everyone who has a game in the season, best first.
    pub lines: Vec<SeasonRow>,
    /// The positions in the log of the games that count, in the order played.
    pub games: Vec<usize>,
    /// Each player's record, indexed by player. Empty unless the season ranks by a fresh rating.
    pub records: Vec<Record>,
}

impl Season {
    /// What each seat of a completed game is worth.
    pub fn seat_points(&self, game: &Entry) -> Vec<f64> {
        let EntryKind::Diplomacy(board) = &game.kind else {
            let winners = game.winners();
            return game.seats.iter().map(|seat| self.points[Outcome::of(seat.place, winners) as usize]).collect();
        };
        let ending = BoardEnding { holdings: &game.holdings, won: &game.firsts(), is_standard: board.is_standard() };
        let mut points = Vec::with_capacity(game.seats.len());
        for (power, score) in game.sides().zip(self.scoring.scores(ending)) {
            // Logs round each player's share of a power, so the shares seldom add up to exactly 1.
            let whole: f64 = power.iter().map(|seat| seat.played).sum();
            points.extend(power.iter().map(|seat| seat.points.unwrap_or(score * seat.played / whole)));
        }
        points
    }

    /// A player's points or average, from the points of their games.
    pub fn total(&self, scores: &[f64]) -> f64 {
        number::kept(match (self.by, self.best) {
            (RankBy::Average, _) => scores.iter().sum::<f64>() / scores.len() as f64,
            (_, None) => scores.iter().sum(),
            (_, Some(best)) => {
                let mut best_first = scores.to_vec();
                best_first.sort_by(|a, b| b.total_cmp(a));
                best_first.iter().take(best as usize).sum()
            }
        })
    }
}

impl League {
    pub fn season_table(&self, season: &Season) -> SeasonTable {
        self.table_of_entries(season, self.entries_in(season))
    }

    /// The positions of the entries on a season's days, in the order of rating.
    pub fn entries_in(&self, season: &Season) -> Vec<usize> {
        let mut entries = self.rating_order(Cutoff::end_of(season.to));
        entries.retain(|&index| season.holds(self.log[index].date));
        entries
    }

    /// Ranks by a season's rule, but over these entries, whatever their days. They are positions in the log.
    pub fn table_of_entries(&self, season: &Season, entries: Vec<usize>) -> SeasonTable {
        let records = if season.by == RankBy::FreshRating {
            let newcomers =
                self.players.iter().map(|player| Record::of_stranger(&player.name, self.system())).collect();
            Replay::run(self.system(), newcomers, &self.log, &entries).records
        } else {
            Vec::new()
        };
        let counts = |&index: &usize| self.log[index].is_rated_game() && !self.log[index].is_incomplete();
        let games: Vec<usize> = entries.into_iter().filter(counts).collect();
        let line = |(player, scores): (PlayerIndex, Vec<f64>)| {
            let total =
                records.get(player.0).map_or_else(|| season.total(&scores), |record| number::kept(record.rating));
            SeasonRow { player, rank: None, total, scores }
        };
        let played = PlayerIndex::all(self.players.len())
            .zip(self.scores_by_player(season, &games))
            .filter(|(player, own)| !own.is_empty() && !self.is_guest(*player));
        let mut lines: Vec<SeasonRow> = played.map(line).collect();
        self.rank(&mut lines, season.least_games.unwrap_or(0) as usize);
        SeasonTable { lines, games, records }
    }

    fn scores_by_player(&self, season: &Season, games: &[usize]) -> Vec<Vec<f64>> {
        let mut scores = vec![Vec::new(); self.players.len()];
        let mut latest = vec![None; self.players.len()];
        for &index in games {
            let game = &self.log[index];
            for (seat, points) in game.seats.iter().zip(season.seat_points(game)) {
                // Someone who held two powers has played one game.
                let is_second_seat = latest[seat.player].replace(index) == Some(index);
                match scores[seat.player].last_mut() {
                    Some(score) if is_second_seat => *score += points,
                    _ => scores[seat.player].push(points),
                }
            }
        }
        scores
    }

    /// Sorts the rows and ranks those with enough games. Equal totals share a rank.
    fn rank(&self, lines: &mut [SeasonRow], least_games: usize) {
        let is_short = |line: &SeasonRow| line.scores.len() < least_games;
        let name = |line: &SeasonRow| self.players[line.player].name.key();
        lines
            .sort_by(|a, b| is_short(a).cmp(&is_short(b)).then(b.total.total_cmp(&a.total)).then(name(a).cmp(name(b))));
        let ranked = lines.partition_point(|line| !is_short(line));
        let mut rank = 1;
        for level in lines[..ranked].chunk_by_mut(|a, b| a.total == b.total) {
            level.iter_mut().for_each(|line| line.rank = Some(rank));
            rank += level.len();
        }
    }
}
