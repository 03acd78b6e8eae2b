//! Files that are easily taken for something else.

use super::*;

#[test]
fn words_that_are_not_in_columns_are_refused() {
    assert_refused("zone", "Ann Bo 1-0\nCy Di 0-1\nBo Smith Cy 1-0", "Put commas between the cells");
    for file in ["Ann beat Bo\nCy beat Ann", "Bo, lost to, Ann\nCy, beat, Ann"] {
        assert_reads("zone", file, &["Ann beat Bo", "Cy beat Ann"], &["1: The file has no dates"]);
    }
    let own_diary = "Ann, beat, Bo\nAnn, lost to, Cy";
    assert_reads("zone", own_diary, &["Ann beat Bo", "Cy beat Ann"], &["1: The file has no dates"]);
    assert_eq!(table(&read("ladder", "Ann, 320\nBo Smith, 150").league), "Ann 320, Bo Smith 150");
}

#[test]
fn a_column_for_each_player_or_power() {
    let rows = "\n2024-03-04,Ann,Bo,Cy,Di\n2024-03-05,Bo,Di,Ann,";
    for header in
        ["Date,1st,2nd,3rd,4th", "Date,Winner,Second,Third,Fourth", "Date,1st place,2nd place,3rd place,4th place"]
    {
        assert_reads("zone", &format!("{header}{rows}"), &["1. Ann, 2. Bo, 3. Cy, 4. Di", "1. Bo, 2. Di, 3. Ann"], &[]);
    }
    assert_reads(
        "zone",
        "Date,Player 1,Player 2,Player 3,Winner\n2024-03-04,Ann,Bo,Cy,Bo",
        &["1. Bo, 2. Ann, 2. Cy"],
        &[],
    );
    assert_reads("zone", "Date,Winner,Loser,1st,2nd,3rd\n2024-03-04,Ann,Bo,6-1,2-6,6-3", &["Ann beat Bo"], &[]);
    let file = "Game,Date,Austria,England,France,Germany,Italy,Russia,Turkey,Result\n\
                1,2024-03-04,Ann,Bo,Cy,Di,Ed,Flo,Gus,Italy solo";
    assert_reads("jdpr", file, &["Solo for Ed (Italy); Standard, partial press"], &[]);
    assert_refused("zone", file, "These are Diplomacy games");
}

#[test]
fn results_as_the_headings_of_standings() {
    for header in ["Rank,Name,Elo,W,L,D", "Rank,Name,Elo,Won,Lost,Drew"] {
        let reading = read("zone", format!("{header}\n1,Ann,1710,5,1,0\n2,Bo,1490,1,5,0"));
        assert_eq!((table(&reading.league).as_str(), reading.problems), ("Ann 1710, Bo 1490", vec![]));
    }
}

#[test]
fn mirrored_rows_are_asked_about_and_a_bye_is_no_game() {
    let file = "date,player,opponent,result\n2024-03-04,Ann,Bo,W\n2024-03-04,Bo,Ann,L\n2024-03-05,Ann,Cy,W\n";
    let mirrored = format!("{file}2024-03-05,Cy,Ann,L");
    assert_eq!(question("zone", &mirrored), Topic::Mirrored);
    assert_eq!(games_after("zone", &mirrored, |mapping| mapping.mirrored = true), ["Ann beat Bo", "Ann beat Cy"]);
    let rematches = ["Ann beat Bo", "Ann beat Bo", "Ann beat Cy", "Ann beat Cy", "Ann beat Cy"];
    assert_reads("zone", &format!("{file}2024-03-05,Ann,Cy,W\n2024-03-05,Ann,Cy,W"), &rematches, &[]);
    assert_reads("zone", "date,winner,loser\n2024-03-04,Ann,BYE", &[], &["2 skipped: A bye is no game."]);
}

#[test]
fn a_days_games_are_rated_in_the_order_of_their_times() {
    for (first, second, backwards) in
        [("20:15", "09:30", true), ("9:30", "20:15", false), ("11:30 AM", "01:05 PM", false)]
    {
        let reading = read("zone", format!("date,winner,loser\n2024-03-04 {first},Ann,Bo\n2024-03-04 {second},Bo,Cy"));
        assert_eq!(
            (games(&reading.league)[0] == "Bo beat Cy", reading.problems.len()),
            (backwards, usize::from(backwards))
        );
    }
    for (first, second) in [("23:30", "00:15"), ("11:30", "1:05"), ("11am", "1pm")] {
        let file = format!("date,time,winner,loser\n2024-03-04,{first},Ann,Bo\n2024-03-04,{second},Bo,Cy");
        assert_reads("zone", &file, &["Ann beat Bo", "Bo beat Cy"], &[]);
    }
}
