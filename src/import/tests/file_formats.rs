//! Files that are not plain tables: JSON, PGN, tournament reports, crosstables and lists.

use super::inputs::file;
use super::*;

fn shape(name: &str) -> Vec<u8> {
    file(&format!("more-shapes/{name}"))
}

/// The first sheet's rows, each with bars between its cells.
#[track_caller]
fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    let sheet = &open(file.as_ref()).unwrap().sheets[0];
    let row = |row| sheet.cells(row).collect::<Vec<_>>().join("|").trim_end_matches('|').to_owned();
    (0..sheet.row_count()).map(row).collect()
}

/// The line of each of the first sheet's remarks, and whether it is about a skipped game.
fn remarks(file: impl AsRef<[u8]>) -> Vec<(usize, bool)> {
    open(file.as_ref()).unwrap().sheets[0].remarks.iter().map(|remark| (remark.line, remark.skipped)).collect()
}

#[track_caller]
fn games_in(file: impl AsRef<[u8]>) -> String {
    games(&read("zone", file).league).join("; ")
}

fn rated(league: &League) -> Vec<bool> {
    league.log.iter().map(|entry| entry.unrated.is_none()).collect()
}

#[test]
fn json_games_are_found_under_any_key() {
    assert_eq!(games_in(shape("games-and-players.json")), "Ada beat Bram; Cleo beat Ada");
    for file in [
        r#"{"club": {"name": "Elm", "log": [{"winner": "Ann", "loser": "Bo"}, {"winner": "Cy", "loser": "Ann"}]}}"#,
        r#"{"log": {"k1": {"winner": "Ann", "loser": "Bo"}, "k2": {"winner": "Cy", "loser": "Ann"}}}"#,
        r#"{"spring": [{"winner": "Ann", "loser": "Bo"}], "summer": [{"winner": "Cy", "loser": "Ann"}]}"#,
        r#"[{"white": {"name": "Ann", "rating": 1500}, "black": {"name": "Bo", "rating": 1400}, "result": "1-0"},
            {"white": {"name": "Ann", "rating": 1510}, "black": {"name": "Cy", "rating": 1300}, "result": "0-1"}]"#,
        r#"[{"players": {"white": {"user": {"name": "Ann"}}, "black": {"user": {"name": "Bo"}}}, "winner": "white"},
            {"players": {"white": {"user": {"name": "Ann"}}, "black": {"user": {"name": "Cy"}}}, "winner": "black"}]"#,
        r#"[{"home": "Ann", "away": "Bo", "score": {"home": 3, "away": 1}},
            {"home": "Ann", "away": "Cy", "score": {"home": 0, "away": 2}}]"#,
        r#"[{"players": ["Ann", "Bo"], "winner": "Ann"}, {"players": ["Ann", "Cy"], "winner": "Cy"}]"#,
        r#"[{"players": ["Ann", "Bo"], "scores": [3, 1]}, {"players": ["Ann", "Cy"], "scores": [0, 2]}]"#,
        r#"[{"scores": {"Ann": 3, "Bo": 1}}, {"scores": {"Ann": 0, "Cy": 2}}]"#,
        r#"[{"match": {"winner": "Ann", "loser": "Bo"}}, {"match": {"winner": "Cy", "loser": "Ann"}}]"#,
        r#"[{"ranking": ["Ann", "Bo"]}, {"ranking": ["Cy", "Ann"]}]"#,
        r#"{"games": [{"winnerId": 7, "loserId": 8}, {"winnerId": 9, "loserId": 7}],
            "players": [{"id": 7, "name": "Ann"}, {"id": 8, "name": "Bo"}, {"id": 9, "name": "Cy"}]}"#,
        r#"{"players": {"1": "Cy", "2": "Ann", "3": "Bo"},
            "games": [{"p1": 2, "p2": 3, "winner": 2}, {"p1": 2, "p2": 1, "winner": 1}]}"#,
    ] {
        assert_eq!(games_in(file), "Ann beat Bo; Cy beat Ann", "{file}");
    }
}

