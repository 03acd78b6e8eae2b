//! Reading a chosen file, and handing one to the user.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, Url};

use super::js;
use crate::limits;
use crate::listed::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("That file is larger than the limit of 20 MB.")]
    TooLarge,
    #[error("The browser could not read that file. If it is a folder, choose a file inside it.")]
    Unreadable,
}

pub type Contents = Result<Vec<u8>, FileError>;

/// Reads a `File`. One past the limit is refused before any of it is read.
pub fn read(file: &JsValue, done: Box<dyn FnOnce(Contents)>) {
    if js::get(file, "size").as_f64().is_some_and(|size| size > limits::FILE_BYTES as f64) {
        return done(Err(FileError::TooLarge));
    }
    let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
    let promise = js::call(file, "arrayBuffer", &[]);
    js::when_settled(promise, Box::new(move |buffer| done(buffer.map(bytes).map_err(|_| FileError::Unreadable))));
}

/// Saves text as `title.extension`, with the title made fit for a file name.
pub fn download(title: &str, extension: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(if extension == "csv" { "text/csv" } else { "application/json" });
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &Array::of1(&text.into()),
        &options,
    )?)?;
    let words: Vec<&str> =
        title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).listed();
    let link = js::call(&js::get(&js::window(), "document"), "createElement", &["a".into()])?;
    js::set(&link, "href", &url.as_str().into());
    js::set(&link, "download", &format!("{}.{extension}", words.join("-")).into());
    js::call(&link, "click", &[])?;
    js::later(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
    Ok(())
}
