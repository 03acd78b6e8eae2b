//! The fields of a bonus or penalty.

use ladderbook::league::Draft;
use ladderbook::model::day::Day;
use ladderbook::model::game::EntryKind;
use ladderbook::model::name::Name;
use ladderbook::model::range::Range;
use leptos::prelude::*;

use super::names::{NameInput, read_name};
use crate::ui::app::Query;
use crate::ui::components::{Choices, Field, Form, Input, InputMode, choices, number_text};
use crate::ui::entry::keys;

#[derive(Clone, Copy)]
pub struct Adjustment {
    pub player: Field<Name>,
    is_penalty: Field<bool>,
    points: Field<f64>,
}

impl Adjustment {
    pub fn new(form: Form, ratings: Range) -> Self {
        let points = form.number(&keys::POINTS, "", Range { min: 0.0, ..ratings });
        Self { player: form.field(&keys::PLAYER, "", read_name), is_penalty: form.flag(&keys::PENALTY, false), points }
    }

    pub fn write(player: &Name, points: f64, texts: &mut Query) {
        texts.set(&keys::PLAYER, player.text());
        texts.set_flag(&keys::PENALTY, points < 0.0);
        texts.set(&keys::POINTS, &number_text(points.abs()));
    }

    pub fn draft(self) -> Option<Draft> {
        let points = if self.is_penalty.is_on() { -self.points.get()? } else { self.points.get()? };
        let mut draft = Draft::new(Day::FIRST, EntryKind::Adjustment(points));
        draft.seat(self.player.get()?, 0, 1);
        Some(draft)
    }
}

#[component]
pub fn AdjustmentInputs(fields: Adjustment) -> impl IntoView {
    view! {
        <NameInput field=fields.player label="Player" />
        <div class="row">
            <Choices field=fields.is_penalty label="Kind" options=choices([("", "Bonus"), ("yes", "Penalty")]) />
            <Input field=fields.points label="Points" typing=InputMode::Decimal />
        </div>
    }
}
