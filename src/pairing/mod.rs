//! Who plays whom at an event. A club night pairs whoever is free, and a tournament pairs its entrants round by round.
//! Both hand out [`GameTable`]s, whose results are ordinary entries of the log.

mod boards;
mod colours;
mod doubles;
mod evening;
mod evening_games;
mod matching;
mod queue;
mod seating;
mod table;
#[cfg(test)]
mod tests;
pub mod tournament;

pub use evening::{Evening, PairingFormat};
pub use evening_games::{EveningGames, EveningRow};
pub use table::{GameTable, Sides};
