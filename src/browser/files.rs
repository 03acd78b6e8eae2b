//! Reading a chosen file, and handing one to the user.

use js_sys::{Array, Uint8Array};
use ladderbook::model::limits;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FilePropertyBag, HtmlAnchorElement, Url};

use super::clipboard::{self, ShareOutcome};
use super::dom;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("That file is larger than the limit of {megabytes} MB.")]
    TooLarge { megabytes: usize },
    #[error("The browser could not read that file. If it is a folder, choose a file inside it.")]
    Unreadable,
}

pub type Contents = Result<Vec<u8>, FileError>;

/// What the page knows about the outcome of offering a file to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The user sent or saved the file through the share sheet.
    Shared,
    /// The user closed the share sheet.
    Cancelled,
    /// The browser was asked to download it. A page is never told whether it did.
    Unconfirmed,
    Refused,
}

#[wasm_bindgen]
extern "C" {
    type MediaQueryList;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQueryList;

    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQueryList) -> bool;
}

/// Reads a file's bytes. A file over the size limit is rejected before any of it is read.
pub async fn read(file: &File) -> Contents {
    let is_backup = file.name().to_ascii_lowercase().ends_with(".json");
    let limit = if is_backup { limits::BACKUP_BYTES } else { limits::FILE_BYTES };
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge { megabytes: limit >> 20 });
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Saves text as `title.extension`, with the title made fit for a file name.
pub fn download(title: &str, extension: &str, text: &str) -> Result<(), JsValue> {
    download_bytes(title, extension, text.as_bytes())
}

pub fn download_bytes(title: &str, extension: &str, bytes: &[u8]) -> Result<(), JsValue> {
    download_as(&name(title, extension), bytes)
}

pub fn download_as(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    deliver(name, bytes, drop)
}

/// Offers a file to the user, and calls `then` with the outcome. A phone or tablet uses its share sheet, since an app
/// that is installed on iOS is reported to ignore downloads.
pub fn deliver(name: &str, bytes: &[u8], then: impl FnOnce(Delivery) + 'static) -> Result<(), JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(match name.rsplit('.').next().unwrap_or_default() {
        "csv" => "text/csv",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "application/json",
    });
    let file = File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &options)?;
    if !match_media("(pointer: coarse)").matches() || !clipboard::can_share_file(&file) {
        return save(name, &file).map(|()| then(Delivery::Unconfirmed));
    }
    let sheet = clipboard::share(&clipboard::holding(&file));
    spawn_local(async move {
        then(match sheet.await {
            ShareOutcome::Sent => Delivery::Shared,
            ShareOutcome::Cancelled => Delivery::Cancelled,
            // Some share sheets reject a file type only when asked to share it, so fall back to a download.
            ShareOutcome::Refused => save(&file.name(), &file).map_or(Delivery::Refused, |()| Delivery::Unconfirmed),
        });
    });
    Ok(())
}

pub fn name(title: &str, extension: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", words.join("-"))
}

pub fn save(name: &str, contents: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(contents)?;
    let link: HtmlAnchorElement = dom::document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob some time after the click.
    dom::later(60_000, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}
