//! A calculator's name field, which also lets the user pick a player from a stored league.
//! Picking copies the player's numbers into the form, so that the form's link works in a browser without that league.

use std::sync::Arc;

use ladderbook::systems::Record;
use leptos::prelude::*;

use super::screens::{CalculatorContext, PickedPlayer};
use crate::ui::components::{Control, Input, Suggestion};

/// A value that picking a player puts into one field. If `noun` is empty, the message about the pick leaves it out.
pub struct PickedValue {
    pub noun: &'static str,
    pub field: Control,
    pub text: String,
}

/// The message about a pick, and what Undo needs: each field's earlier text, and whether the user had typed it.
#[derive(Clone)]
struct AppliedPick {
    report: String,
    before: Vec<(Control, String, bool)>,
}

#[component]
pub fn NameField(
    #[prop(into)] name: Control,
    /// The seat, as in "Side 1".
    #[prop(into)]
    whose: Signal<String>,
    /// Gives the values for the seat's other fields from the picked player's record.
    figures: Callback<Record, Vec<PickedValue>>,
    /// The fields for a league's settings, each with the noun that messages call it by.
    settings: Vec<(&'static str, Control)>,
    /// Whether the field is drawn away from the seat's other fields. If so, its label says whose name it is.
    #[prop(optional)]
    apart: bool,
) -> impl IntoView {
    let roster = CalculatorContext::roster();
    let settings = StoredValue::new(settings);
    let last_pick = RwSignal::new(None);
    let offer = move |saved: PickedPlayer, names_league: bool| Suggestion {
        label: saved.label(names_league),
        pick: Arc::new(move || {
            let mut figures = figures.run(saved.player.record.clone());
            figures.push(PickedValue { noun: "", field: name, text: saved.player.name.clone() });
            last_pick.set(Some(untrack(|| pick(&saved, figures, &settings.get_value()))));
        }),
    };
    let suggest = Callback::new(move |typed: String| {
        let found = roster.get().map(|roster| roster(&typed)).unwrap_or_default();
        let names_league = found.iter().any(|saved| saved.league != found[0].league);
        found.into_iter().map(|saved| offer(saved, names_league)).collect()
    });
    let undo = move |_| {
        let Some(AppliedPick { before, .. }) = last_pick.try_update(Option::take).flatten() else { return };
        for (field, text, was_typed) in before {
            field.reset();
            if was_typed {
                field.set(&text);
            } else {
                field.propose(&text);
            }
        }
    };
    let report = move || {
        let AppliedPick { report, .. } = last_pick.get()?;
        Some(view! { <p>{report}</p><button type="button" class="quiet" on:click=undo>"Undo"</button> })
    };
    let label = Signal::derive(move || match roster.read().is_some() {
        true if apart => format!("{}: Saved player", whose.get()),
        true => "Saved player".to_owned(),
        false => "Name".to_owned(),
    });
    let whose = Signal::derive(move || (!apart).then(|| whose.get()));
    view! {
        <Input field=name label whose placeholder="optional" suggest on_change=move || last_pick.set(None) />
        <div class="picked" role="status">{report}</div>
    }
}

/// Fills the form from a saved player. The seat's own fields are always overwritten, since the user asked for that.
/// The league's settings are copied only into fields that the user has not typed in.
fn pick(saved: &PickedPlayer, figures: Vec<PickedValue>, settings: &[(&'static str, Control)]) -> AppliedPick {
    let mut before = Vec::new();
    let mut changed = Vec::new();
    let mut kept = Vec::new();
    for PickedValue { noun, field, text } in figures {
        if !noun.is_empty() && field.text() != text {
            changed.push(format!("{noun} {} → {text}", field.text()));
        }
        before.push((field, field.text(), field.is_typed()));
        field.set(&text);
    }
    for &(noun, field) in settings {
        let old = field.text();
        let wanted = saved.settings.get(&field.key()).unwrap_or_default();
        if old == wanted {
            continue;
        } else if field.propose(wanted) {
            changed.push(format!("the league's {noun}"));
            before.push((field, old, false));
        } else {
            kept.push(noun);
        }
    }
    let changed = if changed.is_empty() { "no figure changed".to_owned() } else { changed.join(", ") };
    let mut report = format!("Took {} from {}: {changed}.", saved.player.name, saved.league);
    if !kept.is_empty() {
        report += &format!(" Kept your own {}, unlike the league's.", kept.join(" and "));
    }
    AppliedPick { report, before }
}
