//! The warnings that the user must answer before an entry can be saved.

use ladderbook::league::warnings::EntryWarning;
use ladderbook::model::error::ValidationError;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use leptos::prelude::*;

use super::editor::EntryForm;
use super::layout::Layout;
use crate::ui::components::{FieldError, RefusalOf, Tick};

/// `on_rename` takes a player's present name and the new one.
#[component]
pub fn Warnings(editor: EntryForm, #[prop(optional)] on_rename: Option<Callback<[Name; 2]>>) -> impl IntoView {
    let warnings = Memo::new(move |_| editor.warnings());
    // A field with no text, which only carries the errors of the form as a whole.
    let whole = editor.form.field("whole", "", move |_| {
        let is_beside_a_power =
            |refusal: &ValidationError| refusal.side().is_some() && matches!(editor.layout, Layout::Diplomacy(_));
        if let Some(refusal) = editor.prepared.get().and_then(Result::err).filter(|refusal| !is_beside_a_power(refusal))
        {
            return Err(refusal.into());
        }
        match warnings.read().iter().all(|warning| editor.answers.has_line(&warning.key())) {
            true => Ok(()),
            false => Err(FieldError::Unfinished("Answer the question above first.".to_owned())),
        }
    });
    view! {
        <div class="stack" role="status">
            <For each=move || warnings.get() key=EntryWarning::key let:warning><Question editor warning on_rename /></For>
        </div>
        <div class="field whole"><RefusalOf field=whole /></div>
    }
}

#[component]
fn Question(editor: EntryForm, warning: EntryWarning, on_rename: Option<Callback<[Name; 2]>>) -> impl IntoView {
    let shown = |name: &Name| name::isolated(name.text());
    let use_name = |typed: &Name, known: &Name| {
        let label = format!("Use {}", shown(known));
        let typed = typed.clone();
        let known = known.clone();
        view! { <button type="button" on:click=move |_| editor.layout.replace(&typed, &known)>{label}</button> }
    };
    let tick = |label: String| view! { <Tick field=*editor.answers line=warning.key() label /> };
    let (question, answers) = match &warning {
        EntryWarning::NearName { typed, known } => (
            format!("There is no {} yet. Did you mean {}?", shown(typed), shown(known)),
            (use_name(typed, known), tick(format!("No, {} is a new player", shown(typed)))).into_any(),
        ),
        EntryWarning::FormerName { typed, known } => (
            format!("{0} is a former name of {1}. Is this {1}?", shown(typed), shown(known)),
            (use_name(typed, known), tick(format!("No, {} is a new player", shown(typed)))).into_any(),
        ),
        EntryWarning::Score { question, reversed, places } => {
            let (places, reversed) = (places.clone(), reversed.clone());
            let fields = if let Layout::Match(fields) = editor.layout { Some(fields) } else { None };
            let is_tie = places.iter().all(|&place| place == 1);
            let label =
                if places.len() > 2 { "Take the places from the scores" } else { "Take the result from the score" };
            let mends = (
                fields.filter(|fields| fields.games.ties || !is_tie).map(|fields| {
                    view! { <button type="button" on:click=move |_| fields.set_places(&places)>{label}</button> }
                }),
                fields.zip(reversed).map(|(fields, score)| {
                    view! { <button type="button" on:click=move |_| fields.set_score(&score)>"Turn the score round"</button> }
                }),
            );
            (question.clone(), (mends, tick("Yes, the score and the result are both right".to_owned())).into_any())
        }
        EntryWarning::Respelled { typed, known } => {
            let label = format!("Rename to {}", shown(typed));
            let names = [known.clone(), typed.clone()];
            let rename = move |_| on_rename.map_or((), |on_rename| on_rename.run(names.clone()));
            let question =
                format!("A player has one spelling in every game. Rename {} to {}?", shown(known), shown(typed));
            (
                question,
                (view! { <button type="button" on:click=rename>{label}</button> }, use_name(typed, known)).into_any(),
            )
        }
        EntryWarning::LongAgo(day) => (
            format!("{} is a very long time ago. Is the year right?", day.long_format()),
            tick(format!("Yes, it was in {}", day.parts().0)).into_any(),
        ),
        EntryWarning::Repeat(_) => (
            "The league already has exactly this on that day.".to_owned(),
            tick("Yes, it happened again".to_owned()).into_any(),
        ),
    };
    view! { <div class="notice warning doubt"><p class="strong">{question}</p><div class="actions">{answers}</div></div> }
}
