//! The objects of options that scripts pass to `window.ladderbook`.

use std::collections::BTreeMap;

use js_sys::Object;
use ladderbook::Options;
use ladderbook::text::excerpt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use wasm_bindgen::prelude::*;

const TEXT: &str = "a string";
const NUMBER: &str = "a number";
const COUNT: &str = "a whole number from 0";
const FLAG: &str = "true or false";

/// An options object from JavaScript. Every field is an `Option`, so that [`required`] can name a missing one.
pub trait FromJs: DeserializeOwned {
    /// Each option's name, and what its value must be.
    const OPTIONS: &[(&str, &str)];

    fn from_js(object: JsValue) -> Result<Self, JsError> {
        let wanted = |name: &str| Self::OPTIONS.iter().find(|option| option.0 == name).map(|option| option.1);
        let names = Self::OPTIONS.iter().map(|option| option.0).collect::<Vec<_>>().join(", ");
        let not_an_object = || must_be("The options", &format!("an object, with {names}"));
        if !object.is_object() {
            return Err(not_an_object());
        }
        // serde-wasm-bindgen ignores unknown keys, so a misspelled option would silently give wrong ratings.
        let keys = Object::keys(object.unchecked_ref::<Object>());
        if let Some(key) = keys.iter().filter_map(|key| key.as_string()).find(|key| wanted(key).is_none()) {
            return Err(JsError::new(&format!("There is no option “{}”. The options are {names}.", excerpt(&key))));
        }
        serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(object)).map_err(|error| {
            match error.path().iter().next() {
                Some(Segment::Map { key }) => must_be(key, wanted(key).unwrap_or_default()),
                _ => not_an_object(),
            }
        })
    }
}

pub fn required<T>(name: &str, value: Option<T>) -> Result<T, JsError> {
    value.ok_or_else(|| must_be(name, "given"))
}

pub fn must_be(name: &str, wanted: &str) -> JsError {
    JsError::new(&format!("{name} must be {wanted}."))
}

/// The options of `read` and `readFile`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadOptions {
    system: Option<String>,
    edition: Option<String>,
    by: Option<String>,
    start: Option<f64>,
    deviation: Option<f64>,
    drift: Option<f64>,
    forgive_every: Option<u32>,
    k: Option<f64>,
    whole_numbers: Option<bool>,
    ramp: Option<bool>,
    day_first: Option<bool>,
    lowest_wins: Option<bool>,
    year: Option<i32>,
    owner: Option<String>,
    sheet: Option<SheetChoice>,
    encoding: Option<String>,
    answers: Option<BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum SheetChoice {
    Name(String),
    Number(f64),
}

impl FromJs for ReadOptions {
    const OPTIONS: &[(&str, &str)] = &[
        ("system", TEXT),
        ("edition", TEXT),
        ("by", TEXT),
        ("start", NUMBER),
        ("deviation", NUMBER),
        ("drift", NUMBER),
        ("forgiveEvery", COUNT),
        ("k", NUMBER),
        ("wholeNumbers", FLAG),
        ("ramp", FLAG),
        ("dayFirst", FLAG),
        ("lowestWins", FLAG),
        ("year", COUNT),
        ("owner", TEXT),
        ("sheet", "a name, or a number from 1"),
        ("encoding", TEXT),
        ("answers", "an object whose values are strings"),
    ];
}

impl ReadOptions {
    pub fn into_options(self) -> Result<Options, JsError> {
        let mut options = Options::new(&required("system", self.system)?);
        options.edition = self.edition;
        options.by = self.by;
        options.start = self.start;
        options.deviation = self.deviation;
        options.drift = self.drift;
        options.forgive_every = self.forgive_every;
        options.k = self.k;
        options.whole_numbers = self.whole_numbers;
        options.ramp = self.ramp;
        options.day_first = self.day_first;
        options.lowest_wins = self.lowest_wins;
        options.year = self.year;
        options.owner = self.owner;
        options.sheet = self.sheet.map(|sheet| match sheet {
            SheetChoice::Name(name) => name,
            SheetChoice::Number(number) => number.to_string(),
        });
        options.encoding = self.encoding;
        options.answers = self.answers.unwrap_or_default();
        Ok(options)
    }
}

/// The options of `jdprWhatIf`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WhatIfOptions {
    pub rating: Option<f64>,
    pub games: Option<u32>,
    pub opponents: Option<OpponentRatings>,
    pub press: Option<String>,
    pub rated_players: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum OpponentRatings {
    Average(f64),
    Each([f64; 6]),
}

impl OpponentRatings {
    pub fn each(self) -> [f64; 6] {
        match self {
            Self::Average(rating) => [rating; 6],
            Self::Each(ratings) => ratings,
        }
    }
}

impl FromJs for WhatIfOptions {
    const OPTIONS: &[(&str, &str)] = &[
        ("rating", NUMBER),
        ("games", COUNT),
        ("opponents", "a number, or six in an array"),
        ("press", TEXT),
        ("ratedPlayers", NUMBER),
    ];
}

/// The options of `scoreBoard`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardOptions {
    pub scoring: Option<String>,
    pub centres: Option<Vec<u32>>,
    pub eliminated: Option<Vec<Option<u32>>>,
    pub in_draw: Option<Vec<bool>>,
}

impl FromJs for BoardOptions {
    const OPTIONS: &[(&str, &str)] = &[
        ("scoring", TEXT),
        ("centres", "an array of whole numbers from 0"),
        ("eliminated", "an array of years, or null for no year"),
        ("inDraw", "an array of true or false"),
    ];
}

/// The options of `season`.
#[derive(Deserialize)]
pub struct SeasonRequest {
    pub from: Option<String>,
    pub to: Option<String>,
    pub scoring: Option<String>,
    pub best: Option<u32>,
}

impl FromJs for SeasonRequest {
    const OPTIONS: &[(&str, &str)] = &[("from", TEXT), ("to", TEXT), ("scoring", TEXT), ("best", COUNT)];
}

/// The options of `tournament`.
#[derive(Deserialize)]
pub struct TournamentRequest {
    pub format: Option<String>,
    pub players: Option<Vec<String>>,
    pub rounds: Option<u32>,
    pub games: Option<Vec<GivenGame>>,
}

#[derive(Deserialize)]
pub struct GivenGame {
    pub round: u32,
    pub first: String,
    /// It must be given, since a misspelled key would otherwise turn a game into a bye.
    #[serde(deserialize_with = "Option::deserialize")]
    pub second: Option<String>,
    pub result: Option<String>,
}

impl FromJs for TournamentRequest {
    const OPTIONS: &[(&str, &str)] = &[
        ("format", TEXT),
        ("players", "a list of names"),
        ("rounds", COUNT),
        (
            "games",
            "a list of objects, each with a whole number as round, a name as first, and a name or null as second",
        ),
    ];
}
