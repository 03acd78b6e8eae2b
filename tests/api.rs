//! The public API. Between equals, a Zone win moves half of K, and a backgammon win over one point 2 × K.

use ladderbook::{Board, SeasonOptions, score_board, season};
use ladderbook::{League, Options, from_link, jdpr_what_if, read, standings, to_link};

const TODAY: &str = "2024-06-01";
const ONE_WIN: &str = "date,winner,loser,length\n2024-03-01,Ann,Bo,1\n";
const LADDER: &str = "date,player1,player2,result\n2024-01-10,Ann,Bo,dv\n2024-05-01,Cy,Bo,d\n";

fn options(system: &str, set: impl Fn(&mut Options)) -> Options {
    let mut options = Options::new(system);
    set(&mut options);
    options
}

fn league(file: &str, options: &Options) -> League {
    read(file.as_bytes(), options, TODAY).unwrap().league
}

fn table(league: &League, as_of: Option<&str>) -> Vec<String> {
    let lines = standings(league, as_of).unwrap().into_iter();
    lines.map(|line| format!("{:?} {} {} {} {}", line.rank, line.name, line.rating, line.games, line.active)).collect()
}

#[test]
fn each_option_reaches_its_system_and_no_other() {
    let duel = "game,date,player,power,result,variant,factor\n\
        1,2024-03-01,Ann,North,solo,Duel,1\n1,2024-03-01,Bo,South,loss,Duel,1\n";
    let rematch = format!("{duel}{}", duel.split_once('\n').unwrap().1.replace("1,2024-03-01", "2,2024-03-02"));
    let best = |file, options| standings(&league(file, &options), None).unwrap()[0].rating;
    let ratings = [
        best(ONE_WIN, options("zone", |it| (it.edition, it.ramp) = (Some("none".to_owned()), Some(false)))),
        best(ONE_WIN, options("zone", |it| (it.start, it.k) = (Some(1000.0), Some(5.0)))),
        best(ONE_WIN, options("zone", |it| (it.k, it.whole_numbers) = (Some(5.0), Some(false)))),
        best(ONE_WIN, options("backgammon", |it| it.k = Some(-1.0))),
        best(ONE_WIN, options("backgammon", |it| (it.start, it.ramp) = (Some(1800.0), Some(false)))),
        // The first game pays 37.5 in either edition. Then X is 2 / (1 + e^−0.15), and E × V is 51 / 11 × 7.5 or
        // 31 / 11 × 12.5.
        best(&rematch, Options::new("jdpr")),
        best(&rematch, options("jdpr", |it| it.edition = Some("2003".to_owned()))),
    ];
    assert_eq!(
        ratings.map(|rating| (100.0 * rating).round() / 100.0),
        [1616.0, 1003.0, 1602.5, 1509.98, 1802.0, 1069.67, 1070.09]
    );
}

#[test]
fn standings_are_of_the_last_day_mentioned_unless_told() {
    let league = league(LADDER, &Options::new("ladder"));
    assert_eq!(table(&league, None), ["Some(1) Bo 8 2 true", "Some(2) Cy 7 1 true", "None Ann 15 1 false"]);
    assert_eq!(
        table(&league, Some("2024-01-10")),
        ["Some(1) Ann 15 1 true", "Some(2) Bo 1 1 true", "None Cy 0 0 false"]
    );
}

#[test]
fn a_league_survives_its_link_and_its_backup() {
    let league = league(LADDER, &Options::new("ladder"));
    let url = to_link(&league, "https://example.org/club/#/leagues", TODAY).unwrap();
    assert!(url.starts_with("https://example.org/club/#/s/3L"), "{url}");
    assert_eq!(from_link(&url).as_ref(), Ok(&league));
    assert_eq!(League::from_json(&league.to_json()), Ok(league));
}

