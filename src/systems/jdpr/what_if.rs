//! One player's view of a game that is still going: what each ending is worth, and whether to take a draw.

use super::formula::{self, Conditions, Edition, FormulaTerms, Stint};
use super::yars::Yars;
use crate::model::game::Press;
use crate::model::variant::Variant;
use crate::systems::WorkingStep;

#[derive(Clone, Debug, PartialEq)]
pub struct OngoingGame {
    pub rating: f64,
    pub games: u32,
    /// One rating for each other power, in the board's order.
    pub opponents: Vec<f64>,
    pub press: Press,
    /// The formula's f: the number of fully rated players, including this one.
    pub rated: f64,
    pub edition: Edition,
    pub variant: Option<Variant>,
    /// The formula's A: the variant's worth compared with Standard.
    pub factor: f64,
    /// The player's position among the powers. Without it, the 2003 edition's weights are left out.
    pub power: Option<usize>,
    pub part: f64,
    pub starter: bool,
}

/// How many powers, including the player's, share the win. `Some(1)` is a solo, and `None` is a loss.
pub type Ending = Option<usize>;

pub fn ending_name(ending: Ending) -> String {
    match ending {
        Some(1) => "Solo".to_owned(),
        Some(winners) => format!("{winners}-way draw"),
        None => "Loss".to_owned(),
    }
}

impl OngoingGame {
    /// A whole Standard game under the published formula.
    pub fn standard(rating: f64, games: u32, opponents: Vec<f64>, press: Press, rated: f64) -> Self {
        let edition = Edition::Published;
        let variant = Some(Variant::STANDARD);
        Self {
            rating,
            games,
            opponents,
            press,
            rated,
            edition,
            variant,
            factor: 1.0,
            power: None,
            part: 1.0,
            starter: true,
        }
    }

    pub fn powers(&self) -> usize {
        self.opponents.len() + 1
    }

    pub fn average_opponent(&self) -> f64 {
        self.opponents.iter().sum::<f64>() / self.opponents.len() as f64
    }

    /// Computes f when this many opponents are fully rated. The player counts if they have enough games.
    /// Our assumption: whoever holds the power for the rest of the game is as likely to be rated as an opponent.
    pub fn rated_with(&self, rated_opponents: f64) -> f64 {
        let own = f64::from(self.games >= formula::RATED_GAMES);
        let other_holder = rated_opponents / self.opponents.len() as f64;
        rated_opponents + self.part * own + (1.0 - self.part) * other_holder
    }

    /// The rating of whoever holds the power for the rest of the game. Ours: they are as strong as the average opponent.
    pub fn other_holder(&self) -> f64 {
        let total: f64 = self.opponents.iter().map(|&rating| formula::strength(rating)).sum();
        500.0 * libm::log(total / self.opponents.len() as f64)
    }

    /// Returns the same game with all the opponents' ratings shifted equally, so that they have this average.
    pub fn against(&self, average: f64) -> Self {
        let shift = average - self.average_opponent();
        Self { opponents: self.opponents.iter().map(|rating| rating + shift).collect(), ..self.clone() }
    }

    /// The opponents' average rating above which this ending gains points.
    /// `None` if it gains against all realistic opponents, or against none.
    pub fn break_even(&self, ending: Ending) -> Option<f64> {
        let gains = |average: f64| self.against(average).change(ending) > 0.0;
        let mut weak = self.rating - WIDEST_GAP;
        let mut strong = self.rating + WIDEST_GAP;
        if gains(weak) || !gains(strong) {
            return None;
        }
        while strong - weak > 0.001 {
            let middle = (weak + strong) / 2.0;
            *if gains(middle) { &mut strong } else { &mut weak } = middle;
        }
        Some(strong)
    }

    /// Every ending, from the solo to the largest draw, and then the loss.
    pub fn endings(&self) -> Vec<Ending> {
        (1..=self.powers()).map(Some).chain([None]).collect()
    }

