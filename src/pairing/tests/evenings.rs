//! Club nights, played through from the first pairing.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::league::tournament::FirstMove;
use crate::league::{Draft, League};
use crate::model::game::Press;
use crate::model::id::EntryId;
use crate::model::player::PlayerIndex;
use crate::pairing::{Evening, EveningGames, PairingFormat};
use crate::testing::club::*;
use crate::testing::edits::device;
use crate::testing::generate::Rng;

struct TestEvening {
    league: League,
    evening: Evening,
}

impl TestEvening {
    /// An evening at which everyone in the league is present.
    fn of(league: League, format: PairingFormat) -> Self {
        let present = league.players.iter().map(|player| player.name.text().to_owned()).collect();
        let mut evening = Evening::default();
        (evening.format, evening.present) = (format, present);
        Self { league, evening }
    }

    /// An evening of players named A, B, C and so on, with these ratings.
    fn rated(ratings: &[f64], format: PairingFormat) -> Self {
        let names: Vec<String> = ('A'..='Z').map(String::from).collect();
        let players: Vec<(&str, f64)> = names.iter().map(String::as_str).zip(ratings.iter().copied()).collect();
        Self::of(club(rules("zone"), &players), format)
    }

    fn tonight(&self) -> EveningGames {
        EveningGames::of(Arc::new(self.league.clone()), day(TODAY))
    }

    /// The unfinished tables, as in "A+B v C+D".
    fn tables(&self) -> Vec<String> {
        let words = |sides: &[Vec<String>]| sides.iter().map(|side| side.join("+")).collect::<Vec<_>>().join(" v ");
        self.evening.unfinished(&self.tonight()).map(|table| words(&table.sides)).collect()
    }

    fn pair(&mut self) -> Vec<String> {
        self.evening.pair(&self.tonight());
        self.tables()
    }

    /// Records a win for the first side of this table.
    fn finish(&mut self, table: usize) {
        let sides = &self.evening.tables[table].sides;
        let places: Vec<u8> = (0..sides.len()).map(|side| if side == 0 { 1 } else { 2 }).collect();
        let draft = self.tonight().draft(self.evening.kind(&self.league), sides, &places).unwrap();
        self.league.record(draft).unwrap();
        self.evening.finish(&self.evening.tables[table].clone(), self.league.log.last().unwrap().id);
    }

    /// Deletes an entry as the page does, which also stamps the deletion.
    fn delete(&mut self, entry: usize) {
        let before = self.league.clone();
        self.league.delete(before.log[entry].id).unwrap();
        self.league.stamp_changes(&before, &mut device(1));
        self.keep_up();
    }

    /// Records a game as the Record tab does, without linking it to a table.
    fn record(&mut self, draft: Draft) {
        self.league.record(draft).unwrap();
        self.keep_up();
    }

    fn keep_up(&mut self) {
        self.evening.sync_with_log(&self.tonight());
    }

    fn play_round(&mut self) -> Vec<String> {
        let tables = self.pair();
        (0..tables.len()).for_each(|table| self.finish(table));
        tables
    }
}

#[test]
fn neighbours_in_rating_meet_first_and_nobody_meets_twice_while_that_can_be_helped() {
    let mut night = TestEvening::rated(&[1900.0, 1700.0, 1500.0, 1300.0], PairingFormat::Pairs);
    assert_eq!(night.play_round(), ["A v B", "C v D"]);
    // A v D and B v C have the same total gap, but less evenly shared.
    assert_eq!(night.play_round(), ["A v C", "B v D"]);
    assert_eq!(night.play_round(), ["A v D", "B v C"]);
    assert_eq!(night.play_round(), ["A v B", "C v D"]);
}

#[test]
fn nobody_has_a_second_bye_before_everyone_has_had_one() {
    for (format, players) in [(PairingFormat::Pairs, 7), (PairingFormat::Doubles, 5)] {
        let mut night =
            TestEvening::rated(&[2400.0, 1610.0, 1600.0, 1590.0, 1580.0, 1570.0, 1560.0][..players], format);
        for _ in 0..2 {
            let mut rested = BTreeSet::new();
            for _ in 0..players {
                night.play_round();
                rested.extend(night.evening.resting.clone());
            }
            assert_eq!(rested.len(), players);
        }
    }
}

