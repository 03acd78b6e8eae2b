//! Tests that importing an export restores the league, and that no input makes the reader panic.

use proptest::prelude::*;

use super::*;
use crate::formats::{backup, export};
use crate::import::openings;
use crate::import::origin::ExportOrigin;
use crate::import::progress::OnProgress;
use crate::import::tabs::Tabs;
use crate::league::rules_change::RatingCarryOver;
use crate::league::{FormerRules, Player, Ranking};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::range::Range;
use crate::systems::GameFeatures;
use crate::testing::generate;

/// Everything that the table shows or that a later game depends on.
fn standing(league: &League, day: Day) -> Vec<String> {
    let standings = league.standings(day);
    let line = |&id: &PlayerIndex| {
        let record = crate::systems::Record { joined: None, ..standings.records[id].clone() };
        // A win on time is exported winner first, which can change a rating's last bit.
        format!("{} {:?} {record:.8?}", league.name_of(id), standings.positions[id])
    };
    standings.order.iter().map(line).collect()
}

/// The log with nothing that depends on the order of players or, in a win on time, of sides.
fn history(league: &League) -> Vec<String> {
    let entries =
        league.log.iter().map(|entry| (describe::entry(entry, &league.rules, &|id| league.name_of(id)), entry));
    entries
        .map(|(words, entry)| {
            let points: Vec<_> = entry.seats.iter().filter_map(|seat| seat.points).collect();
            format!(
                "{} {:?} {words} {} {:?} {points:?} {:?}",
                entry.date,
                entry.game_kind,
                entry.note,
                entry.holdings,
                entry.terms()
            )
        })
        .collect()
}

/// All that is known of each player, ids aside, in the order of their names.
fn roster(league: &League) -> Vec<String> {
    let line = |(player, first_day): (&Player, Option<Day>)| {
        let former = |former: &FormerRules| former.ratings.get(&player.id).copied();
        let ratings: Vec<Option<f64>> = league.former_rules.iter().map(former).collect();
        let joined = player.joined.or(first_day);
        let Player { name, former_names, rating, games, experience, last_played, retired, .. } = player;
        format!("{:?}", (name, former_names, rating, games, experience, last_played, joined, retired, ratings))
    };
    let mut lines: Vec<String> = league.players.iter().zip(openings::first_days(league)).map(line).collect();
    lines.sort();
    lines
}

