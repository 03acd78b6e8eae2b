//! The what-if's fields.

use crate::ui::kit::{Form, View, all, fold, group, keyed, nothing, text};
use crate::ui::parts::board;
use crate::ui::parts::roster::Roster;

pub fn fields(form: Form, roster: &Roster) -> Vec<View> {
    let me = if roster.is_empty() { nothing() } else { roster.name_field(form, "rating", "Me") };
    let own =
        group("row", vec![form.field("rating", "My rating").decimal(), form.field("games", "Games played").whole()]);
    let kinds = [("average", "Average"), ("range", "Range"), ("each", "Each one")];
    let roster = roster.clone();
    let opponents =
        keyed(move || format!("{} {}", form.get("field"), board::power_count(form)), move || opponents(form, &roster));
    let rated = form.field("rated", "Rated players").hint("With 7+ games, you too.");
    let table = group("row", vec![board::press_field(form), rated.decimal()]);
    let open = form.has_changed(&["variant", "factor", "power", "role"]);
    let more = fold(text("Variant, power, part of a game"), open, move || more(form));
    vec![me, own, form.field("field", "Opponents").choices("segments", &kinds), opponents, table, more]
}

fn opponents(form: Form, roster: &Roster) -> View {
    match form.get("field").as_str() {
        "range" => group(
            "row",
            vec![form.field("low", "Their average: from").decimal(), form.field("high", "Their average: to").decimal()],
        ),
        "each" => {
            let opponent = |number: usize| {
                let key = format!("o{number}");
                let name = if roster.is_empty() {
                    nothing()
                } else {
                    roster.name_field(form, &key, &format!("Opponent {number}"))
                };
                all(vec![form.field(&key, &format!("Opponent {number}")).decimal(), name])
            };
            group("row", (1..board::power_count(form)).map(opponent).collect())
        }
        _ => form.field("average", "Their average rating").decimal(),
    }
}

fn more(form: Form) -> View {
    let fit_to_board = move || {
        let powers = board::power_count(form);
        form.set("rated", &powers.to_string());
        form.set("power", "");
    };
    let power = keyed(
        move || format!("{} {}", form.get("variant"), board::power_count(form)),
        move || {
            let names: Vec<(String, String)> = (0..board::power_count(form))
                .map(|power| ((power + 1).to_string(), board::usual_power_name(form, power)))
                .collect();
            let options: Vec<(&str, &str)> =
                [("", "Any")].into_iter().chain(names.iter().map(|(value, name)| (&value[..], &name[..]))).collect();
            let hint = "Only the 2003 edition weighs the powers, and only once yours is chosen. Opponents take the others in order.";
            form.field("power", "My power").hint(hint).select(&options)
        },
    );
    let roles = [
        ("whole", "The whole game"),
        ("starter", "Part of it, from the start"),
        ("replacement", "Part of it, as a replacement"),
    ];
    let part = keyed(
        move || (form.get("role") == "whole").to_string(),
        move || {
            let hint = "Our assumption: whoever held the power for the rest is as strong as the average opponent.";
            if form.get("role") == "whole" {
                nothing()
            } else {
                form.field("part", "Phases I played, in %").hint(hint).decimal()
            }
        },
    );
    all(vec![
        board::variant_fields(form, false, fit_to_board),
        power,
        form.field("role", "I played").select(&roles),
        part,
    ])
}
