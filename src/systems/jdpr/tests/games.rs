//! JDPR games in a league. The named pages are Doug Massey's, at The Diplomatic Pouch under `Email/Ratings/JDPR/`.
//! Other values are worked by hand: among newcomers E is 5, V is 7.5 × A × P, and X is the share.

use std::sync::Arc;

use crate::league::{Draft, League};
use crate::model::error::ValidationError;
use crate::model::game::{EntryKind, Press};
use crate::model::number::fixed;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::systems::Rules;
use crate::systems::jdpr::{Edition, Jdpr, Yars};
use crate::testing::club::*;

const PLAYERS: [&str; 10] = ["A", "E", "F", "G", "I", "R", "T", "X", "Y", "Z"];

fn newcomers() -> League {
    club(rules("jdpr"), &[])
}

fn newcomers_in_2003() -> League {
    club(Rules::Jdpr(Jdpr { edition: Edition::Of2003, yars: Yars::Original }), &[])
}

/// A league of players with these names, opening ratings and counts of games.
fn veterans(players: &[(&str, f64, u32)]) -> League {
    let mut league = club(rules("jdpr"), &players.iter().map(|&(name, rating, _)| (name, rating)).collect::<Vec<_>>());
    players.iter().for_each(|&(name, _, games)| league.opening_of(name).games = games);
    league
}

/// Everyone plays the whole game, and `winners` lists players by their letters.
fn whole_game(variant: &str, powers: usize, press: Press, winners: &str) -> Draft {
    let holders = PLAYERS.map(|player| [(player, 1.0)]);
    let powers: Vec<_> = holders[..powers].iter().map(|holder| (winners.contains(holder[0].0), &holder[..])).collect();
    diplomacy(variant, press, &powers)
}

/// A game of two powers, the second held throughout by Cy. A is 1, so V is 7.5 for newcomers.
fn duel(holders: &[(&str, f64)], they_win: bool, cy_wins: bool) -> Draft {
    diplomacy("Duel", Press::Partial, &[(they_win, holders), (cy_wins, &[("Cy", 1.0)])])
}

fn with_board(mut draft: Draft, change: impl FnOnce(&mut crate::model::game::Board)) -> Draft {
    let EntryKind::Diplomacy(board) = &mut draft.entry.kind else { unreachable!() };
    change(Arc::make_mut(board));
    draft
}

#[test]
fn the_example_in_describe_html() {
    let league = veterans(&[
        ("A", 800.0, 11),
        ("E", 900.0, 4),
        ("F", 1000.0, 0),
        ("G", 1000.0, 12),
        ("I", 1100.0, 3),
        ("R", 1200.0, 9),
        ("T", 1500.0, 26),
    ])
    .after([whole_game("Standard", 7, Press::Broadcast, "AET")]);
    let after: Vec<String> = PLAYERS[..7].iter().map(|player| fixed(league.final_rating(player), 0)).collect();
    assert_eq!(after, ["849", "961", "963", "979", "1063", "1166", "1504"]);
}

/// The tolerance is one point because Massey's page has a small error and truncates its fractions.
#[test]
fn the_example_with_replacements_in_howto_html() {
    let seats = [
        ("A", 1037.0, 21, 1017.0, 22),
        ("E", 1441.0, 9, 1467.0, 10),
        ("F", 1346.0, 32, 1314.0, 33),
        ("G1", 954.0, 1, 986.0, 2),
        ("G2", 1049.0, 2, 1103.0, 3),
        ("I1", 953.0, 10, 931.0, 11),
        ("I2", 1007.0, 1, 1007.0, 1),
        ("R1", 961.0, 3, 989.0, 4),
        ("R2", 1285.0, 4, 1319.0, 5),
        ("T1", 1000.0, 0, 959.0, 1),
        ("T2", 998.0, 3, 998.0, 3),
        ("T3", 910.0, 10, 910.0, 10),
        ("T4", 1350.0, 22, 1350.0, 22),
    ];
    let league = veterans(&seats.map(|(name, before, games, ..)| (name, before, games))).after([diplomacy(
        "Standard",
        Press::Partial,
        &[
            (false, &[("A", 1.0)]),
            (true, &[("E", 1.0)]),
            (false, &[("F", 1.0)]),
            (true, &[("G1", 0.33), ("G2", 0.66)]),
            (false, &[("I1", 0.46), ("I2", 0.53)]),
            (true, &[("R1", 0.33), ("R2", 0.66)]),
            (false, &[("T1", 0.06), ("T2", 0.07), ("T3", 0.44), ("T4", 0.41)]),
        ],
    )]);
    assert_near(&seats.map(|seat| league.final_rating(seat.0)), &seats.map(|seat| seat.3), 1.0);
    assert_eq!(seats.map(|seat| league.final_record(seat.0).games), seats.map(|seat| seat.4));
}