#[test]
fn whoever_is_free_is_paired_and_a_latecomer_plays_at_once() {
    let mut night = TestEvening::rated(&[1900.0, 1800.0, 1500.0, 1400.0], PairingFormat::Pairs);
    night.pair();
    night.finish(1);
    night.evening.arrive("Newcomer");
    assert_eq!(night.pair(), ["A v B", "Newcomer v C"]);
    night.finish(0);
    night.evening.leave("A");
    assert_eq!(night.pair(), ["Newcomer v C", "B v D"]);
}

#[test]
fn everyone_plays_everyone_once_in_the_fewest_rounds() {
    for players in 2..=13 {
        let mut night = TestEvening::rated(&vec![1600.0; players], PairingFormat::AllPlayAll);
        let rounds = if players % 2 == 0 { players - 1 } else { players };
        assert_eq!(night.evening.games_to_come(&night.evening.present, &night.tonight()), players * (players - 1) / 2);
        for _ in 0..rounds {
            assert_eq!(night.play_round().len(), players / 2);
        }
        assert_eq!(night.evening.games_to_come(&night.evening.present, &night.tonight()), 0);
        assert!(!night.evening.can_pair(&night.tonight()) && night.pair().is_empty());
        assert_eq!(night.evening.next(), TestEvening::rated(&[], PairingFormat::AllPlayAll).evening);
    }
}

#[test]
fn doubles_are_even_and_then_change_partners() {
    let mut night = TestEvening::rated(&[1900.0, 1700.0, 1500.0, 1300.0], PairingFormat::Doubles);
    assert_eq!(night.play_round(), ["A+D v B+C"]);
    assert_eq!(night.play_round(), ["A+C v B+D"]);
}

#[test]
fn in_five_rounds_of_two_boards_nobody_has_a_power_twice() {
    let names: Vec<String> = (1..=14).map(|number| format!("P{number}")).collect();
    let players: Vec<(&str, f64)> = names.iter().map(|name| (name.as_str(), 1000.0)).collect();
    let mut night = TestEvening::of(club(rules("jdpr"), &players), PairingFormat::Boards);
    let mut held = BTreeSet::new();
    for _ in 0..5 {
        assert_eq!(night.play_round().len(), 2);
        held.extend(night.evening.tables.iter().flat_map(|table| table.sides.concat().into_iter().enumerate()));
    }
    assert_eq!(held.len(), 14 * 5);
}

#[test]
fn powers_played_on_earlier_days_count() {
    let earlier = diplomacy("Duel", Press::None, &[(true, &[("Ann", 1.0)]), (false, &[("Bo", 1.0)])]);
    let mut night = TestEvening::of(club(rules("jdpr"), &[]).after([earlier.on("2024-01-01")]), PairingFormat::Boards);
    assert_eq!(night.pair(), ["Bo v Ann"]);
}

#[test]
fn a_pairing_is_changed_by_hand_and_the_bye_goes_with_it() {
    let mut night = TestEvening::rated(&[1900.0, 1890.0, 1500.0, 1490.0, 1000.0], PairingFormat::Pairs);
    night.pair();
    night.evening.exchange(0, "B", "C", &night.tonight());
    night.evening.exchange(1, "D", "E", &night.tonight());
    assert_eq!(night.tables(), ["A v C", "B v E"]);
    assert_eq!(night.evening.resting, ["D"]);
    assert_eq!(night.evening.add_table(&night.tonight()), None);
    night.finish(0);
    night.evening.add_table(&night.tonight()).unwrap();
    assert_eq!(night.tables(), ["B v E", "A v C"]);
}

#[test]
fn a_table_follows_the_log_through_an_undo_and_a_rename() {
    let mut night = TestEvening::rated(&[1600.0, 1500.0], PairingFormat::Pairs);
    night.pair();
    night.record(win("B", "A"));
    assert!(night.tables().is_empty());
    night.league.delete(night.league.log[0].id).unwrap();
    night.league.rename("A", "Ann").unwrap();
    night.keep_up();
    assert_eq!(night.tables(), ["Ann v B"]);
}

