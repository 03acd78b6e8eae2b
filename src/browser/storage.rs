//! The keys that Ladderbook uses. Other apps share the origin, so each begins with `ladderbook`.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::js;
use crate::listed::Listed;

const LEAGUE: &str = "ladderbook.league.";
const FORM: &str = "ladderbook.form.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotSaved {
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser does not allow storage")]
    Denied,
}

// gloo-storage throws where the browser denies storage, so each is probed first.
fn local() -> Option<Storage> {
    js::window().local_storage().ok()?.map(|_| LocalStorage::raw())
}

fn session() -> Option<Storage> {
    js::window().session_storage().ok()?.map(|_| SessionStorage::raw())
}

pub fn league_key(id: &str) -> String {
    format!("{LEAGUE}{id}")
}

pub fn league_ids() -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(LEAGUE).map(str::to_owned)).listed()
}

/// Left as the browser's own string, which can be compared without copying a whole league across.
pub fn read_league(id: &str) -> Option<JsString> {
    js::call(&local()?.into(), "getItem", &[league_key(id).into()]).ok()?.dyn_into().ok()
}

/// `None` removes it.
pub fn write_league(id: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    write(&local().ok_or(NotSaved::Denied)?, &league_key(id), text)
}

/// Asks the browser not to evict what is stored. Firefox may never answer, so nothing waits for it.
pub fn ask_to_persist() {
    js::when_settled(js::call(&js::navigator("storage"), "persist", &[]), Box::new(drop));
}

/// A half-filled form lasts as long as its tab, so a reload or an update loses nothing.
pub fn read_form(name: &str) -> Option<String> {
    session()?.get_item(&format!("{FORM}{name}")).ok()?
}

pub fn write_form(name: &str, text: Option<&str>) -> Result<(), NotSaved> {
    write(&session().ok_or(NotSaved::Denied)?, &format!("{FORM}{name}"), text.map(JsString::from).as_ref())
}

fn write(storage: &Storage, key: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    let written = text.map_or_else(
        || storage.remove_item(key),
        |text| js::call(storage, "setItem", &[key.into(), text.into()]).map(drop),
    );
    written.map_err(
        |error| if js::get(&error, "name") == "QuotaExceededError" { NotSaved::Full } else { NotSaved::Denied },
    )
}
