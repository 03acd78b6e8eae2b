//! Everything that needs a browser but draws nothing.

pub mod address;
pub mod api;
pub mod clipboard;
pub mod clock;
pub mod crash;
pub mod files;
pub mod js;
pub mod library;
pub mod storage;

#[cfg(test)]
mod tests;
