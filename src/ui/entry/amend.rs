//! The entry form, for completing or correcting a game that is not yet in the log.

use ladderbook::league::Draft;
use leptos::prelude::*;

use super::editor::EntryForm;
use super::inputs::EntryInputs;
use super::layout::Layout;
use super::preview::Checks;
use crate::ui::components::Submittable;

/// The form starts from `first`, and is stored in the tab under `name`. `on_done` returns `None` to refuse the game.
#[component]
pub fn Amend(
    name: String,
    first: Draft,
    label: &'static str,
    /// Whether the result of a match has still to be chosen.
    #[prop(optional)]
    is_undecided: bool,
    on_done: Callback<Draft, Option<()>>,
) -> impl IntoView {
    let editor = EntryForm::correcting(&name, &first, Signal::stored(None));
    if let (Layout::Match(fields), true) = (editor.layout, is_undecided) {
        fields.verdict.propose("");
    }
    let on_submit = Callback::new(move |()| {
        let mut draft = editor.settled()?;
        draft.entry.id = first.entry.id;
        on_done.run(draft)?;
        editor.form.clear();
        Some(())
    });
    view! { <Submittable form=editor.form label on_submit><EntryInputs editor /><Checks editor /></Submittable> }
}
