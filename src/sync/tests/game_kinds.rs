//! Merging games that have kinds.

use super::{answering, merged, messages, on, recording, two_games};
use crate::league::{Draft, League};
use crate::model::score::Score;
use crate::sync::Answer;
use crate::sync::difference::Difference;
use crate::testing::club::*;
use crate::testing::edits::device;

fn game_of(kind: &str) -> Draft {
    win("Ann", "Bo").of_kind(kind)
}

/// The kinds of the games that follow the two shared ones, sorted.
fn new_kinds(league: &League) -> Vec<&str> {
    let mut kinds = league.kind_of_each().split_off(2);
    kinds.sort_unstable();
    kinds
}

fn with_first_game_as(number: u32, kind: &str) -> League {
    on(number, |league| league.correct(league.log[0].id, game_of(kind).on("2024-05-01")))
}

#[test]
fn games_of_two_kinds_are_two_games_with_no_question() {
    for theirs in [game_of("Azul"), win("Bo", "Ann").of_kind("Azul")] {
        let both = merged(&recording(1, &[game_of("Catan")]), &recording(2, &[theirs]));
        assert_eq!((new_kinds(&both.league), messages(&both)), (vec!["Azul", "Catan"], vec![]));
    }
    let [mine, theirs] = ["Catan", "Azul"].map(|kind| two_games().after([game_of(kind)]));
    assert_eq!(new_kinds(&merged(&mine, &theirs).league), ["Azul", "Catan"]);
}

#[test]
fn a_game_entered_twice_counts_once_whatever_else_its_players_played() {
    let both = merged(&recording(1, &[game_of("Catan"), game_of("Azul")]), &recording(2, &[game_of("Azul")]));
    assert_eq!(new_kinds(&both.league), ["Azul", "Catan"]);
}

#[test]
fn a_game_entered_with_and_without_its_kind_counts_once_and_has_the_kind() {
    let mine = recording(1, &[game_of("Catan")]);
    assert_eq!(new_kinds(&merged(&mine, &recording(2, &[game_of("")])).league), ["Catan"]);

    let mut scored = game_of("");
    scored.entry.score = Score::parse("10-7").unwrap();
    let league = answering(&[Answer::One], &mine, &recording(2, &[scored]));
    assert_eq!((new_kinds(&league), &league.log[2].score.0), (vec!["Catan"], &vec![vec![10.0, 7.0]]));

    let [mine, theirs] = ["Catan", ""].map(|kind| two_games().after([game_of(kind)]));
    assert_eq!(new_kinds(&merged(&mine, &theirs).league), ["Catan"]);
}

#[test]
fn a_game_entered_in_sight_of_one_without_a_kind_is_a_rematch() {
    let mine = recording(1, &[game_of("")]);
    let theirs = mine.edited(&mut device(2), |league| league.record(game_of("Catan")));
    assert_eq!(new_kinds(&merged(&mine, &theirs).league), ["", "Catan"]);
}

#[test]
fn a_corrected_kind_is_merged_and_two_corrections_conflict() {
    let mine = with_first_game_as(1, "Catan");
    let both = merged(&mine, &two_games());
    assert_eq!((both.league.kind_of_each(), messages(&both)), (vec!["Catan", ""], vec![]));
    assert_eq!(Difference::between(&two_games(), &mine).summary_text(), "1 correction");

    let both = merged(&mine, &with_first_game_as(2, "Azul"));
    let [conflict] = &both.conflicts[..] else { panic!("{:?}", messages(&both)) };
    assert!(conflict.option(Answer::Yours).unwrap().text.contains("Catan"));
    assert!(conflict.option(Answer::Theirs).unwrap().text.contains("Azul"));
}

#[test]
fn the_digest_covers_a_kind_and_its_spelling() {
    let [none, upper, lower] = ["", "Catan", "catan"].map(|kind| recording(1, &[game_of(kind)]).digest());
    assert!(none != upper && upper != lower);
}
