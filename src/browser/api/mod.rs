//! `window.ladderbook`: the crate's public API, for scripts. This file only converts values to and from JavaScript.

mod options;

use std::pin::Pin;

use js_sys::{ArrayBuffer, JSON, Object, Promise, Reflect, Uint8Array};
use ladderbook::api::reading;
use ladderbook::import::problem::ImportError;
use ladderbook::import::progress::OnProgress;
use ladderbook::import::sheets::Source;
use ladderbook::model::limits;
use ladderbook::{Board, League, Options, Reading, SeasonOptions, TournamentGame, TournamentOptions};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Blob;

use self::options::{
    BoardOptions, FromJs, ReadOptions, SeasonRequest, TournamentRequest, WhatIfOptions, must_be, required,
};
use super::progress::ProgressPauses;
use super::{address, clock, dom};

type Method = fn(JsValue, JsValue) -> Result<JsValue, JsError>;

/// Works like [`Source::of_file`], but first downloads the workbook reader if the file needs it.
pub type OpenFile = for<'a> fn(&'a [u8], Option<&'a str>, OnProgress<'a>) -> OpenFileFuture<'a>;
pub type OpenFileFuture<'a> = Pin<Box<dyn Future<Output = Result<Source, ImportError>> + 'a>>;

pub fn install(open: OpenFile) {
    let methods: [(&str, Method); 10] = [
        ("read", read),
        ("standings", standings),
        ("toLink", to_link),
        ("fromLink", from_link),
        ("jdprWhatIf", jdpr_what_if),
        ("scoreBoard", score_board),
        ("season", season),
        ("merge", merge),
        ("forecast", forecast),
        ("tournament", tournament),
    ];
    let object = Object::new();
    for (name, method) in methods {
        let function = Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsError>>::new(method);
        set_property(&object, name, &function.into_js_value());
    }
    let promised = move |file, options| future_to_promise(async move { Ok(read_file(open, file, options).await?) });
    set_property(&object, "readFile", &Closure::<dyn Fn(JsValue, JsValue) -> Promise>::new(promised).into_js_value());
    set_property(&dom::window(), "ladderbook", &object);
}

fn read(file: JsValue, options: JsValue) -> Result<JsValue, JsError> {
    let bytes = bytes_in(&file).ok_or_else(|| must_be("The file", "a string or a Uint8Array"))?;
    reading_out(&reading::read_without_ids(&bytes, &options_in(options, &file)?, &clock::today().to_string())?)
}

async fn read_file(open: OpenFile, mut file: JsValue, options: JsValue) -> Result<JsValue, JsError> {
    if let Some(blob) = file.dyn_ref::<Blob>() {
        let unreadable = |_| JsError::new("The browser could not read that file.");
        let start = blob.slice_with_i32_and_i32(0, limits::FILE_BYTES as i32 + 1).map_err(unreadable)?;
        file = JsFuture::from(start.array_buffer()).await.map_err(unreadable)?;
    }
    if file.is_instance_of::<ArrayBuffer>() {
        file = Uint8Array::new(&file).into();
    }
    let bytes =
        bytes_in(&file).ok_or_else(|| must_be("The file", "a File, a string, a Uint8Array or an ArrayBuffer"))?;
    let options = options_in(options, &file)?;
    let pauses = ProgressPauses::default();
    let on_progress = |_| pauses.pause(|| {});
    let source = open(&bytes, options.encoding.as_deref(), &on_progress).await;
    reading_out(&reading::read_source(&bytes, source, &options, &clock::today().to_string(), &on_progress).await?)
}

fn bytes_in(file: &JsValue) -> Option<Vec<u8>> {
    match file.dyn_ref::<Uint8Array>() {
        // One byte past the limit is enough for the reader to refuse.
        Some(array) => Some(array.subarray(0, limits::FILE_BYTES as u32 + 1).to_vec()),
        None => file.as_string().map(String::into_bytes),
    }
}

fn options_in(options: JsValue, file: &JsValue) -> Result<Options, JsError> {
    let mut options = ReadOptions::from_js(options)?.into_options()?;
    if file.is_string() {
        // A string is already decoded, so no encoding applies.
        options.encoding = None;
    }
    Ok(options)
}

