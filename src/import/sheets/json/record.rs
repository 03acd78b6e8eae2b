//! Flattens one JSON object into cells under headings: `{"white": {"name": "Ann"}}` gives "Ann" under "white".

use std::collections::HashMap;

use super::roster::{self, Roster};
use super::value::{Fields, Json};
use crate::import::cells::words::{among, squeezed};
use crate::import::cells::{headings, numbers};
use crate::import::column_role::ColumnRole;
use crate::import::sheets::sheet::MOST_COLUMNS;
use crate::model::limits;

/// How many levels of objects within a record are read.
const DEEPEST: usize = 3;
/// Keys for everyone in a game, or in a team.
const PEOPLE: &str = "players participants competitors members entrants seats playerids playernames names users people";
const SIDES: &str = "teams sides opponents";
/// Keys for a list of names in the order of finishing.
const FINISH: &str = "ranking rankings placements placings places finishorder finishingorder podium";
/// Keys under which some programs put a record's own fields.
const WRAPPERS: &str = "match game data node attributes fields";
/// Keys that mark a table of standings, which would otherwise pass for one large game.
const STANDINGS: &str = "standings leaderboard table wins losses played gamesplayed";

/// Each cell after its heading.
pub type Cells = Vec<(String, String)>;

#[derive(Default)]
pub struct Record {
    pub cells: Cells,
    /// The cells of each player, if the record lists players with their own scores, places or teams.
    pub seats: Vec<Cells>,
    uses_ids: bool,
}

#[derive(Default)]
pub struct Flattener {
    pub roster: Roster,
    /// Each key's role, and whether it names a side. Parsing a heading is slow, and every record repeats them.
    roles: HashMap<String, (ColumnRole, bool)>,
}

impl Flattener {
    pub fn role(&mut self, key: &str) -> (ColumnRole, bool) {
        if !self.roles.contains_key(key) {
            let role = headings::read(key).map(|heading| (heading.role, heading.tag.is_some()));
            self.roles.insert(key.to_owned(), role.unwrap_or_default());
        }
        self.roles[key]
    }

    pub fn record(&mut self, fields: &Fields) -> Record {
        let mut record = Record::default();
        for (key, value) in &fields.0 {
            if among(PEOPLE, &squeezed(key)) {
                self.roster.add(*value);
            }
        }
        for (key, value) in &fields.0 {
            self.add(&mut record, key, *value, 0);
        }
        // `"winner": 1` is an id only if the players are given by id too. Otherwise it is the first side.
        let has_lone_seats = !record.seats.is_empty() && record.seats.iter().flatten().all(|(key, _)| key != "team");
        let uses_ids = record.uses_ids || has_lone_seats;
        for (_, cell) in record.cells.iter_mut().filter(|(key, _)| uses_ids && key == "winner") {
            *cell = self.roster.get(cell).unwrap_or(cell).clone();
        }
        record
    }

    /// Whether a record names at least two sides.
    pub fn is_game(&mut self, record: &Record) -> bool {
        let is_side = |(key, cell): &&(String, String)| {
            self.role(key) == (ColumnRole::Player, true) && cell.contains(char::is_alphabetic)
        };
        record.seats.len() > 1 || record.cells.iter().filter(is_side).count() > 1
    }

    fn add(&mut self, record: &mut Record, key: &str, value: Json, depth: usize) {
        if record.cells.len() > MOST_COLUMNS || depth > DEEPEST {
            return;
        }
        let role = self.role(key);
        if let Some(text) = value.text() {
            let may_be_side = key == "winner" && numbers::is_number(&text);
            let name = self.roster.get(&text).filter(|_| role == (ColumnRole::Player, true) && !may_be_side);
            record.uses_ids |= name.is_some();
            record.cells.push(match name {
                Some(name) => (without_id(key).to_owned(), name.clone()),
                None => (key.to_owned(), text),
            });
        } else if value.is_list() {
            let mut items = value.items();
            items.truncate(limits::SEATS + 1);
            self.add_list(record, key, &items, depth);
        } else {
            self.add_object(record, key, value, depth);
        }
    }

    fn add_object(&mut self, record: &mut Record, key: &str, object: Json, depth: usize) {
        let mut fields = object.fields().0;
        fields.truncate(MOST_COLUMNS + 1);
        let name = self.roster.name(object);
        let (role, is_side) = self.role(key);
        // As in `"scores": {"Ann": 10, "Bo": 8}`.
        let is_by_player = name.is_none()
            && !is_side
            && (is_outcome(role) || among(PEOPLE, &squeezed(key)) || key == "results")
            && fields.iter().all(|(name, _)| is_outcome(role) && self.roster.get(name).is_some() || !self.role(name).1)
            && fields.iter().all(|(name, _)| !is_outcome(self.role(name).0));
        if is_by_player && depth == 0 {
            let heading = if is_outcome(role) { key } else { "score" };
            let seats = fields.iter().map(|(name, value)| {
                let mut seat = vec![("player".to_owned(), self.roster.get(name).unwrap_or(name).clone())];
                seat.extend(
                    value
                        .text()
                        .filter(|text| is_outcome(role) || numbers::is_number(text))
                        .map(|text| (heading.to_owned(), text)),
                );
                [seat, details(*value)].concat()
            });
            let seats = seats.collect();
            if self.add_seats(record, seats) {
                return;
            }
        }
        record.cells.extend(name.clone().map(|name| (key.to_owned(), name)));
        for (inner, value) in fields.iter().filter(|(inner, _)| name.is_none() || !roster::identifies(inner)) {
            // The "winner" of a "result" is simply the winner, and a wrapper adds nothing to any heading.
            let stands_alone = role == ColumnRole::Result && !is_side && among("winner loser score", inner)
                || name.is_none() && among(WRAPPERS, key);
            let inner = if is_side && among(PEOPLE, &squeezed(inner)) { "players" } else { inner };
            let heading = if stands_alone { inner.to_owned() } else { format!("{key} {inner}") };
            self.add(record, &heading, *value, depth + 1);
        }
    }

