//! Logs with a row for each player.

use super::*;

const HEADER: &str = "game,date,player,power,result,played\n";
const FIRST: &str = "a,2024-03-04,Ann,England,solo,\na,2024-03-04,Bo,France,loss,\na,2024-03-04,Cy,Italy,loss,\n";
const SECOND: &str = "b,2024-03-05,Ann,England,draw,\nb,2024-03-05,Bo,France,draw,\nb,2024-03-05,Cy,Italy,loss,\n";
const BOTH: [&str; 2] = [
    "Solo for Ann (England); Standard, partial press",
    "2-way draw: Ann (England), Bo (France); Standard, partial press",
];

#[test]
fn a_games_rows_are_found_however_they_are_kept() {
    let rows = format!("{FIRST}{SECOND}");
    let mut by_player: Vec<&str> = rows.lines().collect();
    by_player.sort_by_key(|row| row.split(',').nth(2));
    let merged_cells =
        rows.replace("a,2024-03-04,Bo", ",,Bo").replace("a,2024-03-04,Cy", ",,Cy").replace("b,2024-03-05,Cy", ",,Cy");
    let other_words = rows.replace("draw", "2-way").replace("loss", "Eliminated");
    for rows in [&rows, &by_player.join("\n"), &merged_cells, &rows.replace("b,", "a,"), &other_words] {
        assert_reads("jdpr", &format!("{HEADER}{rows}"), &BOTH, &[]);
    }
    assert_reads("jdpr", &rows, &BOTH, &[]);
}

#[test]
fn one_bad_row_skips_its_whole_game() {
    for (row, problem) in [
        ("a,2024-03-04,,France,loss,", "3 skipped: A name is missing. The whole game is skipped: 3 rows from line 2."),
        ("a,2024-03-04,Bo,France,lsos,", "3 skipped: “lsos” is not a result"),
        ("a,2024-03-04,Bo,,loss,", "3 skipped: The power is missing."),
        ("a,2024-03-14,Bo,France,loss,", "3 skipped: The rows of one game differ in their date."),
        ("a,2024-03-44,Bo,France,loss,", "3 skipped: There is no such date"),
        ("a,2024-03-04,Bo,France,loss,50", "3 skipped: The part played must be"),
        ("a", "3 skipped: “a” is alone on its line"),
        ("a,2024-03-04,Bo,France,loss,0.5", "2 skipped: The parts played of France add up to 50%"),
        ("a,2024-03-04,Bo,France,solo,", "2 skipped: The result “solo” disagrees"),
    ] {
        let file = format!("{HEADER}{}{SECOND}", FIRST.replace("a,2024-03-04,Bo,France,loss,", row));
        assert_reads("jdpr", &file, &BOTH[1..], &[problem]);
    }
}

#[test]
fn parts_played_may_be_percentages_or_fractions() {
    let file = format!(
        "{HEADER}a,2024-03-04,Ann,England,solo,25%\na,2024-03-04,Bo,France,loss,100 %\na,2024-03-04,Cy,england,solo,3/4"
    );
    let seats: Vec<(u8, f64)> =
        read("jdpr", file).league.log[0].seats.iter().map(|seat| (seat.side, seat.played)).collect();
    assert_eq!(seats, [(0, 0.25), (0, 0.75), (1, 1.0)]);
}

#[test]
fn an_unknown_variant_and_a_player_on_two_powers_are_warned_of() {
    let file = "game,date,player,power,result,press,variant\n1,2024-03-04,Ann,Rome,solo,Gunboat,Ancient Med\n\
                1,2024-03-04,Bo,Egypt,loss,No press,\n1,2024-03-04,Bo,Persia,loss,,";
    let said = ["2: The variant “Ancient Med” is unknown", "2: Bo plays more than one power."];
    assert_reads("jdpr", file, &["Solo for Ann (Rome); Ancient Med, no press"], &said);
}

#[test]
fn places_come_as_given_or_from_scores() {
    let game = ["1. Bo, 2. Ann, 2. Cy"];
    assert_reads(
        "zone",
        "game,date,player,place\n1,2024-03-04,Ann,2nd\n1,2024-03-04,Bo,1st\n1,2024-03-04,Cy,=2",
        &game,
        &[],
    );
    assert_reads(
        "zone",
        "game,date,player,score\n1,2024-03-04,Ann,8\n1,2024-03-04,Bo,10\n1,2024-03-04,Cy,8",
        &game,
        &["2: The highest score wins."],
    );
    let headless = "g1,2024-03-04,Ann,red,2\ng1,2024-03-04,Bo,blue,1\ng1,2024-03-04,Cy,red,2";
    assert_reads("zone", headless, &["Bo beat Ann + Cy"], &["1: Going by", "1: Going by"]);
}

#[test]
fn only_an_incomplete_may_lack_places() {
    let file = "game,date,player,side,place,left\n1,2024-03-04,Ann,a,,\n1,2024-03-04,Bo,b,,yes\n2,2024-03-04,Ann,a,1,\n2,2024-03-04,Bo,b,,";
    assert_reads("zone", file, &["Ann v Bo, incomplete: Bo left"], &["5 skipped: The place is missing."]);
}

#[test]
fn lowest_wins_settles_who_won_under_an_unknown_heading() {
    let file =
        "game,date,player,pips\n1,2024-03-04,Ann,31\n1,2024-03-04,Bo,45\n2,2024-03-05,Ann,52\n2,2024-03-05,Bo,27";
    assert_eq!(question("zone", file), Topic::Layout);
    for (lowest_wins, expected) in [(true, ["Ann beat Bo", "Bo beat Ann"]), (false, ["Bo beat Ann", "Ann beat Bo"])] {
        let reading = answer("zone", file, Answers { lowest_wins: Some(lowest_wins), ..Answers::default() });
        assert_eq!(games(&reading.unwrap().league), expected);
    }
}
