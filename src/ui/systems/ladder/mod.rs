//! The Ladder chart: what do we each get for this game?

mod calculator;
mod chart;
mod editor;
mod keys;
mod rules;
mod starting;

use ladderbook::systems::Rules;
use ladderbook::systems::ladder::{Chart, Ladder};
use leptos::prelude::*;

pub use self::starting::{ChartQuestion, StartingChart};
use super::shared::{Screens, SeatedPlayer, seat_two};
use crate::ui::app::Query;
use crate::ui::app::chunks::chunked;

chunked!(calculators, static CALCULATOR: fn() -> AnyView = calculator::calculator);
chunked!(calculators, static RULES: fn() -> AnyView = rules::page);
chunked!(keeping, static EDITOR: fn(&Chart, &str, &'static str, Callback<Rules, Option<()>>) -> AnyView = editor::editor);

impl Screens for Ladder {
    fn title(&self) -> &'static str {
        "Ladder chart"
    }

    fn question(&self) -> &'static str {
        "What do we each get for this wargame?"
    }

    fn settings(&self) -> Query {
        let cells = if self.chart == Chart::default() { &[] } else { self.chart.cells() };
        let mut fields = Query::default();
        fields.set(&keys::CHART, &cells.iter().map(i32::to_string).collect::<Vec<_>>().join("."));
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

    fn table_editor(&self, place: String, label: &'static str, save: Callback<Rules, Option<()>>) -> AnyView {
        let chart = self.chart.clone();
        EDITOR.view(move |editor| editor(&chart, &place, label, save))
    }
}
