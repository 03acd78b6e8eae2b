//! A player's page: how did I get here, what is next, and whom should I play?

mod career;
mod chart;
mod games;
pub mod manage;
mod rivals;
mod summary;

use std::sync::Arc;

use ladderbook::model::id::PlayerId;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::text::excerpt;
use leptos::prelude::*;

use self::career::Career;
use self::chart::Chart;
use self::games::Games;
use self::rivals::{HeadToHead, Next};
use self::summary::{Heading, Highlights, Titles};
use super::context::league::LeagueContext;
use super::league::kinds::ByKind;
use crate::browser::address;
use crate::ui::app::route::Tab;
use crate::ui::components::remount;

/// A player's page. It keeps showing the same player after a rename or its undo. `manage` draws the keeper's tools.
#[component]
pub fn PlayerPage(name: String, #[prop(optional)] manage: Option<fn(PlayerId) -> AnyView>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let asked = StoredValue::new(name);
    let id = Memo::new(move |known: Option<&Option<PlayerId>>| {
        let league = league_cx.league();
        let same = known.copied().flatten().and_then(|id| league.index_of(id));
        Some(
            league.players
                [same.or_else(|| league.find(&asked.get_value())).filter(|&player| !league.is_guest(player))?]
            .id,
        )
    });
    Effect::new(move || {
        let league = league_cx.league();
        let now = id.get().and_then(|id| league.index_of(id)).map(|player| league.name_of(player));
        let is_still_here = || matches!(Tab::of(&address::fragment()), Tab::Player(name) if name == asked.get_value());
        if let Some(now) = now.filter(|&now| now != asked.get_value() && is_still_here()) {
            asked.set_value(now.to_owned());
            address::replace(&league_cx.address(&Tab::Player(now.to_owned())));
        }
    });
    let career = move || Career::of(LeagueContext::current(), id.get()?).map(Arc::new);
    let draw = move |career: Option<Arc<Career>>| match career {
        Some(career) => view! { <Sections career /> }.into_any(),
        None => view! { <NoSuchPlayer name=asked.get_value() /> }.into_any(),
    };
    view! {
        <ByKind tab=Tab::Player(asked.get_value())>{remount(career, draw)}</ByKind>
        {remount(move || manage.zip(id.get()), |tools| tools.map(|(manage, id)| manage(id)).into_any())}
    }
}

#[component]
fn Sections(career: Arc<Career>) -> impl IntoView {
    view! {
        <div class="player-page">
            <section class="card profile">
                <Heading career=&career />
                <Titles career=&career />
                {(!career.seats.is_empty()).then(|| view! { <Chart career=career.clone() /> })}
                <Highlights career=&career />
            </section>
            <div class="stack"><Next career=&career /><HeadToHead career=career.clone() /></div>
            <Games career=career.clone() />
        </div>
    }
}

#[component]
fn NoSuchPlayer(name: String) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let league = LeagueContext::current().league();
    let near = Name::new(&name).ok().and_then(|name| league.near_name(&name, &[])).map(|player| {
        let name = league.name_of(player);
        view! { " Did you mean "<a href=league_cx.player_href(name)><bdi>{name.to_owned()}</bdi></a>"?" }
    });
    view! { <p class="empty">{format!("This league has no player called {}.", name::isolated(&excerpt(&name)))}{near}</p> }
}
