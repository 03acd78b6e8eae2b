//! The box that a thread or a chat is pasted into.

use ladderbook::formats::thread::{Thread, ThreadTooLong};
use leptos::ev::{Event, InputEvent};
use leptos::prelude::*;
use web_sys::HtmlTextAreaElement;

use crate::ui::components::{Control, Input, InputMode};

/// Text over the length limit is refused before it is drawn, parsed or stored in the tab, since each would take
/// seconds.
#[component]
pub fn ThreadInput(
    #[prop(into)] field: Control,
    label: &'static str,
    hint: &'static str,
    #[prop(default = Callback::new(|()| ()), into)] on_change: Callback<()>,
) -> impl IntoView {
    let refusal = RwSignal::new(None::<ThreadTooLong>);
    let is_refused = move |text: &str| {
        let too_long = Thread::check_length(text).err();
        refusal.set(too_long);
        too_long.is_some()
    };
    // The tab may have stored an overlong text before the app was updated.
    if is_refused(&untrack(|| field.text())) {
        field.reset();
    }
    let check_addition = move |event: InputEvent| {
        if event.data().is_some_and(|added| is_refused(&added)) {
            event.prevent_default();
        }
    };
    let check_whole = move |event: Event| {
        let area = event_target::<HtmlTextAreaElement>(&event);
        if is_refused(&area.value()) {
            event.stop_propagation();
            area.set_value(&field.text());
        }
    };
    view! {
        <div class="stack" on:beforeinput=check_addition on:input:capture=check_whole>
            <Input field label typing=InputMode::Lines hint on_change />
            {move || refusal.get().map(|refusal| view! { <p class="fault" role="alert">{refusal.to_string()}</p> })}
        </div>
    }
}