#[test]
fn json_games_take_the_date_of_their_group() {
    for file in [
        r#"{"2024-03-01": [{"winner": "Ann", "loser": "Bo"}], "2024-03-08": [{"winner": "Cy", "loser": "Ann"}]}"#,
        r#"[{"date": "2024-03-01", "games": [{"winner": "Ann", "loser": "Bo"}]},
            {"date": "2024-03-08", "games": [{"winner": "Cy", "loser": "Ann"}]}]"#,
    ] {
        assert_eq!(rows(file), ["winner|loser|date", "Ann|Bo|2024-03-01", "Cy|Ann|2024-03-08"]);
    }
}

#[test]
fn json_teams() {
    for file in [
        r#"[{"team1": ["Ann", "Bo"], "team2": ["Cy", "Di"], "score": [10, 4]}]"#,
        r#"[{"teams": [["Ann", "Bo"], ["Cy", "Di"]], "score": [10, 4]}]"#,
        r#"[{"red": {"players": ["Ann", "Bo"], "score": 10}, "blue": {"players": ["Cy", "Di"], "score": 4}}]"#,
        r#"[{"teams": [{"players": ["Cy", "Di"], "score": 4}, {"players": ["Ann", "Bo"], "score": 10}]}]"#,
    ] {
        assert_eq!(games_in(file), "Ann + Bo beat Cy + Di", "{file}");
    }
}

#[test]
fn json_players_with_scores_or_places_get_a_row_each() {
    let file = r#"{"players": [{"id": "a", "name": "Ann"}, {"id": "b", "name": "Bo"}, {"id": "c", "name": "ann"}],
        "plays": [
        {"id": 5, "game": "Azul", "results": [{"playerId": "a", "place": 2}, {"playerId": "b", "place": 1}]},
        {"id": 6, "game": "Hive", "results": [{"playerId": "c", "place": 1}, {"playerId": "b", "place": 2}]},
        {"id": 7, "game": "Hive"}]}"#;
    assert_eq!(
        rows(file),
        ["game|id|type|player|place", "1|5|Azul|Ann|2", "1|5|Azul|Bo|1", "2|6|Hive|ann (2)|1", "2|6|Hive|Bo|2"]
    );
    assert_eq!(remarks(file), [(5, true)]);
    let tie_break = r#"[{"players": [{"name": "Ann", "score": 9}, {"name": "Bo", "score": 9}], "winner": "Bo"}]"#;
    assert_eq!(rows(tie_break), ["game|player|score|won", "1|Ann|9|no", "1|Bo|9|yes"]);
}

#[test]
fn json_standings_are_not_a_game() {
    let file =
        r#"{"players": [{"name": "Ann", "rating": 1600, "rank": 1}, {"name": "Bo", "rating": 1400, "rank": 2}]}"#;
    assert_eq!(rows(file), ["name|rating|rank", "Ann|1600|1", "Bo|1400|2"]);
}

#[test]
fn a_backup_is_left_for_the_caller_to_restore() {
    let league = read("zone", shape("games-and-players.json")).league;
    for leagues in [&[&league][..], &[&league, &league]] {
        let backup = crate::formats::backup::file::write(leagues);
        assert_eq!(open(backup.as_bytes()).err(), Some(ImportError::Json));
    }
}

#[test]
fn board_game_stats() {
    let export = file("formats/bg-stats.json");
    assert_eq!(read("zone", &export).league.kind_of_each()[..3], ["Pebbles", "Lanterns", "Pebbles"]);
    assert_eq!(
        rows(&export),
        [
            "game|date|type|player|place|score|team|unrated",
            "1|2024-03-01 19:00:00|Pebbles|Ann|2|13",
            "1|2024-03-01 19:00:00|Pebbles|Bo|1|20",
            "1|2024-03-01 19:00:00|Pebbles|Cy|3|8",
            "2|2024-03-02 19:00:00|Lanterns|Ann|1",
            "2|2024-03-02 19:00:00|Lanterns|guest|3",
            "2|2024-03-02 19:00:00|Lanterns|guest|2",
            "3|2024-03-03 19:00:00|Pebbles|Ann|3||Team 0",
            "3|2024-03-03 19:00:00|Pebbles|Bo|1||Team 1",
            "3|2024-03-03 19:00:00|Pebbles|Cy|3||Team 0",
            "3|2024-03-03 19:00:00|Pebbles|Di|1||Team 1",
            "5|2024-03-05 19:00:00|Pebbles|Ann|1|||ignored for statistics",
            "5|2024-03-05 19:00:00|Pebbles|Bo|2|||ignored for statistics",
        ]
    );
    assert_eq!(remarks(&export), [7, 9, 10, 11].map(|line| (line, false)));
    let league = read("zone", export).league;
    assert_eq!(games(&league)[2], "Bo + Di beat Ann + Cy");
    assert_eq!(rated(&league), [true, true, true, false]);
}

