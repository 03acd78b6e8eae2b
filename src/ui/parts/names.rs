//! Completing players' names as they are typed.

use std::sync::Arc;

use crate::league::League;
use crate::model::game::PlayerIndex;
use crate::model::name;
use crate::ui::kit::{Form, Suggestion, View};
use crate::ui::opened::Opened;

const SUGGESTIONS: usize = 5;

/// The likeliest few players for part of a name: those whose name begins with it come first.
pub fn matches(league: &League, typed: &str) -> Vec<PlayerIndex> {
    let typed = name::key_of(typed);
    let (mut starts, mut others) = (Vec::new(), Vec::new());
    for (id, player) in league.players.iter().enumerate() {
        let key = player.name.key();
        if typed.is_empty() || key == typed {
            return Vec::new();
        } else if key.starts_with(&typed) {
            starts.push(id);
        } else if others.len() < SUGGESTIONS && key.contains(&typed) {
            others.push(id);
        }
    }
    starts.into_iter().chain(others).take(SUGGESTIONS).collect()
}

/// A field for a name or a team, which completes the name being typed.
pub fn field(form: Form, key: &str, label: &str, opened: &Opened) -> View {
    let (opened, own_key): (_, Arc<str>) = (opened.clone(), key.into());
    let suggest = move |typed: &str| {
        let league = opened.latest().league;
        let (team, last) = typed.split_at(typed.rfind(" + ").max(typed.rfind(" & ")).map_or(0, |sign| sign + 3));
        let offer = |id: PlayerIndex| {
            let (key, completed) = (Arc::clone(&own_key), format!("{team}{}", league.name_of(id)));
            Suggestion { label: league.name_of(id).to_owned(), pick: Arc::new(move || form.set(&key, &completed)) }
        };
        matches(&league, last).into_iter().map(offer).collect()
    };
    form.field(key, label).suggesting(suggest).text()
}
