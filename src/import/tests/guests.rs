//! The word "guest" in a file, and the columns that say more about one.

use super::*;
use crate::formats::export;
use crate::testing::club::{club, guest, rules, win};

#[test]
fn a_guest_has_the_rating_in_their_row() {
    let file = "date,winner,loser,guest rating\n2024-03-01,Ann,guest,2000\n2024-03-02,Guest,Bo,\n2024-03-03,Cy,Di,";
    let reading = read("zone", file);
    // Beating someone 400 above is worth 32 × 10 / 11, and losing to an equal costs 16.
    assert_eq!(table(&reading.league), "Ann 1629, Cy 1616, Di 1584, Bo 1584");
    assert_eq!(reading.problems, []);
}

#[test]
fn each_guest_on_a_board_is_another_person() {
    let mut file =
        "game,date,player,power,result,press,guest rating,guest games\n1,2024-03-01,Ann,Austria,solo,partial,,\n"
            .to_owned();
    for (power, games) in
        [("England", ""), ("France", ""), ("Germany", ""), ("Italy", "3"), ("Russia", "0"), ("Turkey", "6")]
    {
        file += &format!("1,2024-03-01,guest,{power},loss,partial,1000,{games}\n");
    }
    // Three are rated, so the solo is 5 × 7.5 × (1 + 3 / 7) × 6.
    assert_eq!(table(&read("jdpr", file).league), "Ann 1321.428571");
}

#[test]
fn a_second_guest_does_not_start_another_game() {
    let rows = ["guest,1", "Ann,2", "guest,3", "Bo,4"].map(|row| format!("1,2024-03-01,{row}\n")).concat();
    let league = read("zone", format!("game,date,player,place\n{rows}")).league;
    assert_eq!(games(&league), ["1. Guest\u{a0}1, 2. Ann, 3. Guest\u{a0}2, 4. Bo"]);
}

#[test]
fn a_guests_rating_may_have_a_mark_between_its_thousands() {
    for (cell, rating) in [("\"1,100\"", "1100"), ("1.100", "1100"), ("112.630", "112.63")] {
        let league = read("backgammon", format!("date,winner,loser,guest rating\n2024-03-01,Ann,guest,{cell}")).league;
        assert_eq!(games(&league), [format!("Ann beat Guest\u{a0}1 ({rating}), 1-point match")]);
    }
}

#[test]
fn a_guests_unreadable_rating_is_refused_on_its_line() {
    let reading = read("zone", "date,winner,loser,guest rating\n2024-03-01,Ann,Bo,\n2024-03-02,Ann,guest,strong");
    assert_eq!(games(&reading.league), ["Ann beat Bo"]);
    assert_eq!(reading.problems[0].line, 3);
    assert!(reading.problems[0].message.contains("strong"));
}

#[test]
fn a_visiting_sides_games_are_still_its_score() {
    let league =
        read("zone", "date,home,guest,home games,guest games\n2024-03-01,Ann,Bo,1,3\n2024-03-02,Cy,Ann,3,2").league;
    assert_eq!(games(&league), ["Bo beat Ann", "Cy beat Ann"]);
}

#[test]
fn a_player_called_guest_comes_back_from_an_export_as_a_player() {
    let visitor = guest(1, Some(1600.0), None);
    for games in
        [vec![win("guest", "Bo")], vec![win("guest", "Bo"), win("Ann", &visitor)], vec![win("Guest", &visitor)]]
    {
        let league = club(rules("zone"), &[]).after(games);
        assert_eq!(table(&read("zone", export::log(&league).csv()).league), table(&league));
    }
}

#[test]
fn a_league_with_a_player_called_guest_keeps_them_in_a_plain_sheet() {
    let mut keeper = Importer::of(club(rules("zone"), &[]).after([win("Ann", "Guest").on("2024-03-01")]));
    keeper.import("date,winner,loser\n2024-03-01,Ann,guest\n2024-03-02,guest,Bo");
    assert_eq!(games(&keeper.league), ["Ann beat Guest", "Guest beat Bo"]);
}

#[test]
fn an_export_adds_nothing_to_its_league_whatever_numbers_its_guests_had() {
    let mut keeper = Importer::of(club(rules("zone"), &[]).after([win("Ann", &guest(3, Some(1500.0), None))]));
    keeper.import(export::log(&keeper.league).csv());
    assert_eq!(keeper.league.log.len(), 1);
}
