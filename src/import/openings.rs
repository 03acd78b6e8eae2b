//! Applies the opening ratings from a sheet of standings to a league's players.

use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::name::Name;

/// Adds the new players and updates the existing ones. Returns how many existing players changed.
/// An export's players are taken as they are, with no joining day made up and no former name dropped.
pub fn apply(league: &mut League, openings: impl IntoIterator<Item = Player>, today: Day, is_export: bool) -> usize {
    let index = league.index_by_name();
    let first_days = first_days(league);
    let mut changed = 0;
    for player in openings {
        let Some(&at) = index.get(player.name.key()) else {
            let assumed = player.last_played.or(Some(today)).filter(|_| !is_export);
            league.players.push(Player { joined: player.joined.or(assumed), ..player });
            continue;
        };
        let known = &mut league.players[at];
        let mut former_names = known.former_names.clone();
        let is_new = |name: &Name| index.get(name.key()).is_none_or(|&owner| is_export && owner != at);
        former_names
            .extend(player.former_names.into_iter().filter(|name| is_new(name) && !known.former_names.contains(name)));
        let opened = Player {
            // An existing player with no joining day joined with their first game, so that day need not be stored.
            joined: player.joined.filter(|&day| known.joined.is_some() || Some(day) != first_days[at]).or(known.joined),
            retired: player.retired.or(known.retired),
            rating: player.rating,
            games: player.games,
            experience: player.experience,
            last_played: player.last_played,
            former_names,
            ..known.clone()
        };
        changed += usize::from(opened != *known);
        *known = opened;
    }
    changed
}

/// For each player, the day of their first rated entry.
pub fn first_days(league: &League) -> Vec<Option<Day>> {
    let mut days: Vec<Option<Day>> = vec![None; league.players.len()];
    for entry in league.log.iter().filter(|entry| entry.unrated.is_none()) {
        for seat in &entry.seats {
            days[seat.player] = Some(days[seat.player].map_or(entry.date, |day| day.min(entry.date)));
        }
    }
    days
}
