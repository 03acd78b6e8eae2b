//! The Zone's two calculators, for Elo and backgammon: what is at stake, and what does leaving cost?

mod backgammon;
mod elo;
mod keys;
mod leaving;
mod rules;

use ladderbook::systems::Record;
use ladderbook::systems::zone::{Backgammon, Room};
use leptos::prelude::*;

use super::shared::{Screens, SeatedPlayer, seat_two};
use crate::ui::app::Query;
use crate::ui::app::chunks::chunked;
use crate::ui::components::number_text;
use crate::ui::systems::shared::shared_keys;

chunked!(calculators, static ELO: fn() -> AnyView = elo::calculator);
chunked!(calculators, static ELO_RULES: fn() -> AnyView = rules::room);
chunked!(calculators, static BACKGAMMON: fn() -> AnyView = backgammon::calculator);
chunked!(calculators, static BACKGAMMON_RULES: fn() -> AnyView = rules::backgammon);

impl Screens for Room {
    fn title(&self) -> &'static str {
        "Elo"
    }

    fn question(&self) -> &'static str {
        "What is at stake, and what does leaving cost?"
    }

    fn settings(&self) -> Query {
        let mut fields = Query::default();
        fields.set(&keys::K, &self.k.map(number_text).unwrap_or_default());
        fields.set_flag(&keys::FRACTIONS, !self.whole_numbers);
        fields
    }

    fn seat(&self, players: &[SeatedPlayer]) -> Query {
        seat_two(players)
    }

    fn calculator(&self) -> AnyView {
        ELO.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        ELO_RULES.view(|page| page())
    }
}

impl Screens for Backgammon {
    fn title(&self) -> &'static str {
        "Backgammon"
    }

    fn question(&self) -> &'static str {
        "What is this match worth to each of us?"
    }

    fn settings(&self) -> Query {
        let mut fields = Query::default();
        fields.set_flag(&keys::RAMP, self.ramp);
        fields
    }

    fn seat(&self, players: &[SeatedPlayer]) -> Query {
        let mut fields = seat_two(players);
        for (player, side) in players.iter().zip(0..2) {
            fields.set(&keys::experience_beside(&shared_keys::seat(side, 0)), &player.record.experience.to_string());
        }
        fields
    }

    fn own_counts(&self, record: &Record) -> Query {
        let mut fields = Query::default();
        fields.set(&keys::experience_beside(&shared_keys::seat(0, 0)), &record.experience.to_string());
        fields
    }

    fn calculator(&self) -> AnyView {
        BACKGAMMON.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        BACKGAMMON_RULES.view(|page| page())
    }
}
