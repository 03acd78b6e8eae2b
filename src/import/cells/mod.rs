//! Parsers for the text of a single cell. Nothing here knows about rows or columns.

pub mod dates;
pub mod game_names;
pub mod guard;
pub mod headings;
pub mod lineup;
pub mod names;
pub mod numbers;
pub mod results;
pub mod sides;
pub mod values;
pub mod words;
