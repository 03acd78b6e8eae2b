//! The notice about the last thing done, and undo and redo.

use crate::browser::library::Direction;
use crate::ui::kit::{View, all, announced, button, button_boxed, group, list, live, nothing, para, span, text};
use crate::ui::{opened, state};

pub fn notice() -> View {
    announced(
        "notices",
        live(|| {
            let Some(notice) = state::notice() else { return nothing() };
            let undo = notice.undo.map(|id| button("", "Undo", move || travel(Direction::Undo, Some(&id))));
            let close = button("quiet", "Close", || state::set_notice(None));
            let details = if notice.details.is_empty() {
                nothing()
            } else {
                list("details", notice.details.iter().map(|line| text(line)).collect())
            };
            group(
                "notice",
                vec![
                    group("", vec![para("strong", &notice.text), details]),
                    group("actions", undo.into_iter().chain([close]).collect()),
                ],
            )
        }),
    )
}

/// Undo and Redo, where there is a step to take: in one league, or in any.
pub fn history_buttons(id: Option<&str>) -> View {
    let id = id.map(str::to_owned);
    live(move || {
        state::watch_status();
        steps_on_offer(id.as_deref())
    })
}

fn steps_on_offer(id: Option<&str>) -> View {
    let buttons = [(Direction::Undo, "↶ Undo"), (Direction::Redo, "↷ Redo")].map(|(direction, verb)| {
        let Some(label) = state::read_library(|library| library.next_step(direction, id).map(str::to_owned)) else {
            return nothing();
        };
        let (content, id) = (all(vec![text(verb), span("step", &format!(" {label}"))]), id.map(str::to_owned));
        button_boxed("quiet", content, std::sync::Arc::new(move || travel(direction, id.as_deref())))
    });
    group("actions history", buttons.into())
}

fn travel(direction: Direction, id: Option<&str>) {
    let league = || id.and_then(state::stored_league);
    let before = league();
    let Some(label) = state::change_library(|library| library.travel(direction, id)) else {
        return state::tell("Nothing was taken back: another tab has made a change since.", Vec::new(), None);
    };
    let shifts = before.zip(league()).map_or(Vec::new(), |(before, after)| opened::shifts(&before, after));
    state::tell(&format!("{}: {label}.", if direction == Direction::Undo { "Undone" } else { "Redone" }), shifts, None);
}
