//! The spellings of dates, results and numbers.

use super::*;

fn dated(cells: &[&str]) -> String {
    cells.iter().fold("date;winner;loser\n".to_owned(), |file, cell| format!("{file}{cell};Ann;Bo\n"))
}

fn with_results(cells: &[&str]) -> String {
    cells
        .iter()
        .fold("date;player1;player2;result\n".to_owned(), |file, cell| format!("{file}2024-03-04;Ann;Bo;{cell}\n"))
}

#[test]
fn one_day_in_many_spellings() {
    // The serial number is 45292 for 1 January 2024, plus 31 + 29 + 14. Unix time is (45366 − 25569) × 86400.
    let spellings = "2024-3-15|2024/03/15|20240315|15.03.2024|15. 3. 2024|15-03-24|3/15/24|3/15/2024 7:30 PM|15/03/2024 19h30|\
                     2024-03-15T23:30:00-05:00|2024-03-15T00:10:00.123Z|2024-03-15 19:30:00 +0530|15-Mar-24|15MAR2024|\
                     Friday, March 15th, 2024|Fri Mar 15 19:30:00 UTC 2024|Fri, 15 Mar 2024 19:30:00 GMT|15. März 2024|\
                     ven. 15 mars 2024|15 de marzo de 2024|15 mrt 2024|2024年3月15日|２０２４-０３-１５|45366|45366,8125|\
                     1710460800|1710460800000";
    for spelling in spellings.split('|') {
        assert_eq!(dates(&read("zone", dated(&[spelling]))), ["2024-03-15"], "{spelling}");
    }
    assert_eq!(dates(&read("zone", dated(&["mar. 16/04/2024", "23 Aug 99"]))), ["2024-04-16", "1999-08-23"]);
}

#[test]
fn what_is_not_a_whole_date_is_skipped() {
    for cell in ["March 2024", "15 March", "2024", "15/03", "2024-13-01", "30/02/2024", "soon", "#####", "2024-03-155"]
    {
        assert_reads("zone", &dated(&["2024-03-04", cell]), &["Ann beat Bo"], &["3 skipped"]);
    }
}

#[test]
fn one_row_settles_day_and_month_for_the_column() {
    let late = [["01/02/2024"; 500].as_slice(), &["13/02/2024"]].concat();
    assert_eq!(dates(&read("zone", dated(&late)))[0], "2024-02-01");
    assert_eq!(dates(&read("zone", dated(&["01/02/2024", "02/13/2024"])))[0], "2024-01-02");
    assert_eq!(dates(&read("zone", dated(&["05/05/2024"]))), ["2024-05-05"]);
    let told =
        |file: &str, day_first| answer("zone", file, Answers { day_first: Some(day_first), ..Answers::default() });
    let overruled = told(&dated(&["01/02/2024", "13/02/2024"]), false);
    assert_eq!(dates(&overruled.unwrap())[0], "2024-02-01");

    let both_ways = dated(&["13/02/2024", "02/14/2024"]);
    assert_refused("zone", &both_ways, "the day or the month");
    let answered = told(&both_ways, true).unwrap();
    assert_eq!(problems(&answered), ["3 skipped: There is no such date as “02/14/2024”."]);
}

#[test]
fn missing_and_future_dates_are_spoken_of() {
    let undated = "2: The file has no dates. Its games keep their order, and are all dated 2025-06-01.";
    assert_reads("zone", "winner,loser\nCy,Bo\nAnn,Bo", &["Cy beat Bo", "Ann beat Bo"], &[undated]);
    assert_reads("zone", &dated(&["2024-03-04", ""]), &["Ann beat Bo"], &["3 skipped: The date is missing."]);
    let once_each = read("zone", dated(&["2024-03-04", "", "2024-03-11", ""]));
    assert_eq!(dates(&once_each), ["2024-03-04", "2024-03-04", "2024-03-11", "2024-03-11"]);
    assert_eq!(problems(&once_each), ["3: This row has no date. Such rows take the date of the row above."]);
    assert_reads("zone", &dated(&["2204-03-04"]), &["Ann beat Bo"], &["2: 4 Mar 2204 is in the future."]);
}

#[test]
fn results_in_many_spellings() {
    for (game, spellings) in [
        ("Ann beat Bo", "W|Won.|ｗｉｎ|1|1.0|TRUE|1-0|1 – 0|3:1|2½-1½|Jan-00|Sieg|White wins|Ann won"),
        ("Bo beat Ann", "L|lost|0|FALSE|0-1|9-11|Niederlage|défaite|Black|Player 2 wins"),
        ("Ann tied with Bo", "D|tie|=|½|1/2|0,5|.5|½-½|1/2-1/2|0.5-0.5|2-2|remis"),
        ("Ann beat Bo on time", "timeout|won on time|1-0 (time)"),
        ("Bo beat Ann on time", "lost on time"),
        ("Ann v Bo, incomplete: Ann left", "incomplete"),
    ] {
        for spelling in spellings.split('|') {
            assert_reads("zone", &with_results(&[spelling]), &[game], &[]);
        }
    }
}

