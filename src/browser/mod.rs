//! Everything that needs a browser but draws nothing.

pub mod address;
pub mod api;
pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod crash;
pub mod dom;
pub mod evenings;
pub mod files;
pub mod library;
pub mod ongoing;
pub mod posted;
pub mod progress;
pub mod published;
pub mod random;
pub mod recent;
pub mod records;
pub mod screen;
pub mod storage;
