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
    /// In the browser, under this key. The functions come with it, so that JSON stays out of the first screen's download.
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
    /// Whether empty fields say what they want, though nobody has touched them.
    pub shows_all_errors: RwSignal<bool>,
    /// Whether the user has tried to submit since the form was last cleared.
    pub tried: RwSignal<bool>,
    /// How often the user has tried to submit in all. A field that appears after a try has not been passed over.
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
            // With no submit button, a form in the address has no later moment to speak.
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
                // Where storage refuses it, the choice lasts as long as the tab.
                let is_stored = save(&key, &changes).is_ok();
                self.memory.keep(&key, &if is_stored { Query::default() } else { changes.clone() });
            }
            FormStorage::Nowhere => {}
        }
        self.changes.set(changes);
    }
}
