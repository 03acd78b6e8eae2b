//! Workbooks. The three in `tests/inputs` are one workbook, as LibreOffice saves it in each format.

use std::io::{Cursor, Write};

use super::inputs::file;
use super::*;

const FORMATS: [&str; 3] = ["two-sheets.xlsx", "two-sheets.xls", "two-sheets.ods"];

fn sheet(name: &str, sheet: &str) -> Result<TestReading, ImportError> {
    answer("zone", file(name), Answers { sheet: Some(sheet), ..Answers::default() })
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_sheet_is_chosen_by_name_or_number_and_otherwise_all_are_read() {
    for name in FORMATS {
        assert_eq!(games(&read("zone", file(name)).league), ["Jörg beat Anaïs", "Mei beat Jörg", "Anaïs beat Mei"]);
        assert_eq!(games(&sheet(name, "spring").unwrap().league), ["Jörg beat Anaïs"]);
        assert_eq!(games(&sheet(name, "3").unwrap().league), ["Mei beat Jörg", "Anaïs beat Mei"]);
        assert_eq!(
            sheet(name, "Winter").unwrap_err().to_string(),
            "There is no sheet “Winter”. The sheets are “Notes”, “Spring” and “Summer”."
        );
    }
}

/// The dates are shown as 03/04/2024, and Summer's later game is listed first.
#[test]
fn dates_times_and_numbers_are_as_stored_and_not_as_shown() {
    for name in FORMATS {
        assert_eq!(dates(&sheet(name, "Spring").unwrap()), ["2024-04-03"], "{name}");
        let summer = sheet(name, "Summer").unwrap();
        assert_eq!(
            (dates(&summer), scores(&summer.league)),
            (vec!["2024-07-01".to_owned(); 2], vec!["2–1.125".to_owned(), "1.5–3".to_owned()])
        );
        assert_eq!(problems(&summer)[1..], ["6 skipped: “#DIV/0!” is not a score."], "{name}");
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    for name in FORMATS {
        let whole = file(name);
        assert_refused("zone", &whole[..whole.len() / 2], "The workbook is damaged");
    }
    assert_refused("zone", zipped(&[("games.csv", b"winner,loser")]), "a zip archive, not a table");
    assert_refused("zone", zipped(&[("[Content_Types].xml", b"<"), ("xl/workbook.xml", b"<")]), "damaged");
}

#[test]
fn what_a_workbook_unpacks_to_is_limited() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    let long = "x".repeat(30_000);
    sheet.write_column(0, 0, [long.as_str(); 700]).unwrap();
    assert_eq!(open(&workbook.save_to_buffer().unwrap()).err(), Some(ImportError::UnpacksTooLarge));

    let repeated = br#"<table:table table:name="a"><table:table-row table:number-rows-repeated="90000">
        <table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>"#;
    let spreadsheet = [("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]), ("content.xml", repeated)];
    assert_eq!(open(&zipped(&spreadsheet)).err(), Some(ImportError::UnpacksTooLarge));
}

/// An .xlsx workbook of one game, with this part put in or replaced.
fn xlsx_with(name: &str, contents: &str) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["winner", "loser"], ["Ann", "Bo"]]).unwrap();
    let mut whole = zip::ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..whole.len() {
        let part = whole.by_index(index).unwrap();
        if part.name_raw() != name.as_bytes() {
            archive.raw_copy_file(part).unwrap();
        }
    }
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(contents.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn xls(records: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let bytes =
        |(kind, data): &(u16, Vec<u8>)| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), &data[..]].concat();
    let stream: Vec<u8> = records.iter().flat_map(bytes).collect();
    container.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    container.into_inner().into_inner()
}

#[test]
fn a_workbook_has_at_most_a_million_texts() {
    let with_texts = |count: usize| {
        let used = ["winner", "loser", "Ann", "Bo"].map(|text| format!("<si><t>{text}</t></si>")).concat();
        xlsx_with(
            "xl/sharedStrings.xml",
            &format!("<sst uniqueCount=\"4\">{used}{}</sst>", "<x:si></x:si>".repeat(count - 4)),
        )
    };
    assert_eq!(games(&read("zone", with_texts(1_000_000)).league), ["Ann beat Bo"]);
    assert_refused("zone", with_texts(1_000_001), "more than 1,000,000 different texts");

    // An empty string takes three bytes, so each CONTINUE record (0x003C) holds 2,000.
    let mut records = vec![(0x00FC, vec![0; 8])];
    records.extend(vec![(0x003C, vec![0; 6_000]); 501]);
    assert_refused("zone", xls(&records), "more than 1,000,000 different texts");
}

#[test]
fn what_is_read_without_a_pause_is_limited() {
    let many = "<a/>".repeat(3_000_001);
    for part in ["xl/styles.xml", "xl/worksheets/sheet1.xml"] {
        assert_refused("zone", xlsx_with(part, &many), "3,000,000 XML elements");
    }
    let spreadsheet =
        [("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]), ("content.xml", many.as_bytes())];
    assert_refused("zone", zipped(&spreadsheet), "3,000,000 XML elements");

    let cells = format!("<worksheet><sheetData><row>{}</row></sheetData></worksheet>", "<c/>".repeat(3_000_001));
    assert_eq!(games(&read("zone", xlsx_with("xl/worksheets/unused.xml", &cells)).league), ["Ann beat Bo"]);
}

#[test]
fn the_copies_of_a_text_in_an_xls_workbook_are_limited() {
    // One text of 8,000 letters, the second half of which goes on in a further record with two bytes to a letter.
    let first = [vec![0; 8], 8_000_u16.to_le_bytes().to_vec(), vec![0], vec![b'x'; 4_000]].concat();
    let second = [vec![1], b"x\0".repeat(4_000)].concat();
    let start = (4 + 9 + 4 + first.len() + 4 + second.len() + 4) as u32;
    let sheet = [&start.to_le_bytes()[..], &[0, 0, 1, 0, b'A']].concat();
    let mut records = vec![(0x0085, sheet), (0x00FC, first), (0x003C, second), (0x000A, Vec::new())];
    // The 3,000 records all fill the same cell, so the string's copies reach 24 MB only while they are read.
    records.extend(vec![(0x00FD, vec![0; 10]); 3_000]);
    assert_eq!(open(&xls(&records)).err(), Some(ImportError::UnpacksTooLarge));
}

#[test]
fn a_workbook_has_at_most_a_thousand_sheets() {
    let sheets = r#"<sheet name="a" sheetId="1" r:id="rId1"/>"#.repeat(1_001);
    let workbook = xlsx_with("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>"));
    assert_refused("zone", workbook, "more than 1,000 sheets");
    assert_refused("zone", xls(&vec![(0x0085, vec![0, 0, 0, 0, 0, 0, 1, 0, b'A']); 1_001]), "more than 1,000 sheets");
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row_matrix(0, 0, [["date", "winner", "loser"], ["2024-03-04", "Ann", "Bo"]])
        .unwrap();
    sheet.write_string(1_000_000, 16_000, "stray").unwrap();
    assert_eq!(games(&read("zone", workbook.save_to_buffer().unwrap()).league), ["Ann beat Bo"]);
}
