//! How two copies of a league are said to differ.

use crate::league::{Cutoff, League};
use crate::systems::Rules;
use crate::systems::zone::Room;
use crate::testing::dated::{club, day, win};

fn with_games(games: &[(&str, &str, &str)]) -> League {
    let mut league = club("zone");
    games.iter().for_each(|&(date, winner, loser)| league.record(win(date, winner, loser)).unwrap());
    league
}

const FIRST: (&str, &str, &str) = ("2024-03-04", "Ann", "Bo");
const SECOND: (&str, &str, &str) = ("2024-03-05", "Cy", "Ann");

#[test]
fn equal_copies_have_no_differences() {
    assert!(with_games(&[FIRST, SECOND]).differences(&with_games(&[FIRST, SECOND])).is_empty());
}

#[test]
fn each_side_is_told_what_only_it_has_and_rematches_count() {
    let (here, link) = (with_games(&[FIRST, ("2024-03-06", "Bo", "Ann")]), with_games(&[SECOND, FIRST, FIRST]));
    assert_eq!(
        here.differences(&link),
        [
            "2 entries are only in the other copy. The latest: 5 Mar 2024, Cy beat Ann.",
            "1 player only in the other copy: Cy.",
            "1 entry is only here: 6 Mar 2024, Bo beat Ann.",
        ]
    );
}

#[test]
fn names_settings_and_opening_records_are_compared() {
    let (here, mut link) = (with_games(&[FIRST]), with_games(&[FIRST]));
    link.set_name("Guild").unwrap();
    link.set_rules(Rules::Zone(Room { k: Some(20.0), ..Room::default() })).unwrap();
    link.players[1].retired = Some(day("2024-03-05"));
    assert_eq!(
        here.differences(&link),
        [
            "It is called “Club” here, and “Guild” in the other copy.",
            "The settings differ.",
            "1 player with a different spelling, opening record or retirement: Bo.",
        ]
    );
}

#[test]
fn the_smallest_differences_are_still_named() {
    let (here, mut posted) = (with_games(&[FIRST, SECOND]), with_games(&[FIRST, SECOND]));
    posted.last_post = Some(Cutoff::end_of(day("2024-03-05")));
    assert!(here.differences(&posted)[0].ends_with("only in the date of the last post."));
    assert!(here.differences(&with_games(&[SECOND, FIRST]))[0].ends_with("only in how they were entered."));
}
