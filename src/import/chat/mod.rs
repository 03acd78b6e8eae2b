//! Results that members report in a chat. `messages` splits the text at each `heading`, `dates` says when each message
//! was sent, and `reading` finds its games. The grammar of a game is in `cells/lineup.rs`, which files use too.

mod clause;
pub mod dates;
mod heading;
pub mod members;
pub mod messages;
pub mod reading;
mod words;
