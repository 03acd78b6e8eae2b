//! What columns mean, by their names and by their values.

use super::*;
use crate::import::league_hints;
use crate::systems::GameFeatures;

const GAMES: [&str; 3] = ["Ann beat Bo", "Cy beat Bo", "Cy tied with Ann"];

/// The three games under a header. In a row, D is the date, A and B the players, R the result, W the winner's name,
/// X and Y the scores, and N the row's number.
fn log(header: &str, pattern: &str) -> String {
    let rows = [
        ["Ann", "Bo", "1", "Ann", "7", "3"],
        ["Bo", "Cy", "0", "Cy", "2", "7"],
        ["Cy", "Ann", "0.5", "draw", "5", "5"],
    ];
    let mut file = format!("{header}\n");
    for (number, row) in rows.iter().enumerate() {
        let cell = |key: &str| match key {
            "D" => "2024-03-04".to_owned(),
            "N" => (number + 1).to_string(),
            _ => "ABRWXY".find(key).map_or(key, |column| row[column]).to_owned(),
        };
        file += &(pattern.split(',').map(cell).collect::<Vec<_>>().join(",") + "\n");
    }
    file
}

#[test]
fn names_in_other_words_and_languages() {
    for (header, pattern) in [
        ("Datum,Spieler 1,Spieler 2,Ergebnis", "D,A,B,R"),
        ("Fecha,Blancas,Negras,Resultado", "D,A,B,R"),
        ("Date,Joueur A,Joueur B,Vainqueur", "D,A,B,W"),
        ("datum,wit,zwart,uitslag", "D,A,B,R"),
        ("Date (UTC),Player,Opponent,Outcome", "D,A,B,R"),
        ("played_at,HomeTeam,AwayTeam,homeScore,awayScore", "D,A,B,X,Y"),
        ("Date,Name,Score,Name,Score", "D,A,X,B,Y"),
        ("Date,Player,Score,Opponent,Opponent score", "D,A,X,B,Y"),
        ("Date,Player 1,Team 1,Player 2,Team 2,Result", "D,A,Reds,B,Blues,R"),
        ("Game,Day,Date,Time,White,White Elo,Black,Black Elo,Result", "N,Monday,D,19:30,A,1500,B,1400,R"),
        (",result,player2,player1,date", "N,R,B,A,D"),
        ("Date,P1,P2,Result", "D,A,B,W"),
        ("Date,P1,P2,Score 1,Score 2,Winner", "D,A,B,X,Y,W"),
    ] {
        assert_reads("zone", &log(header, pattern), &GAMES, &[]);
    }
}

#[test]
fn values_stand_in_for_a_missing_header() {
    for pattern in ["D,A,B,W", "N,D,A,B,R", "D,19:30,A,vs,B,R", "D,Pub,A,B,R", "A,R,B,D", "D,A,1500,B,1400,R"] {
        assert_reads("zone", &log("", pattern), &GAMES, &[]);
    }
    let guessed = ["2: Going by its values, column 3 is read as “Score 1”", "2: Going by its values, column 4"];
    assert_reads("zone", &log("", "D,A,X,Y,B"), &GAMES, &guessed);
    assert_reads("zone", &log("Päivä,Koti,Vieras,Tulos", "D,A,B,R"), &GAMES, &["1: Going by", "1: Going by"]);
    let matches = ["Ann beat Bo, 7-point match", "Bo beat Ann, 5-point match"];
    let said =
        ["1: Going by its values, column 2 is read as “Winner”", "1: Going by its values, column 4 is read as “Match"];
    assert_reads("backgammon", "2024-03-04,Ann,Bo,7\n2024-03-05,Bo,Ann,5", &matches, &said);
}

