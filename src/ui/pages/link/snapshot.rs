//! The banner over a league that came in a link: what it is, and "Keep".

use std::sync::Arc;

use leptos::prelude::*;

use crate::league::League;
use crate::ui::chunks::chunked;
use crate::ui::kit::{View, all, announced, button, from_chunk, group, live, nothing, para};
use crate::ui::opened::{Opened, Source};
use crate::ui::parts::keep;
use crate::ui::state;

chunked!(keeping, static KEEP: fn(&Arc<League>, bool) -> View = keep_or_ask);

pub fn banner(opened: &Opened) -> View {
    let (date, table_only) = (opened.day.spelled(), opened.source == Source::Standings);
    let what = if table_only {
        format!("Snapshot of {date}: standings only, no backup")
    } else {
        format!("Snapshot of {date}")
    };
    let trust = para("hint", "Read-only. Anyone can make one, so check who posted it.");
    let (league, asked) = (Arc::clone(&opened.league), RwSignal::new(false));
    let keep = button("", "Keep", move || asked.set(true));
    let choice = live(move || {
        let league = Arc::clone(&league);
        if asked.try_get() == Some(true) { from_chunk(&KEEP, move |keep| keep(&league, table_only)) } else { nothing() }
    });
    all(vec![
        group("notice snapshot", vec![group("", vec![para("strong", &what), trust]), keep]),
        announced("", choice),
    ])
}

fn keep_or_ask(league: &Arc<League>, table_only: bool) -> View {
    let Some(stored) = state::stored_league(&league.id) else {
        keep::add(
            League::clone(league),
            crate::browser::library::Origin::Backup,
            "Kept in this browser. This copy is yours, and does not follow the keeper's.",
        );
        return nothing();
    };
    let loss = "This link has no games. Replacing your copy with it would remove your whole log.";
    let warning = if table_only && !stored.log.is_empty() { para("fault", loss) } else { nothing() };
    group("card", vec![warning, keep::choose(&stored, league)])
}
