//! Collapsible sections.

use leptos::context::Provider;
use leptos::prelude::*;

use super::field::FieldMessage;

/// A collapsible section whose content is not built until it is first opened.
#[component]
pub fn Fold(
    #[prop(into)] summary: Signal<String>,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let opened = RwSignal::new(open);
    let on_toggle = move |_| {
        if opened.try_get_untracked() == Some(false) {
            opened.set(true);
        }
    };
    view! {
        <details open=open on:toggle=on_toggle>
            <summary>{summary}</summary>
            {move || opened.get().then(|| untrack(|| children()))}
        </details>
    }
}

/// What a field reports to the [`FieldFold`] that contains it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FoldedField {
    /// A description of the field's value, or `None` while it has its default.
    pub unusual: Signal<Option<String>>,
    pub field_message: Memo<Option<FieldMessage>>,
}

#[derive(Clone, Copy, Default)]
struct FoldedFields(RwSignal<Vec<FoldedField>>);

impl FoldedField {
    pub fn report(self) {
        let Some(FoldedFields(fields)) = use_context() else { return };
        fields.update(|fields| fields.push(self));
        on_cleanup(move || {
            fields.try_update(|fields| fields.retain(|field| *field != self));
        });
    }
}

/// A collapsible section for rarely used fields. While closed, it still lists each value that is not the default. It
/// opens by itself when one of its fields has an error.
#[component]
pub fn FieldFold(#[prop(into)] summary: String, children: Children) -> impl IntoView {
    let fields = RwSignal::new(Vec::<FoldedField>::new());
    let details = NodeRef::<leptos::html::Details>::new();
    Effect::new(move || {
        let has_complaint = fields.get().iter().any(|field| field.field_message.try_get().flatten().is_some());
        if let Some(details) = details.get().filter(|_| has_complaint) {
            details.set_open(true);
        }
    });
    let unusual = move || {
        let choices = fields.get().into_iter().filter_map(|field| field.unusual.try_get().flatten());
        choices.map(|choice| view! { <span class="chip">{choice}</span> }).collect_view()
    };
    view! {
        <details class="field-fold" node_ref=details>
            <summary>{summary} <span class="chips">{unusual}</span></summary>
            <div class="stack">
                <Provider value=FoldedFields(fields)>{children()}</Provider>
            </div>
        </details>
    }
}
