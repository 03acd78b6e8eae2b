//! Ids, revisions, joining two copies, and undoing.

use proptest::prelude::*;

use super::merged;
use crate::formats::backup;
use crate::league::undo::UndoPatch;
use crate::league::{League, Player};
use crate::model::error::ValidationError;
use crate::model::game::{Board, EntryKind, Press};
use crate::model::id::{EntryId, PlayerId};
use crate::model::player::PlayerIndex;
use crate::sync::seen::{ChangeCounts, VersionVector};
use crate::testing::club::*;
use crate::testing::edits::{self, device};
use crate::testing::generate::{self, Rng};

fn joined(one: &League, other: &League) -> League {
    merged(one, other).league
}

fn two_games() -> League {
    club(rules("zone"), &[]).after([win("Ann", "Bo"), win("Bo", "Cy")])
}

#[test]
fn the_same_game_needs_the_same_powers_and_variant() {
    let game = diplomacy("Duel", Press::None, &[(true, &[("Ann", 1.0)]), (false, &[("Bo", 1.0)])]);
    let league = club(rules("jdpr"), &[]).after([game.clone()]);
    let copies_on = |variant: &str, powers: [&str; 2]| {
        let variant = variant.to_owned();
        let powers = powers.map(String::from).to_vec();
        let mut other = game.clone();
        other.entry.kind = EntryKind::Diplomacy(Board { variant, factor: None, press: Press::None, powers }.into());
        league.copies_of(&other)
    };
    assert_eq!(
        [copies_on("DUEL", ["p0", "P1"]), copies_on("Duel", ["P1", "P0"]), copies_on("Cold", ["P0", "P1"])],
        [1, 0, 0]
    );
}

/// Worked by a separate program from `docs/backup-format.md`. Files leave these ids out, so they can never change.
#[test]
fn ids_that_follow_from_content_are_the_documented_ones() {
    let league = club(rules("zone"), &[]).after([win("Ann", "Bo"), win("Ann", "Bo")]);
    assert_eq!(PlayerId::of(&name("ANN")).to_string(), "a0ba3f8393c");
    assert_eq!([league.log[0].id, league.log[1].id].map(|id| id.to_string()), ["612181e83763", "ddf02874b545"]);
}

#[test]
fn ids_outlast_a_rename_and_a_correction() {
    let before = two_games();
    let device = &mut device(1);
    let after = before.edited(device, |league| league.rename("Ann", "Anna"));
    let after = after.edited(device, |league| league.correct(league.log[0].id, tie("Anna", "Bo")));
    let reread = backup::read(&backup::write(&after)).unwrap();
    assert_eq!((reread.log[0].id, reread.id_of("Anna")), (before.log[0].id, before.id_of("Ann")));
}

#[test]
fn a_former_name_finds_its_player_until_someone_takes_it() {
    let mut league = two_games();
    league.rename("Ann", "Anna").unwrap();
    league.record(win("ann", "Cy")).unwrap();
    assert_eq!((league.words()[2].as_str(), league.index_by_name()["ann"]), ("Anna beat Cy", PlayerIndex(0)));
    assert_eq!(
        league.validation_error_of(win("Ann", "Anna")),
        ValidationError::OnBothSides { name: "Anna".to_owned(), side: 1 }
    );
    league.add_player(Player::new(name("Ann")), day(TODAY)).unwrap();
    assert_eq!((league.find("Ann"), league.index_by_name()["ann"]), (Some(PlayerIndex(3)), PlayerIndex(3)));
    assert_ne!(league.id_of("Ann"), league.id_of("Anna"));
}

#[test]
fn a_result_link_is_accepted_once() {
    let mut sent = win("Ann", "Bo");
    sent.entry.id = EntryId::Receipt(7);
    assert_eq!(two_games().after([sent.clone()]).validation_error_of(sent), ValidationError::AlreadyAccepted);
}

#[test]
fn a_newcomer_entered_on_two_devices_is_one_player_and_both_games_count() {
    let here = two_games().edited(&mut device(1), |league| league.record(win("Di", "Ann")));
    let there = two_games().edited(&mut device(2), |league| league.record(win("Bo", "Di")));
    let both = joined(&here, &there);
    assert_eq!(both.words(), ["Ann beat Bo", "Bo beat Cy", "Di beat Ann", "Bo beat Di"]);
    assert_eq!(both.players.len(), 4);
}

