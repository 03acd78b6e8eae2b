//! Controlled inputs, which show a signal and report changes to a callback. The usual form fields hold text, which does
//! not suit a mapping.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

pub fn new_id() -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("import-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

pub fn labels<T: ToString>(labels: impl IntoIterator<Item = T>) -> Vec<String> {
    labels.into_iter().map(|label| label.to_string()).collect()
}

/// A drop-down list whose options are identified by their index.
#[component]
pub fn Pick(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_pick: Callback<usize>,
    #[prop(optional, into)] hint: Option<String>,
) -> impl IntoView {
    let id = new_id();
    let option = move |(at, label): (usize, String)| view! { <option value=at prop:selected=move || chosen.get() == Some(at)>{label}</option> };
    let pick = move |event| event_target_value(&event).parse().into_iter().for_each(|at| on_pick.run(at));
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=pick>
                {move || chosen.get().is_none().then(|| view! { <option value="" selected>"Choose…"</option> })}
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
            {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
        </div>
    }
}

/// A pair of radio buttons.
#[component]
pub fn Either(
    #[prop(into)] label: Signal<String>,
    options: [&'static str; 2],
    /// Whether the first is chosen.
    #[prop(into)]
    chosen: Signal<Option<bool>>,
    #[prop(into)] on_pick: Callback<bool>,
) -> impl IntoView {
    let name = new_id();
    let option = |(label, is_first): (&'static str, bool)| {
        view! {
            <label>
                <input type="radio" name=name.clone() prop:checked=move || chosen.get() == Some(is_first) on:change=move |_| on_pick.run(is_first) />
                <span class="caption">{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="field">
            <legend>{label}</legend>
            <div class="segments">{options.into_iter().zip([true, false]).map(option).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="field check">
            <label>
                <input type="checkbox" prop:checked=is_on on:change=move |event| on_change.run(event_target_checked(&event)) />
                <span class="caption">{children()}</span>
            </label>
        </div>
    }
}