/// By hand, from min(1, 14·s·w / (34·M·(s + 2))).
#[test]
fn the_factor_of_each_named_variant() {
    let factors = ["Standard", "modern", "Loeb9", "Chromatic", "Sail_Ho!", "Crowded", "CHAOS", "Pure"]
        .map(|name| fixed(Variant::named(name).unwrap().factor(), 3));
    assert_eq!(factors, ["1.000", "1.000", "0.869", "0.827", "0.824", "0.637", "0.206", "0.183"]);
    assert_eq!(Variant::named("Youngstown"), None);
}

#[test]
fn press_and_variant_scale_the_value() {
    let loss = |draft| newcomers().after([draft]).final_rating("E") - 1000.0;
    let by_press = Press::ALL.map(|press| loss(whole_game("Standard", 7, press, "A")));
    assert_near(&by_press, &[-37.5, -30.0, -18.75, -11.25], 1e-9);
    let pure = || whole_game("Pure", 7, Press::Partial, "A");
    let given = with_board(pure(), |board| board.factor = Some(0.4));
    let unknown = whole_game("Youngstown", 10, Press::Partial, "A");
    assert_near(&[loss(pure()), loss(given), loss(unknown)], &[-37.5 * 392.0 / 2142.0, -15.0, -37.5], 1e-9);
}

#[test]
fn a_player_is_rated_from_the_seventh_game() {
    let cy_loses = |games| veterans(&[("Ann", 1000.0, games)]).after([duel(&[("Ann", 1.0)], true, false)]);
    assert_near(&[6, 7].map(|games| cy_loses(games).final_rating("Cy")), &[962.5, 943.75], 1e-9);
    let sixth = cy_loses(5);
    let seventh = cy_loses(6);
    let badge = |league: &League| league.system().badge(&league.final_record("Ann"));
    assert_eq!([badge(&sixth), badge(&seventh)], [Some("provisional"), None]);
    assert_eq!(
        sixth.outlook_on("Ann", TODAY),
        ["Provisional: 1 game until fully rated.", "The next game's experience factor E is 3.5."]
    );
    assert_eq!(seventh.outlook_on("Ann", TODAY)[0], "Fully rated.");
}

#[test]
fn a_lost_power_is_all_its_starters() {
    let league = newcomers().after([duel(&[("Ann", 0.0), ("Bo", 1.0)], false, true)]);
    assert_near(&league.last_changes(), &[-37.5, 0.0, 37.5], 1e-9);
    assert_eq!(["Ann", "Bo"].map(|player| league.final_record(player).games), [1, 0]);
    assert!(league.last_working(1)[2].contains("mercy position"));
}

#[test]
fn a_winning_power_is_shared_by_the_parts_as_given() {
    let league = newcomers().after([duel(&[("Ann", 0.25), ("Bo", 0.75), ("Di", 0.0)], true, false)]);
    assert_near(&league.last_changes(), &[9.375, 28.125, 0.0, -37.5], 1e-9);
    assert_eq!(["Ann", "Bo", "Di"].map(|player| league.final_record(player).games), [1, 1, 0]);
    // T is 2.05 strengths, so X is the share × 2 / 2.05.
    let over = newcomers().after([duel(&[("Ann", 0.5), ("Bo", 0.55)], true, false)]);
    assert_near(&over.last_changes(), &[19.2073, 21.1280, -36.5854], 1e-4);
}

