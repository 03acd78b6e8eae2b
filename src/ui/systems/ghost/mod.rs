//! Ghost Rating: what does this board do to everyone's rating?

mod calculator;
pub(super) mod keys;
mod rules;

use ladderbook::model::variant::standard_power;
use ladderbook::systems::ghost::Ghost;
use leptos::prelude::*;

use super::shared::{Screens, SeatedPlayer, shared_keys};
use crate::ui::app::chunks::chunked;
use crate::ui::app::{FieldKey, Query};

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

    fn own_rating(&self, changes: &Query) -> FieldKey {
        keys::RATING.numbered(1 + changes.get(&shared_keys::YOU).and_then(standard_power).unwrap_or(0))
    }

    fn calculator(&self) -> AnyView {
        CALCULATOR.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        RULES.view(|page| page())
    }
}
