//! The rules of JDPR and YARS.

use leptos::prelude::*;

use crate::ui::systems::shared::{RulesPage, SHARED_PLACES};

const CREDIT: &str = "The Judge Diplomacy Player Ratings are Doug Massey's, after EIDRaS by Tony Nichols and George \
    Heintzelman, and were described at The Diplomatic Pouch. The user's guide is David Degville's. YARS is Bruce \
    Duewer's, and its zero-sum form Brahm Dorst's.";

const PUBLISHED: &[&str] = &[
    "Everyone starts at 1000. A game changes a rating by E × V × (S − X).",
    "S is your score. The M powers' points are split among the N that win or draw, so each gets M / N. A loss scores \
     0.",
    "X is the score expected of you: M times your part of the table's strength, where strength is e^(rating / 500).",
    "E is 1 + 40 / (10 + games played), so a newcomer's rating moves fastest.",
    "V is 7.5 × A × P × (1 + f / M). P is 1 for partial press, 0.8 for broadcast, 0.5 for none and 0.3 for real-time. \
         f counts the players with 7 games or more. The others are provisional.",
    "A is 1 for Standard. For a variant with s centres and w needed to win, it is 14·s·w / (34·M·(s + 2)), at most 1.",
    "When several people held a power, a win or draw is shared by the phases each played. A loss is all the starter's, \
         and does not count as a game for the replacements. A replacement's rating never falls.",
    "Pushing on pays when its chance is above (draw − loss) / (better − loss), in rating changes. Over a whole game \
     the ratings cancel out, as Massey replied to the guide: against a sure N-way draw, a push for a K-way result or \
     a loss needs a chance above K / N. Against a 4-way, that is 25% for a solo, 50% for a 2-way and 75% for a 3-way.",
    "YARS is a running total of Standard games. Each starter pays 1, and each of N winning powers gets (8 − N) / N. \
         In the zero-sum form only losers pay, and winners net (7 − N) / N. Replacements pay nothing.",
];

const FITTED: &[&str] = &[
    "Fractions are kept between games, and someone who returns to a power has one seat with the parts added.",
    "The 2003 edition matches the list that the Pouch really published in January 2003. It has 12.5 for 7.5 and 20 \
     for 40, gives real-time games no value, protects every part-share from a fall, and weights the powers.",
];

const OURS: &[&str] = &[
    "When you held a power for only part of a game, the what-if takes its other holder to be like your opponents: as \
         strong as their average, and as likely to be rated. The ratings then do not cancel out of the push rule.",
    "A power's parts may add up to anything from 0.95 to 1.05.",
    "One person on two powers is rated on each, and the changes are added.",
    "A rated game needs two powers and a winner.",
];

pub fn page() -> AnyView {
    let ours = [OURS, SHARED_PLACES].concat();
    view! { <RulesPage credit=CREDIT published=PUBLISHED.into() fitted=FITTED.into() ours /> }.into_any()
}
