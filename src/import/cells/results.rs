//! Results as words, letters and figures.

use serde::{Deserialize, Serialize};

use super::words::{among, plain, split_where, squeezed, tokens};
use super::{numbers, sides};
use crate::model::result::Outcome;

const WIN: &str = "win w won wins winner beat beats def defeated victory solo true yes y sieg gewonnen gewinnt \
                   victoire gagne victoria gana vittoria vitoria winst wahr vrai";
const LOSS: &str = "loss l lost lose loses loser defeat false no niederlage verloren defaite perdu derrota sconfitta \
                    verlies falsch faux";
const DRAW: &str = "draw d tie t x tied drawn drew stalemate remis unentschieden nul nulle empate tablas patta pareggio \
                    remise gelijk gelijkspel jigo";
const INCOMPLETE: &str = "incomplete inc left abandoned quit disconnected";
const FORFEIT: &str = "forfeit forfeited forfait ff f wo walkover default kampflos noshow";
const VOID: &str = "void cancelled canceled postponed annulled aborted unplayed notplayed";
/// Words for a game that its keeper has taken back.
const WITHDRAWN: &str = "defaulted deleted removed rejected duplicate invalid disputed voided";
/// Words that may come with a result without changing it.
const FILLER: &str = "on by to a with against match resignation checkmate mate player p team side";
/// Diplomacy's other ways to lose.
const OUT_OF_THE_DRAW: &str = "survived survival survivor eliminated elimination elim defeated resigned abandoned";

/// What the text of a result cell says about a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meaning {
    /// The outcome for the first side. `None` for an incomplete game, or for a bare margin such as "decisive".
    pub outcome: Option<Outcome>,
    /// Whether the text says which side won, as "1-0" and "Black" do. "Victory" does not: beside a winner's name it
    /// describes the winner, whichever side is listed first.
    pub names_side: bool,
    pub decisive: Option<bool>,
    pub on_time: bool,
    pub incomplete: bool,
    pub unplayed: bool,
}

impl Meaning {
    pub const NOTHING: Self =
        Self { outcome: None, names_side: false, decisive: None, on_time: false, incomplete: false, unplayed: false };

    pub const fn of(outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), names_side: true, ..Self::NOTHING }
    }

    pub const fn win_for(side: u8) -> Self {
        Self::of(if side == 0 { Outcome::Win } else { Outcome::Loss })
    }

    /// The same result, for the other side.
    pub fn for_other_side(self) -> Self {
        Self { outcome: self.outcome.map(opposite), ..self }
    }
}

pub fn opposite(outcome: Outcome) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][outcome as usize]
}

pub fn of_points(own: f64, other: f64) -> Outcome {
    match own - other {
        0.0 => Outcome::Draw,
        0.0.. => Outcome::Win,
        _ => Outcome::Loss,
    }
}

pub fn is_result(cell: &str) -> bool {
    meaning(cell).is_some() || bare_number(cell).is_some_and(|number| [0.0, 0.5, 1.0].contains(&number)) || is_go(cell)
}

/// Whether a cell says that the game was called off.
pub fn is_void(cell: &str) -> bool {
    !cell.is_empty() && among(VOID, &squeezed(cell))
}

/// Whether a cell is nothing but a word for a forfeit that can mean nothing else.
pub fn is_forfeit(cell: &str) -> bool {
    let words = ["forfeit", "forfeited", "forfait", "ff", "w/o", "w.o.", "walkover", "kampflos", "no show", "no-show"];
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a remark has a word for a game that was not played. A forfeit on time was played.
pub fn mentions_no_play(remark: &str) -> bool {
    let text = plain(remark).replace("w/o", "walkover").replace("no show", "noshow").replace("not played", "unplayed");
    let mentions = |list| tokens(&text).iter().any(|(_, word)| word.len() > 1 && among(list, word));
    (mentions(FORFEIT) || mentions(VOID) || mentions(WITHDRAWN)) && !mentions("time")
}

/// Whether a remark says that someone stopped, or was stopped, whatever the score was then.
pub fn mentions_stopping(remark: &str) -> bool {
    let words = "retired ret injured injury disqualified dq dsq abandoned conceded resigned overturned";
    tokens(&plain(remark)).iter().any(|(_, word)| among(words, word))
}

/// Whether a remark has a word for a draw. "Drew" is more often a name, and a tie-break has a winner.
pub fn mentions_draw(remark: &str) -> bool {
    let text = plain(remark);
    let is_draw =
        |word: &str| word.len() > 1 && word != "drew" && among(DRAW, word) || among("agreed repetition", word);
    tokens(&text).iter().any(|(_, word)| is_draw(word)) && !text.contains("break")
        || matches!(remark, "=" | "½" | "½-½")
}

/// Parses a result that is only a number. What it means depends on the other values in its column.
pub fn bare_number(cell: &str) -> Option<f64> {
    numbers::part(cell).filter(|_| !cell.contains('/') || cell == "1/2")
}

/// Whether a cell is a result in the game of Go, such as B+R (Black won by resignation) or W+3.5.
pub fn is_go(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'B' | b'W' | b'b' | b'w', b'+', ..])
}

