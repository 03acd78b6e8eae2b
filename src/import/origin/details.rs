//! What an export carries of a league besides its rules, players and log: its seasons, address, former rules and so on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::league::season::{RankBy, Season};
use crate::league::{Cutoff, FormerRules, League, Player};
use crate::model::day::Day;
use crate::model::id::PlayerId;
use crate::model::name::Name;
use crate::systems::board::Scoring;
use crate::systems::json;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Details {
    address: String,
    share_notes: bool,
    posted_on: Option<String>,
    posted_entries: Option<u32>,
    seasons: Vec<ExportedSeason>,
    former_rules: Vec<ExportedRules>,
    /// Only a log that is pasted into a sheet has these, since no table of players goes with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<ExportedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedPlayer {
    name: String,
    rating: Option<f64>,
    games: u32,
    experience: u32,
    last_played: Option<String>,
    joined: Option<String>,
    retired: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedSeason {
    name: String,
    from: String,
    to: String,
    by: String,
    best: Option<u32>,
    scoring: String,
    points: [f64; 3],
    least_games: Option<u32>,
    line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ExportedRules {
    system: String,
    settings: Map<String, Json>,
    /// The opening ratings by name, because an imported player gets a new id.
    ratings: BTreeMap<String, f64>,
}

impl Details {
    pub fn of(league: &League) -> Self {
        let season = |season: &Season| ExportedSeason {
            name: season.name.clone(),
            from: season.from.to_string(),
            to: season.to.to_string(),
            by: season.by.key().to_owned(),
            best: season.best,
            scoring: season.scoring.key().to_owned(),
            points: season.points,
            least_games: season.least_games,
            line: season.line,
        };
        let former = |former: &FormerRules| {
            let rating =
                |player: &Player| former.ratings.get(&player.id).map(|&it| (player.name.text().to_owned(), it));
            ExportedRules {
                system: former.rules.key().to_owned(),
                settings: json::write_rules(&former.rules),
                ratings: league.players.iter().filter_map(rating).collect(),
            }
        };
        Self {
            address: league.address.clone(),
            share_notes: league.share_notes,
            posted_on: league.last_post.map(|post| post.day.to_string()),
            posted_entries: league.last_post.filter(|post| post.entries < usize::MAX).map(|post| post.entries as u32),
            seasons: league.seasons.iter().map(season).collect(),
            former_rules: league.former_rules.iter().map(former).collect(),
            players: Vec::new(),
        }
    }

    /// Adds what the log does not say about the league's players, such as their opening ratings.
    pub fn add_players(&mut self, league: &League) {
        let text = |day: Option<Day>| day.map(|day| day.to_string());
        let known = league.members().map(|(_, player)| player).filter(|player| !player.is_only_a_name());
        self.players.extend(known.map(|player| ExportedPlayer {
            name: player.name.text().to_owned(),
            rating: player.rating,
            games: player.games,
            experience: player.experience,
            last_played: text(player.last_played),
            joined: text(player.joined),
            retired: text(player.retired),
        }));
    }

    /// The players that [`Self::add_players`] added. `None` if they are damaged.
    pub fn players(&self) -> Option<Vec<Player>> {
        let day = |text: &Option<String>| text.as_deref().and_then(Day::from_iso);
        let player = |known: &ExportedPlayer| {
            Some(Player {
                rating: known.rating,
                games: known.games,
                experience: known.experience,
                last_played: day(&known.last_played),
                joined: day(&known.joined),
                retired: day(&known.retired),
                ..Player::new(Name::new(&known.name).ok()?)
            })
        };
        self.players.iter().map(player).collect()
    }

    /// The same without the opening ratings under former rules, which are the only part that grows with the league.
    pub fn without_ratings(mut self) -> Self {
        self.former_rules.iter_mut().for_each(|former| former.ratings.clear());
        self
    }

    /// The league with these details. `None` if they are damaged.
    pub fn added_to(&self, league: League) -> Option<League> {
        let season = |season: &ExportedSeason| {
            Some(Season {
                name: season.name.clone(),
                from: Day::from_iso(&season.from)?,
                to: Day::from_iso(&season.to)?,
                by: RankBy::parse(&season.by).ok()?,
                best: season.best,
                scoring: Scoring::parse(&season.scoring).ok()?,
                points: season.points,
                least_games: season.least_games,
                line: season.line,
            })
        };
        let former = |former: &ExportedRules| {
            let rating = |(name, &rating): (&String, &f64)| Some((PlayerId::of(&Name::new(name).ok()?), rating));
            Some(FormerRules {
                rules: json::read_rules(&former.system, &former.settings).ok()?,
                ratings: former.ratings.iter().map(rating).collect::<Option<_>>()?,
            })
        };
        let post = |day| self.posted_entries.map_or(Cutoff::end_of(day), |it| Cutoff { day, entries: it as usize });
        let league = League {
            address: self.address.clone(),
            share_notes: self.share_notes,
            last_post: self.posted_on.as_deref().and_then(Day::from_iso).map(post),
            seasons: self.seasons.iter().map(season).collect::<Option<_>>()?,
            former_rules: self.former_rules.iter().map(former).collect::<Option<_>>()?,
            ..league
        };
        league.check().is_ok().then_some(league)
    }
}
