//! Backups, and the warnings about what is not saved or cannot be read.

use std::sync::Arc;

use crate::browser::library::{Content, Shelf};
use crate::browser::{clock, files};
use crate::formats::backup;
use crate::league::League;
use crate::model::number;
use crate::ui::kit::{View, all, announced, button, group, live, nothing, para};
use crate::ui::state;

pub fn backup_button(class: &'static str, league: &Arc<League>) -> View {
    let league = Arc::clone(league);
    button(class, "Download backup", move || {
        if files::download(
            &format!("{} backup {}", league.name, clock::today()),
            "json",
            &backup::file::write(&[&league]),
        )
        .is_ok()
        {
            state::change_library(|library| library.mark_backed_up(&league));
        } else {
            state::tell(
                "The browser refused the download. The league's link, under Share, is a backup too.",
                Vec::new(),
                None,
            );
        }
    })
}

/// `None` when the last backup has everything.
pub fn backup_status(id: &str) -> Option<String> {
    let news = state::read_library(|library| library.shelf(id).map(Shelf::not_backed_up));
    Some(match news.filter(|news| *news != Default::default())?.added {
        0 => "The latest changes are not yet backed up.".to_owned(),
        games => format!("{} not yet backed up.", number::counted(games, "game")),
    })
}

/// Shown on every screen for as long as a league is only in memory.
pub fn unsaved_warnings() -> View {
    let warning = |shelf: &Shelf| {
        let (cause, league) = (shelf.not_saved?, shelf.league()?);
        let message = format!(
            "Not saved: {cause}. You can go on, but changes to {} last only until this tab is closed.",
            league.name
        );
        Some(group(
            "notice warning",
            vec![
                para("strong", &message),
                group(
                    "actions",
                    vec![
                        backup_button("", league),
                        button("", "Try saving again", || _ = state::change_library(|library| library.retry())),
                    ],
                ),
            ],
        ))
    };
    announced(
        "notices",
        live(move || {
            state::watch_status();
            all(state::shelves().iter().filter_map(warning).collect())
        }),
    )
}

/// What can be done about stored data that this version cannot open.
pub fn unreadable(shelf: &Shelf) -> View {
    let Content::Unreadable { text, newer } = &shelf.content else { return nothing() };
    let message = if *newer {
        "A league here was saved by a newer version of Ladderbook. Reload while online to get that version."
    } else {
        "A league stored here is damaged, and cannot be opened. Download it to repair it, or restore a backup."
    };
    let (text, name, id) = (Arc::clone(text), format!("ladderbook {}", shelf.id), shelf.id.clone());
    let mut actions = vec![button("", "Download it", move || drop(files::download(&name, "json", &text)))];
    if !newer {
        actions.push(button("danger", "Remove it", move || {
            state::change_library(|library| library.remove(&id, "removing the damaged league"));
            state::tell("The damaged league is removed.", Vec::new(), Some(&id));
        }));
    }
    let words = group("", vec![para("strong", message), para("", "It has been left exactly as it was.")]);
    group("notice warning", vec![words, group("actions", actions)])
}
