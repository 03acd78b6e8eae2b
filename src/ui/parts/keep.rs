//! Taking in a league from a backup or a link, without ever replacing work unasked.

use std::sync::Arc;

use crate::league::League;
use crate::model::limits;
use crate::ui::kit::{View, all, button, group, link, para, sentences};
use crate::ui::{opened, route, state};

/// Stores the league and opens it. If its id is taken, it becomes a league of its own.
pub fn add(league: League, done: &str) {
    let label = format!("adding {}", league.name);
    let id = state::change_library(|library| library.add(league, &label));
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
        let name = second.name.chars().take(limits::NAME_CHARS - 7).collect::<String>() + " (copy)";
        add(League { name, ..League::clone(&second) }, "Both are kept.");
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
    let overwrite = |league: &mut League| {
        *league = incoming.clone();
        Ok(())
    };
    match state::change_library(|library| library.edit(&incoming.id, "replacing the league", &overwrite)) {
        Ok([before, after]) => {
            state::go(&route::league(&incoming.id));
            state::tell("Your copy is replaced.", opened::shifts(&before, after), Some(&incoming.id));
        }
        Err(_) => add(incoming.clone(), "The league is kept in this browser."),
    }
}

/// Adds the league in a backup file. If that league is here already, gives it back for [`choose`].
pub fn restore(bytes: &[u8]) -> Result<Option<Arc<League>>, crate::formats::backup::BackupError> {
    let league = crate::formats::backup::read(&String::from_utf8_lossy(bytes))?;
    if state::stored_league(&league.id).is_some() {
        return Ok(Some(Arc::new(league)));
    }
    add(league, "The backup is restored.");
    Ok(None)
}
