//! The fields that say which Diplomacy board a game is on, for the what-if and the game form.

use crate::model::limits;
use crate::model::range::Range;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::ui::kit::{Form, FormReader, View, all, group, keyed, nothing};

pub const OTHER: &str = "other";
const CENTRES: Range = Range::whole(1.0, 999.0);

fn chosen(form: Form) -> Option<Variant> {
    let name = form.get("variant");
    Variant::NAMED.into_iter().find(|variant| variant.name == name)
}

pub fn power_count(form: Form) -> usize {
    chosen(form).map_or_else(|| form.count("powers", 2, limits::SEATS), |variant| variant.powers as usize)
}

pub fn usual_power_name(form: Form, power: usize) -> String {
    match STANDARD_POWERS.get(power) {
        Some(name) if chosen(form) == Some(Variant::STANDARD) => (*name).to_owned(),
        _ => format!("Power {}", power + 1),
    }
}

pub fn press_field(form: Form) -> View {
    form.field("press", "Press").select(&[
        ("partial", "Partial"),
        ("broadcast", "Broadcast"),
        ("none", "None"),
        ("real-time", "Real-time"),
    ])
}

/// A variant by name, or any other by its three numbers or its factor. `changed` runs when the board does.
pub fn variant_fields(form: Form, named: bool, changed: impl Fn() + Copy + Send + Sync + 'static) -> View {
    let options: Vec<(&str, &str)> =
        Variant::NAMED.iter().map(|variant| (variant.name, variant.name)).chain([(OTHER, "Another")]).collect();
    let details = keyed(
        move || (form.get("variant") == OTHER).to_string(),
        move || {
            if form.get("variant") != OTHER {
                return nothing();
            }
            let name = if named { form.field("variant-name", "Its name").text() } else { nothing() };
            let numbers = vec![
                form.field("powers", "Powers").after(changed).whole(),
                form.field("centres", "Supply centres").whole(),
                form.field("to-win", "Needed to win").whole(),
            ];
            let factor = form
                .field("factor", "Or its factor A")
                .hint("From 0 to 1. If given, the centres are not needed.")
                .decimal();
            all(vec![name, group("row narrow", numbers), factor])
        },
    );
    all(vec![form.field("variant", "Variant").after(changed).select(&options), details])
}

/// The variant, if it is a named one, and the number of powers.
pub fn read_variant(reader: &mut FormReader) -> (Option<Variant>, usize) {
    let names: Vec<&str> = Variant::NAMED.iter().map(|variant| variant.name).chain([OTHER]).collect();
    match Variant::NAMED.get(reader.choice("variant", &names)) {
        Some(variant) => (Some(*variant), variant.powers as usize),
        None => (None, reader.number("powers", Range::whole(2.0, limits::SEATS as f64)) as usize),
    }
}

/// A, where the form gives it and not the variant's name.
pub fn read_factor(reader: &mut FormReader, variant: Option<Variant>, powers: usize, required: bool) -> Option<f64> {
    if variant.is_some() {
        return None;
    }
    let given = reader.optional_number("factor", Range::FACTOR);
    if given.is_some() || !(required || reader.form.is_on("centres") || reader.form.is_on("to-win")) {
        return given;
    }
    let centres = reader.number("centres", CENTRES);
    let to_win =
        reader.number("to-win", Range { max: if reader.is_sound() { centres } else { CENTRES.max }, ..CENTRES });
    Some(crate::model::number::kept(
        Variant { name: "", centres: centres as u32, to_win: to_win as u32, powers: powers as u32 }.factor(),
    ))
}
