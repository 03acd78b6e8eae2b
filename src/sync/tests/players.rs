//! Copies that disagree about who is who.

use super::{answering, merged, messages, on, recording, two_games};
use crate::formats::backup;
use crate::league::{League, Player};
use crate::sync::{Answer, ConflictKind};
use crate::testing::club::*;
use crate::testing::edits::device;

#[test]
fn a_rename_and_two_newcomers_give_one_table_in_every_grouping() {
    let copies = [
        on(1, |league| league.rename("Ann", "Di")),
        recording(2, &[win("Di", "Cy")]),
        recording(3, &[win("Di", "Ann")]),
    ];
    for [a, b, c] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]].map(|order| order.map(|copy| &copies[copy])) {
        let all = merged(&merged(a, b).league, c).league;
        assert_eq!(all.words(), ["Di beat Bo", "Bo beat Cy", "Di (2) beat Cy", "Di (2) beat Di"]);
    }
}

#[test]
fn contradictions_about_players_lose_no_game() {
    let met = recording(1, &[win("Cy", "Ann")]);
    let both = merged(&met, &on(2, |league| league.merge_named("Cy", "Ann")));
    assert_eq!(both.league.words(), ["Ann beat Bo", "Bo beat Cy", "Cy beat Ann"]);
    assert_eq!(messages(&both), ["One copy took Cy for Ann, but they have played together. They stay two."]);

    let both = merged(&on(1, |league| league.rename("Ann", "Di")), &on(2, |league| league.rename("Bo", "Di")));
    assert_eq!(both.league.words(), ["Di beat Di (2)", "Di (2) beat Cy"]);

    let both =
        merged(&on(1, |league| league.merge_named("Ann", "Cy")), &on(2, |league| league.merge_named("Cy", "Ann")));
    assert_eq!((both.league.players.len(), both.league.log.len()), (2, 2));
}

#[test]
fn a_renamed_player_and_a_newcomer_of_that_name_are_one_unless_the_keeper_says_otherwise() {
    let here = on(1, |league| league.rename("Ann", "Di"));
    let there = recording(2, &[win("Di", "Cy")]);
    assert_eq!(merged(&here, &there).league.words(), ["Di beat Bo", "Bo beat Cy", "Di beat Cy"]);
    assert_eq!(messages(&merged(&answering(&[Answer::One], &here, &there), &there)), [""; 0]);
    assert_eq!(answering(&[Answer::Two], &here, &there).words()[2], "Di (2) beat Cy");
}

#[test]
fn near_names_are_a_question_whose_answer_can_show_that_a_game_was_entered_twice() {
    let here = recording(1, &[win("Zoë", "Ann"), win("Bo", "Zoë")]);
    let there = recording(2, &[win("Zoe", "Ann")]);
    let both = merged(&here, &there);
    let kinds: Vec<_> = both.conflicts.iter().map(|conflict| conflict.kind).collect();
    assert_eq!((both.league.players.len(), kinds), (5, vec![ConflictKind::SimilarNames]));
    let one = answering(&[Answer::One, Answer::Yours], &here, &there);
    assert_eq!(one.words()[2..], ["Zoë beat Ann", "Bo beat Zoë"]);
    let later = there.edited(&mut device(3), |league| league.record(win("Cy", "Zoe")));
    let again = merged(&one, &later);
    assert_eq!((again.league.words().contains(&"Cy beat Zoë".to_owned()), messages(&again)), (true, vec![]));
}

#[test]
fn a_former_name_that_a_members_copy_takes_for_a_newcomer_is_a_question() {
    let keeper = on(1, |league| league.rename("Ann", "Hannah"));
    let helper = keeper.for_members().edited(&mut device(2), |league| league.record(win("Ann", "Cy")));
    assert_eq!(answering(&[Answer::Yours], &keeper, &helper).words()[2], "Hannah beat Cy");
}

#[test]
fn merging_two_players_corrects_none_of_their_games() {
    let here = on(1, |league| league.merge_named("Cy", "Ann"));
    let there = on(2, |league| league.correct(league.log[1].id, win("Cy", "Bo").on("2024-05-02")));
    let both = merged(&here, &there);
    assert_eq!((both.league.words()[1].as_str(), messages(&both)), ("Ann beat Bo", vec![]));
}

#[test]
fn a_removed_player_who_has_played_elsewhere_keeps_their_opening_rating() {
    let start =
        on(9, |league| league.add_player(Player { rating: Some(1900.0), ..Player::new(name("Di")) }, day(TODAY)));
    let removed = start.edited(&mut device(1), |league| league.remove_player(league.id_of("Di")));
    assert_eq!(merged(&removed, &start).league.find("Di"), None);
    let played = start.edited(&mut device(2), |league| league.record(win("Di", "Ann")));
    assert_eq!(merged(&removed, &played).league.final_rating("Di"), played.final_rating("Di"));
}

#[test]
fn a_mistyped_name_leaves_no_trace_and_members_see_no_removed_or_merged_name() {
    let typo = recording(1, &[win("Anm", "Cy")]);
    let corrected = typo.edited(&mut device(2), |league| league.correct(league.log[2].id, win("Ann", "Cy")));
    let has = |league: &League, name| backup::write(league).contains(name);
    assert!(!has(&corrected, "Anm") && !has(&answering(&[], &typo, &corrected), "Anm"));
    let merged_away = typo.edited(&mut device(2), |league| league.merge_named("Anm", "Ann"));
    assert!(has(&merged_away, "Anm") && !has(&merged_away.for_members(), "Anm"));
    assert_eq!(merged(&merged_away.for_members(), &two_games()).league.words(), merged_away.words());
}
