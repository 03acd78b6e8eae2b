//! Reads the sheets of an .xlsx, .xls or .ods workbook. The page downloads this code only when it is given one.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;

use calamine::{Data, Dimensions, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;

use super::kinds::OLD_OFFICE;
use super::limits::{MOST_SHEETS, archive, ods, xls};
use super::sheet::{MOST_COLUMNS, Sheet};
use crate::import::problem::ImportError;
use crate::import::progress::OnProgress;
use crate::model::{limits, number};

const CELLS_PER_PAUSE: usize = 8_192;
/// The days below which a date is really a duration. As dates, they would be in early 1900.
const LONGEST_DURATION: f64 = 100.0;

/// Reads the sheets that are neither hidden nor empty.
pub async fn sheets(bytes: &[u8], on_progress: OnProgress<'_>) -> Result<Vec<Sheet>, ImportError> {
    on_progress(0.0).await;
    let mut book = Book::default();
    if bytes.starts_with(OLD_OFFICE) {
        // An .xlsx file with a password is wrapped in the same container as an .xls file.
        if let Err(XlsxError::Password) = Xlsx::new(Cursor::new(bytes)) {
            return Err(ImportError::LockedWorkbook);
        }
        xls::check(bytes)?;
        let workbook =
            Xls::new(Cursor::new(bytes)).map_err(|error| refusal(matches!(error, XlsError::Password), error))?;
        let merges = (0..workbook.sheets_metadata().len().min(MOST_SHEETS))
            .map(|sheet| workbook.merge_cells_by_sheet_id(sheet).unwrap_or_default());
        let merges = merges.collect();
        book.take_whole(workbook, merges, on_progress).await?;
    } else {
        match zipped_format(bytes, on_progress).await? {
            Zipped::Ods { merges } => {
                let opened = Ods::new(Cursor::new(bytes));
                let workbook = opened.map_err(|error| refusal(matches!(error, OdsError::Password), error))?;
                book.take_whole(workbook, merges, on_progress).await?;
            }
            Zipped::Xlsx { has_merges } => {
                book.take_streamed(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, has_merges, on_progress).await?;
            }
        }
    }
    if book.sheets.is_empty() { Err(ImportError::Empty) } else { Ok(book.sheets) }
}

pub(super) fn damaged(cause: impl ToString) -> ImportError {
    ImportError::DamagedWorkbook(cause.to_string())
}

fn refusal(is_locked: bool, cause: impl ToString) -> ImportError {
    if is_locked { ImportError::LockedWorkbook } else { damaged(cause) }
}

enum Zipped {
    Ods { merges: Vec<Vec<Dimensions>> },
    Xlsx { has_merges: bool },
}

/// Whether a zip archive is .ods or .xlsx. Also refuses an archive that is damaged or unpacks to too much.
async fn zipped_format(bytes: &[u8], on_progress: OnProgress<'_>) -> Result<Zipped, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has_merges = archive::check(&mut archive, on_progress).await?;
    if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(ImportError::OtherWorkbook("a binary Excel workbook"));
    } else if archive.index_for_name("content.xml").is_some() {
        return ods::check_repeats(archive.by_name("content.xml").map_err(damaged)?, on_progress)
            .await
            .map(|merges| Zipped::Ods { merges });
    }
    archive
        .index_for_name("[Content_Types].xml")
        .map(|_| Zipped::Xlsx { has_merges })
        .ok_or(ImportError::NotATable("a zip archive"))
}

/// Gathers cells, which come row by row, into sheets.
#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    sheet: Sheet,
    row: usize,
    cells: Vec<String>,
    bytes: usize,
    /// The last row of each merged cell, by its first row and column.
    merges: HashMap<(usize, usize), usize>,
    /// By column, the last row and the text of the latest merged cell, which holds for all of its rows.
    merged: BTreeMap<usize, (usize, String)>,
}