    pub fn terms(&self, ending: Ending) -> FormulaTerms {
        let (conditions, stint) = self.seat(ending);
        conditions.terms(&stint)
    }

    pub fn change(&self, ending: Ending) -> f64 {
        self.terms(ending).change
    }

    pub fn working(&self, ending: Ending) -> Vec<WorkingStep> {
        let (conditions, stint) = self.seat(ending);
        conditions.working(&stint)
    }

    /// The YARS points for an ending. `None` on other variants, since YARS counts Standard games only.
    pub fn yars(&self, ending: Ending, yars: Yars) -> Option<f64> {
        let (conditions, stint) = self.seat(ending);
        (self.variant == Some(Variant::STANDARD)).then(|| yars.points(&stint, conditions.winners))
    }

    /// The size of the largest draw that still gains points. 1 means that only a solo gains.
    pub fn largest_gain(&self) -> Option<usize> {
        (1..=self.powers()).rev().find(|&winners| self.change(Some(winners)) > NO_DIFFERENCE)
    }

    /// The chance of success above which playing on beats a sure `draw`-way draw, if success is a `better`-way result
    /// and failure is a loss. `None` if that result pays no more than the draw.
    pub fn chance_needed(&self, draw: usize, better: usize) -> Option<f64> {
        let [draw, better, loss] = [Some(draw), Some(better), None].map(|ending| self.change(ending));
        (better - draw > NO_DIFFERENCE).then(|| (draw - loss) / (better - loss))
    }

    /// The expected change from playing on, given the chances of a solo, a 2-way draw and so on. The rest is a loss.
    pub fn expected_change(&self, chances: &[f64]) -> f64 {
        let wins: f64 = chances.iter().zip(1..).map(|(chance, winners)| chance * self.change(Some(winners))).sum();
        wins + (1.0 - chances.iter().sum::<f64>()) * self.change(None)
    }

    /// The change for whoever holds `power`, if they have played `games` before. Opponents played the whole game.
    pub fn change_for(&self, power: usize, games: u32, ending: Ending) -> f64 {
        let mine = self.power.unwrap_or(0);
        if power == mine {
            return self.change(ending);
        }
        let strength = self.weight(power) * formula::strength(self.opponents[power - usize::from(power > mine)]);
        self.seat(ending).0.terms(&Stint { strength, games, part: 1.0, starter: true, won: ending.is_some() }).change
    }

    fn weight(&self, power: usize) -> f64 {
        let weights =
            self.power.and(self.variant).and_then(|variant| variant.weights(self.edition, self.press, self.powers()));
        weights.and_then(|weights| weights.get(power).copied()).unwrap_or(1.0)
    }

    fn seat(&self, ending: Ending) -> (Conditions, Stint) {
        let weight = |power: usize| self.weight(power);
        let mine = self.power.unwrap_or(0);
        let strengths = || self.opponents.iter().map(|&rating| formula::strength(rating));
        let other_powers = (0..self.powers()).filter(|&power| power != mine);
        let field: f64 = other_powers.zip(strengths()).map(|(power, strength)| weight(power) * strength).sum();
        let strength = weight(mine) * formula::strength(self.rating);
        let other_holder = weight(mine) * formula::strength(self.other_holder());
        let conditions = Conditions {
            edition: self.edition,
            press: self.press,
            factor: self.factor,
            powers: self.powers() as f64,
            winners: ending.unwrap_or(1) as f64,
            rated: self.rated,
            total_strength: field + self.part * strength + (1.0 - self.part) * other_holder,
        };
        (
            conditions,
            Stint { strength, games: self.games, part: self.part, starter: self.starter, won: ending.is_some() },
        )
    }
}

/// The furthest that real opponents' average rating can be from the player's. It bounds the break-even search.
const WIDEST_GAP: f64 = 3000.0;

/// Smaller differences are rounding noise: among equals, a 7-way draw is worth exactly nothing.
pub const NO_DIFFERENCE: f64 = 1e-9;
