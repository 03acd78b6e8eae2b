//! Runs long work with a progress bar. Starting new work cancels the old.

use ladderbook::import::progress::{OnProgress, Pause};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::progress::ProgressPauses;

#[derive(Clone, Copy)]
pub struct Work {
    /// The fraction done, from 0 to 1. `None` when no work is running.
    progress: RwSignal<Option<f64>>,
    run: StoredValue<u32>,
}

impl Work {
    pub fn new() -> Self {
        Self { progress: RwSignal::new(None), run: StoredValue::new(0) }
    }

    pub fn is_busy(self) -> bool {
        self.progress.read().is_some()
    }

    /// Starts `work`, and passes its result to `done` unless newer work has started or the screen has closed.
    pub fn start<T>(self, work: impl AsyncFnOnce(OnProgress) -> T + 'static, done: impl FnOnce(T) + 'static) {
        self.run.update_value(|run| *run += 1);
        self.progress.set(Some(0.0));
        let run = self.run.get_value();
        let is_wanted = move || self.run.try_get_value() == Some(run);
        spawn_local(async move {
            let pauses = ProgressPauses::default();
            let on_progress = |part| -> Pause {
                if is_wanted() {
                    pauses.pause(|| self.progress.set(Some(part)))
                } else {
                    Box::pin(std::future::pending())
                }
            };
            let outcome = work(&on_progress).await;
            if is_wanted() {
                self.progress.set(None);
                done(outcome);
            }
        });
    }
}

#[component]
pub fn Progress(work: Work) -> impl IntoView {
    move || {
        work.progress
            .get()
            .map(|part| view! { <progress aria-label="Reading" max="100" value=(part * 100.0) as u32></progress> })
    }
}
