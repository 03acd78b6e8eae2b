//! The building blocks of every screen.
//!
//! Leptos compiles each `view!` into code of its own. So the markup is written once, here, with plain
//! arguments, and screens are lists of these blocks: that keeps the download small.

mod blocks;
mod fields;
mod form;
mod reader;
mod table;
mod view;

pub use blocks::*;
pub use fields::file_button;
pub use form::{Form, Values};
pub use reader::FormReader;
pub use table::{Table, paged};
pub use view::{Erase, View, all, element, wrap};
