//! A form that is submitted.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::form::Form;
use crate::browser::{clock, dom};

/// A second submit this soon after a successful one, with nothing typed between, is a double tap.
const DOUBLE_TAP_MILLISECONDS: f64 = 500.0;

/// Fields and their button. `on_submit` gives `None` when it has refused, and the first refused field gets the focus.
#[component]
pub fn Submittable(
    form: Form,
    #[prop(into)] label: Signal<String>,
    on_submit: Callback<(), Option<()>>,
    children: Children,
) -> impl IntoView {
    let accepted_at = StoredValue::new(f64::NEG_INFINITY);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if clock::milliseconds() - accepted_at.get_value() < DOUBLE_TAP_MILLISECONDS {
            return;
        }
        form.controls().into_iter().for_each(|control| control.set_refusal(None));
        form.kept.tried.set(true);
        match on_submit.run(()) {
            Some(()) => accepted_at.set_value(clock::milliseconds()),
            None => dom::later(0, || focus_first_refusal().unwrap_or_default()),
        }
    };
    view! {
        <form novalidate on:submit=submit on:input=move |_| accepted_at.set_value(f64::NEG_INFINITY)>
            {children()}
            <button class="primary">{label}</button>
        </form>
    }
}

fn focus_first_refusal() -> Option<()> {
    let field = dom::select(".field:has(.fault)")?;
    field.query_selector("input, select, textarea").ok()??.dyn_into::<HtmlElement>().ok()?.focus().ok()
}
