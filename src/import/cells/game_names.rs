//! Tells a game's name, such as Catan, from its id. A column headed "Game" may hold either.

use super::lineup;
use super::words::{among, squeezed};

/// Whether a column with this heading may hold the names of games. "Table" and "Game id" do not.
pub fn is_heading(heading: &str) -> bool {
    among("game gamename spiel", &squeezed(heading))
}

/// Whether a cell is a name, as "Go", "7 Wonders" and "9-ball" are, and "B", "Game 3" and "3fa9c" are not.
pub fn is_name(cell: &str) -> bool {
    let is_code = |word: &str| word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
    cell.contains(char::is_alphabetic)
        && cell.len() > 1
        && !cell.ends_with(char::is_numeric)
        && !cell.split([' ', '-']).any(is_code)
        && !cell.contains("://")
        && !lineup::is_game(cell)
}
