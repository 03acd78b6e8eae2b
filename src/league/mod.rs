//! A league is its rules, its players and a log of dated entries. Every rating is derived by replaying it.

pub mod describe;
mod draft;
mod edit;
pub mod ids;
pub mod kinds;
pub mod look;
mod members;
pub mod name_list;
pub mod own;
mod partial;
pub mod players;
mod ratable;
pub mod rules_change;
pub mod sample;
pub mod search;
pub mod season;
mod settings;
pub mod splits;
#[cfg(test)]
mod tests;
pub mod tournament;
pub mod undo;
pub mod validation;
pub mod warnings;

use std::collections::{BTreeMap, HashMap};

pub use draft::Draft;
pub use members::{Omitted, omitted_name};
pub use partial::PartialLeague;
pub use settings::{FormerRules, Ranking, Settings};

use self::look::Look;
use self::season::Season;
use self::tournament::Tournament;
pub use self::validation::LocatedError;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::{EntryId, PlayerId, Revision};
pub use crate::model::player::Player;
use crate::model::player::PlayerIndex;
use crate::model::record_key::RecordKey;
use crate::systems::{Record, Replay, Rules, System, SystemInfo};

#[derive(Clone, Debug, PartialEq)]
pub struct League {
    /// Tells copies of one league from other leagues. Letters, digits and hyphens.
    pub id: String,
    pub name: String,
    pub look: Look,
    pub rules: Rules,
    pub former_rules: Vec<FormerRules>,
    pub ranking: Ranking,
    pub seasons: Vec<Season>,
    /// The earliest first.
    pub tournaments: Vec<Tournament>,
    /// Where the keeper publishes the league. Empty if nowhere.
    pub address: String,
    /// Whether what is made for members has the notes of the entries.
    pub share_notes: bool,
    pub players: Vec<Player>,
    /// In the order of entry, which settles the order of games on one day.
    pub log: Vec<Entry>,
    pub last_post: Option<Cutoff>,
    pub name_revision: Revision,
    /// The revision of every setting that has none of its own in `revisions`.
    pub settings_revision: Revision,
    /// The revisions of the records that have been edited apart from the entry, player or settings that they belong to.
    pub revisions: BTreeMap<RecordKey, Revision>,
    /// Entries and players that are gone, so that another copy does not bring them back.
    pub deleted: BTreeMap<EntryId, Revision>,
    pub removed: BTreeMap<PlayerId, Revision>,
    /// For each removed player who was merged into another, who that is.
    pub aliases: BTreeMap<PlayerId, PlayerId>,
    /// For each entry that is left out of the log because it records the same game as another, which that is.
    pub duplicates: BTreeMap<EntryId, EntryId>,
    /// The records that the fields above do not show as they were entered, such as a merged player and their games.
    /// Only a merge reads them.
    pub hidden: Option<Box<PartialLeague>>,
    pub omitted: Omitted,
}

/// A past state of the league: the entries that had been made, as far as they are dated up to a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cutoff {
    pub day: Day,
    pub entries: usize,
}

impl Cutoff {
    pub fn end_of(day: Day) -> Self {
        Self { day, entries: usize::MAX }
    }

    pub fn includes(self, index: usize, entry: &Entry) -> bool {
        index < self.entries && entry.date.julian() <= self.day.julian()
    }
}

impl League {
    pub fn new(id: String, name: String, rules: Rules) -> Self {
        Self {
            id,
            name,
            look: Look::default(),
            rules,
            former_rules: Vec::new(),
            ranking: Ranking::default(),
            seasons: Vec::new(),
            tournaments: Vec::new(),
            address: String::new(),
            share_notes: false,
            players: Vec::new(),
            log: Vec::new(),
            last_post: None,
            name_revision: Revision::default(),
            settings_revision: Revision::default(),
            revisions: BTreeMap::new(),
            deleted: BTreeMap::new(),
            removed: BTreeMap::new(),
            aliases: BTreeMap::new(),
            duplicates: BTreeMap::new(),
            hidden: None,
            omitted: Omitted::default(),
        }
    }

    pub fn system_info(&self) -> &'static SystemInfo {
        self.rules.system_info()
    }

    pub fn system(&self) -> &dyn System {
        self.rules.system()
    }

    pub fn name_of(&self, player: PlayerIndex) -> &str {
        self.players[player].name.text()
    }

    /// Every player who is not a guest.
    pub fn members(&self) -> impl Iterator<Item = (PlayerIndex, &Player)> + Clone {
        PlayerIndex::enumerate(&self.players).filter(|(_, player)| !player.name.is_guest())
    }

    pub fn is_guest(&self, player: PlayerIndex) -> bool {
        self.players[player].name.is_guest()
    }

    /// Every player by the key of their name, and of each former name that nobody has now.
    pub fn index_by_name(&self) -> HashMap<String, PlayerIndex> {
        let players = || PlayerIndex::enumerate(&self.players);
        let former = players().flat_map(|(index, player)| player.former_names.iter().map(move |name| (name, index)));
        let present = players().map(|(index, player)| (&player.name, index));
        former.chain(present).map(|(name, index)| (name.key().to_owned(), index)).collect()
    }

    /// The last day that the league mentions.
    pub fn last_day(&self) -> Option<Day> {
        let of_player =
            |player: &Player| player.joined.max(player.last_played).max(player.retired.filter(|&day| day > Day::FIRST));
        self.log.iter().map(|entry| entry.date).max().max(self.players.iter().filter_map(of_player).max())
    }

    /// Positions in the log, in the order of rating: by date, then as entered.
    pub fn rating_order(&self, cutoff: Cutoff) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.log.len());
        let mut latest = 0;
        let mut in_order = true;
        for (index, entry) in self.log.iter().enumerate() {
            if cutoff.includes(index, entry) {
                in_order &= latest <= entry.date.julian();
                latest = entry.date.julian();
                order.push(index);
            }
        }
        if !in_order {
            order.sort_by_key(|&index| self.log[index].date);
        }
        order
    }

    /// Every entry's position, in the order of rating.
    pub fn full_rating_order(&self) -> Vec<usize> {
        self.rating_order(Cutoff::end_of(Day::LAST))
    }

    /// The same, a day at a time.
    pub fn days(&self) -> Vec<Vec<usize>> {
        self.full_rating_order()
            .chunk_by(|&one, &next| self.log[one].date == self.log[next].date)
            .map(Vec::from)
            .collect()
    }

    /// Replays the listed entries from the players' opening records.
    pub fn replay(&self, order: &[usize]) -> Replay {
        Replay::run(self.system(), self.opening_records(), &self.log, order)
    }

    pub fn opening_records(&self) -> Vec<Record> {
        let opening = self.players.iter().map(|player| match Record::of_stranger(&player.name, self.system()) {
            guest if guest.guest.is_some() => guest,
            newcomer => Record {
                variance: player.deviation.map(|deviation| deviation * deviation),
                games: player.games,
                experience: player.experience,
                last_played: player.last_played,
                joined: player.joined,
                ..Record::rated(player.rating.unwrap_or(newcomer.rating))
            },
        });
        opening.collect()
    }
}
