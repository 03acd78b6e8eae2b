//! A draw on offer, as every power sees it: what each gains from it, and what each risks by playing on.

use super::what_if::{OngoingGame, ending_name};
use crate::model::{name, number};

/// One power's part in the argument over a draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    /// What the power is called, as in "France" or "Opponent 2".
    pub label: String,
    /// The games that its player had played before this one.
    pub games: u32,
    pub is_in_draw: bool,
    /// Whether it would be in the smaller draw that some may play on for.
    pub is_in_smaller: bool,
}

/// What one power's rating would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerStakes {
    pub draw: f64,
    /// `None` if no smaller draw is chosen.
    pub smaller: Option<f64>,
    pub loss: f64,
}

impl PowerStakes {
    /// What playing on costs if it ends in a loss, compared with taking the draw.
    pub fn risk(self) -> f64 {
        self.draw - self.loss
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawOffer {
    game: OngoingGame,
    parties: Vec<Party>,
}

impl DrawOffer {
    /// `parties` has one item for each power, in the board's order. `None` unless at least two are in the draw.
    pub fn new(game: OngoingGame, parties: Vec<Party>) -> Option<Self> {
        Some(Self { game, parties }).filter(|offer| offer.size() >= 2)
    }

    pub fn size(&self) -> usize {
        self.parties.iter().filter(|party| party.is_in_draw).count()
    }

    /// How many share the smaller draw, where 1 is a solo. `None` unless it is really smaller.
    pub fn smaller_size(&self) -> Option<usize> {
        Some(self.parties.iter().filter(|party| party.is_in_smaller).count())
            .filter(|size| (1..self.size()).contains(size))
    }

    pub fn stakes(&self, power: usize) -> PowerStakes {
        let party = &self.parties[power];
        let change = |is_in: bool, size: usize| self.game.change_for(power, party.games, is_in.then_some(size));
        PowerStakes {
            draw: change(party.is_in_draw, self.size()),
            smaller: self.smaller_size().map(|size| change(party.is_in_smaller, size)),
            loss: change(false, 0),
        }
    }

    /// Says when the smaller draw is worth playing on for. A score is in inverse proportion to the size of its draw, so
    /// the chance is the same for every power that is in both and has played the whole game.
    pub fn advice(&self) -> Option<String> {
        let smaller = self.smaller_size()?;
        let chance = number::brief(100.0 * smaller as f64 / self.size() as f64, 1);
        let ending = ending_name(Some(smaller)).to_ascii_lowercase();
        Some(format!(
            "If a failed push is a loss, playing on for the {ending} pays when its chance is above {chance}%."
        ))
    }

    /// The offer as short lines of plain text, for in-game press or an email. It has no link, and no ratings.
    pub fn plain_text(&self) -> String {
        let signed = |change: f64| number::signed(change, 1).replace('−', "-");
        let mut text = format!("JDPR points from the {}-way draw:\n", self.size());
        for (power, party) in self.parties.iter().enumerate() {
            let stakes = self.stakes(power);
            text += &format!("{} {}", name::isolated(&name::tidy(&party.label)), signed(stakes.draw));
            text += &if party.is_in_draw {
                format!(", or {} with a loss", signed(stakes.loss))
            } else {
                ", not in it".to_owned()
            };
            if let Some((change, size)) = stakes.smaller.zip(self.smaller_size()).filter(|_| party.is_in_smaller) {
                text += &format!(", or {} with a {}", signed(change), ending_name(Some(size)).to_ascii_lowercase());
            }
            text.push('\n');
        }
        text + &self.advice().unwrap_or_default()
    }
}
