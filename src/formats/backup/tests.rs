//! The backup file and the stored value.

use std::sync::Arc;

use proptest::prelude::*;

use crate::formats::backup::{self, BackupError, LocalState, file};
use crate::league::{Cutoff, League, Player};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, EntryKind, Press, Seat};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::variant::STANDARD_POWERS;
use crate::systems::Rules;
use crate::testing::edits;
use crate::testing::generate::{self, Rng};

const ZONE: &str = r#"{"format":"ladderbook","version":3,"id":"club-1","name":"The \"Club\"","colour":"teal","emoji":"*","system":"zone","settings":{"forgiveEvery":50,"k":12.5,"start":1600,"wholeNumbers":true},"idleDays":90,"leastGames":5,"nameRevision":[0,["1f-1"]],"postedOn":"2024-03-01","postedEntries":1,"players":[
{"name":"Ann","rating":1700.05,"games":12,"lastPlayed":"2023-12-31","joined":"2024-01-02","retired":true,"retiredOn":"2024-04-01"},
{"name":"Bo","formerNames":["Bob"],"id":"abc","revision":[0,["1f-2","2e-1"]]}],"log":[
{"date":"2024-02-29","kind":"Catan","onTime":true,"seats":[[0,0,2],[1,1,1]],"score":[[7,11.5]],"note":"a\nb","receipt":4294967295},
{"date":"2024-03-02","seats":[[0,0,1],[1,1,1]],"left":[1],"unrated":""},
{"date":"2024-03-03","adjustment":-0.000001,"seats":[[1,0,1]],"id":"1f-3","turn":5}],"deleted":{"1f-4":[1,["1f-5"]]},"removed":{"def":[1,["1f-6"]]}}
"#;

const JDPR: &str = r#"{"format":"ladderbook","version":3,"id":"a","name":"A","system":"jdpr","settings":{"edition":"2003","yars":"zero-sum"},"players":[
{"name":"Ann"},
{"name":"Bo"},
{"name":"Cy"}],"log":[
{"date":"2024-02-29","board":0,"seats":[[0,0,1,0.25],[2,0,1,0.75],[1,1,2]]}],"boards":[
{"variant":"Duel","factor":0.5,"press":"real-time","powers":["North","South"]}]}
"#;

#[test]
fn the_keys_are_fixed() {
    let league = backup::read(ZONE).unwrap();
    assert_eq!(league.name, "The \"Club\"");
    assert_eq!((league.players[0].rating, league.players[0].games), (Some(1700.05), 12));
    assert_eq!(
        league.log[1].seats,
        [Seat::new(PlayerIndex(0), 0, 1), Seat { left: true, ..Seat::new(PlayerIndex(1), 1, 1) }]
    );
    assert_eq!((league.look.colour.key(), league.look.emoji.as_str()), ("teal", "*"));
    assert_eq!(league.kind_of_each(), ["Catan", "", ""]);
    assert_eq!(league.log[2].kind, EntryKind::Adjustment(-0.000_001));
    assert_eq!(backup::write(&league), ZONE);
    let league = backup::read(JDPR).unwrap();
    assert_eq!(league.log[0].seats[1], Seat { played: 0.75, ..Seat::new(PlayerIndex(2), 0, 1) });
    assert_eq!(backup::write(&league), JDPR);
}

#[test]
fn a_byte_order_mark_and_another_layout_are_accepted() {
    let sorted_and_indented = format!("{:#}", serde_json::from_str::<serde_json::Value>(ZONE).unwrap());
    assert_eq!(backup::write(&backup::read(&format!("\u{feff}{sorted_and_indented}")).unwrap()), ZONE);
}

#[test]
fn a_post_that_covers_every_entry_is_kept() {
    let mut league = backup::read(ZONE).unwrap();
    let whole_day = Some(Cutoff::end_of(Day::FIRST));
    league.last_post = whole_day;
    league.delete(league.log[0].id).unwrap();
    assert_eq!(league.last_post, whole_day);
    assert_eq!(backup::read(&backup::write(&league)), Ok(league));
}

