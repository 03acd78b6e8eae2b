//! A form is text under short keys, kept where a reload will find it.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use super::FormReader;
use crate::browser::{address, storage};

/// Texts by key, in the order they were first set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(Vec<(String, String)>);

impl Values {
    /// Reads `key=value&key=value`.
    pub fn parse(query: &str) -> Self {
        let mut values = Self::default();
        for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            values.set(&address::decode(key), &address::decode(value));
        }
        values
    }

    pub fn query(&self) -> String {
        let pair = |(key, value): &(String, String)| format!("{}={}", address::encode(key), address::encode(value));
        let query = self.0.iter().map(pair).collect::<Vec<_>>().join("&");
        // Forums cut punctuation from the end of a link.
        if query.ends_with(['=', '-', '.']) { query + "&z" } else { query }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((key.to_owned(), value.to_owned())),
        }
    }

    pub fn set_flag(&mut self, key: &str, on: bool) {
        self.set(key, if on { "yes" } else { "" });
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(known, _)| known != key);
    }

    pub fn extend(&mut self, others: &Self) {
        others.0.iter().for_each(|(key, value)| self.set(key, value));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

thread_local! {
    /// Every form being filled in, for where session storage is denied or full.
    static DRAFTS: RefCell<Values> = RefCell::default();
}

/// In `faults`: set once the user has tried to submit.
pub(super) const TRIED: &str = "\0tried";

/// One small handle, since nearly every closure of a screen holds a copy.
#[derive(Clone, Copy)]
pub struct Form(StoredValue<Arc<Parts>>);

struct Parts {
    /// Only what the user has changed.
    values: ArcRwSignal<Values>,
    defaults: Values,
    /// The name that the tab keeps the form under. Without one, it is kept in the address.
    kept_as: Option<String>,
    /// Messages by key. One that begins with `~` is for a half-typed field, and waits until it is left.
    faults: ArcRwSignal<Values>,
    /// Whether the form began with text from an earlier visit, and has not been cleared since.
    restored: AtomicBool,
}

impl Form {
    fn new(values: Values, defaults: Values, kept_as: Option<String>) -> Self {
        let restored = AtomicBool::new(!values.is_empty());
        let (values, faults) = (ArcRwSignal::new(values), ArcRwSignal::default());
        Self(StoredValue::new(Arc::new(Parts { values, defaults, kept_as, faults, restored })))
    }

    /// A field can outlive its form by a moment, while the page is redrawn.
    fn parts(self) -> Option<Arc<Parts>> {
        self.0.try_get_value()
    }

    pub(super) fn fault(self, key: &str) -> Option<String> {
        self.parts()?.faults.with(|faults| faults.get(key).map(str::to_owned))
    }

    pub(super) fn faults(self) -> Values {
        self.parts().map(|parts| parts.faults.get_untracked()).unwrap_or_default()
    }

    pub(super) fn set_faults(self, faults: Values) {
        if let Some(parts) = self.parts().filter(|_| self.faults() != faults) {
            parts.faults.set(faults);
        }
    }

    /// A calculator or a filter. Links leave out what is at its default, so those defaults can never change.
    pub fn in_address(defaults: Values) -> Self {
        Self::new(Values::parse(address::fragment().split_once('?').map_or("", |(_, query)| query)), defaults, None)
    }

    /// Something being entered. It lasts, under this name, until [`Self::clear`] or the tab is closed.
    pub fn in_tab(name: &str, defaults: Values) -> Self {
        let kept =
            DRAFTS.with_borrow(|drafts| drafts.get(name).map(str::to_owned)).or_else(|| storage::read_form(name));
        Self::new(Values::parse(&kept.unwrap_or_default()), defaults, Some(name.to_owned()))
    }

    pub fn get(self, key: &str) -> String {
        let Some(parts) = self.parts() else { return String::new() };
        parts.values.with(|values| values.get(key).or(parts.defaults.get(key)).unwrap_or_default().to_owned())
    }

    pub fn is_on(self, key: &str) -> bool {
        !matches!(self.get(key).as_str(), "" | "no")
    }

    /// A number of rows, held within its bounds.
    pub fn count(self, key: &str, least: usize, most: usize) -> usize {
        self.get(key).trim().parse().unwrap_or(least).clamp(least, most)
    }

    /// Whether the user, or the link, has set any of these.
    pub fn has_changed(self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.changes().get(key).is_some())
    }

    pub fn changes(self) -> Values {
        self.parts().map(|parts| parts.values.get_untracked()).unwrap_or_default()
    }

    pub fn set(self, key: &str, value: &str) {
        let mut one = Values::default();
        one.set(key, value);
        self.set_all(&one);
    }

    pub fn set_all(self, new: &Values) {
        let (Some(parts), mut values) = (self.parts(), self.changes()) else { return };
        values.extend(new);
        values.0.retain(|(key, value)| parts.defaults.get(key).unwrap_or_default() != value);
        self.keep(values);
    }

    /// Sets values for as long as this screen is open, unless the user goes on to type something.
    pub fn prefill(self, values: Values) {
        self.parts().inspect(|parts| parts.values.set(values));
    }

    pub(super) fn is_restored(self) -> bool {
        self.parts().is_some_and(|parts| parts.values.with(|_| parts.restored.load(Ordering::Relaxed)))
    }

    /// Back to the defaults, with no faults showing.
    pub fn clear(self) {
        self.parts().inspect(|parts| parts.restored.store(false, Ordering::Relaxed));
        self.set_faults(Values::default());
        self.keep(Values::default());
    }

    /// Starts reading the fields as numbers, dates and names.
    pub fn reader(self) -> FormReader {
        FormReader::new(self)
    }

    /// Shows a refusal beside a field, or under the form for the key "".
    pub fn blame(self, key: &str, message: &str) {
        let mut reader = self.reader();
        reader.refuse(key, message);
        reader.finish(());
    }

    fn keep(self, values: Values) {
        let Some(parts) = self.parts() else { return };
        let query = values.query();
        if let Some(name) = &parts.kept_as {
            DRAFTS.with_borrow_mut(|drafts| drafts.set(name, &query));
            if query.is_empty() || storage::write_form(name, Some(&query)).is_err() {
                let _ = storage::write_form(name, None);
            }
        } else {
            let fragment = address::fragment();
            let path = fragment.split('?').next().filter(|path| path.len() > 2).unwrap_or("#/jdpr");
            address::replace(&if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") });
        }
        parts.values.set(values);
    }
}
