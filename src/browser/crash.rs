//! Passes panics and unsaved leagues to the crash screen.
//! That screen is plain JavaScript, since no Rust code can run after a panic.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};

use super::dom;

const UNSAVED: &str = "ladderbookUnsaved";

pub fn install() {
    let _ = Reflect::set(&dom::window(), &UNSAVED.into(), &Object::new());
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        let options = CustomEventInit::new();
        options.set_detail(&panic.to_string().into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("ladderbook-panic", &options) {
            let _ = dom::window().dispatch_event(&event);
        }
    }));
}

/// Stores an unsaved league's text on `window`, where the crash screen can read it. `None` removes it.
pub fn hold_unsaved(key: &str, text: Option<&JsString>) {
    let held: Object = Reflect::get(&dom::window(), &UNSAVED.into()).unwrap_or_default().unchecked_into();
    let _ = match text {
        Some(text) => Reflect::set(&held, &key.into(), text),
        None => Reflect::delete_property(&held, &key.into()),
    };
}
