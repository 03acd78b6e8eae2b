//! A draw as every power sees it.

use crate::model::game::Press;
use crate::model::variant::STANDARD_POWERS;
use crate::systems::jdpr::Edition;
use crate::systems::jdpr::what_if::OngoingGame;
use crate::systems::jdpr::whole_board::{DrawOffer, Party};
use crate::testing::club::*;

/// The first `draw` powers are in the draw, and the first `smaller` in the smaller one. England has played 30 games.
fn offer(game: OngoingGame, draw: usize, smaller: usize) -> Option<DrawOffer> {
    let party = |(power, label): (usize, &str)| Party {
        label: label.to_owned(),
        games: if power == 1 { 30 } else { 10 },
        is_in_draw: power < draw,
        is_in_smaller: power < smaller,
    };
    DrawOffer::new(game, STANDARD_POWERS.into_iter().enumerate().map(party).collect())
}

fn equals() -> OngoingGame {
    OngoingGame::standard(1000.0, 10, vec![1000.0; 6], Press::Partial, 7.0)
}

#[test]
fn each_power_has_its_own_stakes() {
    // V is 15 and X is 1. E is 3 after 10 games, and 2 after 30. S is 7 / 3 in the draw, and 7 / 2 in the smaller one.
    let text = "JDPR points from the 3-way draw:\n\
        Austria +60.0, or -45.0 with a loss, or +112.5 with a 2-way draw\n\
        England +40.0, or -30.0 with a loss, or +75.0 with a 2-way draw\n\
        France +60.0, or -45.0 with a loss\n\
        Germany -45.0, not in it\nItaly -45.0, not in it\nRussia -45.0, not in it\nTurkey -45.0, not in it\n\
        If a failed push is a loss, playing on for the 2-way draw pays when its chance is above 66.7%.";
    let offer = offer(equals(), 3, 2).unwrap();
    assert_eq!(offer.plain_text(), text);
    assert_near(&[offer.stakes(1).risk(), offer.stakes(2).smaller.unwrap()], &[70.0, -45.0], 1e-9);
}

#[test]
fn a_draw_needs_two_powers_and_a_smaller_one_fewer() {
    assert_eq!(offer(equals(), 1, 0), None);
    assert_eq!(
        [0, 1, 3, 4].map(|smaller| offer(equals(), 3, smaller).unwrap().smaller_size()),
        [None, Some(1), None, None]
    );
}

#[test]
fn an_opponent_gets_what_their_own_what_if_would_say() {
    let game = |rating, opponents: [f64; 6], power| OngoingGame {
        edition: Edition::Of2003,
        power: Some(power),
        ..OngoingGame::standard(rating, 10, opponents.to_vec(), Press::None, 7.0)
    };
    let france = game(1300.0, [900.0, 1000.0, 1100.0, 1200.0, 1400.0, 1500.0], 2);
    let germany = game(1100.0, [900.0, 1000.0, 1300.0, 1200.0, 1400.0, 1500.0], 3);
    let stakes = offer(france, 4, 0).unwrap().stakes(3);
    assert_near(&[stakes.draw, stakes.loss], &[germany.change(Some(4)), germany.change(None)], 1e-9);
}
