//! Copying text.

use super::js;

/// Tells `done` whether the browser allowed it.
pub fn copy(text: &str, done: Box<dyn FnOnce(bool)>) {
    let promise = js::call(&js::navigator("clipboard"), "writeText", &[text.into()]);
    js::when_settled(promise, Box::new(|outcome| done(outcome.is_ok())));
}
