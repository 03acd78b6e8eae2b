//! The small records that are stored beside a league, such as its club night. The tab keeps a copy of each record that
//! it reads or writes, so it can store the record again if a write fails or storage is cleared.

use std::cell::RefCell;

use gloo_storage::errors::StorageError;
use gloo_storage::{LocalStorage, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::dom;
use super::storage::{NotSaved, StorageArea};

/// The event that fires on `window` when a record becomes unsaved, or is no longer unsaved.
pub const CHANGED: &str = "ladderbook-records";

/// The prefixes of the storage keys that belong to one league. The league's id follows the prefix.
const LEAGUE_RECORDS: [(&str, RecordKind); 18] = [
    ("ladderbook.evening.", RecordKind::Evening),
    ("ladderbook.ongoing.", RecordKind::Ongoing),
    ("ladderbook.sheets.", RecordKind::Sheets),
    ("ladderbook.posted.", RecordKind::Posts),
    ("ladderbook.declined.", RecordKind::Choice),
    ("ladderbook.choices.post.", RecordKind::Choice),
    ("ladderbook.choices.recap.", RecordKind::Choice),
    ("ladderbook.me.", RecordKind::Reader),
    ("ladderbook.lasting.", RecordKind::Reader),
    ("ladderbook.form.#/league/", RecordKind::Form),
    ("ladderbook.form.address.#/league/", RecordKind::Form),
    ("ladderbook.form.share/", RecordKind::Form),
    ("ladderbook.form.play/", RecordKind::Form),
    ("ladderbook.form.player/", RecordKind::Form),
    ("ladderbook.form.try/", RecordKind::Form),
    ("ladderbook.form.result/", RecordKind::Form),
    ("ladderbook.form.send/", RecordKind::Form),
    ("ladderbook.form.earlier.", RecordKind::Form),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Evening,
    Ongoing,
    Sheets,
    Posts,
    Choice,
    /// A record that can exist without a stored league, such as the "This is me" choice of someone reading a link.
    Reader,
    Form,
}

/// A parsed storage key: the league that the record belongs to, and the kind of record.
#[derive(Clone, Copy)]
struct RecordKey<'a> {
    league: &'a str,
    kind: RecordKind,
}

impl<'a> RecordKey<'a> {
    fn of(key: &'a str) -> Option<Self> {
        LEAGUE_RECORDS.iter().find_map(|&(prefix, kind)| {
            let league = key.strip_prefix(prefix)?.split(['.', '/', '?']).next()?;
            Some(Self { league, kind })
        })
    }
}

#[derive(Clone)]
pub struct StoredRecord {
    key: String,
    text: String,
}

struct CachedRecord {
    record: StoredRecord,
    refusal: Option<FailedWrite>,
}

struct FailedWrite {
    cause: NotSaved,
    /// What storage held when the write failed. A different value later means that another tab has written since.
    stored: Option<String>,
}

/// One of a league's records that is only in memory.
pub struct UnsavedRecord {
    pub kind: RecordKind,
    pub cause: NotSaved,
}

thread_local! {
    static REMEMBERED: RefCell<Vec<CachedRecord>> = const { RefCell::new(Vec::new()) };
}

/// Loads a record that is stored as JSON. `None` if there is none, or if it is not a `T`.
pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    if let Some(text) = unsaved_text(key) {
        return serde_json::from_str(&text).ok();
    }
    // `read` caches the text in this tab, and proves that storage is allowed. gloo-storage throws if it is not.
    read(key)?;
    LocalStorage::get(key).ok()
}

/// Stores a record as JSON. If storage refuses it, the tab holds it for [`retry`].
pub fn save(key: &str, record: &impl Serialize) -> Result<(), NotSaved> {
    let saved = StorageArea::Local.write_with(|_| {
        LocalStorage::set(key, record).map_err(|error| match error {
            StorageError::JsError(error) => NotSaved::from_exception(&error.name),
            _ => NotSaved::Denied,
        })
    });
    remember(key, serde_json::to_string(record).ok().as_deref(), saved.err());
    saved
}

/// A record's text. If this tab's last write of it failed, this is the text that the tab tried to write.
pub fn read(key: &str) -> Option<String> {
    unsaved_text(key).or_else(|| StorageArea::Local.read(key).inspect(|text| remember(key, Some(text), None)))
}

/// What this tab last wrote, if storage refused that and no other tab has written since.
fn unsaved_text(key: &str) -> Option<String> {
    REMEMBERED.with_borrow(|all| {
        let known = all.iter().find(|known| known.record.key == key)?;
        let refusal = known.refusal.as_ref()?;
        let stored = StorageArea::Local.read(key);
        (stored.is_none() || stored == refusal.stored).then(|| known.record.text.clone())
    })
}

