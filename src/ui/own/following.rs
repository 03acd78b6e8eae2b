//! Keeps a calculator's own rating, counts and settings at those of the user's record, until they type others.
//!
//! The values are ordinary fields, so the address gives anyone the same answer. One more field, `mine`, says that they
//! follow the record.

use ladderbook::league::League;
use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use ladderbook::model::variant::Variant;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use super::OwnRecord;
use crate::ui::app::{Query, route};
use crate::ui::components::{Field, Form, rating_text};
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::screens;
use crate::ui::systems::shared::shared_keys;

/// A calculator's tie to the user's own record.
#[derive(Clone, Copy)]
pub struct Following {
    pub own: Memo<Option<OwnRecord>>,
    mine: Field<String>,
    /// The name of the game in progress that the calculator holds. It is empty for any other game.
    pub game: Field<String>,
}

impl Following {
    pub fn new(system: &Rules, form: Form) -> Self {
        let library_cx = LibraryContext::current();
        let (system, mine) = (system.clone(), form.text(&shared_keys::MINE, ""));
        let own = Memo::new(move |_| OwnRecord::find(library_cx, &system, Some(&mine.text())));
        Self { own, mine, game: form.text(&shared_keys::GAME, "") }
    }

    pub fn is_on(self) -> bool {
        self.own.read().as_ref().is_some_and(|own| own.league.id == self.mine.text())
    }

    /// Follows the record with this id.
    pub fn start(self, id: &str) {
        self.mine.set(id);
    }

    /// A button that puts the record's figures into the calculator.
    pub fn button(self) -> impl IntoView {
        let start = move |_| self.own.get().map_or((), |own| self.start(&own.league.id));
        view! { <button type="button" on:click=start>"Use my rating"</button> }
    }

    fn keep_up(self, form: Form) {
        // The effect returns the figures that it last put in. If a field differs from those, the user has changed it.
        Effect::new(move |applied: Option<Option<Query>>| {
            let (changes, own) = (form.changes(), self.own.get()?);
            let is_untouched = changes.iter().all(|(key, _)| key == &*shared_keys::MINE);
            if !self.is_on() && !changes.is_empty() && self.mine.text() != shared_keys::ANY_RECORD {
                return None;
            }
            let screens = screens(&own.league.rules);
            let rating_key = screens.own_rating(&changes);
            let mut figures = screens.settings();
            figures.extend(&screens.own_counts(&own.record));
            let deviation =
                own.league.system().deviation(&own.record).map(|it| (shared_keys::deviation_beside(&rating_key), it));
            let exact = Vec::from_iter([(rating_key, own.record.rating)].into_iter().chain(deviation));
            exact.iter().for_each(|(key, number)| figures.set(key, &rating_text(*number)));
            let differs = |(key, text): &(&str, &str)| form.control(key).is_some_and(|field| field.text() != *text);
            let applied = applied.flatten().filter(|_| self.is_on()).unwrap_or_default();
            if applied == figures {
                let is_edited = figures.iter().any(|figure| differs(&figure));
                is_edited.then(|| self.mine.set(""));
                return (!is_edited).then_some(figures);
            }
            untrack(|| {
                if is_untouched && applied.is_empty() {
                    last_setup(&own.league)
                        .iter()
                        .for_each(|(key, text)| _ = form.control(key).map(|field| field.propose(text)));
                }
                let vacated = applied.iter().filter(|(key, _)| figures.get(key).is_none());
                vacated.filter_map(|(key, _)| form.control(key)).for_each(|field| field.reset());
                for (key, text) in figures.iter().filter(differs) {
                    form.control(key).inspect(|field| field.set(text));
                }
                form.set_exact(exact);
                self.start(&own.league.id);
            });
            Some(figures)
        });
    }
}

/// The press and variant, or the match length, of the record's last game. The next is likely to share them.
fn last_setup(league: &League) -> Query {
    let mut fields = Query::default();
    match league.log.iter().rfind(|entry| entry.is_game()).map(|game| &game.kind) {
        Some(EntryKind::Diplomacy(board)) => {
            fields.set(&shared_keys::PRESS, board.press.key());
            Variant::named(&board.variant).inspect(|variant| fields.set(&shared_keys::VARIANT, variant.name));
        }
        Some(EntryKind::Match(terms)) => fields.set(&shared_keys::LENGTH, &terms.length.to_string()),
        _ => {}
    }
    fields
}

/// Keeps the calculator up with the user's record, and says whether its figures are theirs.
pub fn notice(system: &Rules, form: Form) -> AnyView {
    let following = Following::new(system, form);
    following.keep_up(form);
    let words = move || {
        let own = following.own.get()?;
        let link = view! { <a href=route::league(&own.league.id)>{own.standing()}</a> };
        let game = following.game.text();
        let game = (!game.is_empty()).then(|| format!("{}. ", name::isolated(&game)));
        Some(match following.is_on() {
            true => view! { <p><b>{game}</b>"Starting from your rating: "{link}"."</p> }.into_any(),
            false => view! { <p><b>{game}</b>"Your own rating is "{link}"."</p>{following.button()} }.into_any(),
        })
    };
    view! { <div class="own-notice">{words}</div> }.into_any()
}
