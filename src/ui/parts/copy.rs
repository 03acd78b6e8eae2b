//! A button that copies text, and shows it selected where the clipboard is refused.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{clipboard, js};
use crate::ui::kit::{Erase, View, all, announced, button, live, nothing, para};

pub type Make = Arc<dyn Fn() -> Option<String> + Send + Sync>;

/// `make` runs at the tap, and gives `None` when there is nothing to copy.
pub fn copy_button(class: &'static str, label: &str, make: Make) -> View {
    let [refused, said] = [String::new(), String::new()].map(RwSignal::new);
    let copy = move || {
        let Some(text) = make() else {
            return said.set("There is nothing to copy until the fields are right.".to_owned());
        };
        let fallback = text.clone();
        clipboard::copy(
            &text,
            Box::new(move |copied| {
                said.set(
                    if copied { "Copied." } else { "The clipboard was refused. Copy the selected text yourself." }
                        .to_owned(),
                );
                refused.set(if copied { String::new() } else { fallback });
                if copied {
                    js::later(3000, Box::new(move || said.set(String::new())));
                }
            }),
        );
    };
    let status = live(move || if said.get().is_empty() { nothing() } else { para("hint", &said.get()) });
    all(vec![button(class, label, copy), announced("copied", status), live(move || selected(refused.get()))])
}

fn selected(text: String) -> View {
    if text.is_empty() {
        return nothing();
    }
    js::later(
        0,
        Box::new(|| {
            for step in ["focus", "select"] {
                let _ = js::call(&js::select("textarea.fresh"), step, &[]);
            }
            js::set(&js::select("textarea.fresh"), "className", &"".into());
        }),
    );
    view! { <textarea class="fresh" readonly rows="4" aria-label="Text to copy" prop:value=text></textarea> }.erased()
}
