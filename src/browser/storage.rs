//! The keys that Ladderbook uses. Other apps share the origin, so each begins with `ladderbook`.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, Storage};

use super::dom;

const LEAGUE: &str = "ladderbook.league.";
pub const DEVICE: &str = "ladderbook.device";
pub const RECENT: &str = "ladderbook.recent";
pub const SHEETS: &str = "ladderbook.sheets.";
const FORM: &str = "ladderbook.form.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotSaved {
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser does not allow storage")]
    Denied,
}

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with values left as the browser's own strings. web-sys would copy a whole league across.
    type UncopiedStorage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &UncopiedStorage, key: &str) -> Result<Option<JsString>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &UncopiedStorage, key: &str, value: &JsString) -> Result<(), JsValue>;

    type UncopiedStorageEvent;

    #[wasm_bindgen(method, getter, js_name = newValue)]
    fn new_value(this: &UncopiedStorageEvent) -> Option<JsString>;
}

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

pub fn league_key(id: &str) -> String {
    format!("{LEAGUE}{id}")
}

pub fn league_ids() -> Vec<String> {
    ids_under(LEAGUE)
}

pub fn ids_under(prefix: &str) -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
}

pub fn read_league(id: &str) -> Option<JsString> {
    local()?.unchecked_ref::<UncopiedStorage>().get_item(&league_key(id)).ok()?
}

/// `None` removes it.
pub fn write_league(id: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    write_local(&league_key(id), text)
}

/// The league that a `storage` event is about, and what was saved under its key.
pub fn announced(event: &web_sys::Event) -> Option<(String, JsString)> {
    let id = event.unchecked_ref::<web_sys::StorageEvent>().key()?.strip_prefix(LEAGUE)?.to_owned();
    Some((id, event.unchecked_ref::<UncopiedStorageEvent>().new_value()?))
}

/// Something small that outlasts the tab.
pub fn read(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

pub fn write(key: &str, text: Option<&str>) -> Result<(), NotSaved> {
    write_local(key, text.map(JsString::from).as_ref())
}

/// The lately opened links give way to anything else that needs their room.
fn write_local(key: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    let storage = local().ok_or(NotSaved::Denied)?;
    write_to(&storage, key, text).or_else(|_| {
        write_to(&storage, RECENT, None)?;
        write_to(&storage, key, text)
    })
}

/// Asks the browser not to evict what is stored. Firefox may never answer, so nothing waits for it.
pub fn ask_to_persist() {
    let manager = Some(dom::window().navigator().storage()).filter(|manager| !manager.is_undefined());
    if let Some(Ok(asked)) = manager.map(|manager| manager.persist()) {
        spawn_local(async { drop(JsFuture::from(asked).await) });
    }
}

/// A half-filled form lasts as long as its tab, so a reload or an update loses nothing.
pub fn read_form(name: &str) -> Option<String> {
    session()?.get_item(&format!("{FORM}{name}")).ok()?
}

pub fn write_form(name: &str, text: Option<&str>) -> Result<(), NotSaved> {
    write_to(&session().ok_or(NotSaved::Denied)?, &format!("{FORM}{name}"), text.map(JsString::from).as_ref())
}

fn write_to(storage: &Storage, key: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    let written = match text {
        Some(text) => storage.unchecked_ref::<UncopiedStorage>().set_item(key, text),
        None => storage.remove_item(key),
    };
    written.map_err(|error| match error.unchecked_ref::<DomException>().name().as_str() {
        "QuotaExceededError" => NotSaved::Full,
        _ => NotSaved::Denied,
    })
}
