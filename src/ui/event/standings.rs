//! The standings for tonight's games only.

use ladderbook::model::number::counted;
use ladderbook::pairing::EveningRow;
use leptos::prelude::*;

use super::context::EventContext;
use crate::ui::app::go;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::{Change, Who};

/// A column's label, and its count from a player's wins, draws and losses.
type Column = (&'static str, fn([usize; 3]) -> usize);

const WON: Column = ("Won", |[wins, _, _]| wins);
const DRAWN: Column = ("Drawn", |[_, draws, _]| draws);
const LOST: Column = ("Lost", |[_, _, losses]| losses);
const PLAYED: Column = ("Played", |tally| tally.iter().sum());

#[component]
pub fn Standings() -> impl IntoView {
    let event_cx = EventContext::current();
    let league_cx = event_cx.editor_cx.league_cx;
    let has_ties = league_cx.league().system_info().games.ties;
    let table = move || {
        let tonight = event_cx.tonight();
        if tonight.game_count() == 0 {
            return view! { <p class="empty">"No game has finished yet."</p> }.into_any();
        }
        let columns: &[Column] = match (tonight.has_places(), has_ties) {
            (true, _) => &[WON, PLAYED],
            (false, true) => &[WON, DRAWN, LOST],
            (false, false) => &[WON, LOST],
        };
        let line = move |EveningRow { rank, name, tally, change }: EveningRow| {
            view! {
                <tr>
                    <td class="position">{rank}</td>
                    <th scope="row" class="name"><a href=league_cx.player_href(&name)><Who name=&name /></a></th>
                    {columns.iter().map(|(_, count)| view! { <td>{count(tally)}</td> }).collect_view()}
                    <td><Change points=change decimals=league_cx.league().system().decimals() /></td>
                </tr>
            }
        };
        view! {
            <section class="card">
                <table class="captioned tonight">
                    <caption>{format!("{}, {}", tonight.day.long_format(), counted(tonight.game_count(), "game"))}</caption>
                    <thead>
                        <tr>
                            <th scope="col" class="position"><span class="unseen">"Place"</span></th>
                            <th scope="col" class="name">"Player"</th>
                            {columns.iter().map(|&(label, _)| view! { <th scope="col" aria-label=label>{&label[..1]}</th> }).collect_view()}
                            <th scope="col">"Rating"</th>
                        </tr>
                    </thead>
                    <tbody>{tonight.table().into_iter().map(line).collect_view()}</tbody>
                </table>
            </section>
        }
        .into_any()
    };
    let end = move |_| {
        event_cx.end();
        go(&league_cx.address(&Tab::Table));
    };
    let end_label = move || match event_cx.evening().unfinished(&event_cx.tonight()).count() {
        0 => "End the evening".to_owned(),
        games => format!("End it, with {} unplayed", counted(games, "game")),
    };
    view! {
        {table}
        <div class="actions">
            <Show when={move || event_cx.tonight().game_count() > 0}><a class="button" href=league_cx.href(&Tab::Share(Some(ShareView::Chat)))>"Share the results"</a></Show>
            <Show when=move || event_cx.is_under_way()><button type="button" on:click=end>{end_label}</button></Show>
        </div>
    }
}
