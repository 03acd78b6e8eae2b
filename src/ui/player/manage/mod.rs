//! Adding, renaming, retiring, merging and removing players.

mod details;
mod merge;

use ladderbook::model::id::PlayerId;
use leptos::prelude::*;

pub use self::details::AddPlayer;
use self::details::EditPlayer;
use self::merge::Merge;
use crate::ui::components::{Fold, Form, remount};
use crate::ui::context::league::LeagueContext;

/// The keeper's card on a player's page.
pub fn manage(id: PlayerId) -> AnyView {
    let league_cx = LeagueContext::current();
    let player = Memo::new(move |_| league_cx.league().players.iter().find(|player| player.id == id).cloned());
    let place = format!("player/{}/{:x}", league_cx.league().id, id.bits());
    let merger = Form::in_tab(&format!("{place}/merge"));
    let into = merger.text("into", "");
    let is_merging = RwSignal::new(!merger.changes().is_empty());
    let on_merge = Callback::new(move |name: String| {
        into.set(&name);
        is_merging.set(true);
    });
    let edit = move |player: Option<_>| {
        player.map(|player| view! { <EditPlayer player place=place.clone() on_merge /> }).into_any()
    };
    let merge = move |open| {
        view! { <Fold summary="Merge into another player" open><Merge from=id form=merger is_offered=open /></Fold> }
            .into_any()
    };
    let is_in_club = untrack(|| league_cx.league().owner().is_none());
    view! {
        <section class="card slim">
            <h2>{if is_in_club { "Manage this player" } else { "Your details" }}</h2>
            {remount(move || player.get(), edit)}
            {is_in_club.then(|| remount(move || is_merging.get(), merge))}
        </section>
    }
    .into_any()
}
