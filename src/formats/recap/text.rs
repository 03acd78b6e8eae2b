//! The recap as text that needs no markup and no columns.

use super::{Highlight, PlayerLine, Recap, TableLine};
use crate::formats::post::plain;

impl Recap {
    /// The recap as text, ending with the league's lasting address if there is one. A snapshot link would be too long.
    pub fn text(&self, address: Option<&str>) -> String {
        let highlight = |Highlight { label, who, what }: &Highlight| plain(&format!("{label}: {who} {what}"));
        let player = |PlayerLine { name, tally, change, wins }: &PlayerLine| {
            let wins = wins.as_ref().map(|wins| format!(": {wins}")).unwrap_or_default();
            plain(&format!("• {name} {change} ({tally}){wins}"))
        };
        let place = |TableLine { rank, name, figure, movement }: &TableLine| {
            // Ranks are not written as "1. ", because chats renumber such lists and tied players must share a rank.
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

/// A medal for ranks 1 to 3, and otherwise "4th" and so on. A recap shows too few ranks to need "21st".
fn ordinal(rank: usize) -> String {
    ["🥇", "🥈", "🥉"].get(rank.wrapping_sub(1)).map_or_else(|| format!("{rank}th"), |&medal| medal.to_owned())
}
