//! Copies that were written by earlier releases, and copies that cannot be merged.

use super::{merged, messages, two_games};
use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::league::League;
use crate::sync::MergeError;
use crate::testing::club::*;
use crate::testing::edits::device;

const ANN_BEAT_BO: &str = r#""date":"2024-05-01","seats":[[0,0,1],[1,1,2]]"#;
const BO_BEAT_ANN: &str = r#""date":"2024-05-01","seats":[[1,0,1],[0,1,2]]"#;
const SPRING: &str = r#""seasons":[{"name":"Spring","from":"2024-03-01","to":"2024-06-30"}]"#;

/// A version 2 league of Ann and Bo. Each of `log` is an entry's keys, and `rest` has more keys of the league's.
fn version_2(log: &[&[&str]], rest: &[&str]) -> League {
    let log: Vec<String> = log.iter().map(|keys| format!("{{{}}}", keys.join(","))).collect();
    let head = r#""format":"ladderbook","version":2,"id":"old","name":"Old","system":"zone","settings":{}"#;
    let keys = [head, r#""players":[{"name":"Ann"},{"name":"Bo"}]"#, &format!(r#""log":[{}]"#, log.join(","))];
    backup::read(&format!("{{{}}}", [&keys[..], rest].concat().join(","))).unwrap()
}

#[test]
fn version_1_copies_agree_about_what_they_share() {
    let copy = |log: &str| {
        let start = r#"{"format":"ladderbook","version":1,"id":"old","name":"Old","system":"zone","settings":{},"#;
        let games = log
            .split(' ')
            .map(|game| format!(r#"{{"date":"2024-05-01","seats":[[{},0,1],[{},1,2]]}}"#, &game[..1], &game[1..]));
        let players = r#""players":[{"name":"A"},{"name":"B"},{"name":"C"}]"#;
        backup::read(&format!(r#"{start}{players},"log":[{}]}}"#, games.collect::<Vec<_>>().join(","))).unwrap()
    };
    let mut games = merged(&copy("01 01 12"), &copy("01 01 20 01")).league.words();
    games.sort();
    assert_eq!(games, ["A beat B", "A beat B", "A beat B", "B beat C", "C beat A"]);
}

#[test]
fn a_game_that_version_2_counted_once_is_not_brought_back_by_a_correction() {
    let once = version_2(&[&[ANN_BEAT_BO, r#""id":"a-1""#]], &[r#""deleted":{"b-1":[0,[]]}"#]);
    assert_eq!(messages(&merged(&once, &version_2(&[&[ANN_BEAT_BO, r#""id":"b-1""#]], &[]))), [""; 0]);
    let both = merged(&once, &version_2(&[&[BO_BEAT_ANN, r#""id":"b-1","revision":[0,["b-2"]]"#]], &[]));
    assert_eq!((both.league.words(), both.conflicts.len()), (vec!["Ann beat Bo".to_owned()], 1));
}

#[test]
fn version_2s_rematches_stay_rematches() {
    let game = |id| [ANN_BEAT_BO, id];
    let earlier = version_2(&[&game(r#""id":"a-1""#), &game(r#""id":"a-2""#)], &[]);
    let later =
        version_2(&[&game(r#""id":"a-2","turn":2"#), &game(r#""id":"a-4""#)], &[r#""deleted":{"a-1":[1,["a-3"]]}"#]);
    assert_eq!(merged(&earlier, &later).league.log.len(), 2);
    let two_games = version_2(&[&game(r#""id":"a-1""#), &game(r#""id":"b-1","turn":1,"revision":[1,["a-2"]]"#)], &[]);
    let both = merged(&two_games, &version_2(&[&game(r#""id":"b-1""#)], &[]));
    assert_eq!((both.league.log.len(), messages(&both)), (2, vec![]));
}

#[test]
fn version_2s_one_revision_for_all_settings_still_decides() {
    let with_season = version_2(&[], &[SPRING, r#""settingsRevision":[0,["a-1"]]"#]);
    let deleted = version_2(&[], &[r#""settingsRevision":[0,["a-1","a-2","a-3"]]"#]);
    let both = merged(&with_season, &deleted);
    assert_eq!((both.league.seasons.len(), messages(&both)), (0, vec![]));

    let with_address = version_2(&[], &[r#""address":"club.json","settingsRevision":[0,["b-1"]]"#]);
    let both = merged(&with_season, &with_address).league;
    assert_eq!((both.seasons.len(), both.address.as_str()), (1, "club.json"));

    let upgraded = with_season.edited(&mut device(1), |league| league.set_address("new.json"));
    assert_eq!(merged(&upgraded, &deleted).league.address, "new.json");
}

#[test]
fn a_game_follows_a_player_whom_version_2_merged_into_another() {
    let played = two_games().edited(&mut device(1), |league| league.record(win("Cy", "Bo")));
    // Version 2 kept no alias and no hidden records, and corrected each of the merged player's games.
    let mut old = two_games().edited(&mut device(2), |league| league.merge_named("Cy", "Ann"));
    old.log[1].revision = old.removed.values().next().unwrap().clone();
    old.log[1].revision.generation = 0;
    old.aliases.clear();
    old.hidden = None;
    assert_eq!(merged(&old, &played).league.words(), ["Ann beat Bo", "Bo beat Ann", "Ann beat Bo"]);
}

#[test]
fn another_league_or_bare_standings_are_refused() {
    let guild = League::new("guild".into(), "Guild".into(), rules("zone"));
    let refusal = two_games().merge(&guild).unwrap_err().to_string();
    assert_eq!(refusal, "“Guild” is a different league from “Club”, so the two cannot be merged.");
    assert_eq!(two_games().merge(&League { name: "Club".into(), ..guild }), Err(MergeError::Namesake("Club".into())));
    let payload = link::of_standings(&two_games(), day(TODAY), None).unwrap();
    let Ok(Link::Standings { league, .. }) = link::open(&payload) else { panic!() };
    assert_eq!(two_games().merge(&league), Err(MergeError::Standings("Club".into())));
}
