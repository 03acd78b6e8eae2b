//! A league as versioned JSON: the backup file, the stored value, and the JavaScript API's `League`.

mod fields;
pub mod file;
pub mod local_state;
mod reader;
mod saved;
mod settings;
#[cfg(test)]
mod tests;
mod tournaments;
mod writer;

use serde::Deserialize;
use serde_json::Value as Json;

pub use self::local_state::{EditingPeriod, LocalState};
use self::saved::SavedLeague;
use crate::league::League;
use crate::text::abridged;

const FORMAT: &str = "ladderbook";
const VERSION: u32 = 3;
/// Saving in another encoding turns the tick into something else.
const ENCODING_CHECK: &str = "UTF-8 ✓";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This league was saved by a newer version of Ladderbook (format {version}). Update Ladderbook to open it.")]
    Newer { version: u32 },
    #[error("This is not a Ladderbook backup.")]
    NotABackup,
    #[error(
        "This backup has been saved again in another text encoding, which breaks letters such as é. \
         Use the file as it was downloaded, in UTF-8."
    )]
    Encoding,
    #[error("This saved league is damaged. {}", abridged(.0))]
    Damaged(String),
}

pub fn write(league: &League) -> String {
    write_stored(league, &LocalState::default())
}

/// The value that is kept in localStorage.
pub fn write_stored(league: &League, notes: &LocalState) -> String {
    writer::text(&writer::saved(league, notes))
}

pub fn read(text: &str) -> Result<League, BackupError> {
    match read_stored(text) {
        Ok((league, _)) => Ok(league),
        // Other programs' files have versions too.
        Err(_) if !text.contains(&format!("\"{FORMAT}\"")) => Err(BackupError::NotABackup),
        Err(error) => Err(error),
    }
}

/// Whatever is under one of our keys is ours, so this never finds `NotABackup`.
pub fn read_stored(text: &str) -> Result<(League, LocalState), BackupError> {
    open(parse(text)?)
}

fn open(saved: SavedLeague<'_>) -> Result<(League, LocalState), BackupError> {
    match saved.version.0 {
        version if version > VERSION => Err(BackupError::Newer { version }),
        0 => Err(unknown_format()),
        _ if saved.format != FORMAT => Err(unknown_format()),
        _ if saved.encoding.as_ref().is_some_and(|check| check != ENCODING_CHECK) => Err(BackupError::Encoding),
        _ => reader::league(saved).map_err(|refusal| BackupError::Damaged(refusal.to_string())),
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, BackupError> {
    /// All that a later format is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(default)]
        version: Json,
    }

    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| match serde_json::from_str::<Versioned>(text) {
        Ok(Versioned { version }) => match version.as_f64().map(|version| version as u32) {
            Some(version) if version > VERSION => BackupError::Newer { version },
            Some(1..) => BackupError::Damaged(format!("{error}.")),
            _ => unknown_format(),
        },
        // A number that is cut after its point or sign is reported as a wrong one.
        Err(syntax) if syntax.is_eof() || text.ends_with(['.', '-']) => {
            BackupError::Damaged("It is cut short.".to_owned())
        }
        Err(syntax) => BackupError::Damaged(format!("Its JSON is wrong: {syntax}.")),
    })
}

fn unknown_format() -> BackupError {
    BackupError::Damaged("Its format or version is unknown.".to_owned())
}
