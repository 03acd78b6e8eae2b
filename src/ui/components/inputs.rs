//! Text inputs, with optional suggestions.

use leptos::prelude::*;

use super::field::Control;
use super::field_frame::{FieldFrame, InputLabelling};

/// A completion that the user may pick. Typing alone never picks one.
#[derive(Clone)]
pub struct Suggestion {
    pub label: String,
    pub pick: std::sync::Arc<dyn Fn() + Send + Sync>,
}

/// The kind of text that a field holds. It decides which keyboard a phone shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputMode {
    /// Plain text. Also use it for a number that may be negative, because a phone's number pad has no minus.
    #[default]
    Text,
    Decimal,
    Whole,
    Date,
    Search,
    /// Several lines.
    Lines,
}

impl InputMode {
    fn type_and_mode(self) -> [&'static str; 2] {
        match self {
            Self::Text | Self::Lines => ["text", "text"],
            Self::Decimal => ["text", "decimal"],
            Self::Whole => ["text", "numeric"],
            Self::Date => ["date", "text"],
            Self::Search => ["search", "search"],
        }
    }
}

#[component]
pub fn Input(
    #[prop(into)] field: Control,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] typing: InputMode,
    #[prop(optional, into)] hint: MaybeProp<String>,
    /// Shown while the field is empty, to say what leaving it empty means.
    #[prop(optional, into)]
    placeholder: MaybeProp<String>,
    /// Tells a screen reader which of several similar fields this is.
    #[prop(optional, into)]
    whose: MaybeProp<String>,
    /// The label is for screen readers only, as in a table's cell.
    #[prop(optional)]
    hide_label: bool,
    /// Gives the completions of what has been typed.
    #[prop(optional, into)]
    suggest: Option<Callback<String, Vec<Suggestion>>>,
    /// Runs after each change by the user.
    #[prop(optional, into)]
    on_change: Option<Callback<()>>,
) -> impl IntoView {
    let labelling = InputLabelling::new(field, Signal::derive(move || format!("{}: {}", label.get(), field.text())));
    let has_picked = RwSignal::new(false);
    let on_input = move |event| {
        field.set(&event_target_value(&event));
        has_picked.set(false);
        on_change.inspect(|on_change| on_change.run(()));
    };
    let [kind, mode] = typing.type_and_mode();
    let control = match typing {
        InputMode::Lines => view! { <textarea rows="4" /> }.into_any(),
        _ => view! { <input type=kind inputmode=mode autocomplete="off" /> }.into_any(),
    };
    let attributes = view! {
        <{..}
            id=labelling.id()
            aria-describedby=labelling.notes_id()
            aria-invalid=move || labelling.invalid()
            spellcheck="false"
            placeholder=move || placeholder.get()
            prop:value=move || field.text()
            on:input=on_input
        />
    };
    view! {
        <FieldFrame labelling label whose hint hide_label>
            <div class="control">
                {control.add_any_attr(attributes)}
                {suggest.map(|suggest| view! { <Suggestions field suggest has_picked /> })}
            </div>
        </FieldFrame>
    }
}

/// The list of completions. It is visible only while the field has the focus, and until one is picked.
#[component]
fn Suggestions(
    field: Control,
    suggest: Callback<String, Vec<Suggestion>>,
    has_picked: RwSignal<bool>,
) -> impl IntoView {
    let offer = move |Suggestion { label, pick }| {
        let on_click = move |_| {
            has_picked.set(true);
            pick();
        };
        // Cancel `mousedown`, or the field would lose the focus and the list would close before the click.
        view! {
            <button type="button" class="suggestion" on:mousedown=|event| event.prevent_default() on:click=on_click>
                {label}
            </button>
        }
    };
    let offers = move || if has_picked.get() { Vec::new() } else { suggest.run(field.text()) };
    view! { <div class="suggestions">{move || offers().into_iter().map(offer).collect_view()}</div> }
}
