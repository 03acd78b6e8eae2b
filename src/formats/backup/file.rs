//! The backup as a file to download and restore: of one league, or of all in a browser.

use serde::{Deserialize, Serialize};

use super::saved::SavedLeague;
use super::{BackupError, ENCODING_CHECK, LocalState, VERSION, writer};
use crate::league::League;

const SEVERAL: &str = "ladderbook-leagues";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MultiLeagueBackup<League> {
    format: String,
    version: u32,
    leagues: Vec<League>,
}

/// One league is written as itself, which is what the API reads.
pub fn write(leagues: &[&League]) -> String {
    let text = |check: Option<&'static str>| {
        let saved =
            |league| SavedLeague { encoding: check.map(Into::into), ..writer::saved(league, &LocalState::default()) };
        match leagues {
            [league] => writer::text(&saved(league)),
            _ => {
                let leagues = leagues.iter().copied().map(saved).collect();
                writer::text(&MultiLeagueBackup { format: SEVERAL.to_owned(), version: VERSION, leagues })
            }
        }
    };
    Some(text(None)).filter(|plain| plain.is_ascii()).unwrap_or_else(|| text(Some(ENCODING_CHECK)))
}

/// Gives every league in the file, or none.
pub fn read(bytes: &[u8]) -> Result<Vec<League>, BackupError> {
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else {
        // UTF-16 has a zero beside each plain letter.
        let letters: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
        let is_ours = String::from_utf8_lossy(&letters).contains("\"ladderbook");
        return Err(if is_ours { BackupError::Encoding } else { BackupError::NotABackup });
    };
    let start = &text[..text.floor_char_boundary(100)];
    if !start.contains(SEVERAL) {
        return Ok(vec![super::read(text)?]);
    }
    super::parse::<MultiLeagueBackup<SavedLeague<'_>>>(text)?
        .leagues
        .into_iter()
        .map(|saved| Ok(super::open(saved)?.0))
        .collect()
}
