//! Ratings for game communities.

// Much of the core serves only the page, whose build is linted for dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

mod date;
mod fault;
mod formats;
mod game;
mod hash;
mod league;
mod limits;
mod name;
mod number;
mod order;
mod range;
mod systems;

// These live with the other tests, but are compiled into the crate so that its public surface can stay small.
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/core/mod.rs"]
mod tests;

/// Starts the web page.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub fn start_page() {
    use leptos::prelude::*;
    let _ = js_sys::Reflect::set(&window(), &"ladderbook".into(), &js_sys::Object::new());
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(|| view! { <main><h1>"Ladderbook"</h1></main> });
}
