//! The made-up files in `tests/inputs/shapes`, which are in the shapes that clubs keep.

use super::*;
use crate::model::player::PlayerIndex;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/shapes/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn system_of(name: &str) -> &str {
    match name {
        "winner-flag.csv" | "centres.csv" | "column-per-power.csv" | "board-report.txt" => "jdpr",
        "sentences.txt" => "ladder",
        _ => "zone",
    }
}

const SIX_SURVIVORS: &str = "6-way draw: Ada (Austria, 12), Bram (England, 10), Cleo (France, 8), Dov (Germany, 2), \
                             Edda (Italy, 1), Finn (Russia, 1); Standard, partial press";

/// Each file's games, and a remark that it must get.
#[rustfmt::skip]
const READ: &[(&str, &str, &str)] = &[
    ("black-first.csv", "Ada beat Bram|Ada beat Cleo|Bram beat Cleo", ""),
    ("names-like-results.csv", "Victor beat Ada|Drew beat Ada|Ada beat Victor", ""),
    ("decimal-scores.csv", "Ada beat Bram|Ada beat Cleo", ""),
    ("two-for-a-win.csv", "Ada beat Bram|Ada beat Cleo|Bram tied with Cleo", "2 for a win"),
    ("sets-in-columns.csv", "Bram beat Ada|Cleo beat Ada|Bram beat Cleo", ""),
    ("sets-in-one-cell.csv", "Bram beat Ada|Cleo beat Ada", ""),
    ("winner-and-manner.csv", "Ada beat Bram|Cleo beat Bram|Cleo beat Ada", ""),
    ("winners-score-first.csv", "Ada beat Bram|Cleo beat Ada", ""),
    ("go-results.csv", "Ada beat Bram|Ada beat Cleo|Cleo beat Bram on time|Bram beat Ada on time", ""),
    ("versus-in-one-cell.csv", "Ada beat Bram|Ada beat Cleo", ""),
    ("glued-headings.csv", "Otters beat Herons|Herons tied with Voles|Otters beat Voles", ""),
    ("table-beside-games.csv", "Ada beat Bram|Cleo tied with Dov|Ada beat Cleo|Bram tied with Dov|Bram beat Cleo", "Not used"),
    ("partner.csv", "Ada + Bram beat Cleo + Dov|Bram + Dov beat Ada + Cleo", ""),
    ("doubles-by-colour.csv", "Ada + Bram beat Cleo + Dov|Dov + Bram beat Cleo + Ada|Dov + Ada beat Bram + Cleo", ""),
    ("numbered-players.csv", "1 + 2 beat 3 + 4|4 + 2 beat 3 + 1", ""),
    ("name-score-pairs.csv", "1. Cleo, 2. Ada, 3. Bram, 4. Dov|1. Bram, 2. Ada, 3. Cleo", "highest"),
    ("half-places.csv", "1. Ada, 2. Bram, 2. Cleo|Bram beat Ada", ""),
    ("tie-break.csv", "1. Bram, 2. Ada, 3. Cleo", ""),
    ("turn-order.csv", "1. Ada, 2. Bram, 3. Cleo|1. Cleo, 2. Bram, 3. Ada", "highest"),
    ("two-games-one-evening.csv", "1. Ada, 2. Bram, 3. Cleo|1. Bram, 2. Dov, 3. Ada", "highest"),
    ("dates-as-rows.csv", "Ada beat Bram|Cleo beat Ada|Bram beat Cleo", ""),
    ("form-responses.csv", "Ada beat Bram|Cleo beat Ada", ""),
    ("rounds-out-of-order.csv", "Ada beat Cleo|Bram beat Dov|Ada beat Dov|Ada beat Bram", "rounds"),
    ("times-out-of-order.csv", "Bram beat Ada|Bram beat Ada|Ada beat Bram", "times"),
    ("windows-1250.csv", "Dvořák beat Čech|Čech beat Růžička|Šťastný beat Dvořák", "windows-1250"),
    ("windows-1252.csv", "Conceição beat Ada|Bram beat Conceição|Conceição beat Bram", "windows-1252"),
    ("sentences.txt", "Ada beat Bram decisively|Cleo drew with Dov|Cleo beat Bram marginally", ""),
    ("games.pgn", "Torr, Bram beat Quill, Ada", ""),
    ("swiss.trf", "Quill, Ada beat Torr, Bram|Quill, Ada tied with Vance, Cleo", ""),
    ("list.json", "Ada beat Bram|Cleo beat Ada", ""),
    ("winner-flag.csv", "Solo for Gus (Turkey); Standard, partial press|2-way draw: Cleo (France), Dov (Germany); Standard, partial press", ""),
    ("centres.csv", SIX_SURVIVORS, ""),
    ("column-per-power.csv", SIX_SURVIVORS, ""),
    ("board-report.txt", SIX_SURVIVORS, ""),
    ("forfeits.csv", "Ada beat Bram|Cleo beat Dov (unrated: not played)|Ada beat Cleo (unrated: not played)|Bram tied with Dov (unrated: not played)", "not played"),
    ("everyone-lost.csv", "Ada beat Bram|Ada tied with Bram (unrated: everyone lost)", "Everyone lost"),
    ("early-games-undated.csv", "Ada beat Bram|Bram beat Ada|Bram beat Ada|Ada beat Bram", "first that is known"),
    ("placeholders.csv", "Ada beat Bram|Ada beat Bram", "is nobody's name"),
    ("two-kinds-of-game.csv", "Ada beat Bram|Bram beat Ada|Ada beat Cleo", "“Chess” and “Darts”"),
    ("lowest-wins.csv", "1. Bram, 2. Cleo, 3. Ada", "The highest score wins"),
    ("unrated-code.csv", "Ada beat Bram|Bram beat Cleo|Cleo tied with Ada", "Not used: “mode”"),
    ("role-and-number.csv", "11 beat 12|11 beat 12", ""),
    ("crosstable.txt", "Ada Quill beat Dov Wick|Bram Torr beat Cleo Vance|Ada Quill beat Cleo Vance|Bram Torr beat Dov Wick|Ada Quill beat Bram Torr|Cleo Vance beat Dov Wick", ""),
    ("lists-in-cells.txt", "1. Ada, 2. Bram, 2. Cleo|Bram + Cleo beat Ada + Dov|Cleo + Dov beat Ada + Bram", ""),
    ("names-with-scores.txt", "1. Ada, 2. Bram, 3. Cleo|1. Cleo, 2. Ada, 3. Bram, 4. Dov|1. Bram, 2. Dov, 3. Ada", ""),
];

