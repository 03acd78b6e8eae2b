//! How a published file differs from its keeper's league.

use std::collections::HashMap;

use super::Published;
use crate::league::League;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::PlayerId;
use crate::model::number::counted;
use crate::model::player::PlayerIndex;

/// Describes the difference, in words that complete "The published file …". `None` if members see what the keeper does.
pub fn lag(kept: &League, Published { league: shown, is_backup, .. }: &Published) -> Option<String> {
    if *is_backup && shown.id != kept.id {
        return Some(format!("holds another league, {}", shown.name));
    }
    if *is_backup && shown.has_private_details(kept.share_notes) {
        return Some("shows notes or former names that are not meant for members".to_owned());
    }
    let mut surplus: HashMap<_, isize> = HashMap::new();
    for (league, sign) in [(kept, 1), (shown, -1)] {
        // A file of results knows its players only by name.
        let ids: Vec<_> = league
            .players
            .iter()
            .map(|it| PlayerId::in_games(&it.name, if *is_backup { it.id } else { PlayerId::of(&it.name) }))
            .collect();
        for entry in &league.log {
            *surplus.entry(entry.fingerprint_without_kind(|player| ids[player])).or_default() += sign;
        }
    }
    let [missing, extra] = [1, -1].map(|sign| surplus.values().map(|count| (sign * count).max(0) as usize).sum());
    let is_same = || if *is_backup { is_same_league(&kept.for_members(), shown) } else { table(kept) == table(shown) };
    match (missing, extra) {
        (0, 0) if is_same() => None,
        (0, 0) => Some("is behind: it has the same results, but other players, settings or details".to_owned()),
        (_, 0) => Some(format!("is behind: it lacks {}", counted(missing, "result"))),
        (0, _) => Some(format!("has {} that this league does not", counted(extra, "result"))),
        _ => Some(format!(
            "is behind: it lacks {}, and has {} since changed or not here",
            counted(missing, "result"),
            extra
        )),
    }
}

/// Whether the leagues look the same to a reader. This ignores the last post, the address and edits that were undone.
fn is_same_league(kept: &League, shown: &League) -> bool {
    let details = |league: &League| league.log.iter().map(Entry::details).collect::<Vec<_>>();
    (&kept.name, &kept.rules, kept.ranking, &kept.seasons) == (&shown.name, &shown.rules, shown.ranking, &shown.seasons)
        && (&kept.look, &kept.tournaments) == (&shown.look, &shown.tournaments)
        && table(kept) == table(shown)
        && kept.players.iter().map(|player| player.retired).eq(shown.players.iter().map(|player| player.retired))
        && (kept.log == shown.log || details(kept) == details(shown))
}

fn table(league: &League) -> Vec<(&str, String, u32)> {
    let records = league.standings(Day::LAST).records;
    let mut lines: Vec<_> = PlayerIndex::enumerate(&records)
        .map(|(player, it)| (league.name_of(player), league.show(it.rating), it.games))
        .collect();
    lines.sort();
    lines
}
