//! Suggests a ranking setting to the keeper, when it would improve the table.

use ladderbook::analysis::leaderboard::RankingOffer;
use ladderbook::league::{League, Ranking};
use leptos::prelude::*;

use crate::browser::storage;
use crate::ui::context::editor::{EditorContext, SaveOptions};

/// Shows one suggestion at a time. A keeper who declines a suggestion is not offered it again.
#[component]
pub fn Offers() -> impl IntoView {
    let editor_cx @ EditorContext { league_cx, .. } = EditorContext::current();
    let declined = Trigger::new();
    let key = move |offer: RankingOffer| {
        let setting = if matches!(offer, RankingOffer::IdleDays { .. }) { "idle-days" } else { "least-games" };
        format!("ladderbook.declined.{}.{setting}", league_cx.league().id)
    };
    let offer = Memo::new(move |_| {
        declined.track();
        league_cx.league().offers(league_cx.day()).into_iter().find(|&offer| storage::read(&key(offer)).is_none())
    });
    let draw = move |offer: RankingOffer| {
        let (why, label) = match offer {
            RankingOffer::IdleDays { days, away, ranked } => (
                format!("{away} of {ranked} have been away for {days} days"),
                format!("No rank after {days} idle days"),
            ),
            RankingOffer::LeastGames { games, short } => {
                (format!("{short} of the top ten played under {games} games"), format!("No rank until {games} games"))
            }
        };
        let ranking = move |league: &League| match offer {
            RankingOffer::IdleDays { days, .. } => Ranking { idle_days: Some(days), ..league.ranking },
            RankingOffer::LeastGames { games, .. } => Ranking { least_games: Some(games), ..league.ranking },
        };
        let accept = move |_| {
            let save = SaveOptions::new("changing who is ranked", "Done. It is in Settings.");
            editor_cx.save(save, &|league| league.set_ranking(ranking(league)));
        };
        let decline = move |_| {
            let _ = storage::write(&key(offer), Some("yes"));
            declined.notify();
        };
        view! {
            <details class="offer">
                <summary>{why}</summary>
                <div class="actions">
                    <button type="button" data-once on:click=accept>{label}</button>
                    <button type="button" class="quiet" data-once on:click=decline>"No thanks"</button>
                </div>
            </details>
        }
    };
    move || offer.get().map(draw)
}
