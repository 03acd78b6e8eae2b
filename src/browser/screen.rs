//! The device's screen: keeping it awake, filling it, and printing it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::dom;

// web-sys has the Screen Wake Lock API only behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// Keeps the screen on until it is dropped. The browser also lets go whenever the page is hidden.
pub struct WakeLock(WakeLockSentinel);

impl WakeLock {
    /// `None` if the browser lacks the feature, or refuses it, as it may on a low battery.
    pub async fn request() -> Option<Self> {
        JsFuture::from(request_wake_lock("screen").ok()?).await.ok().map(|lock| Self(lock.unchecked_into()))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Whether the page can fill the screen. On an iPhone it cannot.
pub fn can_fill() -> bool {
    dom::document().fullscreen_enabled()
}

pub fn fill(is_wanted: bool) {
    let document = dom::document();
    match (is_wanted, document.fullscreen_element(), document.document_element()) {
        (true, None, Some(page)) => _ = page.request_fullscreen(),
        (false, Some(_), _) => document.exit_fullscreen(),
        _ => {}
    }
}

pub fn print() {
    let _ = dom::window().print();
}
