//! Opening a link. No stored league changes until the reader keeps a league or accepts a result.

pub mod banner;
pub mod followed;
pub mod last_visit;
mod loader;
pub mod published;
pub mod published_file;

use std::sync::Arc;

use ladderbook::formats::link;
use ladderbook::formats::link::{Link, LinkError, LinkSize};
use ladderbook::league::Draft;
use ladderbook::sync::changes::ChangeSet;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use self::banner::Banner;
use super::home::paste::PasteBox;
use crate::browser::{address, recent};
use crate::ui::app::Navigation;
use crate::ui::app::chunks::chunked;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::{DeadEnd, Title, remount};
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::entry::SendResult;
use crate::ui::league::frame::{LeagueFrame, NoSuchTab};
use crate::ui::league::stakes::Stakes;
use crate::ui::log::Log;
use crate::ui::player::PlayerPage;
use crate::ui::results::AcceptResult;
use crate::ui::season::SeasonPage;
use crate::ui::share::MembersShare;
use crate::ui::sync::ReceivedChanges;
use crate::ui::table::Table;
use crate::ui::tournament::TournamentPage;
use crate::ui::wall::Wall;

chunked!(calculators, static OTHER_TAB: fn(Tab) -> AnyView = other_tab);
chunked!(keeping, static KEEPING_TAB: fn(Tab) -> AnyView = keeping_tab);
chunked!(keeping, static ACCEPT: fn(String, String, Rules, Draft) -> AnyView = accept);
chunked!(keeping, static CHANGES: fn(Arc<ChangeSet>) -> AnyView = |changes| view! { <ReceivedChanges changes /> }.into_any());
chunked!(keeping, static PASTE: fn() -> AnyView = || view! { <PasteBox /> }.into_any());

fn accept(league_id: String, league_name: String, rules: Rules, draft: Draft) -> AnyView {
    view! { <AcceptResult league_id league_name rules draft /> }.into_any()
}

/// The screen at `#/s/<payload>`.
pub fn screen(payload: &str) -> AnyView {
    match link::open(&address::decode(payload)) {
        Err(LinkError::Slow(size)) => view! { <SlowLink payload=payload.to_owned() size /> }.into_any(),
        opened => contents(payload, opened),
    }
}

/// Asks before opening a link so large that the page will freeze while it opens.
#[component]
fn SlowLink(payload: String, size: LinkSize) -> impl IntoView {
    let is_agreed = RwSignal::new(false);
    let draw = move |agreed: bool| {
        if agreed {
            return contents(&payload, link::open_at_any_size(&address::decode(&payload)));
        }
        view! {
            <Title text="This link is very large" />
            <p class="intro">{format!("It holds {size}. The page will not respond while it opens, which can take a minute or more.")}</p>
            <div class="actions">
                <button type="button" on:click=move |_| is_agreed.set(true)>"Open it anyway"</button>
                <a class="button" href=route::HOME>"Home"</a>
            </div>
        }
        .into_any()
    };
    remount(move || is_agreed.get(), draw)
}

fn contents(payload: &str, opened: Result<Link, LinkError>) -> AnyView {
    let (league, day, source, left_out) = match opened {
        Ok(Link::League { league, date }) => (league, date, LeagueSource::Snapshot, 0),
        Ok(Link::Standings { league, date, left_out }) => (league, date, LeagueSource::Standings, left_out),
        Ok(Link::Result { league_id, league_name, rules, draft }) => {
            return ACCEPT
                .view(move |accept| accept(league_id.clone(), league_name.clone(), rules.clone(), draft.clone()));
        }
        Ok(Link::Changes(changes)) => {
            let changes = Arc::new(changes);
            return CHANGES.view(move |draw| draw(Arc::clone(&changes)));
        }
        Err(error) => {
            let cause = error.to_string();
            return view! { <DeadEnd heading="This link cannot be opened" cause /><div class="slim">{PASTE.view(|paste| paste())}</div> }.into_any();
        }
    };
    let home = format!("{}{payload}", link::PREFIX);
    let newer = banner::newer_link(&league, day, source == LeagueSource::Snapshot);
    let news = last_visit::news(&league.id, day, &home);
    if newer.is_none() {
        recent::remember(&league.id, &league.name, league.system_info().title, day, &home);
    }
    let league_cx = LeagueContext::new(Signal::stored(Arc::new(league)), Signal::stored(day), &home, source);
    read_only(league_cx, move || view! { <Banner day left_out newer />{news()} }.into_any())
}

/// The screens of a league that is not stored here, under a banner that says what it is.
pub fn read_only(league_cx: LeagueContext, banner: impl FnOnce() -> AnyView + Send + 'static) -> AnyView {
    let navigation: Navigation = expect_context();
    let draw = move |tab: Tab| match tab {
        Tab::Table | Tab::Record if let Some(owner) = league_cx.owner_name() => {
            OTHER_TAB.view(move |draw| draw(Tab::Player(owner.clone())))
        }
        Tab::Table => view! { <Table /> }.into_any(),
        Tab::Record | Tab::Share(_) | Tab::Wall | Tab::Fair => KEEPING_TAB.view(move |draw| draw(tab.clone())),
        _ => OTHER_TAB.view(move |draw| draw(tab.clone())),
    };
    view! { <LeagueFrame league_cx>{banner()}{remount(move || navigation.tab(), draw)}</LeagueFrame> }.into_any()
}

fn other_tab(tab: Tab) -> AnyView {
    match tab {
        Tab::Player(name) => view! { <PlayerPage name /> }.into_any(),
        Tab::Stakes => view! { <Stakes /> }.into_any(),
        Tab::Tournament(id, view) => view! { <TournamentPage id view /> }.into_any(),
        Tab::Season(name) if LeagueContext::current().has_log() => view! { <SeasonPage name /> }.into_any(),
        Tab::Log if LeagueContext::current().has_log() => view! { <Log /> }.into_any(),
        _ => view! { <NoSuchTab /> }.into_any(),
    }
}

/// The tabs that share their code with a keeper's screens.
fn keeping_tab(tab: Tab) -> AnyView {
    let league_cx = LeagueContext::current();
    match tab {
        // Results go in through the Form, whose button is above.
        Tab::Record if league_cx.published_address().is_some_and(|it| it.form().is_some()) => {
            OTHER_TAB.view(|draw| draw(Tab::Stakes))
        }
        Tab::Record => view! { <SendResult /> }.into_any(),
        Tab::Share(view) if league_cx.is_published() => view! { <MembersShare view /> }.into_any(),
        Tab::Wall => view! { <Wall /> }.into_any(),
        Tab::Fair if league_cx.has_log() => super::fair::tab(),
        _ => view! { <NoSuchTab /> }.into_any(),
    }
}
