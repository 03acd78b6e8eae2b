//! Glicko's rules.

use leptos::prelude::*;

use crate::ui::systems::shared::{RulesPage, SHARED_PLACES};

const CREDIT: &str = "Glicko is by Mark Glickman, and these rules are from his paper “The Glicko system”. It is Elo with one \
    more number, which says how unsure each rating is.";

const PUBLISHED: &[&str] = &[
    "Everyone starts at 1500. Each rating has a deviation, which is how many points it may be out by.",
    "An unsure rating moves further, and a result against an unsure rating counts for less.",
    "With v as the deviation squared and q = ln 10 / 400, a game has the weight G = 1 / √(1 + 3q² × the opponent's v / π²), \
     and the expected score E = 1 / (1 + 10^(−G × (own − opponent) / 400)).",
    "After it, 1 / v grows by q²G²E(1 − E). The rating moves by the new v × qG × (s − E), where s is 1, ½ or 0.",
    "A deviation grows while its player is away, up to that of a newcomer.",
];

const OURS: &[&str] = &[
    "A newcomer's deviation is 250, where the paper has 350. After a game, nobody's is under 50.",
    "Each game is rated by itself. Between games, v grows by 70² a year. A club may set the start, the 250 and the 70.",
    "A rating is provisional while its deviation is over 110. It has a “?” and no rank, unless that is true of everyone.",
    "A team counts as its average, and each of its n members learns 1 / n as much from the result.",
    "With more than two sides, a side is rated against each other side, and the sum is multiplied by 2 / the number of sides.",
    "Each game that a player brings from elsewhere counts as one even game. A guest with a stated rating has a deviation of 100.",
    "An incomplete is not rated, and a win on time is a win. Margins and match lengths are ignored. Fractions are kept.",
];

pub fn page() -> AnyView {
    view! { <RulesPage credit=CREDIT published=PUBLISHED.to_vec() ours=[OURS, SHARED_PLACES].concat() /> }.into_any()
}
