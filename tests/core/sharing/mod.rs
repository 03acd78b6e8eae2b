//! Links, forum posts, and the comparison of two copies of a league.

mod compare;
mod damaged_links;
mod links;
mod markup;
mod real_links;
mod standings_post;

use crate::date::Day;
use crate::game::{Kind, Terms};
use crate::league::{Draft, League, Player};
use crate::name::Name;
use crate::systems::Rules;

fn day(iso: &str) -> Day {
    Day::from_iso(iso).unwrap()
}

fn club(system: &str) -> League {
    League::new("c1".to_owned(), "Club".to_owned(), Rules::from_key(system).unwrap())
}

fn join(league: &mut League, date: &str, name: &str, rating: f64) {
    league.add_player(Player { rating: Some(rating), ..Player::new(Name::new(name).unwrap()) }, day(date)).unwrap();
}

/// On the Ladder, a marginal victory.
fn win(date: &str, winner: &str, loser: &str) -> Draft {
    let mut draft = Draft::new(day(date), Kind::Match(Terms::PLAIN));
    draft.seat(Name::new(winner).unwrap(), 0, 1);
    draft.seat(Name::new(loser).unwrap(), 1, 2);
    draft
}
