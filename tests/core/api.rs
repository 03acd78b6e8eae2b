//! The public API. Between equals, a Zone win moves half of K, and a backgammon win over one point 2 × K.

use super::club::{self, TODAY, assert_near};
use crate::formats::link;
use crate::{League, Options, from_link, jdpr_what_if, read, standings, to_link};

const ONE_WIN: &str = "date,winner,loser,length\n2024-03-01,Ann,Bo,1\n";
const LADDER: &str = "date,player1,player2,result\n2024-01-10,Ann,Bo,dv\n2024-05-01,Cy,Bo,d\n";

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
    let (zone, backgammon) = (Options::new("zone"), Options::new("backgammon"));
    let ratings = [
        best(ONE_WIN, Options { edition: Some("none".to_owned()), ramp: Some(false), ..zone.clone() }),
        best(ONE_WIN, Options { start: Some(1000.0), k: Some(5.0), ..zone.clone() }),
        best(ONE_WIN, Options { k: Some(5.0), whole_numbers: Some(false), ..zone }),
        best(ONE_WIN, Options { k: Some(-1.0), ..backgammon.clone() }),
        best(ONE_WIN, Options { start: Some(1800.0), ramp: Some(false), ..backgammon }),
        // The first game pays 37.5 in either edition. Then X is 2 / (1 + e^−0.15), and E × V is 51 / 11 × 7.5 or
        // 31 / 11 × 12.5.
        best(&rematch, Options::new("jdpr")),
        best(&rematch, Options { edition: Some("2003".to_owned()), ..Options::new("jdpr") }),
    ];
    assert_near(&ratings, &[1616.0, 1003.0, 1602.5, 1509.98, 1802.0, 1069.67, 1070.09], 0.005);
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
    assert!(url.starts_with("https://example.org/club/#/s/1L"), "{url}");
    assert_eq!(from_link(&url).as_ref(), Ok(&league));
    assert_eq!(League::from_json(&league.to_json()), Ok(league));
}

#[test]
fn every_refusal_names_its_cause() {
    let (zone, ladder) = (Options::new("zone"), league(LADDER, &Options::new("ladder")));
    let reading = |options| read(ONE_WIN.as_bytes(), &options, TODAY).err();
    let result_link = link::of_result(&club::club(club::rules("zone"), &[]), &club::win("Ann", "Bo"));
    for (refusal, cause) in [
        (reading(Options::new("chess")), "The system must be jdpr, ladder, zone or backgammon."),
        (reading(Options { edition: Some("2004".to_owned()), ..Options::new("jdpr") }), "published or 2003"),
        (reading(Options { start: Some(f64::NAN), ..zone.clone() }), "The starting rating must be"),
        (reading(Options { k: Some(f64::INFINITY), ..zone.clone() }), "K must be"),
        (reading(Options { forgive_every: Some(0), ..zone.clone() }), "forgiveEvery"),
        (read(b"", &zone, TODAY).err(), "empty"),
        (read(ONE_WIN.as_bytes(), &zone, "tomorrow").err(), "today: A date must be"),
        (standings(&ladder, Some("2024-02-30")).err(), "asOf: A date must be"),
        (from_link("https://example.org/").err(), "not a Ladderbook link"),
        (from_link(&format!("#/s/{result_link}")).err(), "one result"),
        (League::from_json("{}").err(), "not a Ladderbook backup"),
        (jdpr_what_if(f64::NAN, 0, [1000.0; 6], "none", 7.0).err(), "The rating must be"),
        (jdpr_what_if(1000.0, 0, [1e300; 6], "none", 7.0).err(), "opponents"),
        (jdpr_what_if(1000.0, 0, [1000.0; 6], "loud", 7.0).err(), "The press must be"),
        (jdpr_what_if(1000.0, 0, [1000.0; 6], "none", 8.0).err(), "rated players"),
    ] {
        assert!(refusal.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{cause}: {refusal:?}");
    }
}