impl Book {
    async fn take_whole<'a>(
        &mut self,
        mut workbook: impl Reader<Cursor<&'a [u8]>>,
        merges: Vec<Vec<Dimensions>>,
        on_progress: OnProgress<'_>,
    ) -> Result<(), ImportError> {
        for name in shown(&workbook)? {
            on_progress(0.0).await;
            let index = workbook.sheets_metadata().iter().position(|sheet| sheet.name == name);
            self.start_sheet(index.and_then(|index| merges.get(index)).map_or(&[], Vec::as_slice));
            let range = workbook.worksheet_range(&name).map_err(|error| damaged(format!("{error:?}")))?;
            let (top, left) = range.start().unwrap_or_default();
            for (count, (row, column, value)) in range.used_cells().enumerate() {
                self.put(top as usize + row, left as usize + column, value)?;
                if count % CELLS_PER_PAUSE == 0 {
                    on_progress(row as f64 / range.height() as f64).await;
                }
            }
            self.end_sheet(name)?;
        }
        Ok(())
    }

    /// Reads an .xlsx file cell by cell. Reading a whole range would allocate every cell up to the farthest filled one.
    async fn take_streamed(
        &mut self,
        mut workbook: Xlsx<Cursor<&[u8]>>,
        has_merges: bool,
        on_progress: OnProgress<'_>,
    ) -> Result<(), ImportError> {
        for name in shown(&workbook)? {
            on_progress(0.0).await;
            if has_merges {
                self.start_sheet(&workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?);
            }
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            let height = f64::from(cells.dimensions().end.0) + 1.0;
            let mut count = 0;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                self.put(row as usize, column as usize, &cell.get_value().clone().into())?;
                count += 1;
                if count % CELLS_PER_PAUSE == 0 {
                    on_progress((f64::from(row) / height).min(1.0)).await;
                }
            }
            self.end_sheet(name)?;
        }
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ImportError> {
        let text = text_of(value);
        let column = column.min(MOST_COLUMNS);
        if text.is_empty() {
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            if row > self.row + 1 {
                self.sheet.push_gap();
            }
            self.row = row;
        }
        if let Some(&last) = self.merges.get(&(row, column)) {
            self.merged.insert(column, (last, text.clone()));
        }
        self.set(column, text)
    }

    fn set(&mut self, column: usize, text: String) -> Result<(), ImportError> {
        self.bytes += text.len() + (column + 1).saturating_sub(self.cells.len());
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        if self.bytes > limits::FILE_BYTES { Err(ImportError::UnpacksTooLarge) } else { Ok(()) }
    }

    fn start_sheet(&mut self, merges: &[Dimensions]) {
        let entry = |merge: &Dimensions| ((merge.start.0 as usize, merge.start.1 as usize), merge.end.0 as usize);
        self.merges = merges.iter().map(entry).collect();
    }

    fn end_row(&mut self) -> Result<(), ImportError> {
        self.merged.retain(|_, (last, _)| *last >= self.row);
        for (column, (_, text)) in self.merged.clone() {
            if self.cells.get(column).is_none_or(String::is_empty) {
                self.set(column, text)?;
            }
        }
        self.sheet.push(self.row + 1, self.cells.drain(..));
        Ok(())
    }

    fn end_sheet(&mut self, name: String) -> Result<(), ImportError> {
        self.end_row()?;
        let mut sheet = std::mem::take(&mut self.sheet);
        sheet.name = name;
        sheet.has_true_numbers = true;
        self.row = 0;
        self.sheets.extend((sheet.row_count() > 0).then_some(sheet));
        self.merged.clear();
        Ok(())
    }
}

fn shown<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<String>, ImportError> {
    let sheets = workbook.sheets_metadata().iter();
    if sheets.len() > MOST_SHEETS {
        return Err(ImportError::TooManySheets);
    }
    let shown = sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
}

/// A cell's value as text. Dates are written year first, so that the order of day and month is never in doubt.
fn text_of(value: &Data) -> String {
    match value {
        Data::Float(value) if value.abs() < 1e9 => number::plain(*value),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            // Excel stores a typed score of 25:20 as a duration, whose hours run past a day.
            let is_duration = moment.is_duration() || moment.as_f64() < LONGEST_DURATION;
            let elapsed = (moment.as_f64() * 86_400.0).round() as u64;
            let [hour, minute, second] = if is_duration {
                [elapsed / 3600, elapsed / 60 % 60, elapsed % 60]
            } else {
                [hour, minute, second].map(u64::from)
            };
            let time = if second == 0 {
                format!("{hour:02}:{minute:02}")
            } else {
                format!("{hour:02}:{minute:02}:{second:02}")
            };
            match (hour, minute, second) {
                _ if is_duration => time,
                (0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
                _ => format!("{year}-{month:02}-{day:02} {time}"),
            }
        }
        // An ISO 8601 duration such as PT19H30M00S becomes 19:30.
        Data::DurationIso(time) => {
            time.strip_suffix("M00S").unwrap_or(time).trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":")
        }
        other => other.to_string(),
    }
}
