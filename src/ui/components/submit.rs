//! Submitting a form, and showing its errors when that fails.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::form::Form;
use crate::browser::dom;

/// A form's fields and its submit button. If `on_submit` returns `None`, the first field with an error gets the focus.
#[component]
pub fn Submittable(
    form: Form,
    #[prop(into)] label: Signal<String>,
    on_submit: Callback<(), Option<()>>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        form.attempt(|| on_submit.run(()));
    };
    view! {
        <form novalidate on:submit=submit>
            {children()}
            <button class="primary">{label}</button>
        </form>
    }
}

/// A notice for an edit form that opens with unsaved changes from an earlier visit. It offers to discard them.
#[component]
pub fn Resumed(form: Form) -> impl IntoView {
    let is_resumed = Memo::new(move |was: Option<&bool>| !form.changes().is_empty() && was.is_none_or(|&was| was));
    is_resumed.get_untracked().then(|| {
        view! {
            <div class="notice warning" hidden=move || !is_resumed.get()>
                <p>"This form has changes that you have not saved."</p>
                <button type="button" on:click=move |_| form.clear()>"Discard them"</button>
            </div>
        }
    })
}

impl Form {
    /// Runs `submit`. If that returns `None`, every invalid field shows its error, and the first one gets the focus.
    pub fn attempt(self, submit: impl FnOnce() -> Option<()>) -> Option<()> {
        self.controls().into_iter().for_each(|control| control.set_refusal(None));
        self.form_state.tried.set(true);
        *self.form_state.attempts.write() += 1;
        let outcome = untrack(submit);
        if outcome.is_none() {
            dom::later(0, || focus_first_refusal().unwrap_or_default());
        }
        outcome
    }
}

fn focus_first_refusal() -> Option<()> {
    let field = dom::select(".field:has(.fault)")?;
    field.scroll_into_view_with_bool(false);
    field.query_selector("input, select, textarea").ok()??.dyn_into::<HtmlElement>().ok()?.focus().ok()
}
