//! Two phones that show each other codes.

use super::phone::{Phone, swap};
use super::two_games;
use crate::league::{League, Player};
use crate::model::game::MatchTerms;
use crate::sync::changes::SwapState;
use crate::testing::club::*;
use crate::testing::generate::Rng;

const NAMES: &str = "Ann Whitfield,Bo Lindqvist,Cyril Okafor,Diana Petrova,Edward Hughes,Florence Marchetti,Gus Tanaka,\
                     Hannah Meyer,Ivan Kowalski,Josephine Adeyemi,Kit Fernandez,Lars Johansen";

fn two_phones(start: &League) -> [Phone; 2] {
    [0x5f3a_9c01, 0xe01d_77aa].map(|number| Phone::new(start, number))
}

#[test]
fn every_evening_of_half_a_year_is_one_short_code_each_way() {
    let players: Vec<_> = NAMES.split(',').map(|name| (name, 1500.0)).collect();
    let mut rng = Rng::new(1);
    for (system, weeks) in [("zone", 26), ("ladder", 3), ("backgammon", 3)] {
        let start =
            League { id: "5f3a9c0177ab".into(), name: "Thursday Night Club".into(), ..club(rules(system), &players) };
        let mut phones = two_phones(&start);
        for week in 0..weeks {
            let date = day("2023-01-05").plus_days(7 * week).to_string();
            for (phone, half) in phones.iter_mut().zip(players.chunks(6)) {
                phone.last_week = phone.device.0;
                for _ in 0..15 {
                    let winner = rng.below(6);
                    let loser = (winner + 1 + rng.below(5)) % 6;
                    phone.edit(|league| {
                        league.record(game(MatchTerms::PLAIN, &[(half[winner].0, 1), (half[loser].0, 2)]).on(&date))
                    });
                }
            }
            let [keeper, helper] = &mut phones;
            keeper.edit(|league| league.delete(league.log[0].id));
            let lengths = swap([helper, keeper], &|conflict| Some(conflict.options.first()?.answer));
            assert!(
                lengths.len() == 2 && lengths.iter().all(|&length| length < 1000),
                "{system}, week {week}: {lengths:?}"
            );
            assert_eq!(keeper.league.words(), helper.league.words());
            assert_eq!(keeper.league.log.len() as i32, 29 * (week + 1));
        }
    }
}

#[test]
fn the_phone_that_scans_first_says_what_the_other_lacks() {
    let [mut mine, mut theirs] = two_phones(&two_games());
    assert_eq!(mine.scan(&theirs.first_code(), &|_| None), SwapState::InStep);
    mine.edit(|league| league.correct(league.log[0].id, tie("Ann", "Bo")));
    mine.edit(|league| league.record(win("Cy", "Ann")));
    theirs.edit(|league| league.rename("Bo", "Bob"));
    let SwapState::Reply(reply) = mine.scan(&theirs.first_code(), &|_| None) else { panic!("no reply") };
    assert_eq!(
        (reply.they_lack.summary_text().unwrap().as_str(), reply.is_behind),
        ("1 entry added, 1 corrected", false)
    );
    assert_eq!(theirs.scan(&reply.changes, &|_| None), SwapState::InStep);
    assert_eq!(theirs.league.words(), ["Ann tied with Bob", "Bob beat Cy", "Cy beat Ann"]);
}

#[test]
fn a_third_phones_work_takes_one_more_code() {
    let [mut keeper, mut helper] = two_phones(&two_games());
    let mut third = Phone::new(&two_games(), 3);
    third.edit(|league| league.add_player(Player { rating: Some(1900.0), ..Player::new(name("Di")) }, day(TODAY)));
    swap([&mut third, &mut keeper], &|_| None);
    keeper.edit(|league| league.record(win("Di", "Ann")));
    let SwapState::Reply(reply) = helper.scan(&keeper.first_code(), &|_| None) else { panic!("no reply") };
    assert!(reply.is_behind && helper.league.log.len() == 2);
    assert_eq!(swap([&mut keeper, &mut helper], &|_| None).len(), 3);
    assert_eq!(helper.league.final_rating("Di"), 1905.0);
}

#[test]
fn copies_that_differ_without_a_stamp_are_never_said_to_be_in_step() {
    let [mut mine, mut theirs] = two_phones(&two_games());
    theirs.league.record(win("Cy", "Ann")).unwrap();
    assert_eq!(mine.scan(&theirs.first_code(), &|_| None), SwapState::NeedsWholeLeague);
    assert_eq!(theirs.league.swap_state_with_whole(&mine.league), SwapState::NeedsWholeLeague);
    assert_eq!(
        mine.league.merge(&theirs.league).unwrap().league.swap_state_with_whole(&theirs.league),
        SwapState::InStep
    );
}
