//! Summarises a period's results in as few lines as possible.

use crate::analysis::period::PlayerPeriod;
use crate::league::League;
use crate::model::game::Entry;
use crate::model::name;
use crate::model::number::counted;
use crate::model::player::PlayerIndex;

/// Up to this many games are listed one by one, with their scores.
const SENTENCES: usize = 8;
/// With more games than this, the recap lists no games and shows only each player's tally.
pub const MOST_GAMES: usize = 60;

pub struct ResultLines {
    /// For each player who has a line, whom they beat.
    pub wins: Vec<Option<String>>,
    pub sentences: Vec<String>,
}

impl ResultLines {
    pub fn of(league: &League, games: &[usize], lined: &[PlayerPeriod]) -> Self {
        let mut beaten = vec![Vec::<(PlayerIndex, usize)>::new(); lined.len()];
        let mut untold = Vec::new();
        let games = if games.len() <= MOST_GAMES { games } else { &[] };
        for game in games.iter().map(|&index| &league.log[index]) {
            let line_of = |winner| lined.iter().position(|player_period| player_period.player == winner);
            let win = plain_win(game).filter(|_| games.len() > SENTENCES);
            let Some((line, loser)) = win.and_then(|[winner, loser]| Some((line_of(winner)?, loser))) else {
                untold.push(game);
                continue;
            };
            match beaten[line].iter_mut().find(|(known, _)| *known == loser) {
                Some((_, times)) => *times += 1,
                None => beaten[line].push((loser, 1)),
            }
        }
        let mut sentences: Vec<String> = untold.iter().take(SENTENCES).copied().map(league.describer()).collect();
        if untold.len() > SENTENCES {
            sentences.push(format!("and {}", counted(untold.len() - SENTENCES, "more game")));
        }
        Self { wins: beaten.iter().map(|losers| wins(league, losers)).collect(), sentences }
    }
}

/// The winner and the loser, if this is a completed, rated game between two players that was not a tie.
fn plain_win(game: &Entry) -> Option<[PlayerIndex; 2]> {
    let [first, second] = &game.seats[..] else { return None };
    let players = if first.place == 1 { [first.player, second.player] } else { [second.player, first.player] };
    (game.is_rated_game() && !game.is_incomplete() && first.place != second.place).then_some(players)
}

fn wins(league: &League, losers: &[(PlayerIndex, usize)]) -> Option<String> {
    let summary_text = |&(loser, times): &(PlayerIndex, usize)| {
        let name = name::isolated(league.name_of(loser));
        if times == 1 { name } else { format!("{name} ×{times}") }
    };
    (!losers.is_empty()).then(|| format!("beat {}", losers.iter().map(summary_text).collect::<Vec<_>>().join(", ")))
}
