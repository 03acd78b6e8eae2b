//! The ways to hand a link or a post on: the clipboard, the share sheet and a QR code.

use std::sync::Arc;

use leptos::prelude::*;

use super::copy::{Make, copy_button};
use super::qr;
use crate::browser::address;
use crate::browser::clipboard::{self, Shared};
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
    if !clipboard::can_share() {
        return nothing();
    }
    let failed = RwSignal::new(false);
    let open_sheet = move || {
        let Some(content) = make() else { return };
        let (data, sent) = (web_sys::ShareData::new(), Arc::clone(&sent));
        if field == "url" {
            data.set_url(&content)
        } else {
            data.set_text(&content)
        }
        let sheet = clipboard::share(&data);
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = sheet.await;
            failed.set(outcome == Shared::Refused);
            if outcome == Shared::Sent {
                sent();
            }
        });
    };
    let label = all(vec![text("Share"), span("unseen", &format!(" the {noun}"))]);
    let failure = live(move || match failed.try_get() {
        Some(true) => para("fault", "The share sheet would not take it. Copy it instead."),
        _ => nothing(),
    });
    all(vec![button_boxed("", label, Arc::new(open_sheet)), announced("", failure)])
}
