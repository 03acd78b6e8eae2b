//! A league that is kept in this browser.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::id::EntryId;
use leptos::prelude::*;

use crate::browser::library::Direction;
use crate::ui::app::Navigation;
use crate::ui::app::chunks::chunked;
use crate::ui::app::route::{self, Tab};
use crate::ui::backups::{BackupReminder, Unreadable};
use crate::ui::components::{DeadEnd, Title, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::context::library::LibraryContext;
use crate::ui::context::undo::UndoRedo;
use crate::ui::entry::{Adjust, Contradictions, Correction, Record};
use crate::ui::event::{EventContext, Play, RunTournament};
use crate::ui::league::frame::{LeagueFrame, NoSuchTab};
use crate::ui::league::stakes::Stakes;
use crate::ui::links::followed;
use crate::ui::log::Log;
use crate::ui::own::screens::{OwnLink, OwnPage};
use crate::ui::player::manage::AddPlayer;
use crate::ui::player::{PlayerPage, manage};
use crate::ui::results::Inbox;
use crate::ui::season::SeasonPage;
use crate::ui::season::form::SeasonSettings;
use crate::ui::settings::Settings;
use crate::ui::share::Share;
use crate::ui::sync::{DuplicatesNotice, Exchange, FollowedBanner};
use crate::ui::table::Table;
use crate::ui::table::offers::Offers;
use crate::ui::wall::Wall;
use crate::ui::{fair, import, links};

chunked!(importing, static IMPORT: fn() -> AnyView = import::tab);

pub fn screen(id: String) -> AnyView {
    if LibraryContext::current().stored_league(&id).is_none() && followed::open_source() {
        return ().into_any();
    }
    let library_cx = LibraryContext::current();
    let id = StoredValue::new(id);
    // Remount a keeper's league only when its rating system changes, and a followed league whenever a link updates it.
    let state = Memo::new(move |_| {
        let stored_league = library_cx.stored_league(&id.read_value())?;
        let followed = stored_league.local_state.followed_to.map(|day| (day, stored_league.league().cloned()));
        Some((stored_league.league().map(|league| league.rules.key()), followed))
    });
    let draw = move |()| match library_cx.stored_league(&id.read_value()) {
        None => view! { <Missing id=id.get_value() /> }.into_any(),
        Some(stored_league) => match (stored_league.league().cloned(), stored_league.local_state.followed_to) {
            (Some(league), None) => view! { <Stored league /> }.into_any(),
            (Some(league), Some(day)) => {
                let home = route::league(&league.id);
                let league_cx =
                    LeagueContext::new(Signal::stored(league), Signal::stored(day), &home, LeagueSource::Followed);
                links::read_only(league_cx, || view! { <FollowedBanner /><followed::KeepCurrent /> }.into_any())
            }
            (None, _) => view! { <Title text="This league cannot be opened" /><Unreadable stored_league /> }.into_any(),
        },
    };
    remount(move || state.with(|_| ()), draw).into_any()
}

#[component]
fn Missing(id: String) -> impl IntoView {
    let cause = if LibraryContext::current().read(|library| library.next_step(Direction::Redo, Some(&id)).is_some()) {
        "You have undone adding it. Redo brings it back, until this tab is reloaded."
    } else {
        "A league lives in its keeper's browser, and this address works only there. \
        Ask for the link from its Share tab, or restore a backup."
    };
    view! {
        <DeadEnd heading="This league is not in this browser" cause />
        <UndoRedo league=id of_any_kind=true />
        <followed::OwnStorage />
    }
}

#[component]
fn Stored(league: Arc<League>) -> impl IntoView {
    let league_cx = LibraryContext::current().open(league);
    let navigation = expect_context::<Navigation>();
    let event_cx = EventContext::provide(EditorContext { library_cx: LibraryContext::current(), league_cx });
    let is_playing = Memo::new(move |_| event_cx.is_under_way());
    let is_own = Memo::new(move |_| league_cx.league().owner().is_some());
    let draw = move |(tab, is_own)| match tab {
        Tab::Table | Tab::Record if is_own => {
            view! { <OwnPage name=league_cx.owner_name().unwrap_or_default() /> }.into_any()
        }
        Tab::Share(_) if is_own => view! { <OwnLink /> }.into_any(),
        Tab::Table => view! { <KeepersTable /> }.into_any(),
        Tab::Record => view! { <Record /> }.into_any(),
        Tab::Adjust => view! { <Adjust /> }.into_any(),
        Tab::Play(view) => view! { <Play view /> }.into_any(),
        Tab::Tournament(id, view) => view! { <RunTournament id view /> }.into_any(),
        Tab::Results => view! { <Inbox /> }.into_any(),
        Tab::Merge => view! { <Exchange /> }.into_any(),
        Tab::Log => view! { <KeepersLog /> }.into_any(),
        Tab::Entry(id) => view! { <Correction id /> }.into_any(),
        Tab::Player(name) => view! { <PlayerPage name manage=manage::manage /> }.into_any(),
        Tab::AddPlayer => view! { <AddPlayer /> }.into_any(),
        Tab::Stakes => remount(move || drop(league_cx.league()), |()| view! { <Stakes /> }.into_any()).into_any(),
        Tab::Season(name) => view! { <SeasonPage name /> }.into_any(),
        Tab::SeasonSettings(name) => view! { <SeasonSettings name /> }.into_any(),
        Tab::Fair => fair::tab(),
        Tab::Share(view) => view! { <Share view /> }.into_any(),
        Tab::Wall => view! { <Wall /> }.into_any(),
        Tab::Import => IMPORT.view(|tab| tab()),
        Tab::Settings => view! { <Settings /> }.into_any(),
        Tab::Unknown => view! { <NoSuchTab /> }.into_any(),
    };
    view! { <LeagueFrame league_cx is_playing>{remount(move || (navigation.tab(), is_own.get()), draw)}</LeagueFrame> }
}

#[component]
fn KeepersTable() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let is_unplayed = Memo::new(move |_| league_cx.league().log.is_empty());
    view! {
        <Contradictions /><DuplicatesNotice /><Offers />
        <Show when=move || is_unplayed.get()>
            <div class="actions">
                <a class="button primary" href=league_cx.href(&Tab::Record)>"Record the first game"</a>
                <a class="button" href=league_cx.href(&Tab::Import)>"Import"</a>
            </div>
        </Show>
        <Table below=below_table />
    }
}

fn below_table() -> AnyView {
    let league_cx = LeagueContext::current();
    view! {
        <div class="actions"><a class="button quiet" href=league_cx.href(&Tab::AddPlayer)>"+ Add players"</a></div>
        <BackupReminder league=league_cx.league().id.clone() />
    }
    .into_any()
}

#[component]
fn KeepersLog() -> impl IntoView {
    let editor_cx = EditorContext::current();
    let on_swap = Callback::new(move |[one, other]: [EntryId; 2]| {
        editor_cx.save(SaveOptions::new("reordering two entries", "The order is changed."), &|league| {
            league.swap(one, other)
        });
    });
    view! { <Contradictions /><UndoRedo league=editor_cx.league_cx.league().id.clone() of_any_kind=true /><Log on_swap /> }
}
