//! Long lists, a page at a time.

use ladderbook::model::number;
use leptos::prelude::*;

use crate::browser::dom;

/// How many rows are drawn before the rest of the first page: about a screenful.
const AT_ONCE: usize = 12;
/// How many rows are drawn in answer to a key in a search. On a slow phone, a whole page would hold up the next key by half
/// a second.
const BETWEEN_KEYS: usize = 6;
const REST_AFTER_MILLISECONDS: i32 = 60;

#[derive(Clone, Copy)]
pub struct Paging {
    shown: RwSignal<usize>,
    page: usize,
    /// How many times the list has restarted. Rows that were due for an earlier list are then not drawn.
    restarts: StoredValue<usize>,
}

impl Paging {
    pub fn new(page: usize) -> Self {
        let paging = Self { shown: RwSignal::new(page.min(AT_ONCE)), page, restarts: StoredValue::new(0) };
        paging.fill(page, 0);
        paging
    }

    /// Goes back to the first page. Call it when the list has changed.
    pub fn restart(self) {
        *self.restarts.write_value() += 1;
        self.shown.set(self.page.min(BETWEEN_KEYS));
        self.fill(AT_ONCE, self.restarts.get_value());
    }

    /// Draws the rest of the first page, `step` rows at a time.
    fn fill(self, step: usize, restarts: usize) {
        dom::later(REST_AFTER_MILLISECONDS, move || {
            let is_current = self.restarts.try_get_value() == Some(restarts);
            if let Some(shown) = self.shown.try_get_untracked().filter(|&shown| is_current && shown < self.page) {
                self.shown.set(self.page.min(shown + step));
                self.fill(step, restarts);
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
