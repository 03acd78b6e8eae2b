//! The ways to hand a link or a post on: the clipboard, the share sheet and a QR code.

use std::sync::Arc;

use leptos::prelude::*;

use super::copy::{Make, copy_button};
use super::qr;
use crate::browser::{address, js};
use crate::formats::link;
use crate::ui::kit::{Action, View, all, announced, button_boxed, fold, group, live, nothing, para, span, text};

/// The whole address of a payload.
pub fn url(payload: &str) -> String {
    format!("{}{}{payload}", address::base(), link::PREFIX)
}

/// `noun` completes "Copy the …". The address is made when it is wanted, since a large league's takes a while.
pub fn link_tools(class: &'static str, noun: &'static str, url: Make) -> View {
    let copy = copy_button(class, &format!("Copy the {noun}"), Arc::clone(&url));
    let share = share_button("url", noun, Arc::clone(&url), Arc::new(|| ()));
    let code = fold(text(&format!("QR code of the {noun}")), false, move || qr::code(&url().unwrap_or_default()));
    all(vec![group("actions sending", vec![copy, share]), code])
}

/// Nothing where the device has no share sheet. `field` is `url` or `text`, and `sent` runs if the user goes through.
pub fn share_button(field: &'static str, noun: &str, make: Make, sent: Action) -> View {
    if !js::navigator("share").is_function() {
        return nothing();
    }
    let failed = RwSignal::new(false);
    let open_sheet = move || {
        let Some(content) = make() else { return };
        let (data, sent) = (js_sys::Object::new(), Arc::clone(&sent));
        js::set(&data, field, &content.into());
        let sheet = js::call(&js::get(&js::window(), "navigator"), "share", &[data.into()]);
        js::when_settled(
            sheet,
            Box::new(move |outcome| {
                // Closing the sheet is a choice, not a failure.
                failed.set(outcome.as_ref().is_err_and(|error| js::get(error, "name") != "AbortError"));
                if outcome.is_ok() {
                    sent();
                }
            }),
        );
    };
    let label = all(vec![text("Share"), span("unseen", &format!(" the {noun}"))]);
    let failure = live(move || match failed.try_get() {
        Some(true) => para("fault", "The share sheet would not take it. Copy it instead."),
        _ => nothing(),
    });
    all(vec![button_boxed("", label, Arc::new(open_sheet)), announced("", failure)])
}
