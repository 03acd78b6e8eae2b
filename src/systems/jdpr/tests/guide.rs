//! David Degville's "A User's Guide to the JDPR" (The Diplomatic Pouch, Fall 2000 Movement): its four tables as
//! printed, and its author's own game.

use crate::model::game::Press;
use crate::model::number::{fixed, signed};
use crate::model::variant::Variant;
use crate::systems::jdpr::what_if::{OngoingGame, ending_name};
use crate::systems::jdpr::{Edition, Yars, guide};
use crate::testing::club::assert_near;

/// The guide's table of X. Rows are the opponents' rating and columns are the player's, from 800 to 2000.
const EXPECTED: &str = "\
    800   1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8 3.2 3.5 3.9 4.2 4.5
    900   0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8 3.2 3.5 3.9 4.2
    1000  0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8 3.2 3.5 3.9
    1100  0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8 3.2 3.5
    1200  0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8 3.2
    1300  0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5 2.8
    1400  0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2 2.5
    1500  0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9 2.2
    1600  0.2 0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6 1.9
    1700  0.2 0.2 0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4 1.6
    1800  0.2 0.2 0.2 0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2 1.4
    1900  0.1 0.2 0.2 0.2 0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0 1.2
    2000  0.1 0.1 0.2 0.2 0.2 0.3 0.3 0.4 0.5 0.6 0.7 0.8 1.0";

/// The guide's table of V. Rows are the number of rated players, and columns are partial, broadcast and no press.
const VALUE: &str = "\
    0   7.5  6.0  3.8
    1   8.6  6.9  4.3
    2   9.6  7.7  4.8
    3  10.7  8.6  5.4
    4  11.8  9.4  5.9
    5  12.9 10.3  6.4
    6  13.9 11.1  7.0
    7  15.0 12.0  7.5";

