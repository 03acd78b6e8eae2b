//! The library against a real localStorage. Two `Library` values stand for two tabs.

use std::sync::Arc;

use ladderbook::formats::link;
use ladderbook::league::{Cutoff, League};
use ladderbook::model::error::ValidationError;
use ladderbook::sync::seen::ChangeCounts;
use ladderbook::testing::club::{TODAY, day, rules, win};
use ladderbook::testing::generate::Rng;
use ladderbook::testing::{edits, generate};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::{BackupState, Direction, EditError, Library, new_id};
use crate::browser::storage::{self, NotSaved};

wasm_bindgen_test_configure!(run_in_browser);

fn tab_with_league() -> (Library, String) {
    let mut library = Library::open();
    let id = library.add(League::new(new_id(), "Club".into(), rules("zone")), BackupState::New, "start").unwrap();
    (library, id)
}

fn league(library: &Library, id: &str) -> Option<Arc<League>> {
    library.stored_league(id).and_then(|stored_league| stored_league.league().cloned())
}

fn record(library: &mut Library, id: &str, winner: &str, loser: &str) -> Arc<League> {
    library.edit(id, "game", &|league| league.record(win(winner, loser))).unwrap();
    Arc::clone(library.stored_league(id).unwrap().league().unwrap())
}

fn stored_games(id: &str) -> Vec<String> {
    let mut games = league(&Library::open(), id).unwrap().words();
    games.sort();
    games
}

/// Two tabs save in the same instant: the second has not yet heard of the first's save, which is returned.
fn race() -> (Library, Library, String, js_sys::JsString) {
    let (mut first, id) = tab_with_league();
    let mut second = Library::open();
    let before = storage::read_league(&id);
    record(&mut first, &id, "Ann", "Bo");
    let overwritten = storage::read_league(&id).unwrap();
    storage::write_league(&id, before.as_ref()).unwrap();
    record(&mut second, &id, "Cy", "Ann");
    assert_eq!(stored_games(&id), ["Cy beat Ann"]);
    (first, second, id, overwritten)
}

#[wasm_bindgen_test]
fn two_tabs_that_each_add_a_game_end_with_both() {
    let (mut first, id) = tab_with_league();
    let mut second = Library::open();
    record(&mut first, &id, "Ann", "Bo");
    record(&mut second, &id, "Cy", "Di");
    assert_eq!(first.undo_or_redo(Direction::Undo, Some(&id)), None, "it would take back the other tab's game");
    assert_eq!(stored_games(&id), ["Ann beat Bo", "Cy beat Di"]);
}

#[wasm_bindgen_test]
fn a_tab_puts_back_its_own_save_and_the_two_then_rest() {
    let (mut first, mut second, id, _) = race();
    assert!(first.refresh() && second.refresh());
    assert_eq!(stored_games(&id), ["Ann beat Bo", "Cy beat Ann"]);
    assert!(!first.refresh() && !second.refresh());
}

#[wasm_bindgen_test]
fn a_tab_puts_back_the_save_of_one_that_has_closed() {
    let (_, mut second, id, overwritten) = race();
    assert!(second.on_saved_elsewhere(&id, overwritten.clone()));
    assert_eq!(stored_games(&id), ["Ann beat Bo", "Cy beat Ann"]);
    assert!(!second.on_saved_elsewhere(&id, overwritten));
}

#[wasm_bindgen_test]
fn another_tab_does_not_put_back_what_was_deleted_or_replaced() {
    let (mut first, id) = tab_with_league();
    let backup = record(&mut first, &id, "Ann", "Bo");
    record(&mut first, &id, "Cy", "Di");
    let mut second = Library::open();
    second.replace(League::clone(&backup), "replace").unwrap();
    first.refresh();
    assert_eq!(stored_games(&id), ["Ann beat Bo"]);
    second.remove(&id, "delete");
    first.on_saved_elsewhere(&id, storage::DELETION_MARK.into());
    assert!(first.stored_league(&id).is_none() && storage::read_league(&id).is_none());
}

#[wasm_bindgen_test]
fn no_id_is_used_twice_after_undo_or_in_another_tab() {
    let (mut first, id) = tab_with_league();
    let undone = record(&mut first, &id, "Ann", "Bo").log[0].id;
    first.undo_or_redo(Direction::Undo, Some(&id)).unwrap();
    let again = record(&mut first, &id, "Ann", "Bo").log[0].id;
    let elsewhere = record(&mut Library::open(), &id, "Ann", "Bo").log[1].id;
    assert!(undone != again && again != elsewhere && elsewhere != undone);
}

#[wasm_bindgen_test]
fn undo_and_redo_restore_seeded_edits_exactly() {
    for seed in 0..12 {
        let mut library = Library::open();
        let id = library.add(League { id: new_id(), ..generate::league(seed) }, BackupState::New, "start").unwrap();
        let facts = |library: &Library| league(library, &id).map(|league| league.facts());
        let mut states = vec![None, facts(&library)];
        for turn in 0..15 {
            if library.edit(&id, "edit", &|league| edits::any(league, &mut Rng::new(seed * 100 + turn))).is_ok() {
                states.push(facts(&library));
            }
        }
        library.remove(&id, "delete");
        for state in states.iter().rev() {
            library.undo_or_redo(Direction::Undo, Some(&id)).unwrap();
            assert_eq!(&facts(&Library::open()), state, "seed {seed}");
        }
        for state in states[1..].iter().chain([&None]) {
            library.undo_or_redo(Direction::Redo, Some(&id)).unwrap();
            assert_eq!(&facts(&library), state, "seed {seed}");
        }
    }
}