#[test]
fn deleting_an_earlier_game_between_the_same_two_leaves_their_table_to_its_own_result() {
    let mut night = TestEvening::rated(&[1600.0, 1500.0], PairingFormat::Pairs);
    night.play_round();
    night.pair();
    night.delete(0);
    assert_eq!(night.tables(), ["A v B"]);
    night.record(win("B", "A"));
    assert!(night.tables().is_empty());

    night.play_round();
    night.delete(0);
    assert!(night.tables().is_empty());
}

#[test]
fn an_undo_after_the_next_pairing_opens_the_table_again() {
    let mut night = TestEvening::rated(&[1900.0, 1700.0, 1500.0, 1300.0], PairingFormat::Pairs);
    night.play_round();
    night.pair();
    night.delete(1);
    assert_eq!(night.tables(), ["C v D", "A v C", "B v D"]);
    night.evening.exchange(1, "C", "B", &night.tonight());
    assert_eq!(night.tables(), ["C v D", "A v B", "C v D"]);
    night.record(win("D", "C"));
    assert_eq!(night.tables(), ["A v B", "C v D"]);
}

#[test]
fn a_game_that_two_phones_entered_is_not_taken_for_the_rematch() {
    let mut night = TestEvening::rated(&[1600.0, 1500.0], PairingFormat::Pairs);
    night.play_round();
    night.pair();
    // A merge shows the other phone's entry, and lists this one's as its duplicate.
    let own = night.league.log.remove(0);
    night.league.duplicates.insert(own.id, EntryId::Receipt(7));
    let mut theirs = win("A", "B");
    theirs.entry.id = EntryId::Receipt(7);
    night.record(theirs);
    assert_eq!(night.tables(), ["A v B"]);
    night.record(win("B", "A"));
    assert!(night.tables().is_empty());
}

#[test]
fn a_bye_counts_though_an_earlier_game_is_deleted() {
    let mut night = TestEvening::rated(&[1600.0, 1500.0, 1400.0], PairingFormat::Pairs);
    night.record(win("D", "E"));
    night.play_round();
    let rested = night.evening.resting.clone();
    night.delete(0);
    night.pair();
    assert_eq!(night.evening.byes, rested);
}

#[test]
fn the_evening_has_its_own_table_and_stakes() {
    let games = [win("Di", "Ed").on("2024-05-01"), win("Ann", "Bo"), tie("Cy", "Flo")];
    let tonight = TestEvening::of(club(rules("zone"), &[]).after(games), PairingFormat::Pairs).tonight();
    let lines: Vec<_> =
        tonight.table().into_iter().map(|line| (line.rank, line.name, line.tally, line.change)).collect();
    let expected = [
        (1, "Ann", [1, 0, 0], 16.0),
        (2, "Cy", [0, 1, 0], 0.0),
        (2, "Flo", [0, 1, 0], 0.0),
        (4, "Bo", [0, 0, 1], -16.0),
    ];
    assert_eq!(lines, expected.map(|(rank, name, tally, change)| (rank, name.to_owned(), tally, change)));
    // 1584 against 1616 expects 0.454, and 32 × 0.546 is 17.47.
    assert_eq!(tonight.changes(&win("Bo", "Ann")), [17.0, -17.0]);
}

#[test]
fn regulars_come_first() {
    let games = [
        win("Old", "Older").on("2023-01-01"),
        win("Old", "Older").on("2023-01-08"),
        win("Bo", "Cy").on("2024-05-01"),
        win("Bo", "Ann").on("2024-05-08"),
        win("Older", "Zed"),
    ];
    let tonight = TestEvening::of(club(rules("zone"), &[]).after(games), PairingFormat::Pairs).tonight();
    let names = |players: Vec<PlayerIndex>| {
        players.into_iter().map(|player| tonight.league.name_of(player)).collect::<Vec<_>>()
    };
    assert_eq!(names(tonight.regulars()), ["Bo", "Ann", "Cy", "Old", "Older", "Zed"]);
    assert_eq!(names(tonight.last_time().into_iter().collect()), ["Bo", "Ann"]);
}

