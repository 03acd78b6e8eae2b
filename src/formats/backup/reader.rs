//! Version 1 of the backup, read and checked. Every number is parsed as `f64`: each further type would add its own
//! parser to the download.

use std::sync::Arc;

use serde::Deserialize;

use super::{FORMAT, Settings, VERSION};
use crate::date::Day;
use crate::fault::Fault;
use crate::game::{Board, Entry, Kind, Press, Seat, Terms};
use crate::league::{Cutoff, League, Misplaced, Player};
use crate::name::Name;
use crate::number;
use crate::range::Range;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct SavedLeague {
    format: String,
    version: f64,
    id: String,
    name: String,
    system: String,
    settings: Settings,
    not_backed_up: Option<f64>,
    posted_on: Option<String>,
    posted_entries: Option<f64>,
    players: Vec<SavedPlayer>,
    #[serde(default)]
    boards: Vec<SavedBoard>,
    log: Vec<SavedEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct SavedPlayer {
    name: String,
    rating: Option<f64>,
    games: f64,
    experience: f64,
    last_played: Option<String>,
    joined: Option<String>,
    retired: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedBoard {
    variant: String,
    factor: Option<f64>,
    press: String,
    powers: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct SavedEntry {
    date: String,
    seats: Vec<Vec<f64>>,
    board: Option<f64>,
    adjustment: Option<f64>,
    length: Option<f64>,
    decisive: bool,
    on_time: bool,
    left: Vec<f64>,
    unrated: Option<String>,
    note: String,
    receipt: f64,
}

/// The league and its count of games not backed up, or what is wrong with it.
pub(super) fn league(text: &str) -> Result<(League, Option<u32>), String> {
    let saved: SavedLeague = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "It is cut short.".to_owned(),
        false => format!("Its JSON is wrong: {error}."),
    })?;
    if saved.format != FORMAT || saved.version != f64::from(VERSION) {
        return Err("Its format or version is unknown.".to_owned());
    }
    saved.checked().map_err(|misplaced| misplaced.to_string())
}

impl SavedLeague {
    fn checked(self) -> Result<(League, Option<u32>), Misplaced> {
        let at = |place: &str, fault| Misplaced { place: place.to_owned(), fault };
        let at_item = |list: &str, before: usize, fault| at(&format!("{list} {}", before + 1), fault);
        let rules = self.settings.rules(&self.system).map_err(|fault| at("The settings", fault))?;
        let last_post = self.last_post().map_err(|fault| at("The last post", fault))?;
        let mut league = League { last_post, ..League::new(self.id, self.name, rules) };
        for saved in &self.players {
            league.players.push(saved.player().map_err(|fault| at_item("Player", league.players.len(), fault))?);
        }
        let mut boards = Vec::new();
        for saved in self.boards {
            boards.push(saved.board().map_err(|fault| at_item("Board", boards.len(), fault))?);
        }
        for saved in self.log {
            league.log.push(saved.entry(&boards).map_err(|fault| at_item("Entry", league.log.len(), fault))?);
        }
        league.check()?;
        Ok((league, self.not_backed_up.map(|games| games as u32)))
    }

    fn last_post(&self) -> Result<Option<Cutoff>, Fault> {
        let Some(day) = optional_day(&self.posted_on)? else { return Ok(None) };
        Ok(Some(match self.posted_entries {
            Some(entries) => Cutoff { day, entries: whole("The number of entries", entries, u32::MAX)? as usize },
            None => Cutoff::end_of(day),
        }))
    }
}

impl SavedPlayer {
    fn player(&self) -> Result<Player, Fault> {
        Ok(Player {
            name: Name::new(&self.name)?,
            rating: self.rating.map(number::kept),
            games: whole("The number of games", self.games, u32::MAX)?,
            experience: whole("Experience", self.experience, u32::MAX)?,
            last_played: optional_day(&self.last_played)?,
            joined: optional_day(&self.joined)?,
            retired: self.retired,
        })
    }
}

impl SavedBoard {
    fn board(self) -> Result<Arc<Board>, Fault> {
        let press = Press::parse(&self.press)?;
        Ok(Arc::new(Board { variant: self.variant, factor: self.factor.map(number::kept), press, powers: self.powers }))
    }
}

impl SavedEntry {
    fn entry(self, boards: &[Arc<Board>]) -> Result<Entry, Fault> {
        let length = self.length.unwrap_or(1.0);
        Range::MATCH_LENGTH.check("The match length", length)?;
        let terms = Terms { length: length as u16, decisive: self.decisive, on_time: self.on_time };
        let kind = match (self.board, self.adjustment) {
            (None, None) => Kind::Match(terms),
            _ if terms != Terms::PLAIN => return Err(Fault::WrongKind),
            (None, Some(points)) => Kind::Adjustment(number::kept(points)),
            (Some(board), None) => {
                let board = boards.get(whole("The board", board, u32::MAX)? as usize);
                Kind::Diplomacy(Arc::clone(board.ok_or_else(|| must_be("The board", "a position in boards"))?))
            }
            (Some(_), Some(_)) => return Err(Fault::WrongKind),
        };
        let mut seats = Vec::with_capacity(self.seats.len());
        for numbers in &self.seats {
            seats.push(seat(numbers)?);
        }
        for &position in &self.left {
            let leaver = seats.get_mut(whole("A leaver", position, u32::MAX)? as usize);
            leaver.ok_or_else(|| must_be("A leaver", "a position in seats"))?.left = true;
        }
        let receipt = whole("The receipt", self.receipt, u32::MAX)?;
        Ok(Entry { date: Day::parse(&self.date)?, kind, seats, unrated: self.unrated, note: self.note, receipt })
    }
}

fn seat(numbers: &[f64]) -> Result<Seat, Fault> {
    let (player, side, place, played) = match *numbers {
        [player, side, place] => (player, side, place, 1.0),
        [player, side, place, played] => (player, side, place, number::kept(played)),
        _ => return Err(must_be("A seat", "[player, side, place] or [player, side, place, played]")),
    };
    Ok(Seat {
        player: whole("A seat's player", player, u32::MAX)? as usize,
        side: whole("A side", side, u8::MAX.into())? as u8,
        place: whole("A place", place, u8::MAX.into())? as u8,
        left: false,
        played,
    })
}

fn whole(what: &'static str, value: f64, max: u32) -> Result<u32, Fault> {
    Range::whole(0.0, max.into()).check(what, value).map(|()| value as u32)
}

fn optional_day(text: &Option<String>) -> Result<Option<Day>, Fault> {
    text.as_deref().map(Day::parse).transpose()
}

fn must_be(what: &'static str, wanted: &str) -> Fault {
    Fault::OutOfRange { what, wanted: wanted.to_owned() }
}