#[test]
fn a_score_that_a_workbook_stores_as_a_time() {
    let league = read("zone", shape("scores-stored-as-times.xlsx")).league;
    assert_eq!(games(&league), ["Ann beat Bo", "Bo beat Cy", "Ann beat Cy", "Cy beat Bo", "Ann beat Cy"]);
    assert_eq!(scores(&league)[3..], ["25–20", "26–24"]);
}

#[test]
fn a_merged_cell_holds_for_all_of_its_rows() {
    let by_date = read("zone", shape("merged-date.xlsx"));
    assert_eq!(dates(&by_date), ["2026-03-04", "2026-03-04", "2026-03-11", "2026-03-18"]);
    assert_eq!(read("zone", shape("merged-name.xlsx")).league.log.len(), 4);
    assert_eq!(rows(file("formats/merged.ods")), ["winner|loser", "Ann|Bo", "Ann|Cy", "|Di"]);
}

#[test]
fn pgn_dates_and_times() {
    assert!(table(&read("zone", shape("newest-first.pgn")).league).starts_with("Ann 1612"));
    assert_eq!(dates(&read("zone", shape("utc-date-only.pgn"))), ["2016-03-01", "2016-04-01"]);
    let partial = shape("partial-dates.pgn");
    assert_eq!(dates(&read("zone", &partial)), ["2024-03-05", "2025-01-01", "2026-06-01", "2026-07-01"]);
    assert_eq!(remarks(partial), [(11, false)]);
}

#[test]
fn no_pgn_comment_swallows_a_game() {
    let commented = String::from_utf8(shape("line-comment.pgn")).unwrap();
    for file in [commented.replace("; ugh", ""), commented] {
        assert_eq!(games_in(file), "Ann beat Bo; Bo beat Cy; Cy beat Ann; Cy beat Bo");
    }
}

#[test]
fn pgn_strangers_are_unrated_and_variants_are_kinds() {
    let file = shape("variants-and-bots.pgn");
    assert_eq!(rated(&read("zone", &file).league), [true, true, false, false]);
    assert_eq!(read("zone", &file).league.kind_of_each()[..2], ["Standard", "Antichess"]);
    assert_eq!(rows(&file)[2], "2026.12.01|-|Bo|Ann|1-0|Club|Antichess");
    assert_eq!(remarks(file), [(23, false)]);
}

#[test]
fn trf_dates_and_double_losses() {
    let file = String::from_utf8(shape("last-century.trf")).unwrap();
    for file in [file.clone(), file.replace("98/03/04  98/03/11", "04.03.98  11.03.98")] {
        assert_eq!(dates(&read("zone", file)), ["1998-03-04", "1998-03-04", "1998-03-11", "1998-03-11"]);
    }
    let both_lost = file.replace("2 w 1", "2 w 0");
    assert_eq!(rated(&read("zone", &both_lost).league), [false, true, true, true]);
    assert_eq!(remarks(both_lost), [(4, false)]);
}

#[test]
fn a_us_chess_crosstable_with_two_sections() {
    let file = file("formats/us-chess.txt");
    assert_eq!(
        rows(&file)[1..],
        [
            "|1|ADA QUILL|CLEO VANCE|win",
            "|1|DOV WICK|EDDA YARROW|draw",
            "|2|ADA QUILL|BRAM TORR|win",
            "|2|DOV WICK|EDDA YARROW|win by forfeit",
        ]
    );
    assert_eq!(rated(&read("zone", &file).league), [true, true, true, false]);
    let standings = &open(&file).unwrap().sheets[1];
    assert_eq!((1..6).map(|row| standings.cell(row, 1)).collect::<Vec<_>>(), ["1794", "1553", "", "900", "950"]);
}