fn rows(table: &str) -> Vec<Vec<String>> {
    table.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

fn row(label: u32, cells: &[f64]) -> Vec<String> {
    [label.to_string()].into_iter().chain(cells.iter().map(|&cell| fixed(cell, 1))).collect()
}

/// The guide's example game: ten games played, broadcast press and seven rated players.
fn the_authors_game(own: f64, field: f64) -> OngoingGame {
    OngoingGame::standard(own, 10, vec![field; 6], Press::Broadcast, 7.0)
}

#[test]
fn the_table_of_expected_scores() {
    let computed = guide::RATINGS.map(|field| row(field, &guide::RATINGS.map(|own| guide::expected(own, field))));
    assert_eq!(rows(EXPECTED), computed);
}

#[test]
fn the_table_of_values() {
    let of_rated = |rated| row(rated, &guide::PRESSES.map(|press| guide::value(rated, press)));
    assert_eq!(rows(VALUE), (0..=7).map(of_rated).collect::<Vec<_>>());
}

#[test]
fn the_table_of_experience() {
    let printed = "0 5.0\n10 3.0\n20 2.3\n30 2.0\n50 1.7\n100 1.4\n200 1.2";
    assert_eq!(rows(printed), guide::GAMES.map(|games| row(games, &[guide::experience(games)])));
}

#[test]
fn the_table_of_scores() {
    let computed = [1, 2, 3, 4, 5, 6, 7].map(|winners| fixed(guide::score(Some(winners)), 1));
    assert_eq!(computed, ["7.0", "3.5", "2.3", "1.8", "1.4", "1.2", "1.0"]);
    assert_eq!(guide::score(None), 0.0);
}

#[test]
fn the_solos_that_the_guide_prints() {
    assert_eq!(signed(the_authors_game(1400.0, 1200.0).change(Some(1)), 0), "+202");
    assert_eq!(signed(the_authors_game(1500.0, 1000.0).change(Some(1)), 0), "+173");
}

/// By hand: 3 × 12 × (7 / N − X), where X = 7·e^(gap / 500) / (e^(gap / 500) + 6).
#[test]
fn every_ending_of_the_authors_game() {
    for (own, field, changes, largest_gain) in [
        (1400.0, 1200.0, [201.82, 75.82, 33.82, 12.82, 0.22, -8.18, -14.18, -50.18], 5),
        (1500.0, 1000.0, [173.43, 47.43, 5.43, -15.57, -28.17, -36.57, -42.57, -78.57], 3),
    ] {
        let game = the_authors_game(own, field);
        assert_near(&game.endings().iter().map(|&ending| game.change(ending)).collect::<Vec<_>>(), &changes, 0.005);
        assert_eq!(game.largest_gain(), Some(largest_gain));
    }
    assert_eq!([Some(1), Some(4), None].map(ending_name), ["Solo", "4-way draw", "Loss"]);
}

#[test]
fn among_equals_a_draw_of_everyone_gains_nothing() {
    for rating in [800.0, 1000.0, 1234.5, 2000.0] {
        assert_eq!(the_authors_game(rating, rating).largest_gain(), Some(6));
    }
}

#[test]
fn the_working_holds_the_authors_numbers() {
    let working = the_authors_game(1400.0, 1200.0).working(Some(4));
    assert_eq!(
        working.iter().map(|(what, how)| format!("{what}: {how}")).collect::<Vec<_>>(),
        [
            "Score S: 7 / 4 = 1.75",
            // e^2.8 = 16.44465 and e^2.4 = 11.02318
            "Expected X: 7 × 16.4446 / 82.5837 = 1.3939",
            "Experience E: 1 + 40 / (10 + 10) = 3",
            "Value V: 7.5 × 1 × 0.8 × (1 + 7 / 7) = 12",
            "E × V × (S − X): 3 × 12 × (1.75 − 1.3939) = +12.82",
        ]
    );
}

/// Doug Massey's reply to the guide: the ratings cancel out, which leaves K / N.
#[test]
fn the_chance_that_a_push_needs_ignores_the_ratings() {
    for game in [the_authors_game(1400.0, 1200.0), the_authors_game(700.0, 1900.0)] {
        assert_near(&[1, 2, 3].map(|better| game.chance_needed(4, better).unwrap()), &[0.25, 0.5, 0.75], 1e-12);
        assert_eq!(game.chance_needed(4, 4), None);
    }
}

/// By hand: 0.2 × 33.82 + 0.7 × 12.82 − 0.1 × 50.18, which is below the sure 12.82.
#[test]
fn a_push_worth_less_than_the_draw() {
    assert_near(&[the_authors_game(1400.0, 1200.0).expected_change(&[0.0, 0.0, 0.2, 0.7])], &[10.72], 0.005);
}

/// By hand: with the other half rated like the field, X is 1.4414 for a whole share. A replacement needs
/// (1.75 − X) / (7 − X), and a starter, who bears the whole loss, (1.75 + X) / (7 + X).
#[test]
fn the_ratings_do_not_cancel_for_half_a_game() {
    let needed = |starter| OngoingGame { part: 0.5, starter, ..the_authors_game(1400.0, 1200.0) }.chance_needed(4, 1);
    assert_eq!([false, true].map(|starter| fixed(100.0 * needed(starter).unwrap(), 1)), ["5.6", "37.8"]);
}

/// By hand: the weights add up to 7, so among equals X is the power's weight. E is 2 and V is 25.
#[test]
fn the_2003_edition_weights_the_power_where_it_is_known() {
    let game = OngoingGame { edition: Edition::Of2003, press: Press::Partial, ..the_authors_game(1000.0, 1000.0) };
    assert_near(&[game.change(None), OngoingGame { power: Some(2), ..game }.change(None)], &[-50.0, -59.5], 1e-9);
}

/// Bruce Duewer's (8 − N) / N less the stake of 1, and Brahm Dorst's (7 − N) / N.
#[test]
fn yars_for_every_ending() {
    let game = the_authors_game(1400.0, 1200.0);
    let nets = |yars| game.endings().iter().map(|&ending| game.yars(ending, yars).unwrap()).collect::<Vec<_>>();
    assert_near(&nets(Yars::Original), &[6.0, 2.0, 2.0 / 3.0, 0.0, -0.4, -2.0 / 3.0, -6.0 / 7.0, -1.0], 1e-12);
    assert_near(&nets(Yars::ZeroSum), &[6.0, 2.5, 4.0 / 3.0, 0.75, 0.4, 1.0 / 6.0, 0.0, -1.0], 1e-12);
    assert_eq!(OngoingGame { variant: Some(Variant::MODERN), ..game }.yars(Some(1), Yars::Original), None);
}

#[test]
fn yars_for_half_a_game() {
    let half = |starter| OngoingGame { part: 0.5, starter, ..the_authors_game(1400.0, 1200.0) };
    let nets = |starter, yars| [Some(1), Some(3), Some(5), None].map(|end| half(starter).yars(end, yars).unwrap());
    assert_near(&nets(false, Yars::Original), &[3.5, 2.0 / 3.0, 0.0, 0.0], 1e-12);
    assert_near(&nets(true, Yars::Original), &[2.5, -1.0 / 6.0, -0.7, -1.0], 1e-12);
    assert_near(&nets(false, Yars::ZeroSum), &[3.0, 2.0 / 3.0, 0.2, 0.0], 1e-12);
}

/// Worked by hand: an N-way gains where X < 7 / N, which is above own + 500 × ln((N − 1) / 6).
#[test]
fn each_draw_gains_above_one_strength_of_field() {
    let game = OngoingGame::standard(1400.0, 10, vec![1200.0; 6], Press::Broadcast, 7.0);
    let break_even = |ending| game.break_even(ending).map(|average| fixed(average, 1));
    assert_eq!(break_even(Some(4)).as_deref(), Some("1053.4"));
    assert_eq!(break_even(Some(7)).as_deref(), Some("1400.0"));
    assert_eq!([break_even(Some(1)), break_even(None)], [None, None]);
}

#[test]
fn a_stronger_field_keeps_its_spread() {
    let game = OngoingGame::standard(1400.0, 10, vec![900.0, 1100.0], Press::Broadcast, 3.0);
    assert_eq!(game.against(1250.0).opponents, [1150.0, 1350.0]);
}

#[test]
fn a_player_counts_as_rated_from_the_seventh_game_and_for_the_part_played() {
    let game =
        |games, part| OngoingGame { part, ..OngoingGame::standard(1400.0, games, vec![1200.0; 6], Press::None, 0.0) };
    assert_eq!([game(6, 1.0).rated_with(6.0), game(7, 1.0).rated_with(6.0)], [6.0, 7.0]);
    // 3 opponents, a quarter for the player, and three quarters of a holder who is rated half the time.
    assert_eq!(game(7, 0.25).rated_with(3.0), 3.625);
}
