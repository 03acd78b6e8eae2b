//! A button that copies text. If the browser denies the clipboard, it shows the text selected for copying by hand.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clipboard, dom};

const COPIED_SHOWS_FOR_MILLISECONDS: i32 = 3000;

#[derive(Clone, PartialEq)]
enum CopyState {
    Copied(String),
    NothingToCopy,
    Refused,
}

/// `text` is `None` while there is nothing to copy. It is not read before a tap, so it may be slow to compute.
#[component]
pub fn CopyButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] text: Signal<Option<String>>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] on_copied: Option<Callback<()>>,
) -> impl IntoView {
    let last_tap = RwSignal::new(None);
    let copy = move |_| {
        let Some(text) = text.get_untracked() else { return last_tap.set(Some(CopyState::NothingToCopy)) };
        let allowed = clipboard::copy(&text);
        spawn_local(async move {
            if !allowed.await {
                last_tap.try_set(Some(CopyState::Refused));
                return;
            }
            last_tap.try_set(Some(CopyState::Copied(text)));
            on_copied.and_then(|on_copied| on_copied.try_run(()));
            dom::later(COPIED_SHOWS_FOR_MILLISECONDS, move || {
                last_tap.try_update(|tap| tap.take_if(|tap| matches!(tap, CopyState::Copied(_))));
            });
        });
    };
    // Hide the message once the text has changed so that the message is no longer true.
    let message = move || match (last_tap.get()?, text.get()) {
        (CopyState::Copied(copied), Some(text)) if copied == text => Some("Copied."),
        (CopyState::NothingToCopy, None) => Some("There is nothing to copy until the fields are right."),
        (CopyState::Refused, Some(_)) => Some("The clipboard was refused. Copy the selected text yourself."),
        _ => None,
    };
    view! {
        <button type="button" class=class on:click=copy>{label}</button>
        <div class="copied" role="status">
            {move || message().map(|message| view! { <p class="hint">{message}</p> })}
        </div>
        {move || (last_tap.get() == Some(CopyState::Refused)).then(|| view! { <SelectedText text /> })}
    }
}

#[component]
fn SelectedText(text: Signal<Option<String>>) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    let text = Memo::new(move |_| text.get().unwrap_or_default());
    Effect::new(move || {
        if let Some(area) = area.get() {
            // Set the value first, because setting it clears the selection.
            area.set_value(&text.get());
            let _ = area.focus();
            area.select();
        }
    });
    view! {
        <textarea
            node_ref=area
            readonly
            rows="4"
            aria-label="Text to copy"
            hidden=move || text.read().is_empty()
        />
    }
}
