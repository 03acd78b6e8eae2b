//! Glicko's calculator and rules page.

mod calculator;
mod rules;

use ladderbook::systems::glicko::Glicko;
use leptos::prelude::*;

use super::shared::{Screens, SeatedPlayer, seat_two};
use crate::ui::app::chunks::chunked;
use crate::ui::app::{FieldKey, Query};
use crate::ui::components::number_text;

chunked!(calculators, static CALCULATOR: fn() -> AnyView = calculator::calculator);
chunked!(calculators, static RULES: fn() -> AnyView = rules::page);

const NEWCOMER: FieldKey = FieldKey::new("deviation");

impl Screens for Glicko {
    fn title(&self) -> &'static str {
        "Glicko"
    }

    fn question(&self) -> &'static str {
        "What is at stake, and how sure is my rating?"
    }

    fn settings(&self) -> Query {
        let mut fields = Query::default();
        fields.set(&NEWCOMER, &number_text(self.deviation));
        fields
    }

    fn seat(&self, players: &[SeatedPlayer]) -> Query {
        seat_two(players)
    }

    fn calculator(&self) -> AnyView {
        CALCULATOR.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        RULES.view(|page| page())
    }
}
