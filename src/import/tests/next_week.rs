//! The same sheet, imported again after it has changed.

use super::reimport::{after, by_hand, rows, sheet};
use super::*;
use crate::formats::link::{self, Link};
use crate::import::reconcile::comparison::Change::*;
use crate::import::reconcile::home;
use crate::import::reconcile::memory::Memory;
use crate::import::reconcile::outcome::RowAction;
use crate::import::tabs::Tabs;

/// A workbook from the name and the comma-separated rows of each sheet.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let cells = rows.lines().map(|row| row.split(','));
        workbook.add_worksheet().set_name(*name).unwrap().write_row_matrix(0, 0, cells).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn undated(rows: &str) -> String {
    format!("winner,loser\n{}", rows.replace(' ', "\n"))
}

#[test]
fn a_sheet_is_known_by_its_games_with_or_without_a_memory() {
    let other = after("5,Ann,Bo 6,Cy,Bo");
    let keeper = after("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    for memory in [keeper.memory.clone(), Memory::default()] {
        let leagues = [(&other.league, other.memory.clone()), (&keeper.league, memory)];
        let home = |file: &str| home::of(&open(file.as_bytes()).unwrap().sheets[0], &leagues, today());
        for file in [
            "date,winner,loser,,player,wins\n2024-03-01,Ann,Bo,,Ann,2\n2024-03-02,Bo,Cy,,Bo,1\n2024-03-03,Cy,Ann,,Cy,1",
            "date,winner,loser,days ago\n2024-03-01,Ann,Bo,9\n2024-03-02,Bo,Cy,8\n2024-03-03,Cy,Ann,7",
            "date,winner,loser\n03/01/2024,Ann,Bo\n03/02/2024,Bo,Cy\n03/03/2024,Cy,Ann\n03/04/2024,Ann,Cy",
        ] {
            assert_eq!(home(file), Some(1), "{file}");
        }
        assert_eq!(home(&sheet("7,Ann,Bo 8,Bo,Cy 9,Cy,Ann")), None);
    }
}

#[test]
fn answers_outlast_a_change_to_an_unused_heading() {
    let file = |updated: &str| format!("date,winner,loser,updated {updated}\n02/03/2024,Ann,Bo,\n01/04/2024,Bo,Cy,");
    let mut keeper = Importer::new("zone");
    keeper.save(&keeper.open_with(file("in May"), |mapping| mapping.day_first = Some(true)));
    assert_eq!(keeper.open(file("in June")).changes(), []);
}

#[test]
fn a_new_keeper_is_offered_a_correction_until_it_is_taken() {
    for corrected in ["1,Ann,Bo 2,Cy,Bo 4,Cy,Ann", "1,Ann,Bo 3,Bo,Cy 4,Cy,Ann", "1,Ann,Bo 2,Bo,Di 4,Cy,Ann"] {
        let mut keeper = Importer::of(after("1,Ann,Bo 2,Bo,Cy 4,Cy,Ann").league);
        keeper.import(sheet(corrected));
        assert_eq!(rows(&keeper.league), "1,Ann,Bo 2,Bo,Cy 4,Cy,Ann");
        let import = keeper.open(sheet(corrected));
        assert_eq!((import.changes(), import.comparison.unchanged()), (vec![(Resembles, 3)], 2), "{corrected}");
        keeper.save(&import.choosing(RowAction::UseSheet));
        assert_eq!(rows(&keeper.league), corrected);
        assert_eq!(keeper.open(sheet(corrected)).changes(), []);
    }
}

#[test]
fn a_new_keeper_is_offered_a_corrected_score_whichever_side_is_first() {
    let file = |game: &str| format!("date,player1,player2,score\n2024-03-01,{game}");
    let keeper = Importer::of(read("zone", file("Ann,Bo,3-1")).league);
    assert_eq!(keeper.open(file("Bo,Ann,1-3")).changes(), []);
    assert_eq!(keeper.open(file("Ann,Bo,3-2")).changes(), [(Resembles, 2)]);
}