#[wasm_bindgen_test]
fn a_merge_is_one_undo_that_deletes_nothing_and_is_not_sent_back() {
    let (mut library, id) = tab_with_league();
    let theirs = league(&library, &id).unwrap().edited(&mut edits::device(7), |league| league.record(win("Cy", "Di")));
    let mine = record(&mut library, &id, "Ann", "Bo");
    let merged = mine.merge(&theirs).unwrap().league;
    library.merge(&mine, &|_| Some(merged.clone()), "merge").unwrap();
    assert_eq!(stored_games(&id), ["Ann beat Bo", "Cy beat Di"]);
    let stored_league = Library::open().stored_league(&id).unwrap().clone();
    let code = link::first_code(&merged, &stored_league.local_state.editing_periods, day(TODAY), 0);
    assert_eq!(code.part.league.words(), ["Ann beat Bo"]);
    assert_eq!(
        library.merge(&mine, &|_| Some(merged.clone()), "stale").err(),
        Some(ValidationError::LeagueChanged.into())
    );
    library.undo_or_redo(Direction::Undo, Some(&id)).unwrap();
    assert_eq!(league(&Library::open(), &id), Some(mine));
}

#[wasm_bindgen_test]
fn a_followed_league_takes_no_edit_and_a_kept_one_follows_no_link() {
    let (mut library, id) = tab_with_league();
    let link = league(&library, &id).unwrap();
    assert!(library.follow(Arc::clone(&link), day(TODAY), "follow").is_err());
    library.set_following(&id, Some(day(TODAY)), "follow").unwrap();
    assert_eq!(
        Library::open().edit(&id, "game", &|league| league.record(win("Ann", "Bo"))).err(),
        Some(EditError::Followed)
    );
    assert!(library.follow(link, day(TODAY), "follow").is_ok());
}

#[wasm_bindgen_test]
fn undo_does_not_forget_a_post() {
    let (mut library, id) = tab_with_league();
    record(&mut library, &id, "Ann", "Bo");
    library.mark_posted(&id, Cutoff { day: day(TODAY), entries: 1 }).unwrap();
    library.undo_or_redo(Direction::Undo, Some(&id)).unwrap();
    assert_eq!(league(&library, &id).unwrap().last_post, Some(Cutoff { day: day(TODAY), entries: 0 }));
}

#[wasm_bindgen_test]
fn a_refused_edit_changes_nothing() {
    let (mut library, id) = tab_with_league();
    let stored = storage::read_league(&id);
    let refused = library.edit(&id, "game", &|league| league.record(win("Ann", "ANN")));
    assert!(matches!(refused, Err(EditError::Refused(ValidationError::OnBothSides { .. }))));
    assert_eq!(storage::read_league(&id), stored);
    assert_eq!(library.next_step(Direction::Undo, Some(&id)).unwrap().label, "start");
}

#[wasm_bindgen_test]
fn damage_is_overwritten_only_when_asked_and_the_tab_keeps_its_league() {
    let (mut library, id) = tab_with_league();
    storage::write_league(&id, Some(&"{\"version\":1,\"na".into())).unwrap();
    record(&mut library, &id, "Ann", "Bo");
    library.refresh();
    assert_eq!(library.stored_league(&id).unwrap().not_saved, Some(NotSaved::Damaged));
    assert_eq!(storage::read_league(&id).unwrap(), "{\"version\":1,\"na");
    library.save_again(&id, NotSaved::Damaged);
    assert_eq!(stored_games(&id), ["Ann beat Bo"]);
}

#[wasm_bindgen_test]
fn changes_are_counted_from_the_last_backup_or_restore() {
    let (mut library, id) = tab_with_league();
    let waiting = |id: &str| Library::open().stored_league(id).unwrap().not_backed_up();
    record(&mut library, &id, "Ann", "Bo");
    let latest = record(&mut library, &id, "Bo", "Ann");
    assert_eq!(waiting(&id).added, 2);
    library.mark_backed_up(&latest);
    assert_eq!(waiting(&id), ChangeCounts::default());
    library.edit(&id, "delete", &|league| league.delete(league.log[0].id)).unwrap();
    assert_eq!(waiting(&id), ChangeCounts { deleted: 1, ..ChangeCounts::default() });
    assert_eq!(
        waiting(&library.add(League::clone(&latest), BackupState::Backup, "restore").unwrap()),
        ChangeCounts::default()
    );
}

#[wasm_bindgen_test]
fn version_1_is_left_as_it_is_until_an_edit_and_keeps_its_count_of_games_not_backed_up() {
    let id = new_id();
    let old =
        include_str!("../../../tests/fixtures/v1/zone.json").replace("\"players\"", "\"notBackedUp\":3,\"players\"");
    storage::write_league(&id, Some(&old.as_str().into())).unwrap();
    let mut library = Library::open();
    assert_eq!(storage::read_league(&id).unwrap(), old);
    assert_eq!(record(&mut library, &id, "Ann", "Bo").log.len(), 11);
    assert_eq!(Library::open().stored_league(&id).unwrap().not_backed_up().added, 4);
}
