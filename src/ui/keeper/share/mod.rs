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
use crate::league::League;
use crate::ui::components::afresh;
use crate::ui::league::Opened;

#[component]
pub fn Share() -> impl IntoView {
    let opened = Opened::here();
    // Copying the post notes it in the league, which must not disturb the post itself.
    let unposted =
        Memo::new(move |_| (Arc::new(League { last_post: None, ..League::clone(&opened.league()) }), opened.day()));
    let is_local = ["http://localhost", "http://127.0.0.1"].iter().any(|local| address::base().starts_with(local));
    let whole = Memo::new(move |_| link::of_league(&opened.league(), opened.day()).map(|payload| url(&payload)));
    let table =
        Memo::new(move |_| link::of_standings(&opened.league(), opened.day(), None).map(|payload| url(&payload)));
    let publication = Publication::watch(opened);
    view! {
        <Behind publication />
        <p class="provenance" hidden=!is_local>
            "This copy of Ladderbook runs on your own computer. Others can open its links only by pasting them into their own copy, under Leagues."
        </p>
        <div class="columns share">
            {afresh(move || unposted.get(), |_| view! { <RecapCard /> }.into_any())}
            <div class="stack">
                {afresh(move || unposted.get(), |_| view! { <Composer /> }.into_any())}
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
                    <LinkTools noun="standings link" url=table.into() />
                </section>
            </div>
        </div>
    }
}