/// Earlier releases linked a declined correction to the entry that it differs from.
#[test]
fn a_memory_from_an_earlier_release_opens_and_claims_no_game_that_the_league_lacks() {
    let stored = serde_json::to_string(&after("1,Ann,Bo").memory).unwrap().replace("\"alone\":false,", "");
    let mut keeper = after("1,Ann,Bo");
    assert_eq!(serde_json::from_str::<Memory>(&stored).unwrap(), keeper.memory);
    keeper.memory = serde_json::from_str(&stored.replace('+', "=")).unwrap();
    keeper.league.correct(keeper.league.log[0].id, by_hand(1, "Bo", "Ann")).unwrap();
    assert_eq!(keeper.open(sheet("1,Ann,Bo")).changes(), [(Resembles, 2)]);
}

#[test]
fn games_behind_a_standings_link_are_not_counted_again() {
    let league = after("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann").league;
    let payload = link::of_standings(&league, day("2024-03-04"), None).unwrap();
    let Ok(Link::Standings { league: standings, .. }) = link::open(&payload) else { panic!("not standings") };
    for file in [sheet("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann 5,Ann,Cy"), undated("Ann,Bo Bo,Cy Cy,Ann Ann,Cy")] {
        let mut keeper = Importer::of(standings.clone());
        let import = keeper.open(&file);
        assert_eq!(import.changes(), [(InOpenings, 2), (InOpenings, 3), (InOpenings, 4), (New, 5)]);
        keeper.save(&import);
        keeper.import(&file);
        assert_eq!(games(&keeper.league), ["Ann beat Cy"]);
    }
    assert_eq!(Importer::of(standings).open(undated("Ann,Bo Bo,Ann")).changes(), [(New, 2), (New, 3)]);
}

#[test]
fn a_game_recorded_by_hand_with_the_other_winner_is_not_new() {
    for (file, line) in [("1,Ann,Bo 2,Cy,Bo", 3), ("2,Cy,Bo", 2)] {
        let mut keeper = after("1,Ann,Bo");
        keeper.league.record(by_hand(2, "Bo", "Cy")).unwrap();
        keeper.league.log[1].note = "Close".to_owned();
        let import = keeper.open(sheet(file));
        assert_eq!(import.changes(), [(Resembles, line)]);
        assert_eq!(import.outcome().league, keeper.league);
        let league = import.choosing(RowAction::UseSheet).outcome().league;
        assert_eq!((rows(&league).as_str(), league.log[1].note.as_str()), ("1,Ann,Bo 2,Cy,Bo", "Close"));
    }
}

#[test]
fn a_fixed_year_is_a_correction_wherever_its_row_has_moved() {
    let mut keeper = Importer::new("zone");
    keeper.import("date,winner,loser\n2014-03-03,Cy,Ann\n2024-03-01,Ann,Bo\n2024-03-02,Bo,Cy");
    let fixed = sheet("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann");
    assert_eq!(keeper.open(&fixed).changes(), [(ChangedInSheet, 4)]);
    let import = Importer::of(keeper.league).open(&fixed);
    assert_eq!(import.changes(), [(Resembles, 4)]);
    assert_eq!(import.choosing(RowAction::UseSheet).outcome().league.log[0].date, day("2024-03-03"));
}

#[test]
fn the_same_result_in_the_next_season_is_new() {
    let import = after("1,Ann,Bo 2,Bo,Cy 3,Cy,Ann").open("date,winner,loser\n2025-03-01,Ann,Bo");
    assert_eq!(import.changes(), [(New, 2)]);
}

#[test]
fn an_undated_sheet_that_is_cleared_each_week_is_new_games() {
    let mut keeper = Importer::new("zone");
    for week in ["Ann,Bo Cy,Di Ann,Cy", "Bo,Ann Cy,Di Cy,Ann", "Ann,Cy Di,Cy Ann,Bo"] {
        assert_eq!(Importer::of(keeper.league.clone()).open(undated(week)).changes(), [(New, 2), (New, 3), (New, 4)]);
        let import = keeper.open(undated(week));
        assert_eq!(import.changes(), [(New, 2), (New, 3), (New, 4)], "{week}");
        keeper.save(&import);
        assert_eq!(keeper.open(undated(week)).changes(), []);
    }
    assert_eq!(keeper.open(undated("Ann,Cy Cy,Di Ann,Bo Bo,Ann")).changes(), [(ChangedInSheet, 3), (New, 5)]);
}

