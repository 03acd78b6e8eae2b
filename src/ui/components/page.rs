//! Building blocks for whole screens: the title, the error page, and remounting.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;

use crate::ui::app::route;

/// The page's only `h1`. It also sets the title of the browser tab.
#[component]
pub fn Title(#[prop(into)] text: Signal<String>) -> impl IntoView {
    Effect::new(move || document().set_title(&format!("{} · Ladderbook", text.get())));
    view! { <h1 tabindex="-1">{text}</h1> }
}

/// An error screen, which says what is wrong and links to Home.
#[component]
pub fn DeadEnd(#[prop(into)] heading: String, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <Title text=heading />
        <p class="intro">{cause}</p>
        <div class="actions"><a class="button" href=route::HOME>"Go to Home"</a></div>
    }
}

/// Draws a screen with new elements and new state, each time that anything read by `choose` changes.
///
/// Leptos would otherwise patch the old screen's elements, and let its effects run once more on signals that are gone.
pub fn remount<T: Clone + Send + 'static>(
    choose: impl Fn() -> T + Send + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let parent = Owner::current().unwrap_or_default();
    let draw = Arc::new(draw);
    let mut shown: Option<Owner> = None;
    move || {
        let chosen = choose();
        let draw = Arc::clone(&draw);
        let owner = parent.child();
        if let Some(old) = shown.replace(owner.clone()) {
            old.pause();
            old.cleanup();
        }
        move || OwnedView::new_with_owner(owner.with(|| untrack(|| draw(chosen.clone()))), owner.clone())
    }
}
