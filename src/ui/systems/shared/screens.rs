//! What a system supplies to the page, and what its calculator is opened with.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::number;
use ladderbook::model::player::PlayerIndex;
use ladderbook::systems::{Record, Rules};
use leptos::prelude::*;

use super::shared_keys;
use crate::ui::app::{FieldKey, Query};
use crate::ui::components::{Form, rating_text};

/// The screens of one rating system. The struct that holds each system's settings implements it.
pub trait Screens {
    /// The calculator's heading.
    fn title(&self) -> &'static str;

    /// The question that the calculator answers.
    fn question(&self) -> &'static str;

    /// The settings that affect a single game, as values for the calculator's fields.
    fn settings(&self) -> Query;

    /// These players as values for the calculator's fields. Players who do not fit in the calculator are left out.
    fn seat(&self, players: &[SeatedPlayer]) -> Query;

    /// The key of the field that holds the user's own rating, given the fields that they have changed.
    fn own_rating(&self, _changes: &Query) -> FieldKey {
        shared_keys::seat(0, 0)
    }

    /// The user's own counts of games or experience, as values for the calculator's fields.
    fn own_counts(&self, _record: &Record) -> Query {
        Query::default()
    }

    /// Draws the calculator. The caller must have provided a [`CalculatorContext`].
    fn calculator(&self) -> AnyView;

    fn rules_page(&self) -> AnyView;

    /// Draws an editor for a setting that is a table of numbers, if the system has one.
    /// `place` is the key under which the browser tab keeps unsaved input, and `label` is the submit button's text.
    fn table_editor(&self, _place: String, _label: &'static str, _save: Callback<Rules, Option<()>>) -> AnyView {
        ().into_any()
    }
}

#[derive(Clone)]
pub struct SeatedPlayer {
    pub name: String,
    pub record: Record,
}

impl SeatedPlayer {
    /// A calculator has no dates, so the record's variance is brought up to the day that it is read on.
    pub fn of(league: &League, records: &[Record], player: PlayerIndex) -> Self {
        let variance = league.system().deviation(&records[player]).map(|deviation| deviation * deviation);
        Self { name: league.name_of(player).to_owned(), record: Record { variance, ..records[player].clone() } }
    }

    /// Writes the rating to the field `key`, and the name to the matching name field.
    pub fn write(&self, key: &FieldKey, fields: &mut Query) {
        fields.set(&shared_keys::name_beside(key), &self.name);
        fields.set(key, &rating_text(self.record.rating));
        self.record
            .variance
            .inspect(|variance| fields.set(&shared_keys::deviation_beside(key), &rating_text(variance.sqrt())));
    }
}

#[derive(Clone)]
pub struct PickedPlayer {
    pub player: SeatedPlayer,
    pub league: String,
    /// The [`Screens::settings`] of the player's league.
    pub settings: Query,
}

impl PickedPlayer {
    pub fn label(&self, names_league: bool) -> String {
        let label = format!("{} · {}", self.player.name, number::brief(self.player.record.rating, 2));
        if names_league { format!("{label} · {}", self.league) } else { label }
    }
}

/// Finds saved players by part of a name. With a plain `Arc<dyn Fn>`, the compiler refers to the search even from a
/// `None`, and so puts it and every rating system into the first download.
pub type PlayerSearch = Arc<Box<dyn Fn(&str) -> Vec<PickedPlayer> + Send + Sync>>;

/// What a calculator needs from the page that hosts it.
#[derive(Clone)]
pub struct CalculatorContext {
    /// The calculator's own address, outside any league.
    pub path: String,
    pub rules_path: String,
    pub preset: Query,
    pub roster: Signal<Option<PlayerSearch>>,
    /// Where a calculator that stands outside any league hands its form to its page. `None` inside a league.
    pub page_form: Option<RwSignal<Option<Form>>>,
}

impl CalculatorContext {
    pub fn form() -> Form {
        let Self { preset, page_form, .. } = expect_context();
        let form = Form::in_address(preset);
        page_form.inspect(|page_form| page_form.set(Some(form)));
        form
    }

    pub fn is_outside_leagues() -> bool {
        expect_context::<Self>().page_form.is_some()
    }

    pub fn roster() -> Signal<Option<PlayerSearch>> {
        expect_context::<Self>().roster
    }
}