/// Ratings from 1200 to 1799.
fn random_ratings(players: usize, seed: u64) -> Vec<f64> {
    let mut rng = Rng::new(seed);
    (0..players).map(|_| (1200 + rng.below(600)) as f64).collect()
}

/// There are n(n − 1) / 2 partnerships, and a round of one table uses two of them.
#[test]
fn doubles_use_every_partnership_before_any_repeats() {
    for (players, rounds) in [(4, 3), (5, 5), (8, 7), (9, 9)] {
        for seed in 0..10 {
            let mut night = TestEvening::rated(&random_ratings(players, seed), PairingFormat::Doubles);
            let mut teams = BTreeSet::new();
            for _ in 0..rounds {
                night.play_round();
                teams.extend(
                    night
                        .evening
                        .tables
                        .iter()
                        .flat_map(|table| crate::pairing::table::alphabetical(table.sides.clone())),
                );
            }
            assert_eq!(teams.len(), players * (players - 1) / 2, "{players} players, seed {seed}");
        }
    }
}

#[test]
fn of_21_diplomacy_players_no_two_share_all_three_boards() {
    let names: Vec<String> = (1..=21).map(|number| format!("P{number}")).collect();
    let players: Vec<(&str, f64)> = names.iter().map(String::as_str).zip(random_ratings(21, 1)).collect();
    let mut night = TestEvening::of(club(rules("jdpr"), &players), PairingFormat::Boards);
    (0..3).for_each(|_| assert_eq!(night.play_round().len(), 3));
    let tonight = night.tonight();
    assert_eq!(names.iter().flat_map(|name| tonight.meetings_of(name, &names).against).max(), Some(2));
}

#[test]
fn colours_are_shared_out_where_the_game_has_them() {
    for (format, players) in [(PairingFormat::Pairs, 10), (PairingFormat::Pairs, 7), (PairingFormat::AllPlayAll, 6)] {
        let mut night = TestEvening::rated(&random_ratings(players, 3), format);
        night.evening.first_move = FirstMove::White;
        let mut colours = vec![String::new(); players];
        for _ in 0..5 {
            night.play_round();
            for (names, colour) in night.evening.tables.iter().flat_map(|table| table.sides.iter().zip(['W', 'B'])) {
                colours[night.league.find(&names[0]).unwrap()].push(colour);
            }
        }
        for own in colours {
            assert!(own.matches('W').count().abs_diff(own.matches('B').count()) <= 2, "{format:?}: {own}");
            assert!(format != PairingFormat::Pairs || !(own.contains("WWW") || own.contains("BBB")), "{own}");
        }
    }
}

#[test]
fn with_too_few_tables_everyone_waits_in_turn() {
    for format in [PairingFormat::Pairs, PairingFormat::AllPlayAll, PairingFormat::Doubles] {
        let mut night = TestEvening::rated(&random_ratings(10, 5), format);
        night.evening.table_limit = Some(2);
        (0..5).for_each(|_| assert_eq!(night.play_round().len(), 2));
        let games = Vec::from_iter(night.tonight().table().iter().map(|row| row.tally.iter().sum::<usize>()));
        // Five rounds have 20 seats in singles and 40 in doubles, for ten players.
        let share = if format == PairingFormat::Doubles { 4 } else { 2 };
        let spread = usize::from(format == PairingFormat::AllPlayAll);
        assert!(
            games.len() == 10 && games.iter().all(|games| games.abs_diff(share) <= spread),
            "{format:?}: {games:?}"
        );
    }
}

#[test]
fn a_game_keeps_its_table_and_the_next_takes_the_one_that_is_free() {
    let mut night = TestEvening::rated(&[1900.0, 1800.0, 1500.0, 1400.0, 1100.0, 1000.0], PairingFormat::Pairs);
    night.evening.table_limit = Some(2);
    night.pair();
    assert!(!night.evening.can_pair(&night.tonight()));
    let waiting = night.evening.resting.clone();
    night.finish(0);
    night.pair();
    assert_eq!(Vec::from_iter(night.evening.tables.iter().map(|table| table.number)), [Some(2), Some(1)]);
    assert_eq!(night.evening.tables[1].sides.concat(), waiting);
}
