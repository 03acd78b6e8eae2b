//! Backups and links made by earlier versions. `tests/fixtures/v1/README.md` says what each holds.

use crate::formats::link::{self, Link};
use crate::model::game::Terms;
use crate::testing::club::{day, game};
use crate::{League, from_link, standings};

const SYSTEMS: [&str; 4] = ["jdpr", "ladder", "zone", "backgammon"];
const DATE: &str = "2024-06-01";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn opened(name: &str) -> Link {
    link::open(&link::payload_in(&fixture(name)).unwrap()).unwrap()
}

#[track_caller]
fn assert_table(league: &League, system: &str) {
    let lines = standings(league, Some(DATE)).unwrap().into_iter().map(|line| {
        let rank = line.rank.map_or("-".to_owned(), |rank| rank.to_string());
        format!("{rank}\t{}\t{:.4}\t{}", line.name, line.rating, line.games)
    });
    assert_eq!(lines.collect::<Vec<_>>(), fixture(&format!("{system}.tsv")).lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn every_saved_league_gives_its_standings() {
    for system in SYSTEMS {
        assert_table(&League::from_json(&fixture(&format!("{system}.json"))).unwrap(), system);
    }
}

#[test]
fn every_link_gives_its_league_and_its_date() {
    for system in SYSTEMS {
        let league = crate::formats::backup::read(&fixture(&format!("{system}.json"))).unwrap();
        assert_eq!(opened(&format!("{system}.link")), Link::League { league, date: day(DATE) });
    }
}

#[test]
fn a_standings_link_gives_its_table() {
    assert!(matches!(opened("standings.link"), Link::Standings { date, .. } if date == day(DATE)));
    assert_table(&from_link(&fixture("standings.link")).unwrap(), "ladder");
}

#[test]
fn a_result_link_gives_its_game() {
    let Link::Result { league_id, league_name, draft, .. } = opened("result.link") else { panic!("not a result") };
    let mut expected = game(Terms { on_time: true, ..Terms::PLAIN }, &[("Bo + Eve", 1), ("Ann", 2)]).on(DATE);
    expected.entry.note = "Rematch".to_owned();
    assert_eq!((league_id.as_str(), league_name.as_str(), draft), ("fixture-zone", "Reversi room", expected));
}
