//! A player's name, and picking a saved player for that seat.
//! A pick copies numbers into the form, so that its link works in a browser that has no such league.

use std::sync::Arc;

use ladderbook::systems::Record;
use leptos::prelude::*;

use super::screens::{CalculatorContext, PickedPlayer};
use crate::ui::components::{Control, Input, Suggestion};

/// What a pick puts into one field. It goes unmentioned if it has no `noun`.
pub struct PickedValue {
    pub noun: &'static str,
    pub field: Control,
    pub text: String,
}

/// What a pick did, and what the fields held before: their text, and whether the user had typed it.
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
    /// The seat's other fields, for a saved player with this record.
    figures: Callback<Record, Vec<PickedValue>>,
    /// The fields for a league's settings, each with its noun.
    settings: Vec<(&'static str, Control)>,
    /// Away from the seat's other fields, the label says whose name this is.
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

/// The seat's own figures are what was asked for. A setting that the user has typed stays theirs.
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
