//! One sheet, imported again as it grows and is corrected.

use super::*;
use crate::import::cells::results::Meaning;
use crate::import::mapping::Column;
use crate::import::reconcile::comparison::Change::*;
use crate::import::reconcile::memory;
use crate::import::reconcile::outcome::RowAction;
use crate::league::{Draft, Player};
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::name::Name;

/// A log from rows such as "4,Ann,Bo", where 4 is the day in March.
pub fn sheet(rows: &str) -> String {
    rows.split(' ').fold("date,winner,loser\n".to_owned(), |file, row| format!("{file}2024-03-0{row}\n"))
}

pub fn after(rows: &str) -> Importer {
    let mut keeper = Importer::new("zone");
    keeper.import(sheet(rows));
    keeper
}

/// The log in the order of rating, as rows of such a sheet.
pub fn rows(league: &League) -> String {
    let mut rows: Vec<_> =
        league.log.iter().zip(games(league)).map(|(entry, words)| (entry.date.parts().2, words)).collect();
    rows.sort_by_key(|&(day, _)| day);
    rows.iter().map(|(day, words)| format!("{day},{}", words.replace(" beat ", ","))).collect::<Vec<_>>().join(" ")
}

pub fn by_hand(day_of_march: u8, winner: &str, loser: &str) -> Draft {
    let mut draft = Draft::new(Day::new(2024, 3, day_of_march).unwrap(), EntryKind::Match(MatchTerms::PLAIN));
    draft.seat(Name::new(winner).unwrap(), 0, 1);
    draft.seat(Name::new(loser).unwrap(), 1, 2);
    draft
}

#[test]
fn a_new_row_is_new_whatever_else_the_league_has_on_that_day() {
    let mut keeper = after("1,Ann,Bo 2,Bo,Cy");
    keeper.league.record(by_hand(2, "Di", "Cy")).unwrap();
    let import = keeper.open(sheet("1,Ann,Bo 2,Bo,Cy 2,Ann,Di"));
    assert_eq!(import.changes(), [(New, 4)]);
    assert_eq!(rows(&import.outcome().league), "1,Ann,Bo 2,Bo,Cy 2,Di,Cy 2,Ann,Di");
}

#[test]
fn a_postponed_or_repaired_row_is_new_and_is_rated_where_it_stands() {
    let import = after("1,Ann,Bo 1,Cy, 1,Bo,Cy 3,Cy,Ann").open(sheet("1,Ann,Bo 1,Cy,Di 1,Bo,Cy 2,Di,Bo 3,Cy,Ann"));
    assert_eq!(import.changes(), [(New, 3), (New, 5)]);
    assert_eq!(rows(&import.outcome().league), "1,Ann,Bo 1,Cy,Di 1,Bo,Cy 2,Di,Bo 3,Cy,Ann");
}

#[test]
fn a_correction_in_the_sheet_is_offered_and_replaces_its_game() {
    let first = "1,Ann,Bo 1,Ann,Bo 2,Bo,Cy 3,Cy,Ann";
    for (corrected, line) in [
        ("1,Bo,Ann 1,Ann,Bo 2,Bo,Cy 3,Cy,Ann", 2),
        ("1,Ann,Bo 1,Ann,Bo 3,Bo,Cy 3,Cy,Ann", 4),
        ("1,Ann,Bo 1,Ann,Bo 3,Cy,Ann 4,Bo,Cy", 5),
        ("1,Ann,Bo 1,Ann,Bo 2,Bo,Di 3,Cy,Ann", 4),
    ] {
        let mut keeper = after(first);
        let import = keeper.open(sheet(corrected));
        assert_eq!(import.changes(), [(ChangedInSheet, line)], "{corrected}");
        assert_eq!(import.outcome().league, keeper.league);
        keeper.save(&import);
        let import = keeper.open(sheet(corrected));
        assert_eq!(import.changes(), [(ChangedInSheet, line)], "what was left is offered again");
        let ids: Vec<_> = keeper.league.log.iter().map(|entry| entry.id).collect();
        keeper.save(&import.choosing(RowAction::UseSheet));
        assert_eq!(rows(&keeper.league), corrected);
        assert!(keeper.league.log.iter().map(|entry| entry.id).eq(ids));
        assert_eq!(keeper.open(sheet(corrected)).changes(), []);
    }
    let beside = after("1,Ann,Bo 2,Bo,Cy").open(sheet("1,Ann,Bo 2,Cy,Bo")).choosing(RowAction::KeepBoth);
    assert_eq!(rows(&beside.outcome().league), "1,Ann,Bo 2,Bo,Cy 2,Cy,Bo");
}