/// Stores a record's text. `None` removes the record.
pub fn write(key: &str, text: Option<&str>) -> Result<(), NotSaved> {
    let written = StorageArea::Local.write(key, text);
    remember(key, text, written.err());
    written
}

/// Queues a record for [`retry`] without writing it now, so that it takes no room from a league that is also unsaved.
pub fn postpone(key: &str, record: &impl Serialize, cause: NotSaved) {
    remember(key, serde_json::to_string(record).ok().as_deref(), Some(cause));
}

fn remember(key: &str, text: Option<&str>, cause: Option<NotSaved>) {
    if RecordKey::of(key).is_none() {
        return;
    }
    let was_unsaved = REMEMBERED.with_borrow_mut(|all| {
        let old = all.iter().position(|known| known.record.key == key).map(|position| all.remove(position));
        all.extend(text.map(|text| CachedRecord {
            record: StoredRecord { key: key.to_owned(), text: text.to_owned() },
            refusal: cause.map(|cause| FailedWrite { cause, stored: StorageArea::Local.read(key) }),
        }));
        old.is_some_and(|old| old.refusal.is_some())
    });
    if was_unsaved != cause.is_some() {
        dom::announce(CHANGED);
    }
}

fn is_of(league: &str, key: &str) -> bool {
    RecordKey::of(key).is_some_and(|subject| subject.league == league)
}

pub fn unsaved(league: &str) -> Vec<UnsavedRecord> {
    let unsaved = |known: &CachedRecord| {
        let subject = RecordKey::of(&known.record.key).filter(|subject| subject.league == league)?;
        Some(UnsavedRecord { kind: subject.kind, cause: known.refusal.as_ref()?.cause })
    };
    REMEMBERED.with_borrow(|all| all.iter().filter_map(unsaved).collect())
}

/// Tries again to store those of a league's records that storage refused.
pub fn retry(league: &str) {
    let keys: Vec<String> = REMEMBERED.with_borrow(|all| {
        let waiting = all.iter().filter(|known| known.refusal.is_some() && is_of(league, &known.record.key));
        waiting.map(|known| known.record.key.clone()).collect()
    });
    for key in keys {
        // If this write fails too, `write` queues the record again.
        let _ = write(&key, read(&key).as_deref());
    }
}

/// Stores those of a league's records that this tab remembers and storage no longer has.
pub fn put_back_lost(league: &str) {
    let lost: Vec<StoredRecord> = REMEMBERED.with_borrow(|all| {
        let own = all.iter().map(|known| &known.record).filter(|record| is_of(league, &record.key));
        own.filter(|record| StorageArea::Local.read(&record.key).is_none()).cloned().collect()
    });
    put_back(&lost);
}

pub fn put_back(records: &[StoredRecord]) {
    for StoredRecord { key, text } in records {
        // If this write fails, `write` queues the record for a retry and the page shows a warning.
        let _ = write(key, Some(text));
    }
}

/// Removes all of a league's records. Returns the `localStorage` ones, so that [`put_back`] can restore them.
pub fn take(league: &str) -> Vec<StoredRecord> {
    let mut keys = StorageArea::Local.keys();
    REMEMBERED.with_borrow(|all| keys.extend(all.iter().map(|known| known.record.key.clone())));
    let mut taken = Vec::new();
    for key in keys.into_iter().filter(|key| is_of(league, key)) {
        let text = read(&key);
        StorageArea::Local.remove(&key);
        remember(&key, None, None);
        taken.extend(text.map(|text| StoredRecord { key, text }));
    }
    forget(league);
    taken
}

/// Drops what only this tab holds for a league: its half-filled forms, and the records that it remembers.
pub fn forget(league: &str) {
    REMEMBERED.with_borrow_mut(|all| all.retain(|known| !is_of(league, &known.record.key)));
    StorageArea::Session
        .keys()
        .iter()
        .filter(|key| is_of(league, key))
        .for_each(|key| StorageArea::Session.remove(key));
}

/// Removes the records of leagues that are not among those stored.
pub fn remove_orphans(stored: &[String]) {
    let is_orphan =
        |subject: RecordKey| subject.kind != RecordKind::Reader && !stored.iter().any(|id| id == subject.league);
    for key in StorageArea::Local.keys().iter().filter(|key| RecordKey::of(key).is_some_and(is_orphan)) {
        StorageArea::Local.remove(key);
    }
}
