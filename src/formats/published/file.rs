//! Reads the league in a published file. Backups and files of results have separate functions, because only results
//! need the importer, which is downloaded on demand.

use super::{Address, Host, PublishedError};
use crate::formats::backup::{self, BackupError};
use crate::import::mapping::RowMeaning;
use crate::import::problem::RowProblem;
use crate::import::progress::OnProgress;
use crate::import::sheets::Source;
use crate::import::unattended::Imported;
use crate::import::{guess, live};
use crate::league::League;
use crate::model::day::Day;
use crate::model::hash;
use crate::model::number::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Published {
    pub league: League,
    pub is_backup: bool,
    /// The rows of results that could not be read.
    pub skipped: Vec<RowProblem>,
    /// The rows that are rated, but look like slips.
    pub slips: Vec<RowProblem>,
}

/// A file that gives no game and has this many unreadable rows is broken, and not merely new.
const BROKEN_ROWS: usize = 5;

impl Published {
    pub fn backup(league: League) -> Self {
        Self { league, is_backup: true, skipped: Vec::new(), slips: Vec::new() }
    }

    /// Counts the rows that need the keeper's eye, as in "2 rows could not be read". `None` if there are none.
    pub fn caveat(&self) -> Option<String> {
        let counts = [(self.skipped.len(), "could not be read"), (self.slips.len(), "may be wrong")];
        let parts = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, fault)| format!("{} {fault}", counted(*count, "row")));
        Some(Vec::from_iter(parts).join(", and ")).filter(|text| !text.is_empty())
    }

    /// Reads the file as a backup. `None` means that it may be a file of results, to be read by [`Self::of_results`].
    pub fn of_backup(address: &Address, bytes: &[u8]) -> Result<Option<Self>, PublishedError> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        if start.is_empty() {
            return Err(PublishedError::Empty);
        }
        // Many hosts answer a missing file with an HTML page and no error. The importer would read that page's tables.
        if start.starts_with(b"<") && !address.location.has_extension(&["html", "htm", "xls", "xml"]) {
            return Err(PublishedError::WebPage.at(address.location.host));
        }
        let may_be_backup = start.starts_with(b"{") || address.location.has_extension(&["json"]);
        match may_be_backup.then(|| backup::file::read(bytes)) {
            Some(Ok(leagues)) => match <[League; 1]>::try_from(leagues) {
                Ok([league]) => Ok(Some(Self::backup(league))),
                Err(leagues) => Err(PublishedError::SeveralLeagues(leagues.len())),
            },
            None | Some(Err(BackupError::NotABackup)) => {
                address.option("system").map(|_| None).ok_or(PublishedError::NoSystem)
            }
            Some(Err(error)) => Err(error.into()),
        }
    }

    /// Reads a file of results, whose `bytes` have been opened as `source`.
    /// The league's id is a hash of `url`, so it stays the same league when the file is replaced.
    pub async fn of_results(
        address: &Address,
        url: &str,
        bytes: &[u8],
        mut source: Source,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, PublishedError> {
        let instructions = address.instructions()?.ok_or(PublishedError::NoSystem)?;
        let host = address.location.host;
        if host == Host::Sheets {
            number_by_rows(&mut source, bytes);
        }
        let id = format!("at-{:x}", hash::of_bytes(url.as_bytes()));
        let is_pinned = instructions.columns.is_some();
        let Imported { mut league, problems: mut skipped, slips, mapping, .. } =
            live::read(source, id, instructions, host != Host::Own, today, on_progress).await?;
        skipped.retain(|problem| problem.skipped);
        // A link may be made before the first result, as for a new Form.
        let is_waiting = is_pinned && mapping.rows != RowMeaning::Players && skipped.len() < BROKEN_ROWS;
        if league.log.is_empty() && !is_waiting {
            return Err(PublishedError::NoGames);
        }
        league.assign_ids();
        if league.name == guess::UNTITLED {
            // If the file's name is not a valid league name, the league stays untitled.
            let _ = league.set_name(&address.location.file_name().map_or("Live league".to_owned(), |it| title_of(&it)));
        }
        address.describe(&mut league)?;
        // Recaps end with the league's address. One that is too long to store is left out of them.
        let _ = league.set_address(&address.to_string());
        Ok(Self { league, is_backup: false, skipped, slips })
    }
}

/// Numbers the rows as the spreadsheet does. A cell with line breaks takes several lines of its CSV, but one row.
fn number_by_rows(source: &mut Source, csv: &[u8]) {
    let mut rows = vec![0];
    let (mut row, mut is_quoted) = (1, false);
    for line in csv.split(|&byte| byte == b'\n') {
        rows.push(row);
        is_quoted ^= line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        row += usize::from(!is_quoted);
    }
    for sheet in &mut source.sheets {
        *sheet = sheet.rewritten(|index| {
            let line = sheet.line(index);
            (rows.get(line).copied().unwrap_or(line), sheet.cells(index).collect())
        });
    }
}

/// Makes a title from a file name: `friday-club.csv` becomes "Friday club".
fn title_of(file_name: &str) -> String {
    let mut title = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace(['-', '_'], " ");
    if let Some(initial) = title.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    title
}