#[test]
fn lists_of_players() {
    let standings = read("ladder", shape("numbered-standings.txt")).league;
    assert_eq!(table(&standings), "Ada Quill 437, Bram Torr 260, Cleo 88, Dov 12");
    assert_eq!(rows(shape("names-only.txt")), ["player|rating", "Ada Quill", "Bram Torr", "Cleo Vance", "Dov Wick"]);
    let listed = read("zone", shape("names-only.txt")).league;
    assert_eq!((listed.players.len(), listed.log.len()), (4, 0));
    for text in ["Dear Ann\nThe club is shut\nBo", "Hello.\nThanks!", "Ann Bo\nBo Cy\nCy Ann"] {
        assert_eq!(open(text.as_bytes()).err(), Some(ImportError::NoColumns), "{text}");
    }
}

#[test]
fn centres_year_by_year() {
    let file = String::from_utf8(shape("year-by-year-centres.txt")).unwrap();
    let centres =
        |file: &str| rows(file)[1..].iter().map(|row| row.rsplit('|').next().unwrap().to_owned()).collect::<Vec<_>>();
    assert_eq!(centres(&file), ["10", "0", "8", "7", "4", "0", "5"]);
    let draw = games(&read("jdpr", &file).league).concat();
    assert!(draw.starts_with("5-way draw"), "{draw}");
    // Whole points are not another year.
    let whole_points: String = file.lines().map(|line| format!("{}\n", line.split('.').next().unwrap())).collect();
    assert_eq!(centres(&whole_points), ["10", "0", "8", "7", "4", "0", "5"]);
    assert_eq!(remarks(file.replace("5   6   7   9", "5  16   7   9")), [(2, true)]);
}

#[test]
fn cells_that_look_like_something_else() {
    let sets = rows(shape("set-scores-like-dates.csv"));
    assert_eq!(
        (sets.len(), sets[0].as_str(), sets[3].as_str()),
        (8, "Ada Quill|Bram Torr|21-6 21-12", "Edda Yarrow|Finn Zell|Walkover")
    );
    assert_eq!(rows("Ann beat Bo 21-6 21-12"), ["|Ann beat Bo 21-6 21-12"]);
    assert_eq!(rows(shape("swiss-round-with-points.md"))[1], "1|3|Quill, Ada|(1)|-|1|Torr, Bram|(1)|½ - ½");
}

#[test]
fn blank_lines_between_games() {
    let scored =
        "Azul, 5 March 2024\nAnn Lee 10\nJan: 12\n\nGame 2\nAnn Lee - 7 pts\nJan -3\n\n2024-03-12\n\nHive\nJan 1\nCy 0";
    assert_eq!(
        rows(scored),
        [
            "game|date|type|player|score",
            "1|5 March 2024|Azul|Ann Lee|10",
            "1|5 March 2024|Azul|Jan|12",
            "2|5 March 2024||Ann Lee|7",
            "2|5 March 2024||Jan|-3",
            "3|2024-03-12|Hive|Jan|1",
            "3|2024-03-12|Hive|Cy|0",
        ]
    );
    let placed = "1. Ann\n2. Bo\n3. Cy\n\n1st Bo\n2nd Ann\n\n1. Cy\nBo gave up\n2. Ann";
    assert_eq!(games_in(placed), "1. Ann, 2. Bo, 3. Cy; Bo beat Ann");
    assert_eq!(remarks(placed), [(1, false), (9, true)]);
    assert_eq!(rows("1. Jan 10\n2. Marco 45\n\n1. Marco 12\n2. Jan 11")[1..3], ["1|Jan|1|10", "1|Marco|2|45"]);
    assert_eq!(rows("Standings 2024-03-05\nAnn,310\nBo,180")[1..], ["Ann|310", "Bo|180"]);
    assert_refused("zone", "May 10\nAnn 3\nBo 4\n\nMay 17\nAnn 5\nBo 2", "could be a date or a player's score");
}
