//! Keeping copies of one league in step.
//!
//! A league is a set of `records`, each with its own revision, and `revisions` stamps the ones that an edit changes. A
//! `merge` first joins two sets, keeping the later version of each record, and only then decides what league they make
//! (`interpret`). It asks about `conflicts`, and an answer is an ordinary edit. `changes` cuts out what another copy
//! lacks, for a QR code.

pub mod changes;
mod conflicts;
pub mod difference;
mod interpret;
mod merge;
mod records;
pub mod restore;
pub mod revisions;
pub mod seen;
#[cfg(test)]
mod tests;
mod wording;

pub use conflicts::{Answer, ConflictKind, ConflictOption, MergeConflict};
pub use merge::{Merge, MergeError, MergeResult};
