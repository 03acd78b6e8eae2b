//! Ratings for game communities.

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
