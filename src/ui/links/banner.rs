//! The banner over a league that came in a link: what it is, and where a newer copy may be.

use std::sync::Arc;

use ladderbook::formats::link::Link;
use ladderbook::formats::{link, published};
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number::counted;
use leptos::prelude::*;

use crate::browser::recent::{self, RecentLink};
use crate::browser::{clock, storage};
use crate::ui::app::chunks::chunked;
use crate::ui::app::route;
use crate::ui::backups::restore::Keep;
use crate::ui::components::remount;
use crate::ui::context::league::LeagueContext;
use crate::ui::context::library::LibraryContext;

/// The age at which a snapshot is flagged as old. By then, a club that posts weekly has posted twice more.
const OLD_AFTER_DAYS: i32 = 14;

chunked!(keeping, static KEEP: fn(Arc<League>) -> AnyView = |league| view! { <Keep league /> }.into_any());
chunked!(keeping, static KEPT_COPY: fn() -> AnyView = kept_copy);

/// Finds a recently opened link or lasting address that has a newer copy of this league.
pub fn newer_link(league: &League, day: Day, has_log: bool) -> Option<RecentLink> {
    let has_more = |known: &RecentLink| {
        let opened = known.fragment.strip_prefix(link::PREFIX).map(link::open);
        matches!(opened, Some(Ok(Link::League { league: other, .. })) if other.log.len() > league.log.len())
    };
    let known = recent::list().into_iter().find(|known| known.id == league.id && !clock::is_future(known.day));
    known.filter(|known| known.day > day || (known.day == day && has_log && has_more(known)))
}

#[component]
pub fn Banner(day: Day, left_out: usize, newer: Option<RecentLink>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let league = league_cx.league();
    let age = clock::today().days_since(day);
    let lack = if league_cx.has_log() { "" } else { ": standings only, no games" };
    let old = (age > OLD_AFTER_DAYS).then(|| format!("It is {} old, and will never change. ", summary_text(age)));
    let future = clock::is_future(day).then_some("That day has not come yet, so check who made this link. ");
    let private = league
        .has_private_details(league.share_notes)
        .then_some("It holds private notes or former names, so do not pass it on. ");
    let part =
        (left_out > 0).then(|| format!("Only the top of the table: it leaves out {}. ", counted(left_out, "player")));
    let lasting = (!league.address.is_empty()).then(|| published::fragment_of(&league.address));
    let is_warning = old.is_some() || future.is_some() || newer.is_some();
    let way_on = match (lasting, newer) {
        (Some(href), _) => Some((href, "Open the latest table".to_owned())),
        (None, newer) => {
            newer.map(|newer| (newer.fragment, format!("Open a newer copy, of {}", newer.day.long_format())))
        }
    };
    view! {
        <ReadOnly heading=format!("Snapshot of {}{lack}", day.long_format()) is_warning>
            <p class="hint">{future}{old}{private}{part}"Read-only, and not verified."</p>
            {way_on.map(|(href, label)| view! { <a href=href>{label}</a> })}
            {storage::read_league(&league.id).is_some().then(|| KEPT_COPY.view(|draw| draw()))}
        </ReadOnly>
    }
}

fn summary_text(days: i32) -> String {
    let (length, unit) = match days {
        ..61 => (7, "week"),
        61..730 => (30, "month"),
        _ => (365, "year"),
    };
    counted((days / length) as usize, unit)
}

/// A link to this browser's stored copy of the league, shown if that copy has something that the snapshot lacks.
fn kept_copy() -> AnyView {
    let league_cx = LeagueContext::current();
    let linked = league_cx.league();
    let day = league_cx.day();
    let is_newer = |kept: &Arc<League>| match league_cx.has_log() {
        true => kept.log.len() > linked.log.len() || kept.count_changes_since(&linked.seen()) != Default::default(),
        false => kept.log.iter().any(|entry| entry.date > day),
    };
    let newer = LibraryContext::current().league(&linked.id).filter(is_newer);
    newer.map(|kept| view! { <a href=route::league(&kept.id)>"Open the newer copy in this browser"</a> }).into_any()
}

/// The banner over a league that is not stored here. It describes the copy, and has the "Keep" button.
#[component]
pub fn ReadOnly(
    #[prop(into)] heading: Signal<String>,
    #[prop(into)] is_warning: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let is_asked = RwSignal::new(false);
    view! {
        <div class="notice snapshot" class:warning=is_warning>
            <div><p class="strong">{heading}</p>{children()}</div>
            <button type="button" on:click=move |_| is_asked.set(true)>"Keep"</button>
        </div>
        {remount(move || is_asked.get(), move |is_asked| is_asked.then(|| KEEP.view(move |keep| keep(league_cx.league()))).into_any())}
    }
}
