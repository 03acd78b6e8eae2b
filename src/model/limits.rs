//! The limits that every way in shares: forms, files, links and the API.

pub const FILE_BYTES: usize = 20 * 1024 * 1024;
pub const GAMES: usize = 200_000;
pub const SEATS: usize = 100;
pub const NAME_CHARS: usize = 80;
pub const NOTE_CHARS: usize = 2_000;
pub const MATCH_LENGTH: u16 = 999;
/// The largest rating or adjustment that can be entered, either side of 0.
pub const RATING: f64 = 1_000_000.0;
/// The largest opening count of games or experience.
pub const COUNT: u32 = 10_000_000;
/// A link is compressed, so its length says little about the memory it needs. These bound that instead.
pub const LINK_PLAYERS: usize = 1_000_000;
pub const LINK_SEATS: usize = 2_000_000;
