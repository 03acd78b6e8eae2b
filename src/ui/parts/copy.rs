//! A button that copies text, and shows it selected where the clipboard is refused.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{clipboard, dom};
use crate::ui::kit::{Erase, View, all, announced, button, live, nothing, para};

pub type Make = Arc<dyn Fn() -> Option<String> + Send + Sync>;

/// `make` runs at the tap, and gives `None` when there is nothing to copy.
pub fn copy_button(class: &'static str, label: &str, make: Make) -> View {
    let [refused, said] = [String::new(), String::new()].map(RwSignal::new);
    let copy = move || {
        let Some(text) = make() else {
            return said.set("There is nothing to copy until the fields are right.".to_owned());
        };
        let copying = clipboard::copy(&text);
        wasm_bindgen_futures::spawn_local(async move {
            let copied = copying.await;
            said.set(
                if copied { "Copied." } else { "The clipboard was refused. Copy the selected text yourself." }
                    .to_owned(),
            );
            refused.set(if copied { String::new() } else { text });
            if copied {
                dom::later(3000, move || said.set(String::new()));
            }
        });
    };
    let status = live(move || if said.get().is_empty() { nothing() } else { para("hint", &said.get()) });
    all(vec![button(class, label, copy), announced("copied", status), live(move || selected(refused.get()))])
}

fn selected(text: String) -> View {
    if text.is_empty() {
        return nothing();
    }
    dom::later(0, || {
        if let Some(area) = dom::select("textarea.fresh") {
            let _ = area.focus();
            area.set_class_name("");
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlTextAreaElement>(area).select();
        }
    });
    view! { <textarea class="fresh" readonly rows="4" aria-label="Text to copy" prop:value=text></textarea> }.erased()
}
