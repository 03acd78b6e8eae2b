//! Copying to the clipboard, and sharing through the device's share sheet.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File, ShareData};

use super::dom;

/// Copies text, and resolves to whether the browser allowed it. The request is made before the future is polled,
/// because browsers allow it only during the user's tap.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    // A page served over plain HTTP has no clipboard.
    let clipboard = Some(dom::window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let asked = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    async {
        match asked {
            Some(answer) => answer.await.is_ok(),
            None => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Sent,
    /// The user closed the sheet.
    Cancelled,
    Refused,
}

pub fn can_share() -> bool {
    navigator_has("share")
}

/// Whether the share sheet accepts this file. Some accept only text.
pub fn can_share_file(file: &File) -> bool {
    navigator_has("canShare") && dom::window().navigator().can_share_with_data(&holding(file))
}

fn navigator_has(method: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &method.into()).is_ok_and(|method| method.is_function())
}

pub fn holding(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    data
}

/// Opens the share sheet of a device that [`can_share`].
pub fn share(data: &ShareData) -> impl Future<Output = ShareOutcome> + use<> {
    let answer = JsFuture::from(dom::window().navigator().share_with_data(data));
    async {
        match answer.await {
            Ok(_) => ShareOutcome::Sent,
            Err(error) if error.unchecked_ref::<DomException>().name() == "AbortError" => ShareOutcome::Cancelled,
            Err(_) => ShareOutcome::Refused,
        }
    }
}
