//! A form's fields, each with its label, its hint and its fault.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::form::TRIED;
use super::{
    Action, Erase, Form, View, all, announced, button, button_boxed, element, group, keyed, live, nothing, para, span,
    text, wrap,
};
use crate::browser::{clock, dom, files};

/// A second submit this soon after a successful one, with nothing typed between, is a double tap.
const DOUBLE_TAP_MILLISECONDS: f64 = 500.0;

thread_local! {
    static NEXT_ID: Cell<u32> = const { Cell::new(0) };
    static LAST_SUBMIT: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
}

pub struct Suggestion {
    pub label: String,
    pub pick: Action,
}

type Suggest = Arc<dyn Fn(&str) -> Vec<Suggestion> + Send + Sync>;

pub struct Field {
    form: Form,
    key: String,
    label: String,
    prefix: String,
    hint: String,
    class: &'static str,
    id: String,
    after: Option<Action>,
    suggest: Option<Suggest>,
}

impl Form {
    pub fn field(self, key: &str, label: &str) -> Box<Field> {
        let id = format!("field-{}", NEXT_ID.replace(NEXT_ID.get() + 1));
        let (key, label) = (key.to_owned(), label.to_owned());
        Box::new(Field {
            form: self,
            key,
            label,
            prefix: String::new(),
            hint: String::new(),
            class: "field",
            id,
            after: None,
            suggest: None,
        })
    }

    /// The message for a key that has no field of its own.
    pub fn fault_line(self, key: &str) -> View {
        let key = key.to_owned();
        announced("faults", live(move || self.fault_text(&key)))
    }

    fn fault_text(self, key: &str) -> View {
        match self.fault(key) {
            Some(message) => {
                message.strip_prefix('~').map_or_else(|| para("fault", &message), |early| para("fault early", early))
            }
            None => nothing(),
        }
    }
}

impl Field {
    pub fn hint(mut self: Box<Self>, hint: &str) -> Box<Self> {
        hint.clone_into(&mut self.hint);
        self
    }

    /// The label is for screen readers only, as in a table's cell.
    pub fn bare(mut self: Box<Self>) -> Box<Self> {
        self.class = "field bare";
        self
    }

    /// Tells a screen reader which of several like fields this is.
    pub fn unseen_prefix(mut self: Box<Self>, prefix: &str) -> Box<Self> {
        self.prefix = format!("{prefix}: ");
        self
    }

    /// Runs after each change by the user.
    pub fn after(mut self: Box<Self>, action: impl Fn() + Send + Sync + 'static) -> Box<Self> {
        self.after = Some(Arc::new(action));
        self
    }

    /// Offers completions of what has been typed.
    pub fn suggesting(
        mut self: Box<Self>,
        suggest: impl Fn(&str) -> Vec<Suggestion> + Send + Sync + 'static,
    ) -> Box<Self> {
        self.suggest = Some(Arc::new(suggest));
        self
    }

    /// Also for a number that may be negative: a phone's number pad has no minus.
    pub fn text(&self) -> View {
        self.input("text", "text")
    }

    pub fn decimal(&self) -> View {
        self.input("text", "decimal")
    }

    pub fn whole(&self) -> View {
        self.input("text", "numeric")
    }

    pub fn date(&self) -> View {
        self.input("date", "text")
    }

    pub fn search(&self) -> View {
        self.input("search", "search")
    }

    pub fn lines(&self) -> View {
        let (value, change) = (self.value(), self.on_change());
        let control = view! {
            <textarea
                id=self.id.clone()
                aria-describedby=self.notes_id()
                rows="4"
                spellcheck="false"
                prop:value=move || value()
                on:input=move |event| change(event_target_value(&event))
            ></textarea>
        };
        self.labelled(control.erased())
    }

    /// One of many `(value, label)` options.
    pub fn select(&self, options: &[(&str, &str)]) -> View {
        let option = |&(value, label): &(&str, &str)| {
            let chosen = self.is_set_to(value);
            view! { <option value=value.to_owned() prop:selected=move || chosen()>{label.to_owned()}</option> }.erased()
        };
        let (mut items, current) =
            (options.iter().map(option).collect::<Vec<_>>(), untrack(|| self.form.get(&self.key)));
        // Otherwise a damaged link would seem to have chosen the first option.
        if options.iter().all(|(value, _)| *value != current) {
            items.insert(0, option(&(&current, "Choose…")));
        }
        let change = self.on_change();
        let control = view! {
            <select id=self.id.clone() aria-describedby=self.notes_id() on:change=move |event| change(event_target_value(&event))>
                {all(items).inner()}
            </select>
        };
        self.labelled(control.erased())
    }

    /// One of a few `(value, label)` options, all in view. The class is `segments` or `stacked`.
    pub fn choices(&self, class: &'static str, options: &[(&str, &str)]) -> View {
        let options = options.iter().map(|(value, label)| self.toggle("radio", value, label, self.is_set_to(value)));
        let content = vec![wrap("LEGEND", text(&self.label)), group(class, options.collect()), self.notes()];
        element("FIELDSET", self.class, &[("aria-describedby", &self.notes_id())], content)
    }

    pub fn checkbox(&self) -> View {
        let (form, key) = (self.form, self.key.clone());
        group(
            "field check",
            vec![self.toggle("checkbox", "yes", &self.label, Arc::new(move || form.is_on(&key))), self.notes()],
        )
    }

