//! A followed league and its source: the lasting address or the link that it came from.

use std::sync::Arc;

use ladderbook::formats::link;
use ladderbook::formats::published::{Address, PREFIX, PublishedError};
use ladderbook::league::League;
use leptos::context::Provider;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::published::{fetch, followed, url_of};
use crate::browser::{address, clock, dom, recent};
use crate::ui::app::route::Tab;
use crate::ui::app::{FieldKey, Navigation, Query, go};
use crate::ui::components::remount;
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::context::toast::shown_day;
use crate::ui::home::paste::PasteBox;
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
    let visited = last_opened.as_deref().and_then(|fragment| fragment.strip_prefix(PREFIX));
    visited.inspect(|address| followed::note_address(&league.id, address));
    let lasting = followed::address_of(&league.id).or(Some(league.address.clone()).filter(|own| !own.is_empty()));
    if let Some(source) = lasting.as_ref().map(|address| format!("{PREFIX}{address}")).or(last_opened) {
        show_source_in_address(source);
    }
    lasting.map(|address| view! { <Newest address /> })
}

#[component]
fn Newest(address: String) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let href = format!("{PREFIX}{address}");
    let answer = RwSignal::new(None::<Result<Arc<League>, PublishedError>>);
    let address = StoredValue::new(address);
    let ask = move || {
        let address = address.get_value();
        spawn_local(async move {
            let newest = Some(read(&address).await);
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
                "This copy may be out of date. "{cause}" "<a href=href.clone()>"Open the lasting address"</a>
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

async fn read(text: &str) -> Result<Arc<League>, PublishedError> {
    let address = Address::parse(text)?;
    let url = url_of(&address)?;
    Ok(Arc::new(published_file::read(&address, &url, &fetch(&url).await?).await?.league))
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
    let source = fields.get(&SOURCE).filter(|source| source.starts_with(PREFIX) || source.starts_with(link::PREFIX));
    let Some(source) = source.map(str::to_owned) else { return false };
    dom::later(0, move || {
        address::replace(&source);
        go(&source);
    });
    true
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
