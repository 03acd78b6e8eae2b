//! Long lists, a page at a time.

use ladderbook::model::number;
use leptos::prelude::*;

use crate::browser::dom;

/// How many rows are drawn before the rest of the first page: about a screenful. On a slow phone, drawing all 100 rows
/// at once delays each keystroke in the search by half a second, nearly four times as long as drawing these.
const AT_ONCE: usize = 12;
const REST_AFTER_MILLISECONDS: i32 = 60;

#[derive(Clone, Copy)]
pub struct Paging {
    shown: RwSignal<usize>,
    page: usize,
}

impl Paging {
    pub fn new(page: usize) -> Self {
        let paging = Self { shown: RwSignal::new(0), page };
        paging.restart();
        paging
    }

    /// Goes back to the first page. Call it when the list has changed.
    pub fn restart(self) {
        self.shown.set(self.page.min(AT_ONCE));
        dom::later(REST_AFTER_MILLISECONDS, move || {
            if self.shown.try_get_untracked().is_some_and(|shown| shown < self.page) {
                self.shown.set(self.page);
            }
        });
    }

    pub fn of<T>(self, all: &[T]) -> &[T] {
        &all[..all.len().min(self.shown.get())]
    }
}

/// Delays drawing its children, which lie beside or below a list, until the rest of the list's first page is drawn.
#[component]
pub fn Afterwards(children: Children) -> impl IntoView {
    let is_due = RwSignal::new(false);
    let mut children = Some(children);
    dom::later(REST_AFTER_MILLISECONDS, move || _ = is_due.try_set(true));
    move || is_due.get().then(|| children.take().map(untrack))
}

#[component]
pub fn More(paging: Paging, #[prop(into)] total: Signal<usize>) -> impl IntoView {
    let shown = move || paging.shown.get().max(paging.page);
    let step = paging.page.max(AT_ONCE);
    let label = move || format!("Show {} more", step.min(total.get().saturating_sub(shown())));
    view! {
        <Show when=move || shown() < total.get()>
            <div class="more">
                <button type="button" on:click=move |_| paging.shown.set(shown() + step)>{label}</button>
                <span class="hint">{move || format!("{} of {}", number::grouped(shown()), number::grouped(total.get()))}</span>
            </div>
        </Show>
    }
}
