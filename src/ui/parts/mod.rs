//! What is left for the import screen.

pub mod settings;
