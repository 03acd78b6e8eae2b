//! The fields of a Diplomacy game: the board, and who held each power.

use std::sync::Arc;

use super::Layout;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::{Board, Kind, Press};
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::model::{limits, name, number};
use crate::systems::Rules;
use crate::ui::kit::{Form, FormReader, Values, View, all, button, group, keyed, live, nothing, para};
use crate::ui::opened::Opened;
use crate::ui::parts::{board, names};

pub(super) const LAYOUT: Layout = Layout { defaults, values, fields, read, blamed };

const PERCENT: Range = Range::between(0.0, 100.0 * Range::PART.max);

fn key(what: &str, power: usize) -> String {
    format!("{what}{power}")
}

fn seat_key(what: &str, power: usize, turn: usize) -> String {
    format!("{what}{power}.{turn}")
}

fn holders(form: Form, power: usize) -> usize {
    form.count(&key("holders", power), 1, limits::SEATS)
}

fn is_standard(form: Form) -> bool {
    form.get("variant") == Variant::STANDARD.name
}

fn power_name(form: Form, power: usize) -> String {
    match name::tidy(&form.get(&key("power", power))) {
        typed if typed.is_empty() || is_standard(form) => board::usual_power_name(form, power),
        typed => typed,
    }
}

/// A club tends to play the same press again.
fn defaults(league: &League) -> Values {
    let mut values = Values::parse("variant=Standard&powers=7&press=partial");
    if let Some(Kind::Diplomacy(board)) =
        league.log.iter().rev().map(|entry| &entry.kind).find(|kind| matches!(kind, Kind::Diplomacy(_)))
    {
        values.set("press", board.press.key());
    }
    values
}

fn values(draft: &Draft, _: &Rules) -> Values {
    let mut values = Values::default();
    let Kind::Diplomacy(board) = &draft.entry.kind else { return values };
    let fits = |variant: &Variant| {
        let usual_powers = *variant != Variant::STANDARD || board.powers == STANDARD_POWERS;
        variant.name == board.variant
            && variant.powers as usize == board.powers.len()
            && usual_powers
            && board.factor.is_none_or(|factor| factor == variant.factor())
    };
    values.set(
        "variant",
        Variant::NAMED.iter().find(|variant| fits(variant)).map_or(board::OTHER, |variant| variant.name),
    );
    values.set("variant-name", &board.variant);
    values.set("powers", &board.powers.len().to_string());
    values.set("factor", &board.factor.map(number::plain).unwrap_or_default());
    values.set("press", board.press.key());
    for (power, seats) in draft.entry.sides().enumerate() {
        values.set(&key("power", power), &board.powers[power]);
        values.set(&key("holders", power), &seats.len().to_string());
        values.set_flag(&key("won", power), seats[0].place == 1);
        for (turn, seat) in seats.iter().enumerate() {
            values.set(&seat_key("name", power, turn), draft.name_of(seat));
            if seats.len() > 1 || seat.played != 1.0 {
                values.set(&seat_key("part", power, turn), &number::plain(100.0 * seat.played));
            }
        }
    }
    values
}

fn fields(form: Form, opened: &Opened) -> Vec<View> {
    let opened = opened.clone();
    let powers = keyed(
        move || format!("{} {}", is_standard(form), board::power_count(form)),
        move || all((0..board::power_count(form)).map(|power| power_fields(form, &opened, power)).collect()),
    );
    let how = para("hint", "Tick the power that soloed, or every power in the draw.");
    vec![board::press_field(form), board::variant_fields(form, true, || ()), how, powers, form.fault_line("winners")]
}

fn power_fields(form: Form, opened: &Opened, power: usize) -> View {
    let (opened, usual) = (opened.clone(), board::usual_power_name(form, power));
    let own_name = if is_standard(form) {
        nothing()
    } else {
        form.field(&key("power", power), &format!("Name of power {}", power + 1)).text()
    };
    let won = form.field(&key("won", power), "Won or drew").unseen_prefix(&usual).checkbox();
    let seats = keyed(
        move || holders(form, power).to_string(),
        move || {
            let shared = holders(form, power) > 1;
            let seat = |turn: usize| {
                let label = if turn == 0 { usual.clone() } else { format!("{usual}, replacement {turn}") };
                let (name, part) = (
                    names::field(form, &seat_key("name", power, turn), &label, &opened),
                    seat_key("part", power, turn),
                );
                if shared || form.is_on(&part) {
                    group("row lopsided", vec![name, form.field(&part, "Played, %").unseen_prefix(&label).decimal()])
                } else {
                    name
                }
            };
            all((0..holders(form, power)).map(seat).collect())
        },
    );
    let resize = move |count: usize| {
        form.set(&key("holders", power), &count.to_string());
        if count == 1 {
            form.set(&seat_key("part", power, 0), "");
        }
    };
    let remove = live(move || match holders(form, power) {
        1 => nothing(),
        count => button("quiet", "− Remove", move || resize(count - 1)),
    });
    let add = button("quiet", "+ Replacement", move || resize(holders(form, power) + 1));
    group("side", vec![own_name, seats, group("actions spread", vec![won, remove, add])])
}

fn read(reader: &mut FormReader, _: &Rules) -> Draft {
    let form = reader.form;
    let (variant, powers) = board::read_variant(reader);
    let name = variant.map_or_else(|| name::tidy(&form.get("variant-name")), |variant| variant.name.to_owned());
    if name.is_empty() {
        reader.await_more("variant-name", "Enter the variant's name.");
    }
    // An imported game may have come without a factor, and can be corrected without finding one.
    let factor =
        board::read_factor(reader, variant, powers, form.has_changed(&["variant"]) && Variant::named(&name).is_none());
    let press = Press::ALL[reader.choice("press", &Press::ALL.map(Press::key))];
    let board =
        Board { variant: name, factor, press, powers: (0..powers).map(|power| power_name(form, power)).collect() };
    let mut draft = Draft::new(Day::FIRST, Kind::Diplomacy(Arc::new(board)));
    for power in 0..powers {
        let place = if form.is_on(&key("won", power)) { 1 } else { 2 };
        for turn in 0..holders(form, power) {
            let part = seat_key("part", power, turn);
            let percent =
                if holders(form, power) > 1 || form.is_on(&part) { reader.number(&part, PERCENT) } else { 100.0 };
            if let Some(name) = reader.name(&seat_key("name", power, turn)) {
                draft.seat(name, power as u8, place).played = percent / 100.0;
            }
        }
    }
    draft
}

fn blamed(fault: &Refusal, _: &Draft) -> String {
    match fault {
        Refusal::PartsDoNotAddUp { side, .. } => seat_key("name", (*side).into(), 0),
        _ => "winners".to_owned(),
    }
}
