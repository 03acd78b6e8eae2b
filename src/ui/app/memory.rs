//! What lasts as long as the tab: half-filled forms, and the fields that each screen last had in its address.

use ladderbook::model::hash;
use leptos::prelude::*;

use super::query::Query;
use super::route;
use crate::browser::storage;

/// Session storage, with a copy in memory for where that is denied or full.
#[derive(Clone, Copy, Default)]
pub struct TabMemory(RwSignal<Query>);

impl TabMemory {
    pub fn recall(self, name: &str) -> Query {
        let text = self.0.with(|copies| copies.get(name).map(str::to_owned)).or_else(|| storage::read_form(name));
        Query::parse(&text.unwrap_or_default())
    }

    pub fn keep(self, name: &str, fields: &Query) {
        let text = fields.to_string();
        // An older version left in storage would come back after a reload.
        if fields.is_empty() || storage::write_form(name, Some(&text)).is_err() {
            let _ = storage::write_form(name, None);
        }
        self.0.update(|copies| copies.insert(name, &text));
    }

    pub fn keep_address(self, path: &str, fields: &Query) {
        self.keep(&address_name(path), fields);
    }

    /// A link to the screen at `path` as the user left it.
    pub fn last_address(self, path: &str) -> String {
        self.recall(&address_name(path)).after(path)
    }
}

/// A link's path holds a whole league, so it is hashed. A stored league's stays legible, to be deleted with the league.
fn address_name(path: &str) -> String {
    if path.starts_with(&route::league("")) {
        return format!("address.{path}");
    }
    format!("address.{:x}", hash::of_bytes(path.as_bytes()))
}
