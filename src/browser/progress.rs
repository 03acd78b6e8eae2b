//! Lets the page redraw now and then during long work.

use std::cell::Cell;

use js_sys::Promise;
use ladderbook::import::progress::Pause;
use wasm_bindgen_futures::JsFuture;

use super::{clock, dom};

/// How long work runs between pauses.
/// It is short enough for taps to feel instant, but each pause costs a timer and a frame.
const SLICE_MILLISECONDS: f64 = 100.0;

pub struct ProgressPauses {
    slice_began: Cell<f64>,
}

impl Default for ProgressPauses {
    fn default() -> Self {
        Self { slice_began: Cell::new(clock::milliseconds()) }
    }
}

impl ProgressPauses {
    /// Calls `show` and yields to the browser, if the work has used up its time slice. Otherwise it resolves at once.
    pub fn pause(&self, show: impl FnOnce()) -> Pause {
        if clock::milliseconds() - self.slice_began.get() < SLICE_MILLISECONDS {
            return Box::pin(async {});
        }
        show();
        self.slice_began.set(clock::milliseconds());
        let timer = Promise::new(&mut |resolve, _| drop(dom::window().set_timeout_with_callback(&resolve)));
        Box::pin(async { drop(JsFuture::from(timer).await) })
    }
}
