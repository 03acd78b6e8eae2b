//! Every ending's change, as a headline and a table.

use ladderbook::model::number;
use ladderbook::systems::jdpr::what_if::{Ending, ending_name};
use leptos::prelude::*;

use super::what_if::WhatIfInput;
use crate::ui::components::Change;
use crate::ui::systems::shared::Headline;

/// Which endings gain, given the most winners with which the rating still rises.
fn what_gains(largest: Option<usize>) -> String {
    match largest {
        None => "No ending gains points".to_owned(),
        Some(1) => "Only a solo gains points".to_owned(),
        Some(winners) => format!("A {winners}-way draw or better gains points"),
    }
}

pub fn headline(case: &WhatIfInput) -> Headline {
    let Some([weak, strong]) = case.range else {
        let [solo, loss] = [Some(1), None].map(|ending| number::signed(case.game.change(ending), 0));
        return [format!("{}.", what_gains(case.game.largest_gain())), format!("A solo is {solo}, and a loss {loss}.")];
    };
    let [surely, at_best] = [weak, strong].map(|average| case.game.against(average).largest_gain());
    let strong = number::brief(strong, 2);
    let more = match at_best.filter(|_| at_best != surely) {
        Some(winners) => format!("If they average {strong}, even a {winners}-way draw does."),
        None => format!("That holds from {} to {strong}.", number::brief(weak, 2)),
    };
    [
        format!("{} {} this range.", what_gains(surely), if surely > Some(1) { "anywhere in" } else { "throughout" }),
        more,
    ]
}

pub fn new_rating(case: &WhatIfInput, ending: Ending) -> String {
    let ratings: Vec<_> =
        case.changes(ending).iter().map(|change| number::fixed(case.game.rating + change, 0)).collect();
    ratings.join("–")
}

/// The headings of the changes' columns.
pub fn change_headings(case: &WhatIfInput) -> Vec<String> {
    match case.range {
        Some(range) => range.map(|average| format!("v {}", number::brief(average, 2))).into(),
        None => vec!["Change".to_owned()],
    }
}

#[component]
pub fn Endings(case: WhatIfInput) -> impl IntoView {
    let game = &case.game;
    let is_range = case.range.is_some();
    let has_yars = game.yars(None, case.yars).is_some();
    let least = game.change(None).min(game.change(Some(game.powers())));
    let most = game.change(Some(1));
    let least_gain = case.games()[0].largest_gain();
    let row = |ending: Ending| {
        let bar = || (!is_range).then(|| view! { <Bar value=game.change(ending) least most /> });
        let change = |points: f64| view! { <td><div class="with-bar"><Change points decimals=2 />{bar()}</div></td> };
        view! {
            <tr class=if ending.is_some() && ending == least_gain { "lit" } else { "" }>
                <th scope="row" class="name">{ending_name(ending)}</th>
                {case.changes(ending).into_iter().map(change).collect_view()}
                <td>{new_rating(&case, ending)}</td>
                {game.yars(ending, case.yars).map(|points| view! { <td class="even">{number::signed(points, 2)}</td> })}
            </tr>
        }
    };
    let headings =
        change_headings(&case).into_iter().chain(["New rating".to_owned()]).chain(has_yars.then(|| "YARS".to_owned()));
    let notes = [
        case.is_guide_example().then_some("These numbers are the example in the user's guide. Put in your own."),
        is_range.then_some("Everything below uses the middle of the range."),
        (!has_yars).then_some("YARS counts Standard games only."),
    ];
    view! {
        <table class=if is_range { "endings ranged" } else { "endings" }>
            <caption>"What each ending does"</caption>
            <thead>
                <tr>
                    <th scope="col" class="name">"Ending"</th>
                    {headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{game.endings().into_iter().map(row).collect_view()}</tbody>
        </table>
        {notes.into_iter().flatten().map(|note| view! { <p class="hint">{note}</p> }).collect_view()}
    }
}

/// One bar of a chart whose values run from `least` to `most`.
#[component]
fn Bar(value: f64, least: f64, most: f64) -> impl IntoView {
    let least = least.min(0.0);
    let span = (most.max(0.0) - least).max(f64::MIN_POSITIVE);
    let percent = |length: f64| format!("{}%", number::plain(100.0 * length / span));
    view! {
        <svg class=if value < 0.0 { "loss" } else { "gain" } aria-hidden="true">
            <rect x=percent(value.min(0.0) - least) width=percent(value.abs()) height="100%" rx="2" />
        </svg>
    }
}
