//! Ghost Rating's rules.

use leptos::prelude::*;

use crate::ui::systems::shared::{RulesPage, SHARED_PLACES};

const CREDIT: &str = "Ghost Rating is webDiplomacy's system. These rules follow its code, in kestasjk/webDiplomacy. \
    Its help page gives only the expectation of the draw-size form.";

const PUBLISHED: &[&str] = &[
    "Everyone starts at 100, and fractions are kept.",
    "A game changes a rating by the sum of the board's ratings / (17.5 × press) × (actual − expected). \
     Press is 1 for partial, 2 for broadcast and 4 for none.",
    "By sum of squares, a power in the draw has its centres² / Σ centres², a solo has 1, and anyone else 0. \
     A player is expected to have rating² / Σ ratings².",
    "Survivors who are left out of the draw still count in Σ centres², so such a board loses points for good.",
    "By draw size, each of the N powers in the draw or solo has 1 / N. A player is expected to have rating / Σ ratings.",
];

const OURS: &[&str] = &[
    "Real-time press counts as partial.",
    "A board with no centre counts is rated by draw size.",
    "On a variant, the change is multiplied by JDPR's A. webDiplomacy has a weight of its own for each variant.",
    "Of several people on one power, the one who played most is rated, and the starter on a tie.",
    "No rating falls below 0.01.",
];

pub fn page() -> AnyView {
    view! { <RulesPage credit=CREDIT published=PUBLISHED.to_vec() ours=[OURS, SHARED_PLACES].concat() /> }.into_any()
}
