//! Sheets whose columns have to be told apart by evidence, starting with those in `tests/inputs/more-shapes`.

use super::*;
use crate::import::guess::Example;
use crate::import::layout;
use crate::systems::GameFeatures;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/more-shapes/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn lines(text: &str) -> String {
    text.replace(" / ", "\n")
}

/// Each file, the answers that it takes, and its games.
#[rustfmt::skip]
const SAMPLES: &[(&str, &[&str], &str)] = &[
    ("large-scores.csv", &[], "Bo beat Ann|Bo beat Cy|Ann beat Cy|Cy beat Ann"),
    ("two-winner-columns.csv", &[], "Ada + Bram beat Cleo + Dov|Bram + Dov beat Ada + Cleo|Dov + Ada beat Bram + Cleo|Cleo + Bram beat Ada + Dov"),
    ("won-and-def.csv", &[], "Ada beat Bram|Cleo beat Dov|Ada beat Cleo|Dov beat Bram|Ada beat Dov|Bram beat Cleo"),
    ("double-forfeit.csv", &[], "Otters beat Herons|Newts beat Voles|Newts beat Otters"),
    ("guests-share-a-name.csv", &[], "1. Bram, 2. Ada, 2. Cleo, 2. Dov|1. Ada, 2. Guest\u{a0}1, 2. Guest\u{a0}2, 2. Cleo|1. Dov, 2. Bram, 2. Cleo"),
    ("near-names.csv", &[], "Ada beat Bram|Ada beat Cleo|Bram beat Ada."),
    ("level-scores-under-winner.csv", &[], "Ada beat Bram|Cleo tied with Dov|Bram beat Cleo|Dov beat Ada"),
    ("draws-in-a-sparse-column.csv", &["It was a draw", "It was a draw"], "Ada beat Bram|Cleo beat Dov|Ada beat Cleo|Bram beat Dov|Dov tied with Ada|Cleo beat Bram|Ada beat Dov|Bram beat Cleo|Ada beat Bram|Cleo beat Ada|Dov beat Bram|Bram tied with Ada"),
    ("true-false-check-column.csv", &[], "Ada + Bram beat Cleo + Dov|Bram + Dov beat Ada + Cleo|Dov + Ada beat Bram + Cleo|Ada + Dov beat Bram + Cleo|Cleo + Dov beat Ada + Bram|Bram + Dov beat Cleo + Ada"),
    ("unplayed-fixtures.csv", &["It was not played"], "Ada beat Bram|Dov beat Cleo|Ada beat Cleo|Bram beat Dov"),
    ("set-scores-like-dates.csv", &[], "Ada Quill beat Bram Torr|Cleo Vance beat Dov Wick|Ada Quill beat Cleo Vance|Edda Yarrow beat Finn Zell (unrated: not played)|Bram Torr beat Dov Wick|Edda Yarrow beat Ada Quill|Dov Wick beat Finn Zell|Cleo Vance beat Edda Yarrow"),
    ("fighters-beside-players.json", &[], "Ada beat Bram|Cleo beat Bram|Cleo beat Ada|Ada beat Bram|Bram beat Cleo|Ada beat Cleo|Ada beat Bram|Bram beat Cleo"),
    ("swiss-round-with-points.md", &[], "Quill, Ada tied with Torr, Bram|Wick, Dov beat Vance, Cleo|Yarrow, Edda beat Zell, Finn|Abel, Gus beat Birch, Hana|Dunn, Jules beat Crane, Ivo|Eames, Kit beat Frost, Lena"),
];

#[test]
fn sample_files_give_their_games() {
    assert_each(SAMPLES, |&(name, answers, expected)| {
        assert_eq!(games(&after_answers("zone", file(name), answers)).join("|"), expected, "{name}");
    });
    let dated = after_answers("zone", file("draws-in-a-sparse-column.csv"), &["It was a draw"; 2]).log;
    assert_eq!([dated[0].date, dated[11].date], [day("2024-03-05"), day("2024-03-26")]);
}

#[test]
fn sample_files_get_their_remarks() {
    let said = |name| problems(&read("zone", file(name))).join("|");
    let forfeits = said("double-forfeit.csv");
    assert!(
        forfeits.contains("4 skipped: The result “Otters” disagrees") && forfeits.contains("5 skipped: A score of 0–0")
    );
    assert!(said("guests-share-a-name.csv").contains("3: Each “guest” is someone outside the league"));
    assert!(said("near-names.csv").contains("4: “Ada.” and “Ada” are read as two players."));
}

