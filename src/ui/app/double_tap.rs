//! The app's only guard against double taps. A second tap must not repeat an action, or hit a different control that
//! the first tap has brought under the finger.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::browser::dom;

const WITHIN_MILLISECONDS: f64 = 500.0;
const WITHIN_PIXELS: i32 = 24;
const CONTROLS: &str = "a, button, label, summary";
/// Selects the controls that ignore a second tap: those marked `data-once`, and every form's submit button.
const ONCE: &str = "[data-once], button:not([type=button])";

#[derive(Clone, Copy)]
enum Pointer {
    Mouse,
    /// A finger or a pen.
    Finger,
}

/// A click on a control.
struct Tap {
    click: MouseEvent,
    control: Element,
}

impl Tap {
    fn is_doubled_by(&self, click: &MouseEvent, pointer: Pointer) -> bool {
        match pointer {
            // The browser counts mouse clicks itself, using the user's double-click speed.
            Pointer::Mouse => click.detail() > 1,
            // Browsers differ in how they count taps, so compare the time and position of the two taps instead.
            Pointer::Finger => {
                let across = (click.client_x() - self.click.client_x()).abs();
                let down = (click.client_y() - self.click.client_y()).abs();
                click.time_stamp() - self.click.time_stamp() < WITHIN_MILLISECONDS && across.max(down) < WITHIN_PIXELS
            }
        }
    }

    fn may_repeat_on(&self, control: Option<&Element>) -> bool {
        control == Some(&self.control) && self.control.matches(ONCE) == Ok(false)
    }
}

/// Drops the second click of a double tap, unless it is on the same control and that control may be repeated.
pub fn guard() {
    let pressed = Rc::new(Cell::new(None));
    dom::listen_first("pointerdown", {
        let pressed = Rc::clone(&pressed);
        move |event| {
            let is_mouse = event.dyn_ref::<PointerEvent>().is_some_and(|press| press.pointer_type() == "mouse");
            pressed.set(Some(if is_mouse { Pointer::Mouse } else { Pointer::Finger }));
        }
    });
    let last = RefCell::new(None::<Tap>);
    dom::listen_first("click", move |event| {
        // Ignore clicks that come from the keyboard, a script or a label, which have no `pointerdown` of their own.
        let Some(click) = event.dyn_into::<MouseEvent>().ok().filter(|click| click.detail() > 0) else { return };
        let Some(pointer) = pressed.take() else { return };
        let control = click.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?);
        let is_slip = |first: &Tap| first.is_doubled_by(&click, pointer) && !first.may_repeat_on(control.as_ref());
        if last.borrow().as_ref().is_some_and(is_slip) {
            click.prevent_default();
            click.stop_immediate_propagation();
        } else {
            last.replace(control.map(|control| Tap { click, control }));
        }
    });
}
