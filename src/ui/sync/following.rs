//! Following a league, as a member does, and keeping it, as an organiser does.

use std::sync::Arc;

use ladderbook::formats::published;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number::grouped;
use ladderbook::sync::difference::Difference;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::library::BackupState;
use crate::ui::app::{go, route};
use crate::ui::components::Fold;
use crate::ui::context::editor::EditorContext;
use crate::ui::context::league::LeagueContext;
use crate::ui::context::library::LibraryContext;
use crate::ui::settings::removal::Reason;

impl LibraryContext {
    /// A league that this browser keeps, and does not merely follow.
    pub fn kept(self, id: &str) -> Option<Arc<League>> {
        self.stored_league(id).filter(|stored_league| !stored_league.is_followed())?.league().cloned()
    }

    pub fn all_kept(self) -> Vec<Arc<League>> {
        self.leagues().into_iter().filter(|league| self.kept(&league.id).is_some()).collect()
    }

    /// The kept leagues that a link to that one may be meant for.
    pub fn kept_as(self, id: &str, name: &str, rules: &Rules) -> Vec<Arc<League>> {
        self.all_kept().into_iter().filter(|league| league.may_be(id, name, rules)).collect()
    }

    /// Without `done` it says nothing, unless it fails.
    pub(super) fn follow(self, league: Arc<League>, day: Day, done: Option<&str>) {
        // A day that has not come would make every real link count as older.
        let day = if clock::is_future(day) { clock::today() } else { day };
        let id = league.id.clone();
        let label = format!("following {} as of {}", league.name, day.long_format());
        match self.change(|library| library.follow(league, day, &label)) {
            Ok(()) => done.map_or((), |done| self.show(self.outcome(&id, &label, done))),
            Err(refusal) => self.show_message(refusal),
        }
    }

    /// With a day it follows the league as of then, and without one it keeps it.
    pub fn set_following(self, id: &str, day: Option<Day>) {
        let (label, done) = match day {
            Some(_) => ("only following the league", "You now follow this league, and send results to its keeper."),
            None => ("keeping the league", "You now keep this copy, and can record games in it."),
        };
        match self.change(|library| library.set_following(id, day, label)) {
            Ok(()) => {
                go(&route::league(id));
                self.show(self.outcome(id, label, done));
            }
            Err(refusal) => self.show_message(refusal),
        }
    }
}

/// Why a link of this day should not become the followed copy unasked, if there is any reason.
pub(super) fn cautions(mine: Option<&League>, linked: &League, day: Day) -> Vec<String> {
    let future = clock::is_future(day).then(|| {
        format!(
            "This link is dated {}, which is in the future. A clock is wrong, or the link is made up.",
            day.long_format()
        )
    });
    let loss = match mine.map_or(0, |mine| Difference::between(mine, linked).deleted.count) {
        0 => None,
        1 => Some("It lacks 1 result that your copy has.".to_owned()),
        count => Some(format!("It lacks {} results that your copy has.", grouped(count))),
    };
    future.into_iter().chain(loss).collect()
}

/// What "Keep" asks about a linked league that this browser does not keep.
#[component]
pub fn Roles(league: Arc<League>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let day = LeagueContext::current().day();
    let league = StoredValue::new(league);
    let id = league.get_value().id.clone();
    let followed_to = library_cx
        .stored_league(&league.get_value().id)
        .and_then(|stored_league| stored_league.local_state.followed_to);
    let follow = move |_| {
        let league = league.get_value();
        go(&route::league(&league.id));
        library_cx.follow(league, day, Some("You follow this league. Open a newer link, and your copy moves on."));
    };
    let cautions = cautions(library_cx.league(&id).as_deref(), &league.get_value(), day);
    let cautions = (!cautions.is_empty()).then(|| view! { <p class="provenance">{cautions.join(" ")}</p> });
    if let Some(followed_to) = followed_to {
        return view! {
            <p class="strong">{format!("You follow this league already, as of {}.", followed_to.long_format())}</p>
            {cautions}
            <div class="actions">
                <a class="button primary" href=route::league(&id)>"Open my copy"</a>
                <button type="button" on:click=follow>"Use this link instead"</button>
            </div>
        }
        .into_any();
    }
    let has_log = LeagueContext::current().has_log();
    let keep = move |_| {
        let done = match has_log {
            true => "Kept in this browser. Games that you record here can be merged with the other copy's.",
            false => "Kept in this browser, starting from these ratings.",
        };
        let league = league.get_value();
        library_cx.add(League::clone(&league), BackupState::of_copy(&league), done);
    };
    let omission = if has_log {
        (!league.read_value().omitted.is_empty()).then_some(
            "This is a members' link, so it leaves out notes and former names. \
             To get them, ask an organiser for their link or a backup, and merge it.",
        )
    } else {
        Some(
            "This link has no games, so a league kept from it starts afresh from these ratings, and cannot be merged \
             with the original. To take the league over, ask for the organiser's link or a backup.",
        )
    };
    let [following, keeping, keeper] = match league.read_value().owner() {
        Some(_) => [
            "For someone else's rating. Your copy moves on when you open a newer link.",
            "Keep it as my own",
            "For your own rating. The calculator then starts from it.",
        ],
        None => [
            match LeagueContext::current().is_published() {
                true => "For a member. Your copy is brought up to date from this link whenever you open it.",
                false => {
                    "For a member. You send results to the keeper, and your copy moves on when you open a newer link."
                }
            },
            "Keep it as an organiser",
            "For its keeper, or a helper at a club night. You record games yourself.",
        ],
    };
    view! {
        {cautions}
        <div class="ways-to-keep">
            <button type="button" class="primary" on:click=follow>"Follow it"</button>
            <p class="hint">{following}</p>
            <button type="button" on:click=keep>{keeping}</button>
            <p class="hint">{keeper}</p>
            {omission.map(|omission| view! { <p class="hint">{omission}</p> })}
        </div>
    }
    .into_any()
}

/// Over a followed league.
#[component]
pub fn FollowedBanner() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let stop = move |_| library_cx.ask_to_remove(&league_cx.league().id, Reason::StopFollowing);
    let address = league_cx.league().address.clone();
    let latest = move || {
        (!address.is_empty())
            .then(|| view! { <a class="button" href=published::fragment_of(&address)>"Open the latest table"</a> })
    };
    view! {
        <div class="notice since">
            <Fold summary=format!("Following, as of {}", league_cx.day().long_format())>
                <p class="hint">"Your copy moves on when you open a newer link from the keeper."</p>
                <div class="actions">
                    {latest()}
                    <button type="button" on:click=move |_| library_cx.set_following(&league_cx.league().id, None)>"Keep it as an organiser"</button>
                    <button type="button" on:click=stop>"Stop following"</button>
                </div>
            </Fold>
        </div>
    }
}