/// Every cell of a file as a spreadsheet with this separator cuts it.
fn cells(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// Imports the files in turn, as the screen does: into a new league under the first one's settings.
fn rebuilt(files: &[&[u8]]) -> Importer {
    let source = open(files[0]).unwrap();
    let origin = ExportOrigin::in_sheet(&source.sheets[Tabs::likeliest(&source, GameFeatures::DUEL).first]).unwrap();
    let mut keeper = Importer::of(origin.empty_league("copy".to_owned()).unwrap());
    for file in files {
        let import = keeper.open(file);
        assert!(import.reading.questions.is_empty(), "{:?}", import.reading.questions);
        keeper.save(&import);
    }
    keeper
}

#[track_caller]
fn assert_same_league(copy: &League, league: &League) {
    assert_eq!((&copy.name, &copy.rules, copy.ranking), (&league.name, &league.rules, league.ranking));
    assert_eq!((&copy.seasons, &copy.address, &copy.look), (&league.seasons, &league.address, &league.look));
    assert_eq!((copy.share_notes, copy.last_post), (league.share_notes, league.last_post));
    assert!(copy.former_rules.iter().map(|it| &it.rules).eq(league.former_rules.iter().map(|it| &it.rules)));
    assert_eq!(roster(copy), roster(league));
    assert_eq!(history(copy), history(league));
    let last = league.last_day().unwrap_or(today());
    for day in [last, last.plus_days(-40), last.plus_days(80)] {
        assert_eq!(standing(copy, day), standing(league, day));
    }
}

/// A random league whose exports all have rows, and whose ratings are all valid as opening ratings.
fn league(seed: u64) -> League {
    let can_open =
        |league: &League| league.standings(Day::LAST).records.iter().all(|it| Range::RATING.holds(it.rating));
    (seed..)
        .map(generate::league)
        .find(|league| league.log.iter().any(Entry::is_rated_game) && can_open(league))
        .unwrap()
}

/// Such a league after a keeper has used it for a while: it has seasons, an address, former rules and renamed players.
fn used_league(seed: u64) -> League {
    let mut league = league(seed);
    let mut rng = generate::Rng::new(seed);
    for _ in 0..rng.below(4) {
        // A season is refused if its name is taken, and rules are refused if they cannot rate the log.
        let _ = league.put_season(None, generate::season(&mut rng));
        let _ = league.adopt_rules(generate::rules(&mut rng), RatingCarryOver::Kept);
    }
    for number in 0..rng.below(4) {
        let player = league.players[rng.below(league.players.len())].clone();
        let name = Name::new(&format!("Renamed {number}")).unwrap();
        if !player.name.is_guest() {
            league.update_player(player.id, Player { name, ..player }, today()).unwrap();
        }
    }
    league.set_address(rng.pick(&["", "https://example.org/club.json?a=1,-2;=3"])).unwrap();
    league
        .set_ranking(Ranking { idle_days: rng.pick(&[None, Some(30)]), least_games: rng.pick(&[None, Some(2)]) })
        .unwrap();
    league.share_notes = rng.one_in(2);
    league
}

#[test]
fn a_thousand_seasons_come_back_and_no_cell_is_too_long_for_a_spreadsheet() {
    let mut league = league(1);
    let mut rng = generate::Rng::new(1);
    for number in 0..1_000 {
        league.seasons.push(generate::season(&mut rng));
        league.seasons[number].name = format!("{} {number}", "🎲".repeat(70));
    }
    let files = [export::log(&league).csv(), export::players(&league).csv()];
    assert!(cells(&files[0], b',').concat().iter().all(|cell| cell.encode_utf16().count() <= 32_767));
    assert_same_league(&rebuilt(&[files[0].as_bytes(), files[1].as_bytes()]).league, &league);
    assert_same_league(&rebuilt(&[&export::xlsx::workbook(&league, today()).unwrap()]).league, &league);
}

#[test]
fn an_export_with_only_the_first_cell_still_imports() {
    let cell = r#"{"holds":"log","league":"a","name":"Fridays","system":"zone","settings":{"start":1000,"wholeNumbers":true,"forgiveEvery":50}}"#;
    let file =
        format!("date,player1,player2,result,ladderbook\n2024-03-04,Ann,Bo,win,\"{}\"", cell.replace('"', "\"\""));
    let league = read("zone", file).league;
    assert_eq!((league.name.as_str(), table(&league).as_str()), ("Fridays", "Ann 1016, Bo 984"));
}

#[test]
fn no_piece_of_a_note_is_a_formula_under_another_separator() {
    let mut league = read("zone", "date,winner,loser\n2024-03-04,Ann,Bo").league;
    for note in ["x;=1+1;y", "x\t@A1", "x\n-2+3", "x;\"=1+1\"", "x; +1", "x;'=1", "1,-2", "'007", "a|=b"] {
        note.clone_into(&mut league.log[0].note);
        let file = export::log(&league).csv();
        for cell in b",;\t|".iter().flat_map(|&separator| cells(&file, separator).concat()) {
            assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell}");
        }
        assert_eq!(read("zone", file).league.log[0].note, note);
    }
}

const SCRAPS: [&str; 40] = [
    ",",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    "\r",
    "\"",
    "|",
    "  ",
    "[tr]",
    "[td]",
    "[/td]",
    "[/tr]",
    "[code]",
    "[/code]",
    "date",
    "player",
    "player1",
    "player2",
    "result",
    "game",
    "power",
    "place",
    "rating",
    "adjustment",
    "2024-03-04",
    "3/4/24",
    "Ann",
    "Bö",
    " + ",
    "win",
    "solo",
    "1",
    "0,5",
    "1.234",
    "½",
    "&#",
    "sep=",
    "'",
];

