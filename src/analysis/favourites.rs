//! How often the higher rating won. It is all that can be asked of a system that states no chances.

use super::career::History;
use crate::league::League;
use crate::model::game::Entry;

/// How often the highest-rated side won. A game counts only if it had a single favourite and at least one loser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FavouriteRecord {
    pub won: usize,
    pub games: usize,
}

impl League {
    /// Finds each game's favourite from the ratings before it. A team or a shared power uses its players' average.
    pub fn favourite_record(&self) -> FavouriteRecord {
        let history = History::of(self);
        let mut favourite_record = FavouriteRecord::default();
        for (index, game) in self.log.iter().enumerate().filter(|(_, game)| game.is_rated_game()) {
            let won = board_toppers(game);
            let mut ratings = (0..).map(|seat| history.step(index, seat).before);
            let strength = |seats: usize| ratings.by_ref().take(seats).sum::<f64>() / seats as f64;
            let strengths: Vec<f64> = game.sides().map(<[_]>::len).map(strength).collect();
            let most = strengths.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            let mut favourites = won.iter().zip(strengths).filter(|&(_, strength)| strength == most);
            if let (Some((&has_won, _)), None, true) = (favourites.next(), favourites.next(), won.contains(&false)) {
                favourite_record.games += 1;
                favourite_record.won += usize::from(has_won);
            }
        }
        favourite_record
    }
}

/// Whether each side came first. Most powers share in a Diplomacy draw, so there only those with most centres count.
fn board_toppers(game: &Entry) -> Vec<bool> {
    let centres = |side: usize| game.holdings.get(side).map(|holding| holding.centres);
    let finishes: Vec<_> = game.firsts().into_iter().enumerate().map(|(side, won)| (won, centres(side))).collect();
    finishes.iter().map(|finish| Some(finish) == finishes.iter().max()).collect()
}
