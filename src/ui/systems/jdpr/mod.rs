//! The JDPR what-if: what does each ending do to my rating, and should I take this draw?

mod endings;
mod fields;
mod finish;
mod guide;
mod inputs;
pub(super) mod keys;
mod other_inputs;
mod plot;
mod post;
mod push;
mod rules;
mod saved;
mod what_if;
mod whole_board;
mod working;

use ladderbook::model::variant::STANDARD_POWERS;
use ladderbook::systems::jdpr::{Jdpr, RATED_GAMES};
use ladderbook::systems::{Record, System};
use leptos::prelude::*;

use self::endings::Endings;
use self::fields::WhatIfFields;
use self::finish::Finish;
use self::inputs::MainInputs;
use self::other_inputs::OtherInputs;
use self::plot::FieldPlot;
use self::post::Detail;
use self::push::Push;
use self::what_if::WhatIfInput;
use self::whole_board::WholeBoard;
use self::working::Working;
use super::shared::{Answer, CalculatorContext, Screens, SeatedPlayer, Sharing};
use crate::ui::app::chunks::chunked;
use crate::ui::app::{FieldKey, Query};
use crate::ui::components::Form;

chunked!(whatif, static CALCULATOR: fn() -> AnyView = || view! { <WhatIfCalculator /> }.into_any());
chunked!(calculators, static OTHER_INPUTS: fn(WhatIfFields) -> AnyView = |fields| view! { <OtherInputs fields /> }.into_any());
chunked!(calculators, static DETAIL_SECTIONS: fn(Form, WhatIfFields, Memo<Option<WhatIfInput>>) -> AnyView = detail_sections);
chunked!(calculators, static RULES: fn() -> AnyView = rules::page);

impl Screens for Jdpr {
    fn title(&self) -> &'static str {
        "JDPR what-if"
    }

    fn question(&self) -> &'static str {
        "What does each ending do to my Diplomacy rating?"
    }

    fn settings(&self) -> Query {
        let mut fields = Query::default();
        fields.set(&keys::EDITION, self.edition.key());
        fields.set(&keys::YARS, self.yars.key());
        fields
    }

    fn seat(&self, players: &[SeatedPlayer]) -> Query {
        let mut fields = Query::default();
        let Some((me, opponents)) = players.split_first() else { return fields };
        me.write(&keys::RATING, &mut fields);
        fields.set(&keys::GAMES, &me.record.games.to_string());
        if opponents.is_empty() {
            return fields;
        }
        fields.set(&keys::OPPONENT_INPUT, "each");
        let newcomer = SeatedPlayer { name: String::new(), record: Record::rated(self.start()) };
        for number in 1..STANDARD_POWERS.len() {
            let opponent = opponents.get(number - 1).unwrap_or(&newcomer);
            opponent.write(&keys::OPPONENT.numbered(number), &mut fields);
            fields.set_flag(&keys::provisional(&keys::OPPONENT.numbered(number)), opponent.record.games < RATED_GAMES);
            fields.set(&keys::games_of(&keys::OPPONENT.numbered(number)), &opponent.record.games.to_string());
        }
        fields
    }

    fn own_rating(&self, _changes: &Query) -> FieldKey {
        keys::RATING
    }

    fn own_counts(&self, record: &Record) -> Query {
        let mut fields = Query::default();
        fields.set(&keys::GAMES, &record.games.to_string());
        fields
    }

    fn calculator(&self) -> AnyView {
        CALCULATOR.view(|calculator| calculator())
    }

    fn rules_page(&self) -> AnyView {
        RULES.view(|page| page())
    }
}

#[component]
fn WhatIfCalculator() -> impl IntoView {
    let form = CalculatorContext::form();
    let fields = WhatIfFields::new(form);
    let case = Memo::new(move |_| WhatIfInput::read(fields));
    let headline = Signal::derive(move || case.read().as_ref().map(endings::headline));
    view! {
        <div class="calculator">
            <div class="asking">
                <MainInputs fields />
                {OTHER_INPUTS.view(move |inputs| inputs(fields))}
            </div>
            <div class="results">
                <Answer headline>{move || case.get().map(|case| view! { <Endings case /> })}</Answer>
                {DETAIL_SECTIONS.view(move |detail_sections| detail_sections(form, fields, case))}
            </div>
        </div>
    }
}

/// The sections below the answer. They load as a separate chunk, so that the answer need not wait for them.
fn detail_sections(form: Form, fields: WhatIfFields, case: Memo<Option<WhatIfInput>>) -> AnyView {
    let post = Signal::derive(move || post::of(case.read().as_ref()?, fields, Detail::EveryEnding));
    let brief = Signal::derive(move || post::of(case.read().as_ref()?, fields, Detail::MainEndings));
    view! {
        <Finish form case />
        <Push fields case />
        <WholeBoard form fields case />
        <FieldPlot case />
        <Working fields case />
        <Sharing form post brief />
    }
    .into_any()
}
