//! Every value is worked by hand from webDiplomacy's formula.

use std::sync::Arc;

use super::Ghost;
use crate::model::centres::Holding;
use crate::model::day::Day;
use crate::model::game::{Board, Entry, EntryKind, Press, Seat};
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::systems::{Explain, Record, Replay};

const FIRST: [u16; 7] = [12, 10, 8, 2, 1, 1, 0];
const SECOND: [u16; 7] = [7, 0, 9, 9, 9, 0, 0];
const SQUARES: Ghost = Ghost { by: super::RatedBy::SumOfSquares };
const DRAW_SIZE: Ghost = Ghost { by: super::RatedBy::DrawSize };

/// A Standard game with these centre counts, in which the survivors draw.
fn game(counts: [u16; 7], press: Press) -> Entry {
    let seats = (0..7).map(|side| Seat::new(PlayerIndex(side), side as u8, if counts[side] > 0 { 1 } else { 2 }));
    let game = Entry::new(Day::FIRST, EntryKind::Diplomacy(Arc::new(Board::standard(press))), seats.collect());
    Entry { holdings: counts.map(Holding::of).to_vec(), ..game }
}

fn newcomers(count: usize) -> Vec<Record> {
    vec![Record::rated(100.0); count]
}

fn ratings(ghost: Ghost, players: usize, log: &[Entry]) -> String {
    let records = Replay::run(&ghost, newcomers(players), log, &Vec::from_iter(0..log.len())).records;
    records.iter().map(|record| number::fixed(record.rating, 3)).collect::<Vec<_>>().join(" ")
}

#[test]
fn two_games_in_each_form() {
    let log = [game(FIRST, Press::Partial), game(SECOND, Press::None)];
    assert_eq!(ratings(SQUARES, 7, &log[..1]), "112.630 107.025 102.439 94.795 94.413 94.413 94.286");
    assert_eq!(ratings(SQUARES, 7, &log), "112.504 105.396 103.721 96.292 95.920 93.146 93.022");
    assert_eq!(ratings(DRAW_SIZE, 7, &log[..1]), "100.952 100.952 100.952 100.952 100.952 100.952 94.286");
    assert_eq!(ratings(DRAW_SIZE, 7, &log), "102.010 99.510 102.010 102.010 102.010 99.510 92.939");
}

#[test]
fn a_survivor_left_out_of_the_draw_takes_points_out_of_the_board() {
    let mut board = game(FIRST, Press::Partial);
    board.seats[2].place = 2;
    assert_eq!(ratings(SQUARES, 7, &[board]), "112.630 107.025 94.286 94.795 94.413 94.413 94.286");
}

#[test]
fn a_board_without_counts_is_rated_by_draw_size() {
    let log =
        [game(FIRST, Press::Partial), game(SECOND, Press::None)].map(|game| Entry { holdings: Vec::new(), ..game });
    assert_eq!(ratings(SQUARES, 7, &log), "102.010 99.510 102.010 102.010 102.010 99.510 92.939");
}

/// The winner gains 700 / (17.5 × press) × 6/7 × A.
#[test]
fn a_solo_is_scaled_by_the_press_and_the_variant() {
    for (press, factor, winner) in [
        (Press::Partial, None, "134.286"),
        (Press::RealTime, None, "134.286"),
        (Press::Broadcast, None, "117.143"),
        (Press::None, None, "108.571"),
        (Press::Partial, Some(0.7), "124.000"),
    ] {
        let mut solo = game([18, 16, 0, 0, 0, 0, 0], press);
        solo.seats[1].place = 2;
        solo.kind = EntryKind::Diplomacy(Arc::new(Board { factor, ..Board::standard(press) }));
        assert_eq!(ratings(SQUARES, 7, &[solo])[..7], *winner);
    }
}

#[test]
fn of_a_shared_power_only_whoever_played_most_is_rated() {
    for (starters_part, expected) in [(0.5, ["112.630", "100.000"]), (0.4, ["100.000", "112.630"])] {
        let mut board = game(FIRST, Press::Partial);
        board.seats[0].played = starters_part;
        board.seats.insert(1, Seat { played: 1.0 - starters_part, ..Seat::new(PlayerIndex(7), 0, 1) });
        let after = ratings(SQUARES, 8, &[board]);
        assert_eq!([&after[..7], &after[after.len() - 7..]], expected);
    }
}

#[test]
fn the_arithmetic_shows_each_term() {
    let working = SQUARES.explain(&game(FIRST, Press::Partial), &newcomers(7), 0);
    let steps: Vec<&str> = working.iter().map(|(_, step)| step.as_str()).collect();
    assert_eq!(steps, ["12² / 314 = 0.4586", "100² / 70000 = 0.1429", "700 / (17.5 × 1) × (0.4586 − 0.1429) = +12.63"]);
}
