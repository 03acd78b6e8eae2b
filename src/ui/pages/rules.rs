//! Each system's rules, with who wrote them and which parts are not theirs.

use crate::systems::Rules;
use crate::ui::kit::{View, all, card, group, link_to, list, nav, para, text, title};
use crate::ui::route;

struct Text {
    credit: &'static str,
    published: &'static [&'static str],
    fitted: &'static [&'static str],
    ours: &'static [&'static str],
}

const JDPR: Text = Text {
    credit: "The Judge Diplomacy Player Ratings are Doug Massey's, after EIDRaS by Tony Nichols and George Heintzelman, \
        and were described at The Diplomatic Pouch. The user's guide is David Degville's. YARS is Bruce Duewer's, and its \
        zero-sum form Brahm Dorst's.",
    published: &[
        "Everyone starts at 1000. A game changes a rating by E × V × (S − X).",
        "S is your score. The M powers' points are split among the N that win or draw, so each gets M / N. A loss scores 0.",
        "X is the score expected of you: M times your part of the table's strength, where strength is e^(rating / 500).",
        "E is 1 + 40 / (10 + games played), so a newcomer's rating moves fastest.",
        "V is 7.5 × A × P × (1 + f / M). P is 1 for partial press, 0.8 for broadcast, 0.5 for none and 0.3 for real-time. \
         f counts the players with 7 games or more. The others are provisional.",
        "A is 1 for Standard. For a variant with s centres and w needed to win, it is 14·s·w / (34·M·(s + 2)), at most 1.",
        "When several people held a power, a win or draw is shared by the phases each played. A loss is all the starter's, \
         and does not count as a game for the replacements. A replacement's rating never falls.",
        "YARS is a running total of Standard games. Each starter pays 1, and each of N winning powers gets (8 − N) / N. \
         In the zero-sum form only losers pay, and winners net (7 − N) / N. Replacements pay nothing.",
    ],
    fitted: &[
        "Fractions are kept between games, and someone who returns to a power has one seat with the parts added.",
        "The 2003 edition matches the list that the Pouch really published in January 2003. It has 12.5 for 7.5 and 20 for 40, \
         gives real-time games no value, protects every part-share from a fall, and weights the powers.",
    ],
    ours: &[
        "A power's parts may add up to anything from 0.95 to 1.05.",
        "One person on two powers is rated on each, and the changes are added.",
        "A rated game needs two powers and a winner.",
    ],
};

const LADDER: Text = Text {
    credit: "Jan Sorensen wrote these six rules in 2005, for the Gary Grigsby's World at War ladder on the Matrix Games forum.",
    published: &[
        "Scores are whole numbers, and stop at 0.",
        "A newcomer has 0.",
        "The ranks are Entry, Intermediate from 100, Veteran from 250 and Expert from 500.",
        "A chart gives the points, by your rank and your opponent's when the game ends, and by which of five results it had.",
        "A team has the rank of its average score, and each member gets the team's points.",
        "Three months without a finished game take a player off the ladder. The score is kept for their return.",
    ],
    fitted: &[],
    ours: &[
        "76 of the chart's 80 cells. The original is lost, but for the four in the rules' example. With ranks numbered from 0, \
         ours are 7 + 2 × opponent − 3 × own, plus 8, 4, 0, −3 or −6 for the result, and never negative below Veteran.",
        "A team's average is not rounded, so 99.5 is Entry, and sides may differ in size.",
        "The three months are calendar months: a game on 30 November lasts to the end of February. \
         Without a game, they count from the day of joining.",
    ],
};

const ZONE: Text = Text {
    credit: "These rules are from the MSN Gaming Zone's ratings FAQ, and the formula from its Reversi help page.",
    published: &[
        "Everyone starts at 1600, and nobody falls below 100.",
        "A game changes a rating by K × (W − 1 / (1 + 10^((opponent − own) / 400))), where W is 1, ½ or 0.",
        "K is 32, then 24 from 2100 and 16 from 2400. A win gains at least 1, and a loss costs at least 1.",
    ],
    fitted: &[],
    ours: &[
        "That formula is used for every game, and changes are rounded, halves away from zero.",
        "The Zone adjusted results that crossed a boundary of K. Its table is lost, so we do not.",
        "A team counts as its average. With more than two sides, the change is the mean of those against each other side.",
        "A club may set its own start, use one K, and keep fractions.",
    ],
};

const BACKGAMMON: Text = Text {
    credit: "The MSN Gaming Zone rated backgammon by the formula of FIBS, the First Internet Backgammon Server.",
    published: &[
        "Everyone starts at 1500. Only who won the match counts: not the cube, gammons or the margin.",
        "A match to N points changes a rating by 4 × K × √N × (W − 1 / (1 + 10^((opponent − own) × √N / 2000))).",
        "K is 5 − (experience + N) / 100, but at least 1. Experience is the sum of the lengths of finished matches.",
    ],
    fitted: &[],
    ours: &["A club may set its own start, and turn the newcomer ramp off."],
};

const ZONE_PUBLISHED: &[&str] = &[
    "A game with a computer player, or an added or exchanged one, is unrated. A win on time is a win.",
    "Leaving after the first move is an incomplete. At every fifth, you lose what the five losses would have cost, plus their average.",
    "Every 50th completed game removes one incomplete. Equal ratings are ranked at random.",
];

const ZONE_OURS: &[&str] = &[
    "An incomplete adds no experience, and leaves the other players untouched. The oldest unpenalised one is removed first, and nothing is refunded.",
    "The random order comes from the name and the rating, so everyone sees the same.",
];

const ALWAYS_OURS: &[&str] = &[
    "Games of one day are rated in the order they were entered.",
    "An unrated game changes nothing, and a bonus or penalty is not a game.",
    "A player may open with a standing carried over from elsewhere.",
];

pub fn screen(rules: &Rules) -> View {
    let no_more: &[&str] = &[];
    let shared_ranks: &[&str] = &["Equal ratings share a place in the table."];
    let (own, more_published, more_ours) = match rules {
        Rules::Jdpr(_) => (JDPR, no_more, shared_ranks),
        Rules::Ladder(_) => (LADDER, no_more, shared_ranks),
        Rules::Zone(_) => (ZONE, ZONE_PUBLISHED, ZONE_OURS),
        Rules::Backgammon(_) => (BACKGAMMON, ZONE_PUBLISHED, ZONE_OURS),
    };
    let section = |heading: &str, lists: &[&[&str]]| {
        let items: Vec<View> = lists.iter().flat_map(|list| list.iter()).map(|rule| text(rule)).collect();
        (!items.is_empty()).then(|| card(heading, vec![list("bullets", items)]))
    };
    let sections = [
        section("Published by its authors", &[own.published, more_published]),
        section("Fitted to their published ratings", &[own.fitted]),
        section("Our choices, where the sources are silent", &[own.ours, more_ours, ALWAYS_OURS]),
    ];
    let tab =
        |(other, label): (Rules, &str)| link_to("", &route::rules(&other), text(label), other.key() == rules.key());
    let tabs = nav(
        "tabs",
        "Rule sets",
        Rules::all().into_iter().zip(["Diplomacy", "Ladder", "Zone", "Backgammon"]).map(tab).collect(),
    );
    let body = [para("", own.credit)].into_iter().chain(sections.into_iter().flatten()).collect::<Vec<_>>();
    all(vec![title(&format!("The rules: {}", rules.about().title)), tabs, group("stack prose", body)])
}