#[test]
#[rustfmt::skip]
fn readings_that_differ_are_asked_about() {
    let cases: &[(&str, &[&str], &str)] = &[
        ("Black,White,Score / Ann,Bo,40-24 / Cy,Ann,20-44", &["Ann"], "Ann beat Bo|Ann beat Cy"),
        ("Away,Home,Result / Ann,Bo,W / Cy,Ann,L", &["Bo"], "Bo beat Ann|Cy beat Ann"),
        ("Voittaja,Häviäjä / Ann,Bo / Cy,Ann / Bo,Cy / Ann,Cy", &["Ann"], "Ann beat Bo|Cy beat Ann|Bo beat Cy|Ann beat Cy"),
        ("Player 1,Player 2,Tappaja / Ann,Bo,Bo / Cy,Ann,Cy", &["Ann"], "Ann beat Bo|Ann beat Cy"),
        ("player1,player2,winner / Ann,Bo,0 / Cy,Ann,1", &["Ann", "Ann"], "Ann beat Bo|Ann beat Cy"),
        ("player1,player2,result / Ann,Bo,V / Cy,Ann,P / Cy,Bo,V", &["Ann", "Ann"], "Ann beat Bo|Ann beat Cy|Cy beat Bo"),
        ("Home,Away,Home goals,Away goals,Home points,Away points / Ann,Bo,1,2,14,9", &["Ann"], "Ann beat Bo"),
        ("Player 1,Player 2,Player 3,Player 4,Score 1,Score 2 / Ann,Bo,Cy,Di,10,4", &["Ann + Cy v Bo + Di"], "Ann + Cy beat Bo + Di"),
        ("Winner,Loser 1,Loser 2 / Ann,Bo,Cy", &["Ann v Bo v Cy"], "1. Ann, 2. Bo, 3. Cy"),
        ("Winner,With,Loser,And / Ann,Bo,Cy,Di / Bo,Cy,Di,Ann", &["Yes, with Ann", "Yes, with Cy"], "Ann + Bo beat Cy + Di|Bo + Cy beat Di + Ann"),
        ("Game,Player,Points,VP / 1,Ann,3,7 / 1,Bo,5,2", &["Ann"], "Ann beat Bo"),
        ("Game,Player,Bees,Wasps / 1,Ann,3,2 / 1,Bo,5,4", &["Ann"], "Ann beat Bo"),
        ("Date,Game,Player,Place / 2024-03-01,Go,Ann,1 / 2024-03-01,Go,Bo,2 / 2024-03-01,Go,Cy,1 / 2024-03-01,Go,Di,2", &["Ann v Bo"], "Ann beat Bo|Cy beat Di"),
        ("date,winner,loser,how / 2024-03-01,Ann,Bo,mate / 2024-03-02,Bo,Cy,draw by repetition", &["It was a draw"], "Ann beat Bo|Bo tied with Cy"),
        ("date,winner,loser,note / 2024-03-01,Ann,Bo, / 2024-03-02,Bo,Cy,won by forfeit", &["It was not played"], "Ann beat Bo|Bo beat Cy (unrated: not played)"),
        ("date,winner,loser,Walkover? / 2024-03-01,Ann,Bo,no / 2024-03-02,Bo,Cy,yes", &["It was not played"], "Ann beat Bo|Bo beat Cy (unrated: not played)"),
        ("When,Broke,Other,Who won / 2024-03-01,Ann,Bo,Ann / 2024-03-02,Bo,Cy,Cy / 2024-03-02,Cy,Ann,Ann", &[], "Ann beat Bo|Cy beat Bo|Ann beat Cy"),
        ("Challenger,Defender,Challenger rank,Defender rank,Outcome / Ann,Bo,7,2,Successful / Cy,Ann,5,2,Defended / Bo,Cy,7,5,Defended", &["Ann", "Ann"], "Ann beat Bo|Ann beat Cy|Cy beat Bo"),
        ("White,Black,White rank,Black rank,Result / Ann,Bo,7,2,1-0 / Cy,Ann,5,7,0-1", &[], "Ann beat Bo|Ann beat Cy"),
        ("Player 1,Player 2,Score,Won by / Ann,Flo,7-0,F / Bo,Flo,7-1,B / Bo,Ann,7-1,A", &[], "Flo beat Ann|Bo beat Flo|Ann beat Bo"),
        ("Player 1,Player 2,P1 remaining,P2 remaining / Ann,Bo,0,40 / Cy,Ann,32,0", &["The lowest"], "Ann beat Bo|Ann beat Cy"),
        ("Player 1,Player 2,Score 1,Score 2,Remarks / Ann,Bo,2,1,Ann retired injured / Cy,Bo,2,1,Bo retired", &["Bo"], "Bo beat Ann|Cy beat Bo"),
        ("winner,loser,status / Ann,Bo,confirmed / Cy,Ann,deleted", &["Leave the row out"], "Ann beat Bo"),
        ("red_def,red_att,blue_def,blue_att,red,blue / Ann,Bo,Cy,Di,7,10", &[], "Cy + Di beat Ann + Bo"),
        ("Home,Away,HG,AG,Pens / Ann,Bo,2,4, / Cy,Ann,2,2,5-4 / Bo,Cy,1,0,", &["Cy", "Bo"], "Bo beat Ann|Cy beat Ann|Bo beat Cy"),
        ("game,player,place / 1,Ann,4 / 1,Bo,2 / 1,Cy,1 / 1,Di,3", &[], "1. Cy, 2. Bo, 3. Di, 4. Ann"),
        ("Partia;Gracz;Miejsce;Elo po / 1;Ann;1;1442 / 1;Bo;3;1402 / 1;Cy;2;1454 / 2;Ann;2;1440 / 2;Bo;1;1410", &["1. Ann, 2. Cy, 3. Bo"], "1. Ann, 2. Cy, 3. Bo|Bo beat Ann"),
        ("date,winner,loser,stage / 2024-03-01,Ann,Bo,Main draw", &["Ann, as the row says"], "Ann beat Bo"),
        ("date,white,black,result,end / 2024-03-01,Ann,Bo,1-0,Time forfeit / 2024-03-02,Bo,Cy,1-0,FF", &[], "Ann beat Bo|Bo beat Cy (unrated: not played)"),
    ];
    assert_each(cases, |&(text, answers, expected)| {
        assert_eq!(games(&after_answers("zone", lines(text), answers)).join("|"), expected, "{text}");
    });
}

