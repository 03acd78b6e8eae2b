//! The banner over a league that came in a link.

use std::sync::Arc;

use leptos::prelude::*;

use crate::league::League;
use crate::model::day::Day;
use crate::ui::chunks::chunked;
use crate::ui::components::afresh;
use crate::ui::keeper::Keep;
use crate::ui::league::Opened;

chunked!(keeping, static KEEP: fn(Arc<League>) -> AnyView = |league| view! { <Keep league /> }.into_any());

/// What the link is, and "Keep".
#[component]
pub fn Banner(day: Day) -> impl IntoView {
    let (opened, is_asked) = (Opened::here(), RwSignal::new(false));
    let lack = if opened.has_log() { "" } else { ": standings only, no backup" };
    view! {
        <div class="notice snapshot">
            <div>
                <p class="strong">{format!("Snapshot of {}{lack}", day.spelled())}</p>
                <p class="hint">"Read-only. Anyone can make one."</p>
            </div>
            <button type="button" on:click=move |_| is_asked.set(true)>"Keep"</button>
        </div>
        {afresh(move || is_asked.get(), move |is_asked| is_asked.then(|| KEEP.view(move |keep| keep(opened.league()))).into_any())}
    }
}
