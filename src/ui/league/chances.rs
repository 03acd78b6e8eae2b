//! Each player's chance of finishing first in a season or a tournament.

use ladderbook::analysis::chances::Simulation;
use ladderbook::model::number::{self, counted, grouped};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::progress::ProgressPauses;
use crate::ui::components::{Fold, remount};

/// The simulation runs only once the fold is opened, and again whenever anything that `simulate` reads has changed.
#[component]
pub fn Chances(
    simulate: impl Fn() -> Option<Simulation> + Copy + Send + Sync + 'static,
    /// What the estimate assumes, after the sentence that says how many runs it took.
    assumption: &'static str,
    /// Why there may be no estimate.
    excuse: &'static str,
    /// Tracks whatever the simulation depends on.
    changes: Signal<()>,
) -> impl IntoView {
    let draw = move |()| match simulate() {
        Some(simulation) => estimate(simulation, assumption),
        None => view! { <p class="hint">{excuse}</p> }.into_any(),
    };
    view! { <section class="card"><Fold summary="Who will finish first?">{remount(move || changes.get(), draw)}</Fold></section> }
}

fn estimate(mut simulation: Simulation, assumption: &'static str) -> AnyView {
    let method = format!(
        "This is an estimate. We played out {} {} times, by today's ratings. {assumption} Anyone who is not listed never came first.",
        counted(simulation.games, "more game"),
        grouped(simulation.runs)
    );
    let chances = RwSignal::new(None);
    spawn_local(async move {
        let pauses = ProgressPauses::default();
        while !chances.is_disposed() && simulation.step() {
            pauses.pause(|| {}).await;
        }
        chances.try_set(Some(simulation.chances()));
    });
    let list = move || match chances.get() {
        None => view! { <p class="loading" role="status">"Playing out the games…"</p> }.into_any(),
        Some(chances) => {
            let line =
                |(name, chance): (String, f64)| view! { <li><bdi>{name}</bdi><b>{number::percent(chance)}</b></li> };
            view! { <ul class="lines firsts">{chances.into_iter().map(line).collect_view()}</ul> }.into_any()
        }
    };
    view! { {list}<p class="hint">{method}</p> }.into_any()
}
