//! The Zone's rated rooms and incompletes, from its ratings FAQ and its Reversi help page. Values are worked by hand:
//! the expected score is 1/2 between equals, 1/11 against someone 400 higher, and 1/101 against someone 800 higher.

use std::collections::HashSet;

use crate::league::{Draft, League};
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::systems::zone::Room;
use crate::systems::{Incompletes, Record, Rules};
use crate::testing::club::*;

fn changes(room: Room, ratings: &[f64], game: Draft) -> Vec<f64> {
    let players: Vec<_> = ["Ann", "Bo", "Cy"].into_iter().zip(ratings.iter().copied()).collect();
    club(Rules::Zone(room), &players).after([game]).last_changes()
}

fn placed(ann: u8, bo: u8, cy: u8) -> Draft {
    game(MatchTerms::PLAIN, &[("Ann", ann), ("Bo", bo), ("Cy", cy)])
}

fn fixed_k(k: f64) -> Room {
    Room { k: Some(k), ..Room::default() }
}

fn fresh_room() -> League {
    club(rules("zone"), &[])
}

fn ann_leaves(times: usize) -> Vec<Draft> {
    vec![incomplete("Ann", "Bo"); times]
}

/// Completed games that change no rating, because they are ties between equals.
fn ann_completes(times: usize) -> Vec<Draft> {
    vec![tie("Ann", "Bo"); times]
}

#[test]
fn a_win_a_tie_and_a_loss() {
    for (ratings, game, expected) in [
        ([1600.0, 2000.0], win("Ann", "Bo"), [29.0, -29.0]),
        ([1600.0, 2000.0], tie("Ann", "Bo"), [13.0, -13.0]),
        ([1600.0, 2000.0], win("Bo", "Ann"), [3.0, -3.0]),
        ([2200.0, 1800.0], tie("Ann", "Bo"), [-10.0, 13.0]),
        ([2400.0, 1600.0], win("Bo", "Ann"), [32.0, -16.0]),
        ([1600.0, 1600.0], tie("Ann", "Bo"), [0.0, 0.0]),
    ] {
        assert_eq!(changes(Room::default(), &ratings, game), expected, "{ratings:?}");
    }
}

#[test]
fn a_win_gains_and_a_loss_costs_at_least_one() {
    let league = club(rules("zone"), &[("Ann", 2400.0)]).after([win("Ann", "Bo")]);
    assert_eq!(league.last_changes(), [1.0, -1.0]);
    assert_eq!(league.last_working(0)[1..3], ["K × (W − expected): 16 × (1 − 0.9901) = +0.16", "At least 1: +1"]);
}

#[test]
fn k_falls_at_2100_and_2400_with_no_adjustment_for_crossing() {
    for (rating, half_of_k) in [(2099.0, 16.0), (2100.0, 12.0), (2399.0, 12.0), (2400.0, 8.0)] {
        assert_eq!(changes(Room::default(), &[rating, rating], win("Ann", "Bo")), [half_of_k, -half_of_k]);
    }
}

#[test]
fn the_floor_is_100() {
    let league = club(rules("zone"), &[("Ann", 105.0), ("Bo", 105.0)]).after([win("Ann", "Bo")]);
    assert_eq!(league.last_changes(), [16.0, -5.0]);
    assert_eq!(league.last_working(1)[3..], ["Floor: A rating never goes below 100", "New rating: 105 − 5 = 100"]);
}

#[test]
fn halves_round_away_from_zero() {
    assert_eq!(changes(fixed_k(5.0), &[1600.0, 1600.0], win("Ann", "Bo")), [3.0, -3.0]);
    // Midway between two others, the mean expected score is exactly 1/2, and 10 × (3/4 − 1/2) is 2.5.
    for gap in (1..400).map(f64::from) {
        let ratings = [1600.0, 1600.0 + gap, 1600.0 - gap];
        assert_eq!(
            [placed(1, 1, 3), placed(2, 1, 2)].map(|game| changes(fixed_k(10.0), &ratings, game)[0]),
            [3.0, -3.0]
        );
    }
}

