//! A copy of a league without its log. Each player's standing becomes their opening rating and counts, so the copy
//! gives the same table on that day.

use crate::analysis::standings::{Standings, Status};
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::id::Revision;
use crate::model::player::PlayerIndex;
use crate::model::{limits, number};

pub struct Summary {
    pub league: League,
    /// How many players `top` leaves out.
    pub left_out: usize,
}

pub fn of(league: &League, standings: &Standings, date: Day, top: Option<usize>) -> Summary {
    let allowed = league.system().ratings();
    let joined = standings.order.iter().filter(|&&id| standings.positions[id].status < Status::OnlyUnrated);
    let listed: Vec<PlayerIndex> = joined.clone().copied().take(top.unwrap_or(usize::MAX)).collect();
    let rating = |id: PlayerIndex| standings.records[id].rating;
    let mut summary = League::new(league.id.clone(), league.name.clone(), league.rules.clone());
    summary.look = league.look.clone();
    summary.ranking = league.ranking;
    summary.address = league.address.clone();
    for close in listed.chunk_by(|&a, &b| number::kept(rating(a)) == number::kept(rating(b))) {
        // A rating rounded to six decimals takes fewer bytes, but rounding must not make two different ratings tie.
        let all_equal = close.iter().all(|&id| rating(id) == rating(close[0]));
        for &id in close {
            let record = &standings.records[id];
            let rating = if all_equal { number::kept(record.rating) } else { record.rating };
            summary.players.push(Player {
                rating: Some(rating.max(allowed.min).min(allowed.max)),
                deviation: record.variance.map(|variance| number::kept(variance.sqrt())),
                games: record.games.min(limits::COUNT),
                experience: record.experience.min(limits::COUNT),
                last_played: record.last_played,
                joined: record.joined.filter(|_| record.last_played.is_none_or(|day| day > date)),
                revision: Revision::default(),
                ..league.players[id].clone()
            });
        }
    }
    Summary { league: summary.for_members(), left_out: joined.count() - listed.len() }
}
