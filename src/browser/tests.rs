//! The library against a real localStorage. Two `Library` values stand for two tabs.

use std::sync::Arc;

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::library::{Content, Direction, EditError, Library, new_id};
use super::{address, storage};
use crate::league::{Cutoff, Draft, League, sample};
use crate::model::day::Day;
use crate::model::game::{Kind, Terms};
use crate::model::hash;
use crate::model::name::Name;
use crate::model::refusal::Refusal;
use crate::systems::Rules;

wasm_bindgen_test_configure!(run_in_browser);

fn day() -> Day {
    Day::new(2024, 3, 4).unwrap()
}

fn win(winner: &str, loser: &str) -> Draft {
    let mut draft = Draft::new(day(), Kind::Match(Terms::PLAIN));
    draft.seat(Name::new(winner).unwrap(), 0, 1);
    draft.seat(Name::new(loser).unwrap(), 1, 2);
    draft
}

fn tab() -> Library {
    let mut library = Library::default();
    library.refresh();
    library
}

fn tab_with_league() -> (Library, String) {
    let mut library = tab();
    let id = library.add(League::new(new_id(), "Club".into(), Rules::from_key("zone").unwrap()), "start");
    (library, id)
}

fn league(library: &Library, id: &str) -> Option<Arc<League>> {
    library.shelf(id).and_then(|shelf| shelf.league().cloned())
}

#[wasm_bindgen_test]
fn two_tabs_that_each_add_a_game_end_with_both() {
    let (mut first, id) = tab_with_league();
    let mut second = tab();
    first.edit(&id, "game", &|league| league.record(win("Ann", "Bo"))).unwrap();
    second.edit(&id, "game", &|league| league.record(win("Cy", "Di"))).unwrap();
    assert_eq!(league(&tab(), &id).unwrap().log.len(), 2);

    assert_eq!(first.travel(Direction::Undo, Some(&id)), None, "it would take back the other tab's game");
    assert_eq!(league(&tab(), &id).unwrap().log.len(), 2);
}

#[wasm_bindgen_test]
fn undo_and_redo_restore_seeded_edits_exactly() {
    for (seed, rules) in (0..12).zip(Rules::all().into_iter().cycle()) {
        let mut library = tab();
        let id = library.add(League { id: new_id(), ..sample::league(rules, day()).unwrap() }, "start");
        let mut states = vec![None, league(&library, &id)];
        for turn in 0..15 {
            let roll = hash::mix(seed * 100 + turn) as usize;
            let edited = library.edit(&id, "edit", &|league| {
                let (index, player) =
                    (roll / 7 % league.log.len(), league.players[roll / 5 % league.players.len()].clone());
                let (old, name) = (league.draft_of(index).unwrap(), player.name.text().to_owned());
                let mut moved = old.clone();
                moved.entry.date = day().plus_days(-((roll % 300) as i32));
                match roll % 4 {
                    0 => league.delete(index, &old),
                    1 => league.correct(index, &old, moved),
                    2 => league.record(moved),
                    _ => league.update_player(
                        &name,
                        crate::league::Player { name: Name::new(&format!("P{turn}"))?, ..player },
                        day(),
                    ),
                }
            });
            states.push(Some(edited.unwrap()[1].clone()));
        }
        library.remove(&id, "delete");
        for state in states.iter().rev() {
            library.travel(Direction::Undo, Some(&id)).unwrap();
            assert_eq!(&league(&tab(), &id), state, "seed {seed}");
        }
        for state in states[1..].iter().chain([&None]) {
            library.travel(Direction::Redo, Some(&id)).unwrap();
            assert_eq!(&league(&library, &id), state, "seed {seed}");
        }
    }
}

#[wasm_bindgen_test]
fn undo_does_not_forget_a_post() {
    let (mut library, id) = tab_with_league();
    library.edit(&id, "game", &|league| league.record(win("Ann", "Bo"))).unwrap();
    library.mark_posted(&id, Cutoff { day: day(), entries: 1 }).unwrap();
    library.travel(Direction::Undo, Some(&id)).unwrap();
    assert_eq!(league(&library, &id).unwrap().last_post, Some(Cutoff { day: day(), entries: 0 }));
}

#[wasm_bindgen_test]
fn a_refused_edit_changes_nothing() {
    let (mut library, id) = tab_with_league();
    let stored = storage::read_league(&id);
    let refused = library.edit(&id, "game", &|league| league.record(win("Ann", "ANN")));
    assert!(matches!(refused, Err(EditError::Refused(Refusal::OnBothSides { .. }))));
    assert_eq!(storage::read_league(&id), stored);
    assert_eq!(library.next_step(Direction::Undo, Some(&id)), Some("start"));
}

#[wasm_bindgen_test]
fn damage_is_never_overwritten() {
    let (mut library, id) = tab_with_league();
    let backup = League::clone(&league(&library, &id).unwrap());
    storage::write_league(&id, Some(&"{\"version\":1,\"na".into())).unwrap();
    assert_eq!(library.edit(&id, "game", &|league| league.record(win("Ann", "Bo"))).err(), Some(EditError::Gone));
    assert_ne!(library.add(backup, "restore"), id);
    assert!(matches!(library.shelf(&id).unwrap().content, Content::Unreadable { newer: false, .. }));
    assert_eq!(storage::read_league(&id).unwrap(), "{\"version\":1,\"na");
}

#[wasm_bindgen_test]
fn games_are_counted_until_a_backup() {
    let (mut library, id) = tab_with_league();
    library.edit(&id, "game", &|league| league.record(win("Ann", "Bo"))).unwrap();
    let [_, latest] = library.edit(&id, "game", &|league| league.record(win("Bo", "Ann"))).unwrap();
    assert_eq!(tab().shelf(&id).unwrap().not_backed_up, Some(2));
    library.mark_backed_up(&latest);
    assert_eq!(tab().shelf(&id).unwrap().not_backed_up, None);
}

#[wasm_bindgen_test]
fn the_browser_composes_names() {
    assert_eq!(Name::new("Jo\u{308}rg").unwrap().text(), "J\u{f6}rg");
}

#[wasm_bindgen_test]
fn any_text_survives_the_address() {
    assert_eq!(address::encode("a/b (é)"), "a%2Fb%20%28%C3%A9%29");
    assert_eq!(address::decode(&address::encode("李 &=?#%+")), "李 &=?#%+");
    assert_eq!(address::decode("12%E"), "12%E");
}