/// A draw of both powers: X is 2e / (e + 1) = 1.46212 for a whole share.
#[test]
fn a_replacement_never_falls_and_in_2003_nor_does_a_starter_of_part_of_a_draw() {
    let strong = |rules| club(rules, &[("Ann", 1500.0), ("Bo", 1500.0)]);
    let draw = || duel(&[("Ann", 0.5), ("Bo", 0.5)], true, true);
    let league = strong(rules("jdpr")).after([draw()]);
    assert_near(&league.last_changes(), &[-8.6647, 0.0, 17.3294], 1e-4);
    assert!(league.last_working(1)[6].ends_with("= −8.66, which becomes 0: this seat is protected from a fall"));
    assert_near(&strong(newcomers_in_2003().rules).after([draw()]).last_changes(), &[0.0, 0.0, 17.3294], 1e-4);
    let lost = newcomers_in_2003().after([duel(&[("Ann", 0.5), ("Bo", 0.5)], false, true)]);
    assert_near(&lost.last_changes(), &[-37.5, 0.0, 37.5], 1e-9);
}

#[test]
fn someone_who_returns_to_a_power_has_one_seat() {
    let returned = newcomers().after([duel(&[("Ann", 0.1), ("Bo", 0.7), ("ann", 0.2)], true, false)]);
    assert_eq!(returned, newcomers().after([duel(&[("Ann", 0.3), ("Bo", 0.7)], true, false)]));
}

#[test]
fn one_person_on_two_powers_is_rated_twice_from_the_rating_before() {
    let powers: [(bool, &[_]); 3] = [(true, &[("Ann", 1.0)]), (false, &[("Ann", 1.0)]), (false, &[("Bo", 1.0)])];
    let league = newcomers().after([diplomacy("Trio", Press::Partial, &powers)]);
    assert_near(&league.last_changes(), &[75.0, -37.5, -37.5], 1e-9);
    assert_near(&[league.final_rating("Ann")], &[1037.5], 1e-9);
    assert_eq!(league.final_record("Ann").games, 2);
}

#[test]
fn the_parts_of_a_power_make_from_95_to_105_hundredths() {
    let shared = |second| duel(&[("Ann", 0.35), ("Bo", second)], true, false);
    assert_eq!(newcomers().after([shared(0.6), shared(0.7)]).log.len(), 2);
    for (second, sum) in [(0.599, "94.9"), (0.701, "105.1")] {
        let refusal = ValidationError::PartsDoNotAddUp { power: "P0".to_owned(), sum: sum.to_owned(), side: 0 };
        assert_eq!(newcomers().validation_error_of(shared(second)), refusal);
    }
    assert!(matches!(
        newcomers().validation_error_of(shared(f64::NAN)),
        ValidationError::OutOfRange { what: "The part played", .. }
    ));
}

#[test]
fn only_a_rated_game_needs_two_powers_and_a_winner() {
    let alone = whole_game("Solitaire", 1, Press::None, "A");
    let unfinished = whole_game("Standard", 7, Press::None, "");
    assert_eq!(newcomers().validation_error_of(alone.clone()), ValidationError::TooFewPowers);
    assert_eq!(newcomers().validation_error_of(unfinished.clone()), ValidationError::NoWinner);
    let record = newcomers().after([alone.unrated_for(""), unfinished.unrated_for("")]).final_record("A");
    assert_eq!((record.rating, record.games, record.running_total), (1000.0, 0, 0.0));
}

#[test]
fn a_faulty_board_is_refused() {
    let refusal = |change: fn(&mut crate::model::game::Board)| {
        newcomers().validation_error_of(with_board(whole_game("Standard", 7, Press::None, "A"), change))
    };
    assert_eq!(refusal(|board| board.powers[6] = "ITALY".to_owned()), ValidationError::PowerTwice("ITALY".to_owned()));
    assert_eq!(
        refusal(|board| board.powers = (0..101).map(|power| power.to_string()).collect()),
        ValidationError::TooManySeats
    );
    assert_eq!(
        refusal(|board| board.factor = Some(1.1)).to_string(),
        "The variant's factor must be a number from 0 to 1."
    );
    assert_eq!(newcomers().validation_error_of(win("Ann", "Bo")), ValidationError::WrongKind);
}

