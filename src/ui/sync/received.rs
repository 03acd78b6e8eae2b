//! What a link means to a browser that already knows its league.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::sync::changes::ChangeSet;
use ladderbook::sync::difference::Difference;
use leptos::prelude::*;

use super::following::cautions;
use super::listing::Differences;
use super::merge::{Incoming, MergeCopy, Swap};
use crate::browser::{address, clock};
use crate::ui::app::{go, route};
use crate::ui::components::{Fold, Title};
use crate::ui::context::league::LeagueContext;
use crate::ui::context::library::LibraryContext;
use crate::ui::results::InWhichLeague;
use crate::ui::share::LinkTools;

const MOVED_ON: &str = "Your copy has moved on to this link.";

/// The screen of a change link.
#[component]
pub fn ReceivedChanges(changes: Arc<ChangeSet>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let League { id, name, rules, .. } = changes.part.league.clone();
    let title = format!("Changes to {name}");
    let draw = move |league: Option<Arc<League>>| {
        match league {
        Some(league) => {
            let incoming = Incoming::Changes(Arc::clone(&changes));
            view! { <Swap into=league.id.clone() incoming /> }.into_any()
        }
        None => view! {
            <p class="strong">"That league is not kept in this browser, and this link holds only changes to it."</p>
            <p>"Ask the other organiser to choose “Send the whole league”, below their code. If you keep it in an installed app or another browser, paste this link there on Home."</p>
            <LinkTools noun="change link" url=Signal::stored(Ok(address::base() + &address::fragment())) />
        }
        .into_any(),
    }
    };
    let candidates = move || match library_cx.kept(&id) {
        Some(league) => vec![league],
        None => library_cx.kept_as(&id, &name, &rules),
    };
    view! {
        <Title text=title />
        <p class="intro">"Anyone can make a link like this. Check who sent it."</p>
        <section class="card slim merge"><InWhichLeague candidates draw /></section>
    }
}

/// Over a linked league of this day. `seen` is an earlier link to it that was opened here, with its day.
#[component]
pub fn SinceLastTime(day: Day, seen: Option<(League, Day)>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let league_cx = LeagueContext::current();
    let linked = league_cx.league();
    let has_log = league_cx.has_log();
    let stored_league = library_cx.stored_league(&linked.id);
    let since = |earlier: &League, earlier_day: Day| {
        let difference = (has_log && !earlier.log.is_empty()).then(|| Difference::between(earlier, &linked));
        view! { <Verdict earlier_day difference /> }.into_any()
    };
    match stored_league
        .and_then(|stored_league| Some((Arc::clone(stored_league.league()?), stored_league.local_state.followed_to)))
    {
        Some((mine, None)) if has_log && Incoming::Whole(Arc::clone(&linked)).has_news_for(&mine) => {
            let table = route::league(&mine.id);
            let on_merged = Callback::new(move |()| go(&table));
            view! { <section class="card question merge"><MergeCopy into=mine.id.clone() theirs=linked on_merged /></section> }.into_any()
        }
        Some((_, None)) => ().into_any(),
        // A copy that is dated in the future says nothing about which is later.
        Some((mine, Some(followed_to)))
            if (clock::is_future(followed_to) || linked.is_later(day, &mine, followed_to))
                && (has_log || mine.log.is_empty()) =>
        {
            let cautions = cautions(Some(&mine), &linked, day);
            if !cautions.is_empty() {
                return view! { <ConfirmLink mine linked day cautions /> }.into_any();
            }
            let later = Arc::clone(&linked);
            let done = (linked != mine).then_some(MOVED_ON);
            Effect::new(move || untrack(|| library_cx.follow(Arc::clone(&later), day, done)));
            since(&mine, followed_to)
        }
        _ => match seen.filter(|(earlier, earlier_day)| linked.is_later(day, earlier, *earlier_day)) {
            Some((earlier, earlier_day)) => since(&earlier, earlier_day),
            None => ().into_any(),
        },
    }
}

/// Asks whether a doubtful link is to replace the followed copy.
#[component]
fn ConfirmLink(mine: Arc<League>, linked: Arc<League>, day: Day, cautions: Vec<String>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let difference = Difference::between(&mine, &linked);
    let details = (!difference.is_empty())
        .then(|| view! { <Fold summary="What is different"><Differences difference=difference.clone() /></Fold> });
    let replace = move |_| {
        go(&route::league(&linked.id));
        library_cx.follow(Arc::clone(&linked), day, Some(MOVED_ON));
    };
    view! {
        <section class="card question">
            <h2>"Replace the copy that you follow?"</h2>
            <p>{cautions.join(" ")}</p>
            {details}
            <div class="actions">
                <a class="button primary" href=route::league(&mine.id)>"Stay with my copy"</a>
                <button type="button" on:click=replace>"Replace it with this one"</button>
            </div>
        </section>
    }
}

/// `difference` is `None` if either version has standings alone.
#[component]
fn Verdict(earlier_day: Day, difference: Option<Difference>) -> impl IntoView {
    difference.map(|difference| {
        let words = format!("You saw this league as of {}. {}", earlier_day.long_format(), difference.verdict());
        let is_warning = difference.changes_old_entries();
        let details = (!difference.is_empty())
            .then(|| view! { <Fold summary="What is different"><Differences difference=difference.clone() /></Fold> });
        view! { <div class="notice since" class:warning=is_warning><p>{words}</p>{details}</div> }
    })
}
