//! What a season awards besides its places: board tops, best countries, and the title.

use super::SeasonTable;
use crate::league::League;
use crate::league::season::Season;
use crate::model::day::Day;
use crate::model::game::{Entry, EntryKind};
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::model::variant::{STANDARD_POWERS, standard_power};
use crate::systems::board::{BoardEnding, Scoring};

/// The highest board score made with a power on the Standard board.
#[derive(Clone, Debug, PartialEq)]
pub struct BestCountry {
    pub power: &'static str,
    pub score: f64,
    pub centres: Option<u16>,
    /// Who made the score. Several players are listed if they tie on both score and centres.
    pub players: Vec<PlayerIndex>,
}

impl BestCountry {
    /// As in "45.86 (12 centres)".
    pub fn summary_text(&self) -> String {
        let centres = self.centres.map(|centres| format!(" ({})", number::counted(centres.into(), "centre")));
        number::brief(self.score, 2) + &centres.unwrap_or_default()
    }
}

impl SeasonTable {
    /// How many boards each player topped (had the most centres on), indexed by player. A top shared by n powers counts
    /// 1 / n for each. Players who shared a power split its credit by how much of the game each played.
    pub fn board_tops(&self, league: &League) -> Vec<f64> {
        let mut tops = vec![0.0; league.players.len()];
        for game in self.played(league).filter(|game| !game.holdings.is_empty()) {
            let most = game.holdings.iter().map(|holding| holding.centres).max();
            let leaders = || game.sides().zip(&game.holdings).filter(|(_, holding)| Some(holding.centres) == most);
            let share = 1.0 / leaders().count() as f64;
            for (power, _) in leaders() {
                let whole: f64 = power.iter().map(|seat| seat.played).sum();
                power.iter().for_each(|seat| tops[seat.player] += share * seat.played / whole);
            }
        }
        tops
    }

    /// The best score made with each power. Powers that have not scored are left out.
    pub fn best_countries(&self, league: &League, season: &Season) -> Vec<BestCountry> {
        let mut best =
            STANDARD_POWERS.map(|power| BestCountry { power, score: 0.0, centres: None, players: Vec::new() });
        for game in self.played(league) {
            let EntryKind::Diplomacy(board) = &game.kind else { continue };
            for (seat, points) in game
                .seats
                .iter()
                .zip(season.seat_points(game))
                .filter(|(seat, _)| board.is_standard() && !league.is_guest(seat.player))
            {
                let side = usize::from(seat.side);
                let Some(best) = standard_power(&board.powers[side]).map(|power| &mut best[power]) else { continue };
                let made = (number::kept(points), game.holdings.get(side).map(|holding| holding.centres));
                if made > (best.score, best.centres) {
                    best.score = made.0;
                    best.centres = made.1;
                    best.players = vec![seat.player];
                } else if made == (best.score, best.centres) && !best.players.contains(&seat.player) {
                    best.players.push(seat.player);
                }
            }
        }
        best.into_iter().filter(|best| best.score > 0.0).collect()
    }

    /// How many of the season's boards lack the details that `scoring` needs.
    pub fn boards_in_doubt(&self, league: &League, scoring: Scoring) -> usize {
        let is_in_doubt = |game: &&Entry| match &game.kind {
            EntryKind::Diplomacy(_) if game.seats.iter().all(|seat| seat.points.is_some()) => false,
            EntryKind::Diplomacy(_) if scoring == Scoring::AsEntered => {
                game.seats.iter().all(|seat| seat.points.is_none())
            }
            EntryKind::Diplomacy(board) => !scoring.applies_to(BoardEnding {
                holdings: &game.holdings,
                won: &game.firsts(),
                is_standard: board.is_standard(),
            }),
            _ => false,
        };
        self.played(league).filter(is_in_doubt).count()
    }

    fn played<'a>(&self, league: &'a League) -> impl Iterator<Item = &'a Entry> {
        self.games.iter().map(|&index| &league.log[index])
    }
}

/// First place in a season that is over.
pub struct Title<'a> {
    pub season: &'a Season,
    pub is_shared: bool,
}

impl League {
    /// The named seasons that were over by `today` with this player first.
    pub fn titles(&self, player: PlayerIndex, today: Day) -> Vec<Title<'_>> {
        let title = |season| {
            let lines = self.season_table(season).lines;
            let firsts: Vec<_> = lines.iter().take_while(|line| line.rank == Some(1)).map(|line| line.player).collect();
            firsts.contains(&player).then_some(Title { season, is_shared: firsts.len() > 1 })
        };
        self.seasons.iter().filter(|season| season.to < today).filter_map(title).collect()
    }
}
