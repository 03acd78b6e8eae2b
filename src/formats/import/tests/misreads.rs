//! Files that are easily taken for something else.

use super::*;

#[test]
fn words_that_are_not_in_columns_are_refused() {
    for file in [
        "Ann beat Bo\nCy lost to Di\nBo drew with Cy",
        "Cy lost to Di",
        "2024-03-04 Ann Lee beat Bo Smith",
        "Ann Bo 1-0\nCy Di 0-1\nBo Smith Cy 1-0",
        "1. Ann 320\n2. Bo Smith 150",
        "1. Ann 320\n2. Cy 200\n3. Bo Smith 150",
    ] {
        assert_refused("zone", file, "Put commas between the cells");
    }
    for file in ["Ann beat Bo\nCy beat Ann", "Bo, lost to, Ann\nCy, beat, Ann"] {
        assert_reads("zone", file, &["Ann beat Bo", "Cy beat Ann"], &["1: The file has no dates"]);
    }
    let own_diary = "Ann, beat, Bo\nAnn, lost to, Cy";
    assert_reads("zone", own_diary, &["Ann beat Bo", "Cy beat Ann"], &["1: The file has no dates"]);
    assert_eq!(table(&read("ladder", "Ann, 320\nBo Smith, 150").league), "Ann 320, Bo Smith 150");
}

#[test]
fn a_column_for_each_player_or_power() {
    for header in ["Date,1st,2nd,3rd,4th", "Date,Winner,Second,Third,Fourth", "Date,Player 1,Player 2,Player 3,Winner"]
    {
        let file = format!("{header}\n2024-03-04,Ann,Bo,Cy,Di\n2024-03-05,Bo,Di,Ann,Cy");
        assert_refused("zone", file, "a column for each player");
    }
    assert_reads("zone", "Date,Winner,Loser,1st,2nd,3rd\n2024-03-04,Ann,Bo,6-1,2-6,6-3", &["Ann beat Bo"], &[]);
    let file = "Game,Date,Austria,England,France,Germany,Italy,Russia,Turkey,Result\n\
                1,2024-03-04,Ann,Bo,Cy,Di,Ed,Flo,Gus,Italy solo";
    for system in ["zone", "jdpr"] {
        assert_refused(system, file, "a column for each power");
    }
}

#[test]
fn results_as_the_headings_of_standings() {
    for header in ["Rank,Name,Elo,W,L,D", "Rank,Name,Elo,Won,Lost,Drew"] {
        let reading = read("zone", format!("{header}\n1,Ann,1710,5,1,0\n2,Bo,1490,1,5,0"));
        assert_eq!((table(&reading.league).as_str(), reading.problems), ("Ann 1710, Bo 1490", vec![]));
    }
}

#[test]
fn mirrored_rows_and_byes_get_a_remark() {
    let file = "date,player,opponent,result\n2024-03-04,Ann,Bo,W\n2024-03-04,Bo,Ann,L\n2024-03-05,Ann,Cy,W\n";
    let games = ["Ann beat Bo", "Ann beat Bo", "Ann beat Cy", "Ann beat Cy"];
    assert_reads("zone", &format!("{file}2024-03-05,Cy,Ann,L"), &games, &["2: Each game seems to be listed"]);
    assert_reads("zone", &format!("{file}2024-03-05,Ann,Cy,W"), &games, &[]);
    assert_reads("zone", "date,winner,loser\n2024-03-04,Ann,BYE", &["Ann beat BYE"], &["2: “BYE” is read as a player"]);
}

#[test]
fn times_that_run_backwards_get_a_remark_and_the_choice() {
    let league = read("zone", "date,winner,loser").league;
    for (first, second, backwards) in
        [("20:15", "09:30", true), ("9:30", "20:15", false), ("11:30 AM", "01:05 PM", false)]
    {
        let file = format!("date,winner,loser\n2024-03-04 {first},Ann,Bo\n2024-03-04 {second},Bo,Cy");
        let preview = add(&league, &file, Choices::default());
        assert_eq!((preview.newest_first, preview.problems.len()), (backwards, usize::from(backwards)), "{file}");
    }
}
