//! A sheet's column of games becomes the games' kinds, this week and the next.

use super::*;
use crate::formats::export;
use crate::import::mapping::RowMark;
use crate::import::reconcile::comparison::Change;
use crate::import::reconcile::outcome::{ImportCounts, RowAction};
use crate::testing::club::{club, rules, win};

const WEEK_1: &str =
    "date,game,winner,loser\n2024-03-04,Catan,Ann,Bo\n2024-03-04,Azul,Ann,Bo\n2024-03-05,Catan,Bo,Cy\n";
const NEW_ROW: &str = "2024-03-11,Azul,Cy,Ann\n";

#[track_caller]
fn assert_kinds(file: &str, expected: &[&str]) {
    assert_eq!(read("zone", file).league.kind_of_each(), expected, "{file}");
}

fn without_dates(file: &str) -> String {
    file.lines().map(|line| format!("{}\n", line.split_once(',').unwrap().1)).collect()
}

/// A keeper whose import kept no kinds, and who therefore remembers each row without one.
fn before_kinds(file: &str) -> Importer {
    let mut keeper = Importer::new("zone");
    keeper.save(&keeper.open_with(file, |mapping| mapping.clear(|role| role == ColumnRole::Kind)));
    assert!(keeper.league.log.iter().all(|entry| entry.game_kind.is_none()));
    let sheet = &mut keeper.memory.sheets[0];
    sheet.proposed.clear(|role| role == ColumnRole::Kind);
    sheet.mapping.settled.insert(Topic::Layout);
    keeper
}

#[test]
fn a_column_of_games_is_kept_under_any_of_its_headings() {
    for heading in ["kind", "Game", "Sport", "Type", "Variant"] {
        let rows = "2024-03-04,9-ball,Ann,Bo\n2024-03-04,7 Wonders,Bo,Cy\n2024-03-05,9-BALL,Ann,Cy\n2024-03-05,-,Cy,Bo";
        assert_kinds(&format!("date,{heading},winner,loser\n{rows}"), &["9-ball", "7 Wonders", "9-ball", ""]);
    }
    assert_kinds("date,game,kind,winner,loser\n2024-03-04,Darts,501,Ann,Bo", &["501"]);
}

#[test]
fn a_sheet_may_have_many_kinds() {
    let kinds: Vec<String> = ('a'..='t').map(|letter| format!("Quest{letter}")).collect();
    let rows: String = kinds.iter().map(|kind| format!("2024-03-04,{kind},Ann,Bo\n")).collect();
    assert_eq!(read("zone", format!("date,type,winner,loser\n{rows}")).league.kind_of_each(), kinds);
}

#[test]
fn ids_and_remarks_are_not_kinds() {
    assert_kinds("date,game,winner,loser\n2024-03-04,G1,Ann,Bo\n2024-03-04,Game 2,Bo,Cy", &["", ""]);
    let league = read("zone", "date,winner,loser,type\n2024-03-04,Ann,Bo,\n2024-03-04,Bo,Cy,forfeit").league;
    assert_eq!((league.kind_of_each(), league.log[1].is_rated_game()), (vec!["", ""], false));
}

#[test]
fn with_a_row_for_each_player_the_games_name_groups_the_rows_and_is_their_kind() {
    let rows = "2024-03-04,Catan,Ann,10\n2024-03-04,Catan,Bo,8\n2024-03-04,Azul,Cy,50\n2024-03-04,Azul,Di,61\n\
                2024-03-11,Azul,Ann,70\n2024-03-11,Azul,Cy,44";
    assert_kinds(&format!("date,game,player,score\n{rows}"), &["Catan", "Azul", "Azul"]);
    // With no column for the game, the keeper confirms which rows make one.
    let league = after_answers("zone", format!("date,kind,player,score\n{rows}"), &["Yes"]);
    assert_eq!(league.kind_of_each(), ["Catan", "Azul", "Azul"]);
    assert_kinds(&format!("date,table,player,score\n{rows}"), &["", "", ""]);
}

#[test]
fn a_kind_that_cannot_be_kept_does_not_cost_its_game() {
    let file = format!("date,kind,winner,loser\n2024-03-04,{},Ann,Bo", "x".repeat(81));
    assert_reads("zone", &file, &["Ann beat Bo"], &["2: This kind of game is too long"]);
    assert_kinds("game,date,kind,player,place\n1,2024-03-04,Go,Ann,1\n1,2024-03-04,Azul,Bo,2", &[""]);
}

