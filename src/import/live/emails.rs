//! Takes email addresses out of a sheet before anything reads it, so that no name, note or message can hold one.
//! A Google Form adds such a column when it collects its respondents' addresses.

use std::borrow::Cow;

use crate::import::column_role::ColumnRole;
use crate::import::guess::start;
use crate::import::mapping::Mapping;
use crate::import::sheets::{Sheet, Source};
use crate::model::similarity;

/// What stands in for an address.
const MASK: &str = "…@…";
/// Parts of the headings that Google Forms gives its column, without spaces or accents.
const HEADINGS: [&str; 4] = ["email", "correoelectr", "courriel", "postaelettr"];

fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, domain)| !user.is_empty() && domain.trim_matches('.').contains('.'))
}

fn has_address(cell: &str) -> bool {
    cell.split_whitespace().any(is_address)
}

fn masked(cell: &str) -> Cow<'_, str> {
    if !has_address(cell) {
        return cell.into();
    }
    Vec::from_iter(cell.split_whitespace().map(|word| if is_address(word) { MASK } else { word })).join(" ").into()
}

/// Whether a column is headed as email addresses, or at least half of its filled cells are such.
fn is_email_column(sheet: &Sheet, header: Option<usize>, column: usize) -> bool {
    let heading = similarity::loose(header.map_or("", |header| sheet.cell(header, column)));
    let cells = (header.map_or(0, |header| header + 1)..sheet.row_count()).map(|row| sheet.cell(row, column));
    let (addresses, filled) = cells
        .filter(|cell| !cell.is_empty())
        .fold((0, 0), |(addresses, filled), cell| (addresses + usize::from(has_address(cell)), filled + 1));
    HEADINGS.iter().any(|part| heading.contains(part)) || addresses > 0 && 2 * addresses >= filled
}

/// Empties each column of addresses, unless `is_read` says that the games need it, and masks any other address.
/// Returns whether the sheet has, or is ready to collect, any address.
pub fn hide(source: &mut Source, is_read: impl Fn(usize) -> bool) -> bool {
    let mut has_any = false;
    for sheet in &mut source.sheets {
        let (header, _) = start::find(sheet);
        let rows = 0..sheet.row_count();
        let width = rows.clone().map(|row| sheet.width(row)).max().unwrap_or(0);
        let emptied =
            Vec::from_iter((0..width).map(|column| !is_read(column) && is_email_column(sheet, header, column)));
        if emptied.contains(&true) || rows.flat_map(|row| sheet.cells(row)).any(has_address) {
            has_any = true;
            *sheet = sheet.rewritten(|row| {
                let hidden =
                    |(column, cell)| if emptied[column] && Some(row) != header { "".into() } else { masked(cell) };
                (sheet.line(row), sheet.cells(row).enumerate().map(hidden).collect::<Vec<Cow<str>>>())
            });
        }
    }
    has_any
}

/// Refuses the rows that have a masked address where a name or another fact of the game belongs.
pub fn refuse_rows(sheet: &Sheet, mapping: &mut Mapping) {
    let is_read = |&column: &usize| !matches!(mapping.columns[column].role, ColumnRole::Unused | ColumnRole::Note);
    let columns = Vec::from_iter((0..mapping.columns.len()).filter(is_read));
    for row in mapping.first_row..sheet.row_count() {
        if columns.iter().any(|&column| sheet.cell(row, column).contains(MASK)) {
            mapping
                .refused
                .insert(row, "This row has an email address where a name, a date or a result belongs.".to_owned());
        }
    }
}