#[test]
fn a_team_plays_at_its_average_and_each_member_has_their_own_k() {
    assert_eq!(changes(Room::default(), &[2200.0, 1800.0, 1600.0], win("Cy", "Ann + Bo")), [29.0, -22.0, -29.0]);
}

#[test]
fn against_several_sides_the_change_is_the_rounded_mean() {
    // Ann: (−29.09 + 2.91) / 2. Bo: (29.09 + 16) / 2. Cy: (−2.91 − 16) / 2.
    assert_eq!(changes(Room::default(), &[2000.0, 1600.0, 1600.0], placed(2, 1, 3)), [-13.0, 23.0, -9.0]);
    // The minimum change of 1 applies only to a side that beat all the others or lost to them all.
    assert_eq!(changes(Room::default(), &[2400.0, 1600.0, 800.0], placed(1, 2, 3)), [1.0, 0.0, -1.0]);
}

#[test]
fn a_club_may_set_the_start_and_k_and_keep_fractions() {
    let room = Room { start: 1200.0, whole_numbers: false, ..fixed_k(20.0) };
    assert_near(&changes(room.clone(), &[2000.0], win("Ann", "Bo")), &[20.0 / 101.0, -20.0 / 101.0], 1e-9);
    let refusal = fresh_room().set_rules(Rules::Zone(Room { start: 99.0, ..room })).unwrap_err();
    assert_eq!(refusal.to_string(), "The starting rating must be a number from 100 to 1,000,000.");
}

#[test]
fn a_win_on_time_is_a_win_and_a_loss() {
    let on_time = MatchTerms { on_time: true, ..MatchTerms::PLAIN };
    let league = fresh_room().after([win("Ann", "Bo").under(on_time)]);
    assert_eq!(league.last_changes(), [16.0, -16.0]);
    assert_eq!((league.final_record("Ann").wins, league.final_record("Bo").losses), (1, 1));
    assert_eq!(league.validation_error_of(tie("Ann", "Bo").under(on_time)), ValidationError::TieOnTime);
}

#[test]
fn an_unrated_game_changes_nothing_even_if_someone_left() {
    let games = [win("Ann", "Bo"), incomplete("Ann", "Bo")].map(|game| game.unrated_for("computer player"));
    let league = fresh_room().after(games);
    assert_eq!(league.final_record("Ann"), Record::rated(1600.0));
    assert_eq!(league.last_working(0), ["Unrated: The game changes nothing"]);
}

#[test]
fn the_fifth_incomplete_costs_the_five_and_their_average() {
    let four = fresh_room().after(ann_leaves(4));
    assert_eq!((four.final_rating("Ann"), four.final_record("Ann").games), (1600.0, 0));
    let five = four.after(ann_leaves(1));
    assert_eq!(five.final_record("Bo"), Record { joined: Some(day(TODAY)), ..Record::rated(1600.0) });
    assert_eq!(
        five.last_working(1),
        [
            "Incomplete: Number 5 of 5. A loss would have cost 16, which is set aside",
            "Penalty: The five and their average: 80 + 80 / 5 = 96",
            "New rating: 1600 − 96 = 1504",
        ]
    );
    // 96 below Bo, a loss costs 32 / (1 + 10^0.24) = 11.69, so 12.
    let nine = five.after(ann_leaves(4));
    assert_eq!([nine.final_rating("Ann"), nine.after(ann_leaves(1)).final_rating("Ann")], [1504.0, 1432.0]);
}

#[test]
fn the_penalty_is_rounded_and_stops_at_the_floor() {
    // 4 × 16 + 3 is 67, and 67 + 13.4 rounds to 80.
    let mixed = club(rules("zone"), &[("Cy", 2000.0)]).after(ann_leaves(4)).after([incomplete("Ann", "Cy")]);
    assert_eq!(mixed.final_rating("Ann"), 1520.0);
    let low = club(rules("zone"), &[("Ann", 150.0), ("Bo", 150.0)]).after(ann_leaves(5));
    assert_eq!(low.final_rating("Ann"), 100.0);
}

#[test]
fn a_leavers_teammate_is_untouched() {
    let league = fresh_room().after([incomplete("Ann + Bo", "Cy")]);
    assert_eq!(["Ann", "Bo", "Cy"].map(|player| league.final_record(player).incompletes.on_record()), [1, 0, 0]);
    assert_eq!(league.last_working(2)[0], "Incomplete: Someone else left, so nothing changes");
}

