//! What a system supplies to the page, and what its calculator is opened with.

use std::sync::Arc;

use ladderbook::model::number;
use ladderbook::systems::{Record, Rules};
use leptos::prelude::*;

use super::shared_keys;
use crate::ui::app::{FieldKey, Query};
use crate::ui::components::{Form, rating_text};

/// Implemented by each system's settings.
pub trait Screens {
    /// One word, for the navigation.
    fn label(&self) -> &'static str;

    /// The calculator's heading.
    fn title(&self) -> &'static str;

    /// What the calculator answers.
    fn question(&self) -> &'static str;

    /// The calculator's fields for the settings that bear on one game.
    fn settings(&self) -> Query;

    /// The calculator's fields for as many of these players as it seats.
    fn seat(&self, players: &[SeatedPlayer]) -> Query;

    /// Finds its [`CalculatorContext`] in the context.
    fn calculator(&self) -> AnyView;

    fn rules_page(&self) -> AnyView;

    /// Where a setting is a table of numbers. `place` names the tab's copy of the form, and `label` its button.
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
    /// The rating goes under `key`, and the name beside it.
    pub fn write(&self, key: &FieldKey, fields: &mut Query) {
        fields.set(&shared_keys::name_beside(key), &self.name);
        fields.set(key, &rating_text(self.record.rating));
    }
}

#[derive(Clone)]
pub struct PickedPlayer {
    pub player: SeatedPlayer,
    pub league: String,
    /// That league's [`Screens::settings`].
    pub settings: Query,
}

impl PickedPlayer {
    pub fn label(&self, names_league: bool) -> String {
        let label = format!("{} · {}", self.player.name, number::brief(self.player.record.rating, 2));
        if names_league { format!("{label} · {}", self.league) } else { label }
    }
}

/// Finds saved players by part of a name.
pub type PlayerSearch = Arc<dyn Fn(&str) -> Vec<PickedPlayer> + Send + Sync>;

/// Where a calculator has been opened.
#[derive(Clone)]
pub struct CalculatorContext {
    /// The calculator's own address, outside any league.
    pub path: String,
    pub rules_path: String,
    pub preset: Query,
    pub roster: Signal<Option<PlayerSearch>>,
}

impl CalculatorContext {
    pub fn form() -> Form {
        Form::in_address(expect_context::<Self>().preset)
    }

    pub fn roster() -> Signal<Option<PlayerSearch>> {
        expect_context::<Self>().roster
    }
}
