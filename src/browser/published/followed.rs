//! Stores the lasting address that this browser has used for each league. The league itself may not contain its address, for example when
//! it was read from a file of results.

use crate::browser::storage;

const KEYS: &str = "ladderbook.lasting.";

/// The lasting address at which this browser has opened the league, or has set it up.
pub fn address_of(league: &str) -> Option<String> {
    storage::read(&format!("{KEYS}{league}"))
}

pub fn note_address(league: &str, address: &str) {
    // A failed write is ignored: the league is still updated whenever the user opens its address.
    let _ = storage::write(&format!("{KEYS}{league}"), Some(address));
}