#[test]
fn a_newer_version_is_recognised_whatever_its_shape() {
    let newer = BackupError::Newer { version: 4 };
    assert_eq!(backup::read(&ZONE.replace("\"version\":3", "\"version\":4")), Err(newer.clone()));
    assert_eq!(backup::read(r#"{"name":[1],"log":{},"version":4,"format":"ladderbook"}"#), Err(newer.clone()));
    assert_eq!(backup::read_stored(r#"{"version":4}"#), Err(newer));
}

#[test]
fn other_files_are_not_backups() {
    for text in ["", "date,winner,loser", "null", "[]", "{}", r#"{"type":"drawing","version":1}"#] {
        assert_eq!(backup::read(text), Err(BackupError::NotABackup), "{text}");
        assert!(matches!(backup::read_stored(text), Err(BackupError::Damaged(_))), "{text}");
    }
    assert_eq!(backup::read(r#"{"type":"drawing","version":3}"#), Err(BackupError::NotABackup));
}

#[test]
fn a_backup_cut_anywhere_says_so() {
    for end in "{\"format\":\"ladderbook\"".len()..ZONE.trim_end().len() {
        assert_eq!(backup::read(&ZONE[..end]), Err(BackupError::Damaged("It is cut short.".to_owned())), "{end}");
    }
}

#[test]
fn damage_is_named_with_its_place() {
    for (text, good, bad, cause) in [
        (ZONE, "\"version\":3", "\"version\":0", "version is unknown"),
        (ZONE, "club-1", "../x", "Its id must be"),
        (ZONE, "\"zone\"", "\"chess\"", "The system must be"),
        (ZONE, "\"zone\"", "\"ladder\"", "Player 1: The rating must be a whole number"),
        (ZONE, "\"forgiveEvery\":50", "\"forgiveEvery\":0", "The settings: The number of games"),
        (ZONE, "12.5", "1e999", "out of range"),
        (ZONE, "\"Bo\"", "\" ANN\"", "Player 2: There is already a player called Ann."),
        (ZONE, "\"games\":12", "\"games\":-1", "Player 1: A count or a position must be a whole number"),
        (ZONE, "\"note\"", "\"notes\"", "Entry 1: unknown field `notes`"),
        (ZONE, "2024-02-29", "2023-02-29", "Entry 1: A date must be"),
        (ZONE, "[0,0,2]", "[2,0,2]", "Entry 1: There is no player"),
        (ZONE, "[0,0,2]", "[1,0,2]", "Entry 1: Bo is on both sides."),
        (ZONE, "[0,0,2]", "[0,0]", "Entry 1: Seat 1: invalid length 2, expected a seat"),
        (ZONE, "[0,0,2]", "[0.5,0,2]", "Entry 1: Seat 1: A count or a position must be a whole number"),
        (ZONE, "[0,0,2]", "[0,256,2]", "Entry 1: A side must be"),
        (ZONE, "\"left\":[1]", "\"left\":[2]", "Entry 2: A leaver must be"),
        (ZONE, "\"adjustment\"", "\"length\":3,\"adjustment\"", "Entry 3: That kind of entry"),
        (ZONE, "1f-3", "one", "Entry 3: An id must be"),
        (ZONE, "[[7,11.5]]", "[[7]]", "Entry 1: A score must be 2 numbers"),
        (ZONE, "\"k\"", "\"kk\"", "The settings: “kk” is not a known field"),
        (ZONE, "teal", "mauve", "The colour must be one of green, teal,"),
        (ZONE, "\"teal\"", "3", "The colour must be a string"),
        (ZONE, "*", "star", "The emoji must be one symbol"),
        (ZONE, "\"*\"", "true", "The emoji must be a string"),
        (ZONE, "\"Catan\"", "[]", "Entry 1: The kind of game must be a string"),
        (ZONE, "Catan", &"x".repeat(81), "Entry 1: The kind of game must be at most 80"),
        (JDPR, "\"board\":0", "\"board\":1", "Entry 1: The board must be"),
        (JDPR, "real-time", "loud", "Board 1: The press must be"),
        (JDPR, "0.75", "0.5", "Entry 1: The parts played of North add up to 75%"),
        (JDPR, ",\"South\"", "", "Entry 1: That kind of entry"),
    ] {
        let result = backup::read(&text.replace(good, bad));
        assert!(matches!(&result, Err(BackupError::Damaged(why)) if why.contains(cause)), "{bad}: {result:?}");
    }
}

/// Safari is thought to hold half of the 5,242,880 characters that Chromium and Firefox do.
#[test]
fn a_league_the_size_of_the_jdpr_archive_fits_in_half_of_local_storage() {
    let mut league = League::new("big".to_owned(), "Big".to_owned(), Rules::from_key("jdpr").unwrap());
    league.players = (0..17_000).map(|id| Player::new(Name::new(&format!("Firstname {id:05}")).unwrap())).collect();
    let mut rng = Rng::new(1);
    for game in 0..10_000 {
        let press = rng.pick(&Press::ALL);
        let powers = STANDARD_POWERS.map(String::from).to_vec();
        let board = Board { variant: "Standard".to_owned(), factor: None, press, powers };
        let seat = |(turn, side): (usize, u8)| Seat {
            played: if side < 3 { 0.48 } else { 1.0 },
            ..Seat::new(PlayerIndex((10 * game + turn) % 17_000), side, 1 + side % 2)
        };
        let seats = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6].into_iter().enumerate().map(seat).collect();
        league.log.push(Entry::new(rng.day(), EntryKind::Diplomacy(Arc::new(board)), seats));
    }
    league.assign_ids();
    let text = backup::write(&league);
    assert!(text.len() <= 5_242_880 / 2, "{}", text.len());
    assert_eq!(text.matches("\"variant\"").count(), Press::ALL.len());
    assert!(backup::read(&text) == Ok(league));
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn every_league_comes_back_exactly(seed: u64, not_backed_up: Option<u32>) {
        let league = edits::with_history(seed);
        let stamps = vec![edits::device(7).0];
        let editing_periods = stamps.iter().map(|&first| backup::EditingPeriod { day: Day::FIRST, first, last: stamps[0] }).collect();
        let backed_up_on = Some(Day::LAST);
        let followed_to = Some(Day::FIRST);
        let notes = LocalState { backed_up_on, backed_up_to: stamps.clone(), not_backed_up, saves: stamps, followed_to, editing_periods };
        let stored = backup::write_stored(&league, &notes);
        prop_assert_eq!(backup::read_stored(&stored), Ok((league.clone(), notes)));
        prop_assert_eq!(backup::read_stored(&backup::write(&league)), Ok((league.clone(), LocalState::default())));
        let other = generate::league(!seed);
        for leagues in [vec![&league], vec![&league, &other]] {
            prop_assert_eq!(file::read(file::write(&leagues).as_bytes()), Ok(leagues.into_iter().cloned().collect()));
        }
    }
}

#[test]
fn a_script_may_leave_out_copy_and_reorder_entries() {
    let mut json: serde_json::Value = serde_json::from_str(ZONE).unwrap();
    let log = json["log"].as_array_mut().unwrap();
    log.push(log[2].clone());
    log.swap(0, 2);
    log.push(serde_json::json!({ "date": "2024-03-04", "length": 1.0, "note": null, "seats": [[0, 0, 1], [1, 1, 2]] }));
    let league = backup::read(&json.to_string()).unwrap();
    let days: Vec<String> = league.log.iter().map(|entry| entry.date.to_string()[5..].to_owned()).collect();
    assert_eq!(days, ["03-03", "03-02", "02-29", "03-03", "03-04"]);
    assert_eq!(league.log.iter().map(|entry| entry.id).collect::<std::collections::HashSet<_>>().len(), 5);
    assert!(league.log.is_sorted_by_key(|entry| entry.turn));
}

#[test]
fn a_file_saved_again_in_another_encoding_is_refused_with_the_cause() {
    let league = backup::read(&ZONE.replace("Ann", "Zoë 李")).unwrap();
    let text = file::write(&[&league]);
    let windows_1252: Vec<u8> = text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
    let ascii: Vec<u8> = windows_1252.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' }).collect();
    let misread_and_saved = text.bytes().map(char::from).collect::<String>().into_bytes();
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows_1252, ascii, misread_and_saved, [&[0xff, 0xfe], &utf_16[..]].concat(), utf_16] {
        assert_eq!(file::read(&bytes), Err(BackupError::Encoding));
    }
    assert_eq!(file::read(b"\x89PNG"), Err(BackupError::NotABackup));
}

#[test]
fn a_list_past_its_limit_is_refused_before_its_end() {
    let endless = JDPR.replacen("[\n", &format!("[{}", r#"{"name":""},"#.repeat(1_000_001)), 1);
    let refusal = backup::read(&endless).unwrap_err().to_string();
    assert!(refusal.contains("at most 1,000,000 players"), "{refusal}");
}

/// The ids were worked out from `docs/backup-format.md` by a separate program.
#[test]
fn an_id_that_is_left_out_follows_from_the_kind_unless_the_entry_has_a_revision() {
    let id_with = |keys: &str| {
        let head = r#""format":"ladderbook","version":3,"id":"a","name":"A","system":"zone","settings":{}"#;
        let log = format!(r#""log":[{{"date":"2024-06-01","seats":[[0,0,1],[1,1,2]]{keys}}}]"#);
        let league = backup::read(&format!(r#"{{{head},"players":[{{"name":"Ann"}},{{"name":"Bo"}}],{log}}}"#));
        league.unwrap().log[0].id.to_string()
    };
    assert_eq!(id_with(""), "612181e83763");
    assert_eq!(id_with(r#","kind":"Catan""#), "7c65e588e0b3");
    assert_eq!(id_with(r#","kind":"Catan","revision":[0,["1-1"]]"#), "612181e83763");
}