#[test]
fn what_is_no_result_is_skipped() {
    for cell in ["", "?", "2", "0.7", "win loss", "maybe", "Cy", "#N/A", "1-0-1"] {
        assert_reads("zone", &with_results(&["win", cell]), &["Ann beat Bo"], &["3 skipped"]);
    }
    assert_reads("zone", &with_results(&["3-Jan"]), &[], &["2 skipped: The result “3-Jan” looks like a score"]);
    let header = "date,player1,player2,winner,result\n2024-03-04,Ann,Bo,";
    let sound = "\n2024-03-05,Ann,Bo,Ann,1-0".repeat(5);
    assert_reads(
        "zone",
        &format!("{header}Bo,1-0{sound}"),
        &["Ann beat Bo"; 5],
        &["2 skipped: The result “1-0” disagrees"],
    );
    assert_eq!(question("zone", format!("{header}Bo,1-0")), Topic::Layout);
    assert_reads("zone", &format!("{header}win,"), &[], &["2 skipped: The winner “win” is neither player."]);
}

#[test]
fn the_whole_column_says_what_a_number_means() {
    let win = "Ann beat Bo";
    let tie = "Ann tied with Bo";
    let loss = "Bo beat Ann";
    assert_reads(
        "zone",
        &with_results(&["3", "1", "0", "3"]),
        &[win, tie, loss, win],
        &["1: Results are read as 3 for"],
    );
    assert_reads(
        "zone",
        &with_results(&["1", "0", "-1", "-1"]),
        &[win, tie, loss, loss],
        &["1: Results are read as 1 for"],
    );
    assert_reads(
        "zone",
        &with_results(&["1", "X", "2", "2"]),
        &[win, tie, loss, loss],
        &["1: Results are read as 1 for a win, 2 for a loss"],
    );
    assert_eq!(question("zone", with_results(&["2", "1", "0", "2"])), Topic::Meanings);
}

#[test]
fn a_winner_and_a_loser_may_have_drawn_or_not_played() {
    let flagged = "date,winner,loser,draw\n2024-03-04,Ann,Bo,TRUE\n2024-03-04,Ann,Bo,FALSE";
    assert_reads("zone", flagged, &["Ann tied with Bo", "Ann beat Bo"], &[]);
    let scored = "date,winner,loser,score\n2024-03-04,Ann,Bo,2-2\n2024-03-04,Ann,Bo,6-4 7-5\n2024-03-04,Ann,Bo,void";
    assert_reads("zone", scored, &["Ann tied with Bo", "Ann beat Bo"], &["4 skipped: “void” is not a result."]);
}

#[test]
fn the_ladder_wants_a_margin() {
    let file = "date,player1,player2,winner,victory\n2024-03-04,Ann,Bo,Bo,Decisive\n2024-03-04,Ann,Bo,Bo,minor victory";
    assert_reads("ladder", file, &["Bo beat Ann decisively", "Bo beat Ann marginally"], &[]);
    assert_reads(
        "ladder",
        &with_results(&["1-0", "win"]),
        &["Ann beat Bo marginally"; 2],
        &["2: This victory is not called"],
    );
}

#[test]
fn optional_columns() {
    let file = "date,player1,player2,result,left,unrated,adjustment\n2024-03-04,Ann + Bo,Cy,incomplete,Bo + Cy,no,\n\
                2024-03-04,Ann,Bo,win,,TRUE,0\n2024-03-04,Ann,Bo,win,,computer,\n2024-03-04,Ann,,,,,−12\n\
                2024-03-04,Ann,Bo,incomplete,Di,,\n2024-03-04,Ann,Bo,win,,,5";
    let games = [
        "Ann + Bo v Cy, incomplete: Bo + Cy left",
        "Ann beat Bo (unrated)",
        "Ann beat Bo (unrated: computer)",
        "Penalty of 12 for Ann",
    ];
    assert_reads("zone", file, &games, &["6 skipped: “Di” is not a player", "7 skipped: A bonus or penalty is for"]);
    assert_reads("zone", "date,winner,loser,rated\n2024-03-04,Ann,Bo,FALSE", &["Ann beat Bo (unrated)"], &[]);
    let lengths = "date,winner,loser,length\n2024-03-04,Ann,Bo,7 pts\n2024-03-04,Ann,Bo,5.0\n2024-03-04,Ann,Bo,0";
    assert_reads(
        "backgammon",
        lengths,
        &["Ann beat Bo, 7-point match", "Ann beat Bo, 5-point match"],
        &["4 skipped: The match"],
    );
}

#[test]
fn ratings_as_spreadsheets_show_them() {
    let rating = |cell: &str| {
        let reading = read("backgammon", format!("player;rating\nAnn;{cell}"));
        (reading.league.players.first().and_then(|player| player.rating), reading.problems.len())
    };
    for cell in
        ["1616.5", "1616,5", "1,616.5", "1.616,5", "1 616,5", "1\u{a0}616,50", "1'616.5", "1616.5 (+12)", "1616.5*"]
    {
        assert_eq!(rating(cell), (Some(1616.5), 0), "{cell}");
    }
    assert_eq!([rating("987.125"), rating("(12)")], [(Some(987.125), 0), (Some(-12.0), 0)]);
    assert_eq!([rating("1,616"), rating("1.616")], [(Some(1616.0), 1); 2]);
    for cell in ["1e3", "NaN", "n/a", "12k", "16,16,1", "#REF!", "99999999"] {
        assert_eq!(rating(cell), (None, 1), "{cell}");
    }
}
