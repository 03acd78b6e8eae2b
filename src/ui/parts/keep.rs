//! Taking in a league from a backup or a link, without ever replacing work unasked.

use std::sync::Arc;

use crate::browser::library::Origin;
use crate::league::League;
use crate::ui::kit::{View, all, button, group, link, para, sentences};
use crate::ui::{opened, route, state};

/// Stores the league and opens it. If its id is taken, it becomes a league of its own.
pub fn add(league: League, origin: Origin, done: &str) {
    let label = format!("adding {}", league.name);
    let id = match state::change_library(|library| library.add(league, origin, &label)) {
        Ok(id) => id,
        Err(error) => return state::tell(&error.to_string(), Vec::new(), None),
    };
    state::go(&route::league(&id));
    state::tell(done, Vec::new(), Some(&id));
}

/// Says how a league differs from its stored copy, and offers to replace that or keep both.
pub fn choose(stored: &League, incoming: &Arc<League>) -> View {
    if *stored == **incoming {
        let open = link("button", &route::league(&stored.id), "Open it");
        return all(vec![
            para("", &format!("{} is already here, exactly the same.", stored.name)),
            group("actions", vec![open]),
        ]);
    }
    let (replacement, second) = (Arc::clone(incoming), Arc::clone(incoming));
    let keep_both = move || {
        let name = second.name_with(" (copy)");
        add(League { name, ..League::clone(&second) }, Origin::Backup, "Both are kept.");
    };
    all(vec![
        para("strong", &format!("{} is already in this browser, and the two differ.", stored.name)),
        sentences(&stored.differences(incoming)),
        group(
            "actions",
            vec![button("", "Replace mine", move || replace(&replacement)), button("", "Keep both", keep_both)],
        ),
    ])
}

fn replace(incoming: &League) {
    match state::change_library(|library| library.replace(incoming.clone(), "replacing the league")) {
        Ok([before, after]) => {
            state::go(&route::league(&incoming.id));
            state::tell("Your copy is replaced.", opened::shifts(&before, after), Some(&incoming.id));
        }
        Err(_) => add(incoming.clone(), Origin::Backup, "The league is kept in this browser."),
    }
}

/// Adds the league in a backup file. If that league is here already, gives it back for [`choose`].
pub fn restore(bytes: &[u8]) -> Result<Option<Arc<League>>, crate::formats::backup::BackupError> {
    let league =
        crate::formats::backup::file::read(bytes)?.pop().ok_or(crate::formats::backup::BackupError::NotABackup)?;
    if state::stored_league(&league.id).is_some() {
        return Ok(Some(Arc::new(league)));
    }
    add(league, Origin::Backup, "The backup is restored.");
    Ok(None)
}
