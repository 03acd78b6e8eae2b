//! State that lasts until the tab closes: half-filled forms, and the fields that each screen last had in its address.

use ladderbook::model::hash;
use leptos::prelude::*;

use super::query::Query;
use super::route;
use crate::browser::storage;

/// Wraps session storage, and keeps a copy in memory in case storage is denied or full.
#[derive(Clone, Copy, Default)]
pub struct TabMemory(RwSignal<Query>);

impl TabMemory {
    pub fn recall(self, name: &str) -> Query {
        let text = self.0.with(|copies| copies.get(name).map(str::to_owned)).or_else(|| storage::read_form(name));
        Query::parse(&text.unwrap_or_default())
    }

    pub fn keep(self, name: &str, fields: &Query) {
        let text = fields.to_string();
        // If the write fails, remove the stored value. Otherwise a reload would bring back the outdated fields.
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

/// The storage key for a screen's last address. A shared link's path contains a whole league, so paths are hashed. A
/// stored league's path is left readable, so that its keys can be found and deleted with the league.
fn address_name(path: &str) -> String {
    if path.starts_with(&route::league("")) {
        return format!("address.{path}");
    }
    format!("address.{:x}", hash::of_bytes(path.as_bytes()))
}
