use std::collections::BTreeSet;

use crate::league::League;
use crate::league::tournament::Format;
use crate::testing::club::*;
use crate::testing::tournaments::{next_round, plan};

fn seated(entrants: usize, rounds: u32) -> League {
    let mut league = club(rules("jdpr"), &[]);
    league.start_tournament(&plan(Format::Boards, entrants, rounds)).unwrap();
    (1..rounds).for_each(|_| league.pair_round(next_round(&league)).unwrap());
    league
}

fn most_meetings(league: &League) -> usize {
    league.only_tournament().progress.meetings().concat().into_iter().max().unwrap()
}

fn powers_held(league: &League) -> usize {
    let view = league.only_tournament();
    let boards = view.progress.games().filter(|(_, game)| game.sides.len() == 7);
    BTreeSet::from_iter(boards.flat_map(|(_, game)| game.sides.iter().enumerate())).len()
}

#[test]
fn of_21_no_pair_shares_all_three_boards_and_nobody_has_a_power_twice() {
    let league = seated(21, 3);
    assert_eq!((most_meetings(&league), powers_held(&league)), (2, 21 * 3));
}

#[test]
fn of_49_no_pair_meets_twice_in_seven_rounds() {
    let league = seated(49, 7);
    assert_eq!((most_meetings(&league), powers_held(&league)), (1, 49 * 7));
}

#[test]
fn every_size_fills_its_boards_and_sits_out_in_turn() {
    for entrants in 7..=64 {
        let league = seated(entrants, 2);
        let view = league.only_tournament();
        let resting = Vec::from_iter(
            view.progress.games().filter(|(_, game)| game.sides.len() == 1).map(|(_, game)| game.sides[0]),
        );
        assert_eq!((resting.len(), BTreeSet::from_iter(&resting).len()), (2 * (entrants % 7), 2 * (entrants % 7)));
        assert_eq!(powers_held(&league), 2 * (entrants - entrants % 7), "{entrants}");
    }
}

/// The sum of the squares is 196 + 100 + 100, so 14 centres score 100 × 196 / 396.
#[test]
fn boards_are_ranked_by_their_scores() {
    let mut league = seated(7, 1);
    let view = league.only_tournament();
    let (round, game) = view.progress.games().next().unwrap();
    let table = view.table_of(&league, round, game);
    let mut draft = board("A B C D E F G", [14, 10, 10, 0, 0, 0, 0]);
    draft.names = table.sides.concat().iter().map(|text| name(text)).collect();
    league.record_in_round(table.round.unwrap(), draft).unwrap();
    let view = league.only_tournament();
    assert_eq!(Vec::from_iter(view.standings.iter().map(|row| row.rank)), [1, 2, 2, 4, 4, 4, 4]);
    assert_near(&[view.standings[0].points], &[100.0 * 196.0 / 396.0], 1e-6);
    assert_eq!(view.winners(), [game.sides[0]]);
}
