//! A club night: who is here, who plays whom, and who won.

mod attendance;
mod board;
pub mod context;
mod details;
mod games;
mod seats;
mod sides;
mod standings;

use ladderbook::model::number::counted;
use leptos::prelude::*;

use self::attendance::Attendance;
pub use self::context::ClubNightContext;
use self::games::Games;
use self::standings::Standings;
use super::context::undo::UndoRedo;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::remount;

#[component]
pub fn Play(view: Option<PlayView>) -> impl IntoView {
    let night = ClubNightContext::current();
    night.reload();
    let leftover = Memo::new(move |_| night.unfinished_evening());
    let draw = move |leftover: Option<context::UnfinishedEvening>| match leftover {
        None => view! { <Evening view /> }.into_any(),
        Some(context::UnfinishedEvening { day, games }) => {
            let day = day.long_format();
            view! {
                <section class="card slim">
                    <h2>{format!("The evening of {day} still has {} with no result", counted(games, "game"))}</h2>
                    <div class="actions">
                        <button type="button" class="primary" on:click=move |_| night.end()>"Start tonight's"</button>
                        <button type="button" on:click=move |_| night.resume()>{format!("Go back to {day}")}</button>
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
    let night = ClubNightContext::current();
    let library_cx = night.editor_cx.library_cx;
    let league_cx = night.editor_cx.league_cx;
    let shown = view.unwrap_or(if night.evening().tables.is_empty() { PlayView::Here } else { PlayView::Games });
    let tab = move |view: PlayView, label: Signal<String>| {
        view! { <a href=league_cx.href(&Tab::Play(Some(view))) aria-current=(view == shown).then_some("true")>{label}</a> }
    };
    let here = Signal::derive(move || match night.evening().present.len() {
        0 => "Who is here".to_owned(),
        count => format!("{count} here"),
    });
    let other_day = move || {
        let day = Some(night.day()).filter(|&day| day != library_cx.today())?;
        Some(view! { <p class="provenance">{format!("These games are dated {}.", day.long_format())}</p> })
    };
    view! {
        <div class="play">
            <nav class="tabs" aria-label="Club night">
                {tab(PlayView::Here, here)}
                {tab(PlayView::Games, "Pairings".into())}
                {tab(PlayView::Table, "Tonight's table".into())}
            </nav>
            {other_day}
            {match shown {
                PlayView::Here => view! { <Attendance /> }.into_any(),
                PlayView::Games => view! { <Games /> }.into_any(),
                PlayView::Table => view! { <Standings /> }.into_any(),
            }}
            <div class="actions aside">
                <a class="button quiet" href=league_cx.href(&Tab::Record)>"Record another game"</a>
                <a class="button quiet" href=league_cx.href(&Tab::Results)>"Paste members' results"</a>
                <a class="button quiet" href=league_cx.href(&Tab::Merge)>"Swap games with another phone"</a>
            </div>
            <UndoRedo league=league_cx.league().id.clone() />
        </div>
    }
}
