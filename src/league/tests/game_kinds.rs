//! A game's kind and a league's look, through edits and undo.

use crate::league::League;
use crate::league::look::{Colour, Look};
use crate::league::undo::UndoPatch;
use crate::testing::club::*;

fn playing(kinds: &[&str]) -> League {
    club(rules("zone"), &[]).after(kinds.iter().map(|kind| win("Ann", "Bo").of_kind(kind)))
}

#[test]
fn a_kind_takes_the_leagues_spelling_unless_its_only_game_is_corrected() {
    let mut league = playing(&["Catan", "CATAN", "azul"]);
    assert_eq!(league.kind_of_each(), ["Catan", "Catan", "azul"]);
    league.correct(league.log[0].id, win("Ann", "Bo").of_kind("catan")).unwrap();
    league.correct(league.log[2].id, win("Ann", "Bo").of_kind("Azul")).unwrap();
    assert_eq!(league.kind_of_each(), ["Catan", "Catan", "Azul"]);
}

#[test]
fn a_game_of_another_kind_is_no_repeat() {
    let league = playing(&["Catan"]);
    let is_repeat = |kind| league.warning_about_game(&win("Ann", "Bo").of_kind(kind), None).is_some();
    assert_eq!(["catan", "Azul", ""].map(is_repeat), [true, false, true]);
}

#[test]
fn each_kind_numbers_its_own_rematches_and_a_game_without_one_counts_for_all() {
    let league = playing(&["Catan", "Azul", "Catan", "", "Azul", "Go"]);
    assert_eq!(league.rematch_numbers(&league.log), [1, 1, 2, 3, 4, 4]);
}

#[test]
fn a_kind_and_the_players_are_separate_fields_of_a_form() {
    let forms = [win("Ann", "Bo").of_kind("Azul"), win("Ann + Cy", "Bo + Di").of_kind("Catan")];
    for order in [[0, 1], [1, 0]] {
        let mut league = playing(&["Catan"]);
        let shown = league.draft_of(0).unwrap();
        order.iter().for_each(|&form| league.correct_fields(&shown, &forms[form]).unwrap());
        assert_eq!((league.kind_of_each(), league.log[0].seats.len()), (vec!["Azul"], 4));
    }
}

#[test]
fn a_bonus_has_no_kind() {
    let mut league = playing(&["Catan"]).after([adjustment("Ann", 5.0).of_kind("Catan")]);
    assert_eq!(league.kind_of_each(), ["Catan", ""]);
    league.log[1].game_kind = league.log[0].game_kind.clone();
    assert_eq!(
        league.check().unwrap_err().to_string(),
        "Entry 2: The kind of game must be left out of a bonus or penalty."
    );
}

#[test]
fn an_emoji_is_checked() {
    for emoji in ["dice", "🎲\n"] {
        let league = League { look: Look { emoji: emoji.to_owned(), ..Look::default() }, ..playing(&[]) };
        assert!(league.check().unwrap_err().to_string().starts_with("The settings: The emoji must be"));
    }
}

#[test]
fn undo_restores_a_kind_and_the_look() {
    let before = playing(&["Catan"]);
    let mut league = before.clone();
    league.look = Look { colour: Colour::Red, emoji: "🎲".to_owned() };
    league.correct(league.log[0].id, win("Ann", "Bo").of_kind("Azul")).unwrap();
    UndoPatch::between(&before, &league).apply(&mut league);
    assert_eq!(league, before);
}
