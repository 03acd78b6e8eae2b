//! Fetches a published file from the page's own host, and caches the last good copy.

pub mod copies;
mod fetch;
pub mod followed;

pub use fetch::{fetch, url_of};
