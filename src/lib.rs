//! Ratings for game communities.

// Much of the core serves only the page, whose build is linted for dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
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
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

// These live with the other tests, but are compiled into the crate so that its public surface can stay small.
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/core/mod.rs"]
mod tests;

/// The entry point of this crate's own binary, and no part of its API.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use ui::start as start_page;
