//! Workbooks. The three in `tests/inputs` are one workbook, as LibreOffice saves it in each format.

use std::io::{Cursor, Write};

use super::inputs::file;
use super::*;

const FORMATS: [&str; 3] = ["two-sheets.xlsx", "two-sheets.xls", "two-sheets.ods"];

fn sheet(name: &str, sheet: &str) -> Result<Reading, ImportError> {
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
fn the_sheet_is_chosen_by_name_or_number_and_asked_for_among_several() {
    for name in FORMATS {
        assert_refused("zone", file(name), "Which sheet is to be read, of “Spring” and “Summer”?");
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
    let (sheet, long) = (workbook.add_worksheet(), "x".repeat(30_000));
    sheet.write_column(0, 0, [long.as_str(); 700]).unwrap();
    assert_eq!(open(&workbook.save_to_buffer().unwrap()).err(), Some(ImportError::UnpacksTooLarge));

    let repeated = br#"<table:table table:name="a"><table:table-row table:number-rows-repeated="90000">
        <table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>"#;
    let spreadsheet = [("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]), ("content.xml", repeated)];
    assert_eq!(open(&zipped(&spreadsheet)).err(), Some(ImportError::UnpacksTooLarge));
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