#[test]
fn standings_with_any_header_or_none() {
    for file in [
        "Rank,Name,Country,Elo,Played\n1,Ann Lee,NZ,1710,9\n2,Bo,SE,1490,4\nAverage,,,1600,",
        "1.  Ann Lee  Veteran  1710  2024-03-04\n2.  Bo       Entry    1490  2024-03-04",
        "Ann Lee;1710,0\nBo;1490,0",
        "Spieler\tPunkte\nAnn Lee\t1.710\nBo\t1.490\nSumme\t3.200",
    ] {
        let reading = read("zone", file);
        assert_eq!(table(&reading.league), "Ann Lee 1710, Bo 1490", "{file}");
        assert!(reading.problems.iter().all(|problem| !problem.skipped), "{file}");
    }
}

#[test]
fn teams_by_sign_or_by_column() {
    let teams = ["Ann + Bo beat Cy + Di"];
    assert_reads("zone", "date,winners,losers\n2024-03-04,Ann & Bo,Cy + Di", &teams, &[]);
    assert_reads("zone", "date,Winner 1,Winner 2,Loser 1,Loser 2\n2024-03-04,Ann,Bo,Cy,Di", &teams, &[]);
    assert_reads("zone", "date,team 1,team 2,winner\n2024-03-04,Cy + Di,Ann + Bo,Bo & Ann", &teams, &[]);
    assert_reads(
        "zone",
        "date,winner,loser\n2024-03-04,Ann / Bo,R&D",
        &["Ann / Bo beat R&D"],
        &["2: “Ann / Bo” is read as one"],
    );
}

#[test]
fn a_missing_column_or_the_wrong_system_is_named() {
    assert_refused("zone", log("date,player1,player2", "D,A,B"), "the result");
    assert_refused("zone", log("date,player2,result", "D,B,R"), "the other player");
    assert_refused("jdpr", log("date,player1,player2,result", "D,A,B,R"), "two sides");
    assert_refused("zone", "game,date,player,power,result\n1,2024-03-04,Ann,Italy,solo", "Diplomacy");
}

#[test]
fn the_keeper_can_overrule_the_header_and_the_columns() {
    let file = log("", "D,A,B,R,X");
    let mapping = guess::propose_from(&open(file.as_bytes()).unwrap().sheets[0], GameFeatures::DUEL, Some(0), 1);
    assert_eq!((mapping.header, mapping.first_row), (Some(0), 1));
    let swapped = games_after("zone", log("date,player1,player2,result", "D,A,B,R"), |mapping| {
        mapping.columns[1].side = Some(1);
        mapping.columns[2].side = Some(0);
    });
    assert_eq!(swapped, ["Bo beat Ann", "Bo beat Cy", "Ann tied with Cy"]);
    assert!(ColumnRole::ALL.iter().enumerate().all(|(position, &(role, _))| role as usize == position));
}

#[test]
fn some_files_show_their_system() {
    for (file, system) in [
        ("game,date,player,power,result\n1,2024-03-04,Ann,Italy,solo", Some("jdpr")),
        ("date,player1,player2,result\n2024-03-04,Ann,Bo,ml", Some("ladder")),
        ("date,winner,loser,length\n2024-03-04,Ann,Bo,7", Some("backgammon")),
        ("player,points\nAnn,310", Some("ladder")),
        ("player,rating,games,experience\nAnn,310,4,0", Some("ladder")),
        ("player,rating,games,experience\nAnn,1616,4,0\nBo,,0,0", None),
        ("player,rating,games,experience\nAnn,1516,4,28\nBo,,0,0", Some("backgammon")),
        ("date,winner,loser\n2024-03-04,Ann,Bo", None),
    ] {
        let likely = league_hints::likely_rules(&open(file.as_bytes()).unwrap().sheets[0]);
        assert_eq!(likely.key(), system.unwrap_or("glicko"), "{file}");
    }
}

#[test]
fn a_remembered_column_keeps_its_role_under_the_key_part() {
    let mapping: Mapping = serde_json::from_str(r#"{"columns":[{"part":"Date"}]}"#).unwrap();
    assert_eq!(mapping.columns[0].role, ColumnRole::Date);
}
