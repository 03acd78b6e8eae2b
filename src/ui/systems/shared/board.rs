//! The fields that say which Diplomacy board a game is on, for the what-if and the game form.

use ladderbook::model::game::Board;
use ladderbook::model::range::Range;
use ladderbook::model::variant::{STANDARD_POWERS, Variant};
use ladderbook::model::{limits, number};
use leptos::prelude::*;

use crate::ui::components::{Field, Form, Input, InputMode, Select, choices, read_number};
use crate::ui::systems::shared::shared_keys;

pub const OTHER_VARIANT: &str = "other";
const CENTRES: Range = Range::whole(1.0, 999.0);

#[derive(Clone, Copy)]
pub struct BoardFields {
    /// The chosen variant. `None` means that the user describes it by its numbers instead.
    pub variant: Field<Option<Variant>>,
    pub own_powers: Field<f64>,
    pub centres: Field<f64>,
    pub to_win: Field<f64>,
    pub factor: Field<Option<f64>>,
    /// The number of powers. It falls back to 7 while the fields are invalid.
    pub powers: Memo<usize>,
}

impl BoardFields {
    pub fn new(form: Form) -> Self {
        let named = |key: &str| match key {
            OTHER_VARIANT => Some(None),
            _ => Variant::NAMED.into_iter().find(|variant| variant.name == key).map(Some),
        };
        let variant = form.choice(&shared_keys::VARIANT, Variant::STANDARD.name, named);
        let own_powers = form.number(&shared_keys::POWERS, "7", Range::whole(2.0, limits::SEATS as f64));
        let centres = form.number("centres", "", CENTRES);
        let up_to_centres =
            move |text: &str| read_number(text, Range { max: centres.get().unwrap_or(CENTRES.max), ..CENTRES });
        let powers = Memo::new(move |_| match variant.get().flatten() {
            Some(variant) => variant.powers as usize,
            None => own_powers.get().map_or(Variant::STANDARD.powers as usize, |powers| powers as usize),
        });
        let to_win = form.field("to-win", "", up_to_centres);
        let factor = form.optional_number(&shared_keys::FACTOR, "", Range::FACTOR);
        Self { variant, own_powers, centres, to_win, factor, powers }
    }

    /// The variant that the user described by its numbers, provided that winning takes more than half of the centres.
    pub fn own_variant(self) -> Option<Variant> {
        let is_by_numbers = self.variant.get()?.is_none() && self.factor.text().trim().is_empty();
        let centres = self.centres.get()? as u32;
        let to_win = self.to_win.get()? as u32;
        let powers = self.powers.get() as u32;
        (is_by_numbers && 2 * to_win > centres).then_some(Variant { name: "", centres, to_win, powers })
    }

    /// The variant's factor (JDPR's A): that of a named variant, or else as typed, or else computed from the numbers.
    pub fn factor(self) -> Option<f64> {
        if let Some(variant) = self.variant.get()? {
            return Some(variant.factor());
        }
        let powers = self.own_powers.get()? as u32;
        self.factor.get()?.or_else(|| {
            let centres = self.centres.get()? as u32;
            let to_win = self.to_win.get()? as u32;
            Some(number::kept(Variant { name: "", centres, to_win, powers }.factor()))
        })
    }
}

pub fn power_name(variant: Option<Variant>, power: usize) -> String {
    match STANDARD_POWERS.get(power) {
        Some(name) if variant == Some(Variant::STANDARD) => (*name).to_owned(),
        _ => Board::unnamed_power(power),
    }
}

#[component]
pub fn BoardInputs(board: BoardFields) -> impl IntoView {
    let BoardFields { variant, own_powers, centres, to_win, factor, .. } = board;
    let options =
        choices(Variant::NAMED.iter().map(|variant| (variant.name, variant.name)).chain([(OTHER_VARIANT, "Another")]));
    view! {
        <Select field=variant label="Variant" options />
        <Show when=move || variant.get() == Some(None)>
            <div class="row">
                <Input field=own_powers label="Powers" typing=InputMode::Whole />
                <Input field=factor label="Its factor A, if known" typing=InputMode::Decimal />
                <Show when=move || factor.text().trim().is_empty()>
                    <Input field=centres label="Supply centres" typing=InputMode::Whole />
                    <Input field=to_win label="Needed to win" typing=InputMode::Whole />
                </Show>
            </div>
        </Show>
    }
}
