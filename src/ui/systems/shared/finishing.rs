//! The folds in which a calculator's user saves their game, or keeps it for later. Their content is downloaded when opened.

use ladderbook::league::own::OwnGame;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use super::screens::CalculatorContext;
use crate::ui::app::chunks::chunked;
use crate::ui::components::{Fold, Form, remount};
use crate::ui::own::{ongoing, saving};

chunked!(keeping, static ENDINGS: fn(Finishing) -> AnyView = saving::endings);
chunked!(keeping, static KEEP: fn(Finishing) -> AnyView = ongoing::keep_for_later);

/// Each ending with its name, or else what must be put right before one can be saved.
pub type OwnEndings = Result<Vec<(String, OwnGame)>, String>;

pub const FIELDS_FIRST: &str = "The endings appear once the fields are filled in and right.";

/// What a calculator hands to the code that saves its game.
#[derive(Clone, Copy)]
pub struct Finishing {
    pub system: StoredValue<Rules>,
    pub form: Form,
    pub endings: Signal<OwnEndings>,
    /// Any one ending, for the rating and the rules that a new record starts from.
    pub any_ending: Signal<Option<OwnGame>>,
    pub on_saved: Callback<()>,
}

/// A calculator inside a league has no such folds, since the league's Play tab records its games.
#[component]
pub fn HowItEnded(
    /// The calculator's system, with any settings.
    system: Rules,
    form: Form,
    endings: Signal<OwnEndings>,
    /// An ending to start a record from while `endings` still waits for an answer.
    #[prop(optional)]
    any_ending: Option<Signal<Option<OwnGame>>>,
    /// Draws any question that the endings depend on.
    #[prop(optional, into)]
    question: ViewFn,
    #[prop(optional, into)] on_saved: Option<Callback<()>>,
) -> impl IntoView {
    // Saving closes the fold, so that a second tap cannot save the game twice.
    let saved = RwSignal::new(0);
    let finishing = Finishing {
        system: StoredValue::new(system),
        form,
        endings,
        any_ending: any_ending.unwrap_or_else(|| Signal::derive(move || Some(endings.get().ok()?.pop()?.1))),
        on_saved: Callback::new(move |()| {
            *saved.write() += 1;
            on_saved.inspect(|on_saved| on_saved.run(()));
        }),
    };
    let question = StoredValue::new(question);
    let fold = move |_: usize| {
        view! {
            <Fold summary="This is how it ended">
                {question.read_value().run()}
                {ENDINGS.view(move |endings| endings(finishing))}
            </Fold>
            <Fold summary="Keep this game for later">{KEEP.view(move |keep| keep(finishing))}</Fold>
        }
        .into_any()
    };
    CalculatorContext::is_outside_leagues()
        .then(|| view! { <div class="card finishing-fold">{remount(move || saved.get(), fold)}</div> })
}
