//! A tournament as everyone sees it: its standings, crosstable or bracket, and who plays whom next.

mod bracket;
mod listing;
mod names;
mod share;
mod standings;

use std::sync::Arc;

use ladderbook::league::tournament::Format;
use ladderbook::model::id::TournamentId;
use ladderbook::model::name;
use ladderbook::model::number::counted;
use ladderbook::pairing::tournament::TournamentView;
use leptos::prelude::*;

pub use self::bracket::Bracket;
use self::bracket::BracketByRound;
pub use self::listing::{Current, TournamentList, current};
use self::names::PairingsByName;
use self::standings::{Crosstable, Standings};
use crate::browser::screen;
use crate::ui::app::chunks::chunked;
use crate::ui::app::route::{Tab, TournamentTab};
use crate::ui::components::{Fold, Form, Select, choices, remount};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::chances::Chances;

chunked!(keeping, static SHARE: fn(Shown) -> AnyView = |shown| view! { <share::ShareTournament shown /> }.into_any());

const NO_ESTIMATE: &str =
    "There is no estimate yet. Too many games are still to come, or the league has no finished board to go by.";

/// The tournament on the screen, as it stands now.
pub type Shown = Memo<Arc<TournamentView>>;

/// Draws a tournament's screen for as long as the league has that tournament.
pub fn while_present(id: TournamentId, draw: impl Fn(Shown) -> AnyView + Send + Sync + 'static) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let is_present = Memo::new(move |_| league_cx.league().tournament(id).is_some());
    remount(
        move || is_present.get(),
        move |_| {
            let Some(first) = league_cx.league().tournament_view(id).map(Arc::new) else {
                return view! { <p class="empty">"This league has no such tournament. It may have been deleted."</p> }
                    .into_any();
            };
            // A deletion reaches this memo before it removes the screen.
            draw(Memo::new(move |_| {
                league_cx.league().tournament_view(id).map_or_else(|| Arc::clone(&first), Arc::new)
            }))
        },
    )
}

/// A tournament in a league that is only read.
#[component]
pub fn TournamentPage(id: TournamentId, view: Option<TournamentTab>) -> impl IntoView {
    let view = match view {
        Some(TournamentTab::Games) => TournamentTab::Names,
        None | Some(TournamentTab::Entrants) => TournamentTab::Standings,
        Some(view) => view,
    };
    while_present(id, move |shown| view! { <Overview shown view /> }.into_any())
}

/// As in ", with 3 games to finish". It is empty if there are none.
pub fn to_finish(view: &TournamentView) -> String {
    match view.progress.games().filter(|(_, game)| game.is_open() && !view.progress.is_over()).count() {
        0 => String::new(),
        open => format!(", with {} to finish", counted(open, "game")),
    }
}

pub fn standings_label(view: &TournamentView) -> &'static str {
    if view.format().is_knockout() { "Bracket" } else { "Standings" }
}

#[component]
pub fn Overview(shown: Shown, view: TournamentTab) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let first = shown.get_untracked();
    let has_crosstable = matches!(first.format(), Format::Swiss | Format::RoundRobin { .. });
    let pills = [
        Some((TournamentTab::Standings, standings_label(&first))),
        has_crosstable.then_some((TournamentTab::Crosstable, "Crosstable")),
        Some((TournamentTab::Names, "By name")),
    ];
    let pill = |(own, label): (TournamentTab, &'static str)| {
        view! { <a href=league_cx.href(&Tab::Tournament(first.id(), Some(own))) aria-current=(own == view).then_some("page")>{label}</a> }
    };
    let content = match view {
        TournamentTab::Names => view! { <PairingsByName shown /> }.into_any(),
        TournamentTab::Crosstable if has_crosstable => view! { <Crosstable shown /> }.into_any(),
        _ if first.format().is_knockout() => view! { <BracketByRound shown /> }.into_any(),
        _ => view! { <Standings shown /> }.into_any(),
    };
    let simulate = move || shown.get().simulation(&league_cx.league(), league_cx.day());
    let changes = Signal::derive(move || shown.track());
    view! {
        <div class="stack tournament">
            <nav class="pills" aria-label="Views of the tournament">{pills.into_iter().flatten().map(pill).collect_view()}</nav>
            {(!league_cx.is_stored()).then(|| view! { <MyGame shown /> })}
            <section class="card printed">
                <div>
                    <h2><bdi>{move || shown.get().tournament.name.clone()}</bdi></h2>
                    <p class="strong">{move || shown.get().status()}{move || to_finish(&shown.get())}</p>
                    <p class="hint">{move || shown.get().about()}</p>
                </div>
                {content}
                <div class="actions"><button type="button" class="quiet" on:click=|_| screen::print()>"Print"</button></div>
            </section>
            <Misfits shown />
            <Show when=move || !shown.get().progress.is_over() && league_cx.league().states_chances()>
                <Chances simulate changes assumption="Rounds that are not yet paired were paired by the tournament's own rules." excuse=NO_ESTIMATE />
            </Show>
            <section class="card"><Fold summary="Share a picture or a post">{SHARE.view(move |share| share(shown))}</Fold></section>
        </div>
    }
}

/// Tells the reader their next game, once they have said who they are.
#[component]
fn MyGame(shown: Shown) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let me = untrack(|| league_cx.league());
    let field = Form::transient().text("me", untrack(|| league_cx.me(&me)).map_or("", |player| me.name_of(player)));
    let options = Signal::derive(move || {
        let mut names = shown.get().names.concat();
        names.sort_by_cached_key(|name| name::key_of(name));
        choices(names.iter().map(|name| (name, name)))
    });
    let on_change = move || league_cx.set_me(Some(field.text().as_str()).filter(|name| !name.is_empty()));
    let words = move || Some(shown.get().next_for(shown.get().seed_of(league_cx.me(&league_cx.league())?)?));
    view! { <div class="card my-game"><Select field label="Who are you?" options on_change /><p class="strong" role="status">{words}</p></div> }
}

/// Lists the games that were recorded for the tournament and no longer fit it.
#[component]
pub fn Misfits(shown: Shown) -> impl IntoView {
    let league_cx = LeagueContext::current();
    move || {
        let (view, league) = (shown.get(), league_cx.league());
        let line = |&position: &usize| {
            let words = view.describe_entry(&league, position);
            view! { <li>{words}{league_cx.entry_href(&league, position).map(|href| view! { " "<a href=href>"Edit"</a> })}</li> }
        };
        (!view.progress.misfits.is_empty()).then(|| {
            view! {
                <div class="notice warning misfits">
                    <p>"These games no longer fit the pairings, so they do not count in the tournament. They stay in the log and in the ratings."</p>
                    <ul class="bullets">{view.progress.misfits.iter().map(line).collect_view()}</ul>
                </div>
            }
        })
    }
}