#[test]
fn a_corrected_score_or_note_is_offered_too() {
    let file = |score: &str| format!("date,player1,player2,score\n2024-03-01,Ann,Bo,{score}");
    let mut keeper = Importer::new("zone");
    keeper.import(file("3-1"));
    let import = keeper.open(file("3-2"));
    assert_eq!(import.changes(), [(ChangedInSheet, 2)]);
    assert_eq!(scores(&import.choosing(RowAction::UseSheet).outcome().league), ["3–2"]);
}

#[test]
fn a_row_that_is_gone_takes_its_game_only_when_asked() {
    let import = after("1,Ann,Bo 2,Bo,Di 3,Cy,Ann").open(sheet("1,Ann,Bo 3,Cy,Ann 4,Ann,Cy"));
    assert_eq!(import.changes(), [(New, 4), (GoneFromSheet, 0)]);
    assert_eq!(rows(&import.outcome().league), "1,Ann,Bo 2,Bo,Di 3,Cy,Ann 4,Ann,Cy");
    let league = import.choosing(RowAction::UseSheet).outcome().league;
    assert_eq!((rows(&league).as_str(), league.find("Di")), ("1,Ann,Bo 3,Cy,Ann 4,Ann,Cy", None));
}

#[test]
fn a_fresh_sheet_for_each_week_loses_nothing() {
    assert_eq!(after("1,Ann,Bo 1,Bo,Cy").open(sheet("8,Ann,Bo 8,Cy,Bo")).changes(), [(New, 2), (New, 3)]);
}

