//! Handing text on: the clipboard, and the device's share sheet.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

use super::dom;

/// Whether the browser allowed it. It asks at once, while the tap still counts as the user's.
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
pub enum Shared {
    Sent,
    /// The user closed the sheet.
    Cancelled,
    Refused,
}

pub fn can_share() -> bool {
    Reflect::get(&dom::window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens the share sheet of a device that [`can_share`].
pub fn share(data: &ShareData) -> impl Future<Output = Shared> + use<> {
    let answer = JsFuture::from(dom::window().navigator().share_with_data(data));
    async {
        match answer.await {
            Ok(_) => Shared::Sent,
            Err(error) if error.unchecked_ref::<DomException>().name() == "AbortError" => Shared::Cancelled,
            Err(_) => Shared::Refused,
        }
    }
}
