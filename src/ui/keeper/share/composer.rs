//! The choices that shape the post, and the buttons that hand it on.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::ShareData;

use super::preview::Appearance;
use super::send::{ShareButton, url};
use crate::formats::post::{self, Attached, Coverage, Drafter, Format, Plan};
use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::model::number::grouped;
use crate::model::range::Range;
use crate::ui::components::{
    Checkbox, CopyButton, Field, Fold, Form, Input, Problem, Select, Typing, choices, post_format, post_formats,
    read_day,
};
use crate::ui::keeper::editing::Editing;

/// How far back a league's first post looks.
const FIRST_POST_DAYS: i32 = 7;
const TOP: Range = Range::whole(1.0, 100_000.0);
/// In the order of [`Attached::ALL`].
const LINKS: [(&str, &str); 4] = [
    ("league", "The whole league"),
    ("standings", "Standings only (no backup)"),
    ("top", "Only the lines posted (no backup)"),
    ("none", "No link"),
];

#[derive(Clone, Copy)]
struct Fields {
    since: Field<Option<Day>>,
    top: Field<Option<f64>>,
    link: Field<Attached>,
    list_games: Field<bool>,
}

/// The league's state in the post before this one. The tab keeps it, so that coming back to copy the same post
/// again gives the same movement.
#[derive(Clone, Copy)]
struct LastPost {
    day: Field<Option<Day>>,
    entries: Field<usize>,
}

impl LastPost {
    fn new(league: &League) -> Self {
        let memory = Form::in_tab(&format!("posted/{}", league.id));
        Self { day: memory.optional_day("day", None), entries: memory.count("entries", 0, usize::MAX) }
    }

    fn before(self, league: &League, now: Cutoff) -> Option<Cutoff> {
        if league.last_post != Some(now) || !self.entries.is_unusual() && !self.day.is_unusual() {
            return league.last_post;
        }
        Some(Cutoff { day: self.day.get()??, entries: self.entries.get()? })
    }

    fn keep(self, post: Option<Cutoff>) {
        self.day.set(&post.map_or(String::new(), |post| post.day.to_string()));
        self.entries.set(&post.map_or(1, |post| post.entries).to_string());
    }
}

#[component]
pub fn Composer() -> impl IntoView {
    let Editing { keeper, opened } = Editing::here();
    let league = opened.league();
    let (now, memory) = (Cutoff { day: opened.day(), entries: league.log.len() }, LastPost::new(&league));
    let last_post = memory.before(&league, now);
    // Whoever takes over from this post's link then counts their movement from it.
    let drafter = StoredValue::new(Arc::new(Drafter::new(
        League { last_post: Some(now), ..League::clone(&league) },
        now.day,
        url(""),
    )));
    let start = last_post.map_or(now.day.plus_days(-FIRST_POST_DAYS), |post| post.day).to_string();
    // A new name for each period, so that a date chosen for one post does not linger in the next.
    let (form, format) = (Form::in_tab(&format!("share/{}/{start}", league.id)), post_format());
    let fields @ Fields { since, top, link, list_games } = Fields {
        since: form.optional("since", &start, move |text| match read_day(text)? {
            day if day > now.day => Err(Problem::Wrong("That day has not come yet.".to_owned())),
            day => Ok(day),
        }),
        top: form.optional_number("top", "", TOP),
        link: form.choice("link", LINKS[0].0, |key| Some(Attached::ALL[LINKS.iter().position(|link| link.0 == key)?])),
        list_games: form.flag("games", true),
    };
    let plan = move || {
        let since = since.get()?.map(|day| last_post.filter(|post| post.day == day).unwrap_or(Cutoff::end_of(day)));
        let coverage =
            Coverage { day: now.day, since, top: top.get()?.map(|top| top as usize), list_games: list_games.is_on() };
        Some((Plan { coverage, link: link.get()? }, format.get()?))
    };
    let text = Memo::new(move |_| plan().map(|(plan, format)| drafter.read_value().post(plan).render(format)));
    let on_sent = Callback::new(move |()| {
        memory.keep(last_post);
        // If another tab has deleted the league, there is no next post to count from this one.
        let _ = keeper.change(|library| library.mark_posted(&league.id, now));
    });
    let length = move || Some(length(&drafter.get_value(), plan()?, post::length(&text.get()?), fields));
    let appearance = move || match plan() {
        Some((plan, format)) => view! { <Appearance post=drafter.read_value().post(plan) format /> }.into_any(),
        None => view! { <p class="waiting">"The post appears when every field holds a valid value."</p> }.into_any(),
    };
    let hint = last_post.map_or("Next time, it counts from this post.".to_owned(), |post| {
        format!("Your last post was on {}.", post.day.spelled())
    });
    view! {
        <div class="composer">
            <section class="card">
                <h2>"Post the standings"</h2>
                <Select field=format label="Post format" options=post_formats() />
                <Input field=since label="Movement since" hint typing=Typing::Date />
                <Fold summary="Shorten it" open=top.is_unusual() || link.is_unusual() || list_games.is_unusual()>
                    <div class="stack">
                        <Input field=top label="Only the top" hint="A number of players, or empty for all." typing=Typing::Whole />
                        <Select field=link label="Link in the post" options=choices(LINKS) />
                        <Checkbox field=list_games label="List the new games" />
                    </div>
                </Fold>
                <div class="stack" role="status">{length}</div>
                <div class="actions sending">
                    <CopyButton label="Copy the post" text class="primary" on_copied=on_sent />
                    <ShareButton noun="post" text=text.into() put=ShareData::set_text on_sent />
                </div>
            </section>
            <section class="card">
                <h2>"Preview"</h2>
                {appearance}
                <Fold summary="The text to paste"><pre role="group" tabindex="0" aria-label="The post's text">{text}</pre></Fold>
            </section>
        </div>
    }
}

/// Whether the post fits, and if not, the ways to shorten it.
fn length(drafter: &Drafter, (plan, format): (Plan, Format), length: usize, fields: Fields) -> AnyView {
    let count = format!("{} of {} characters", grouped(length), grouped(format.limit()));
    if length <= format.limit() {
        let has_lost_link = plan.link != Attached::Nothing && drafter.post(plan).link.is_none();
        let loss = if has_lost_link { " It has no link, since no browser would open one so long." } else { "" };
        return view! { <p class="hint">{format!("{count}: it fits on {}.{loss}", format.places())}</p> }.into_any();
    }
    let offer = |shorter: Plan| {
        let top = shorter.coverage.top;
        let lines = top.map_or("the whole table".to_owned(), |top| format!("the top {top}"));
        let link = match shorter.link {
            link if link == plan.link => "",
            Attached::Nothing => " with no link",
            Attached::Top => " with a link to just those",
            _ => " with the standings link",
        };
        let choose = move |_| {
            fields.top.set(&top.map_or(String::new(), |top| top.to_string()));
            fields.link.set(LINKS[shorter.link as usize].0);
        };
        view! { <button type="button" on:click=choose>{format!("Post {lines}{link}")}</button> }
    };
    view! {
        <div class="notice warning">
            <p class="strong">{format!("{count}: too long for {}.", format.places())}</p>
            <div class="actions">{drafter.shorter(plan, format).into_iter().map(offer).collect_view()}</div>
        </div>
    }
    .into_any()
}
