//! What only a league's keeper does: storing it, changing it and handing it on.

mod backups;
mod context;
pub mod copies;
mod editing;
pub mod entry;
mod keep;
mod manage;
mod offers;
pub mod play;
pub mod players;
pub mod results;
mod season;
mod settings;
pub mod share;
mod toast;
mod undo;

pub use backups::{BackupButton, BackupReminder, Unreadable, Unsaved, backup_status};
pub use context::Keeper;
pub use editing::{Editing, Save};
pub use keep::{Choose, Keep};
pub use manage::Manage;
pub use offers::Offers;
pub use season::SeasonSettings;
pub use settings::{SettingFields, SettingInputs};
pub use toast::shown_day;
pub use undo::{Toasts, UndoRedo};