#[test]
fn every_refusal_names_its_cause() {
    let zone = Options::new("zone");
    let ladder = league(LADDER, &Options::new("ladder"));
    let reading = |options| read(ONE_WIN.as_bytes(), &options, TODAY).err();
    let result_link = include_str!("fixtures/v1/result.link");
    for (refusal, cause) in [
        (reading(Options::new("chess")), "The system must be jdpr, ladder, glicko, zone, backgammon or ghost."),
        (reading(options("jdpr", |it| it.edition = Some("2004".to_owned()))), "published or 2003"),
        (reading(options("zone", |it| it.start = Some(f64::NAN))), "The starting rating must be"),
        (reading(options("zone", |it| it.k = Some(f64::INFINITY))), "K must be"),
        (reading(options("zone", |it| it.forgive_every = Some(0))), "forgiveEvery"),
        (read(b"", &zone, TODAY).err(), "empty"),
        (read(ONE_WIN.as_bytes(), &zone, "tomorrow").err(), "today: A date must be"),
        (standings(&ladder, Some("2024-02-30")).err(), "asOf: A date must be"),
        (from_link("https://example.org/").err(), "not a Ladderbook link"),
        (from_link(result_link).err(), "one result"),
        (League::from_json("{}").err(), "not a Ladderbook backup"),
        (jdpr_what_if(f64::NAN, 0, [1000.0; 6], "none", 7.0).err(), "The rating must be"),
        (jdpr_what_if(1000.0, 0, [1e300; 6], "none", 7.0).err(), "opponents"),
        (jdpr_what_if(1000.0, 0, [1000.0; 6], "loud", 7.0).err(), "The press must be"),
        (jdpr_what_if(1000.0, 0, [1000.0; 6], "none", 8.0).err(), "rated players"),
    ] {
        assert!(refusal.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{cause}: {refusal:?}");
    }
}

/// The scores are DipTV's.
#[test]
fn a_board_is_scored_or_refused_with_the_cause() {
    let mut board = Board::new(&[18, 16, 0, 0, 0, 0, 0]);
    board.in_draw = Some([1, 1, 0, 0, 0, 0, 0].map(|drew| drew == 1).to_vec());
    assert_eq!(score_board("open-tribute", &board).unwrap(), [340.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(score_board("sum-of-squares", &Board::new(&[30, 10, 0])).unwrap(), [90.0, 10.0, 0.0]);
    for (scoring, centres, cause) in [
        ("tribute", &[17, 17, 1, 0, 0, 0, 0][..], "add up to 35"),
        ("tribute", &[30, 10, 0], "seven powers"),
        ("as-entered", &[17, 17, 0, 0, 0, 0, 0], "goes by the centres"),
        ("squares", &[17, 17, 0, 0, 0, 0, 0], "sum-of-squares, draw-size"),
        ("draw-size", &[0, 0], "must have a centre"),
        ("draw-size", &[70_000, 1], "from 0 to 1,000"),
    ] {
        let refusal = score_board(scoring, &Board::new(centres)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_ghost_league_has_ratings_and_seasons() {
    let rows =
        [12, 10, 8, 2, 1, 1, 0].iter().zip(0..).map(|(centres, n)| format!("1,2024-03-04,P{n},Power {n},{centres}\n"));
    let file = "game,date,player,power,centres\n".to_owned() + &rows.collect::<String>();
    let best = |by: &str| {
        standings(&league(&file, &options("ghost", |it| it.by = Some(by.to_owned()))), None).unwrap()[0].rating
    };
    assert_eq!(["sum-of-squares", "draw-size"].map(|by| format!("{:.3}", best(by))), ["112.630", "100.952"]);

    let mut march = SeasonOptions::new("2024-03-01", "2024-03-31");
    march.scoring = Some("c-diplo".to_owned());
    let lines = season(&league(&file, &Options::new("ghost")), &march).unwrap();
    let lines: Vec<_> = lines.iter().map(|line| (line.rank, line.points)).collect();
    assert_eq!(lines, [(1, 51.0), (2, 25.0), (3, 16.0), (4, 3.0), (5, 2.0), (5, 2.0), (7, 1.0)]);
}

#[test]
fn an_error_has_a_kind_to_match_on() {
    use ladderbook::ErrorKind;

    let kind_of_read = |file: &[u8], system| {
        ladderbook::read(file, &ladderbook::Options::new(system), "2024-03-02").unwrap_err().kind()
    };
    assert_eq!(kind_of_read(b"date,winner,loser\n2024-03-01,Ann,Bo", "chess"), ErrorKind::InvalidArgument);
    assert_eq!(kind_of_read(b"date,opponent,result\n2024-03-01,Bo,win", "zone"), ErrorKind::NeedsAnswer);
    assert_eq!(kind_of_read(b"%PDF-1.7", "zone"), ErrorKind::UnreadableFile);
    assert_eq!(kind_of_read(&vec![b'a'; 21 << 20], "zone"), ErrorKind::TooLarge);

    let kind_of_json = |json| ladderbook::League::from_json(json).unwrap_err().kind();
    assert_eq!(kind_of_json(r#"{"format":"ladderbook","version":99}"#), ErrorKind::NewerVersion);
    assert_eq!(kind_of_json("{}"), ErrorKind::InvalidLeague);

    let league = |id: &str| {
        let start = r#"{"format":"ladderbook","version":1,"name":"Club","system":"zone","settings":{}"#;
        ladderbook::League::from_json(&format!(r#"{start},"players":[],"log":[],"id":"{id}"}}"#)).unwrap()
    };
    assert_eq!(ladderbook::merge(&league("one"), &league("other")).unwrap_err().kind(), ErrorKind::CannotMerge);
}

/// The worked example of the manual's page on tournaments.
#[test]
fn a_swiss_is_ranked_by_points_buchholz_and_sonneborn_berger() {
    let mut swiss = ladderbook::TournamentOptions::new("swiss", &["Ann", "Bo", "Cy", "Di", "Ed"]);
    let games = [
        (1, "Ann", Some("Cy"), Some("1-0")),
        (1, "Di", Some("Bo"), Some("draw")),
        (1, "Ed", None, None),
        (2, "Ed", Some("Ann"), Some("0-1")),
        (2, "Bo", Some("Cy"), Some("1-0")),
        (2, "Di", None, None),
        (3, "Ann", Some("Bo"), Some("draw")),
        (3, "Di", Some("Ed"), Some("1-0")),
        (3, "Cy", None, None),
    ];
    swiss.games = games
        .map(|(round, first, second, result)| ladderbook::TournamentGame::new(round, first, second, result))
        .to_vec();
    let done = ladderbook::tournament(&swiss).unwrap();
    let rows = done.standings.iter().map(|it| (it.rank, it.name.as_str(), it.points, it.buchholz, it.sonneborn_berger));
    let expected = [
        (1, "Di", 2.5, 5.5, 4.5),
        (2, "Ann", 2.5, 4.0, 3.0),
        (3, "Bo", 2.0, 6.0, 3.5),
        (4, "Ed", 1.0, 6.0, 1.0),
        (5, "Cy", 1.0, 5.5, 1.0),
    ];
    assert_eq!((Vec::from_iter(rows), done.next), (expected.to_vec(), Vec::new()));
}

#[test]
fn a_script_that_plays_each_next_round_finishes_every_format() {
    for (format, rounds, games) in [("swiss", 3, 6), ("round-robin", 5, 10), ("knockout", 3, 4)] {
        let mut event = ladderbook::TournamentOptions::new(format, &["Ann", "Bo", "Cy", "Di", "Ed"]);
        for round in 1..=rounds {
            for game in ladderbook::tournament(&event).unwrap().next {
                assert_eq!(game.round, round, "{format}");
                let second = game.second.as_deref();
                event.games.push(ladderbook::TournamentGame::new(round, &game.first, second, second.map(|_| "0-1")));
            }
        }
        assert_eq!(ladderbook::tournament(&event).unwrap().next, []);
        assert_eq!(event.games.iter().filter(|game| game.second.is_some()).count(), games, "{format}");
    }
}

#[test]
fn an_impossible_tournament_is_refused_with_its_cause() {
    let refusal = |format, rounds, games: &[(u32, &str, &str)]| {
        let mut event = ladderbook::TournamentOptions::new(format, &["Ann", "Bo", "Cy", "Di"]);
        event.rounds = rounds;
        event.games.extend(
            games
                .iter()
                .map(|&(round, one, other)| ladderbook::TournamentGame::new(round, one, Some(other), Some("1-0"))),
        );
        ladderbook::tournament(&event).unwrap_err().to_string()
    };
    assert_eq!(refusal("swiss", Some(4), &[]), "There cannot be 4 rounds, because each entrant has only 3 to play.");
    assert_eq!(refusal("swiss", None, &[(1, "Ann", "Zed")]), "Game 1: There is no player called Zed.");
    assert_eq!(refusal("swiss", None, &[(1, "Ann", "Bo"), (1, "Cy", "Bo")]), "Game 2: Bo is already in round 1.");
    assert_eq!(refusal("swiss", None, &[(2, "Ann", "Bo")]), "Round 1 has no games, but a later round has.");
    assert_eq!(refusal("round-robin", None, &[(4, "Ann", "Bo")]), "Game 1: The round must be from 1 to 3.");
    assert_eq!(refusal("knockout", None, &[(1, "Ann", "Bo")]), "The bracket has no game for Ann v Bo in round 1.");
    assert!(refusal("round-robin", None, &[(1, "Ann", "Bo"), (2, "Bo", "Ann")]).contains("played twice"));
}
