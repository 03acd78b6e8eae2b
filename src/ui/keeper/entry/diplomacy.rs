//! The fields of a Diplomacy game: the board, and who held each power.

use std::sync::Arc;

use leptos::prelude::*;

use super::names::{NameInput, read_name};
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::{Board, Kind, Press};
use crate::model::limits;
use crate::model::name::{self, Name};
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::ui::app::Query;
use crate::ui::components::{
    Checkbox, Control, Field, Form, Input, Problem, Rows, Select, Typing, choices, number_text,
};
use crate::ui::systems::{BoardFields, BoardInputs, OTHER_VARIANT, power_name};

const PERCENT: Range = Range::between(0.0, 100.0 * Range::PART.max);

#[derive(Clone, Copy)]
struct Holder {
    name: Field<Name>,
    percent: Field<f64>,
}

#[derive(Clone, Copy)]
struct Power {
    name: Field<String>,
    won: Field<bool>,
    count: Field<usize>,
    holders: Rows<Holder>,
}

#[derive(Clone, Copy)]
pub struct Diplomacy {
    board: BoardFields,
    variant_name: Field<String>,
    /// The variant of a game that came without a factor, and can be entered again without finding one.
    unweighed: Field<String>,
    press: Field<Press>,
    powers: Rows<Power>,
}

impl Power {
    fn new(form: Form, power: usize) -> Self {
        let holder = move |turn: usize| Holder {
            name: form.field(&format!("name{power}.{turn}"), "", read_name),
            percent: form.number(&format!("part{power}.{turn}"), "", PERCENT),
        };
        Self {
            name: form.text(&format!("power{power}"), ""),
            won: form.flag(&format!("won{power}"), false),
            count: form.count(&format!("holders{power}"), 1, limits::SEATS),
            holders: Rows::new(holder),
        }
    }

    fn holder_count(self) -> usize {
        self.count.get().unwrap_or(1)
    }

    fn has_parts(self) -> bool {
        self.holder_count() > 1 || !self.holders.at(0).percent.text().is_empty()
    }
}

impl Diplomacy {
    pub fn new(form: Form) -> Self {
        let read_variant_name = |typed: &str| {
            let missing = || Problem::Unfinished("Enter the variant's name.".to_owned());
            Some(name::tidy(typed)).filter(|name| !name.is_empty()).ok_or_else(missing)
        };
        Self {
            board: BoardFields::new(form),
            variant_name: form.field("variant-name", "", read_variant_name),
            unweighed: form.text("unweighed", ""),
            press: form.choice("press", "", Press::from_key),
            powers: Rows::new(move |power| Power::new(form, power)),
        }
    }

    pub fn write_board(board: &Board, texts: &mut Query) {
        let fits = |variant: &&Variant| {
            variant.name == board.variant
                && variant.powers as usize == board.powers.len()
                && (**variant != Variant::STANDARD || board.powers == STANDARD_POWERS)
                && board.factor.is_none_or(|factor| factor == variant.factor())
        };
        let named = Variant::NAMED.iter().find(fits);
        texts.set("variant", named.map_or(OTHER_VARIANT, |variant| variant.name));
        texts.set("press", board.press.key());
        if named.is_none() {
            texts.set("variant-name", &board.variant);
            texts.set("unweighed", if board.factor.is_none() { &board.variant } else { "" });
            texts.set("powers", &board.powers.len().to_string());
            texts.set("factor", &board.factor.map(number_text).unwrap_or_default());
        }
        if named != Some(&Variant::STANDARD) {
            board.powers.iter().enumerate().for_each(|(power, name)| texts.set(&format!("power{power}"), name));
        }
    }

    pub fn write_seats(draft: &Draft, texts: &mut Query) {
        for (power, seats) in draft.entry.sides().enumerate() {
            texts.set(&format!("holders{power}"), &seats.len().to_string());
            texts.set_flag(&format!("won{power}"), seats[0].place == 1);
            for (turn, seat) in seats.iter().enumerate() {
                texts.set(&format!("name{power}.{turn}"), draft.name_of(seat));
                if seats.len() > 1 || seat.played != 1.0 {
                    texts.set(&format!("part{power}.{turn}"), &number_text(100.0 * seat.played));
                }
            }
        }
    }

    pub fn names(self) -> Vec<Control> {
        let powers = self.powers.first(self.board.powers.get());
        powers.flat_map(|power| power.holders.first(power.holder_count())).map(|holder| *holder.name).collect()
    }

