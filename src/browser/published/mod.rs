//! Fetches a published file, and caches the last good copy.

pub mod copies;
mod fetch;
pub mod followed;

pub use fetch::{fetch, url_of};
