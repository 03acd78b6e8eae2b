//! The link for members, and the rarer links below it.

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::link;
use ladderbook::formats::post::{self, PostLinks};
use ladderbook::league::League;
use leptos::prelude::*;

use super::lasting::{AddressForm, LastingAddress, Publication};
use super::send::{LinkTools, url};
use crate::browser::address;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::Fold;
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;

/// Offers the lasting address if the league has one, and otherwise a snapshot.
#[component]
pub fn MembersLink(publication: Publication) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let link_to = move |league: &League| link::of_league(league, league_cx.day()).map(|payload| url(&payload));
    let for_members = Memo::new(move |_| link_to(&league_cx.league().for_members()));
    let for_organisers = Memo::new(move |_| link_to(&league_cx.league()));
    let table = Memo::new(move |_| {
        PostLinks::new(&Timeline::new(league_cx.league()), league_cx.day(), address::base()).standings()
    });
    let lasting = Memo::new(move |_| post::lasting_address(&league_cx.league(), &address::base()));
    let snapshot = move |class: &'static str| {
        view! {
            <p>"The link holds the league as it is today, so send a new one after more games. Members can also use it to send you results."</p>
            <LinkTools noun="league link" url=for_members.into() class />
        }
    };
    let main = move || {
        match lasting.get() {
        Some(url) => view! {
            <LastingAddress publication url />
            <Fold summary="Change or remove the lasting address"><AddressForm /></Fold>
        }
        .into_any(),
        None => view! {
            {snapshot("primary")}
            <Fold summary="Set up a link that stays current">
                <p>"Members bookmark one short address, and you replace one file on this page's host after each evening."</p>
                <p>"If the host is not yours, "<a href=league_cx.href(&Tab::Share(Some(ShareView::Live)))>"use a Google Sheet or GitHub"</a>"."</p>
                <AddressForm />
            </Fold>
        }
        .into_any(),
    }
    };
    view! {
        <section class="card">
            <h2>"Give members a link"</h2>
            {main}
            <Fold summary="Notes, and other links">
                <div class="stack">
                    <NoteSharing />
                    <Show when=move || lasting.read().is_some()><h3>"A link to today's league"</h3>{snapshot("")}</Show>
                    <h3>"The table only"</h3>
                    <p>"This link leaves out the games, so it is much shorter."</p>
                    <LinkTools noun="standings link" url=table.into() />
                    <h3>"For a fellow organiser"</h3>
                    <p>"This link holds everything, with notes and former names. Send it privately, and do not post it."</p>
                    <LinkTools noun="organiser's link" url=for_organisers.into() />
                    <a href=league_cx.href(&Tab::Merge)>"Swap games with another phone"</a>
                </div>
            </Fold>
        </section>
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
            true => SaveOptions::new("sharing notes", "Members can now read notes."),
            false => SaveOptions::new("keeping notes private", "New links leave out notes."),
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
