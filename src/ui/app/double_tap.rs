//! The second tap of a double tap must not land on whatever the first one has put under the finger.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use crate::browser::dom;

const WITHIN_MILLISECONDS: f64 = 400.0;
const WITHIN_PIXELS: i32 = 24;

/// Drops a click that closely follows one on a control which has since gone, or which is marked `data-once`.
pub fn guard() {
    let last = RefCell::new(None::<(MouseEvent, Element)>);
    dom::listen_first("click", move |event| {
        // A click from the keyboard or from a script counts no taps.
        let Some(click) = event.dyn_into::<MouseEvent>().ok().filter(|click| click.detail() > 0) else { return };
        let is_second = last.borrow().as_ref().is_some_and(|(first, control)| {
            let moved = (click.client_x() - first.client_x()).abs().max((click.client_y() - first.client_y()).abs());
            let is_close = click.time_stamp() - first.time_stamp() < WITHIN_MILLISECONDS && moved < WITHIN_PIXELS;
            is_close && (!control.is_connected() || control.has_attribute("data-once"))
        });
        if is_second {
            click.prevent_default();
            click.stop_immediate_propagation();
        } else {
            let control =
                click.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("a, button").ok()?);
            last.replace(control.map(|control| (click, control)));
        }
    });
}
