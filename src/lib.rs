//! Ratings for game communities: Glicko, JDPR for Diplomacy, a four-rank ladder, and the Zone's Elo and backgammon.
//!
//! This is the rating core of the Ladderbook page. It reads the same files, backups and links, and gives the same
//! ratings. It never reads a clock: days are `YYYY-MM-DD` strings, and today is an argument.
//!
//! ```
//! let log = "date,winner,loser\n2024-03-01,Ann,Bo\n";
//! let mut options = ladderbook::Options::new("zone");
//! options.start = Some(1200.0);
//! let league = ladderbook::read(log.as_bytes(), &options, "2024-03-02")?.league;
//!
//! let table = ladderbook::standings(&league, None)?;
//! assert_eq!((table[0].name.as_str(), table[0].rating), ("Ann", 1216.0));
//!
//! let link = ladderbook::to_link(&league, "https://example.org/ladderbook/", "2024-03-02")?;
//! assert_eq!(ladderbook::from_link(&link)?, league);
//! # Ok::<(), ladderbook::Error>(())
//! ```

// The page is this package's binary, and uses these modules. They are no part of the API, and change freely.
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod formats;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzed;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod league;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod pairing;
#[doc(hidden)]
pub mod sync;
#[doc(hidden)]
pub mod systems;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod text;

#[doc(inline)]
pub use api::error::{Error, ErrorKind};
#[doc(inline)]
pub use api::forecast::{Forecast, forecast};
#[doc(inline)]
pub use api::merging::{Conflict, Merged, merge};
#[doc(inline)]
pub use api::reading::{Options, Problem, Reading, read, read_file};
#[doc(inline)]
pub use api::scores::{Board, SeasonLine, SeasonOptions, score_board, season};
#[doc(inline)]
pub use api::tournament::{Pairing, Tournament, TournamentGame, TournamentOptions, TournamentStanding, tournament};
#[doc(inline)]
pub use api::what_if::{Changes, WhatIf, jdpr_what_if};
#[doc(inline)]
pub use api::{League, Standing, from_link, standings, to_link};
