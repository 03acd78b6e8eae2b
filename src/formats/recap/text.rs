//! The recap as text that needs no markup and no columns.

use super::{Highlight, PlayerLine, Recap, TableLine};
use crate::formats::post::plain;

impl Recap {
    /// It ends with the league's lasting address, if there is one. A snapshot's link would swamp it.
    pub fn text(&self, address: Option<&str>) -> String {
        let highlight = |Highlight { label, who, what }: &Highlight| plain(&format!("{label}: {who} {what}"));
        let player = |PlayerLine { name, tally, change, wins }: &PlayerLine| {
            let wins = wins.as_ref().map(|wins| format!(": {wins}")).unwrap_or_default();
            plain(&format!("• {name} {change} ({tally}){wins}"))
        };
        let place = |TableLine { rank, name, figure, movement }: &TableLine| {
            // Not "1. ", which chats renumber as a list: equal ratings share a rank.
            format!("{} {}", ordinal(*rank), plain(&format!("{name} {figure} {movement}")))
        };
        let mut sections: [(Option<&str>, Vec<String>); 6] = [
            (None, vec![plain(&self.league), plain(&format!("{}: {}", self.period, self.size))]),
            (None, self.highlights.iter().map(highlight).collect()),
            (Some("Who played"), self.players.iter().map(player).chain(self.others.as_deref().map(plain)).collect()),
            (Some(self.results_heading()), self.results.iter().map(|game| plain(&format!("• {game}"))).collect()),
            (Some(self.table_heading), self.table.iter().map(place).collect()),
            (None, address.map(str::to_owned).into_iter().collect()),
        ];
        if self.table_leads {
            sections[2..5].rotate_right(1);
        }
        let written = sections
            .into_iter()
            .filter(|(_, lines)| !lines.is_empty())
            .map(|(heading, lines)| heading.map(str::to_owned).into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
        written.collect::<Vec<_>>().join("\n\n")
    }

    pub(super) fn results_heading(&self) -> &'static str {
        if self.players.iter().any(|line| line.wins.is_some()) { "Other results" } else { "Results" }
    }
}

/// For the few ranks that a recap shows.
fn ordinal(rank: usize) -> String {
    ["🥇", "🥈", "🥉"].get(rank.wrapping_sub(1)).map_or_else(|| format!("{rank}th"), |&medal| medal.to_owned())
}
