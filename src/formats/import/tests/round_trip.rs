//! What is exported comes back, and no bytes make the reader panic.

use proptest::prelude::*;

use super::*;
use crate::formats::export;
use crate::testing::generate;

/// Everything that the table shows or that a later game depends on.
fn standing(league: &League, day: Day) -> Vec<String> {
    let standings = league.standings(day);
    let line = |&id: &usize| {
        let record = crate::systems::Record { joined: None, ..standings.records[id].clone() };
        // A win on time is exported winner first, which can change a rating's last bit.
        format!("{} {:?} {record:.8?}", league.name_of(id), standings.positions[id])
    };
    standings.order.iter().map(line).collect()
}

/// The log with nothing that depends on the order of players or, in a win on time, of sides.
fn history(league: &League) -> Vec<String> {
    let entries = games(league).into_iter().zip(&league.log);
    entries.map(|(words, entry)| format!("{} {words} {}", entry.date, entry.note)).collect()
}

fn emptied(league: &League) -> League {
    League::new("copy".to_owned(), "Copy".to_owned(), league.rules.clone())
}

/// The rows of a CSV file according to the csv crate, which shares no code with the reader.
fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let (mut reader, mut input) = (csv_core::Reader::new(), text.as_bytes());
    let (mut rows, mut row, mut buffer) = (Vec::new(), Vec::new(), [0; 16_384]);
    while let (csv_core::ReadFieldResult::Field { record_end }, read, written) = reader.read_field(input, &mut buffer) {
        input = &input[read..];
        row.push(String::from_utf8(buffer[..written].to_vec()).unwrap());
        if record_end {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows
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
    #![proptest_config(generate::config(150))]

    #[test]
    fn players_and_log_give_the_same_league_in_either_order(seed: u64) {
        let league = generate::league(seed);
        let (players, log) = (export::players(&league), export::log(&league));
        for files in [[&players, &log], [&log, &players]] {
            let mut copy = emptied(&league);
            for file in files {
                let preview = add(&copy, file, Choices::default());
                prop_assert!(preview.problems.iter().all(|it| !it.skipped), "{:?}\n{file}", preview.problems);
                copy = preview.league;
            }
            prop_assert_eq!(history(&copy), history(&league));
            let last = league.last_day().unwrap_or(today());
            for day in [last, last.plus_days(-40), last.plus_days(80)] {
                prop_assert_eq!(copy.players.len(), league.players.len());
                for (ours, theirs) in standing(&copy, day).into_iter().zip(standing(&league, day)) {
                    prop_assert_eq!(ours, theirs);
                }
            }
        }
    }

    #[test]
    fn a_league_has_every_game_of_its_own_export(seed: u64) {
        let league = generate::league(seed);
        let preview = add(&league, &export::log(&league), Choices::default());
        prop_assert_eq!(preview.repeats, league.log.len());
        prop_assert_eq!(preview.league, league);
    }

    #[test]
    fn exported_standings_open_a_league_with_the_same_ratings(seed: u64) {
        let league = generate::league(seed);
        let day = league.last_day().unwrap_or(today());
        let copy = add(&emptied(&league), &export::standings(&league, day), Choices::default()).league;
        for (id, record) in league.standings(day).records.iter().enumerate() {
            // A figure that has grown past the limit on typed ones is refused like a typed one.
            if league.system().ratings().holds(record.rating) && record.games.max(record.experience) <= crate::model::limits::COUNT {
                let player = &copy.players[copy.find(league.name_of(id)).unwrap()];
                prop_assert!((player.rating.unwrap() - record.rating).abs() < 1e-6);
                prop_assert_eq!((player.games, player.last_played), (record.games, record.last_played));
            }
        }
    }

    #[test]
    fn exports_are_even_csv_with_no_formula(seed: u64) {
        let league = generate::league(seed);
        for file in [export::log(&league), export::players(&league), export::standings(&league, today())] {
            let rows = csv_rows(file.strip_prefix('\u{feff}').unwrap());
            prop_assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            for cell in rows.concat() {
                prop_assert!(!cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok(), "{cell}");
            }
        }
    }
}

proptest! {
    #![proptest_config(generate::config(600))]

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
        let mut bytes = export::log(&league).into_bytes();
        for (at, length, scrap) in damage {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), scrap.bytes());
        }
        let _ = try_read(league.rules.key(), bytes);
    }
}