/// The key for a result in a column's `meanings`. Go's margins are too many to list, so "W+3.5" becomes "W+".
pub fn key(cell: &str) -> &str {
    match cell.get(2..) {
        Some(manner) if is_go(cell) && !manner.starts_with(['T', 't', 'F', 'f']) => &cell[..2],
        _ => cell,
    }
}

/// The conventional meaning of a result, with White, Home and 1 as the first side.
pub fn meaning(cell: &str) -> Option<Meaning> {
    meaning_among(cell, &sides::side_named)
}

/// Like [`meaning`], but `side_named` supplies the sheet's own words for the sides.
pub fn meaning_among(cell: &str, side_named: &dyn Fn(&str) -> Option<u8>) -> Option<Meaning> {
    let text = plain(cell).replace("w/o", "wo").replace("w.o.", "wo");
    let (figures, words) = match text.as_str() {
        _ if is_go(cell) => return None,
        // Excel takes 1-0 for January 2000.
        "+" | "jan-00" | "jan 00" => ("1-0", ""),
        "+-" | "+ -" | "+/-" | "+:-" | "+--" | "1f-0f" => ("1-0", "ff"),
        "-+" | "- +" | "-/+" | "-:+" | "--+" | "0f-1f" => ("0-1", "ff"),
        "-/-" | "-:-" | "0f-0f" => ("0-0", "ff"),
        "=" | "=-=" => ("0-0", ""),
        _ => split_where(&text, |c| !c.is_ascii_digit() && !".,/-: ½".contains(c)),
    };
    let mut meaning = Meaning::NOTHING;
    if !figures.is_empty() {
        let (own, other) = figures.trim().split_once(['-', ':'])?;
        meaning = Meaning::of(of_points(numbers::part(own.trim())?, numbers::part(other.trim())?));
    }
    let mut side = None;
    for (_, word) in tokens(words) {
        if let Some(named) = side_named(word).filter(|_| word != "a" || words.len() == 1 || words.ends_with(" a")) {
            side = Some(named);
        } else if let Some((outcome, decisive)) = verdict(word) {
            if outcome.is_some() && meaning.outcome.is_some() && outcome != meaning.outcome {
                return None;
            }
            meaning.outcome = outcome.or(meaning.outcome);
            meaning.decisive = decisive.or(meaning.decisive);
        } else if among("timeout time", word) {
            meaning.on_time = true;
        } else if among(INCOMPLETE, word) {
            meaning.incomplete = true;
        } else if among(FORFEIT, word) {
            meaning.unplayed = true;
        } else if !among(FILLER, word) {
            return None;
        }
    }
    // "Black wins", or just "Black".
    if let Some(side) = side {
        if meaning.names_side || meaning.incomplete {
            return None;
        }
        meaning = Meaning { outcome: meaning.outcome.or(Some(Outcome::Win)), names_side: true, ..meaning };
        meaning = if side == 0 { meaning } else { meaning.for_other_side() };
    }
    (meaning != Meaning::NOTHING && !(meaning.incomplete && meaning.outcome.is_some())).then_some(meaning)
}

/// A word's outcome and whether it is decisive, if it tells either.
fn verdict(word: &str) -> Option<(Option<Outcome>, Option<bool>)> {
    Some(match word {
        "dv" | "dw" => (Some(Outcome::Win), Some(true)),
        "mv" | "mw" => (Some(Outcome::Win), Some(false)),
        "ml" => (Some(Outcome::Loss), Some(false)),
        "dl" => (Some(Outcome::Loss), Some(true)),
        _ if among(WIN, word) => (Some(Outcome::Win), None),
        _ if among(LOSS, word) => (Some(Outcome::Loss), None),
        _ if among(DRAW, word) => (Some(Outcome::Draw), None),
        _ if among("decisive decisively major", word) => (None, Some(true)),
        _ if among("marginal marginally minor", word) => (None, Some(false)),
        _ => return None,
    })
}

/// A Diplomacy power's result, in which a win is a solo or a share of the draw.
pub fn of_power(cell: &str) -> Option<Meaning> {
    let word = squeezed(cell);
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if among("draw way waydraw wd dias", word) {
        Some(Meaning::of(Outcome::Draw))
    } else if word == "loss" || among(OUT_OF_THE_DRAW, word) {
        Some(Meaning::of(Outcome::Loss))
    } else {
        meaning(cell)
    }
}
