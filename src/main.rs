//! The web page's entry point, built by Trunk.

fn main() {
    #[cfg(target_arch = "wasm32")]
    ladderbook::start_page();
}
