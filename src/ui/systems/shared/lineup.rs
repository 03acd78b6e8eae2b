//! A calculator's trial game, which is rated by the same replay code as a league's games.

use ladderbook::league::own::OwnGame;
use ladderbook::model::day::Day;
use ladderbook::model::game::{Entry, EntryKind, MatchTerms, Seat};
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::{name, number};
use ladderbook::systems::{Record, Replay, Rules, Step, System};

/// The players of a hypothetical game. Each list has one item for each seat.
#[derive(Clone, Default, PartialEq)]
pub struct TrialGame {
    pub names: Vec<String>,
    pub records: Vec<Record>,
    pub sides: Vec<usize>,
}

impl TrialGame {
    pub fn seat(&mut self, side: usize, typed_name: &str, unnamed: String, record: Record) {
        self.names.push(Some(name::tidy(typed_name)).filter(|name| !name.is_empty()).unwrap_or(unnamed));
        self.records.push(record);
        self.sides.push(side);
    }

    pub fn side_count(&self) -> usize {
        self.sides.last().map_or(0, |last| last + 1)
    }

    pub fn seats_of(&self, side: usize) -> Vec<usize> {
        (0..self.sides.len()).filter(|&seat| self.sides[seat] == side).collect()
    }

    pub fn has_teams(&self) -> bool {
        self.sides.len() > self.side_count()
    }

    /// The name of the side's only player, or a label such as "Side 2" for a team.
    pub fn side_name(&self, side: usize) -> String {
        match self.seats_of(side)[..] {
            [seat] => self.names[seat].clone(),
            _ => format!("Side {}", side + 1),
        }
    }

    /// The side's name, wrapped by [`name::isolated`] for use in a sentence with numbers.
    pub fn isolated_name(&self, side: usize) -> String {
        name::isolated(&self.side_name(side))
    }

    pub fn isolated_seat_name(&self, seat: usize) -> String {
        name::isolated(&self.names[seat])
    }

    /// A seat's name and rating, as in "Ann (1600)".
    pub fn with_rating(&self, seat: usize) -> String {
        format!("{} ({})", self.names[seat], number::brief(self.records[seat].rating, 6))
    }

    pub fn average(&self, side: usize) -> f64 {
        let seats = self.seats_of(side);
        seats.iter().map(|&seat| self.records[seat].rating).sum::<f64>() / seats.len() as f64
    }

    /// A sentence for a post that lists the teams. `None` if every side is one player.
    pub fn describe_teams(&self) -> Option<String> {
        let team = |side| self.seats_of(side).iter().map(|&seat| &*self.names[seat]).collect::<Vec<_>>().join(" + ");
        self.has_teams()
            .then(|| format!("Teams: {}.", (0..self.side_count()).map(team).collect::<Vec<_>>().join(" v ")))
    }

    /// Builds the game's entry. `places` has one item for each side.
    pub fn game(&self, places: &[u8], terms: MatchTerms) -> Entry {
        let seats = self
            .sides
            .iter()
            .enumerate()
            .map(|(player, &side)| Seat::new(PlayerIndex(player), side as u8, places[side]));
        Entry::new(Day::FIRST, EntryKind::Match(terms), seats.collect())
    }

    /// These results as the first player would save them to their own record.
    pub fn own_endings(&self, rules: &Rules, games: &[(&'static str, Entry)]) -> Vec<(String, OwnGame)> {
        let own = |game: &Entry| OwnGame::of_seat(rules.clone(), game, &self.records, PlayerIndex(0));
        games.iter().map(|(name, game)| ((*name).to_owned(), own(game))).collect()
    }

    /// Each seat's rating before and after.
    pub fn play(&self, system: &dyn System, game: &Entry) -> Vec<Step> {
        Replay::run(system, self.records.clone(), std::slice::from_ref(game), &[0]).history
    }
}
