//! A league as versioned JSON: the backup file, the stored value, and the JavaScript API's `League`.

pub mod json;
mod reader;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub use settings::Settings;

use self::json::Json;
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
    let damaged = |cause: &str| BackupError::Damaged(cause.to_owned());
    let parsed = Json::parse(text).map_err(|error| match is_unclosed(text) {
        true => damaged("It is cut short."),
        false => damaged(&format!("Its JSON is wrong: {error}.")),
    })?;
    let mut saved = parsed.members("It").map_err(|refusal| damaged(&refusal.to_string()))?;
    // The version comes first, since a later format may have any shape.
    match (saved.number("version"), saved.text("format")) {
        (Ok(Some(version)), _) if version as u32 > VERSION => Err(BackupError::Newer { version: version as u32 }),
        (Ok(Some(version)), Ok(Some(format))) if version == f64::from(VERSION) && format == FORMAT => {
            reader::league(saved).map_err(|refusal| damaged(&refusal.to_string()))
        }
        _ => Err(damaged("Its format or version is unknown.")),
    }
}

/// Whether the text ends inside an object. Each browser words that error in its own way.
fn is_unclosed(text: &str) -> bool {
    let (mut depth, mut quoted, mut escaped) = (0_i64, false, false);
    for byte in text.bytes() {
        match byte {
            b'"' if !escaped => quoted = !quoted,
            b'{' if !quoted => depth += 1,
            b'}' if !quoted => depth -= 1,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    depth > 0
}
