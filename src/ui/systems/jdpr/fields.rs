//! The what-if's fields. Their defaults are the example in the JDPR user's guide.

use ladderbook::model::game::Press;
use ladderbook::model::range::Range;
use ladderbook::model::variant::Variant;
use ladderbook::systems::jdpr::what_if::{Ending, ending_name};
use ladderbook::systems::jdpr::{Edition, RATED_GAMES, Yars};
use leptos::prelude::*;

use crate::ui::components::{
    Choice, Control, Field, FieldError, FieldGroups, Form, choices, no_such_choice, read_number,
};
use crate::ui::systems::jdpr::keys;
use crate::ui::systems::shared::{BoardFields, shared_keys};

const PERCENT: Range = Range::between(0.0, 100.0);
pub const STANDARD_OPPONENTS: usize = Variant::STANDARD.powers as usize - 1;
const USUAL_DRAW: usize = 4;

/// How the opponents' ratings are given.
#[derive(Clone, Copy, PartialEq)]
pub enum OpponentInput {
    Average,
    Range,
    Each,
}

impl OpponentInput {
    pub fn from_key(key: &str) -> Option<Self> {
        match key {
            "average" => Some(Self::Average),
            "range" => Some(Self::Range),
            "each" => Some(Self::Each),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Whole,
    Starter,
    Replacement,
}

impl Role {
    fn from_key(key: &str) -> Option<Self> {
        match key {
            "whole" => Some(Self::Whole),
            "starter" => Some(Self::Starter),
            "replacement" => Some(Self::Replacement),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Opponent {
    pub name: Field<String>,
    pub rating: Field<f64>,
    /// Whether the opponent is not yet fully rated. This is known only for a saved player.
    pub provisional: Field<bool>,
    /// The games that the opponent has played, if the user has given them for the whole board.
    pub games: Field<Option<f64>>,
}

impl Opponent {
    fn is_provisional(self) -> bool {
        self.games.get().flatten().map_or(self.provisional.is_on(), |games| games < f64::from(RATED_GAMES))
    }
}

#[derive(Clone, Copy)]
pub struct WhatIfFields {
    pub name: Field<String>,
    pub rating: Field<f64>,
    pub games: Field<f64>,
    pub press: Field<Press>,
    pub given: Field<OpponentInput>,
    pub average: Field<f64>,
    pub range: [Field<f64>; 2],
    pub opponents: FieldGroups<Opponent>,
    pub rated_opponents: Field<Option<f64>>,
    /// The formula's f: the number of rated players, including the user. Some links give it, not `rated_opponents`.
    pub rated_players: Field<Option<f64>>,
    pub board: BoardFields,
    pub power: Field<Option<f64>>,
    pub role: Field<Role>,
    pub part: Field<f64>,
    pub edition: Field<Edition>,
    pub yars: Field<Yars>,
    /// How many would share the draw on offer.
    pub draw: Field<usize>,
    /// The user's estimated chances of a solo, a 2-way draw and so on, in percent.
    pub chances: FieldGroups<Field<Option<f64>>>,
    pub chance_of_loss: Field<Option<f64>>,
    /// The ending whose working is shown.
    pub shown: Field<Ending>,
}

impl BoardFields {
    /// The menu options for the endings with at least `fewest` winners.
    pub fn endings_from(self, fewest: usize) -> Vec<Choice> {
        choices((fewest..=self.powers.get()).map(|winners| (winners, ending_name(Some(winners)))))
    }
}

impl WhatIfFields {
    pub fn new(form: Form) -> Self {
        let board = BoardFields::new(form);
        let powers = move || board.powers.get();
        let opponent = move |index: usize| {
            let key = keys::OPPONENT.numbered(index + 1);
            Opponent {
                name: form.text(&shared_keys::name_beside(&key), ""),
                rating: form.number(&key, "1200", Range::RATING),
                provisional: form.flag(&keys::provisional(&key), false),
                games: form.optional_number(&keys::games_of(&key), "", Range::COUNT),
            }
        };
        let up_to = move |text: &str, most: usize| read_number(text, Range::between(0.0, most as f64));
        let shown = move |text: &str| Ok((text != "loss").then(|| text.parse().unwrap_or(1).clamp(1, powers())));
        Self {
            name: form.text(&shared_keys::name_beside(&keys::RATING), ""),
            rating: form.number(&keys::RATING, "1400", Range::RATING),
            games: form.number(&keys::GAMES, "10", Range::COUNT),
            press: form.choice(&shared_keys::PRESS, "broadcast", Press::from_key),
            given: form.choice(&keys::OPPONENT_INPUT, "average", OpponentInput::from_key),
            average: form.number("average", "1200", Range::RATING),
            range: [form.number("low", "1000", Range::RATING), form.number("high", "1400", Range::RATING)],
            opponents: FieldGroups::new(opponent),
            rated_opponents: form.optional("rated-opponents", "", move |text| up_to(text, powers() - 1)),
            rated_players: form.optional("rated", "", move |text| up_to(text, powers())),
            board,
            power: form.optional(&keys::POWER, "", move |text| read_power(text, powers())),
            role: form.choice("role", "whole", Role::from_key),
            part: form.number("part", "50", PERCENT),
            edition: form.choice(&keys::EDITION, Edition::Published.key(), Edition::from_key),
            yars: form.choice(&keys::YARS, Yars::Original.key(), Yars::from_key),
            draw: form.field("draw", &USUAL_DRAW.to_string(), move |text| read_draw(text, powers())),
            chances: FieldGroups::new(move |index| form.optional_number(&format!("p{}", index + 1), "", PERCENT)),
            chance_of_loss: form.optional_number("p-loss", "", PERCENT),
            shown: form.field("show", "4", shown),
        }
    }

    pub fn each_opponent(self) -> impl Iterator<Item = Opponent> {
        self.opponents.first(self.board.powers.get() - 1)
    }

    /// One rating for each other power. With a range, every opponent gets its midpoint.
    pub fn opponents_ratings(self, given: OpponentInput) -> Option<Vec<f64>> {
        let all = |rating: f64| vec![rating; self.board.powers.get() - 1];
        match given {
            OpponentInput::Average => Some(all(self.average.get()?)),
            OpponentInput::Range => Some(all((self.range[0].get()? + self.range[1].get()?) / 2.0)),
            OpponentInput::Each => self.each_opponent().map(|opponent| opponent.rating.get()).collect(),
        }
    }

    pub fn average_of(self, given: OpponentInput) -> Option<f64> {
        self.opponents_ratings(given).map(|ratings| ratings.iter().sum::<f64>() / ratings.len() as f64)
    }

    /// The default number of rated opponents: all of them, except those who are known to be provisional.
    pub fn presumed_rated(self) -> usize {
        let is_listed = self.given.get() == Some(OpponentInput::Each);
        let provisional = if is_listed { self.each_opponent().filter(|one| one.is_provisional()).count() } else { 0 };
        self.board.powers.get() - 1 - provisional
    }

    pub fn settings(self) -> Vec<(&'static str, Control)> {
        vec![("edition", *self.edition), ("form of YARS", *self.yars)]
    }
}

fn read_power(text: &str, powers: usize) -> Result<f64, FieldError> {
    read_number(text, Range::whole(1.0, powers as f64))
        .map_err(|_| FieldError::Wrong(format!("This board has {powers} powers. Choose one of them.")))
}

fn read_draw(text: &str, powers: usize) -> Result<usize, FieldError> {
    match text.parse() {
        // This is the default rather than the user's choice, so on a small board it shrinks to the largest draw.
        Ok(USUAL_DRAW) => Ok(USUAL_DRAW.min(powers)),
        Ok(winners) if winners > powers => {
            Err(FieldError::Wrong(format!("This board has {powers} powers, so no {winners}-way draw. Choose another.")))
        }
        Ok(winners @ 2..) => Ok(winners),
        _ => Err(no_such_choice(text)),
    }
}
