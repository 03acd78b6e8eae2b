//! One log in the forms in which programs save it, and files that are no table.

use super::inputs::{FIVE_GAMES, file};
use super::*;

fn clean() -> String {
    String::from_utf8(file("clean.csv")).unwrap()
}

/// The log with each cell rewritten, and each row made from its cells.
fn rewritten(cell: impl Fn(&str) -> String, row: impl Fn(Vec<String>) -> String) -> String {
    clean().lines().map(|line| row(line.split(',').map(&cell).collect()) + "\n").collect()
}

#[track_caller]
fn assert_same(file: impl AsRef<[u8]>) {
    let reading = read("zone", &file);
    let shown = String::from_utf8_lossy(file.as_ref());
    assert_eq!((table(&reading.league).as_str(), problems(&reading)), (FIVE_GAMES, vec![]), "{shown}");
}

fn in_code_page([o_umlaut, i_diaeresis, o_slash]: [u8; 3]) -> Vec<u8> {
    let byte = |letter| match letter {
        'ö' => o_umlaut,
        'ï' => i_diaeresis,
        'ø' => o_slash,
        ascii => ascii as u8,
    };
    clean().chars().map(byte).collect()
}

#[test]
fn line_ends_and_padding() {
    for end in ["\r\n", "\r", "\r\r\n", "\n\n", "\n   \n", ",\n", "  \n", "\n,,,\n"] {
        assert_same(clean().replace('\n', end));
    }
    assert_same(clean().trim_end());
    assert_same(clean() + "\u{1a}");
}

#[test]
fn separators_and_quotes() {
    for separator in [";", "\t", "|", " | ", ", ", " ; ", "   ", " "] {
        assert_same(clean().replace(',', separator));
        if separator.contains([';', ',', '\t']) {
            assert_same(rewritten(|cell| format!("\"{cell}\""), |cells| cells.join(separator)));
        }
    }
    assert_same(format!("sep=~\n{}", clean().replace(',', "~")));
    assert_same(rewritten(|cell| format!("=\"{cell}\""), |cells| cells.join(",")));
    assert_same(rewritten(str::to_owned, |cells| format!("\"{}\"", cells.join(","))));
}

