//! What the crash screen needs. It is plain JavaScript, since nothing here can run after a panic.

use js_sys::{Array, Function, JsString, Object, Reflect};
use wasm_bindgen::JsCast;

use super::js;

const UNSAVED: &str = "ladderbookUnsaved";

pub fn install() {
    js::set(&js::window(), UNSAVED, &Object::new());
    // In the release build a panic is a bare trap, which the crash screen sees for itself.
    if !cfg!(panic = "abort") {
        return;
    }
    std::panic::set_hook(Box::new(|panic| {
        let options = Object::new();
        js::set(&options, "detail", &panic.to_string().into());
        let class: Function = js::get(&js::window(), "CustomEvent").unchecked_into();
        if let Ok(event) = Reflect::construct(&class, &Array::of2(&"ladderbook-panic".into(), &options)) {
            let _ = js::call(&js::window(), "dispatchEvent", &[event]);
        }
    }));
}

/// Keeps a league that could not be saved within the crash screen's reach, or lets it go.
pub fn hold_unsaved(key: &str, text: Option<&JsString>) {
    let held = js::get(&js::window(), UNSAVED);
    match text {
        Some(text) => js::set(&held, key, text),
        None => drop(Reflect::delete_property(held.unchecked_ref::<Object>(), &key.into())),
    }
}
