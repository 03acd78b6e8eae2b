//! Tables, and lists too long to draw at once.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;

use super::{View, all, button, element, group, live, nothing, para, text, wrap};
use crate::browser::dom;
use crate::model::number;

/// A long list shows this many items at once, and the rest of its page a moment later, so that a key is answered quickly.
const FIRST_SCREEN: usize = 10;
const REST_AFTER_MILLISECONDS: i32 = 250;

pub struct Table {
    class: &'static str,
    caption: String,
    columns: Vec<(String, &'static str)>,
    rows: Vec<View>,
}

impl Table {
    /// The caption shows only in the class `captioned`. A `wide` table scrolls sideways on its own.
    pub fn new(class: &'static str, caption: &str) -> Self {
        Self { class, caption: caption.to_owned(), columns: Vec::new(), rows: Vec::new() }
    }

    /// Cells are numbers, unless their column's class is `words`, or `name` for the one that names each row.
    pub fn column(&mut self, label: &str, class: &'static str) {
        self.columns.push((label.to_owned(), class));
    }

    pub fn columns(mut self, columns: &[(&str, &'static str)]) -> Self {
        columns.iter().for_each(|(label, class)| self.column(label, class));
        self
    }

    pub fn row(&mut self, class: &'static str, cells: Vec<View>) {
        let cells = cells.into_iter().zip(&self.columns).map(|(content, &(_, class))| match class {
            "name" => header("row", class, content),
            _ => element("TD", class, &[], vec![content]),
        });
        self.rows.push(row(class, cells.collect()));
    }

    pub fn view(self) -> View {
        let head = row("", self.columns.iter().map(|(label, class)| header("col", class, text(label))).collect());
        let parts =
            vec![wrap("CAPTION", text(&self.caption)), wrap("THEAD", head), element("TBODY", "", &[], self.rows)];
        let table = element("TABLE", self.class, &[], parts);
        if !self.class.contains("wide") {
            return table;
        }
        element("DIV", "scroller", &[("role", "group"), ("tabindex", "0"), ("aria-label", &self.caption)], vec![table])
    }
}

fn header(scope: &'static str, class: &'static str, content: View) -> View {
    element("TH", class, &[("scope", scope)], vec![content])
}

fn row(class: &'static str, cells: Vec<View>) -> View {
    element("TR", class, &[], cells)
}

/// Draws the first `page` of `count` items, and more on request.
pub fn paged(count: usize, page: usize, draw: impl Fn(Range<usize>) -> View + Send + Sync + 'static) -> View {
    if count <= page.min(FIRST_SCREEN) { draw(0..count) } else { paged_boxed(count, page, Arc::new(draw)) }
}

fn paged_boxed(count: usize, page: usize, draw: Arc<dyn Fn(Range<usize>) -> View + Send + Sync>) -> View {
    let wanted = RwSignal::new(page.min(FIRST_SCREEN));
    if page > FIRST_SCREEN {
        dom::later(REST_AFTER_MILLISECONDS, move || wanted.set(page));
    }
    live(move || {
        let shown = wanted.get().min(count);
        let more = (4 * shown).min(count - shown);
        let offer = vec![
            para("hint", &format!("Showing {} of {}.", number::grouped(shown), number::grouped(count))),
            button("", &format!("Show {} more", number::grouped(more)), move || wanted.set(shown + more)),
        ];
        all(vec![draw(0..shown), if more > 0 && shown >= page { group("more", offer) } else { nothing() }])
    })
}
