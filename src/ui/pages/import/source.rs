//! Where a table comes from: a chosen file, a dropped one, or pasted text.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, FileList};

use super::desk;
use crate::browser::{dom, files};
use crate::ui::keeper::Choose;
use crate::ui::kit::{Erase, Form, Values, View, announced, file_button, group, live, nothing, para, span};
use crate::ui::state;

/// More pasted text than this is taken out of the box, which would otherwise slow every redraw.
const LONGEST_SHOWN: usize = 100_000;

thread_local! {
    static LISTENING: Cell<bool> = const { Cell::new(false) };
    static PASTED: Cell<Option<Form>> = const { Cell::new(None) };
}

pub fn card(place: &str) -> View {
    if !LISTENING.replace(true) {
        dom::listen("dragover", |event| drop(dragged_files(&event)));
        dom::listen("drop", take_dropped);
    }
    let form = Form::in_tab(&format!("{place}/paste"), Values::default());
    PASTED.set(Some(form));
    // The box outlasts a reload, and the preview does not.
    if untrack(|| form.is_on("cells") && !desk::watch().has_source) {
        dom::later(0, move || take_pasted(form));
    }
    let chosen = live(|| match desk::watch().source_name.as_str() {
        "" => span("hint", "or drop it here: CSV, text or a backup"),
        name => span("strong", name),
    });
    let paste = form.field("cells", "Or paste cells").hint("From a spreadsheet, a post or a text file.");
    let outcome = live(|| {
        let desk = desk::watch();
        let stored = desk.backup.as_ref().and_then(|backup| Some((state::stored_league(&backup.id)?, backup)));
        stored.map_or_else(|| fault(&desk.refusal), |(_, backup)| view! { <Choose incoming=backup.clone() /> }.erased())
    });
    let scanning = live(|| {
        let desk = desk::watch();
        desk.progress.filter(|_| desk.table.is_none()).map_or_else(nothing, progress)
    });
    let file = group("drop", vec![file_button("Choose a file", Arc::new(take_file)), chosen]);
    let ways = group("columns ways", vec![file, paste.after(move || take_pasted(form)).lines()]);
    group("card", vec![ways, announced("stack", outcome), scanning])
}

pub fn fault(message: &str) -> View {
    if message.is_empty() { nothing() } else { para("fault", message) }
}

pub fn progress(part: f64) -> View {
    view! { <progress aria-label="Reading" max="100" value=((part * 100.0) as usize).to_string()></progress> }.erased()
}

pub fn clear_pasted() {
    if let Some(form) = PASTED.get() {
        form.clear();
    }
}

fn take_file(name: String, contents: files::Contents) {
    clear_pasted();
    desk::take(name, contents);
}

fn take_pasted(form: Form) {
    let text = form.get("cells");
    if text.trim().is_empty() {
        desk::clear();
    } else if text.len() > LONGEST_SHOWN {
        take_file("Pasted cells".to_owned(), Ok(text.into_bytes()));
    } else {
        desk::take(String::new(), Ok(text.into_bytes()));
    }
}

/// Claims a drag of files over this screen, which the browser would otherwise open in place of the page.
fn dragged_files(event: &Event) -> Option<FileList> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    dom::select(".drop").filter(|_| transfer.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    transfer.files()
}

fn take_dropped(event: Event) {
    if let Some(file) = dragged_files(&event).and_then(|files| files.get(0)) {
        wasm_bindgen_futures::spawn_local(async move { take_file(file.name(), files::read(&file).await) });
    }
}
