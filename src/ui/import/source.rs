//! Where a table comes from: a chosen file, a dropped one, or pasted text.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DragEvent, FileList, HtmlInputElement};

use crate::browser::files;
use crate::ui::components::{Field, Input, InputMode};

/// The most bytes of pasted text that stay in the text box. More would slow every redraw.
const LONGEST_SHOWN: usize = 100_000;

#[derive(Clone)]
pub struct ChosenFile {
    /// The file's name. It is empty for pasted text.
    pub name: String,
    pub contents: Arc<files::Contents>,
}

#[component]
pub fn Ways(given: RwSignal<Option<ChosenFile>>, pasted: Field<String>) -> impl IntoView {
    let take_file = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        pasted.reset();
        spawn_local(async move {
            let contents = Arc::new(files::read(&file).await);
            given.try_set(Some(ChosenFile { name: file.name(), contents }));
        });
    };
    let take_pasted = move |()| {
        let text = untrack(|| pasted.text());
        if text.len() > LONGEST_SHOWN {
            pasted.reset();
        }
        let is_blank = text.trim().is_empty();
        given.set((!is_blank).then(|| ChosenFile { name: String::new(), contents: Arc::new(Ok(text.into_bytes())) }));
    };
    // The pasted text survives a reload but the preview does not, so read the text again now.
    take_pasted(());
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        take_file(input.files());
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    let listeners = [
        window_event_listener(ev::dragover, |event| drop(dragged_files(&event))),
        window_event_listener(ev::drop, move |event| take_file(dragged_files(&event))),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let name = move || given.read().as_ref().map(|given| given.name.clone()).filter(|name| !name.is_empty());
    view! {
        <div class="card columns ways" class:given=move || name().is_some()>
            <div class="drop">
                <label class="button"><input type="file" class="unseen" on:change=choose />"Choose a file"</label>
                <span class=move || if name().is_some() { "strong" } else { "hint" }>
                    {move || name().unwrap_or_else(|| "or drop it here: a workbook, CSV, text, PGN or a backup".to_owned())}
                </span>
            </div>
            <Input field=pasted label="Or paste cells" typing=InputMode::Lines on_change=take_pasted />
        </div>
    }
}

/// Returns the dragged files, and stops the browser from opening them in place of the page.
fn dragged_files(event: &DragEvent) -> Option<FileList> {
    let transfer = event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    transfer.files()
}
