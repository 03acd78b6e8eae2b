//! Access to browser storage, and the keys that Ladderbook uses.
//! Other apps share the origin, so every key begins with `ladderbook`.

use js_sys::JsString;
use ladderbook::league::own;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, Storage};

use super::dom;
pub use super::records::{read, write};

const LEAGUE: &str = "ladderbook.league.";
pub const DEVICE: &str = "ladderbook.device";
pub const RECENT: &str = "ladderbook.recent";
pub const SHEETS: &str = "ladderbook.sheets.";
const FORM: &str = "ladderbook.form.";
/// Written under a league's key just before it is deleted, so that other tabs can tell a deletion from lost data.
pub const DELETION_MARK: &str = "deleted";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum NotSaved {
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser does not allow storage")]
    Denied,
    #[error("the league is no longer in this browser's storage, which was cleared or had it deleted")]
    Cleared,
    #[error("the league's copy in this browser's storage is damaged")]
    Damaged,
}

impl NotSaved {
    /// Classifies a storage exception by its name.
    pub(super) fn from_exception(name: &str) -> Self {
        if name == "QuotaExceededError" { Self::Full } else { Self::Denied }
    }
}

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with values left as JavaScript strings. web-sys would copy a whole league into WebAssembly memory.
    type UncopiedStorage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &UncopiedStorage, key: &str) -> Result<Option<JsString>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &UncopiedStorage, key: &str, value: &JsString) -> Result<(), JsValue>;

    type UncopiedStorageEvent;

    #[wasm_bindgen(method, getter, js_name = newValue)]
    fn new_value(this: &UncopiedStorageEvent) -> Option<JsString>;
}

#[derive(Clone, Copy)]
pub(super) enum StorageArea {
    /// `localStorage`, which survives closing the tab.
    Local,
    Session,
}

impl StorageArea {
    fn open(self) -> Option<Storage> {
        match self {
            Self::Local => dom::window().local_storage().ok()?,
            Self::Session => dom::window().session_storage().ok()?,
        }
    }

    pub fn keys(self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    pub fn read(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Stores text under a key. `None` removes the key.
    pub fn write(self, key: &str, text: Option<&str>) -> Result<(), NotSaved> {
        self.write_uncopied(key, text.map(JsString::from).as_ref())
    }

    pub fn remove(self, key: &str) {
        // Removal fails only where storage is denied, and then nothing is stored.
        let _ = self.write(key, None);
    }

    fn write_uncopied(self, key: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
        self.write_with(|storage| write_to(storage, key, text))
    }

    /// Runs `write`. If that fails, deletes the list of recent links to make room, and tries once more.
    pub fn write_with(self, write: impl Fn(&Storage) -> Result<(), NotSaved>) -> Result<(), NotSaved> {
        let storage = self.open().ok_or(NotSaved::Denied)?;
        write(&storage).or_else(|_| {
            write_to(&storage, RECENT, None)?;
            write(&storage)
        })
    }
}

pub fn league_key(id: &str) -> String {
    format!("{LEAGUE}{id}")
}

pub fn league_ids() -> Vec<String> {
    StorageArea::Local.keys().iter().filter_map(|key| key.strip_prefix(LEAGUE)).map(str::to_owned).collect()
}

/// Whether a stored league's id is that of an own record. No league is read.
pub fn has_own_record() -> bool {
    league_ids().iter().any(|id| id.starts_with(own::ID_START))
}

pub fn read_league(id: &str) -> Option<JsString> {
    StorageArea::Local.open()?.unchecked_ref::<UncopiedStorage>().get_item(&league_key(id)).ok()?
}

/// Stores a league's text. `None` removes the league.
pub fn write_league(id: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    StorageArea::Local.write_uncopied(&league_key(id), text)
}

/// Removes a league, and tells other tabs that the removal was deliberate.
pub fn delete_league(id: &str) {
    // If the mark cannot be written, the only harm is that other tabs offer to save the league again.
    let _ = write_league(id, Some(&DELETION_MARK.into()));
    StorageArea::Local.remove(&league_key(id));
}

/// The league that a `storage` event is about, and what was saved under its key.
pub fn announced(event: &web_sys::Event) -> Option<(String, JsString)> {
    let id = event.unchecked_ref::<web_sys::StorageEvent>().key()?.strip_prefix(LEAGUE)?.to_owned();
    Some((id, event.unchecked_ref::<UncopiedStorageEvent>().new_value()?))
}

/// Asks the browser not to evict what is stored. Firefox may never answer, so nothing waits for it.
pub fn ask_to_persist() {
    let manager = Some(dom::window().navigator().storage()).filter(|manager| !manager.is_undefined());
    if let Some(Ok(asked)) = manager.map(|manager| manager.persist()) {
        spawn_local(async { drop(JsFuture::from(asked).await) });
    }
}

/// Reads a half-filled form. Forms are kept in `sessionStorage`, so a reload or an app update loses nothing.
pub fn read_form(name: &str) -> Option<String> {
    StorageArea::Session.read(&format!("{FORM}{name}"))
}

pub fn write_form(name: &str, text: Option<&str>) -> Result<(), NotSaved> {
    StorageArea::Session.write(&format!("{FORM}{name}"), text)
}

fn write_to(storage: &Storage, key: &str, text: Option<&JsString>) -> Result<(), NotSaved> {
    let written = match text {
        Some(text) => storage.unchecked_ref::<UncopiedStorage>().set_item(key, text),
        None => storage.remove_item(key),
    };
    written.map_err(|error| NotSaved::from_exception(&error.unchecked_ref::<DomException>().name()))
}
