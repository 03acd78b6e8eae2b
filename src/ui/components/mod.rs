//! Reusable UI components: forms, inputs, buttons and page layout.

mod choosers;
mod copy;
mod field;
mod field_frame;
mod figures;
mod fold;
mod form;
pub mod form_state;
mod inputs;
mod memos;
mod page;
pub mod parse;
mod post;
mod submit;
mod timer;
mod who;

pub use choosers::{Checkbox, Choice, Choices, Select, Tick, choices};
pub use copy::CopyButton;
pub use field::{Control, Field};
pub use field_frame::RefusalOf;
pub use figures::{Change, Results, Sentences, Signed, Workings};
pub use fold::{FieldFold, Fold};
pub use form::{FieldGroups, Form};
pub use inputs::{Input, InputMode, Suggestion};
pub use memos::{arc_memo, same_arc_memo};
pub use page::{DeadEnd, Title, remount};
pub use post::{CopyAsPost, FormatChoice, post_format};
pub use submit::{Resumed, Submittable};
pub use timer::after_seconds;
pub use who::{Face, Who};

pub use self::parse::{FieldError, no_such_choice, number_text, rating_text, read_day, read_number};