/// A file, the answers that it takes, and its games.
#[rustfmt::skip]
const ASKED: &[(&str, &[&str], &str)] = &[
    ("one-date-slip.csv", &["The day"], "Ada beat Bram|Cleo beat Ada|Ada beat Cleo"),
    ("pairs-in-one-cell.csv", &["A team"], "Ada + Bram beat Cleo + Dov|Dov + Bram beat Cleo + Ada|Ada + Dov beat Bram + Cleo"),
    ("doubles-by-position.csv", &["Ada + Bram v Cleo + Dov", "Ada + Bram"], "Ada + Bram beat Cleo + Dov|Cleo + Ada beat Dov + Bram|Dov + Bram beat Ada + Cleo"),
    ("mirrored-rows.csv", &["Ada", "Yes: count it once"], "Ada beat Bram|Dov beat Cleo"),
    ("golf-card.csv", &["The lowest"], "1. Ada, 2. Cleo, 3. Bram"),
    ("split-names.csv", &["Ada Quill v Bram Torr"], "Ada Quill beat Bram Torr|Dov Wick beat Cleo Vance|Edda Yarrow beat Finn Zell"),
    ("blank-line-games.txt", &[], "1. Ada, 2. Bram, 3. Cleo|Bram beat Ada|1. Cleo, 2. Ada, 3. Dov"),
];

#[test]
fn sample_inputs_that_need_no_question() {
    let fault = |&(name, expected, remark): &(&str, &str, &str)| match try_read(system_of(name), file(name)) {
        Ok(reading) => {
            let found = games(&reading.league).join("|");
            let said = problems(&reading).join("|");
            let is_right =
                found == expected && said.contains(remark) && said.contains(" skipped") == (name == "placeholders.csv");
            (!is_right).then(|| format!("{name}: {found}\n{said}"))
        }
        Err(error) => Some(format!("{name}: {error}")),
    };
    let faults: Vec<String> = READ.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(dates(&read("zone", file("dates-as-rows.csv"))), ["2026-10-05", "2026-10-05", "2026-10-12"]);
    assert_eq!(dates(&read("zone", file("form-responses.csv"))), ["2026-12-03", "2026-12-01"]);
    assert_eq!(table(&read("zone", file("times-out-of-order.csv")).league), "Bram 1612, Ada 1588");
    let roster = read("zone", file("roster.csv")).league;
    assert_eq!((roster.players.len(), roster.name_of(PlayerIndex(0)), roster.log.len()), (3, "Ada Quill", 0));
}

#[test]
fn sample_inputs_that_are_asked_about() {
    assert_each(ASKED, |&(name, answers, expected)| {
        assert_eq!(games(&after_answers("zone", file(name), answers)).join("|"), expected, "{name}");
    });
    assert_eq!(["no-year.csv", "own-log.csv"].map(|name| question("zone", file(name))), [Topic::Year, Topic::Owner]);
    let own_log = answer("zone", file("own-log.csv"), Answers { owner: Some("Ada"), ..Answers::default() }).unwrap();
    assert_eq!(games(&own_log.league), ["Ada beat Bram", "Cleo beat Ada"]);
    assert_refused("zone", file("one-date-slip.csv"), "“12/13/2026” on line 4");
    let dated = answer("zone", file("no-year.csv"), Answers { year: Some(2023), ..Answers::default() }).unwrap();
    assert_eq!(dates(&dated), ["2023-12-28", "2024-01-04"]);
    for name in ["lowest-wins.csv", "golf-card.csv"] {
        let lowest = answer("zone", file(name), Answers { lowest_wins: Some(true), ..Answers::default() }).unwrap();
        assert_eq!(games(&lowest.league), ["1. Ada, 2. Cleo, 3. Bram"]);
    }
}
