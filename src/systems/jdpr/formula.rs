//! JDPR's formula, change = E × V × (S − X), term by term. Replay, the what-if and the guide's tables all use it.

use crate::model::game::Press;

/// A player is fully rated from this many counted games.
pub const RATED_GAMES: u32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// The formula as Doug Massey described it.
    #[default]
    Published,
    /// The formula fitted to the ratings that The Diplomatic Pouch really published in January 2003.
    Of2003,
}

impl Edition {
    pub const fn key(self) -> &'static str {
        match self {
            Self::Published => "published",
            Self::Of2003 => "2003",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Published, Self::Of2003].into_iter().find(|edition| edition.key() == key)
    }

    fn value_constant(self) -> f64 {
        if self == Self::Of2003 { 12.5 } else { 7.5 }
    }

    fn experience_constant(self) -> f64 {
        if self == Self::Of2003 { 20.0 } else { 40.0 }
    }

    /// E, the experience factor. A newcomer's rating moves several times as fast as a veteran's.
    pub fn experience(self, games: u32) -> f64 {
        1.0 + self.experience_constant() / (10.0 + f64::from(games))
    }

    /// P, the press factor. The more the players can say to each other, the more a game counts.
    fn press(self, press: Press) -> f64 {
        match press {
            Press::Partial => 1.0,
            Press::Broadcast => 0.8,
            Press::None => 0.5,
            Press::RealTime if self == Self::Of2003 => 0.0,
            Press::RealTime => 0.3,
        }
    }
}

/// A rating's strength, e^(rating / 500). The clamp is far beyond any real rating, and keeps absurd ones finite.
pub fn strength(rating: f64) -> f64 {
    libm::exp((rating / 500.0).clamp(-250.0, 250.0))
}

/// What all the seats of a game have in common.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub edition: Edition,
    pub press: Press,
    /// A, the variant's worth compared with Standard.
    pub factor: f64,
    /// M, the number of powers.
    pub powers: f64,
    /// N, the number of powers that win or share the draw.
    pub winners: f64,
    /// f, the number of fully rated players, each weighted by the part of the game that they played.
    pub rated: f64,
    /// T, the sum of the players' strengths, each weighted by the part of the game that they played.
    pub total_strength: f64,
}

/// One person's time on one power.
#[derive(Clone, Copy, Debug)]
pub struct Stint {
    /// The player's strength. The 2003 edition multiplies it by the power's weight.
    pub strength: f64,
    pub games: u32,
    /// The fraction of the game that this person played. It is 1 if they held the power throughout.
    pub part: f64,
    pub starter: bool,
    pub won: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct FormulaTerms {
    pub share: f64,
    /// S, the actual score.
    pub score: f64,
    /// X, the expected score.
    pub expected: f64,
    /// E, the experience factor.
    pub experience: f64,
    /// V, the value of the game.
    pub value: f64,
    /// Whether a negative change was raised to 0, as it is for a replacement player.
    pub protected: bool,
    pub change: f64,
}

impl Conditions {
    /// V, the value of the game, which scales every player's change.
    pub fn value(&self) -> f64 {
        self.edition.value_constant() * self.factor * self.edition.press(self.press) * (1.0 + self.rated / self.powers)
    }

    pub fn terms(&self, stint: &Stint) -> FormulaTerms {
        // The player who started a losing power bears the whole loss. Replacements ("mercy positions") bear none.
        let share = if stint.won { stint.part } else { f64::from(stint.starter) };
        let score = if stint.won { share * self.powers / self.winners } else { 0.0 };
        let expected = share * self.powers * stint.strength / self.total_strength;
        let experience = self.edition.experience(stint.games);
        let value = self.value();
        let raw = experience * value * (score - expected);
        let protected = raw < 0.0 && (!stint.starter || (self.edition == Edition::Of2003 && share < 1.0));
        FormulaTerms {
            share,
            score,
            expected,
            experience,
            value,
            protected,
            change: if protected { 0.0 } else { raw + 0.0 },
        }
    }

    /// Writes out each term with its numbers, for someone who wants to check by hand.
    pub fn working(&self, stint: &Stint) -> Vec<crate::systems::WorkingStep> {
        let show = |value: f64| crate::model::number::brief(value, 4);
        let terms = self.terms(stint);
        let powers = show(self.powers);
        let edition = self.edition;
        let [s, x, e, v] = [terms.score, terms.expected, terms.experience, terms.value].map(show);
        let share = if terms.share == 1.0 { String::new() } else { format!("{} × ", show(terms.share)) };
        let score = match (stint.won, stint.starter) {
            (true, _) => format!("{share}{powers} / {} = {s}", show(self.winners)),
            (false, true) => "0 for a loss".to_owned(),
            (false, false) => {
                "0: a replacement on a lost power holds a mercy position, which does not count".to_owned()
            }
        };
        let raw = crate::model::number::signed(terms.experience * terms.value * (terms.score - terms.expected), 2);
        let spared = if terms.protected { ", which becomes 0: this seat is protected from a fall" } else { "" };
        let constant = show(edition.value_constant());
        let press = show(edition.press(self.press));
        vec![
            ("Score S", score),
            ("Expected X", format!("{share}{powers} × {} / {} = {x}", show(stint.strength), show(self.total_strength))),
            ("Experience E", format!("1 + {} / (10 + {}) = {e}", show(edition.experience_constant()), stint.games)),
            (
                "Value V",
                format!("{constant} × {} × {press} × (1 + {} / {powers}) = {v}", show(self.factor), show(self.rated)),
            ),
            ("E × V × (S − X)", format!("{e} × {v} × ({s} − {x}) = {raw}{spared}")),
        ]
    }
}
