//! The log's sentences as releases have printed them. People paste these back, so they must read the same however the
//! page is reworded. Nothing here calls the code that words an entry.

use super::read;
use crate::model::game::{Entry, MatchTerms};

/// The one game in a pasted line, and its seats as in "Ann 1, Bo 2": each name with its place.
fn game(system: &str, sentence: &str) -> (Entry, String) {
    let league = read(system, format!("4 Mar 2024: {sentence}")).league;
    let [game] = &league.log[..] else { panic!("{sentence} gave {} games", league.log.len()) };
    let seats: Vec<_> =
        game.seats.iter().map(|seat| format!("{} {}", league.name_of(seat.player), seat.place)).collect();
    (game.clone(), seats.join(", "))
}

#[test]
fn who_won_is_read() {
    for (system, sentence, seats) in [
        ("zone", "Ann beat Bo", "Ann 1, Bo 2"),
        ("zone", "Ann tied with Bo", "Ann 1, Bo 1"),
        ("zone", "Ann + Bo beat Cy + Di", "Ann 1, Bo 1, Cy 2, Di 2"),
        ("ladder", "Ann drew with Bo", "Ann 1, Bo 1"),
        ("ladder", "Ann beat Bo marginally", "Ann 1, Bo 2"),
    ] {
        assert_eq!(game(system, sentence).1, seats, "{sentence}");
    }
}

#[test]
fn a_file_has_the_same_grammar_as_a_chat() {
    for (sentence, seats) in [
        ("Ann won 3-1 against Bo", "Ann 1, Bo 2"),
        ("Ann and Bo drew", "Ann 1, Bo 1"),
        ("Ji Won v Bo 1-0", "Ji Won 1, Bo 2"),
        ("Ann bested Bo", "Ann 1, Bo 2"),
    ] {
        assert_eq!(game("zone", sentence).1, seats, "{sentence}");
    }
}

#[test]
fn how_it_was_won_is_read() {
    let terms = |system, sentence| game(system, sentence).0.terms();
    assert_eq!(terms("ladder", "Ann beat Bo decisively"), MatchTerms { decisive: true, ..MatchTerms::PLAIN });
    assert_eq!(terms("zone", "Ann beat Bo on time"), MatchTerms { on_time: true, ..MatchTerms::PLAIN });
    assert_eq!(terms("backgammon", "Ann beat Bo, 7-point match"), MatchTerms { length: 7, ..MatchTerms::PLAIN });
    assert_eq!(game("zone", "Ann beat Bo 3–1").0.score.0, [[3.0, 1.0]]);
}
