//! The toast, and undo and redo.

use leptos::prelude::*;

use super::library::LibraryContext;
use super::toast::Toast;
use crate::browser::library::{Direction, Library, StepKind};
use crate::ui::settings::removal::{ConfirmRemoval, Reason};

fn verb(direction: Direction) -> &'static str {
    if direction == Direction::Undo { "Undo" } else { "Redo" }
}

/// Shows one toast at a time. It floats over the bottom of the screen, so that the layout does not shift.
#[component]
pub fn Toasts() -> impl IntoView {
    let library_cx = LibraryContext::current();
    let draw = move |Toast { text, step }| {
        // What an edit did is cut to one line, until it is tapped. Any other message may be an error, so it is whole.
        let is_cut = step.is_some();
        let step = step.map(|(direction, id)| {
            view! { <button type="button" data-once on:click=move |_| library_cx.take_step(direction, Some(&id))>{verb(direction)}</button> }
        });
        view! {
            <div class="toast">
                <p class:cut=is_cut tabindex="-1">{text}</p>
                {step}
                <button type="button" class="close" aria-label="Close" on:click=move |_| library_cx.clear_toast()>"×"</button>
            </div>
        }
    };
    view! { <div class="toasts" role="status">{move || library_cx.toast.get().map(draw)}</div><ConfirmRemoval /> }
}

/// The undo and redo buttons, each shown only if it has a step to take. They apply to `league`, or else to any league.
#[component]
pub fn UndoRedo(
    #[prop(optional)] league: Option<String>,
    /// Whether to offer every kind of step. Screens that record games leave it off, to undo only recorded games.
    #[prop(optional)]
    of_any_kind: bool,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let id = StoredValue::new(league);
    let button = move |direction: Direction| {
        let label = move |library: &Library| {
            let step = library.next_step(direction, id.read_value().as_deref())?;
            (of_any_kind || step.kind == StepKind::Recording).then(|| step.label.clone())
        };
        let next = move || library_cx.read(label);
        let undo_or_redo = move |_| library_cx.take_step(direction, id.get_value().as_deref());
        view! {
            <Show when=move || next().is_some()>
                <button type="button" class="quiet" data-once on:click=undo_or_redo>{verb(direction)}" "<span class="step">{next}</span></button>
            </Show>
        }
    };
    view! { <div class="actions history">{[Direction::Undo, Direction::Redo].map(button)}</div> }
}

impl LibraryContext {
    /// Undoes or redoes a step. It asks the user first if the step would remove a league.
    fn take_step(self, direction: Direction, id: Option<&str>) {
        let removed = self.read(|library| {
            let step = library.next_step(direction, id)?;
            step.removes_league(library.stored_league(&step.league)).then(|| step.league.clone())
        });
        match removed {
            Some(league) => self.ask_to_remove(&league, Reason::Step(direction)),
            None => self.undo_or_redo(direction, id),
        }
    }

    pub fn undo_or_redo(self, direction: Direction, id: Option<&str>) {
        let Some(label) = self.change(|library| library.undo_or_redo(direction, id)) else {
            return self.show_message("Nothing was taken back: another tab has made a change since.");
        };
        let text = format!("{}ne: {label}.", verb(direction));
        self.show(Toast { step: id.map(|id| (direction.opposite(), id.to_owned())), text });
    }
}
