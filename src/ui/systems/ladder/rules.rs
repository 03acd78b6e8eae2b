//! The Ladder's six rules.

use leptos::prelude::*;

use crate::ui::systems::shared::{RulesPage, SHARED_PLACES};

const CREDIT: &str =
    "Jan Sorensen wrote these six rules in 2005, for the Gary Grigsby's World at War ladder on the Matrix Games forum.";

const PUBLISHED: &[&str] = &[
    "Scores are whole numbers, and stop at 0.",
    "A newcomer has 0.",
    "The ranks are Entry, Intermediate from 100, Veteran from 250 and Expert from 500.",
    "A chart gives the points, by your rank and your opponent's when the game ends, and by which of five results it \
     had.",
    "A team has the rank of its average score, and each member gets the team's points.",
    "Three months without a finished game take a player off the ladder. The score is kept for their return.",
];

const OURS: &[&str] = &[
    "76 of the chart's 80 cells. The original is lost, but for the four in the rules' example. With ranks numbered \
     from 0, ours are 7 + 2 × opponent − 3 × own, plus 8, 4, 0, −3 or −6 for the result, and never negative below \
     Veteran.",
    "A team's average is not rounded, so 99.5 is Entry, and sides may differ in size.",
    "The three months are calendar months: a game on 30 November lasts to the end of February. \
         Without a game, they count from the day of joining.",
];

pub fn page() -> AnyView {
    view! { <RulesPage credit=CREDIT published=PUBLISHED.into() ours=[OURS, SHARED_PLACES].concat() /> }.into_any()
}
