//! Reads the sheets of an .xlsx, .xls or .ods workbook. The page downloads this code only when it is given one.

use std::io::Cursor;

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;

use super::kinds::OLD_OFFICE;
use super::limits::{MOST_SHEETS, archive, ods, xls};
use super::sheet::{MOST_COLUMNS, Sheet};
use crate::import::problem::ImportError;
use crate::import::progress::OnProgress;
use crate::model::{limits, number};

const CELLS_PER_PAUSE: usize = 8_192;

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
        let opened = Xls::new(Cursor::new(bytes));
        book.take_whole(opened.map_err(|error| refusal(matches!(error, XlsError::Password), error))?, on_progress)
            .await?;
    } else if is_open_document(bytes, on_progress).await? {
        let opened = Ods::new(Cursor::new(bytes));
        book.take_whole(opened.map_err(|error| refusal(matches!(error, OdsError::Password), error))?, on_progress)
            .await?;
    } else {
        book.take_streamed(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, on_progress).await?;
    }
    if book.sheets.is_empty() { Err(ImportError::Empty) } else { Ok(book.sheets) }
}

pub(super) fn damaged(cause: impl ToString) -> ImportError {
    ImportError::DamagedWorkbook(cause.to_string())
}

fn refusal(is_locked: bool, cause: impl ToString) -> ImportError {
    if is_locked { ImportError::LockedWorkbook } else { damaged(cause) }
}

/// Whether a zip archive is .ods and not .xlsx. Also refuses an archive that is damaged or unpacks to too much.
async fn is_open_document(bytes: &[u8], on_progress: OnProgress<'_>) -> Result<bool, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    archive::check(&mut archive, on_progress).await?;
    if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(ImportError::OtherWorkbook("a binary Excel workbook"));
    } else if archive.index_for_name("content.xml").is_some() {
        return ods::check_repeats(archive.by_name("content.xml").map_err(damaged)?, on_progress).await.map(|()| true);
    }
    archive.index_for_name("[Content_Types].xml").map(|_| false).ok_or(ImportError::NotATable("a zip archive"))
}

/// Gathers cells, which come row by row, into sheets.
#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    sheet: Sheet,
    row: usize,
    cells: Vec<String>,
    bytes: usize,
}

impl Book {
    async fn take_whole<'a>(
        &mut self,
        mut workbook: impl Reader<Cursor<&'a [u8]>>,
        on_progress: OnProgress<'_>,
    ) -> Result<(), ImportError> {
        for name in shown(&workbook)? {
            on_progress(0.0).await;
            let range = workbook.worksheet_range(&name).map_err(|error| damaged(format!("{error:?}")))?;
            let (top, left) = range.start().unwrap_or_default();
            for (count, (row, column, value)) in range.used_cells().enumerate() {
                self.put(top as usize + row, left as usize + column, value)?;
                if count % CELLS_PER_PAUSE == 0 {
                    on_progress(row as f64 / range.height() as f64).await;
                }
            }
            self.end_sheet(name);
        }
        Ok(())
    }

    /// Reads an .xlsx file cell by cell. Reading a whole range would allocate every cell up to the farthest filled one.
    async fn take_streamed(
        &mut self,
        mut workbook: Xlsx<Cursor<&[u8]>>,
        on_progress: OnProgress<'_>,
    ) -> Result<(), ImportError> {
        for name in shown(&workbook)? {
            on_progress(0.0).await;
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
            self.end_sheet(name);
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
            self.sheet.push(self.row + 1, self.cells.drain(..));
            if row > self.row + 1 {
                self.sheet.push_gap();
            }
            self.row = row;
        }
        self.bytes += text.len() + (column + 1).saturating_sub(self.cells.len());
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        if self.bytes > limits::FILE_BYTES { Err(ImportError::UnpacksTooLarge) } else { Ok(()) }
    }

    fn end_sheet(&mut self, name: String) {
        self.sheet.push(self.row + 1, self.cells.drain(..));
        let mut sheet = std::mem::take(&mut self.sheet);
        sheet.name = name;
        sheet.has_true_numbers = true;
        self.row = 0;
        self.sheets.extend((sheet.row_count() > 0).then_some(sheet));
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
            let time = if second == 0 {
                format!("{hour:02}:{minute:02}")
            } else {
                format!("{hour:02}:{minute:02}:{second:02}")
            };
            match (hour, minute, second) {
                _ if moment.as_f64() < 1.0 || moment.is_duration() => time,
                (0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
                _ => format!("{year}-{month:02}-{day:02} {time}"),
            }
        }
        // An ISO 8601 duration such as PT19H30M00S becomes 19:30:00.
        Data::DurationIso(time) => time.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"),
        other => other.to_string(),
    }
}