#[test]
fn what_was_changed_here_stays_unless_asked() {
    let mut keeper = after("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    let file = sheet("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    keeper.league.correct(keeper.league.log[0].id, by_hand(1, "Bo", "Ann")).unwrap();
    keeper.league.delete(keeper.league.log[1].id).unwrap();
    let import = keeper.open(&file);
    assert_eq!(import.changes(), [(ChangedInLeague, 2), (ChangedInLeague, 3)]);
    assert_eq!(import.outcome().league, keeper.league);
    assert_eq!(rows(&import.choosing(RowAction::UseSheet).outcome().league), "1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    assert_eq!(keeper.open(sheet("1,Bo,Ann 3,Cy,Ann")).changes(), [], "the sheet was corrected to match");
}

#[test]
fn a_game_entered_by_hand_is_never_offered_for_deletion() {
    let mut keeper = after("1,Ann,Bo");
    keeper.league.record(by_hand(2, "Bo", "Cy")).unwrap();
    keeper.import(sheet("1,Ann,Bo 2,Bo,Cy"));
    assert_eq!(keeper.open(sheet("1,Ann,Bo")).changes(), []);
    let import = keeper.open(sheet("1,Ann,Bo 2,Cy,Bo"));
    assert_eq!(import.changes(), [(Resembles, 3)]);
    assert_eq!(rows(&import.choosing(RowAction::KeepBoth).outcome().league), "1,Ann,Bo 2,Bo,Cy 2,Cy,Bo");
}

#[test]
fn an_old_name_finds_its_player_after_a_rename_or_a_merge() {
    let mut keeper = after("1,Ann,Bo 2,Bob,Cy 3,Cy,Ann");
    let [ann, bo, bob] =
        ["Ann", "Bo", "Bob"].map(|name| keeper.league.players[keeper.league.find(name).unwrap()].clone());
    keeper.league.update_player(ann.id, Player { name: Name::new("Anna").unwrap(), ..ann }, today()).unwrap();
    keeper.league.merge_players(bo.id, bob.id, bob.id).unwrap();
    for memory in [keeper.memory.clone(), Default::default()] {
        keeper.memory = memory;
        let import = keeper.open(sheet("1,Ann,Bo 2,Bob,Cy 3,Cy,Ann 4,Bo,Ann 5,Bo,Bob"));
        assert_eq!((import.changes(), import.comparison.refused.len()), (vec![(New, 5)], 1));
        assert_eq!(rows(&import.outcome().league), "1,Anna,Bob 2,Bob,Cy 3,Cy,Anna 4,Bob,Anna");
    }
}

#[test]
fn the_answers_and_the_corrected_columns_are_remembered() {
    let mut keeper = Importer::new("zone");
    let first = "day,player1,player2,result,extra\n02/03/2024,Bo,Cy,ok,wet\n01/03/2024,Ann,Bo,W,dry";
    keeper.save(&keeper.open_with(first, |mapping| {
        mapping.day_first = Some(true);
        mapping.from_bottom = true;
        mapping.columns[3].meanings.insert("ok".to_owned(), Some(Meaning::win_for(0)));
        mapping.columns[4] = Column::new(ColumnRole::Note, None);
    }));
    keeper.import("no,day,player1,player2,extra,result\n4,03/03/2024,Cy,Ann,,ok\n3,03/03/2024,Di,Cy,hot,L\n2,02/03/2024,Bo,Cy,wet,ok\n1,01/03/2024,Ann,Bo,dry,W");
    assert_eq!(rows(&keeper.league), "1,Ann,Bo 2,Bo,Cy 3,Cy,Di 3,Cy,Ann");
    assert_eq!(keeper.league.log[2].note, "hot");
}

#[test]
fn a_game_that_was_left_out_is_not_ticked_again() {
    let mut keeper = after("1,Ann,Bo");
    keeper.save(&keeper.open(sheet("1,Ann,Bo 2,Bo,Cy")).choosing(RowAction::KeepLeague));
    assert_eq!(keeper.open(sheet("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann")).changes(), [(LeftOut, 3), (New, 4)]);
}

#[test]
fn an_import_that_was_undone_is_new_again() {
    let mut keeper = after("1,Ann,Bo");
    let before = keeper.league.clone();
    let file = sheet("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    keeper.import(&file);
    keeper.league = before;
    assert_eq!(keeper.open(&file).changes(), [(New, 3), (New, 4)]);
}

#[test]
fn with_no_memory_another_result_of_the_same_meeting_is_queried() {
    let keeper = Importer::of(after("1,Ann,Bo 2,Bo,Cy").league);
    assert_eq!(keeper.open(sheet("1,Ann,Bo 2,Cy,Bo 2,Di,Ann")).changes(), [(Resembles, 3), (New, 4)]);
}

#[test]
fn a_sheet_is_known_again_by_its_rows() {
    let keeper = after("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    let is_known =
        |rows: &str| keeper.memory.has_seen(&memory::row_hashes(&open(sheet(rows).as_bytes()).unwrap().sheets[0]));
    assert_eq!(["4,Di,Bo 1,Ann,Bo 2,Cy,Bo 3,Cy,Ann", "1,Ann,Bo 5,Bo,Cy"].map(is_known), [true, false]);
}

#[test]
fn a_log_is_not_read_as_the_standings_whose_columns_it_has() {
    let mut keeper = Importer::new("zone");
    keeper.import("player,rating\nAnn,1700\nBo,1500");
    keeper.import("game,player,rating,result\n1,Ann,1700,win\n1,Bo,1500,loss");
    assert_eq!(games(&keeper.league), ["Ann beat Bo"]);
}
