//! Calls to browser features that may be missing, where a typed binding would throw.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

pub fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}

/// `undefined` where there is no such property, or no such object.
pub fn get(target: &JsValue, key: &str) -> JsValue {
    Reflect::get(target, &key.into()).unwrap_or_default()
}

pub fn set(target: &JsValue, key: &str, value: &JsValue) {
    let _ = Reflect::set(target, &key.into(), value);
}

pub fn call(target: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    get(target, method).dyn_into::<Function>()?.apply(target, &arguments.iter().collect::<Array>())
}

pub fn navigator(feature: &str) -> JsValue {
    get(&get(&window(), "navigator"), feature)
}

pub type Then = Box<dyn FnOnce(Result<JsValue, JsValue>)>;

/// Runs `then` once a call's promise has settled, or at once if the call failed.
pub fn when_settled(promise: Result<JsValue, JsValue>, then: Then) {
    let Ok(promise) = promise else { return then(promise) };
    let outcomes = js_sys::Promise::all_settled(&Array::of1(&promise));
    let report = Closure::once_into_js(move |outcomes: JsValue| {
        let outcome = get(&outcomes, "0");
        then(if get(&outcome, "status") == "fulfilled" {
            Ok(get(&outcome, "value"))
        } else {
            Err(get(&outcome, "reason"))
        });
    });
    let _ = call(&outcomes, "then", &[report]);
}

/// Runs `then` after the page has had a chance to redraw.
pub fn later(milliseconds: u32, then: Box<dyn FnOnce()>) {
    let _ = call(&window(), "setTimeout", &[Closure::once_into_js(move |_: JsValue| then()), milliseconds.into()]);
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, listener: fn(JsValue)) {
    let _ =
        call(&window(), "addEventListener", &[event.into(), Closure::<dyn Fn(JsValue)>::new(listener).into_js_value()]);
}

/// The first element that matches, or `null`.
pub fn select(selector: &str) -> JsValue {
    call(&get(&window(), "document"), "querySelector", &[selector.into()]).unwrap_or(JsValue::NULL)
}

/// Never 0.
pub fn random_number() -> u32 {
    ((js_sys::Math::random() * f64::from(u32::MAX)) as u32).max(1)
}