proptest! {
    #![proptest_config(generate::config(40))]

    #[test]
    fn players_and_log_give_the_same_league_in_either_order(seed: u32) {
        let league = used_league(seed.into());
        let players = export::players(&league).csv();
        let log = export::log(&league).csv();
        for files in [[&players, &log], [&log, &players]] {
            assert_same_league(&rebuilt(&files.map(|file| file.as_bytes())).league, &league);
        }
    }

    #[test]
    fn facts_that_a_new_system_ignores_come_back_too(seed: u32) {
        for rules in Rules::all() {
            let mut league = league(seed.into());
            if league.adopt_rules(rules, RatingCarryOver::Dropped).is_ok() {
                let log = export::log(&league).csv();
                prop_assert_eq!(history(&rebuilt(&[log.as_bytes()]).league), history(&league));
            }
        }
    }

    #[test]
    fn a_workbook_gives_the_same_league_by_itself(seed: u32) {
        let league = used_league(seed.into());
        let workbook = export::xlsx::workbook(&league, today()).unwrap();
        assert_same_league(&rebuilt(&[&workbook]).league, &league);
        assert_same_league(&read(league.rules.key(), &workbook).league, &league);
    }

    #[test]
    fn a_league_already_has_all_of_its_own_exports(seed: u32) {
        let league = used_league(seed.into());
        for file in [export::log(&league).csv(), export::players(&league).csv(), export::standings(&league, today()).csv()] {
            prop_assert_eq!(&Importer::of(league.clone()).open(file).outcome().league, &league);
        }
    }

    #[test]
    fn all_three_files_give_the_same_ratings_in_any_order(seed: u32, order in Just([0, 1, 2]).prop_shuffle()) {
        let league = league(seed.into());
        let day = league.last_day().unwrap();
        let files = [export::standings(&league, day).csv(), export::log(&league).csv(), export::players(&league).csv()];
        let copy = rebuilt(&order.map(|at| files[at].as_bytes())).league;
        let records = copy.standings(day).records;
        for (id, record) in league.standings(day).records.iter().enumerate().filter(|(_, record)| record.guest.is_none()) {
            // A rating or count that has grown past the limit for typed values is refused on import, so skip it.
            if league.system().ratings().holds(record.rating) && record.games.max(record.experience) <= crate::model::limits::COUNT {
                let ours = &records[copy.find(league.name_of(PlayerIndex(id))).unwrap()];
                prop_assert!((ours.rating - record.rating).abs() < 1e-6);
                prop_assert_eq!((ours.games, ours.last_played), (record.games, record.last_played));
            }
        }
    }

    #[test]
    fn exports_are_even_csv_with_no_formula(seed: u64) {
        let league = generate::league(seed);
        for file in [export::log(&league).csv(), export::players(&league).csv(), export::standings(&league, today()).csv()] {
            let rows = cells(&file, b',');
            prop_assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            for cell in [rows, cells(&file, b';'), cells(&file, b'\t')].concat().concat() {
                prop_assert!(!cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok(), "{cell}");
            }
        }
    }
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn any_bytes_give_a_sound_league_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        // `try_read` checks whatever league comes back.
        let _ = try_read("zone", bytes);
    }

    #[test]
    fn any_scraps_of_a_table_give_a_sound_league_or_an_error(
        scraps in prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..80),
        system in prop::sample::select(&["jdpr", "ladder", "zone", "backgammon"][..]),
    ) {
        let _ = try_read(system, scraps.concat());
    }

    #[test]
    fn a_damaged_export_gives_a_sound_league_or_an_error(
        seed in any::<u64>(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, prop::sample::select(&SCRAPS[..])), 1..12),
    ) {
        let league = generate::league(seed);
        let mut bytes = export::log(&league).csv().into_bytes();
        for (at, length, scrap) in damage {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), scrap.bytes());
        }
        let _ = try_read(league.rules.key(), bytes);
    }
}

#[test]
fn a_reading_is_the_same_json_with_or_without_its_ids() {
    let file = b"date,winner,loser\n2024-03-02,Ann,Bo\n2024-03-01,Cy,Ann\n2024-03-02,Ann,Bo\n";
    let source = open(file).unwrap();
    let rules = Rules::from_key("zone").unwrap();
    let read = async |on_progress: OnProgress<'_>| {
        unattended::read(&source, "club".into(), rules, &Answers::default(), today(), on_progress).await
    };
    let (mut league, _) = at_once(read).unwrap();
    let without = backup::write(&league);
    league.assign_ids();
    assert_eq!(without, backup::write(&league));
    assert_eq!(backup::read(&without).unwrap(), league);
}
