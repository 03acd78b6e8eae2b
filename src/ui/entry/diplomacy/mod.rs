//! The fields of a Diplomacy game: the board, and who held each power.

mod inputs;

use std::sync::Arc;

use ladderbook::league::Draft;
use ladderbook::model::day::Day;
use ladderbook::model::game::{Board, EntryKind, Press};
use ladderbook::model::name::Name;
use ladderbook::model::range::Range;
use ladderbook::model::variant::{STANDARD_POWERS, Variant};
use ladderbook::model::{limits, name};
use leptos::prelude::*;

pub use self::inputs::DiplomacyInputs;
use super::names::read_name;
use crate::ui::app::Query;
use crate::ui::components::{Control, Field, FieldError, FieldGroups, Form, number_text};
use crate::ui::entry::keys;
use crate::ui::systems::shared::shared_keys;
use crate::ui::systems::{BoardFields, CentreFields, OTHER_VARIANT, power_name};

const PERCENT: Range = Range::between(0.0, 100.0 * Range::PART.max);

#[derive(Clone, Copy)]
struct HolderFields {
    name: Field<Name>,
    percent: Field<f64>,
    points: Field<Option<f64>>,
}

#[derive(Clone, Copy)]
struct PowerRowFields {
    name: Field<String>,
    count: Field<usize>,
    holders: FieldGroups<HolderFields>,
}

#[derive(Clone, Copy)]
pub struct Diplomacy {
    board: BoardFields,
    variant_name: Field<String>,
    /// The variant name of a game that was stored without a factor. That variant can be entered again without one.
    variant_without_factor: Field<String>,
    press: Field<Press>,
    powers: FieldGroups<PowerRowFields>,
    counts: CentreFields,
    /// Whether the rarer fields of each power are in view.
    shows_more: Field<bool>,
}

impl PowerRowFields {
    fn new(form: Form, power: usize) -> Self {
        let holder = move |turn: usize| HolderFields {
            name: form.field(&keys::of_holder(keys::NAME, power, turn), "", read_name),
            percent: form.number(&keys::of_holder(keys::PART, power, turn), "", PERCENT),
            points: form.optional_number(&keys::of_holder(keys::POINTS, power, turn), "", Range::RATING),
        };
        Self {
            name: form.text(&keys::POWER.numbered(power), ""),
            count: form.count(&keys::HOLDERS.numbered(power), 1, limits::SEATS),
            holders: FieldGroups::new(holder),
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
            let missing = || FieldError::Unfinished("Enter the variant's name.".to_owned());
            Some(name::tidy(typed)).filter(|name| !name.is_empty()).ok_or_else(missing)
        };
        let board = BoardFields::new(form);
        let variant_name = form.field(&keys::VARIANT_NAME, "", read_variant_name);
        let variant = Memo::new(move |_| {
            let chosen = board.variant.get()?;
            chosen.or_else(|| Variant::named(&variant_name.get()?)).or_else(|| board.own_variant())
        });
        Self {
            board,
            counts: CentreFields::new(form, board.powers.into(), variant.into(), &[]),
            shows_more: form.flag(&keys::MORE, false),
            variant_name,
            variant_without_factor: form.text(&keys::UNWEIGHED, ""),
            press: form.choice(&keys::PRESS, "", Press::from_key),
            powers: FieldGroups::new(move |power| PowerRowFields::new(form, power)),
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
        texts.set(&shared_keys::VARIANT, named.map_or(OTHER_VARIANT, |variant| variant.name));
        texts.set(&keys::PRESS, board.press.key());
        if named.is_none() {
            texts.set(&keys::VARIANT_NAME, &board.variant);
            texts.set(&keys::UNWEIGHED, if board.factor.is_none() { &board.variant } else { "" });
            texts.set(&shared_keys::POWERS, &board.powers.len().to_string());
            texts.set(&shared_keys::FACTOR, &board.factor.map(number_text).unwrap_or_default());
        }
        if named != Some(&Variant::STANDARD) {
            board.powers.iter().enumerate().for_each(|(power, name)| texts.set(&keys::POWER.numbered(power), name));
        }
    }

    pub fn write_seats(draft: &Draft, board: &Board, texts: &mut Query) {
        let game = &draft.entry;
        CentreFields::write(game, Variant::named(&board.variant), texts);
        let has_more = game.seats.len() > game.side_count()
            || game.seats.iter().any(|seat| seat.points.is_some())
            || game.holdings.iter().any(|holding| holding.out_in.is_some());
        texts.set_flag(&keys::MORE, has_more);
        for (power, seats) in game.sides().enumerate() {
            texts.set(&keys::HOLDERS.numbered(power), &seats.len().to_string());
            for (turn, seat) in seats.iter().enumerate() {
                texts.set(&keys::of_holder(keys::NAME, power, turn), draft.name_of(seat));
                texts.set(
                    &keys::of_holder(keys::POINTS, power, turn),
                    &seat.points.map(number_text).unwrap_or_default(),
                );
                if seats.len() > 1 || seat.played != 1.0 {
                    texts.set(&keys::of_holder(keys::PART, power, turn), &number_text(100.0 * seat.played));
                }
            }
        }
    }

    pub fn names(self) -> Vec<Control> {
        let powers = self.powers.first(self.board.powers.get());
        powers.flat_map(|power| power.holders.first(power.holder_count())).map(|holder| *holder.name).collect()
    }

    /// The name of the first power that has no player yet.
    pub fn next_power(self) -> Option<String> {
        let is_empty = |power: PowerRowFields| power.holders.at(0).name.text().trim().is_empty();
        Some(self.power_name(self.powers.first(self.board.powers.get()).position(is_empty)?))
    }

    /// The fields that the next game is likely to share with this one.
    pub fn setup(self) -> Vec<Control> {
        let BoardFields { variant, own_powers, centres, to_win, factor, powers } = self.board;
        let board = [
            *variant,
            *own_powers,
            *centres,
            *to_win,
            *factor,
            *self.variant_name,
            *self.variant_without_factor,
            *self.press,
            *self.shows_more,
        ];
        board.into_iter().chain(self.powers.first(powers.get()).map(|power| *power.name)).collect()
    }

    pub fn draft(self) -> Option<Draft> {
        let (variant, factor) = match self.board.variant.get()? {
            Some(variant) => (variant.name.to_owned(), None),
            None => {
                let name = self.variant_name.get()?;
                let factor = self.board.own_powers.get().and(self.board.factor());
                let needs_none = self.is_unweighed(&name) && self.board.own_powers.get().is_some();
                (name, if needs_none { None } else { Some(factor?) })
            }
        };
        let powers = (0..self.board.powers.get()).map(|power| self.power_name(power)).collect();
        let board = Board { variant, factor, press: self.press.get()?, powers };
        let mut draft = Draft::new(Day::FIRST, EntryKind::Diplomacy(Arc::new(board)));
        draft.entry.holdings = self.counts.holdings()?;
        for ((power, won), side) in self.powers.first(self.board.powers.get()).zip(self.counts.won()).zip(0..) {
            for holder in power.holders.first(power.holder_count()) {
                let played = if power.has_parts() { holder.percent.get()? / 100.0 } else { 1.0 };
                let seat = draft.seat(holder.name.get()?, side, if won { 1 } else { 2 });
                seat.played = played;
                seat.points = holder.points.get()?;
            }
        }
        Some(draft)
    }

    fn is_unweighed(self, variant: &str) -> bool {
        let BoardFields { centres, to_win, factor, .. } = self.board;
        (variant == self.variant_without_factor.text() || Variant::named(variant).is_some())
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
