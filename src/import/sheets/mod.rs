//! The first stage of an import: turns a file's bytes into sheets of cells.

mod blocks;
mod board_report;
mod columns;
mod decode;
mod json;
mod kinds;
mod limits;
mod list_line;
mod markup;
mod pgn;
mod player_list;
mod rounds;
mod sheet;
pub mod splitter;
mod style;
mod workbook;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

pub use self::sheet::Sheet;
use self::splitter::Splitter;
use super::problem::ImportError;
use super::progress::OnProgress;
use crate::model::limits::FILE_BYTES;

const ROWS_PER_PROGRESS_REPORT: usize = 4_096;

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file's sheets. There is at least one.
    pub sheets: Vec<Sheet>,
    /// The name of the encoding, for text that is not Unicode.
    pub encoding: Option<&'static str>,
    pub has_replacement_characters: bool,
}

impl Source {
    pub async fn of_file(
        bytes: &[u8],
        encoding: Option<&str>,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, ImportError> {
        match Self::of_text(bytes, encoding, on_progress).await {
            Err(ImportError::Workbook(_)) => Self::of_workbook(bytes, on_progress).await,
            text => text,
        }
    }

    /// Reads a text file. A workbook gives [`ImportError::Workbook`], since its reader is large and is
    /// loaded separately.
    pub async fn of_text(
        bytes: &[u8],
        encoding: Option<&str>,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, ImportError> {
        if bytes.len() > FILE_BYTES {
            return Err(ImportError::TooLarge);
        }
        kinds::refuse_other_files(bytes)?;
        let (mut text, encoding) = decode::text(bytes, encoding)?;
        kinds::refuse_other_text(&text)?;
        let has_replacement_characters = text.contains(char::REPLACEMENT_CHARACTER);
        markup::remove_code_tags(&mut text);
        let sheets = match text.as_str() {
            text if json::is_json(text) => json::sheets(text)?,
            text if pgn::is_pgn(text) => vec![pgn::sheet(text)?],
            text if rounds::is_trf(text) => vec![rounds::trf(text)],
            text if board_report::is_report(text) => vec![board_report::sheet(text)?],
            _ => match blocks::sheet(&text).or_else(|| player_list::standings(&text)) {
                Some(list) => vec![list?],
                None => vec![table(text, on_progress).await?],
            },
        };
        let encoding = (![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)).then(|| encoding.name());
        Ok(Self { encoding, has_replacement_characters, ..Self::of(sheets)? })
    }

    /// Reads a file that [`Self::of_text`] has identified as a workbook.
    pub async fn of_workbook(bytes: &[u8], on_progress: OnProgress<'_>) -> Result<Self, ImportError> {
        Self::of(workbook::sheets(bytes, on_progress).await?)
    }

    /// Turns each crosstable (a row per player, a column per round) into two sheets: its games, and the original, for
    /// its ratings. Grids of players against players are dropped.
    fn of(written: Vec<Sheet>) -> Result<Self, ImportError> {
        let mut sheets = Vec::new();
        for mut sheet in written.into_iter().filter(|sheet| !rounds::is_player_by_player_grid(sheet)) {
            if let Some(mut games) = rounds::crosstable(&sheet) {
                sheet = rounds::us_chess_ratings(&sheet).unwrap_or(sheet);
                games.name = format!("{} Games", sheet.name).trim().to_owned();
                sheet.name = format!("{} Standings", sheet.name).trim().to_owned();
                sheets.push(games);
            }
            sheets.push(sheet);
        }
        if sheets.is_empty() { Err(ImportError::Grid) } else { Ok(Self { sheets, ..Self::default() }) }
    }
}

async fn table(mut text: String, on_progress: OnProgress<'_>) -> Result<Sheet, ImportError> {
    let style = match style::of(&mut text) {
        Err(ImportError::NoColumns) => return player_list::names(&text).unwrap_or(Err(ImportError::NoColumns)),
        style => style?,
    };
    let mut splitter = Splitter::new(&text, style);
    while !splitter.rest.is_empty() {
        on_progress(1.0 - splitter.rest.len() as f64 / text.len() as f64).await;
        splitter.read_rows(ROWS_PER_PROGRESS_REPORT);
    }
    splitter.open_quote.map_or(Ok(splitter.sheet), |line| Err(ImportError::OpenQuote(line)))
}
