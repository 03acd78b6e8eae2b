//! Inputs that offer a choice: selects, radio buttons and checkboxes.

use leptos::prelude::*;

use super::field::{Control, Field};
use super::field_frame::{FieldFrame, InputLabelling, Notes};

/// An option's key and its label. The field's text is the key of the chosen option.
pub type Choice = (String, String);

pub fn choices<Key: ToString, Label: ToString>(options: impl IntoIterator<Item = (Key, Label)>) -> Vec<Choice> {
    options.into_iter().map(|(key, label)| (key.to_string(), label.to_string())).collect()
}

fn wire(field: Control, label: Signal<String>, options: Signal<Vec<Choice>>) -> InputLabelling {
    let summary_text = move || {
        let chosen = options.get().into_iter().find(|(key, _)| *key == field.text());
        format!("{}: {}", label.get(), chosen.map_or_else(|| field.text(), |(_, label)| label))
    };
    InputLabelling::new(field, Signal::derive(summary_text))
}

/// A drop-down list, for choosing one of many options.
#[component]
pub fn Select(
    #[prop(into)] field: Control,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<Choice>>,
    #[prop(optional, into)] hint: MaybeProp<String>,
    #[prop(optional, into)] whose: MaybeProp<String>,
    #[prop(optional)] hide_label: bool,
    /// The key to show as chosen instead of the field's text, for when the caller falls back to another option.
    #[prop(optional, into)]
    shown: MaybeProp<String>,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let labelling = wire(field, label, options);
    let items = move || {
        let mut options = options.get();
        let chosen = shown.get().unwrap_or_else(|| field.text());
        // Add a placeholder for an unknown key. Otherwise a damaged link would seem to have chosen the first option.
        if options.iter().all(|(key, _)| *key != chosen) {
            options.push((chosen.clone(), "Choose…".to_owned()));
        }
        let item = |(key, label): Choice| {
            let is_chosen = key == chosen;
            view! { <option value=key prop:selected=is_chosen>{label}</option> }
        };
        options.into_iter().map(item).collect_view()
    };
    let choose = move |event| {
        field.set(&event_target_value(&event));
        on_change.inspect(|on_change| on_change.run(()));
    };
    view! {
        <FieldFrame labelling label whose hint hide_label>
            <select
                id=labelling.id()
                aria-describedby=labelling.notes_id()
                aria-invalid=move || labelling.invalid()
                on:change=choose
            >
                {items}
            </select>
        </FieldFrame>
    }
}

/// Radio buttons, for choosing one of a few options. They are side by side unless `stacked` is set.
#[component]
pub fn Choices(
    #[prop(into)] field: Control,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<Choice>>,
    #[prop(optional, into)] hint: MaybeProp<String>,
    #[prop(optional)] stacked: bool,
    /// Runs after each change by the user, with the key that was chosen before.
    #[prop(optional, into)]
    on_change: Option<Callback<String>>,
) -> impl IntoView {
    let labelling = wire(field, label, options);
    let item = move |(key, label): Choice| {
        let [own, style_hook] = [key.clone(), key.clone()];
        let choose = move |_| {
            let before = untrack(|| field.text());
            field.set(&own);
            if let Some(on_change) = on_change {
                on_change.run(before);
            }
        };
        view! {
            <label data-key=style_hook>
                <input type="radio" name=labelling.id() prop:checked=move || field.text() == key on:change=choose />
                <span class="caption">{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="field" aria-describedby=labelling.notes_id()>
            <legend>{label}</legend>
            <div class=if stacked { "stacked" } else { "segments" }>
                {move || options.get().into_iter().map(item).collect_view()}
            </div>
            <Notes labelling hint />
        </fieldset>
    }
}

#[component]
pub fn Checkbox(
    field: Field<bool>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] hint: MaybeProp<String>,
    #[prop(optional, into)] whose: MaybeProp<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Runs after each change by the user.
    #[prop(optional, into)]
    on_change: Option<Callback<()>>,
) -> impl IntoView {
    let turn = move |event| {
        field.turn(event_target_checked(&event));
        on_change.inspect(|on_change| on_change.run(()));
    };
    let summary_text = move || format!("{}: {}", label.get(), if field.is_on() { "on" } else { "off" });
    let labelling = InputLabelling::new(*field, Signal::derive(summary_text));
    view! {
        <div class="field check">
            <label>
                <input
                    type="checkbox"
                    aria-describedby=labelling.notes_id()
                    prop:checked=move || field.is_on()
                    disabled=disabled
                    on:change=turn
                />
                <span class="caption"><span class="unseen">{move || whose.get().map(|whose| format!("{whose}: "))}</span>{label}</span>
            </label>
            <Notes labelling hint />
        </div>
    }
}

/// One of several checkboxes that share a field, which holds a line for each that is ticked.
#[component]
pub fn Tick(field: Control, line: String, label: String) -> impl IntoView {
    let own = line.clone();
    view! {
        <div class="check">
            <label>
                <input type="checkbox" prop:checked=move || field.has_line(&line) on:change=move |event| field.set_line(&own, event_target_checked(&event)) />
                <span class="caption">{label}</span>
            </label>
        </div>
    }
}
