//! Showing one kind of game, on the table, a season or a player's page.

use std::sync::Arc;

use ladderbook::league::kinds::KindFilter;
use leptos::context::Provider;
use leptos::prelude::*;

use crate::browser::address;
use crate::ui::app::route::Tab;
use crate::ui::app::{FieldKey, Query};
use crate::ui::components::same_arc_memo;
use crate::ui::context::league::LeagueContext;

pub const KIND: FieldKey = FieldKey::new("kind");

/// Draws a link for each kind, and then `children`, which see only the games of the kind that the address names.
#[component]
pub fn ByKind(tab: Tab, children: Children) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let fields = Query::split(&address::fragment()).1;
    let league = league_cx.league();
    let mut filters = league.kind_filters();
    if let Tab::Player(name) = &tab
        && let Some(player) = league.find(name)
    {
        let own: Vec<_> = league.log.iter().filter(|entry| entry.has(player)).collect();
        filters.retain(|filter| own.iter().any(|entry| filter.includes(entry)));
    }
    let chosen = filters
        .iter()
        .find(|filter| fields.get(&KIND).is_some_and(|key| key.eq_ignore_ascii_case(filter.key())))
        .cloned();
    let link = |filter: Option<&KindFilter>| {
        let mut fields = fields.clone();
        fields.remove(&KIND);
        filter.inspect(|filter| fields.set(&KIND, filter.key()));
        let href = league_cx.href_of(&fields.after(&tab.path()));
        let label = filter.map_or("All games", KindFilter::label).to_owned();
        view! { <a href=href aria-current=(filter == chosen.as_ref()).then_some("page")><bdi>{label}</bdi></a> }
    };
    let links = (!filters.is_empty()).then(|| {
        let links = [None].into_iter().chain(filters.iter().map(Some)).map(link).collect_view();
        view! { <nav class="pills" aria-label="Kinds of game">{links}</nav> }
    });
    let note = chosen.is_some().then(|| view! { <p class="hint">"Rated from these games alone."</p> });
    let league_cx = chosen.map_or(league_cx, |filter| {
        let mut kind = Query::default();
        kind.set(&KIND, filter.key());
        league_cx.narrowed(same_arc_memo(move || Arc::new(league_cx.league().of_kind(&filter))).into(), kind)
    });
    view! { {links}{note}<Provider value=league_cx>{children()}</Provider> }
}
