//! Which table each game is at, when there may be fewer tables than games.
//!
//! Nothing about tables is stored but their number. The queue is played through again from the order of the results,
//! so it stays right after an undo, and every phone that has the same results names the same tables.

use std::cmp::Reverse;

/// A game that needs a table. A moment is any number that rises as results come in.
pub struct Booking<'a> {
    pub entrants: &'a [usize],
    /// The moment from which it can be played. 0 is the start.
    pub ready: usize,
    pub finished: Option<usize>,
}

/// Returns each game's turn in the queue, and its table, from 1, or `None` if it has never had one.
///
/// `waited` counts, for each entrant, the results that have come in while they waited. Those who have waited most in
/// earlier rounds sit down first, and this round's waiting is added.
pub fn tables_of(games: &[Booking], tables: usize, waited: &mut [usize]) -> Vec<(usize, Option<usize>)> {
    let mut queue: Vec<usize> = (0..games.len()).collect();
    let has_room_for_all = games.len() <= tables;
    queue.sort_by_key(|&game| {
        let waits = games[game].entrants.iter().map(|&entrant| waited[entrant]);
        (games[game].ready, (!has_room_for_all).then(|| Reverse((waits.clone().max(), waits.sum::<usize>()))))
    });
    let mut moments: Vec<usize> = games.iter().filter_map(|game| game.finished).chain([0]).collect();
    moments.sort_unstable();
    moments.dedup();

    let mut seated: Vec<Option<usize>> = vec![None; tables.min(games.len())];
    let mut table_of = vec![(0, None); games.len()];
    queue.iter().enumerate().for_each(|(turn, &game)| table_of[game].0 = turn);
    for moment in moments {
        let is_finished = |game: usize| games[game].finished.is_some_and(|finished| finished <= moment);
        for &game in queue.iter().filter(|&&game| games[game].ready < moment) {
            games[game].entrants.iter().for_each(|&entrant| waited[entrant] += 1);
        }
        queue.retain(|&game| !is_finished(game));
        for (table, seat) in seated.iter_mut().enumerate().filter(|(_, seat)| seat.is_none_or(is_finished)) {
            let is_ready = queue.first().is_some_and(|&next| games[next].ready <= moment);
            *seat = is_ready.then(|| queue.remove(0));
            seat.inspect(|&game| table_of[game].1 = Some(table + 1));
        }
    }
    table_of
}