    /// What the next game is likely to share with this one.
    pub fn setup(self) -> Vec<Control> {
        let BoardFields { variant, own_powers, centres, to_win, factor, powers } = self.board;
        let board =
            [*variant, *own_powers, *centres, *to_win, *factor, *self.variant_name, *self.unweighed, *self.press];
        board.into_iter().chain(self.powers.first(powers.get()).map(|power| *power.name)).collect()
    }

    pub fn draft(self) -> Option<Draft> {
        let (variant, factor) = match self.board.variant.get()? {
            Some(variant) => (variant.name.to_owned(), None),
            None => {
                let (name, factor) = (self.variant_name.get()?, self.board.own_powers.get().and(self.board.factor()));
                let needs_none = self.is_unweighed(&name) && self.board.own_powers.get().is_some();
                (name, if needs_none { None } else { Some(factor?) })
            }
        };
        let powers = (0..self.board.powers.get()).map(|power| self.power_name(power)).collect();
        let board = Board { variant, factor, press: self.press.get()?, powers };
        let mut draft = Draft::new(Day::FIRST, Kind::Diplomacy(Arc::new(board)));
        for (side, power) in self.powers.first(self.board.powers.get()).enumerate() {
            for holder in power.holders.first(power.holder_count()) {
                let played = if power.has_parts() { holder.percent.get()? / 100.0 } else { 1.0 };
                draft.seat(holder.name.get()?, side as u8, if power.won.is_on() { 1 } else { 2 }).played = played;
            }
        }
        Some(draft)
    }

    fn is_unweighed(self, variant: &str) -> bool {
        let BoardFields { centres, to_win, factor, .. } = self.board;
        (variant == self.unweighed.text() || Variant::named(variant).is_some())
            && [*centres, *to_win, *factor].iter().all(|field| field.text().trim().is_empty())
    }

    fn is_standard(self) -> bool {
        self.board.variant.get() == Some(Some(Variant::STANDARD))
    }

    fn power_name(self, power: usize) -> String {
        let own =
            Some(name::tidy(&self.powers.at(power).name.text())).filter(|own| !own.is_empty() && !self.is_standard());
        own.unwrap_or_else(|| power_name(self.board.variant.get().flatten(), power))
    }
}

/// `refusal` is the whole game's, which is shown here if it is about one power.
#[component]
pub fn DiplomacyInputs(fields: Diplomacy, refusal: Signal<Option<Refusal>>) -> impl IntoView {
    let presses = choices(Press::ALL.map(|press| (press.key(), press.name())));
    view! {
        <Select field=fields.press label="Press" options=presses />
        <BoardInputs board=fields.board on_change=|| () />
        <Show when=move || fields.board.variant.get() == Some(None)><Input field=fields.variant_name label="Its name" /></Show>
        <p class="hint">"Tick the power that soloed, or every power in the draw."</p>
        <For each=move || 0..fields.board.powers.get() key=|&side| side let:side><PowerInputs fields side refusal /></For>
    }
}

#[component]
fn PowerInputs(fields: Diplomacy, side: usize, refusal: Signal<Option<Refusal>>) -> impl IntoView {
    let own_refusal = move || {
        let refusal = refusal.get().filter(|refusal| refusal.side() == Some(side as u8))?;
        Some(view! { <p class="fault">{refusal.to_string()}</p> })
    };
    let power = fields.powers.at(side);
    let usual = Signal::derive(move || power_name(fields.board.variant.get().flatten(), side));
    let holder = move |turn: usize| {
        let Holder { name, percent } = power.holders.at(turn);
        let label =
            Signal::derive(
                move || if turn == 0 { usual.get() } else { format!("{}, replacement {turn}", usual.get()) },
            );
        view! {
            <div class:row=move || power.has_parts() class="lopsided">
                <NameInput field=name label />
                <Show when=move || power.has_parts()><Input field=percent label="Played, %" whose=label typing=Typing::Decimal /></Show>
            </div>
        }
    };
    let resize = move |count: usize| {
        power.count.set(&count.to_string());
        if count == 1 {
            power.holders.at(0).percent.set("");
        }
    };
    view! {
        <div class="side">
            <Show when=move || !fields.is_standard()><Input field=power.name label=format!("Name of power {}", side + 1) /></Show>
            <For each=move || 0..power.holder_count() key=|&turn| turn children=holder />
            <div class="field" role="status">{own_refusal}</div>
            <div class="actions spread">
                <Checkbox field=power.won label="Won or drew" whose=usual />
                <Show when={move || power.holder_count() > 1}>
                    <button type="button" class="quiet" on:click=move |_| resize(power.holder_count() - 1)>"− Remove"</button>
                </Show>
                <button type="button" class="quiet" on:click=move |_| resize(power.holder_count() + 1)>"+ Replacement"</button>
            </div>
        </div>
    }
}
