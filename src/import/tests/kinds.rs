//! The kinds of sheet that clubs keep, each in more than one form. In a file here, `/` between spaces ends a line.

use super::*;
use crate::import::cells::results::Meaning;
use crate::import::mapping::RowMark;
use crate::model::player::PlayerIndex;

fn file(lines: &str) -> String {
    lines.replace(" / ", "\n")
}

/// Each file must give these games with no question and no row skipped.
#[track_caller]
fn assert_all(system: &str, expected: &str, files: &[&str]) {
    let fault = |lines: &&str| match try_read(system, file(lines)) {
        Ok(it) if games(&it.league).join("; ") == expected && it.problems.iter().all(|it| !it.skipped) => None,
        Ok(it) => Some(format!("{lines}\n  {:?} {:?}", games(&it.league), problems(&it))),
        Err(error) => Some(format!("{lines}\n  {error}")),
    };
    let faults: Vec<String> = files.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[track_caller]
fn assert_asked(topic: Topic, files: &[&str]) {
    let fault = |lines: &&str| match try_read("zone", file(lines)) {
        Err(ImportError::Question(question)) if question.topic == topic => None,
        other => Some(format!("{lines}\n  {:?}", other.map(|it| games(&it.league)))),
    };
    let faults: Vec<String> = files.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

const TWO: &str = "Ann beat Bo; Ann beat Cy";

#[test]
#[rustfmt::skip]
fn a_score_belongs_to_the_name_beside_it() {
    assert_all("zone", TWO, &[
        "Black,Score,White,Score / Ann,40,Bo,24 / Cy,20,Ann,44",
        "Away,Goals,Home,Goals / Ann,4,Bo,2 / Cy,0,Ann,1",
        "Away,Score,Score,Home / Ann,4,2,Bo / Cy,0,1,Ann",
        "Score,Black,Score,White / 40,Ann,24,Bo / 20,Cy,44,Ann",
        "Black,White,Score 1,Score 2 / Ann,Bo,40,24 / Cy,Ann,20,44",
        "Black,White,White score,Black score / Ann,Bo,24,40 / Cy,Ann,44,20",
        "Schwarz;Steine;Weiß;Steine / Ann;40;Bo;24 / Cy;20;Ann;44",
        "Black,White,White discs,Black discs / Ann,Bo,24,40 / Cy,Ann,44,20",
        "Corp,Runner,Runner agendas,Corp agendas / Ann,Bo,2,7 / Cy,Ann,7,3",
        "awayteamname,hometeamname,homegoals,awaygoals / Ann,Bo,0,2 / Cy,Ann,1,0",
        "Left,Right,Right score,Left score / Ann,Bo,3,5 / Cy,Ann,2,1",
        "Visitor,PTS,Home,PTS / Ann,101,Bo,99 / Cy,80,Ann,90",
        "Player 2,Points,Player 1,Points / Ann,5,Bo,3 / Cy,1,Ann,2",
        "Opponent,Score,Player,Score / Ann,5,Bo,3 / Cy,1,Ann,2",
        "Player,Opponent,For,Against / Ann,Bo,5,3 / Cy,Ann,1,2",
        "Red,Blue,Blue score,Red score / Ann,Bo,3,5 / Cy,Ann,2,1",
        "teamAName,teamBName,teamAScore,teamBScore / Ann,Bo,5,3 / Cy,Ann,1,2",
        "p1name,p2name,p1score,p2score / Ann,Bo,5,3 / Cy,Ann,1,2",
        "Player 1,Player 2,P1,P2 / Ann,Bo,5,3 / Cy,Ann,1,2",
        "HomeTeam,AwayTeam,FTHG,FTAG,FTR / Ann,Bo,2,1,H / Cy,Ann,0,1,A",
        "player1;player2;score1;score2 / Ann;Bo;45,86;31,847 / Cy;Ann;20,382;27,7",
        "player1;player2;score1;score2 / Ann;Bo;1.200;950 / Cy;Ann;870;2.050",
        "player1,player2,score1,score2 / Ann,Bo,13,12.500 / Cy,Ann,9.125,10",
    ]);
    assert_asked(Topic::Layout, &["Black,White,Score / Ann,Bo,40-24 / Cy,Ann,20-44", "Away,Home,Result / Ann,Bo,W / Cy,Ann,L"]);
}

#[test]
#[rustfmt::skip]
fn results_in_words_figures_and_sets() {
    assert_all("zone", TWO, &[
        "Black,White,Result / Bo,Ann,1-0 / Ann,Cy,0-1",
        "Black,White,Winner / Ann,Bo,B / Cy,Ann,W",
        "Black,White,Result / Ann,Bo,Black wins / Cy,Ann,White",
        "White,Black,Result / Ann,Bo,W+R / Cy,Ann,B+12.5",
        "Black,White,Winner / Bo,Ann,W / Cy,Ann,W",
        "Who lost?,Who won? / Bo,Ann / Cy,Ann",
        "Your name,Opponent's name,Did you win? / Ann,Bo,Yes / Cy,Ann,No",
        "Player 1,Player 1 team,Player 2,Player 2 team,Result / Ann,Ajax,Bo,Roma,1 / Cy,Ajax,Ann,Roma,0",
        "p1,p2,score1,score2,score3 / Ann,Bo,0-6,7-5,7-5 / Cy,Ann,4-6,4-6,",
        "p1,p2,score / Ann,Bo,4-6 6-3 [10-8] / Cy,Ann,6/4 3/6 2/6",
        "p1,p2,result / Ann,Bo,W / Cy,Ann,11-9 5-11 7-11",
        "Red,Blue,Winner / Ann,Bo,red / Cy,Ann,blue",
        "Player 1,Player 2,Result / Ann,Bo,Bo resigned / Cy,Ann,Cy lost",
        "Player 1,Player 2,Result / Ann,Bo,Ann won 3-1 / Cy,Ann,Ann wins",
        "Player 1,Player 2,Winner,Result / Ann,Bo,Ann,by resignation / Cy,Ann,Ann,pinfall",
        "Player 1,Player 2,Winner / Ann,Bo,Player 1 / Cy,Ann,Player 2",
        "Player,Opponent,Pts / Ann,Bo,2 / Cy,Ann,0",
        "Player,Opponent,Won / Ann,Bo,yes / Cy,Ann,no",
        "Player 1,Player 2,Game 1,Game 2,Game 3 / Ann,Bo,5-11,11-9,11-9 / Cy,Ann,11-0,9-11,9-11",
        "A1,B1,Set 1 A,Set 1 B,Set 2 A,Set 2 B,Set 3 A,Set 3 B / Ann,Bo,0,6,7,5,7,6 / Cy,Ann,4,6,4,6,,",
        "player1,player2,result / Ann,Bo,0-6 7-6(5) 7-5 / Cy,Ann,6:0 5:7 5:7",
        "winner,loser,score / Ann,Bo,1-3 / Ann,Cy,6-4 2-1 ret.",
        "winner_id,winner_name,loser_id,loser_name / 7,Ann,8,Bo / 7,Ann,9,Cy",
        "Match,Winner / Ann v Bo,Ann / Cy v Ann,Ann",
        "Fixture,Result / Ann - Bo,2:0 / Cy - Ann,1:4",
        "Date,Result / 2024-03-01,Ann beat Bo / 2024-03-02,Cy lost to Ann",
        "Ann 3-1 Bo / Cy 0-2 Ann",
        "4 Mar 2024: Ann beat Bo / 5 Mar 2024: Cy lost to Ann 1-3",
        "Club night / 4 March 2024 / - Ann def. Bo 6-4, 6-2 / - Ann defeated Cy.",
        "{\"games\": [{\"white\": \"Ann\", \"black\": \"Bo\", \"result\": 1}, {\"result\": 0, \"white\": \"Cy\", \"black\": \"Ann\"}]}",
        "{\"winner\": \"Ann\", \"loser\": \"Bo\"} / {\"winner\": \"Ann\", \"loser\": \"Cy\", \"note\": null}",
        "[White \"Ann\"] / [Black \"Bo\"] / [Result \"1-0\"] /  / 1. e4 { a / [White \"x\"] } 1-0 /  / [White \"Cy\"] / [Black \"Ann\"] / [Result \"0-1\"]",
        "Player,Pts,,Winner,Loser / Ann,2,,Ann,Bo / Bo,0,,Ann,Cy / Cy,0,,,",
        "Winner,Loser / Ann [1510],Bo [1490?] / Ann (+12),Cy (-12)",
    ]);
    assert_all("zone", "Win beat Drew; Tie beat Win; Drew tied with Tie", &["P1,P2,Result / Drew,Win,Win / Win,Tie,Tie / Drew,Tie,draw"]);
    assert_all("zone", "Drew Ek beat Ann Lee", &["P1,P2,Winner / Ann Lee,Drew Ek,Drew", "P1,P2,Result / Ann Lee,Drew Ek,Drew won"]);
    assert_reads("zone", "date,p1,p2,result\n2024-03-01,Ann,Drew Ek,Drew", &[], &["2 skipped: “Drew” is not a result"]);
    assert_all("zone", "Ann tied with Bo; Ann beat Cy", &["Home,Away,Result / Ann,Bo,0-0 / Ann,Cy,1-0"]);
    assert_asked(Topic::Meanings, &["player1,player2,winner / Ann,Bo,0 / Cy,Ann,1", "Player,Opponent,Result / Ann,Bo,7 / Cy,Ann,1 / Cy,Bo,4"]);
    assert_asked(Topic::Layout, &["Home,Away,Home goals,Away goals,Home points,Away points / Ann,Bo,1,2,14,9", "White,Black,Handicap,Komi / Ann,Bo,2,6"]);
}

#[test]
fn a_score_is_kept_in_the_order_of_the_sides() {
    let reading = read("zone", file("Player 1,Player 2,Winner,Score / Ann,Bo,Ann,3-1 / Ann,Cy,Cy,3-2"));
    assert_eq!(scores(&reading.league), ["3–1", "2–3"]);
    assert_eq!(scores(&read("zone", file("Black,Score,White,Score / Ann,40,Bo,24")).league), ["24–40"]);
}

#[test]
#[rustfmt::skip]
fn teams_and_names_in_parts() {
    assert_all("zone", "Ann + Bo beat Cy + Di", &[
        "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2,Team 1 Score,Team 2 Score / Ann,Bo,Cy,Di,10,4",
        "player1_team1,player1_team2,player2_team1,player2_team2,score / Ann,Cy,Bo,Di,10-4",
        "A1,A2,B1,B2,Score A,Score B / Ann,Bo,Cy,Di,21,15",
        "Red Attack,Red Defence,Blue Attack,Blue Defence,Winner / Ann,Bo,Cy,Di,Red",
        "Player 1,Partner 1,Player 2,Partner 2,Score 1,Score 2 / Ann,Bo,Cy,Di,10,3",
        "Player 1,Partner,Player 2,Partner,Score / Ann,Bo,Cy,Di,10-3",
        "Winner,Winner's partner,Loser,Loser's partner / Ann,Bo,Cy,Di",
        "[{\"winners\": [\"Ann\", \"Bo\"], \"losers\": [\"Cy\", \"Di\"]}]",
        "game,player,team,result / 1,Ann,x,win / 1,Bo,x,win / 1,Cy,y,loss / 1,Di,y,loss",
    ]);
    assert_all("zone", "Ann Lee beat Bo Ek", &["White first name,White last name,Black first name,Black last name,Result / Ann,Lee,Bo,Ek,1-0"]);
    assert_all("zone", "Lee, Ann beat Lee, Bo; Ek, Bo beat Lee, Ann", &["winner;loser / Lee, Ann;Lee, Bo / Ek, Bo;Lee, Ann"]);
    assert_eq!(table(&read("zone", file("First name,Last name,Rating / Ann,Lee,1700 / Ann,Ek,1500")).league), "Ann Lee 1700, Ann Ek 1500");
    assert_asked(Topic::Teams, &[
        "winner,loser / Ann/Bo,Cy/Di / Ann/Cy,Bo/Di",
        "winner,loser / Ann and Bo,Cy and Di / Cy and Ann,Di and Bo",
        "Winner,Losers / Ann,\"Bo, Cy\" / Bo,\"Ann, Di\"",
        "Team 1,Team 2,Score / Ann+Bo,Cy+Di,10-2",
    ]);
    assert_asked(Topic::Layout, &[
        "Player 1,Player 2,Player 3,Player 4,Score 1,Score 2 / Ann,Bo,Cy,Di,10,4",
        "Winner,Loser 1,Loser 2 / Ann,Bo,Cy",
        "2024-03-01,Ann,Bo,Cy,Di,10,4 / 2024-03-01,Cy,Ann,Di,Bo,3,10 / 2024-03-02,Bo,Di,Ann,Cy,10,9",
    ]);
    assert_asked(Topic::UnusedNames, &["Winner,With,Loser,And / Ann,Bo,Cy,Di / Bo,Cy,Di,Ann"]);
    assert_asked(Topic::OddNames, &["winner,loser / Ann 1500,Bo 1480 / Ann 1510,Bo 1470", "winner,loser / Ann 10,Bo 7 / Bo 10,Cy 2 / Cy 10,Ann 8", "winner,loser / Ann 3-1,Bo / Cy 3-0,Ann"]);
    let strangers: String = (0..20).map(|game| format!(" / w{game},l{game}")).collect();
    assert_asked(Topic::Strangers, &[&format!("winner,loser{strangers}")]);
    let first_round = file(&format!("date,winner,loser{}", strangers.replace("/ ", "/ 2024-03-04,")));
    assert_eq!(read("zone", first_round).league.log.len(), 20);
}

#[test]
#[rustfmt::skip]
fn games_of_more_sides() {
    assert_all("zone", "1. Bo, 2. Ann, 3. Cy; Cy beat Ann", &[
        "Player,Score,Player,Score,Player,Score / Ann,8,Bo,9,Cy,2 / Ann,1,Cy,4,,",
        "P1,P2,P3,P1 place,P2 place,P3 place / Ann,Bo,Cy,2,1,3 / Ann,Cy,,2,1,",
        "Round,Table,Name,VP / 1,1,Ann,8 / 1,1,Bo,9 / 1,1,Cy,2 / 2,1,Ann,1 / 2,1,Cy,4",
        "Game,Player,Seat,Total / a,Ann,1,8 / a,Bo,2,9 / a,Cy,3,2 / b,Ann,1,1 / b,Cy,2,4",
        "Game,Player,Score,Winner / 1,Ann,9,Bo / 1,Bo,9,Bo / 1,Cy,2,Bo / 2,Ann,1,Cy / 2,Cy,4,Cy",
        "Game,Player,Score,Won / 1,Ann,30, / 1,Bo,10,x / 1,Cy,52, / 2,Ann,40, / 2,Cy,4,x",
        "Game,Player,Country,Place / 1,Ann,SE,2 / 1,Bo,SE,1 / 1,Cy,NZ,3 / 2,Ann,SE,2 / 2,Cy,NZ,1",
        "Date,Game,Player,Place / 2024-03-01,Go,Bo,1 / ,,Ann,2 / ,,Cy,3 / ,,Cy,1 / ,,Ann,2",
        "Date,Time,Game,Player,Score / 2024-03-01,19:00,Go,Ann,8 / 2024-03-01,19:00,Go,Bo,9 / 2024-03-01,19:00,Go,Cy,2 / 2024-03-01,20:00,Go,Ann,1 / 2024-03-01,20:00,Go,Cy,4",
        "Players,Scores / Ann;Bo;Cy,8;9;2 / Ann;Cy,1;4",
        "Ann 8, Bo 9, Cy 2 / Ann 1, Cy 4",
        "1. Bo, 2. Ann, 3. Cy / Cy beat Ann",
    ]);
    assert_asked(Topic::Grouping, &[
        "Date,Game,Player,Score / 2024-03-01,Go,Ann,8 / 2024-03-01,Go,Bo,9 / 2024-03-01,Go,Cy,2 / 2024-03-01,Go,Ann,1 / 2024-03-01,Go,Bo,4",
        "Date,Player,Score / 2024-03-01,Ann,8 / 2024-03-01,Bo,9 / 2024-03-02,Ann,1 / 2024-03-02,Bo,4",
    ]);
    assert_asked(Topic::HighOrLow, &["Game,Player,Strokes / 1,Ann,70 / 1,Bo,74", "Game,Player,Result / 1,Ann,2 / 1,Bo,1 / 1,Cy,3"]);
    assert_asked(Topic::Layout, &["Game,Player,Points,VP / 1,Ann,3,7 / 1,Bo,5,2", "Game,Player,Bees,Wasps / 1,Ann,3,2 / 1,Bo,5,1"]);
    assert_asked(Topic::Layout, &["game,player,position,score / 1,Ann,1,5 / 1,Bo,2,9 / 1,Cy,3,7"]);
    let by_heading = "Date,Game,Ann,Bo,Cy / 2024-03-01,Go,8,9,2 / 2024-03-02,Go,1,,4";
    assert_asked(Topic::HighOrLow, &[by_heading]);
    assert_eq!(games_after("zone", file(by_heading), |_| {}), ["1. Bo, 2. Ann, 3. Cy", "Cy beat Ann"]);
    let pairs = file("Date,Game,Player,Place / 2024-03-01,Go,Ann,1 / 2024-03-01,Go,Bo,2 / 2024-03-01,Go,Cy,1 / 2024-03-01,Go,Di,2");
    for layout in ["date,game,player,place,byfirstplace", "date,game,player,place,every2"] {
        let reading = answer("zone", &pairs, Answers { choices: vec![("layout", layout)], ..Answers::default() }).unwrap();
        assert_eq!(games(&reading.league), ["Ann beat Bo", "Cy beat Di"]);
    }
}

#[test]
#[rustfmt::skip]
fn diplomacy_by_its_centres() {
    assert_all("jdpr", "Solo for Cy (France, 18); also survived: Ann (Austria, 9); Standard, partial press", &[
        "Power,Player,SCs / Austria,Ann,9 / England,Bo,0 / France,Cy,18",
        "Power,Player,SCs,Eliminated / Austria,Ann,9, / England,Bo,,F04 / France,Cy,18,",
        "Austria,England,France,Austria centres,England centres,France centres / Ann,Bo,Cy,9,0,18",
        "Game 12 / Austria (Ann): 9 / England (Bo): 0 / France (Cy): 18 / Germany (Di): 0 / Italy (Ed): Eliminated in 1904",
    ]);
    assert_all("jdpr", "Solo for Cy (France); Standard, partial press", &[
        "Board,Country,Name,Won / 1,Austria,Ann,no / 1,England,Bo,no / 1,France,Cy,yes",
    ]);
    let solo = ["Solo for Cy (France); Standard, partial press"];
    assert_reads("jdpr", &file("Power,Player,Result,SCs / Austria,Ann,loss, / France,Cy,solo,18"), &solo, &["2: The file has no dates", "2: Only some powers"]);
    assert_reads("jdpr", &file("Power,Player,Result,Score / Austria,Ann,loss,0 / France,Cy,solo,100"), &solo, &["2: The file has no dates", "2: A board's scores"]);
    let game = read("ghost", file("Power,Player,SCs,Eliminated,Points / Austria,Ann,,Fall 1904,-5 / France,Cy,18,,")).league.log.remove(0);
    assert_eq!((game.holdings[0].out_in, game.seats[0].points, game.seats[1].points), (Some(1904), Some(-5.0), None));
    assert_reads("jdpr", &file("Power,Player,SCs / Austria,Ann,17 / France,Cy,18"), &[], &["2: The file has no dates", "2 skipped: The centres add up to 35"]);
}

#[test]
fn eighteen_centres_overrule_a_sheets_draw() {
    let sheet = file("Power,Player,Result,SCs / Austria,Ann,draw,18 / England,Bo,draw,4 / France,Cy,loss,0");
    let solo = ["Solo for Ann (Austria, 18); also survived: Bo (England, 4); Standard, partial press"];
    assert_reads("jdpr", &sheet, &solo, &["2: The file has no dates", "2: Austria has 18 centres"]);
}

#[test]
fn places_against_their_scores_are_remarked_on() {
    let game = |number: u8, scores: [u8; 3]| {
        let row =
            |(name, place): (&str, usize)| format!("{number},2024-03-0{number},{name},{place},{}\n", scores[place - 1]);
        [("Ann", 1), ("Bo", 2), ("Cy", 3)].map(row).concat()
    };
    let sheet = format!("game,date,player,place,score\n{}{}", game(1, [10, 8, 6]), game(2, [6, 8, 10]));
    let sheet = sheet + &game(3, [9, 8, 7]) + &game(4, [9, 5, 4]);
    assert_eq!(
        problems(&read("zone", sheet)),
        ["5: The score goes against the result. In such games the result counts."]
    );
}

#[test]
fn an_invisible_name_is_skipped() {
    let sheet = "date,winner,loser\n2024-03-01,Ann,Bo\n2024-03-02,\u{3164},Bo\n2024-03-03,Bo,Ann\n2024-03-04,Ann,Bo\n";
    assert_reads("zone", sheet, &["Ann beat Bo", "Bo beat Ann", "Ann beat Bo"], &["3 skipped: A name needs"]);
}

#[test]
fn tournaments_by_their_rounds() {
    let crosstable = "Rk.;Name;Rtg;1.Rd;2.Rd / 1;Ann;1500;2w1;3b½ / 2;Bo;1400;1b0;-1 / 3;Cy;1300;-1;1w½";
    let signed = "#,Player,R1,R2 / 1,Ann,+2,=3 / 2,Bo,-1,bye / 3,Cy,bye,=1";
    assert_all("zone", "Ann beat Bo; Ann tied with Cy", &[crosstable, signed]);
    assert_refused("zone", file("Name,Ann,Bo,Cy,Points / Ann,x,1,1,2 / Bo,0,x,1,1 / Cy,0,0,x,0"), "a grid of players");
    assert_refused(
        "zone",
        file("No,Name,1,2,3,Points / 1,Ann,*,1,1,2 / 2,Bo,0,*,1,1 / 3,Cy,0,0,*,0"),
        "a grid of players",
    );
}

#[test]
fn whatever_the_page_says_of_a_match_it_can_read() {
    for league in (0..40).map(crate::testing::generate::league).filter(|league| !league.log.is_empty()) {
        let plain = |player: PlayerIndex| {
            ["Ann", "Bo Ek", "Zoë", "O'Hara"][player.0 % 4].to_owned() + &"x".repeat(player.0 / 4)
        };
        let names: Vec<String> = PlayerIndex::all(league.players.len()).map(plain).collect();
        let say = |entry: &Entry| describe::entry(entry, &league.rules, &|player| &names[player]);
        let said: Vec<String> = league.log.iter().map(say).collect();
        let text: String = league
            .log
            .iter()
            .zip(&said)
            .map(|(entry, words)| format!("{}: {words}\n", entry.date.long_format()))
            .collect();
        if league.system_info().games.board {
            assert!(
                !league.log.iter().any(Entry::is_rated_game)
                    || try_read("jdpr", &text).err() == Some(ImportError::WinnersOnly)
            );
            continue;
        }
        let copy = read(league.rules.key(), &text).league;
        let again: Vec<String> =
            copy.log.iter().map(|entry| describe::entry(entry, &copy.rules, &|id| copy.name_of(id))).collect();
        assert_eq!(again, said, "{text}");
    }
}

#[test]
fn dates_that_lean_on_others() {
    let dated = |lines: &str, year| {
        dates(&answer("zone", file(lines), Answers { year, day_first: Some(true), ..Answers::default() }).unwrap())
    };
    let rows = |dates: [&str; 3]| {
        dates.iter().fold("date,winner,loser".to_owned(), |file, date| format!("{file} / {date},Ann,Bo"))
    };
    assert_eq!(dated(&rows(["20 Nov", "Dec 28", "4 Jan"]), Some(2023)), ["2023-11-20", "2023-12-28", "2024-01-04"]);
    assert_eq!(dated(&rows(["04/01", "28/12", "20/11"]), Some(2023)), ["2024-01-04", "2023-12-28", "2023-11-20"]);
    assert_eq!(dated(&rows(["1 Mar", "20 Nov", "25 Nov"]), Some(2023)), ["2023-03-01", "2023-11-20", "2023-11-25"]);
    assert_eq!(dated(&rows(["?", "2024-03-01", "2024-??-??"]), None), ["2024-03-01"; 3]);
    assert_eq!(
        dated("winner,loser / Mon 4 March 2024 / Ann,Bo / 5.3.2024 / Ann,Bo", None),
        ["2024-03-04", "2024-03-05"]
    );
    assert_eq!(dated("Date,Timestamp,Winner,Loser / 2024-03-04,2024-04-01 10:00,Ann,Bo", None), ["2024-03-04"]);
    let above = "5 Oct 2024 / winner,loser / Ann,Bo / Week 2 - 12 October 2024 / Ann,Bo";
    assert_eq!(dated(above, None), ["2024-10-05", "2024-10-12"]);
    assert_eq!(
        dated("Timestamp,Winner,Loser,When did you play? / 2024-04-01 10:00,Ann,Bo,2024-03-04", None),
        ["2024-03-04"]
    );
    assert_asked(Topic::Year, &[&rows(["20 Nov", "Dec 28", "4 Jan"])]);
    assert_asked(Topic::DayOrMonth, &[&rows(["06/02/2024", "14/06/2024", "06/09/2024"])]);
    assert_asked(
        Topic::Owner,
        &[
            "Date,Opponent,My score,Their score / 2024-03-01,Bo,11,7",
            "Partner,Opponent 1,Opponent 2,Result / Ann,Bo,Cy,W",
        ],
    );
}

#[test]
fn what_is_not_rated_or_not_kept_is_said() {
    let chess = file("white,black,result / Ann,Bo,0-1 forfeit / Ann,Bo,-:+ / Ann,Bo,0-0 / Ann,Bo,½-½");
    let rated: Vec<bool> = read("zone", chess).league.log.iter().map(Entry::is_rated_game).collect();
    assert_eq!(rated, [false, false, false, true]);
    let facts = "date,player1,player2,result,length\n2024-03-04,Ann,Bo,dv,7";
    assert_reads(
        "zone",
        facts,
        &["Ann beat Bo"],
        &["2: These rules make nothing of decisive", "2: These rules make nothing of a match's"],
    );
    let unknown: String = (0..5).map(|_| " / Ann,Bo,V").collect();
    assert_asked(Topic::Meanings, &[&format!("player1,player2,result / Ann,Bo,D{unknown}")]);
    assert_asked(Topic::ManySkipped, &[&format!("player1,player2,result / Ann,Bo,D{}", " / Ann,,W".repeat(3))]);
}

#[test]
fn the_keeper_can_mark_rows_and_say_what_words_mean() {
    let sheet = file("game,player1,player2,mode,result / Chess,Ann,Bo,R,V / Darts,Bo,Ann,R,V / Chess,Cy,Bo,U,V");
    let taken = games_after("zone", sheet, |mapping| {
        mapping.columns[0].marks.insert("Chess".to_owned(), RowMark::Only);
        mapping.columns[3].marks.insert("U".to_owned(), RowMark::Unrated);
        mapping.columns[4].meanings.insert("V".to_owned(), Some(Meaning::win_for(0)));
    });
    assert_eq!(taken, ["Ann beat Bo", "Cy beat Bo (unrated)"]);
}
