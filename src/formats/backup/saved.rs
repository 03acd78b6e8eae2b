//! The JSON's shape. Each version only adds keys to the one before, so one set of types reads them all.
//! A `null` counts as left out. Unknown keys are refused, so that saving can never drop them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{self, BoundedList, ListItem, Text, WholeNumber};
use super::tournaments::SavedTournament;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::id::{EntryId, PlayerId, Stamp, TournamentId};
use crate::model::limits;
use crate::model::record_key::RecordKey;

/// The writer has its own kind of `Log`, which makes each entry only as it is written.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedLeague<'a, Log = BoundedList<SavedEntry<'a>>> {
    pub format: Cow<'a, str>,
    pub version: WholeNumber,
    /// Letters that no other encoding keeps, in a file that has such letters to lose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<Cow<'a, str>>,
    pub id: Cow<'a, str>,
    pub name: Cow<'a, str>,
    #[serde(default, deserialize_with = "fields::colour", skip_serializing_if = "Option::is_none")]
    pub colour: Option<Cow<'a, str>>,
    #[serde(default, deserialize_with = "fields::emoji", skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Cow<'a, str>>,
    pub system: Cow<'a, str>,
    pub settings: serde_json::Map<String, serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle_days: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_games: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_notes: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seasons: Option<BoundedList<SavedSeason>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournaments: Option<BoundedList<SavedTournament>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_rules: Option<Vec<SavedRules>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_revision: Option<SavedRevision>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings_revision: Option<SavedRevision>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_backed_up: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backed_up_on: Option<Text<Day>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backed_up_to: Option<Vec<Text<Stamp>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saves: Option<Vec<Text<Stamp>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub followed_to: Option<Text<Day>>,
    #[serde(rename = "spells", skip_serializing_if = "Option::is_none")]
    pub editing_periods: Option<Vec<SavedEditingPeriod>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub posted_on: Option<Text<Day>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub posted_entries: Option<WholeNumber>,
    pub players: BoundedList<SavedPlayer<'a>>,
    pub log: Log,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<BoundedList<SavedBoard<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deleted: Option<BTreeMap<Text<EntryId>, SavedRevision>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<BTreeMap<Text<PlayerId>, SavedRevision>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aliases: Option<BTreeMap<Text<PlayerId>, Text<PlayerId>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duplicates: Option<BTreeMap<Text<EntryId>, Text<EntryId>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revisions: Option<BTreeMap<Text<RecordKey>, SavedRevision>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<SavedOmitted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden: Option<Box<SavedPartial<'a, Log>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedPartial<'a, Log = BoundedList<SavedEntry<'a>>> {
    pub has_settings: bool,
    pub has_rules: bool,
    pub borrowed: WholeNumber,
    pub rematches: Vec<WholeNumber>,
    pub league: SavedLeague<'a, Log>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SavedOmitted {
    pub notes: Vec<Text<EntryId>>,
    pub former_names: Vec<Text<PlayerId>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedSeason {
    pub name: String,
    pub from: Text<Day>,
    pub to: Text<Day>,
    pub by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<WholeNumber>,
    pub scoring: Option<String>,
    pub points: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_games: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<WholeNumber>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRules {
    pub system: String,
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub ratings: BTreeMap<Text<PlayerId>, f64>,
}

/// `[day, first, last]`
#[derive(Serialize, Deserialize)]
pub struct SavedEditingPeriod(pub Text<Day>, pub Text<Stamp>, pub Text<Stamp>);

/// `[generation, edits]`
#[derive(Serialize, Deserialize)]
pub struct SavedRevision(pub WholeNumber, pub Vec<Text<Stamp>>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedPlayer<'a> {
    pub name: Cow<'a, str>,
    /// A guest's number. A guest's `name` is ignored, and their `rating` and `games` are as stated for each game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deviation: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experience: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_played: Option<Text<Day>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joined: Option<Text<Day>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retired: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retired_on: Option<Text<Day>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_names: Option<Vec<Cow<'a, str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text<PlayerId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<SavedRevision>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedEntry<'a> {
    pub date: Text<Day>,
    #[serde(default, deserialize_with = "fields::kind", skip_serializing_if = "Option::is_none")]
    pub kind: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisive: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_time: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adjustment: Option<f64>,
    pub seats: BoundedList<SavedSeat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Vec<WholeNumber>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Cow<'a, [Vec<f64>]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub centres: Option<Vec<WholeNumber>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eliminated: Option<Vec<Option<WholeNumber>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<Option<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unrated: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<(Text<TournamentId>, WholeNumber)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text<EntryId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<SavedRevision>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a seat: [player, side, place] or [player, side, place, played]")]
pub struct SavedSeat(
    pub WholeNumber,
    pub WholeNumber,
    pub WholeNumber,
    #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<f64>,
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBoard<'a> {
    pub variant: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub factor: Option<f64>,
    pub press: Cow<'a, str>,
    pub powers: Cow<'a, [String]>,
}

impl ListItem for SavedPlayer<'_> {
    const NOUN: &'static str = "Player";
    const MOST: (usize, ValidationError) = (limits::PLAYERS, ValidationError::TooManyPlayers);
}

impl ListItem for SavedEntry<'_> {
    const NOUN: &'static str = "Entry";
    const MOST: (usize, ValidationError) = (limits::GAMES, ValidationError::TooManyGames);
}

impl ListItem for SavedSeason {
    const NOUN: &'static str = "Season";
    const MOST: (usize, ValidationError) = (limits::SEASONS, ValidationError::TooManySeasons);
}

impl ListItem for SavedSeat {
    const NOUN: &'static str = "Seat";
    const MOST: (usize, ValidationError) = (limits::SEATS, ValidationError::TooManySeats);
}

impl ListItem for SavedBoard<'_> {
    const NOUN: &'static str = "Board";
    const MOST: (usize, ValidationError) = (limits::GAMES, ValidationError::TooManyGames);
}
