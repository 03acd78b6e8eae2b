//! The ways a league comes in and goes out.

pub mod backup;
