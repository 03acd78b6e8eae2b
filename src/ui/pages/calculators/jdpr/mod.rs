//! The JDPR what-if: what does each ending do to my rating, and should I take this draw?

mod case;
mod endings;
mod inputs;
mod push;
mod working;

use self::case::Case;
use super::Calculator;
use crate::ui::kit::{Form, View, live, nothing};

pub(super) const CALCULATOR: Calculator = Calculator {
    title: "JDPR what-if",
    question: "What does each ending do to my Diplomacy rating?",
    defaults: case::defaults,
    inputs: inputs::fields,
    headline: |form| Some(endings::headline(&Case::read(form)?)),
    results: |form| vec![endings::card(form), push::card(form), working::card(form)],
    post: |form| Some(endings::post(&Case::read(form)?)),
};

/// Part of the answer, redrawn as the form changes.
fn answer(form: Form, draw: fn(&Case) -> View) -> View {
    live(move || Case::read(form).map_or_else(nothing, |case| draw(&case)))
}
