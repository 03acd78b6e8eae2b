//! The page's URL. The app keeps all its routes and data in the fragment, so no server sees them.

use std::fmt::Write;

use wasm_bindgen::JsValue;

use super::dom;

/// The URL without its fragment and without any query, such as the `?fbclid=…` that social sites add.
pub fn base() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The URL's fragment, including its `#`. Empty if there is none.
pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Adds a browser history entry, which Back undoes. This does not fire `hashchange`.
pub fn push(fragment: &str) {
    let _ = dom::window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub fn replace(fragment: &str) {
    replace_step(&state(), fragment);
}

/// Saves the scroll position in the current history entry, so that it can be restored when Back returns here.
pub fn note_scroll() {
    replace_step(&dom::window().scroll_y().unwrap_or_default().into(), &fragment());
}

pub fn noted_scroll() -> Option<f64> {
    state().as_f64()
}

fn state() -> JsValue {
    dom::window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn replace_step(state: &JsValue, fragment: &str) {
    // Safari throws when this is called too often.
    // The error is ignored, since the next keystroke updates the URL again.
    let _ = dom::window().history().and_then(|history| history.replace_state_with_url(state, "", Some(fragment)));
}

/// Percent-encodes text, including the brackets and punctuation that would end a link in a forum post.
pub fn encode(text: &str) -> String {
    let mut encoded = String::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => encoded.push(byte.into()),
            _ => _ = write!(encoded, "%{byte:02X}"),
        }
    }
    encoded
}

/// Decodes percent escapes. Text with a malformed escape is returned unchanged, so its form field can report it.
pub fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from)
}

#[cfg(test)]
#[wasm_bindgen_test::wasm_bindgen_test]
fn any_text_survives_the_address() {
    assert_eq!(encode("a/b (é)"), "a%2Fb%20%28%C3%A9%29");
    assert_eq!(decode(&encode("李 &=?#%+")), "李 &=?#%+");
    assert_eq!(decode("12%E"), "12%E");
}
