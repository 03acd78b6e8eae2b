//! The Share tab: the choice of a group chat, a forum or a link, and the screen for each.

mod composer;
mod fitting;
mod lasting;
mod links;
mod picture;
mod preview;
mod qr;
mod recap;
mod send;

use std::sync::Arc;

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::post::PostLinks;
use ladderbook::league::League;
use leptos::prelude::*;

use self::composer::Composer;
use self::lasting::{Behind, Publication};
use self::links::MembersLink;
use self::recap::RecapCard;
pub use self::send::{LinkTools, QrPlace, url};
use crate::browser::address;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::remount;
use crate::ui::context::league::LeagueContext;

/// Each way to share, with its icon, its label and what it gives.
const WAYS: [(ShareView, &str, &str, &str); 3] = [
    (ShareView::Chat, "bubble", "Tell the group chat", "A picture of the evening, the week or the season."),
    (ShareView::Forum, "list", "Post to a forum", "The table and the new games, as text to paste."),
    (ShareView::Link, "chain", "Give members a link", "It opens the table, every game and each player's page."),
];

#[component]
pub fn Share(view: Option<ShareView>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let publication = Publication::watch(league_cx);
    let way = |(view, icon, label, about): (ShareView, &'static str, &'static str, &'static str)| {
        view! {
            <li>
                <a class="door" data-icon=icon href=league_cx.href(&Tab::Share(Some(view)))>
                    <span><span class="strong">{label}</span>" "<span class="small">{about}</span></span>
                </a>
            </li>
        }
    };
    let content = match view {
        None => view! { <h2>"How should the others see this?"</h2><ul class="doors share-ways">{WAYS.map(way)}</ul> }
            .into_any(),
        Some(view) => view! { <Way view publication /> }.into_any(),
    };
    view! { <Behind publication />{content} }
}

#[component]
fn Way(view: ShareView, publication: Publication) -> impl IntoView {
    let league_cx = LeagueContext::current();
    // Copying the post sets `last_post`. This memo leaves that out, so that copying does not redraw the post.
    let unposted = Memo::new(move |_| {
        (Arc::new(League { last_post: None, ..League::clone(&league_cx.league()) }), league_cx.day())
    });
    let draw = move |(league, today)| {
        let timeline = Arc::new(Timeline::new(league));
        if view == ShareView::Chat {
            return view! { <RecapCard timeline today /> }.into_any();
        }
        let links = Arc::new(PostLinks::new(&timeline, today, address::base()));
        view! { <Composer timeline links /> }.into_any()
    };
    let card = match view {
        ShareView::Link => view! { <MembersLink publication /> }.into_any(),
        ShareView::Chat | ShareView::Forum => remount(move || unposted.get(), draw).into_any(),
    };
    let is_local = ["http://localhost", "http://127.0.0.1"].iter().any(|local| address::base().starts_with(local));
    view! {
        <div class="stack prose">
            <div class="actions"><a class="button quiet" href=league_cx.href(&Tab::Share(None))>"‹ Other ways to share"</a></div>
            {card}
            <p class="provenance" hidden=!is_local || view == ShareView::Chat>
                "This copy of Ladderbook runs on your own computer. Others can open its links only by pasting them into their own copy, on Home."
            </p>
        </div>
    }
}