    fn add_list(&mut self, record: &mut Record, key: &str, items: &[Json], depth: usize) {
        let word = squeezed(key);
        let lists_sides = among(PEOPLE, &word) || among(SIDES, &word);
        let (role, is_side) = self.role(without_id(key));
        let texts: Option<Vec<String>> = items.iter().map(|item| item.text()).collect();
        let are_numbers = texts.iter().flatten().all(|text| numbers::is_number(text));
        let mut put = |key: String, cell: String| record.cells.push((key, cell));
        if !lists_sides && (role, is_side) == (ColumnRole::Player, true) {
            put(without_id(key).to_owned(), self.team(items));
        } else if let Some(texts) = texts.filter(|_| !lists_sides) {
            if among(FINISH, &word) && !are_numbers {
                let seat = |(name, place): (String, usize)| {
                    let name = self.roster.get(&name).cloned().unwrap_or(name);
                    vec![("player".to_owned(), name), ("place".to_owned(), place.to_string())]
                };
                record.seats = texts.into_iter().zip(1..).map(seat).collect();
            } else if is_side && role == ColumnRole::Score {
                texts.into_iter().zip(1..).for_each(|(text, set)| put(format!("{key} set {set}"), text));
            } else if role == ColumnRole::Place || role == ColumnRole::Score && are_numbers && texts.len() > 2 {
                texts.into_iter().zip(1..).for_each(|(text, side)| put(format!("{key} {side}"), text));
            } else {
                put(key.to_owned(), texts.join(if are_numbers { "-" } else { ", " }));
            }
        } else if !lists_sides && items.iter().all(|item| item.is_list()) {
            let set = |set: &Json| set.items().into_iter().filter_map(Json::text).collect::<Vec<_>>().join("-");
            put(key.to_owned(), items.iter().map(set).collect::<Vec<_>>().join(" "));
        } else if role == ColumnRole::Score && items.iter().all(|&item| self.roster.name(item).is_none()) {
            for (&item, set) in items.iter().zip(1..) {
                for (side, points) in details(item) {
                    put(format!("{side} set {set}"), points);
                }
            }
        } else if depth == 0 && !among(STANDINGS, &word) {
            let seats = items.iter().zip(1..).map(|(&item, side)| self.seat(item, side)).collect();
            if !self.add_seats(record, seats) && lists_sides {
                for (&item, side) in items.iter().zip(1..) {
                    record.uses_ids |= item.text().is_some_and(|id| self.roster.get(&id).is_some());
                    record.cells.push((format!("player {side}"), self.team(&members(item).unwrap_or(vec![item]))));
                }
            }
        }
    }

    fn team(&self, members: &[Json]) -> String {
        let name = |&member: &Json| self.roster.name(member).unwrap_or_else(|| "?".to_owned());
        members.iter().map(name).collect::<Vec<_>>().join(" + ")
    }

    /// The cells of a player or of a whole team. The first holds the names.
    fn seat(&self, item: Json, side: usize) -> Cells {
        let name = self.roster.name(item);
        let Some(members) = members(item) else {
            return [vec![("player".to_owned(), name.unwrap_or_default())], details(item)].concat();
        };
        let mut seat = vec![("player".to_owned(), self.team(&members))];
        seat.extend(item.is_object().then(|| ("team".to_owned(), name.unwrap_or_else(|| format!("Team {side}")))));
        [seat, details(item)].concat()
    }

    /// Keeps the seats if they have names and say more than who played. Returns whether it did.
    fn add_seats(&mut self, record: &mut Record, seats: Vec<Cells>) -> bool {
        let mut keys = seats.iter().flatten().map(|(key, _)| key);
        let has_result = keys.clone().any(|key| is_outcome(self.role(key).0));
        let has_teams =
            seats.iter().any(|seat| seat[1..].iter().any(|(key, _)| key == "team") && !seat[0].1.contains(" + "));
        let is_kept = (has_result || has_teams)
            && record.seats.is_empty()
            && seats.iter().any(|seat| !seat[0].1.is_empty())
            && !keys.any(|key| among(STANDINGS, &squeezed(key)));
        if is_kept {
            record.seats = seats;
        }
        is_kept
    }
}

pub fn is_outcome(role: ColumnRole) -> bool {
    matches!(
        role,
        ColumnRole::Score | ColumnRole::Place | ColumnRole::Result | ColumnRole::Winner | ColumnRole::Centres
    )
}

/// The members of a team, which is a list or an object that holds one.
fn members(team: Json) -> Option<Vec<Json>> {
    let listed = team.fields().0.into_iter().find(|(key, _)| among(PEOPLE, &squeezed(key)));
    let list = Some(listed.map_or(team, |(_, list)| list)).filter(|list| list.is_list())?;
    Some(list.items().into_iter().take(limits::SEATS + 1).collect())
}

/// What a player's or a team's object says, besides who it is.
fn details(object: Json) -> Cells {
    let fields = object.fields().0.into_iter().filter(|(key, _)| !roster::identifies(key));
    let heading = |key: String| match squeezed(&key).as_str() {
        "winner" => "won".to_owned(),
        "team" | "teamid" | "side" => "team".to_owned(),
        _ => key,
    };
    fields.filter_map(|(key, value)| Some((heading(key), value.text()?))).take(MOST_COLUMNS).collect()
}

fn without_id(key: &str) -> &str {
    ["_ids", "_id", "Ids", "Id", "ID"].iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(key)
}