#[test]
fn every_tab_of_games_is_read_and_a_tab_of_ratings_is_mentioned() {
    let january = ("Jan", "date,home,score,away,score\n02/01/2024,Ann,3,Bo,1");
    let february = ("Feb", "February\naway,score,home,score,date\nCy,2,Ann,0,13/02/2024\n,2,Bo,0,14/02/2024");
    let start = ("Start", "player,rating\nAnn,1700\nBo,1500");
    let reading = read("zone", workbook(&[start, january, february]));
    assert_eq!(games(&reading.league), ["Ann beat Bo", "Cy beat Ann"]);
    assert_eq!(dates(&reading), ["2024-01-02", "2024-02-13"]);
    for start in ["4 skipped: Sheet “Feb”: ", "1: Sheet “Start”: It holds ratings"] {
        assert!(problems(&reading).iter().any(|it| it.starts_with(start)), "{:?}", problems(&reading));
    }
    let mut keeper = Importer::new("zone");
    keeper.import(workbook(&[january, february]));
    let import = keeper.open(workbook(&[("Mar", "date,winner,loser\n2024-03-01,Bo,Cy"), january, february]));
    assert_eq!(import.changes(), [(New, 2)]);
    assert_eq!(import.reading.source_of(2), (2, &[2][..]));
}

#[test]
fn a_tab_is_remembered_only_if_picked_and_does_not_make_the_others_gone() {
    let file = workbook(&[("Week 1", &sheet("1,Ann,Bo")), ("Week 2", &sheet("8,Bo,Cy"))]);
    let mut keeper = Importer::new("zone");
    keeper.import(&file);
    assert_eq!(keeper.memory.picked_from(""), None);
    let import = keeper.open_tabs(&open(&file).unwrap(), Tabs::picked(1), |_| {});
    assert_eq!(import.changes(), []);
    keeper.save(&import);
    assert_eq!(keeper.memory.picked_from(""), Some("Week 2"));
    keeper.import(&file);
    assert_eq!((keeper.memory.picked_from(""), keeper.league.log.len()), (None, 2));
}

#[test]
fn a_tab_that_repeats_the_others_adds_nothing() {
    let tabs = [sheet("1,Ann,Bo 1,Ann,Bo"), sheet("8,Bo,Cy"), sheet("1,Ann,Bo 1,Ann,Bo 8,Bo,Cy 9,Cy,Ann")];
    let file = workbook(&[("Week 1", &tabs[0]), ("Week 2", &tabs[1]), ("All", &tabs[2])]);
    assert_eq!(rows(&read("zone", file).league), "1,Ann,Bo 1,Ann,Bo 8,Bo,Cy 9,Cy,Ann");
}

#[test]
fn tabs_without_years_count_on_from_the_first() {
    let file = workbook(&[("Dec", "date,winner,loser\n20 Dec,Ann,Bo"), ("Jan", "date,winner,loser\n10 Jan,Bo,Cy")]);
    let reading = answer("zone", file, Answers { year: Some(2023), ..Answers::default() }).unwrap();
    assert_eq!(dates(&reading), ["2023-12-20", "2024-01-10"]);
}

#[test]
fn the_headline_says_nothing_new_only_above_no_differences() {
    let headline = |rows: &str| after("1,Ann,Bo 2,Bo,Cy").open(sheet(rows)).comparison.headline(None);
    assert_eq!(headline("1,Ann,Bo 2,Bo,Cy"), "Nothing new to import. The league already has 2 games of this file.");
    assert_eq!(
        headline("1,Ann,Bo 2,Cy,Bo"),
        "1 difference to look at below. Tick what you want to import. The league already has 1 game of this file."
    );
}
