//! The Zone's rules, for rated rooms and for backgammon.

use leptos::prelude::*;

use crate::ui::systems::shared::RulesPage;

const ROOM_CREDIT: &str = "These are the rules of the MSN Gaming Zone's rated rooms. They are from its ratings FAQ, and the formula from its Reversi help page.";

const ROOM_PUBLISHED: &[&str] = &[
    "Everyone starts at 1600, and nobody falls below 100.",
    "A game changes a rating by K × (W − 1 / (1 + 10^((opponent − own) / 400))), where W is 1, ½ or 0.",
    "K is 32, then 24 from 2100 and 16 from 2400. A win gains at least 1, and a loss costs at least 1.",
];

const ROOM_OURS: &[&str] = &[
    "That formula is used for every game, and changes are rounded, halves away from zero.",
    "The Zone adjusted results that crossed a boundary of K. Its table is lost, so we do not.",
    "A team counts as its average. With more than two sides, the change is the mean of those against each other side.",
    "A club may set its own start, use one K, and keep fractions.",
];

const BACKGAMMON_CREDIT: &str =
    "The MSN Gaming Zone rated backgammon by the formula of FIBS, the First Internet Backgammon Server.";

const BACKGAMMON_PUBLISHED: &[&str] = &[
    "Everyone starts at 1500. Only who won the match counts: not the cube, gammons or the margin.",
    "A match to N points changes a rating by 4 × K × √N × (W − 1 / (1 + 10^((opponent − own) × √N / 2000))).",
    "K is 5 − (experience + N) / 100, but at least 1. Experience is the sum of the lengths of finished matches.",
];

const BACKGAMMON_OURS: &[&str] = &["A club may set its own start, and stop newcomers from moving faster."];

const BOTH_PUBLISHED: &[&str] = &[
    "A game with a computer player, or an added or exchanged one, is unrated. A win on time is a win.",
    "Leaving after the first move is an incomplete. At every fifth, you lose what the five losses would have cost, \
     plus their average.",
    "Every 50th completed game removes one incomplete, or every 20th in Age of Empires Expansion. Equal ratings are ranked at random.",
];

const BOTH_OURS: &[&str] = &[
    "An incomplete adds no experience, and leaves the other players untouched. The oldest unpenalised one is removed \
     first, and nothing is refunded.",
    "The random order comes from the name and the rating, so everyone sees the same.",
];

pub fn room() -> AnyView {
    page(ROOM_CREDIT, ROOM_PUBLISHED, ROOM_OURS)
}

pub fn backgammon() -> AnyView {
    page(BACKGAMMON_CREDIT, BACKGAMMON_PUBLISHED, BACKGAMMON_OURS)
}

fn page(credit: &'static str, published: &[&'static str], ours: &[&'static str]) -> AnyView {
    view! { <RulesPage credit published=[published, BOTH_PUBLISHED].concat() ours=[ours, BOTH_OURS].concat() /> }
        .into_any()
}
