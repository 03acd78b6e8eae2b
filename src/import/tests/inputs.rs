//! The files of `tests/inputs`, each standing for a kind that clubs really keep.

use super::*;
use crate::analysis::standings::Status;
use crate::formats::export;

/// The expected standings. With Elo's K = 32, the five games are worth 16, 15, 1 (a tie), 17 and 17 points.
pub const FIVE_GAMES: &str = "Søren 1616, Jörg 1614, Anaïs 1587, Mei 1583";

pub fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn seven_forms_of_one_log_agree_and_raise_nothing() {
    let names =
        "clean.csv excel-europe.csv excel-unicode.txt markdown.md no-header.csv two-scores.csv name-spellings.csv";
    for name in names.split(' ') {
        let reading = read("zone", file(name));
        let remarks = usize::from(name == "excel-europe.csv");
        assert_eq!((table(&reading.league).as_str(), reading.problems.len()), (FIVE_GAMES, remarks), "{name}");
        let dates: Vec<String> = reading.league.log.iter().map(|entry| entry.date.to_string()).collect();
        assert_eq!(dates, ["2024-03-04", "2024-03-04", "2024-03-15", "2024-04-02", "2024-04-20"], "{name}");
    }
}

#[test]
fn a_title_names_the_league() {
    assert_eq!(read("zone", file("excel-europe.csv")).league.name, "Club results 2024");
    assert_eq!(read("zone", file("markdown.md")).league.name, "Results");
    assert_eq!(read("zone", file("clean.csv")).league.name, "Imported league");
}

#[test]
fn bad_rows_are_skipped_each_with_its_cause() {
    let reading = read("zone", file("bad-rows.csv"));
    assert_eq!(games(&reading.league), ["Jörg beat Anaïs", "Mei beat Søren"]);
    assert_eq!(
        problems(&reading),
        [
            "3 skipped: The winner “Jorge” is neither player. Did you mean “Jörg”?",
            "4 skipped: Mei is on both sides. Nobody can play against themselves.",
            "5 skipped: There is no such date as “2024-02-31”.",
            "6 skipped: A name is missing.",
        ]
    );
}

#[test]
fn ambiguous_dates_are_asked_about() {
    let bytes = file("ambiguous-dates.csv");
    let error = try_read("zone", &bytes).unwrap_err();
    let released = "Which comes first in “03/04/2024” on line 2, the day or the month?";
    assert_eq!(error.to_string(), released);
    for (day_first, first_date) in [(true, "2024-04-03"), (false, "2024-03-04")] {
        let reading = answer("zone", &bytes, Answers { day_first: Some(day_first), ..Answers::default() }).unwrap();
        assert_eq!(reading.league.log[0].date, day(first_date));
    }
}

#[test]
fn ladder_results_may_be_words() {
    let reading = read("ladder", file("ladder-words.csv"));
    assert_eq!((table(&reading.league).as_str(), problems(&reading)), ("Gunther 26, Ivan 12, Monty 11", vec![]));
}

#[test]
fn a_forum_table_gives_opening_scores() {
    let reading = read("ladder", file("opening-standings.txt"));
    assert_eq!((table(&reading.league).as_str(), problems(&reading)), ("Gunther 310, Ivan K 180, Monty 0", vec![]));
    let statuses: Vec<Status> =
        reading.league.standings(day("2005-09-01")).positions.iter().map(|it| it.status).collect();
    assert_eq!(statuses, [Status::Active, Status::Active, Status::OffLadder]);
}

#[test]
fn markup_in_names_stays_text_and_survives_an_export() {
    let league = read("zone", file("markup-names.csv")).league;
    let names = |league: &League| league.players.iter().map(|it| it.name.text().to_owned()).collect::<Vec<_>>();
    assert_eq!(names(&league), ["<b>Bold</b>", "[/code]", "=1+1", "a|b", "@everyone", "```", "Smith, \"Ace\"", "李雷"]);
    assert!(export::log(&league).csv().contains("2024-03-05,'=1+1,a|b,win"));
    for exported in [export::log(&league).csv(), export::players(&league).csv()] {
        assert_eq!(names(&read("zone", exported).league), names(&league));
    }
}
