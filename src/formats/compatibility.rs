//! Backups and links of every format version. Each folder of `tests/fixtures/` says what its files hold.

use crate::formats::backup;
use crate::formats::evening::StoredEvening;
use crate::formats::link::{self, Link};
use crate::league::tournament::FirstMove;
use crate::model::game::MatchTerms;
use crate::model::id::EntryId;
use crate::model::player::PlayerIndex;
use crate::testing::club::{assert_near, day, game};
use crate::{League, from_link, standings};

const SYSTEMS: [&str; 4] = ["jdpr", "ladder", "zone", "backgammon"];
const VERSIONS: [&str; 3] = ["v1", "v2", "v3"];
const DATE: &str = "2024-06-01";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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
    assert_eq!(lines.collect::<Vec<_>>(), fixture(&format!("v1/{system}.tsv")).lines().skip(1).collect::<Vec<_>>());
}

fn saved(name: &str) -> crate::league::League {
    backup::read(&fixture(name)).unwrap()
}

#[test]
fn every_saved_league_gives_its_standings() {
    for (version, system) in VERSIONS.into_iter().flat_map(|version| SYSTEMS.map(|system| (version, system))) {
        assert_table(&League::from_json(&fixture(&format!("{version}/{system}.json"))).unwrap(), system);
    }
}

#[test]
fn every_link_gives_its_league_and_its_date() {
    let names = VERSIONS.into_iter().flat_map(|version| SYSTEMS.map(|system| format!("{version}/{system}")));
    for name in names.chain(["v2/ghost", "v3/ghost", "v3/glicko", "v3/cup"].map(String::from)) {
        assert_eq!(
            opened(&format!("{name}.link")),
            Link::League { league: saved(&format!("{name}.json")), date: day(DATE) }
        );
    }
}

#[test]
fn a_standings_link_gives_its_table() {
    for name in VERSIONS.map(|version| format!("{version}/standings.link")) {
        assert!(matches!(opened(&name), Link::Standings { date, left_out: 0, .. } if date == day(DATE)));
        assert_table(&from_link(&fixture(&name)).unwrap(), "ladder");
    }
    let Link::Standings { league, left_out, .. } = opened("v2/top.link") else { panic!("not standings") };
    assert_eq!((league.players.len(), left_out), (2, saved("v2/ladder.json").players.len() - 2));
}

#[test]
fn a_result_link_gives_its_game() {
    let mut expected = game(MatchTerms { on_time: true, ..MatchTerms::PLAIN }, &[("Bo + Eve", 1), ("Ann", 2)]).on(DATE);
    expected.entry.note = "Rematch".to_owned();
    for (version, id) in VERSIONS.into_iter().zip([EntryId::Unassigned, EntryId::Receipt(2024), EntryId::Receipt(2024)])
    {
        let Link::Result { league_id, league_name, draft, .. } = opened(&format!("{version}/result.link")) else {
            panic!("not a result")
        };
        expected.entry.id = id;
        assert_eq!((league_id.as_str(), league_name.as_str(), &draft), ("fixture-zone", "Reversi room", &expected));
    }
}

#[test]
fn a_link_of_changes_adds_its_game() {
    let (Link::Changes(changes), league) = (opened("v2/changes.link"), saved("v2/zone.json")) else {
        panic!("no changes")
    };
    let merged = league.with_changes(&changes);
    assert_eq!(merged.words(), [league.words(), vec!["Eve beat Ann 11–7".to_owned()]].concat());
}

