//! Asking the keeper of a new Ladder league for their forum's real chart.

use ladderbook::systems::ladder::{Chart, ChartCell};
use leptos::prelude::*;

use super::editor::PASTE_HINT;
use crate::ui::components::{Choices, Field, FieldError, Form, Input, InputMode, choices};

const LOST: &str = "The original chart is lost. Only 4 of its 80 cells were published, and the other 76 in Ladderbook's \
    chart are our reconstruction. You can change the chart later.";
const AGREES: &str = "All 80 numbers are read, and they agree with the four published cells.";
const DIFFERS: &str = "All 80 numbers are read, but they differ from the four published cells. If this should be the \
    original chart, check that each row is the player's own rank.";

#[derive(Clone, Copy)]
pub struct StartingChart {
    has_own: Field<bool>,
    pasted: Field<Chart>,
}

impl StartingChart {
    pub fn new(form: Form) -> Self {
        let read = |text: &str| Chart::parse(text).map_err(|refusal| FieldError::Unfinished(refusal.to_string()));
        Self { has_own: form.flag("own-chart", false), pasted: form.field("chart", "", read) }
    }

    /// `None` while the keeper's own chart is unfinished or wrong.
    pub fn chart(self) -> Option<Chart> {
        if self.has_own.is_on() { self.pasted.get() } else { Some(Chart::default()) }
    }
}

#[component]
pub fn ChartQuestion(fields: StartingChart) -> impl IntoView {
    let options = choices([("", "No, use the reconstruction"), ("yes", "Yes, I will paste it")]);
    let hint = Signal::derive(move || {
        let hint = fields.pasted.get().map_or(PASTE_HINT, |chart| {
            let mut published = (0..Chart::CELLS).map(ChartCell::at).filter(|cell| cell.published_points().is_some());
            if published.all(|cell| chart.is_published(cell)) { AGREES } else { DIFFERS }
        });
        hint.to_owned()
    });
    view! {
        <Choices field=fields.has_own label="Do you have your forum's real chart?" options hint=LOST stacked=true />
        <Show when=move || fields.has_own.is_on()>
            <Input field=fields.pasted label="Your chart" typing=InputMode::Lines hint />
        </Show>
    }
}
