//! A game, a bonus or a penalty: new, corrected, or sent in by a member.

mod adjustment;
mod amend;
mod contradictions;
mod correction;
mod diplomacy;
mod editor;
mod keys;
mod layout;
mod match_fields;
mod names;
mod preview;
mod quick;
mod record;
pub mod warnings;

pub use amend::Amend;
pub use contradictions::Contradictions;
pub use correction::Correction;
pub use names::NameInput;
pub use preview::{Effect as DraftEffect, RatingShifts};
pub use record::{Adjust, Record, SendResult};
