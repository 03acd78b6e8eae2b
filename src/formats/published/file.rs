//! Reads the league in a published file. Backups and files of results have separate functions, because only results
//! need the importer, which is downloaded on demand.

use super::{Address, PublishedError};
use crate::formats::backup::{self, BackupError};
use crate::import::problem::RowProblem;
use crate::import::progress::OnProgress;
use crate::import::sheets::Source;
use crate::import::{guess, unattended};
use crate::league::League;
use crate::model::day::Day;
use crate::model::hash;

#[derive(Clone, Debug, PartialEq)]
pub struct Published {
    pub league: League,
    pub is_backup: bool,
    /// The rows of results that could not be read.
    pub skipped: Vec<RowProblem>,
}

impl Published {
    /// Reads the file as a backup. `None` means that it may be a file of results, to be read by [`Self::of_results`].
    pub fn of_backup(address: &Address, bytes: &[u8]) -> Result<Option<Self>, PublishedError> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        if start.is_empty() {
            return Err(PublishedError::Empty);
        }
        // Many hosts answer a missing file with an HTML page and no error. The importer would read that page's tables.
        if start.starts_with(b"<") && !address.has_extension(&["html", "htm", "xls", "xml"]) {
            return Err(PublishedError::WebPage);
        }
        let may_be_backup = start.starts_with(b"{") || address.has_extension(&["json"]);
        match may_be_backup.then(|| backup::file::read(bytes)) {
            Some(Ok(leagues)) => match <[League; 1]>::try_from(leagues) {
                Ok([league]) => Ok(Some(Self { league, is_backup: true, skipped: Vec::new() })),
                Err(leagues) => Err(PublishedError::SeveralLeagues(leagues.len())),
            },
            None | Some(Err(BackupError::NotABackup)) => {
                address.option("system").map(|_| None).ok_or(PublishedError::NoSystem)
            }
            Some(Err(error)) => Err(error.into()),
        }
    }

    /// Reads a file of results.
    /// The league's id is a hash of `url`, so it stays the same league when the file is replaced.
    pub async fn of_results(
        address: &Address,
        url: &str,
        source: &Source,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, PublishedError> {
        let (rules, answers) = address.reading()?.ok_or(PublishedError::NoSystem)?;
        let id = format!("at-{:x}", hash::of_bytes(url.as_bytes()));
        let (mut league, mut skipped) = unattended::read(source, id, rules, &answers, today, on_progress).await?;
        if league.log.is_empty() {
            return Err(PublishedError::NoGames);
        }
        league.assign_ids();
        if league.name == guess::UNTITLED {
            // If the file's name is not a valid league name, the league stays untitled.
            let _ = league.set_name(&title_of(&address.file_name()));
        }
        skipped.retain(|problem| problem.skipped);
        Ok(Self { league, is_backup: false, skipped })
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