#[test]
fn the_50th_game_or_the_20th_removes_one_incomplete() {
    for (room, every) in [(Room::default(), 50), (Room { forgive_every: 20, ..Room::default() }, 20)] {
        let left = |games| {
            let league = club(Rules::Zone(room.clone()), &[]).after(ann_leaves(3)).after(ann_completes(games));
            league.final_record("Ann").incompletes.on_record()
        };
        assert_eq!([every - 1, every, 2 * every - 1, 2 * every].map(left), [3, 2, 2, 1]);
    }
}

#[test]
fn nothing_is_banked_for_a_later_incomplete() {
    assert_eq!(fresh_room().after(ann_completes(50)).after(ann_leaves(5)).final_rating("Ann"), 1504.0);
}

#[test]
fn the_oldest_goes_first_and_no_longer_counts_toward_five() {
    let league = club(rules("zone"), &[("Cy", 2000.0)])
        .after([incomplete("Ann", "Cy")])
        .after(ann_leaves(3))
        .after(ann_completes(50))
        .after(ann_leaves(1));
    assert_eq!(league.final_record("Ann").incompletes, Incompletes { pending: vec![16.0; 4], penalised: 0 });
}

#[test]
fn a_penalty_is_not_refunded() {
    let mut league = club(rules("zone"), &[("Ann", 1600.0), ("Cy", 1504.0)]);
    league.opening_of("Ann").games = 49;
    let penalised = league.after(ann_leaves(5));
    let cleared = penalised.clone().after([tie("Ann", "Cy")]);
    assert_eq!(cleared.final_rating("Ann"), 1504.0);
    assert_eq!(
        cleared.outlook_on("Ann", TODAY)[1],
        "Has paid for leaving 4 games. One is forgiven after 50 more finished games."
    );
    let with_a_sixth = penalised.after(ann_leaves(1)).after([tie("Ann", "Cy")]);
    assert_eq!(with_a_sixth.final_record("Ann").incompletes, Incompletes { pending: Vec::new(), penalised: 5 });
}

/// The three losses would cost 16 against an equal, 29 against 1200, and 32 / (1 + 10^0.165) = 13.0 against 1666.
#[test]
fn what_is_next() {
    let mut league = club(rules("zone"), &[("Ann", 1600.0), ("Cy", 1200.0), ("Di", 1666.0)]);
    league.opening_of("Ann").games = 38;
    let league = league.after(["Bo", "Cy", "Di"].map(|stayer| incomplete("Ann", stayer)));
    assert_eq!(
        league.outlook_on("Ann", TODAY),
        [
            "The next game can move this rating by up to 32 points.",
            "Has left 3 games, which would have cost 58 points as losses. Every fifth is paid for. One is forgiven after 12 more finished games."
        ]
    );
    assert_eq!(league.outlook_on("Bo", TODAY).len(), 1);
}

#[test]
fn the_working_of_a_game() {
    assert_eq!(
        club(rules("zone"), &[("Bo", 2000.0)]).after([tie("Ann", "Bo")]).last_working(0),
        [
            "Expected: 1 / (1 + 10^((2000 − 1600) / 400)) = 0.0909",
            "K × (W − expected): 32 × (0.5 − 0.0909) = +13.09",
            "Rounded: +13",
            "New rating: 1600 + 13 = 1613",
        ]
    );
}

#[test]
fn equal_ratings_are_ordered_by_a_repeatable_lot() {
    for system in ["zone", "backgammon"] {
        let table = |names: [&str; 3], rating| club(rules(system), &names.map(|name| (name, rating))).ranks_on(TODAY);
        let mut orders = HashSet::new();
        for rating in (1600..1660).map(f64::from) {
            let ranks = table(["Ann", "Bo", "Cy"], rating);
            assert_eq!(ranks.matches(char::is_numeric).collect::<String>(), "123");
            assert_eq!(table(["CY", "ANN", "BO"], rating), ranks.to_uppercase());
            orders.insert(ranks);
        }
        assert_eq!(orders.len(), 6);
    }
}
