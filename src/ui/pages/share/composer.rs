//! The choices that shape the post, and the buttons that hand it on.

use std::sync::Arc;

use super::preview;
use crate::formats::post::{self, Attached, Coverage, Drafter, Plan};
use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::model::number::grouped;
use crate::model::range::Range;
use crate::ui::kit::{Form, Values, View, announced, button, card, fold, group, live, nothing, para, text};
use crate::ui::opened::Opened;
use crate::ui::parts::copy::{Make, copy_button};
use crate::ui::parts::post::FormatChoice;
use crate::ui::parts::send;
use crate::ui::state;

/// How far back a league's first post looks.
const FIRST_POST_DAYS: i32 = 7;
const TOP: Range = Range::whole(1.0, 100_000.0);
const LINKS: [(&str, &str); 4] = [
    ("league", "The whole league"),
    ("standings", "Standings only (no backup)"),
    ("top", "Only the lines posted (no backup)"),
    ("none", "No link"),
];

pub struct Composer {
    drafter: Drafter,
    id: String,
    form: Form,
    format: FormatChoice,
    /// The league's state in this post.
    now: Cutoff,
    /// Its state in the post before.
    last_post: Option<Cutoff>,
    /// Keeps `last_post` for the tab, so that coming back to copy the same post again gives the same movement.
    memory: Form,
}

impl Composer {
    /// The controls, and the preview.
    pub fn cards(opened: &Opened) -> [View; 2] {
        let composer = Arc::new(Self::new(opened));
        let [for_length, for_preview, for_text] = [(); 3].map(|()| Arc::clone(&composer));
        let markup: Make =
            Arc::new(move || Some(for_text.drafter.post(for_text.read()?).render(for_text.format.get())));
        let length = live(move || for_length.read().map_or_else(nothing, |plan| for_length.length(plan)));
        let appearance = live(move || match for_preview.read() {
            Some(plan) => preview::appearance(&for_preview.drafter.post(plan), for_preview.format.get()),
            None => para("waiting", "The post appears when every field holds a valid value."),
        });
        let (mut controls, as_text) = (composer.fields(), preview::as_text(Arc::clone(&markup)));
        controls.extend([announced("stack", length), composer.buttons(markup)]);
        [card("Post the standings", controls), card("Preview", vec![appearance, as_text])]
    }

    fn new(opened: &Opened) -> Self {
        let (league, now) = (&opened.league, Cutoff { day: opened.day, entries: opened.league.log.len() });
        let memory = Form::in_tab(&format!("posted/{}", league.id), Values::default());
        let last_post = if league.last_post == Some(now) && memory.is_on("entries") {
            Day::from_iso(&memory.get("day")).map(|day| Cutoff { day, entries: memory.count("entries", 0, usize::MAX) })
        } else {
            league.last_post
        };
        let mut defaults = Values::default();
        defaults.set("since", &last_post.map_or(now.day.plus_days(-FIRST_POST_DAYS), |post| post.day).to_string());
        defaults.set("link", LINKS[0].0);
        defaults.set_flag("games", true);
        // Whoever takes over from this post's link then counts their movement from it.
        let drafter = Drafter::new(League { last_post: Some(now), ..League::clone(league) }, now.day, send::url(""));
        // A new name for each period, so that a date chosen for one post does not linger in the next.
        let form = Form::in_tab(&format!("share/{}/{}", league.id, defaults.query()), defaults);
        Self { drafter, id: league.id.clone(), form, format: FormatChoice::new(), now, last_post, memory }
    }

    fn read(&self) -> Option<Plan> {
        let mut reader = self.form.reader();
        let since = reader.optional_day("since");
        if since > Some(self.now.day) {
            reader.refuse("since", "That day has not come yet.");
        }
        let since = since.map(|day| self.last_post.filter(|post| post.day == day).unwrap_or(Cutoff::end_of(day)));
        let top = reader.optional_number("top", TOP).map(|top| top as usize);
        let link = Attached::ALL[reader.choice("link", &LINKS.map(|(key, _)| key))];
        let coverage = Coverage { day: self.now.day, since, top, list_games: self.form.is_on("games") };
        reader.finish(Plan { coverage, link })
    }

    fn fields(&self) -> Vec<View> {
        let form = self.form;
        let hint = match self.last_post {
            Some(post) => format!("Your last post was on {}.", post.day.spelled()),
            None => "Next time, it counts from this post.".to_owned(),
        };
        let contents = fold(text("Shorten it"), form.has_changed(&["top", "link", "games"]), move || {
            let top = form.field("top", "Only the top").hint("A number of players, or empty for all.");
            let link = form.field("link", "Link in the post").select(&LINKS);
            group("stack", vec![top.whole(), link, form.field("games", "List the new games").checkbox()])
        });
        vec![self.format.field(true), form.field("since", "Movement since").hint(&hint).date(), contents]
    }

    fn length(&self, plan: Plan) -> View {
        let format = self.format.get();
        let length = post::length(&self.drafter.post(plan).render(format));
        let count = format!("{} of {} characters", grouped(length), grouped(format.limit()));
        if length <= format.limit() {
            return para("hint", &format!("{count}: it fits on {}.", format.places()));
        }
        let offers = self.drafter.shorter(plan, format).into_iter().map(|shorter| self.offer(plan, shorter));
        let excess = para("strong", &format!("{count}: too long for {}.", format.places()));
        group("notice warning", vec![excess, group("actions", offers.collect())])
    }

    fn offer(&self, current: Plan, shorter: Plan) -> View {
        let (form, top, mut values) = (self.form, shorter.coverage.top, Values::default());
        values.set("top", &top.map_or(String::new(), |top| top.to_string()));
        values.set("link", LINKS[shorter.link as usize].0);
        let lines = top.map_or("the whole table".to_owned(), |top| format!("the top {top}"));
        let link = match shorter.link {
            link if link == current.link => "",
            Attached::Nothing => " with no link",
            Attached::Top => " with a link to just those",
            _ => " with the standings link",
        };
        button("", &format!("Post {lines}{link}"), move || form.set_all(&values))
    }

    fn buttons(self: Arc<Self>, make: Make) -> View {
        let (for_copy, for_share) = (Arc::clone(&self), Arc::clone(&make));
        let copy = copy_button("primary", "Copy the post", Arc::new(move || make().inspect(|_| for_copy.remember())));
        group(
            "actions sending",
            vec![copy, send::share_button("text", "post", for_share, Arc::new(move || self.remember()))],
        )
    }

    fn remember(&self) {
        self.memory.set("day", &self.last_post.map_or(String::new(), |post| post.day.to_string()));
        self.memory.set("entries", &self.last_post.map_or(0, |post| post.entries).to_string());
        // If another tab has deleted the league, there is no next post to count from this one.
        let _ = state::change_library_unseen(|library| library.mark_posted(&self.id, self.now));
    }
}
