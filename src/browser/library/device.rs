//! This tab's stamps. A browser keeps a few device numbers and reuses them, because a swap's QR code lists every device
//! that has ever edited the league. Each number has a lock, and only the tab that holds it may use that number. A tab
//! with no lock makes up a number of its own, so no stamp is used twice.
//! A profile that is copied to a new phone takes the numbers along, so each visit also skips far ahead by chance.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{Object, Promise, Reflect};
use ladderbook::model::id::Stamp;
use ladderbook::sync::revisions::Device;
use wasm_bindgen::prelude::*;

use crate::browser::{dom, random, storage};

// web-sys offers Web Locks only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    type NavigatorWithLocks;
    type LockManager;

    /// A page served over plain HTTP has none.
    #[wasm_bindgen(method, getter)]
    fn locks(this: &NavigatorWithLocks) -> Option<LockManager>;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &Object, on_answer: &JsValue) -> Promise;
}

/// Two visits of 50 edits, from copies of one profile, then overlap once in 10,000 times.
const LONGEST_SKIP: u32 = 1 << 20;
/// How many open tabs can each have one of the browser's numbers.
const NUMBERS_KEPT: u32 = 16;

pub struct StampSource {
    device: Device,
    /// The storage key of the number that this tab has locked, once it has one.
    key: Rc<OnceCell<String>>,
}

impl StampSource {
    pub fn new() -> Self {
        let key = Rc::default();
        lock_first_free(0, Rc::clone(&key));
        Self { device: Device(Stamp { device: random::number(), count: 0 }), key }
    }

    /// Gives the first and the last stamp that were used, if any was.
    pub fn stamp(&mut self, stamp: impl FnOnce(&mut Device)) -> Option<[Stamp; 2]> {
        if let Some(key) = self.key.get().cloned() {
            self.take_over(&key);
        }
        let before = self.device.0;
        stamp(&mut self.device);
        // A count that has fallen behind must not be found by the next visit.
        if let Some(key) = self.key.get()
            && storage::write(key, Some(&self.device.0.to_string())).is_err()
        {
            let _ = storage::write(key, None);
        }
        (self.device.0 != before).then_some([Stamp { count: before.count + 1, ..before }, self.device.0])
    }

    fn take_over(&mut self, key: &str) {
        let kept = storage::read(key).and_then(|text| text.parse::<Stamp>().ok());
        let own = self.device.0;
        if let Some(kept) = kept.filter(|kept| kept.count < u32::MAX / 2 && (kept.device != own.device || *kept > own))
        {
            self.device = Device(Stamp { count: kept.count + random::number() % LONGEST_SKIP, ..kept });
        }
    }
}

/// Locks the first of the browser's numbers, from this position on, that no other tab holds.
fn lock_first_free(position: u32, locked: Rc<OnceCell<String>>) {
    let locks = dom::window().navigator().unchecked_into::<NavigatorWithLocks>().locks();
    let Some(locks) = locks.filter(|_| position < NUMBERS_KEPT) else { return };
    let key = if position == 0 { storage::DEVICE.to_owned() } else { format!("{}.{position}", storage::DEVICE) };
    let name = key.clone();
    let on_answer = Closure::once_into_js(move |lock: JsValue| {
        if lock.is_null() {
            lock_first_free(position + 1, locked);
            return Promise::resolve(&JsValue::UNDEFINED);
        }
        let _ = locked.set(key);
        // The lock is held until this promise settles, which is never.
        Promise::new(&mut |_, _| {})
    });
    let options = Object::new();
    let _ = Reflect::set(&options, &"ifAvailable".into(), &true.into());
    let asked = wasm_bindgen_futures::JsFuture::from(locks.request(&name, &options, &on_answer));
    wasm_bindgen_futures::spawn_local(async { drop(asked.await) });
}
