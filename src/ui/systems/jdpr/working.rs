//! The arithmetic, with the player's numbers in it.

use leptos::prelude::*;

use super::fields::WhatIfFields;
use super::guide;
use super::what_if::WhatIfInput;
use crate::ui::components::{Fold, Select, Workings, choices};

const ROUNDING: &str =
    "The guide prints 14 for this draw. It works from tables of one decimal, where S = 1.75 became 1.8.";

#[component]
pub fn Working(fields: WhatIfFields, case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    let options = Signal::derive(move || [fields.board.endings_from(1), choices([("loss", "Loss")])].concat());
    let shown =
        Signal::derive(move || Some(fields.shown.get()?.map_or("loss".to_owned(), |winners| winners.to_string())));
    let steps = move || {
        let case = case.get()?;
        let ending = fields.shown.get()?;
        let note = (case.is_guide_example() && ending == Some(4)).then(|| view! { <p class="hint">{ROUNDING}</p> });
        Some(view! { <Workings steps=case.game.working(ending) />{note} })
    };
    let tables = move || Some(guide::tables(&case.get()?.game, fields.shown.get()?));
    view! {
        <div class="card">
            <Fold summary="The working: E × V × (S − X)" open=untrack(|| fields.shown.is_unusual())>
                <div class="stack">
                    <Select field=fields.shown label="For the ending" options shown />
                    {steps}
                    <p class="hint">"X compares your strength, e^(rating / 500), with the total of everyone's."</p>
                </div>
            </Fold>
            <Fold summary="The four tables of the user's guide">{tables}</Fold>
        </div>
    }
}
