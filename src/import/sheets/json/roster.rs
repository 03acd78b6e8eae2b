//! Finds players' names in JSON: in a player's object, or by id in a list of players.

use std::collections::HashMap;

use super::value::{Fields, Json};
use crate::import::cells::words::{among, squeezed};
use crate::model::limits;

/// The keys under which an object gives its name, best first.
const NAMES: &str = "name playername displayname fullname username nickname nick handle player user";
const IDS: &str = "id uuid uid playerid userid playerrefid memberid participantid";

/// Players' names by their ids.
#[derive(Default)]
pub struct Roster(HashMap<String, String>);

impl Roster {
    /// Adds a list of players, or an object of them by id. A second player of one name becomes "Ann (2)".
    pub fn add(&mut self, players: Json) {
        let listed = players.items().into_iter().map(|player| (String::new(), player));
        let mut namesakes = HashMap::<String, usize>::new();
        for (key, player) in listed.chain(players.fields().0) {
            let fields = player.fields();
            let id = first(&fields, IDS).and_then(Json::text).unwrap_or(key);
            let name = player.text().filter(|text| text.contains(char::is_alphabetic)).or_else(|| name_in(&fields));
            let Some(name) = name.filter(|_| !id.is_empty()) else { continue };
            // An overlong name is still refused later, but is not copied whole into each of its games.
            let name: String = name.chars().take(limits::NAME_CHARS + 1).collect();
            let count = *namesakes.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
            self.0.insert(id, if count == 1 { name } else { format!("{name} ({count})") });
        }
    }

    pub fn get(&self, id: &str) -> Option<&String> {
        self.0.get(id)
    }

    /// The player that a name, an id or an object stands for.
    pub fn name(&self, player: Json) -> Option<String> {
        let fields = player.fields();
        let id = || first(&fields, IDS).and_then(Json::text);
        let text = player.text().or_else(|| name_in(&fields)).or_else(|| id().filter(|id| self.0.contains_key(id)))?;
        let by_id = id().and_then(|id| self.get(&id)).filter(|listed| listed.starts_with(&text));
        Some(by_id.or(self.get(&text)).cloned().unwrap_or(text))
    }
}

/// Whether a key of a player's object only says who the player is.
pub fn identifies(key: &str) -> bool {
    let key = squeezed(key);
    among(NAMES, &key) || among(IDS, &key) || among("firstname lastname", &key)
}

fn name_in(fields: &Fields) -> Option<String> {
    let Some(name) = first(fields, NAMES) else {
        let parts = ["firstname", "lastname"].into_iter().filter_map(|key| first(fields, key)?.text());
        return parts.reduce(|given, family| format!("{given} {family}"));
    };
    name.text().or_else(|| first(&name.fields(), NAMES)?.text())
}

fn first<'a>(fields: &Fields<'a>, keys: &str) -> Option<Json<'a>> {
    let squeezed: Vec<String> = fields.0.iter().map(|(key, _)| squeezed(key)).collect();
    keys.split(' ').find_map(|key| Some(fields.0[squeezed.iter().position(|own| own == key)?].1))
}
