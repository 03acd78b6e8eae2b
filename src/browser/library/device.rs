//! This tab's stamps. A browser keeps one device number, so that its stamps pack into almost nothing in a link.
//! Only the tab that holds the lock may use that number. Any other makes up its own, so no stamp is used twice.
//! A profile that is copied to a new phone takes the number along, so each visit also skips far ahead by chance.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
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
    fn request(this: &LockManager, name: &str, granted: &JsValue) -> Promise;
}

/// Two visits of 50 edits, from copies of one profile, then overlap once in 10,000 times.
const LONGEST_SKIP: u32 = 1 << 20;

pub struct StampSource {
    device: Device,
    has_lock: Rc<Cell<bool>>,
}

impl StampSource {
    pub fn new() -> Self {
        let has_lock = Rc::new(Cell::new(false));
        if let Some(locks) = dom::window().navigator().unchecked_into::<NavigatorWithLocks>().locks() {
            let has_lock = Rc::clone(&has_lock);
            // The lock is held until this promise settles, which is never.
            let granted = Closure::once_into_js(move || {
                has_lock.set(true);
                Promise::new(&mut |_, _| {})
            });
            let asked = wasm_bindgen_futures::JsFuture::from(locks.request(storage::DEVICE, &granted));
            wasm_bindgen_futures::spawn_local(async { drop(asked.await) });
        }
        Self { device: Device(Stamp { device: random::number(), count: 0 }), has_lock }
    }

    /// Gives the first and the last stamp that were used, if any was.
    pub fn stamp(&mut self, stamp: impl FnOnce(&mut Device)) -> Option<[Stamp; 2]> {
        if self.has_lock.get() {
            self.take_over();
        }
        let before = self.device.0;
        stamp(&mut self.device);
        // A count that has fallen behind must not be found by the next visit.
        if self.has_lock.get() && storage::write(storage::DEVICE, Some(&self.device.0.to_string())).is_err() {
            let _ = storage::write(storage::DEVICE, None);
        }
        (self.device.0 != before).then_some([Stamp { count: before.count + 1, ..before }, self.device.0])
    }

    fn take_over(&mut self) {
        let kept = storage::read(storage::DEVICE).and_then(|text| text.parse::<Stamp>().ok());
        let own = self.device.0;
        if let Some(kept) = kept.filter(|kept| kept.count < u32::MAX / 2 && (kept.device != own.device || *kept > own))
        {
            self.device = Device(Stamp { count: kept.count + random::number() % LONGEST_SKIP, ..kept });
        }
    }
}
