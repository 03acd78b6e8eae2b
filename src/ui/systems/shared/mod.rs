//! What the systems' screens have in common.

mod answer;
mod board;
mod counts;
mod finishing;
mod lineup;
mod name_field;
mod outcomes;
mod places;
mod rules_page;
mod screens;
pub mod shared_keys;
mod sides;
mod stakes;

pub use answer::{Answer, Headline, Sharing};
pub use board::{BoardFields, BoardInputs, OTHER_VARIANT, power_name};
pub use counts::{CentreFields, ExampleNote, WinnerNote, WinnerTick, describe_result, own_power};
pub use finishing::{FIELDS_FIRST, Finishing, HowItEnded, OwnEndings};
pub use lineup::TrialGame;
pub use name_field::{NameField, PickedValue};
pub use outcomes::{Outcomes, OutcomesTable};
pub use rules_page::{RulesPage, SHARED_PLACES};
pub use screens::{CalculatorContext, PickedPlayer, PlayerSearch, Screens, SeatedPlayer};
pub use sides::{SideInputs, SideTools, SidesFields, seat_two};
pub use stakes::{StakeResults, Stakes, StakesResults};
