//! Diplomacy games that hold their centres.

use crate::league::Draft;
use crate::model::centres::{self, Holding};
use crate::model::error::ValidationError;
use crate::model::variant::Variant;
use crate::testing::club::*;

const SEVEN: &str = "Ada Bram Cleo Dov Edda Finn Gus";

#[test]
fn counts_change_no_jdpr_rating() {
    let counted = board(SEVEN, [12, 10, 8, 2, 1, 1, 0]);
    let mut bare = counted.clone();
    bare.entry.holdings.clear();
    let [counted, bare] = [counted, bare].map(|game| club(rules("jdpr"), &[("Ada", 1300.0)]).after([game]));
    assert_eq!(counted.last_changes(), bare.last_changes());
}

#[test]
fn a_game_in_words_has_every_survivor_by_centres() {
    let league =
        club(rules("jdpr"), &[]).after([board(SEVEN, [0, 7, 0, 15, 12, 0, 0]), board(SEVEN, [16, 0, 18, 0, 0, 0, 0])]);
    assert_eq!(
        league.words(),
        [
            "3-way draw: Dov (Germany, 15), Edda (Italy, 12), Bram (England, 7); Standard, partial press",
            "Solo for Cleo (France, 18); also survived: Ada (Austria, 16); Standard, partial press"
        ]
    );
}

#[test]
fn impossible_counts_are_refused() {
    let league = club(rules("ghost"), &[]);
    let refusal = league.validation_error_of(board(SEVEN, [18, 18, 0, 0, 0, 0, 0]));
    assert_eq!(refusal.to_string(), "The centres add up to 36, but the board has only 34.");
    assert_eq!(league.validation_error_of(board(SEVEN, [0; 7])), ValidationError::NoCentres);
    let changed = |power: usize, holding| {
        let mut game = board(SEVEN, [17, 17, 0, 0, 0, 0, 0]);
        game.entry.holdings[power] = holding;
        league.validation_error_of(game)
    };
    assert_eq!(changed(1, Holding::of(0)), ValidationError::EliminatedWinner { side: 1 });
    assert_eq!(changed(0, Holding { centres: 3, out_in: Some(1905) }), ValidationError::SurvivorEliminated { side: 0 });
}

/// Austria has 18, but is marked as drawing with England.
fn contradictory() -> Draft {
    let mut game = board(SEVEN, [18, 4, 8, 2, 1, 1, 0]);
    game.entry.seats[1].place = 1;
    game
}

#[test]
fn the_winning_centres_are_a_solo_whatever_was_marked() {
    let marked = [true, true, false];
    let decide = |counts: [u16; 3], variant| centres::decide(&counts.map(Holding::of), Some(&marked), variant);
    assert_eq!(decide([18, 4, 8], Some(Variant::STANDARD)), [true, false, false]);
    assert_eq!(decide([4, 8, 18], Some(Variant::STANDARD)), [false, false, true]);
    assert_eq!(decide([17, 4, 8], Some(Variant::STANDARD)), marked);
    assert_eq!(decide([32, 4, 8], Some(Variant::MODERN)), marked);
    assert_eq!(decide([33, 4, 8], Some(Variant::MODERN)), [true, false, false]);
    assert_eq!(decide([33, 4, 8], None), marked);
}

#[test]
fn a_draw_with_18_centres_cannot_be_recorded() {
    let refusal = club(rules("ghost"), &[]).validation_error_of(contradictory());
    assert_eq!(refusal.to_string(), "Austria has 18 centres, which is a solo, but the game has another result.");
}

#[test]
fn a_stored_draw_with_18_centres_opens_and_is_pointed_out() {
    let mut league =
        club(rules("ghost"), &[]).after([board(SEVEN, [17, 17, 0, 0, 0, 0, 0]), board(SEVEN, [18, 4, 8, 2, 1, 1, 0])]);
    assert_eq!(league.contradictions().count(), 0);
    league.log[1].seats[1].place = 1;
    assert_eq!(league.check(), Ok(()));
    let found: Vec<_> = league.contradictions().collect();
    assert_eq!(found, [(1, ValidationError::SoloNotGiven { power: "Austria".to_owned(), centres: 18 })]);
}