#[test]
fn unicode_is_known_by_its_mark() {
    let marked = format!("\u{feff}{}", clean());
    assert_same(&marked);
    assert_same(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_same(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
    let astral: Vec<u8> =
        "\u{feff}date,winner,loser\n2024-03-04,🎲,李雷".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(games(&read("zone", astral).league), ["🎲 beat 李雷"]);
    let unmarked: Vec<u8> = clean().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused("zone", &unmarked, "Choose the encoding");
    assert_eq!(first_player(&unmarked, "utf-16le"), Ok("Jörg".to_owned()));
}

fn first_player(file: &[u8], encoding: &str) -> Result<String, ImportError> {
    at_once(async |on_progress| {
        Ok(Source::of_text(file, Some(encoding), on_progress).await?.sheets[0].cell(1, 1).to_owned())
    })
}

#[test]
fn any_other_encoding_is_named_and_can_be_chosen() {
    let western = read("zone", in_code_page([0xf6, 0xef, 0xf8]));
    assert_eq!(table(&western.league), FIVE_GAMES);
    assert!(western.problems[0].message.contains("read as windows-1252"));
    let mac_roman = in_code_page([0x9a, 0x95, 0xbf]);
    let ms_dos = in_code_page([0x94, 0x8b, 0x9b]);
    for file in [&mac_roman, &ms_dos] {
        let reading = read("zone", file);
        assert_eq!(
            (reading.league.log.len(), reading.problems[0].message.contains("choose another encoding")),
            (5, true)
        );
    }
    assert_eq!(first_player(&mac_roman, "macintosh"), Ok("Jörg".to_owned()));
    assert_eq!(first_player(&mac_roman, "morse"), Err(ImportError::NoSuchEncoding("morse".to_owned())));
    let cyrillic = read("zone", b"date,winner,loser\n2024-03-04,\xc8\xe2\xe0\xed,\xce\xeb\xe5\xe3\n");
    assert_eq!(games(&cyrillic.league), ["Иван beat Олег"]);
    assert_reads(
        "zone",
        "date,winner,loser\n2024-03-04,J\u{fffd}rg,Bo",
        &["J\u{fffd}rg beat Bo"],
        &["1: Some letters were"],
    );
}

#[test]
fn forum_tables() {
    let bb_code = rewritten(|cell| format!("[TD][b]{cell}[/b][/TD]"), |cells| format!("[tr]{}[/tr]", cells.concat()));
    assert_same(format!("[table]\n{bb_code}[/table]"));
    assert_same(rewritten(|cell| format!("**{cell}**"), |cells| format!("| {} |", cells.join(" | "))));
    assert_same(rewritten(str::to_owned, |cells| format!("│ {} │\n├───┼───┤", cells.join(" │ "))));
    let padded = rewritten(|cell| format!("{cell:12}"), |cells| cells.concat());
    assert_same(format!("[code]{}[/code]", padded.trim_end()));
    assert_same(format!("```csv\n{}```\n", clean()));
    assert_reads("zone", "date|winner|loser\n-|-|-\n2024-03-04|a\\|b|&#42;c&#42;", &["a|b beat *c*"], &[]);
}

#[test]
fn an_empty_cell_of_a_padded_table_moves_no_other() {
    let file = "Player  Rating  Games  Experience\nAnn       1510                 40\nBo        1490     12";
    let players = read("backgammon", file).league.players;
    assert_eq!(
        [(players[0].games, players[0].experience), (players[1].games, players[1].experience)],
        [(0, 40), (12, 0)]
    );
}

#[test]
fn rows_around_the_table() {
    for above in
        ["Club results\n\n", "Exported:,2024-05-01\nBy:,Ann\n\n", "Game,Players,,\n", "# kept by Ann, since 2019\n"]
    {
        assert_same(format!("{above}{}", clean()));
    }
    assert_same(clean().replace("2024-04-02", "DATE,player1,player2,result\n# April\n2024-04-02"));
    assert_same(clean() + "#2024-05-01,Mei,Anaïs,win\n");
    let (header, rows) = clean().split_once('\n').map(|(header, rows)| (header.to_owned(), rows.to_owned())).unwrap();
    assert_same(format!("{rows}{header}"));
    assert_same(format!("Club results\n\n{rows}"));
    let footer = read("zone", clean() + "Total,,,5\nPrinted by Ann\n");
    assert_eq!(table(&footer.league), FIVE_GAMES);
    assert_eq!(
        problems(&footer),
        [
            "7: This row is a total, and is left out.",
            "8 skipped: “Printed by Ann” is alone on its line, so it is not a row of the table."
        ]
    );
}

#[test]
fn an_unclosed_quotation_mark_is_reported_with_its_line() {
    let file = "date,winner,loser,note\n2024-03-04,Ann,Bo,\"two\nlines\"\n\n2024-03-05,\"Ann,Bo,\n2024-03-06,\"Ace\" Jones,Bo,\n";
    assert_refused("zone", file, "A quotation mark on line 5 is opened and never closed.");
    assert_refused("zone", "date,winner,loser\n2024-03-05,\"Ann,Bo\n2024-03-06,Cy,Bo", "on line 2 ");
}

#[test]
fn quoted_cells_are_read_whole() {
    let file = "date,winner,loser,note\n2024-03-04,Ann,Bo,\"two\nlines\"\n2024-03-06,\"Ace\" Jones,Bo,wet, windy\n";
    assert_reads("zone", file, &["Ann beat Bo", "Ace Jones beat Bo"], &[]);
    let notes: Vec<String> = read("zone", file).league.log.into_iter().map(|entry| entry.note).collect();
    assert_eq!(notes, ["two\nlines", "wet, windy"]);
    assert_reads(
        "zone",
        "date,player1,player2,result\n2024-03-04,Ann,Bo,0,5",
        &[],
        &["2 skipped: This row has more cells"],
    );
}

#[test]
fn other_files_are_named() {
    let cases: [(&[u8], &str); 13] = [
        (b"PK\x03\x04\x14\0[Content_Types].xml xl/workbook.xml", "The workbook is damaged"),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "The workbook is damaged"),
        (b"PK\x03\x04 word/document.xml", "a Word document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "The workbook is damaged"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0\x03\x04\xff", "a binary file"),
        (b"{\n \"theme\": \"dark\", \"sizes\": [1, 2]}", "JSON"),
        (b"<!DOCTYPE html><p>a,b", "HTML"),
        (b"Dear all\nThe club is closed on Monday\nSee you next week\n", "not a table"),
        (b"Dear all, hello.\nWe are closed, sorry.\nSee you, Ann\n", "No column was found"),
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
    ];
    for (bytes, cause) in cases {
        assert_refused("zone", bytes, cause);
    }
    assert_reads("zone", "date,winner,loser\n", &[], &["1: The file has column names, but no rows"]);
}