#[test]
fn a_league_of_version_2_keeps_its_history_and_merges_with_its_old_self() {
    for system in SYSTEMS {
        let league = saved(&format!("v2/{system}.json"));
        assert_eq!((league.deleted.len(), league.log[0].note.as_str()), (1, "Corrected"));
        assert_eq!((league.find("Formerly"), league.address.as_str()), (Some(PlayerIndex(0)), "club.json"));
        assert!(league.merge(&saved(&format!("v1/{system}.json"))).unwrap().league.holds_the_same_as(&league));
    }
    assert_eq!(
        backup::file::read(fixture("v2/all.json").as_bytes()).unwrap(),
        ["v2/zone.json", "v2/ghost.json"].map(saved)
    );
    let (league, notes) = backup::read_stored(&fixture("v2/stored.json")).unwrap();
    assert_eq!((league, notes.backed_up_on), (saved("v2/zone.json"), Some(day(DATE))));
}

/// The ratings are worked by hand, and the Carnage scores are DipTV's but for the one that is overruled.
#[test]
fn a_ghost_league_keeps_its_centres_its_season_and_its_former_rules() {
    let league = saved("v2/ghost.json");
    let ratings = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus"].map(|player| league.final_rating(player));
    assert_near(&ratings, &[112.504, 105.396, 103.721, 96.292, 95.920, 93.146, 93.022], 0.0005);
    let totals: Vec<f64> = league.season_table(&league.seasons[0]).lines.iter().map(|line| line.total).collect();
    assert_eq!(totals, [11_019.0, 11_017.0, 10_011.0, 8_510.0, 7_510.0, 5_501.0, 995.0]);
    assert_eq!((league.former_rules[0].rules.key(), league.ranking.least_games), ("jdpr", Some(2)));
}

/// The figures are those of `systems/glicko/tests.rs`.
#[test]
fn a_glicko_league_keeps_its_deviations_its_kinds_and_its_look() {
    let whole = League::from_json(&fixture("v3/glicko.json")).unwrap();
    for league in [whole, from_link(&fixture("v3/glicko-standings.link")).unwrap()] {
        let table = standings(&league, Some("2024-01-01")).unwrap();
        assert_eq!(Vec::from_iter(table.iter().map(|line| line.name.as_str())), ["Di", "Ann", "Bo", "Cy"]);
        assert_near(
            &[table[0].rating, table[0].deviation.unwrap(), table[1].rating],
            &[1589.94, 200.39, 1521.15],
            0.005,
        );
    }
    let league = saved("v3/glicko.json");
    assert_eq!(
        (league.kind_of_each(), league.find("Dee")),
        (vec!["Pool", "Table football", "Catan"], league.find("Di"))
    );
    assert_eq!((league.look.colour.key(), league.look.emoji.as_str(), league.hidden.is_some()), ("blue", "🎲", true));
}

#[test]
fn a_league_keeps_its_tournaments_and_takes_a_round_from_another_device() {
    let league = saved("v3/cup.json");
    let games = |league: &crate::league::League, position: usize| {
        let view = league.tournament_view(league.tournaments[position].id).unwrap();
        Vec::from_iter(view.progress.games().map(|(_, game)| view.describe_game(game)))
    };
    assert_eq!(games(&league, 0), ["Ann + Bo 0–1 Cy + Di"]);
    assert_eq!(games(&league, 1), ["Ann ½–½ Cy", "Di 0–1 Bo, by forfeit", "Ed has a bye"]);
    assert_eq!(
        (league.deleted_tournaments().len(), league.tournaments[1].tables, league.members().count()),
        (1, Some(2), 5)
    );
    let Link::Changes(changes) = opened("v3/changes.link") else { panic!("no changes") };
    // Di has withdrawn, Ann and Cy have met, and Ann has had White.
    assert_eq!(games(&league.with_changes(&changes), 1)[3..], ["Bo v Ann", "Cy v Ed"]);
}

#[test]
fn an_evening_keeps_its_colours_and_its_tables() {
    let StoredEvening { day: begun, evening } = serde_json::from_str(&fixture("v3/evening.json")).unwrap();
    assert_eq!((begun, evening.first_move, evening.table_limit), (day(DATE), FirstMove::White, Some(1)));
    assert_eq!((evening.present.len(), evening.tables[0].number, evening.resting.len()), (5, Some(1), 3));
}
