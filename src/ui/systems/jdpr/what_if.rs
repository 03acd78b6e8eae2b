//! The what-if's fields, read as a game.

use ladderbook::model::game::Press;
use ladderbook::systems::jdpr::Yars;
use ladderbook::systems::jdpr::what_if::{Ending, OngoingGame};

use super::fields::{OpponentInput, Role, WhatIfFields};

#[derive(Clone, PartialEq)]
pub struct WhatIfInput {
    /// The game. If the user gave a range, the opponents are rated at its midpoint.
    pub game: OngoingGame,
    /// The lowest and highest average rating of the opponents, if the user gave a range.
    pub range: Option<[f64; 2]>,
    pub yars: Yars,
}

impl WhatIfInput {
    pub fn read(fields: WhatIfFields) -> Option<Self> {
        let given = fields.given.get()?;
        let role = fields.role.get()?;
        let mut game = OngoingGame {
            rating: fields.rating.get()?,
            games: fields.games.get()? as u32,
            opponents: fields.opponents_ratings(given)?,
            press: fields.press.get()?,
            rated: 0.0,
            edition: fields.edition.get()?,
            variant: fields.board.variant.get()?,
            factor: fields.board.factor()?,
            power: fields.power.get()?.map(|power| power as usize - 1),
            part: if role == Role::Whole { 1.0 } else { fields.part.get()? / 100.0 },
            starter: role != Role::Replacement,
        };
        game.rated = match fields.rated_players.get()? {
            Some(rated) => rated,
            None => game.rated_with(fields.rated_opponents.get()?.unwrap_or(fields.presumed_rated() as f64)),
        };
        let range = match given {
            OpponentInput::Range => {
                let [one, other] = [fields.range[0].get()?, fields.range[1].get()?];
                Some([one.min(other), one.max(other)])
            }
            _ => None,
        };
        Some(Self { game, range, yars: fields.yars.get()? })
    }

    /// The game against each end of the range, or the one game.
    pub fn games(&self) -> Vec<OngoingGame> {
        match self.range {
            Some(range) => range.map(|average| self.game.against(average)).into(),
            None => vec![self.game.clone()],
        }
    }

    pub fn changes(&self, ending: Ending) -> Vec<f64> {
        self.games().iter().map(|game| game.change(ending)).collect()
    }

    /// Whether this is the game that the user's guide works through.
    pub fn is_guide_example(&self) -> bool {
        self.range.is_none() && self.game == OngoingGame::standard(1400.0, 10, vec![1200.0; 6], Press::Broadcast, 7.0)
    }
}
