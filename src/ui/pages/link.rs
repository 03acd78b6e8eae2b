//! Opening a link. No stored league changes until the reader keeps a league or accepts a result.

use std::sync::Arc;

use leptos::prelude::*;

use super::paste::PasteBox;
use crate::browser::{address, recent};
use crate::formats::link::{self, Link};
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::systems::Rules;
use crate::ui::app::Navigation;
use crate::ui::app::route::Tab;
use crate::ui::chunks::chunked;
use crate::ui::components::{DeadEnd, afresh};
use crate::ui::keeper::entry::SendResult;
use crate::ui::keeper::{AcceptResult, Keep};
use crate::ui::league::{LeagueFrame, Log, NoSuchTab, Opened, PlayerPage, Source, Stakes, Table};

chunked!(calculators, static OTHER_TAB: fn(Tab) -> AnyView = other_tab);
chunked!(keeping, static SEND_RESULT: fn() -> AnyView = || view! { <SendResult /> }.into_any());
chunked!(keeping, static KEEP: fn(Arc<League>) -> AnyView = |league| view! { <Keep league /> }.into_any());
chunked!(keeping, static ACCEPT: fn(String, String, Rules, Draft) -> AnyView = accept);

fn accept(league_id: String, league_name: String, rules: Rules, draft: Draft) -> AnyView {
    view! { <AcceptResult league_id league_name rules draft /> }.into_any()
}

/// The screen at `#/s/<payload>`.
pub fn screen(payload: &str) -> AnyView {
    let (league, day, source) = match link::open(&address::decode(payload)) {
        Ok(Link::League { league, date }) => (league, date, Source::Snapshot),
        Ok(Link::Standings { league, date }) => (league, date, Source::Standings),
        Ok(Link::Result { league_id, league_name, rules, draft }) => {
            return ACCEPT
                .view(move |accept| accept(league_id.clone(), league_name.clone(), rules.clone(), draft.clone()));
        }
        Err(error) => {
            let cause = error.to_string();
            return view! { <DeadEnd heading="This link cannot be opened" cause /><div class="slim"><PasteBox /></div> }.into_any();
        }
    };
    let (home, navigation) = (format!("{}{payload}", link::PREFIX), expect_context::<Navigation>());
    recent::remember(&league.id, &league.name, league.about().played, day, &home);
    let opened = Opened::new(Signal::stored(Arc::new(league)), Signal::stored(day), &home, source);
    let draw = move |tab: Tab| match tab {
        Tab::Table => view! { <Table /> }.into_any(),
        Tab::Record => SEND_RESULT.view(|send| send()),
        _ => OTHER_TAB.view(move |draw| draw(tab.clone())),
    };
    view! { <LeagueFrame opened><Banner day />{afresh(move || navigation.tab(), draw)}</LeagueFrame> }.into_any()
}

fn other_tab(tab: Tab) -> AnyView {
    match tab {
        Tab::Player(name) => view! { <PlayerPage name /> }.into_any(),
        Tab::Stakes => view! { <Stakes /> }.into_any(),
        Tab::Log if Opened::here().has_log() => view! { <Log /> }.into_any(),
        _ => view! { <NoSuchTab /> }.into_any(),
    }
}

/// What the link is, and "Keep".
#[component]
fn Banner(day: Day) -> impl IntoView {
    let (opened, is_asked) = (Opened::here(), RwSignal::new(false));
    let lack = if opened.has_log() { "" } else { ": standings only, no backup" };
    view! {
        <div class="notice snapshot">
            <div>
                <p class="strong">{format!("Snapshot of {}{lack}", day.spelled())}</p>
                <p class="hint">"Read-only. Anyone can make one."</p>
            </div>
            <button type="button" on:click=move |_| is_asked.set(true)>"Keep"</button>
        </div>
        {afresh(move || is_asked.get(), move |is_asked| is_asked.then(|| KEEP.view(move |keep| keep(opened.league()))).into_any())}
    }
}
