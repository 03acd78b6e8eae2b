//! Diplomacy games that hold their centres.

use crate::model::centres::Holding;
use crate::model::refusal::Refusal;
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
    let refusal = league.refusal_of(board(SEVEN, [18, 18, 0, 0, 0, 0, 0]));
    assert_eq!(refusal.to_string(), "The centres add up to 36, but the board has only 34.");
    assert_eq!(league.refusal_of(board(SEVEN, [0; 7])), Refusal::NoCentres);
    let changed = |power: usize, holding| {
        let mut game = board(SEVEN, [17, 17, 0, 0, 0, 0, 0]);
        game.entry.holdings[power] = holding;
        league.refusal_of(game)
    };
    assert_eq!(changed(1, Holding::of(0)), Refusal::EliminatedWinner { side: 1 });
    assert_eq!(changed(0, Holding { centres: 3, out_in: Some(1905) }), Refusal::SurvivorEliminated { side: 0 });
}
