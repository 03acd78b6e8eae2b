//! Text, layout, links and buttons. Text is always put in as text, never as markup.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Erase, View, all, element, wrap};
use crate::model::number;
use crate::systems::Working;

pub type Action = Arc<dyn Fn() + Send + Sync>;
type Builder = Arc<dyn Build>;

/// `dyn Fn` would compile three ways of calling each closure, where one is enough.
trait Build: Send + Sync {
    fn view(&self) -> View;
}

impl<F: Fn() -> View + Send + Sync> Build for F {
    fn view(&self) -> View {
        self()
    }
}

/// Redrawn whenever something that `build` reads has changed.
pub fn live(build: impl Fn() -> View + Send + Sync + 'static) -> View {
    live_boxed(Arc::new(build))
}

fn live_boxed(build: Builder) -> View {
    (move || build.view().inner()).erased()
}

/// Redrawn only when `key` gives a new text, so that fields inside keep the focus.
pub fn keyed(
    key: impl Fn() -> String + Send + Sync + 'static,
    build: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    fn keyed_boxed(key: Arc<dyn Fn() -> String + Send + Sync>, build: Builder) -> View {
        let key = Memo::new(move |_| key());
        live(move || {
            key.with(|_| ());
            untrack(|| build.view())
        })
    }
    keyed_boxed(Arc::new(key), Arc::new(build))
}

pub fn nothing() -> View {
    all(Vec::new())
}

pub fn text(content: &str) -> View {
    content.to_owned().erased()
}

pub fn span(class: &'static str, content: &str) -> View {
    element("SPAN", class, &[], vec![text(content)])
}

/// A gain or loss, with its sign as well as its colour.
pub fn change(points: f64, decimals: usize) -> View {
    let shown = number::signed(points, decimals);
    let class = match shown.chars().next() {
        Some('+') => "gain",
        Some('−') => "loss",
        _ => "even",
    };
    span(class, &shown)
}

pub fn group(class: &'static str, children: Vec<View>) -> View {
    element("DIV", class, &[], children)
}

pub fn para(class: &'static str, content: &str) -> View {
    rich(class, vec![text(content)])
}

/// A paragraph with links or marks in it.
pub fn rich(class: &'static str, children: Vec<View>) -> View {
    element("P", class, &[], children)
}

/// The page's one top heading, which also names its tab.
pub fn title(content: &str) -> View {
    document().set_title(&format!("{content} · Ladderbook"));
    element("H1", "", &[("tabindex", "-1")], vec![text(content)])
}

pub fn heading(content: &str) -> View {
    wrap("H2", text(content))
}

pub fn card(name: &str, mut children: Vec<View>) -> View {
    children.insert(0, heading(name));
    group("card", children)
}

pub fn list(class: &'static str, items: Vec<View>) -> View {
    element("UL", class, &[], items.into_iter().map(|item| wrap("LI", item)).collect())
}

pub fn sentences(lines: &[String]) -> View {
    list("bullets", lines.iter().map(|line| text(line)).collect())
}

/// Named values: a game's arithmetic, or a player's figures.
pub fn pairs(class: &'static str, pairs: Vec<Working>) -> View {
    let pair = |(term, value): Working| group("", vec![wrap("DT", text(term)), wrap("DD", text(&value))]);
    element("DL", class, &[], pairs.into_iter().map(pair).collect())
}

/// A screen reader says whatever changes in here.
pub fn announced(class: &'static str, content: View) -> View {
    element("DIV", class, &[("role", "status")], vec![content])
}

pub fn link(class: &'static str, href: &str, label: &str) -> View {
    link_to(class, href, text(label), false)
}

pub fn link_to(class: &'static str, href: &str, content: View, current: bool) -> View {
    let attributes = [("href", href), ("aria-current", "page")];
    element("A", class, &attributes[..=usize::from(current)], vec![content])
}

pub fn nav(class: &'static str, label: &'static str, links: Vec<View>) -> View {
    element("NAV", class, &[("aria-label", label)], links)
}

/// Classes: `primary`, `quiet`, `danger`, or none.
pub fn button(class: &'static str, label: &str, action: impl Fn() + Send + Sync + 'static) -> View {
    button_boxed(class, text(label), Arc::new(action))
}

pub fn button_boxed(class: &'static str, content: View, action: Action) -> View {
    // The second click of a double tap is ignored, and the field being typed in keeps the focus.
    view! {
        <button
            type="button"
            class=class
            on:mousedown=move |event| if class == "suggestion" { event.prevent_default() }
            on:click=move |event| if event.detail() < 2 || class == "quiet" { action() }
        >
            {content.inner()}
        </button>
    }
    .erased()
}

/// Content one tap away. It is not built until it is first opened.
pub fn fold(summary: View, open: bool, build: impl Fn() -> View + Send + Sync + 'static) -> View {
    fn fold_boxed(summary: View, open: bool, build: Builder) -> View {
        let opened = RwSignal::new(open);
        let content = live(move || if opened.get() { untrack(|| build.view()) } else { nothing() });
        let on_toggle = move |_| {
            if opened.try_get_untracked() == Some(false) {
                opened.set(true);
            }
        };
        view! { <details prop:open=open on:toggle=on_toggle>{all(vec![wrap("SUMMARY", summary), content]).inner()}</details> }.erased()
    }
    fold_boxed(summary, open, Arc::new(build))
}
