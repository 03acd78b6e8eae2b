//! Makes a post fit a site's length limit: the post's options, and the shorter versions offered when it is too long.

use std::sync::Arc;

use ladderbook::formats::post::{
    AttachedLink, FittingPlan, Post, PostBuilder, PostFormat, PostLinks, PostPlan, PostSize, StandingsReport,
};
use ladderbook::league::League;
use ladderbook::model::number::grouped;
use ladderbook::model::range::Range;
use leptos::prelude::*;

use crate::ui::components::{Checkbox, Field, Form, Input, InputMode, Select, choices};

const TOP: Range = Range::whole(1.0, 100_000.0);
/// Each kind of link with its key and label, in the order in which [`AttachedLink`] declares them.
const LINKS: [(AttachedLink, &str, &str); 5] = [
    (AttachedLink::Lasting, "lasting", "The lasting address"),
    (AttachedLink::League, "league", "The whole league"),
    (AttachedLink::Standings, "standings", "Standings only (no games)"),
    (AttachedLink::Top, "top", "Only the lines posted (no games)"),
    (AttachedLink::Nothing, "none", "No link"),
];

/// What there is to post, in any format. `report` is `None` while the "Movement since" date is unfinished or wrong.
#[derive(Clone, Copy)]
pub struct PostContent {
    pub report: Memo<Arc<Option<StandingsReport>>>,
    pub links: StoredValue<Arc<PostLinks>>,
}

impl PostContent {
    pub fn draft<T>(self, format: PostFormat, with: impl FnOnce(PostBuilder) -> T) -> Option<T> {
        let report = self.report.get();
        Some(with(PostBuilder { report: report.as_ref().as_ref()?, links: &self.links.read_value(), format }))
    }
}

/// A post's options. The browser keeps them for each league and format, so next week's post fits as this one did.
#[derive(Clone, Copy)]
pub struct PostOptions {
    top: Field<Option<f64>>,
    link: Field<AttachedLink>,
    list_games: Field<bool>,
    several: Field<bool>,
    links: &'static [(AttachedLink, &'static str, &'static str)],
}

impl PostOptions {
    pub fn new(league: &League, format: PostFormat) -> Self {
        let form = Form::in_browser(&format!("post.{}.{}", league.id, name_in_storage(format)));
        // With a lasting address the choice is stored under another key, so an older choice does not override that
        // link.
        let (key, links) = if league.address.is_empty() { ("link", &LINKS[1..]) } else { ("ending", &LINKS[..]) };
        Self {
            top: form.optional_number("top", "", TOP),
            link: form.choice(key, links[0].1, |key| LINKS.iter().find(|link| link.1 == key).map(|link| link.0)),
            list_games: form.flag("games", true),
            several: form.flag("several", false),
            links,
        }
    }

    pub fn plan(self) -> Option<PostPlan> {
        let top = self.top.get()?.map(|top| top as usize);
        Some(PostPlan {
            top,
            link: self.link.get()?,
            list_games: self.list_games.is_on(),
            several: self.several.is_on(),
        })
    }

    fn set(self, plan: PostPlan) {
        self.top.set(&plan.top.map_or(String::new(), |top| top.to_string()));
        self.link.set(LINKS[plan.link as usize].1);
        self.list_games.set_flag(plan.list_games);
        self.several.set_flag(plan.several);
    }
}

#[component]
pub fn ShapeFields(shape: PostOptions) -> impl IntoView {
    let links = choices(shape.links.iter().map(|&(_, key, label)| (key, label)));
    view! {
        <Input field=shape.top label="Only the top" hint="A number of players, or empty for all." typing=InputMode::Whole />
        <Select field=shape.link label="Link in the post" options=links />
        <Checkbox field=shape.list_games label="List the new games" />
        <Checkbox field=shape.several label="Several messages if need be" />
    }
}

/// Says whether the post fits, and if not, offers ways to shorten it.
#[component]
pub fn Fit(
    material: PostContent,
    format: PostFormat,
    shape: PostOptions,
    posts: Memo<Arc<Vec<Post>>>,
    texts: Memo<Vec<String>>,
) -> impl IntoView {
    move || {
        let plan = shape.plan()?;
        let places = format.places();
        let messages = texts.read().len();
        let size @ PostSize { used, limit, unit } = format.measure(texts.read().first()?);
        let count = format!("{} of {} {unit}", grouped(used), grouped(limit));
        if size.fits() {
            let has_lost_link = plan.link != AttachedLink::Nothing && posts.read().last()?.link.is_none();
            let loss = if has_lost_link { " It has no link, since no browser would open one so long." } else { "" };
            let verdict =
                if messages > 1 { format!("{messages} messages: each fits") } else { format!("{count}: it fits") };
            return Some(view! { <p class="hint">{format!("{verdict} on {places}.{loss}")}</p> }.into_any());
        }
        let offers = material.draft(format, |builder| {
            let offer = |offer: FittingPlan| {
                view! { <button type="button" on:click=move |_| shape.set(offer.plan)>{summary_text(offer, plan)}</button> }
            };
            builder.offers(plan).into_iter().map(offer).collect_view()
        });
        let notice = view! {
            <div class="notice warning offers">
                <p class="strong">{format!("{count}: too long for {places}.")}</p>
                <div class="actions">{offers}</div>
            </div>
        };
        Some(notice.into_any())
    }
}

/// The label of an offer's button, which says how the offer differs from the current plan.
fn summary_text(FittingPlan { plan: offer, messages }: FittingPlan, plan: PostPlan) -> String {
    let start = match offer.top {
        _ if offer.several => format!("Post it as {messages} messages"),
        Some(top) => format!("Post the top {top}"),
        None => "Post the whole table".to_owned(),
    };
    let games = if offer.list_games == plan.list_games { "" } else { " without the games" };
    let link = match offer.link {
        link if link == plan.link => "",
        AttachedLink::Nothing => ", with no link",
        AttachedLink::Top => ", with a link to just those",
        _ => ", with the standings link",
    };
    format!("{start}{games}{link}")
}

/// The format's name in the key under which browsers have stored their options, so it can never change.
fn name_in_storage(format: PostFormat) -> &'static str {
    match format {
        PostFormat::Code => "Code",
        PostFormat::BbTable => "BbTable",
        PostFormat::Markdown => "Markdown",
        PostFormat::Discord => "Discord",
    }
}
