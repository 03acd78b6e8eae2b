//! What surrounds every input: its label, its hint, and its error message.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::field::{Control, FieldMessage, Interaction};
use super::fold::FoldedField;

static NEXT_ID: AtomicUsize = AtomicUsize::new(0);

/// Connects an input to its label, hint and error message.
#[derive(Clone, Copy)]
pub(super) struct InputLabelling {
    number: usize,
    has_focus: RwSignal<bool>,
    was_visited: RwSignal<bool>,
    field_message: Memo<Option<FieldMessage>>,
}

impl InputLabelling {
    /// `summary_text` describes the field's current value. An enclosing `FieldFold` shows it while closed.
    pub fn new(field: Control, summary_text: Signal<String>) -> Self {
        let has_focus = RwSignal::new(false);
        let was_visited = RwSignal::new(false);
        let earlier_attempts = field.attempts();
        let field_message = Memo::new(move |_| {
            field.field_message(Interaction {
                has_focus: has_focus.get(),
                was_visited: was_visited.get(),
                earlier_attempts,
            })
        });
        FoldedField { unusual: Signal::derive(move || field.is_unusual().then(|| summary_text.get())), field_message }
            .report();
        Self { number: NEXT_ID.fetch_add(1, Ordering::Relaxed), has_focus, was_visited, field_message }
    }

    pub fn id(self) -> String {
        format!("input-{}", self.number)
    }

    pub fn notes_id(self) -> String {
        format!("input-{}-notes", self.number)
    }

    pub fn invalid(self) -> &'static str {
        if self.field_message.try_get().flatten().is_some_and(|field_message| !field_message.is_prompt) {
            "true"
        } else {
            "false"
        }
    }

    fn set_focus(self, has_focus: bool) {
        self.has_focus.try_set(has_focus);
        self.was_visited.try_set(true);
    }
}

/// Wraps an input with its label and notes. `whose` tells a screen reader which of several similar fields this is. With
/// `hide_label`, only screen readers get the label.
#[component]
pub(super) fn FieldFrame(
    labelling: InputLabelling,
    label: Signal<String>,
    whose: MaybeProp<String>,
    hint: MaybeProp<String>,
    hide_label: bool,
    children: Children,
) -> impl IntoView {
    let whose = move || whose.get().map(|whose| format!("{whose}: "));
    view! {
        <div
            class=if hide_label { "field bare" } else { "field" }
            on:focusin=move |_| labelling.set_focus(true)
            on:focusout=move |_| labelling.set_focus(false)
        >
            <label for=labelling.id()><span class="unseen">{whose}</span>{label}</label>
            {children()}
            <Notes labelling hint />
        </div>
    }
}

#[component]
pub(super) fn Notes(labelling: InputLabelling, hint: MaybeProp<String>) -> impl IntoView {
    let field_message = |FieldMessage { message, is_prompt }| view! { <p class=if is_prompt { "prompt" } else { "fault" }>{message}</p> };
    view! {
        <div id=labelling.notes_id() aria-live="polite">
            {move || labelling.field_message.try_get().flatten().map(field_message)}
            {move || hint.get().map(|hint| view! { <p class="hint">{hint}</p> })}
        </div>
    }
}

/// Shows the error of a field that has no input of its own.
#[component]
pub fn RefusalOf(#[prop(into)] field: Control) -> impl IntoView {
    view! { <Notes labelling=InputLabelling::new(field, Signal::derive(move || field.text())) hint=MaybeProp::default() /> }
}