#[test]
#[rustfmt::skip]
fn an_example_row_teaches_a_sheet_that_nothing_fits() {
    let example = |players: &[usize], result: &[usize], date, game| Example { players: players.into(), result: result.into(), date, game };
    let cases: &[(&str, Example, &[&str], &str)] = &[
        ("foo,bar,baz,qux / 7,2024-03-04,8,V / 8,2024-03-05,9,P", example(&[0, 2], &[3], Some(1), None), &["7", "9"], "7 beat 8|9 beat 8"),
        ("Venue,Referee,Year,Week / Ann,Bo,3,5 / Cy,Ann,9,2", example(&[0, 1], &[2, 3], None, None), &["Bo"], "Bo beat Ann|Cy beat Ann"),
        ("player1,player2 / Ann,Bo / Cy,Ann", example(&[0, 1], &[], None, None), &["Bo"], "Bo beat Ann|Ann beat Cy"),
        ("h,i,j,k,m / Ann,Bo,Cy,Di,10-4 / Bo,Cy,Di,Ann,3-10", example(&[0, 3, 1, 2], &[4], None, None), &["Ann + Di"], "Ann + Di beat Bo + Cy|Cy + Di beat Bo + Ann"),
        ("Race,Driver,Time / 1,Ann,2:30.524 / 1,Bo,2:22.511", example(&[1], &[2], None, Some(0)), &["Bo"], "Bo beat Ann"),
        ("A,B,A1,B1,A2,B2,A3,B3 / Ann,Bo,11,9,6,11,0,11 / Cy,Ann,11,0,11,7,,", example(&[0, 1], &[2, 3, 4, 5, 6, 7], None, None), &["Bo"], "Bo beat Ann|Cy beat Ann"),
        ("h,i,j / 31,101,a / 20,102,a / 12,101,b / 18,103,b", example(&[1], &[0], None, Some(2)), &["102"], "102 beat 101|101 beat 103"),
    ];
    assert_each(cases, |(text, example, answers, expected)| {
        let source = open(lines(text).as_bytes()).unwrap();
        let sheet = &source.sheets[0];
        let before = guess::propose_from(sheet, GameFeatures::DUEL, Some(0), 1);
        let mapping = guess::learn(sheet, GameFeatures::DUEL, &before, example);
        assert_eq!(games(&answering("zone", &source, mapping, answers)).join("|"), *expected, "{text}");
    });
}

