//! The formula of FIBS, the First Internet Backgammon Server. Values are worked by hand from
//! 4 × K × √N × (W − 1 / (1 + 10^((opponent − own) × √N / 2000))).

use crate::league::{Draft, League};
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::model::number::{fixed, signed};
use crate::systems::Rules;
use crate::systems::zone::Backgammon;
use crate::testing::club::*;

fn to(length: u16, game: Draft) -> Draft {
    game.under(MatchTerms { length, ..MatchTerms::PLAIN })
}

/// Ann at 1500 and Bo at `gap` above her, each with this much experience.
fn pair(gap: f64, experience: u32) -> League {
    let mut league = club(rules("backgammon"), &[("Ann", 1500.0), ("Bo", 1500.0 + gap)]);
    league.players.iter_mut().for_each(|player| player.experience = experience);
    league
}

#[test]
fn a_newcomer_beats_1925_over_seven_points() {
    let league = club(rules("backgammon"), &[("Bo", 1925.0)]).after([to(7, win("Ann", "Bo"))]);
    assert_eq!(fixed(league.final_rating("Ann"), 2), "1540.95");
    assert_eq!(
        league.last_working(0),
        [
            "Chance of winning: 1 / (1 + 10^((1925 − 1500) × √7 / 2000)) = 0.2151",
            "K: max(1, 5 − (0 + 7) / 100) = 4.93",
            "4 × K × √N × (W − chance): 4 × 4.93 × √7 × (1 − 0.2151) = +40.95",
            "New rating: 1500 + 40.95 = 1540.95",
        ]
    );
}

#[test]
fn past_the_ramp() {
    for (gap, length, decimals, stakes) in
        [(0.0, 1, 2, ["+2.00", "−2.00"]), (250.0, 5, 1, ["+5.9", "−3.1"]), (1000.0, 9, 1, ["+11.6", "−0.4"])]
    {
        let change = |game| signed(pair(gap, 400).after([to(length, game)]).final_rating("Ann") - 1500.0, decimals);
        assert_eq!([win("Ann", "Bo"), win("Bo", "Ann")].map(change), stakes);
    }
}

#[test]
fn the_favourites_chance() {
    assert_eq!(fixed(Backgammon::chance(1800.0, 1500.0, 7), 3), "0.714");
    assert_eq!(fixed(Backgammon::chance(2200.0, 1500.0, 11), 3), "0.935");
}

#[test]
fn the_ramp_counts_the_match_just_played_and_ends_at_400() {
    let gain = |experience| pair(0.0, experience).after([win("Ann", "Bo")]).last_changes()[0];
    assert_near(&[0, 398, 399, 400].map(gain), &[9.98, 2.02, 2.0, 2.0], 1e-9);
}

#[test]
fn each_player_has_their_own_k() {
    let mut league = pair(0.0, 400);
    league.opening_of("Ann").experience = 96;
    assert_near(&league.after([to(4, win("Ann", "Bo"))]).last_changes(), &[16.0, -4.0], 1e-9);
}

#[test]
fn experience_is_the_length_of_finished_rated_matches() {
    let games = [
        to(5, win("Ann", "Bo")),
        to(7, win("Bo", "Ann")),
        to(9, incomplete("Ann", "Bo")),
        win("Ann", "Bo").unrated_for(""),
    ];
    let league = pair(0.0, 100).after(games);
    assert_eq!(["Ann", "Bo"].map(|player| league.final_record(player).experience), [112, 112]);
    assert_eq!(
        league.outlook_on("Bo", TODAY)[0],
        "Experience 112: 288 more until the rating moves at the normal speed."
    );
}

#[test]
fn a_club_may_set_the_start_and_turn_the_ramp_off_and_there_is_no_floor() {
    let league = club(Rules::Backgammon(Backgammon { start: 1.0, ramp: false, ..Backgammon::default() }), &[]);
    let league = league.after([to(9, win("Ann", "Bo"))]);
    assert_eq!(["Ann", "Bo"].map(|player| league.final_rating(player)), [7.0, -5.0]);
    assert_eq!(league.outlook_on("Ann", TODAY)[0], "Experience 9.");
}

/// Each incomplete would have cost 4 × 4.99 / 2 = 9.98 as a loss.
#[test]
fn the_fifth_incomplete_keeps_its_fractions() {
    let after = |times| pair(0.0, 0).after(vec![incomplete("Ann", "Bo"); times]);
    assert_near(&[4, 5].map(|times| after(times).final_rating("Ann")), &[1500.0, 1440.12], 1e-9);
    assert_eq!(after(5).final_rating("Bo"), 1500.0);
}

#[test]
fn the_50th_match_removes_an_incomplete() {
    let left = |matches| pair(0.0, 0).after([incomplete("Ann", "Bo")]).after(vec![win("Bo", "Ann"); matches]);
    assert_eq!([49, 50].map(|matches| left(matches).final_record("Ann").incompletes.on_record()), [1, 0]);
}

#[test]
fn a_match_has_two_players_a_length_and_a_winner() {
    let league = pair(0.0, 0);
    assert_eq!(league.validation_error_of(tie("Ann", "Bo")), ValidationError::NoTies("backgammon match"));
    assert_eq!(league.validation_error_of(win("Ann + Cy", "Bo")), ValidationError::TwoPlayersOnly("backgammon match"));
    assert_eq!(
        league.validation_error_of(game(MatchTerms::PLAIN, &[("Ann + Bo", 1)])),
        ValidationError::TwoPlayersOnly("backgammon match")
    );
    let left_on_time = incomplete("Ann", "Bo").under(MatchTerms { on_time: true, ..MatchTerms::PLAIN });
    assert_eq!(league.validation_error_of(left_on_time), ValidationError::TieOnTime);
    for length in [0, 1000] {
        let refusal = league.validation_error_of(to(length, win("Ann", "Bo")));
        assert_eq!(refusal.to_string(), "The match length must be a whole number from 1 to 999.");
    }
}