    fn toggle(&self, kind: &'static str, value: &str, label: &str, on: Arc<dyn Fn() -> bool + Send + Sync>) -> View {
        let (change, value) = (self.on_change(), value.to_owned());
        let on_change = move |event| change(if event_target_checked(&event) { value.clone() } else { String::new() });
        let control = view! { <input type=kind name=self.id.clone() prop:checked=move || on() on:change=on_change /> };
        element("LABEL", "", &[], vec![control.erased(), self.caption(label)])
    }

    fn input(&self, kind: &'static str, keyboard: &'static str) -> View {
        let (form, key, value, change) = (self.form, self.key.clone(), self.value(), self.on_change());
        let invalid =
            move || if form.fault(&key).is_some_and(|fault| !fault.starts_with('~')) { "true" } else { "false" };
        let control = view! {
            <input
                id=self.id.clone()
                aria-describedby=self.notes_id()
                type=kind
                inputmode=keyboard
                autocomplete="off"
                spellcheck="false"
                aria-invalid=invalid
                prop:value=move || value()
                on:input=move |event| change(event_target_value(&event))
            />
        };
        let suggestions = self.suggest.clone().map(|suggest| {
            let value = self.value();
            let offer = |Suggestion { label, pick }| button_boxed("suggestion", text(&label), pick);
            group("suggestions", vec![live(move || all(suggest(&value()).into_iter().map(offer).collect()))])
        });
        self.labelled(group("control", [control.erased()].into_iter().chain(suggestions).collect()))
    }

    fn labelled(&self, control: View) -> View {
        let label = element("LABEL", "", &[("for", &self.id)], vec![self.caption(&self.label)]);
        group(self.class, vec![label, control, self.notes()])
    }

    fn caption(&self, label: &str) -> View {
        all(vec![if self.prefix.is_empty() { nothing() } else { span("unseen", &self.prefix) }, span("caption", label)])
    }

    fn notes(&self) -> View {
        let hint = if self.hint.is_empty() { nothing() } else { para("hint", &self.hint) };
        let (form, key) = (self.form, self.key.clone());
        element(
            "DIV",
            "",
            &[("id", &self.notes_id()), ("aria-live", "polite")],
            vec![live(move || form.fault_text(&key)), hint],
        )
    }

    fn notes_id(&self) -> String {
        format!("{}-notes", self.id)
    }

    fn value(&self) -> Arc<dyn Fn() -> String + Send + Sync> {
        let (form, key) = (self.form, self.key.clone());
        Arc::new(move || form.get(&key))
    }

    fn is_set_to(&self, wanted: &str) -> Arc<dyn Fn() -> bool + Send + Sync> {
        let (value, wanted) = (self.value(), wanted.to_owned());
        Arc::new(move || value() == wanted)
    }

    fn on_change(&self) -> Box<dyn Fn(String)> {
        let (form, key, after) = (self.form, self.key.clone(), self.after.clone());
        Box::new(move |value| {
            LAST_SUBMIT.set(f64::NEG_INFINITY);
            form.set(&key, &value);
            // The fault was about the old text.
            let mut faults = form.faults();
            faults.remove(&key);
            form.set_faults(faults);
            after.iter().for_each(|after| after());
        })
    }
}

/// Fields with a submit button. `submit` returns `None` when it has refused, and the first faulty field gets the focus.
pub fn submittable(form: Form, fields: Vec<View>, label: &str, submit: impl Fn() -> Option<()> + 'static) -> View {
    submittable_boxed(form, fields, label, Box::new(submit))
}

fn submittable_boxed(form: Form, mut fields: Vec<View>, label: &str, submit: Box<dyn Fn() -> Option<()>>) -> View {
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if clock::milliseconds() - LAST_SUBMIT.get() < DOUBLE_TAP_MILLISECONDS {
            return;
        }
        let mut faults = form.faults();
        faults.set(TRIED, "");
        form.set_faults(faults);
        if submit().is_some() {
            LAST_SUBMIT.set(clock::milliseconds());
        } else {
            dom::later(0, focus_first_fault);
        }
    };
    fields.insert(0, restored_notice(form));
    fields.push(form.fault_line(""));
    fields.push(element("BUTTON", "primary", &[], vec![text(label)]));
    view! { <form novalidate on:submit=on_submit>{all(fields).inner()}</form> }.erased()
}

/// What was typed earlier and never saved must not pass for what is saved.
fn restored_notice(form: Form) -> View {
    keyed(
        move || form.is_restored().to_string(),
        move || {
            if !form.is_restored() {
                return nothing();
            }
            let words = para("", "This form has changes that you have not saved.");
            group("notice warning", vec![words, button("", "Discard them", move || form.clear())])
        },
    )
}

fn focus_first_fault() {
    let Some(fault) = dom::select(".field .fault") else { return };
    if let Ok(Some(fold)) = fault.closest("details") {
        let _ = fold.set_attribute("open", "");
    }
    let field = fault.closest(".field").ok().flatten();
    if let Some(control) = field.and_then(|field| field.query_selector("input, select, textarea").ok()?) {
        let _ = control.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Looks like a button, and gives `done` the chosen file's name and contents.
pub fn file_button(label: &str, done: Arc<dyn Fn(String, files::Contents) + Send + Sync>) -> View {
    let on_change = move |event: leptos::ev::Event| {
        let (input, done) = (event_target::<web_sys::HtmlInputElement>(&event), Arc::clone(&done));
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move { done(file.name(), files::read(&file).await) });
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    let control = view! { <input type="file" class="unseen" on:change=on_change /> };
    element("LABEL", "button", &[], vec![control.erased(), text(label)])
}
