//! Where a form's text is kept, so that a reload finds it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::address;
use crate::browser::storage::NotSaved;
use crate::ui::app::{Query, TabMemory};

#[derive(Clone)]
pub enum FormStorage {
    /// In the address, after this path.
    Address(String),
    /// In the tab, under this name.
    Tab(String),
    /// In the browser's storage, under this key. `load` and `save` are passed in, so that the JSON code stays out of
    /// the first screen's download.
    Browser {
        key: String,
        load: fn(&str) -> Option<Query>,
        save: fn(&str, &Query) -> Result<(), NotSaved>,
    },
    Nowhere,
}

/// What the fields of one form share.
#[derive(Clone, Copy)]
pub struct FormState {
    place: StoredValue<FormStorage>,
    memory: TabMemory,
    /// Only the texts that differ from their field's starting text.
    pub changes: RwSignal<Query>,
    /// Whether empty fields show their messages even though the user has not touched them.
    pub shows_all_errors: RwSignal<bool>,
    /// Whether the user has tried to submit since the form was last cleared.
    pub tried: RwSignal<bool>,
    /// The total number of attempts to submit. It lets a field that appeared after an attempt hold back its error.
    pub attempts: RwSignal<usize>,
    /// The keys of the fields that have been edited, the latest last.
    pub edited: RwSignal<Vec<Arc<str>>>,
}

impl FormState {
    pub fn new(place: FormStorage) -> Self {
        let memory: TabMemory = expect_context();
        let changes = match &place {
            FormStorage::Address(path) => {
                let (_, changes) = Query::split(&address::fragment());
                memory.keep_address(path, &changes);
                changes
            }
            FormStorage::Tab(name) => untrack(|| memory.recall(name)),
            FormStorage::Browser { key, load, .. } => load(key).unwrap_or_else(|| untrack(|| memory.recall(key))),
            FormStorage::Nowhere => Query::default(),
        };
        Self {
            // A form in the address has no submit button to wait for, so it shows its errors at once.
            shows_all_errors: RwSignal::new(matches!(place, FormStorage::Address(_))),
            place: StoredValue::new(place),
            memory,
            changes: RwSignal::new(changes),
            tried: RwSignal::new(false),
            attempts: RwSignal::new(0),
            edited: RwSignal::new(Vec::new()),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Query)) {
        let Some(mut changes) = self.changes.try_get_untracked() else { return };
        change(&mut changes);
        match self.place.get_value() {
            FormStorage::Address(path) => {
                self.memory.keep_address(&path, &changes);
                address::replace(&changes.after(&path));
            }
            FormStorage::Tab(name) => self.memory.keep(&name, &changes),
            FormStorage::Browser { key, save, .. } => {
                // If the browser's storage refuses the change, keep it until the tab closes.
                let is_stored = save(&key, &changes).is_ok();
                self.memory.keep(&key, &if is_stored { Query::default() } else { changes.clone() });
            }
            FormStorage::Nowhere => {}
        }
        self.changes.set(changes);
    }
}
