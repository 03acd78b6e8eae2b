//! Running an event, which is a club night or a tournament: who is in it, who plays whom, and who won.
//! `ui::tournament` has the screens that members see too.

mod attendance;
mod board;
mod card;
pub mod context;
mod details;
mod entrants;
mod games;
mod plan;
mod rounds;
mod seats;
mod sides;
mod standings;
mod terms;

use ladderbook::model::id::TournamentId;
use ladderbook::model::number::counted;
use leptos::prelude::*;

use self::attendance::Attendance;
pub use self::context::EventContext;
use self::entrants::Entrants;
use self::games::Games;
pub use self::plan::new_tournament_href;
use self::rounds::Rounds;
use self::standings::Standings;
use super::context::undo::UndoRedo;
use crate::ui::app::route::{PlayView, Tab, TournamentTab};
use crate::ui::components::remount;
use crate::ui::tournament::{self, Overview, Shown};

#[component]
pub fn Play(view: Option<PlayView>) -> impl IntoView {
    let event_cx = EventContext::current();
    event_cx.reload();
    let leftover = Memo::new(move |_| event_cx.unfinished_evening());
    let draw = move |leftover: Option<context::UnfinishedEvening>| match leftover {
        None => view! { <Evening view /> }.into_any(),
        Some(context::UnfinishedEvening { day, games }) => {
            let day = day.long_format();
            view! {
                <section class="card slim">
                    <h2>{format!("The evening of {day} still has {} with no result", counted(games, "game"))}</h2>
                    <div class="actions">
                        <button type="button" class="primary" on:click=move |_| event_cx.end()>"Start tonight's"</button>
                        <button type="button" on:click=move |_| event_cx.resume()>{format!("Go back to {day}")}</button>
                    </div>
                </section>
            }
            .into_any()
        }
    };
    remount(move || leftover.get(), draw)
}

#[component]
fn Evening(view: Option<PlayView>) -> impl IntoView {
    let event_cx = EventContext::current();
    let library_cx = event_cx.editor_cx.library_cx;
    let shown = view.unwrap_or(if event_cx.evening().tables.is_empty() { PlayView::Here } else { PlayView::Games });
    let tab = |view: PlayView, label: Signal<String>| (Tab::Play(Some(view)), label, view == shown);
    let here = Signal::derive(move || match event_cx.evening().present.len() {
        0 => "Who is here".to_owned(),
        count => format!("{count} here"),
    });
    let tabs = [
        tab(PlayView::Here, here),
        tab(PlayView::Games, "Pairings".into()),
        tab(PlayView::Table, "Tonight's table".into()),
    ];
    let other_day = move || {
        let day = Some(event_cx.day()).filter(|&day| day != library_cx.today())?;
        Some(view! { <p class="provenance">{format!("These games are dated {}.", day.long_format())}</p> })
    };
    view! {
        <Frame label="Club night" tabs>
            {other_day}
            {match shown {
                PlayView::Here => view! { <Attendance /> }.into_any(),
                PlayView::Games => view! { <Games /> }.into_any(),
                PlayView::Table => view! { <Standings /> }.into_any(),
            }}
        </Frame>
    }
}

/// A tournament as its organiser sees it.
#[component]
pub fn RunTournament(id: TournamentId, view: Option<TournamentTab>) -> impl IntoView {
    tournament::while_present(id, move |shown: Shown| {
        EventContext::current().provide_tournament(shown);
        let usual = if shown.get().progress.is_over() { TournamentTab::Standings } else { TournamentTab::Games };
        let view = view.unwrap_or(usual);
        let is_overview = !matches!(view, TournamentTab::Entrants | TournamentTab::Games);
        let tab =
            |own: TournamentTab, label: Signal<String>, is_shown| (Tab::Tournament(id, Some(own)), label, is_shown);
        let entrants = Signal::derive(move || counted(shown.get().teams.len(), "entrant"));
        let tabs = [
            tab(TournamentTab::Entrants, entrants, view == TournamentTab::Entrants),
            tab(TournamentTab::Games, "Pairings".into(), view == TournamentTab::Games),
            tab(TournamentTab::Standings, tournament::standings_label(&shown.get()).into(), is_overview),
        ];
        let content = move || match view {
            TournamentTab::Entrants => view! { <Entrants shown /> }.into_any(),
            TournamentTab::Games => view! { <Rounds shown /> }.into_any(),
            _ => view! { <Overview shown view /> }.into_any(),
        };
        view! { <Frame label="Tournament" tabs>{content()}</Frame> }.into_any()
    })
}

/// An event's three tabs, each with its label and whether it is shown, around one of its screens.
#[component]
fn Frame(label: &'static str, tabs: [(Tab, Signal<String>, bool); 3], children: Children) -> impl IntoView {
    let league_cx = EventContext::current().editor_cx.league_cx;
    let link = |(tab, label, is_shown): (Tab, Signal<String>, bool)| {
        view! { <a href=league_cx.href(&tab) aria-current=is_shown.then_some("true")>{label}</a> }
    };
    view! {
        <div class="play">
            <nav class="tabs" aria-label=label>{tabs.map(link)}</nav>
            {children()}
            <div class="actions aside">
                <a class="button quiet" href=league_cx.href(&Tab::Record)>"Record another game"</a>
                <a class="button quiet" href=league_cx.href(&Tab::Results)>"Paste members' results"</a>
                <a class="button quiet" href=league_cx.href(&Tab::Merge)>"Swap games with another phone"</a>
            </div>
            <UndoRedo league=league_cx.league().id.clone() />
        </div>
    }
}
