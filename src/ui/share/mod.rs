//! The Share tab: the choice of a group chat, a forum, a link, a live sheet or a wall, and the screen for each.

mod composer;
mod fitting;
mod lasting;
mod links;
mod members;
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
pub use self::lasting::CopyLog;
use self::lasting::{Behind, Publication};
use self::links::MembersLink;
pub use self::members::MembersShare;
pub use self::picture::RecapPicture;
pub use self::qr::{Poster, QrImage};
use self::recap::RecapCard;
pub use self::send::{LinkTools, QrPlace, url};
use crate::browser::address;
use crate::ui::app::chunks::chunked;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::remount;
use crate::ui::context::league::LeagueContext;
use crate::ui::live;

chunked!(importing, static LIVE: fn() -> AnyView = live::tab);

/// A way to share: its screen, its icon, its label and what it gives.
type Door = (Tab, &'static str, &'static str, &'static str);

const CHAT: Door = (
    Tab::Share(Some(ShareView::Chat)),
    "bubble",
    "Tell the group chat",
    "A picture of the evening, the week or the season.",
);
const WALL: Door =
    (Tab::Wall, "screen", "Show it on a wall", "The table and tonight's games, for a television or a tablet.");
const WAYS: [Door; 5] = [
    CHAT,
    (Tab::Share(Some(ShareView::Forum)), "list", "Post to a forum", "The table and the new games, as text to paste."),
    (
        Tab::Share(Some(ShareView::Link)),
        "chain",
        "Give members a link",
        "It opens the table, every game and each player's page.",
    ),
    (
        Tab::Share(Some(ShareView::Live)),
        "grid",
        "Go live with a Google Sheet",
        "One link that is always current. A Form lets anyone enter a result.",
    ),
    WALL,
];

#[component]
pub fn Share(view: Option<ShareView>) -> impl IntoView {
    let publication = Publication::watch(LeagueContext::current());
    let content = match view {
        None => view! { <h2>"How should the others see this?"</h2><Doors doors=WAYS.into() /> }.into_any(),
        Some(view) => view! { <Way view publication /> }.into_any(),
    };
    view! { <Behind publication />{content} }
}

#[component]
fn Doors(doors: Vec<Door>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let door = |(tab, icon, label, about): Door| {
        view! {
            <li>
                <a class="door" data-icon=icon href=league_cx.href(&tab)>
                    <span><span class="strong">{label}</span>" "<span class="small">{about}</span></span>
                </a>
            </li>
        }
    };
    view! { <ul class="doors share-ways">{doors.into_iter().map(door).collect_view()}</ul> }
}

#[component]
fn OtherWays() -> impl IntoView {
    view! { <div class="actions"><a class="button quiet" href=LeagueContext::current().href(&Tab::Share(None))>"‹ Other ways to share"</a></div> }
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
        ShareView::Live => LIVE.view(|tab| tab()),
        ShareView::Chat | ShareView::Forum => remount(move || unposted.get(), draw).into_any(),
    };
    let is_local = ["http://localhost", "http://127.0.0.1"].iter().any(|local| address::base().starts_with(local));
    view! {
        <div class="stack prose">
            <OtherWays />
            {card}
            <p class="provenance" hidden=!is_local || view == ShareView::Chat>
                "This copy of Ladderbook runs on your own computer. Others can open its links only by pasting them into their own copy, on Home."
            </p>
        </div>
    }
}