/// The weights fitted to the Pouch's list of January 2003. For newcomers, E is 3 and V is 12.5 × P.
#[test]
fn the_2003_edition_weights_the_powers() {
    let cases: [(&str, Press, f64, &[f64]); 6] = [
        ("Standard", Press::Partial, 1.0, &[0.87, 1.05, 1.19, 0.94, 0.82, 1.09, 1.04]),
        ("Standard", Press::Broadcast, 0.8, &[0.73, 0.99, 1.65, 1.20, 0.62, 0.82, 1.00]),
        ("Standard", Press::None, 0.5, &[0.83, 0.91, 1.46, 1.13, 0.75, 0.73, 1.19]),
        ("Modern", Press::None, 0.5, &[0.73, 1.03, 0.82, 0.91, 1.32, 0.84, 0.81, 1.05, 1.52, 0.96]),
        ("Modern", Press::Partial, 1.0, &[1.0; 10]),
        ("Fleet Rome", Press::Partial, 1.0, &[1.0; 7]),
    ];
    for (variant, press, p, weights) in cases {
        let league = newcomers_in_2003().after([whole_game(variant, weights.len(), press, "AEFGIRTXYZ")]);
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        let expected: Vec<f64> = weights.iter().map(|weight| 37.5 * p * (1.0 - weight / mean)).collect();
        assert_near(&league.last_changes(), &expected, 1e-9);
    }
}

#[test]
fn standard_weights_go_by_the_powers_name() {
    let backwards = STANDARD_POWERS.iter().rev().map(|power| power[..3].to_uppercase()).collect();
    let game = with_board(whole_game("Standard", 7, Press::Partial, "E"), |board| board.powers = backwards);
    assert_near(&[newcomers_in_2003().after([game]).final_rating("A")], &[1000.0 - 37.5 * 1.04], 1e-9);
}

#[test]
fn in_2003_a_real_time_game_only_adds_to_the_count() {
    let record = newcomers_in_2003().after([whole_game("Standard", 7, Press::RealTime, "A")]).final_record("A");
    assert_eq!((record.rating, record.games), (1000.0, 1));
}

#[test]
fn yars_adds_up_over_standard_games_only() {
    let games = [("Standard", "A"), ("Standard", "AE"), ("Pure", "E")]
        .map(|(variant, winners)| whole_game(variant, 7, Press::None, winners));
    let totals = |league: League| ["A", "E", "F"].map(|player| league.final_record(player).running_total);
    assert_eq!(totals(newcomers().after(games.clone())), [8.0, 1.0, -2.0]);
    let zero_sum = club(Rules::Jdpr(Jdpr { edition: Edition::Published, yars: Yars::ZeroSum }), &[]);
    assert_eq!(totals(zero_sum.after(games)), [8.5, 1.5, -2.0]);
}

/// e² is 7.389056.
#[test]
fn the_working_of_a_shared_power() {
    assert_eq!(
        newcomers().after([duel(&[("Ann", 0.2), ("Bo", 0.8)], true, false)]).last_working(1),
        [
            "Strength: e^(1000 / 500) = 7.3891",
            "Total T: 0.2 × 7.3891 + 0.8 × 7.3891 + 7.3891 = 14.7781",
            "Score S: 0.8 × 2 / 1 = 1.6",
            "Expected X: 0.8 × 2 × 7.3891 / 14.7781 = 0.8",
            "Experience E: 1 + 40 / (10 + 0) = 5",
            "Value V: 7.5 × 1 × 1 × (1 + 0 / 2) = 7.5",
            "E × V × (S − X): 5 × 7.5 × (1.6 − 0.8) = +30.00",
            "New rating: 1000 + 30 = 1030",
        ]
    );
}
