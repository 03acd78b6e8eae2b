//! A followed league and its source: the lasting address or the link that it came from.

use std::sync::Arc;

use ladderbook::formats::link;
use ladderbook::formats::published::{self, Address, Host, PublishedError, PublishedRoute};
use ladderbook::league::League;
use leptos::context::Provider;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::published::followed;
use crate::browser::{address, clock, dom, recent};
use crate::ui::app::route::Tab;
use crate::ui::app::{FieldKey, Navigation, Query, go};
use crate::ui::components::remount;
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::context::toast::shown_day;
use crate::ui::home::paste::PasteBox;
use crate::ui::links::published::EnterResult;
use crate::ui::links::published_file;
use crate::ui::sync::SinceLastTime;

/// The field of a followed league's address that holds its source.
const SOURCE: FieldKey = FieldKey::new("source");

/// Checks a followed league's lasting address for a newer copy, now and whenever the user returns to the tab. It is
/// shown under the league's banner.
#[component]
pub fn KeepCurrent() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let league = league_cx.league();
    let last_opened = recent::list().into_iter().find(|link| link.id == league.id).map(|link| link.fragment);
    let visited = last_opened.as_deref().and_then(published::address_in);
    visited.inspect(|address| followed::note_address(&league.id, address));
    // Another host is asked only if this browser has opened the address itself, and not just a snapshot that names it.
    let is_on_own_host = |text: &String| Address::parse(text).is_ok_and(|address| address.location.host == Host::Own);
    let lasting = followed::address_of(&league.id).or(Some(league.address.clone()).filter(is_on_own_host));
    if let Some(source) = lasting.as_deref().map(published::fragment_of).or(last_opened) {
        show_source_in_address(source);
    }
    let form =
        lasting.as_deref().and_then(|text| Address::parse(text).ok()).map(|address| view! { <EnterResult address /> });
    lasting.map(|address| view! { {form}<Newest address /> })
}

#[component]
fn Newest(address: String) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let href = published::fragment_of(&address);
    // On a wall, nobody is there to accept a newer copy, so the wall shows the lasting address itself.
    let navigation: Navigation = expect_context();
    let wall = PublishedRoute { tab: &Tab::Wall.path(), ..PublishedRoute::of(&address) }.fragment();
    Effect::new(move || {
        if navigation.tab() == Tab::Wall {
            redirect(wall.clone());
        }
    });
    let answer = RwSignal::new(None::<Result<Arc<League>, PublishedError>>);
    let address = StoredValue::new(address);
    let ask = move || {
        let address = address.get_value();
        spawn_local(async move {
            let newest = Some(published_file::load(&address).await.map(|published| Arc::new(published.league)));
            // Update only if the file has changed, so that the reader's screen is not reset.
            if answer.try_with_untracked(|known| *known != newest) == Some(true) {
                answer.set(newest);
            }
        });
    };
    ask();
    published_file::on_return(ask);
    let draw = move |answer: Option<Result<Arc<League>, PublishedError>>| {
        let cause = match answer {
            None => return ().into_any(),
            Some(Ok(league)) if league.id == league_cx.league().id => {
                return view! { <MoveOn league home=href.clone() /> }.into_any();
            }
            Some(Ok(_)) => "The lasting address now has another league.".to_owned(),
            Some(Err(fault)) => fault.to_string(),
        };
        view! {
            <p class="provenance" role="status">
                "This copy may be out of date. "{cause}" "<a href=href.clone()>"Open the league's link"</a>
            </p>
        }
        .into_any()
    };
    remount(move || answer.get(), draw)
}

/// Treats the newest copy as a link that has just been opened, which updates the followed league.
#[component]
fn MoveOn(league: Arc<League>, home: String) -> impl IntoView {
    let day = shown_day(&league, clock::today());
    let newest = LeagueContext::new(Signal::stored(league), Signal::stored(day), &home, LeagueSource::Snapshot);
    // Choosing to stay with the followed copy navigates within this screen, so hide the question on any navigation.
    let navigation: Navigation = expect_context();
    let has_moved = Memo::new(move |earlier: Option<&bool>| {
        navigation.track_moves();
        earlier.is_some()
    });
    view! { <Show when=move || !has_moved.get()><Provider value=newest><SinceLastTime day seen=None /></Provider></Show> }
}

/// Adds the league's source to the address. An app on the iOS Home Screen starts with empty storage at the address that
/// was added, so it needs the source to load the league again.
fn show_source_in_address(source: String) {
    let navigation: Navigation = expect_context();
    Effect::new(move || {
        let fragment = address::fragment();
        let (path, mut fields) = Query::split(&fragment);
        if navigation.tab() == Tab::Table && path.starts_with("#/league/") {
            fields.set(&SOURCE, &source);
            address::replace(&fields.after(path));
        }
    });
}

/// Navigates to the source named in the address, for a league that is not stored here. Returns whether there is one.
pub fn open_source() -> bool {
    let (_, fields) = Query::split(&address::fragment());
    let source = fields
        .get(&SOURCE)
        .filter(|source| published::address_in(source).is_some() || source.starts_with(link::PREFIX));
    source.map(|source| redirect(source.to_owned())).is_some()
}

/// Moves to another screen, which takes this one's place in the browser's history.
fn redirect(fragment: String) {
    dom::later(0, move || {
        address::replace(&fragment);
        go(&fragment);
    });
}

/// Explains that an iOS Home Screen app has its own storage. It is shown when a league is not in this browser.
#[component]
pub fn OwnStorage() -> impl IntoView {
    view! {
        <div class="slim stack">
            <p class="hint">
                "An app on an iPhone's or iPad's Home Screen does not share Safari's leagues. To bring one in, "
                "copy its organiser's link from Share in Safari, paste it here, and keep it."
            </p>
            <PasteBox />
        </div>
    }
}
