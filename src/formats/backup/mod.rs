//! A league as versioned JSON: the backup file, the stored value, and the JavaScript API's `League`.

mod reader;
mod settings;
mod writer;

pub use settings::Settings;

use serde::Deserialize;

use crate::league::League;

const FORMAT: &str = "ladderbook";
/// Unknown keys are refused, so that saving can never drop them. A new key therefore needs a new version.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This league was saved by a newer version of Ladderbook (format {version}). Update Ladderbook to open it.")]
    Newer { version: u32 },
    #[error("This is not a Ladderbook backup.")]
    NotABackup,
    #[error("This saved league is damaged. {0}")]
    Damaged(String),
}

pub fn write(league: &League) -> String {
    writer::league(league, None)
}

/// The backup, with how many games have been recorded since the last one was taken.
pub fn write_stored(league: &League, not_backed_up: Option<u32>) -> String {
    writer::league(league, not_backed_up)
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
pub fn read_stored(text: &str) -> Result<(League, Option<u32>), BackupError> {
    let text = text.trim_start_matches('\u{feff}');
    reader::league(text).map_err(|damage| newer(text).unwrap_or(BackupError::Damaged(damage)))
}

/// Looks at the version alone, since a later format may have any shape.
fn newer(text: &str) -> Option<BackupError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: f64,
    }
    let version = serde_json::from_str::<Versioned>(text).ok()?.version as u32;
    (version > VERSION).then_some(BackupError::Newer { version })
}
