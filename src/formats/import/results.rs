//! Results as words, letters, numbers and scores.

use super::problem::{RowRefusal, unreadable};
use super::words::{among, plain, split_where, squeezed, tokens};
use super::{dates, headings, values};
use crate::model::number;
use crate::model::result::Outcome;

const WIN: &str = "win w won wins winner beat beats def defeated victory victor solo true yes sieg gewonnen gewinnt \
                   victoire gagne victoria gana vittoria vitoria winst wahr vrai";
const LOSS: &str = "loss l lost lose loses loser defeat false no niederlage verloren defaite perdu derrota sconfitta \
                    verlies falsch faux";
const DRAW: &str = "draw d tie t x tied drawn drew stalemate remis unentschieden nul nulle empate tablas patta pareggio \
                    remise gelijk gelijkspel";
const INCOMPLETE: &str = "incomplete inc left abandoned quit disconnected";
/// Words that may come with a result without changing it.
const FILLER: &str = "on by to a with against match forfeit ff resignation";
/// Diplomacy's other ways to lose.
const OUT_OF_THE_DRAW: &str = "survived survival survivor eliminated elimination elim defeated resigned abandoned";

/// A result, for the first player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Said {
    /// `None` for an incomplete, or a bare margin such as "decisive".
    pub outcome: Option<Outcome>,
    /// Whether the outcome came from figures, which are never from the winner's point of view.
    pub scored: bool,
    pub decisive: Option<bool>,
    pub on_time: bool,
    pub incomplete: bool,
}

/// The bare numbers that stand for a win, a draw and a loss.
#[derive(Clone, Copy)]
pub struct Scale {
    numbers: [Option<f64>; 3],
    /// Given for all but the usual scale.
    pub explanation: Option<&'static str>,
}

impl Scale {
    pub const USUAL: Self = Self { numbers: [Some(1.0), Some(0.5), Some(0.0)], explanation: None };

    /// A 1 is a draw where a win is 3, so the whole column decides.
    pub fn of(column: &[&str]) -> Self {
        let count = |number: &str| column.iter().filter(|&&cell| cell == number).count();
        let (minus, zeros, twos, threes) = (count("-1"), count("0"), count("2"), count("3"));
        let unusual = minus + twos + threes;
        let (numbers, explanation) = match (minus, twos, threes) {
            _ if unusual < 2 || unusual * 6 < column.len() => return Self::USUAL,
            (_, 0, 0) => ([Some(1.0), Some(0.0), Some(-1.0)], "1 for a win, 0 for a draw and −1 for a loss"),
            (0, 0, _) => ([Some(3.0), Some(1.0), Some(0.0)], "3 for a win, 1 for a draw and 0 for a loss"),
            (0, _, 0) if zeros == 0 => ([Some(1.0), Some(0.5), Some(2.0)], "the number of the player who won"),
            _ => ([None; 3], "words only, since these numbers could be points or the winner's side"),
        };
        Self { numbers, explanation: Some(explanation) }
    }
}

pub fn is_result(cell: &str) -> bool {
    said(cell, Scale::USUAL).is_some()
}

pub fn of_scores(own: f64, other: f64) -> Outcome {
    match own - other {
        0.0 => Outcome::Draw,
        0.0.. => Outcome::Win,
        _ => Outcome::Loss,
    }
}

pub fn opposite(outcome: Outcome) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][outcome as usize]
}

pub fn said(cell: &str, scale: Scale) -> Option<Said> {
    let text = plain(cell);
    let (figures, words) = match text.as_str() {
        // Excel takes 1-0 for January 2000.
        "+" | "+-" | "+/-" | "+:-" | "jan-00" | "jan 00" => ("1-0", ""),
        "-+" | "-/+" | "-:+" => ("0-1", ""),
        "=" | "=-=" => ("0-0", ""),
        _ => split_where(&text, &|c| !c.is_ascii_digit() && !".,/-: ½".contains(c)),
    };
    let mut said = Said::default();
    if !figures.is_empty() {
        said.outcome = Some(of_figures(figures.trim(), scale)?);
        said.scored = true;
    }
    let mut side = None;
    for (_, word) in tokens(words) {
        let (outcome, decisive) = match word {
            "dv" | "dw" => (Some(Outcome::Win), Some(true)),
            "mv" | "mw" => (Some(Outcome::Win), Some(false)),
            "ml" => (Some(Outcome::Loss), Some(false)),
            "dl" => (Some(Outcome::Loss), Some(true)),
            _ if among(WIN, word) => (Some(Outcome::Win), None),
            _ if among(LOSS, word) => (Some(Outcome::Loss), None),
            _ if among(DRAW, word) => (Some(Outcome::Draw), None),
            _ if among("decisive decisively major", word) => (None, Some(true)),
            _ if among("marginal marginally minor", word) => (None, Some(false)),
            _ => {
                if among("timeout time", word) {
                    said.on_time = true;
                } else if among(INCOMPLETE, word) {
                    said.incomplete = true;
                } else if let Some(named) = headings::side_named(word) {
                    side = Some(named);
                } else if !among(FILLER, word) && !among("player p team side", word) {
                    return None;
                }
                continue;
            }
        };
        if outcome.is_some() && said.outcome.is_some() && outcome != said.outcome {
            return None;
        }
        (said.outcome, said.decisive) = (outcome.or(said.outcome), decisive.or(said.decisive));
    }
    // "Black wins", or just "Black".
    if let Some(side) = side {
        if said.scored || said.incomplete {
            return None;
        }
        let outcome = said.outcome.unwrap_or(Outcome::Win);
        (said.outcome, said.scored) = (Some(if side == 0 { outcome } else { opposite(outcome) }), true);
    }
    (said != Said::default() && !(said.incomplete && said.outcome.is_some())).then_some(said)
}

fn of_figures(figures: &str, scale: Scale) -> Option<Outcome> {
    if let Some((own, other)) = figures.split_once(['-', ':']).filter(|(own, _)| !own.is_empty()) {
        return Some(of_scores(values::part(own.trim())?, values::part(other.trim())?));
    }
    let value = if figures.contains('/') && figures != "1/2" { None } else { values::part(figures) }?;
    let position = scale.numbers.iter().position(|&number| number == Some(value))?;
    Some([Outcome::Win, Outcome::Draw, Outcome::Loss][position])
}

/// Why [`said`] found nothing in a cell.
pub fn refusal(cell: &str, wanted: &'static str) -> RowRefusal {
    let text = plain(cell);
    let day_and_month = matches!(tokens(&text)[..], [(_, a), (_, b)] if
        dates::month_named(a).or(dates::month_named(b)).is_some() && number::parse(a).or(number::parse(b)).is_some());
    if cell.is_empty() {
        RowRefusal::Missing("result")
    } else if day_and_month || dates::is_date(cell) {
        RowRefusal::ScoreAsDate(cell.to_owned())
    } else {
        unreadable(cell, wanted)
    }
}

/// A Diplomacy power's result, in which a win is a solo or a share of the draw.
pub fn of_power(cell: &str) -> Option<Outcome> {
    let word = squeezed(cell);
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if among("draw way waydraw wd dias", word) {
        Some(Outcome::Draw)
    } else if word == "loss" || among(OUT_OF_THE_DRAW, word) {
        Some(Outcome::Loss)
    } else {
        said(cell, Scale::USUAL)?.outcome
    }
}
