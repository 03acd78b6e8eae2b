//! Take the draw, or push on?

use super::answer;
use super::case::{self, Case};
use crate::model::number;
use crate::systems::jdpr::what_if::{NO_DIFFERENCE, ending_name};
use crate::ui::kit::{self, Form, Table, View, all, announced, group, keyed, nothing, para, text};
use crate::ui::parts::board;

pub fn card(form: Form) -> View {
    let offer = keyed(
        move || board::power_count(form).to_string(),
        move || {
            let sizes: Vec<(String, String)> =
                (2..=board::power_count(form)).map(|size| (size.to_string(), ending_name(Some(size)))).collect();
            form.field("draw", "The draw on offer")
                .select(&sizes.iter().map(|(size, name)| (&size[..], &name[..])).collect::<Vec<_>>())
        },
    );
    let estimates = keyed(
        move || case::draw_on_offer(form).to_string(),
        move || {
            let field = |winners: usize| {
                form.field(&format!("p{winners}"), &format!("{}, %", ending_name(Some(winners)))).decimal()
            };
            group("row narrow", (1..=case::draw_on_offer(form)).map(field).collect())
        },
    );
    let verdict = answer(form, |case| match verdict(case) {
        Some([advice, figures]) => group("verdict", vec![para("strong", &advice), para("", &figures)]),
        None => nothing(),
    });
    let ask = para("", "For a verdict, give your own chances if you push on. Whatever is left is a loss.");
    let parts =
        vec![offer, answer(form, chances_needed), ask, estimates, form.fault_line("estimates"), announced("", verdict)];
    kit::card("Take the draw or push on?", parts)
}

fn chances_needed(case: &Case) -> View {
    let mut table = Table::new("", "The chance that each better result needs")
        .columns(&[("Pushing for", "name"), ("Pays if its chance is above", "")]);
    for better in 1..case.draw {
        let chance = case.game.chance_needed(case.draw, better);
        let shown = chance
            .map_or("never: it pays no more".to_owned(), |chance| format!("{}%", number::brief(100.0 * chance, 1)));
        table.row("", vec![text(&ending_name(Some(better))), text(&shown)]);
    }
    all(vec![table.view(), para("hint", "Each figure supposes that a failed push is a loss.")])
}

/// The advice, and the figures behind it.
pub fn verdict(case: &Case) -> Option<[String; 2]> {
    let estimates = case.estimates.as_ref()?;
    let (draw, push) = (case.game.change(Some(case.draw)), case.game.expected_change(estimates));
    let advice = match push - draw {
        gain if gain > NO_DIFFERENCE => "Push on: by your estimates it is worth more than the draw.",
        gain if gain < -NO_DIFFERENCE => "Take the draw: by your estimates a push is worth less.",
        _ => "It is even: by your estimates a push is worth just as much as the draw.",
    };
    let loss = number::brief(100.0 * (1.0 - estimates.iter().sum::<f64>()), 2);
    let [draw, push] = [draw, push].map(|change| number::signed(change, 2));
    Some([
        advice.to_owned(),
        format!("The {}-way is a sure {draw}. Pushing on averages {push}, and loses {loss}% of the time.", case.draw),
    ])
}
