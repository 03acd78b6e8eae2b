//! The forum post and the league's links.

mod composer;
mod preview;

use std::sync::Arc;

use self::composer::Composer;
use crate::browser::address;
use crate::formats::link;
use crate::ui::kit::{View, all, card, group, nothing, para};
use crate::ui::opened::Opened;
use crate::ui::parts::send;
use crate::ui::state;

/// A stored league's Share tab.
pub fn tab(opened: &Opened) -> View {
    let [controls, preview] = Composer::cards(opened);
    all(vec![group("composer", vec![controls, preview]), local_warning(), links(opened)])
}

fn local_warning() -> View {
    let base = address::base();
    if !["http://localhost", "http://127.0.0.1"].iter().any(|local| base.starts_with(local)) {
        return nothing();
    }
    let reach = "This copy of Ladderbook runs on your own computer. \
        Others can open its links only by pasting them into their own copy, under Leagues.";
    para("provenance", reach)
}

fn links(opened: &Opened) -> View {
    let (id, league, day) = (opened.league.id.clone(), Arc::clone(&opened.league), opened.day);
    // Copying the post changes the stored league without redrawing this screen.
    let whole = Arc::new(move || Some(send::url(&link::of_league(&*state::stored_league(&id)?, day).ok()?)));
    let table = Arc::new(move || Some(send::url(&link::of_standings(&league, day, None).ok()?)));
    let about_whole = "Every player, game, note and setting, as they are today: a viewer for members, \
        a backup for you, and all that a new keeper needs.";
    let about_results = "A member who opens it can choose “Send a result”, which makes a link for you to accept.";
    let about_table = "Much shorter, for tight places. It has no games, so it is no backup.";
    group(
        "columns",
        vec![
            card(
                "The whole league",
                vec![para("", about_whole), para("hint", about_results), send::link_tools("", "league link", whole)],
            ),
            card("Standings only", vec![para("", about_table), send::link_tools("", "standings link", table)]),
        ],
    )
}
