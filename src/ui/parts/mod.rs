//! Pieces that several screens share.

pub mod board;
pub mod copy;
pub mod keep;
pub mod names;
pub mod notice;
pub mod post;
mod qr;
pub mod safety;
pub mod send;
pub mod settings;
