//! What a player's next game could do.

use std::sync::Arc;

use super::standings::Standings;
use crate::league::League;
use crate::model::day::Day;
use crate::model::game::{Board, Entry, EntryKind, MatchTerms, Press, Seat};
use crate::model::player::PlayerIndex;
use crate::systems::{GuestRecord, Record, Replay};

/// A player whose last game was more than this many days before the league's last is unlikely to be at the next one.
/// The limit is ours.
const AROUND_DAYS: i32 = 60;

/// A rating that needs more games than this is not expected to settle.
const MOST_GAMES_TO_SETTLE: usize = 200;

impl Standings {
    /// The nearest player above, and how many points ahead they are.
    pub fn next_place(&self, player: PlayerIndex) -> Option<(PlayerIndex, f64)> {
        let rank = self.positions[player].rank?;
        let above = self.ranked().take_while(|&other| self.positions[other].rank < Some(rank)).last()?;
        Some((above, self.records[above].rating - self.records[player].rating))
    }

    /// Suggests up to `most` opponents. Players who have played recently come first, and then the closest in rating.
    pub fn opponents_for(&self, player: PlayerIndex, most: usize) -> Vec<PlayerIndex> {
        let latest = self.records.iter().filter_map(|record| record.last_played).max();
        let is_away =
            |other: PlayerIndex| self.records[other].last_played < latest.map(|day| day.plus_days(-AROUND_DAYS));
        let gap = |other: PlayerIndex| (self.records[other].rating - self.records[player].rating).abs();
        let can_play = |&other: &PlayerIndex| other != player && self.positions[other].status.is_playing();
        let mut others: Vec<PlayerIndex> = self.order.iter().copied().filter(can_play).collect();
        others.sort_by(|&a, &b| is_away(a).cmp(&is_away(b)).then(gap(a).total_cmp(&gap(b))));
        others.truncate(most);
        others
    }
}

impl League {
    /// The kind of game that the league played last, or a default for its system if it has played none.
    pub fn usual_game(&self) -> EntryKind {
        let games = self.system_info().games;
        match self.log.iter().rfind(|entry| entry.is_game()).map(|game| &game.kind) {
            Some(EntryKind::Match(terms)) if games.lengths => {
                EntryKind::Match(MatchTerms { length: terms.length, ..MatchTerms::PLAIN })
            }
            Some(EntryKind::Match(_)) => EntryKind::Match(MatchTerms::PLAIN),
            Some(board) => board.clone(),
            None if games.board => EntryKind::Diplomacy(Arc::new(Board::standard(Press::Partial))),
            None => EntryKind::Match(MatchTerms { length: if games.lengths { 5 } else { 1 }, ..MatchTerms::PLAIN }),
        }
    }

    /// Describes the game that [`Self::at_stake`] assumes. Empty if the system leaves nothing to choose.
    pub fn describe_usual_game(&self) -> String {
        match (self.usual_game(), self.system_info().games) {
            (EntryKind::Diplomacy(board), _) => {
                format!("For a solo or a loss, in {} with {} press.", board.variant, board.press.word())
            }
            (EntryKind::Match(terms), games) if games.lengths => format!("For a {}-point match.", terms.length),
            (_, games) if games.margins => "For a marginal result.".to_owned(),
            _ => String::new(),
        }
    }

    /// About how many more games a provisional rating needs. It assumes games like the league's last, among equals whose
    /// ratings are known. `None` if the rating is not provisional.
    pub fn games_to_settle(&self, record: &Record) -> Option<usize> {
        if !self.system().is_provisional(record) {
            return None;
        }
        let last = self.log.iter().rfind(|entry| entry.is_rated_game());
        let sides = last.map_or(vec![0, 1], |game| game.seats.iter().map(|seat| seat.side).collect());
        let seats = sides.iter().zip(0..).map(|(&side, player)| Seat::new(PlayerIndex(player), side, 1));
        let tie = [Entry::new(record.as_of.unwrap_or(Day::FIRST), self.usual_game(), seats.collect())];
        let mut records =
            vec![Record::of_guest(record.rating, GuestRecord { games: 0, has_rating: true }); sides.len()];
        records[0] = record.clone();
        (1..=MOST_GAMES_TO_SETTLE).find(|_| {
            records = Replay::run(self.system(), std::mem::take(&mut records), &tie, &[0]).records;
            !self.system().is_provisional(&records[0])
        })
    }

    /// The first player's rating change in a usual game: if they win, and if the second player wins.
    /// New players fill any remaining seats.
    pub fn at_stake(&self, records: &[Record], players: &[PlayerIndex]) -> [f64; 2] {
        let kind = self.usual_game();
        let sides = if let EntryKind::Diplomacy(board) = &kind { board.powers.len().max(2) } else { 2 };
        let mut seated: Vec<Record> = players.iter().map(|&player| records[player].clone()).collect();
        seated.resize(sides, Record::rated(self.system().start()));
        [0, 1].map(|winner| {
            let seats =
                (0..sides).map(|side| Seat::new(PlayerIndex(side), side as u8, if side == winner { 1 } else { 2 }));
            let game = Entry::new(Day::FIRST, kind.clone(), seats.collect());
            Replay::run(self.system(), seated.clone(), &[game], &[0]).history[0].change()
        })
    }
}
