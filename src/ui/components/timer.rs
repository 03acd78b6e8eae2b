//! A timer that belongs to an effect or a component.

use leptos::prelude::*;

use crate::browser::dom;

/// Runs `then` later, unless the calling effect has run again or its component is gone by that time.
pub fn after_seconds(seconds: i32, then: impl FnOnce() + 'static) {
    let owner = StoredValue::new(());
    dom::later(1000 * seconds, move || owner.try_get_value().map_or((), |()| then()));
}