#[test]
fn one_kind_can_still_be_taken_alone() {
    let only_azul = |mapping: &mut Mapping| _ = mapping.columns[1].marks.insert("Azul".to_owned(), RowMark::Only);
    assert_eq!(Importer::new("zone").open_with(WEEK_1, only_azul).outcome().league.kind_of_each(), ["Azul"]);
}

#[test]
fn a_league_from_before_kinds_gains_them_and_only_the_new_row() {
    let week_2 = format!("{WEEK_1}{NEW_ROW}");
    for [first, second] in [[WEEK_1.to_owned(), week_2.clone()], [WEEK_1, &week_2].map(without_dates)] {
        let with_memory = before_kinds(&first);
        let taken_over = Importer::of(with_memory.league.clone());
        for mut keeper in [with_memory, taken_over] {
            let import = keeper.open(&second);
            assert_eq!(import.changes(), [(Change::New, 5)]);
            assert_eq!(import.outcome().tally, ImportCounts { games: 1, given_kinds: 3, ..ImportCounts::default() });
            keeper.save(&import);
            assert_eq!(keeper.league.kind_of_each(), ["Catan", "Azul", "Catan", "Azul"]);
            assert_eq!(keeper.open(&second).outcome().tally, ImportCounts::default());
        }
    }
}

#[test]
fn a_game_deleted_before_kinds_stays_deleted() {
    let mut keeper = before_kinds(WEEK_1);
    keeper.league.delete(keeper.league.log[2].id).unwrap();
    let import = keeper.open(WEEK_1);
    assert_eq!(import.changes(), [(Change::ChangedInLeague, 4)]);
    assert_eq!(import.outcome().league.kind_of_each(), ["Catan", "Azul"]);
}

#[test]
fn a_recorded_game_matches_its_row_unless_it_has_another_kind() {
    let recorded =
        |kind| Importer::of(club(rules("zone"), &[]).after([win("Ann", "Bo").on("2024-03-04").of_kind(kind)]));
    for (kind, expected) in [
        ("", &["Catan", "Azul", "Catan"][..]),
        ("AZUL", &["AZUL", "Catan", "Catan"]),
        ("catan", &["catan", "Azul", "catan"]),
        ("Go", &["Go", "Catan", "Azul", "Catan"]),
    ] {
        assert_eq!(recorded(kind).open(WEEK_1).outcome().league.kind_of_each(), expected);
    }
}

#[test]
fn a_kind_changed_in_the_sheet_or_the_league_is_offered() {
    let mut keeper = Importer::new("zone");
    keeper.import(WEEK_1);
    let import = keeper.open(WEEK_1.replace("Azul", "Go"));
    assert_eq!(import.changes(), [(Change::ChangedInSheet, 3)]);
    assert_eq!(import.choosing(RowAction::UseSheet).outcome().league.kind_of_each(), ["Catan", "Go", "Catan"]);

    keeper.league.correct(keeper.league.log[1].id, keeper.league.draft_of(1).unwrap().of_kind("Go")).unwrap();
    assert_eq!(keeper.open(WEEK_1).changes(), [(Change::ChangedInLeague, 3)]);
}

#[test]
fn a_sheet_without_kinds_never_removes_one() {
    let mut keeper = Importer::new("zone");
    keeper.import(WEEK_1);
    let plain = "date,winner,loser\n2024-03-04,Ann,Bo\n2024-03-04,Ann,Bo\n2024-03-05,Cy,Bo";
    let league = keeper.open(plain).choosing(RowAction::UseSheet).outcome().league;
    assert_eq!(
        (league.kind_of_each(), league.log[2].seats[0].player),
        (vec!["Catan", "Azul", "Catan"], league.find("Cy").unwrap())
    );
}

#[test]
fn an_export_has_a_kind_column_only_if_some_game_has_a_kind() {
    let log = |kind| export::log(&club(rules("zone"), &[]).after([win("Ann", "Bo").of_kind(kind)]));
    assert!(!log("").headings.contains(&"kind"));
    assert!(log("=1+1").csv().contains(",'=1+1,"));
}
