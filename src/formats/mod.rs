//! The ways a league comes in and goes out.

pub mod backup;
pub mod link;
pub mod post;
