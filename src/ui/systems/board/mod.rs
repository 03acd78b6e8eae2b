//! Board score: what is this Diplomacy board worth, and what would one more centre be?

mod calculator;
mod rules;
mod scores;

use leptos::context::Provider;
use leptos::prelude::*;

use super::MenuItem;
use super::shared::CalculatorContext;
use crate::ui::app::chunks::chunked;
use crate::ui::app::{Query, route};
use crate::ui::components::Title;

chunked!(calculators, static CALCULATOR: fn() -> AnyView = calculator::screen);
chunked!(calculators, static RULES: fn() -> AnyView = rules::page);

pub fn listing() -> MenuItem {
    MenuItem {
        name: "Board score",
        heading: "Board score",
        question: "What is this board worth, and what would one more centre be?",
        is_diplomacy: true,
        path: route::BOARD.to_owned(),
        rules_path: route::BOARD_RULES.to_owned(),
    }
}

pub fn screen() -> AnyView {
    let MenuItem { heading, question, path, rules_path, .. } = listing();
    let setting = CalculatorContext {
        path,
        rules_path,
        preset: Query::default(),
        roster: Signal::stored(None),
        page_form: Some(RwSignal::new(None)),
    };
    view! {
        <div class="page-head"><Title text=heading /><p class="intro">{question}</p></div>
        <Provider value=setting>{CALCULATOR.view(|calculator| calculator())}</Provider>
    }
    .into_any()
}

pub fn rules_page() -> AnyView {
    RULES.view(|page| page())
}