fn reading_out(reading: &Reading) -> Result<JsValue, JsError> {
    let result = Object::new();
    set_property(&result, "league", &league_out(&reading.league)?);
    set_property(&result, "problems", &plain(&reading.problems)?);
    Ok(result.into())
}

fn standings(league: JsValue, as_of: JsValue) -> Result<JsValue, JsError> {
    let as_of: Option<String> =
        serde_wasm_bindgen::from_value(as_of).map_err(|_| must_be("asOf", "a string, as YYYY-MM-DD"))?;
    plain(&ladderbook::standings(&league_in(&league)?, as_of.as_deref())?)
}

fn forecast(league: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    plain(&ladderbook::forecast(&league_in(&league)?)?)
}

fn to_link(league: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    Ok(ladderbook::to_link(&league_in(&league)?, &address::base(), &clock::today().to_string())?.into())
}

fn from_link(url: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    league_out(&ladderbook::from_link(&url.as_string().ok_or_else(|| must_be("The link", "a string"))?)?)
}

fn merge(mine: JsValue, theirs: JsValue) -> Result<JsValue, JsError> {
    let merged = ladderbook::merge(&league_in(&mine)?, &league_in(&theirs)?)?;
    let result = Object::new();
    set_property(&result, "league", &league_out(&merged.league)?);
    set_property(&result, "conflicts", &plain(&merged.conflicts)?);
    Ok(result.into())
}

fn jdpr_what_if(game: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    let given = WhatIfOptions::from_js(game)?;
    plain(&ladderbook::jdpr_what_if(
        required("rating", given.rating)?,
        required("games", given.games)?,
        required("opponents", given.opponents)?.each(),
        &required("press", given.press)?,
        required("ratedPlayers", given.rated_players)?,
    )?)
}

fn score_board(board: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    let given = BoardOptions::from_js(board)?;
    let mut board = Board::new(&required("centres", given.centres)?);
    board.eliminated = given.eliminated;
    board.in_draw = given.in_draw;
    plain(&ladderbook::score_board(&required("scoring", given.scoring)?, &board)?)
}

fn season(league: JsValue, options: JsValue) -> Result<JsValue, JsError> {
    let given = SeasonRequest::from_js(options)?;
    let mut options = SeasonOptions::new(&required("from", given.from)?, &required("to", given.to)?);
    options.scoring = given.scoring;
    options.best = given.best;
    plain(&ladderbook::season(&league_in(&league)?, &options)?)
}

fn tournament(options: JsValue, _: JsValue) -> Result<JsValue, JsError> {
    let given = TournamentRequest::from_js(options)?;
    let mut options = TournamentOptions::new(&required("format", given.format)?, &required("players", given.players)?);
    options.rounds = given.rounds;
    let games = given.games.into_iter().flatten();
    options
        .games
        .extend(games.map(|it| TournamentGame::new(it.round, &it.first, it.second.as_deref(), it.result.as_deref())));
    plain(&ladderbook::tournament(&options)?)
}

/// Converts a value to plain JavaScript objects and arrays, with `null` for `None`.
fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(|_| too_large())
}

fn league_in(league: &JsValue) -> Result<League, JsError> {
    let json = JSON::stringify(league).ok().filter(|_| league.is_object()).and_then(|json| json.as_string());
    let json = json.ok_or_else(|| must_be("The league", "a plain object, as read and fromLink give it"))?;
    League::from_json(&json).map_err(|error| JsError::new(&format!("The league cannot be used. {error}")))
}

fn league_out(league: &League) -> Result<JsValue, JsError> {
    JSON::parse(&league.to_json()).map_err(|_| too_large())
}

/// The error for a failed conversion to JavaScript. A valid value fails to convert only when memory runs out.
fn too_large() -> JsError {
    JsError::new("The result is too large for this browser.")
}

fn set_property(object: &JsValue, key: &str, value: &JsValue) {
    let _ = Reflect::set(object, &key.into(), value);
}
