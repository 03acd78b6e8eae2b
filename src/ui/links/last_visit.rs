//! Checks whether this browser has seen a link's league before. The code that compares the two copies is downloaded
//! only if it has.

use ladderbook::formats::link;
use ladderbook::formats::link::Link;
use ladderbook::model::day::Day;
use leptos::prelude::*;

use crate::browser::{recent, storage};
use crate::ui::app::chunks::chunked;
use crate::ui::context::library::LibraryContext;
use crate::ui::sync::SinceLastTime;

chunked!(keeping, static SINCE: fn(Day, Option<&str>) -> AnyView = since);

/// Returns a function that draws what is new since the last visit, to be called inside the league's frame. Call `news`
/// before `recent::remember`, which overwrites the previous link.
pub fn news(id: &str, day: Day, fragment: &str) -> impl FnOnce() -> AnyView + Send + use<> {
    let name = format!("earlier.{id}");
    let last = recent::list().into_iter().find(|known| known.id == id).map(|known| known.fragment);
    // Store the previous link in the tab, so that the page still shows what is new after a reload.
    let earlier = last.filter(|last| last != fragment).inspect(|last| _ = storage::write_form(&name, Some(last)));
    let earlier = earlier.or_else(|| storage::read_form(&name));
    let is_known =
        earlier.is_some() || storage::read_league(id).is_some() || untrack(|| LibraryContext::current().is_open());
    move || is_known.then(|| SINCE.view(move |since| since(day, earlier.as_deref()))).into_any()
}

fn since(day: Day, earlier: Option<&str>) -> AnyView {
    let seen = match earlier.and_then(|fragment| fragment.strip_prefix(link::PREFIX)).map(link::open) {
        Some(Ok(Link::League { league, date })) => Some((league, date)),
        _ => None,
    };
    view! { <SinceLastTime day seen /> }.into_any()
}
