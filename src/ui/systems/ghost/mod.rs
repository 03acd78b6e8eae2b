//! Ghost Rating: what does this board do to everyone's rating?

mod calculator;
mod keys;
mod rules;

use ladderbook::systems::ghost::Ghost;
use leptos::prelude::*;

use super::shared::{Screens, SeatedPlayer};
use crate::ui::app::Query;
use crate::ui::app::chunks::chunked;

chunked!(calculators, static CALCULATOR: fn() -> AnyView = calculator::screen);
chunked!(calculators, static RULES: fn() -> AnyView = rules::page);

impl Screens for Ghost {
    fn title(&self) -> &'static str {
        "Ghost Rating"
    }

    fn question(&self) -> &'static str {
        "What does this board do to our webDiplomacy ratings?"
    }

    fn settings(&self) -> Query {
        let mut fields = Query::default();
        fields.set(&keys::RATED_BY, self.by.key());
        fields
    }

    fn seat(&self, players: &[SeatedPlayer]) -> Query {
        let mut fields = Query::default();
        players.iter().zip(1..).for_each(|(player, power)| player.write(&keys::RATING.numbered(power), &mut fields));
        fields
    }

    fn calculator(&self) -> AnyView {
        CALCULATOR.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        RULES.view(|page| page())
    }
}