#[test]
fn a_correction_beats_the_original_and_a_deletion_beats_both_until_it_is_undone() {
    let original = two_games();
    let first = two_games().log[0].id;
    let corrected = original.edited(&mut device(2), |league| league.correct(first, tie("Ann", "Bo")));
    let deleted = original.edited(&mut device(1), |league| league.delete(first));
    assert_eq!(joined(&original, &corrected).words(), ["Ann tied with Bo", "Bo beat Cy"]);
    assert_eq!(joined(&corrected, &deleted).words(), ["Bo beat Cy"]);

    let mut undone = deleted.clone();
    UndoPatch::between(&original, &deleted).apply(&mut undone);
    undone.stamp_changes(&deleted, &mut device(3));
    assert_eq!(joined(&undone, &deleted).words(), original.words());
}

#[test]
fn a_game_follows_its_player_through_a_rename_or_a_merge_in_the_other_copy() {
    let played = two_games().edited(&mut device(1), |league| league.record(win("Cy", "Bo").on("2024-06-02")));
    let renamed = two_games().edited(&mut device(2), |league| league.rename("Cy", "Cyril"));
    let merged = two_games().edited(&mut device(2), |league| league.merge_named("Cy", "Ann"));
    assert_eq!(joined(&played, &renamed).words()[1..], ["Bo beat Cyril", "Cyril beat Bo"]);
    assert_eq!(joined(&played, &merged).words()[1..], ["Bo beat Ann", "Ann beat Bo"]);
}

#[test]
fn news_is_counted_from_an_earlier_copy() {
    let device = &mut device(1);
    let backed_up = two_games().edited(device, |league| league.record(win("Cy", "Ann")));
    assert_eq!(
        backed_up.count_changes_since(&VersionVector::new()),
        ChangeCounts { added: 1, ..ChangeCounts::default() }
    );
    let seen = backed_up.seen();
    assert_eq!(backed_up.count_changes_since(&seen), ChangeCounts::default());
    let now = backed_up.edited(device, |league| league.delete(league.log[2].id));
    let now = now.edited(device, |league| league.correct(league.log[0].id, tie("Ann", "Bo")));
    let now = now.edited(device, |league| league.record(win("Bo", "Ann")).and(league.record(win("Bo", "Ann"))));
    let now = now.edited(device, |league| league.delete(league.log[3].id));
    assert_eq!(now.count_changes_since(&seen), ChangeCounts { added: 1, corrected: 1, deleted: 1, other: false });
    assert!(now.edited(device, |league| league.set_name("Guild")).count_changes_since(&seen).other);
}

#[test]
fn undoing_a_save_holds_only_what_the_save_changed() {
    let before = club(rules("zone"), &[]).after((0..300).map(|_| win("Ann", "Bo")));
    let weight = |edit: &dyn Fn(&mut League) -> Result<(), ValidationError>| {
        UndoPatch::between(&before, &before.edited(&mut device(1), edit)).weight()
    };
    assert_eq!(weight(&|league| league.record(win("Cy", "Ann"))), 0);
    assert_eq!(weight(&|league| league.delete(league.log[100].id)), 1);
    assert_eq!(weight(&|league| league.rename("Ann", "Anna")), 1);
}

proptest! {
    #![proptest_config(generate::config(100))]

    #[test]
    fn a_later_copy_gains_nothing_from_an_earlier_one(seed: u64) {
        let earlier = edits::with_history(seed);
        let mut rng = Rng::new(seed);
        let device = &mut device(9);
        let later = (0..8).fold(earlier.clone(), |copy, _| copy.edited(device, |copy| edits::any(copy, &mut rng).or(Ok(()))));
        prop_assert_eq!(joined(&later, &earlier).words(), later.words());
        prop_assert!(joined(&later, &earlier).holds_the_same_as(&later));
    }

    #[test]
    fn undoing_every_edit_gives_back_every_state(seed: u64) {
        let mut rng = Rng::new(seed);
        let device = &mut device(9);
        let mut states = vec![edits::with_history(seed)];
        let mut reversals = Vec::new();
        for turn in 0..10 {
            states.push(states[turn].edited(device, |league| edits::any(league, &mut rng).or(Ok(()))));
            reversals.push(UndoPatch::between(&states[turn], &states[turn + 1]));
        }
        let mut league = states.pop().unwrap();
        for (patch, state) in reversals.into_iter().zip(states).rev() {
            let before = league.clone();
            patch.apply(&mut league);
            league.stamp_changes(&before, device);
            prop_assert_eq!(league.facts(), state.facts());
            prop_assert_eq!(backup::read(&backup::write(&league)), Ok(league.clone()));
        }
    }
}
