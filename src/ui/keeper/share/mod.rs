//! The recap, the forum post and the league's links.

mod composer;
mod fitting;
mod lasting;
mod picture;
mod preview;
mod qr;
mod recap;
mod send;

use std::sync::Arc;

use leptos::prelude::*;

use self::composer::Composer;
use self::lasting::{Behind, LastingAddress, Publication};
use self::recap::RecapCard;
pub use self::send::{LinkTools, url};
use crate::browser::address;
use crate::formats::link;
use crate::formats::post::Links;
use crate::league::League;
use crate::league::timeline::Timeline;
use crate::model::day::Day;
use crate::ui::components::afresh;
use crate::ui::league::Opened;

#[component]
pub fn Share() -> impl IntoView {
    let opened = Opened::here();
    // Copying the post notes it in the league, which must not disturb the post itself.
    let unposted =
        Memo::new(move |_| (Arc::new(League { last_post: None, ..League::clone(&opened.league()) }), opened.day()));
    let is_local = ["http://localhost", "http://127.0.0.1"].iter().any(|local| address::base().starts_with(local));
    let publication = Publication::watch(opened);
    let draw =
        move |(league, today)| view! { <Ways timeline=Arc::new(Timeline::new(league)) today publication /> }.into_any();
    view! {
        <Behind publication />
        <p class="provenance" hidden=!is_local>
            "This copy of Ladderbook runs on your own computer. Others can open its links only by pasting them into their own copy, under Leagues."
        </p>
        {afresh(move || unposted.get(), draw)}
    }
}

#[component]
fn Ways(timeline: Arc<Timeline>, today: Day, publication: Publication) -> impl IntoView {
    let (opened, links) = (Opened::here(), Arc::new(Links::new(&timeline, today, address::base())));
    let whole = Memo::new(move |_| link::of_league(&opened.league(), today).map(|payload| url(&payload)));
    let table = Signal::stored(links.standings());
    view! {
        <div class="columns share">
            <RecapCard timeline=Arc::clone(&timeline) today />
            <div class="stack">
                <Composer timeline links />
                <LastingAddress publication />
                <section class="card">
                    <h2>"The whole league"</h2>
                    <p>"Every player, game, note and setting, as they are today: a viewer for members, a backup for you, and all that a new keeper needs."</p>
                    <p class="hint">"A member who opens it can choose “Send a result”, which makes a link for you to accept."</p>
                    <LinkTools noun="league link" url=whole.into() />
                </section>
                <section class="card">
                    <h2>"Standings only"</h2>
                    <p>"Much shorter, for tight places. It has no games, so it is no backup."</p>
                    <LinkTools noun="standings link" url=table />
                </section>
            </div>
        </div>
    }
}
