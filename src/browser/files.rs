//! Reading a chosen file, and handing one to the user.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::dom;
use crate::model::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("That file is larger than the limit of {megabytes} MB.")]
    TooLarge { megabytes: usize },
    #[error("The browser could not read that file. If it is a folder, choose a file inside it.")]
    Unreadable,
}

pub type Contents = Result<Vec<u8>, FileError>;

/// One past the limit is refused before any of it is read.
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
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next().unwrap_or_default() {
        "csv" => "text/csv",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => "application/json",
    });
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    save(name, &blob)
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
