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

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::link;
use ladderbook::formats::post::PostLinks;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use leptos::prelude::*;

use self::composer::Composer;
use self::lasting::{Behind, LastingAddress, Publication};
use self::recap::RecapCard;
pub use self::send::{LinkTools, url};
use crate::browser::address;
use crate::ui::components::{Fold, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;

#[component]
pub fn Share() -> impl IntoView {
    let league_cx = LeagueContext::current();
    // Copying the post sets `last_post`. This memo leaves that out, so that copying does not redraw the post.
    let unposted = Memo::new(move |_| {
        (Arc::new(League { last_post: None, ..League::clone(&league_cx.league()) }), league_cx.day())
    });
    let is_local = ["http://localhost", "http://127.0.0.1"].iter().any(|local| address::base().starts_with(local));
    let publication = Publication::watch(league_cx);
    let draw = move |(league, today)| {
        view! { <ShareCards timeline=Arc::new(Timeline::new(league)) today publication /> }.into_any()
    };
    view! {
        <Behind publication />
        <p class="provenance" hidden=!is_local>
            "This copy of Ladderbook runs on your own computer. Others can open its links only by pasting them into their own copy, under Leagues."
        </p>
        {remount(move || unposted.get(), draw)}
    }
}

#[component]
fn ShareCards(timeline: Arc<Timeline>, today: Day, publication: Publication) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let links = Arc::new(PostLinks::new(&timeline, today, address::base()));
    let link_to = move |league: &League| link::of_league(league, today).map(|payload| url(&payload));
    let for_members = Memo::new(move |_| link_to(&league_cx.league().for_members()));
    let for_organisers = Memo::new(move |_| link_to(&league_cx.league()));
    let table = Signal::stored(links.standings());
    view! {
        <div class="columns share">
            <RecapCard timeline=Arc::clone(&timeline) today />
            <div class="stack">
                <Composer timeline links />
                <LastingAddress publication />
                <section class="card">
                    <h2>"The league, for members"</h2>
                    <p>"Every player and game, as they are today. A member who opens it can choose “Send a result”, which makes a link for you to accept."</p>
                    <LinkTools noun="league link" url=for_members.into() />
                    <NoteSharing />
                </section>
                <section class="card">
                    <h2>"Standings only"</h2>
                    <p>"The table without its games. It is much shorter, for tight places."</p>
                    <LinkTools noun="standings link" url=table />
                </section>
                <section class="card">
                    <h2>"For a fellow organiser"</h2>
                    <p>"Everything that this copy of the league holds, notes and former names included. Send it privately, and do not post it."</p>
                    <Fold summary="Make an organiser's link"><LinkTools noun="organiser's link" url=for_organisers.into() /></Fold>
                </section>
            </div>
        </div>
    }
}

/// The switch for whether members' links, posts and files include notes. They never include former names.
#[component]
fn NoteSharing() -> impl IntoView {
    let editor_cx = EditorContext::current();
    let is_shared = move || editor_cx.league_cx.league().share_notes;
    let toggle = move |_| {
        let share = !is_shared();
        let save = match share {
            true => SaveOptions::new("sharing notes", "From now on, members can read every note."),
            false => SaveOptions::new(
                "keeping notes private",
                "From now on, notes are left out. Links already sent keep them.",
            ),
        };
        editor_cx.save(save, &|league| {
            league.share_notes = share;
            Ok(())
        });
    };
    let state = move || match is_shared() {
        true => "Members' links, posts and the published file include every note. They never include former names.",
        false => "Members' links, posts and the published file leave out notes and former names.",
    };
    view! {
        <p class="hint">{state}</p>
        <div class="actions">
            <button type="button" class="quiet" on:click=toggle>
                {move || if is_shared() { "Keep notes private" } else { "Share notes with members" }}
            </button>
        </div>
    }
}
