//! The window, its timers and its events.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The first element that matches.
pub fn select(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Runs `then` after the page has had a chance to redraw.
pub fn later(milliseconds: i32, then: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(then);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds);
}

/// Listens in the capture phase, before any element gets the event, for as long as the page lives.
pub fn listen_first(event: &str, listener: impl Fn(Event) + 'static) {
    let callback = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(event, callback.unchecked_ref(), true);
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, listener: impl Fn(Event) + 'static) {
    let callback = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ = window().add_event_listener_with_callback(event, callback.unchecked_ref());
}

/// Sends an event to whatever [listens](listen) for it, before returning.
pub fn announce(event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}