/// A script that always takes some choice of the error it gets must end with the games that the screen would give.
#[test]
fn every_question_names_an_option_that_answers_it() {
    for &(name, labels, expected) in SAMPLES {
        let mut given: Vec<(String, String)> = Vec::new();
        for label in labels.iter().map(Some).chain([None]) {
            let choices = given.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
            match (answer("zone", file(name), Answers { choices, ..Answers::default() }), label) {
                (Ok(reading), None) => assert_eq!(games(&reading.league).join("|"), expected),
                (Err(ImportError::Question(question)), Some(label)) => {
                    let choice = question.choices.iter().find(|choice| choice.label == *label).unwrap();
                    given.push((question.option.strip_prefix("answers.").unwrap().to_owned(), choice.value.clone()));
                }
                (other, _) => panic!("{name}: {:?}", other.map(|reading| games(&reading.league))),
            }
        }
    }
}

#[test]
fn other_programs_ways_of_saving_give_the_same_games() {
    let sets = String::from_utf8(file("set-scores-like-dates.csv")).unwrap();
    for separator in [";", ", "] {
        assert_eq!(games(&read("zone", sets.replace(',', separator)).league)[0], "Ada Quill beat Bram Torr");
    }
    for text in ["game,player,winner / 1,Ann,0.0 / 1,Bo,1.0", "Player 1,Player 2,Result / Ann,Bo,Bo\u{a0}won"] {
        assert_eq!(games(&read("zone", lines(text)).league), ["Bo beat Ann"], "{text}");
    }
    let with_total = lines("ann,Ann Lee,1500,true / bo,Bo Ek,1500,true / cy,Cy Ito,1500,false / Total,,4500,");
    let roster = read("zone", with_total).league;
    assert_eq!((roster.players.len(), roster.log.len()), (3, 0));
}

#[test]
fn ratings_before_and_after_are_not_taken_for_scores() {
    let text =
        lines("id,a,b,a_before,b_before,a_after,b_after / 1,Ann,Bo,1591,1609,1575,1625 / 2,Bo,Ann,1625,1575,1640,1560");
    assert_refused("zone", text, "No column was found");
}

#[test]
fn a_layout_spells_out_how_a_file_is_read() {
    let text = lines("Venue,Referee,When,Year,Week / Ann,Bo,2024-03-01,3,5");
    let with = |layout| answer("zone", &text, Answers { choices: vec![("layout", layout)], ..Answers::default() });
    assert_eq!(games(&with("player1,player2,date,score1,score2").unwrap().league), ["Bo beat Ann"]);
    assert_eq!(games(&with("Player1, Player2, date, score1, score2, lowest").unwrap().league), ["Ann beat Bo"]);
    assert_eq!(games(&with("player2,player1,-,inorder").unwrap().league), ["Bo beat Ann"]);
    assert_eq!(with("player1,foe").unwrap_err(), ImportError::Layout("foe".to_owned()));
    let source = open(&file("large-scores.csv")).unwrap();
    assert_eq!(
        layout::of(&guess::propose(&source.sheets[0], GameFeatures::DUEL)),
        "date,player1,player2,score1,score2"
    );
}

#[test]
fn a_row_without_its_game_id_never_leaves_a_power_out() {
    let powers = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];
    let sheet = |blank: &[(usize, usize)]| {
        let row = |(game, seat): (usize, usize)| {
            let id = if blank.contains(&(game, seat)) { String::new() } else { format!("g{game}") };
            format!(
                "{id},2024-03-01,{},{},{}\n",
                ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][seat],
                powers[seat],
                if seat < 2 { "draw" } else { "loss" }
            )
        };
        "game,date,player,power,result\n".to_owned() + &String::from_iter((0..21).map(|at| row((at / 7, at % 7))))
    };
    let seats = |blank, answers| {
        Vec::from_iter(after_answers("jdpr", sheet(blank), answers).log.iter().map(|game| game.seats.len()))
    };
    assert_eq!(seats(&[(1, 0)], &[]), [7, 7, 7]);
    assert_eq!(seats(&[(0, 6), (2, 3)], &[]), [7, 7, 7]);
    // Either Austria could be of either game.
    assert_eq!(seats(&[(1, 0), (2, 0)], &["Yes, skip them"]), [7]);
}
