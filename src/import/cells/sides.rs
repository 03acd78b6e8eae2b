//! The words that sheets use to tell one side from another, such as "Home", "White" and "Opponent".

use super::words::among;

const FIRST: &str =
    "home white challenger axis heim weiss blanc blancs blancas brancas bianco wit local domicile thuis";
const SECOND: &str = "away black defender challenged allies allied visitor visiting guest gast schwarz noir noirs negras pretas \
                      nero zwart visitante exterieur uit";
const OWN: &str = "my me own self your you our for";
const OPPONENT: &str = "opponent opponents opp oppo vs versus their them against gegner adversaire rival tegenstander";
const UNRANKED: &str = "red blue green yellow orange purple gold silver teal pink brown grey gray left north south east west ns ew right light dark";
const WINNER: &str =
    "winner winners winning victor wonby whowon sieger gewinner gagnant vainqueur ganador vincitore winnaar vencedor";
const LOSER: &str = "loser losers losing looser wholost verlierer perdant perdedor perdente verliezer";
const ORDINALS: [&str; 8] = ["first", "second runnerup", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A numbered or lettered side, counting from 0: "1" and "A" are 0.
    Number(u8),
    /// A finishing place, counting from 0: "1st" is 0.
    Place(u8),
    /// A named side such as "White" or "Red", with its conventional position if it has one. White is 0.
    Word(String, Option<u8>),
    Own,
    Opponent,
    Winner,
    Loser,
}

impl Tag {
    pub fn of(word: &str) -> Option<Self> {
        let named = |rank| Self::Word(word.to_owned(), rank);
        Some(match word {
            "one" | "a" => Self::Number(0),
            "two" | "b" => Self::Number(1),
            "three" | "c" => Self::Number(2),
            "four" | "d" => Self::Number(3),
            _ if among(FIRST, word) => named(Some(0)),
            _ if among(SECOND, word) => named(Some(1)),
            _ if among(UNRANKED, word) => named(None),
            _ if among(OWN, word) => Self::Own,
            _ if among(OPPONENT, word) => Self::Opponent,
            _ if among(WINNER, word) => Self::Winner,
            _ if among(LOSER, word) => Self::Loser,
            _ => match ORDINALS.iter().position(|names| among(names, word)) {
                Some(place) => Self::Place(place as u8),
                None => Self::Number(word.parse::<u8>().ok().filter(|&number| number <= 100)?.checked_sub(1)?),
            },
        })
    }

    /// This side's conventional position, from 0: White comes before Black, and a winner before a loser.
    pub fn rank(&self) -> Option<u8> {
        match *self {
            Self::Number(rank) | Self::Place(rank) => Some(rank),
            Self::Word(_, rank) => rank,
            Self::Own | Self::Winner => Some(0),
            Self::Opponent | Self::Loser => Some(1),
        }
    }
}

/// The side, 0 or 1, that a word conventionally names in a game of two sides.
pub fn side_named(word: &str) -> Option<u8> {
    let tag = Tag::of(word)
        .filter(|tag| !matches!(tag, Tag::Winner | Tag::Loser) && !among("for against vs versus", word))?;
    tag.rank().filter(|&rank| rank < 2)
}
