//! The attendance screen: ticking who is here tonight, and choosing the format of their club night or tournament.

use ladderbook::league::Player;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::{limits, name};
use leptos::prelude::*;

use super::context::EventContext;
use super::plan::{PlanFields, Start};
use super::terms::Terms;
use crate::ui::app::go;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::{Fold, Form};
use crate::ui::context::editor::SaveOptions;
use crate::ui::league::pasted::PastedPlayers;
use crate::ui::league::picker::PlayerPicker;

/// How many regulars are listed at first. With the "More names" button, they fill five rows of three.
const IN_VIEW: usize = 14;

#[component]
pub fn Attendance() -> impl IntoView {
    let event_cx = EventContext::current();
    let league_cx = event_cx.editor_cx.league_cx;
    let names = move |players: Vec<PlayerIndex>| -> Vec<Name> {
        let league = league_cx.league();
        players.into_iter().map(|player| league.players[player].name.clone()).collect()
    };
    let players = Memo::new(move |_| names(event_cx.tonight().regulars()));
    let last_time = Memo::new(move |_| names(event_cx.tonight().last_time().into_iter().collect()));
    let picked = Memo::new(move |_| {
        event_cx.evening().present.iter().filter_map(|name| Name::new(name).ok()).collect::<Vec<_>>()
    });
    // The last name that was added, if it is a former name of an existing player.
    let former = RwSignal::new(None::<Name>);
    let on_tap = Callback::new(move |name: Name| {
        former.set(league_cx.league().former_holder(&name).map(|_| name.clone()));
        if former.read().is_none() {
            let name = name.text();
            event_cx
                .change(|evening, _| if evening.is_here(name) { evening.leave(name) } else { evening.arrive(name) });
        }
    });
    let arrive = Callback::new(move |names: Vec<Name>| {
        former.set(None);
        event_cx.change(|evening, _| names.iter().for_each(|name| evening.arrive(name.text())));
    });
    let list = Form::in_tab(&format!("{}/list", league_cx.address(&Tab::Play(None))));
    let plan = PlanFields::new(event_cx);
    // Teams are made in the order of ticking, so a list of them replaces whoever was ticked.
    let on_teams = league_cx.league().system_info().games.teams.then(|| {
        Callback::new(move |size| {
            plan.use_teams_of(size);
            event_cx.change(|evening, _| evening.present.clear());
        })
    });
    let as_last_time = move |_| arrive.run(last_time.get());
    let can_pair = Memo::new(move |_| event_cx.evening().can_pair(&event_cx.tonight()));
    let pair = move |_| {
        event_cx.change(|evening, tonight| evening.pair(tonight));
        go(&league_cx.address(&Tab::Play(Some(PlayView::Games))));
    };
    let label = move || {
        let evening = event_cx.evening();
        let tonight = event_cx.tonight();
        let free = evening.free(&tonight).len();
        let [sides, each] = evening.table_shape(&tonight.league);
        match (can_pair.get(), evening.tables.is_empty()) {
            (true, true) => format!("Pair these {free}"),
            (true, false) => format!("Pair the {free} who are free"),
            (false, true) if free < sides * each => format!("Tick at least {}", sides * each),
            (false, false) if free >= sides * each && evening.free_tables(&tonight) == 0 => {
                "Every table is in use".to_owned()
            }
            (false, _) => "Nobody is waiting for a game".to_owned(),
        }
    };
    view! {
        <section class="card attendance">
            <div class="actions spread">
                <h2>"Tick who is here"</h2>
                <Show when={move || last_time.read().len() > 1}>
                    <button type="button" class="quiet" on:click=as_last_time>{move || format!("Last time's {}", last_time.read().len())}</button>
                </Show>
            </div>
            <PlayerPicker players in_view=IN_VIEW picked offers_guest=Signal::derive(move || !plan.is_tournament()) on_tap />
            {move || former.get().map(|name| view! { <FormerName name on_answer=arrive /> })}
            <Show when={move || event_cx.evening().present.len() >= limits::ENTRANTS}>
                <p class="provenance">{format!("An evening takes at most {} players.", limits::ENTRANTS)}</p>
            </Show>
            <Terms plan />
            <Fold summary="Paste a list of names" open=!list.changes().is_empty()><PastedPlayers form=list label="Tick them all" on_done=arrive on_teams /></Fold>
            <Show when=move || !plan.is_tournament() fallback=move || view! { <Start plan /> }>
                <button type="button" class="primary" disabled=move || !can_pair.get() on:click=pair>{label}</button>
            </Show>
        </section>
    }
}

/// Asks whether someone who was entered under a player's former name is that player. `on_answer` gets who has come.
#[component]
fn FormerName(name: Name, on_answer: Callback<Vec<Name>>) -> impl IntoView {
    let event_cx = EventContext::current();
    let league = event_cx.editor_cx.league_cx.league();
    let holder = league.players[league.former_holder(&name)?].name.clone();
    let [typed, known] = [name.text(), holder.text()].map(name::isolated);
    let add_player = move |_| {
        let shown = name::isolated(name.text());
        let save = SaveOptions::new(format!("adding {shown}"), format!("Added {shown}."));
        if event_cx
            .editor_cx
            .save(save, &|league| league.add_player(Player::new(name.clone()), event_cx.day()))
            .is_some()
        {
            on_answer.run(vec![name.clone()]);
        }
    };
    Some(view! {
        <div class="notice warning doubt" role="status">
            <p class="strong">{format!("{typed} is a former name of {known}. Is this {known}?")}</p>
            <div class="actions">
                <button type="button" on:click=move |_| on_answer.run(vec![holder.clone()])>{format!("Use {known}")}</button>
                <button type="button" on:click=add_player>{format!("No, {typed} is a new player")}</button>
            </div>
        </div>
    })
}
