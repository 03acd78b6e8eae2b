//! The size limits that apply to all input: forms, files, links and the API.

/// The largest file that can be imported, and the most that a link may decompress to.
pub const FILE_BYTES: usize = 20 << 20;
/// The largest backup. The page refuses any change that would exceed it, so it can restore whatever it has written.
pub const BACKUP_BYTES: usize = 200 << 20;
/// The longest link. Chromium opens no URL over 2,097,152 characters, and the difference is left for the page's URL.
pub const LINK_CHARS: usize = 2_090_000;

pub const GAMES: usize = 200_000;
pub const PLAYERS: usize = 1_000_000;
/// The most seats in all of a league's games together.
pub const LEAGUE_SEATS: usize = 5_000_000;
/// The most seats in one game.
pub const SEATS: usize = 100;
pub const NAME_CHARS: usize = 80;
pub const NOTE_CHARS: usize = 2_000;
pub const SEASONS: usize = 1_000;
pub const TOURNAMENTS: usize = 1_000;
/// The most entrants in a tournament, and the most people at a club night. Pairing more would take seconds on a phone.
pub const ENTRANTS: usize = 256;
/// The most rounds in a tournament. A double round robin of the most entrants fits, with room for late entries.
pub const ROUNDS: usize = 1_000;
pub const SCORE_PARTS: usize = 25;
pub const MATCH_LENGTH: u16 = 999;
/// The largest rating or adjustment that can be entered, either side of 0.
pub const RATING: f64 = 1_000_000.0;
/// The largest opening count of games or experience.
pub const COUNT: u32 = 10_000_000;
