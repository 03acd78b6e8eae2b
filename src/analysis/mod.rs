//! Read-only questions about a league: its table, careers, seasons, and what a player needs. Each replays the log.

pub mod career;
pub mod chances;
pub mod chart;
pub mod compare;
pub mod favourites;
pub mod forecast;
pub mod highlights;
pub mod leaderboard;
pub mod needs;
pub mod period;
pub mod prospects;
pub mod seasons;
pub mod standings;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod tuning;
