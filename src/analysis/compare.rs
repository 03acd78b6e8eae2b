//! How the tables of two versions of a league differ.

use std::collections::HashMap;

use crate::league::League;
use crate::model::day::Day;
use crate::model::id::PlayerId;
use crate::model::name;
use crate::model::player::PlayerIndex;

/// A player whose rating or rank is not the same in two versions of a league.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingShift {
    pub name: String,
    pub ratings: [f64; 2],
    pub ranks: [Option<usize>; 2],
}

impl RatingShift {
    pub fn change(&self) -> f64 {
        self.ratings[1] - self.ratings[0]
    }

    /// The change of rank, as in "#3 → #1", or just "#3" if the rank is unchanged.
    pub fn describe_places(&self) -> String {
        from_to(self.ranks.map(|rank| rank.map_or("unranked".to_owned(), |rank| format!("#{rank}"))))
    }

    /// As in "Ann: 1600 → 1616, #3 → #1".
    pub fn summary_text(&self, league: &League) -> String {
        let ratings =
            format!("{}: {}", name::isolated(&self.name), from_to(self.ratings.map(|rating| league.show(rating))));
        if self.ranks[0] == self.ranks[1] { ratings } else { format!("{ratings}, {}", self.describe_places()) }
    }
}

fn from_to([old, new]: [String; 2]) -> String {
    if old == new { new } else { format!("{old} → {new}") }
}

impl League {
    /// The players whose rating or rank differs in `after`, including new players.
    /// The largest rating changes come first.
    pub fn shifts(&self, after: &Self, day: Day) -> Vec<RatingShift> {
        let old = self.standings(day);
        let new = after.standings(day);
        let indices: HashMap<PlayerId, PlayerIndex> =
            self.players.iter().map(|player| player.id).zip(PlayerIndex::all(self.players.len())).collect();
        let mut shifts = Vec::new();
        for &player in &new.order {
            let formerly = indices.get(&after.players[player].id);
            let opening = after.players[player].rating.unwrap_or(after.system().start());
            let ratings = [formerly.map_or(opening, |&player| old.records[player].rating), new.records[player].rating];
            let ranks = [formerly.and_then(|&player| old.positions[player].rank), new.positions[player].rank];
            if ratings[0] != ratings[1] || ranks[0] != ranks[1] {
                shifts.push(RatingShift { name: after.name_of(player).to_owned(), ratings, ranks });
            }
        }
        shifts.sort_by(|a, b| b.change().abs().total_cmp(&a.change().abs()));
        shifts
    }
}
