//! A game, a bonus or a penalty: new, corrected, or sent in by a member.

mod adjustment;
mod amend;
mod contradictions;
mod correction;
mod diplomacy;
mod editor;
mod inputs;
mod keys;
mod kind_input;
mod layout;
mod matches;
mod names;
mod preview;
mod record;
mod send;
pub mod stakes;
pub mod warnings;

pub use amend::Amend;
pub use contradictions::Contradictions;
pub use correction::Correction;
pub use kind_input::KindInput;
pub use names::NameInput;
pub use preview::{Effect as DraftEffect, RatingShifts};
pub use record::{Adjust, Record};
pub use send::SendResult;
