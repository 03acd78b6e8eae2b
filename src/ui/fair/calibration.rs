//! The answer in one sentence, over a plot of the chances that the ratings gave against what then happened.

use std::cmp::Ordering;

use ladderbook::analysis::favourites::FavouriteRecord;
use ladderbook::analysis::forecast::{ChanceGroup, FEW_GAMES, Forecast};
use ladderbook::league::League;
use ladderbook::model::number::{self, counted, grouped};
use leptos::prelude::*;

fn percent(share: f64) -> String {
    number::fixed(100.0 * share, 0) + "%"
}

#[component]
pub fn Calibration<'a>(league: &'a League) -> impl IntoView + use<> {
    let has_many_sides = league.system_info().games.board || league.has_placed_games();
    let answer = match league.forecast() {
        Some(forecast) => of_chances(&forecast, has_many_sides),
        None => of_favourites(league),
    };
    view! { <section class="card"><h2>"Is it fair?"</h2>{answer}</section> }
}

fn of_chances(forecast: &Forecast, has_many_sides: bool) -> AnyView {
    let Some(typical) = forecast.typical_group() else {
        return view! { <p>"It is too early to say. No game has had both a favourite and a loser yet."</p> }.into_any();
    };
    let [given, happened] = typical.forecast_and_outcome().map(percent);
    let (chance, did, noun) = if has_many_sides {
        ("chance of finishing ahead of a rival", "did", "comparison")
    } else {
        ("chance", "won", "game")
    };
    let article = if given.starts_with('8') { "an" } else { "a" };
    let judgement = match typical.miss() {
        _ if typical.pairs < FEW_GAMES => "That is too few to judge by.",
        Ordering::Equal => "The two figures are as close as luck allows, as they should be.",
        Ordering::Less => {
            "The favourites fell short by more than luck would explain, so the ratings are too sure of themselves."
        }
        Ordering::Greater => {
            "The favourites did better than luck would explain, so the ratings understate the gaps between players."
        }
    };
    let dot = |group: ChanceGroup| {
        let [given, happened] = group.forecast_and_outcome();
        let label = format!("Given {}, {did} {} of {}", percent(given), percent(happened), counted(group.pairs, noun));
        let [x, y] = [2.0 * given - 1.0, 1.0 - happened].map(percent);
        view! { <li class:few={group.pairs < FEW_GAMES} style=("--x", x) style=("--y", y) title=label.clone()><span class="unseen">{label.clone()}</span></li> }
    };
    view! {
        <p class="verdict">{format!("When the ratings gave someone {article} {given} {chance}, they {did} {happened} of the time.")}</p>
        <p class="hint">{format!("That is from {} with about that chance, leaving out ties. {judgement}", counted(typical.pairs, noun))}</p>
        <figure class="calibration">
            <div class="axis up" aria-hidden="true"><span>"100%"</span><span>"What happened"</span><span>"0%"</span></div>
            <div class="field-of-dots">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d="M0 50L100 0" /></svg>
                <ul aria-label="Chance given, against what happened">{forecast.groups().map(dot).collect_view()}</ul>
            </div>
            <div class="axis along" aria-hidden="true"><span>"50%"</span><span>"The favourite's chance"</span><span>"100%"</span></div>
            <figcaption class="hint">
                {format!("Fair ratings keep the dots near the line. Dots under it mean that the ratings are too sure of themselves, and dots over it that they are too cautious. A hollow dot has fewer than {FEW_GAMES} results.")}
            </figcaption>
        </figure>
    }
    .into_any()
}

fn of_favourites(league: &League) -> AnyView {
    let FavouriteRecord { won, games } = league.favourite_record();
    let verdict = match games {
        0 => "It is too early to say. No game has had both a favourite and a loser yet.".to_owned(),
        _ => format!(
            "The side with the higher score won {} of {}, or {}.",
            grouped(won),
            counted(games, "game"),
            percent(won as f64 / games as f64)
        ),
    };
    let title = league.system_info().title;
    view! { <p class="verdict">{verdict}</p><p class="hint">{format!("The {title} states no chances, so that is all that can be checked.")}</p> }.into_any()
}
