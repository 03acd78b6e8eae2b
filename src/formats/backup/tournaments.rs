//! A tournament, to and from the JSON's shape.

use serde::{Deserialize, Serialize};

use super::fields::{ListItem, Text, WholeNumber};
use crate::league::tournament::{Entrant, FirstMove, Format, Presence, Round, Terms, Tournament};
use crate::model::day::Day;
use crate::model::error::{TournamentError, ValidationError};
use crate::model::game_kind::GameKind;
use crate::model::id::{PlayerId, TournamentId};
use crate::model::limits;
use crate::systems::board::Scoring;
use crate::systems::settings::one_of;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedTournament {
    id: Text<TournamentId>,
    name: String,
    format: String,
    start: Text<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scoring: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<bool>,
    entrants: Vec<SavedEntrant>,
    pairings: Vec<SavedRound>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntrant {
    players: Vec<Text<PlayerId>>,
    seed: WholeNumber,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    withdrawn: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRound {
    round: WholeNumber,
    games: Vec<Vec<Text<PlayerId>>>,
}

impl ListItem for SavedTournament {
    const NOUN: &'static str = "Tournament";
    const MOST: (usize, ValidationError) = (limits::TOURNAMENTS, ValidationError::Tournament(TournamentError::TooMany));
}

pub fn write(Tournament { id, name, terms, tables, is_ended, entrants, rounds }: &Tournament) -> SavedTournament {
    let ids = |players: &Vec<PlayerId>| players.iter().copied().map(Text).collect();
    let entrant = |entrant: &Entrant| SavedEntrant {
        players: ids(&entrant.players),
        seed: WholeNumber(entrant.seed),
        misses: if let Presence::Misses(round) = entrant.presence { Some(WholeNumber(round)) } else { None },
        withdrawn: (entrant.presence == Presence::Withdrawn).then_some(true),
    };
    let round =
        |round: &Round| SavedRound { round: WholeNumber(round.number), games: round.games.iter().map(ids).collect() };
    SavedTournament {
        id: Text(*id),
        name: name.clone(),
        format: terms.format.key().to_owned(),
        start: Text(terms.start),
        rounds: (terms.rounds > 0).then_some(WholeNumber(terms.rounds)),
        first_move: (terms.first_move != FirstMove::Neither).then(|| terms.first_move.key().to_owned()),
        length: (terms.length != 1).then_some(WholeNumber(terms.length)),
        kind: terms.game_kind.as_ref().map(|kind| kind.text().to_owned()),
        scoring: (terms.scoring != Scoring::default()).then(|| terms.scoring.key().to_owned()),
        best: terms.best.map(WholeNumber),
        tables: tables.map(WholeNumber),
        ended: is_ended.then_some(true),
        entrants: entrants.iter().map(entrant).collect(),
        pairings: rounds.iter().map(round).collect(),
    }
}

pub fn read(saved: SavedTournament) -> Result<Tournament, ValidationError> {
    let ids = |players: Vec<Text<PlayerId>>| players.into_iter().map(|Text(id)| id).collect();
    let entrant = |saved: SavedEntrant| Entrant {
        players: ids(saved.players),
        seed: saved.seed.0,
        presence: match (saved.withdrawn, saved.misses) {
            (Some(true), _) => Presence::Withdrawn,
            (_, Some(WholeNumber(round))) => Presence::Misses(round),
            _ => Presence::Playing,
        },
    };
    let round = |saved: SavedRound| Round { number: saved.round.0, games: saved.games.into_iter().map(ids).collect() };
    let unknown = |what, keys: &[&str]| ValidationError::must_be(what, &one_of(keys.to_vec()));
    let first_move = saved.first_move.as_deref().map_or(Some(FirstMove::Neither), FirstMove::from_key);
    Ok(Tournament {
        id: saved.id.0,
        name: saved.name,
        terms: Terms {
            format: Format::from_key(&saved.format)
                .ok_or_else(|| unknown("The format", &Format::ALL.map(Format::key)))?,
            start: saved.start.0,
            rounds: saved.rounds.map_or(0, |rounds| rounds.0),
            first_move: first_move.ok_or_else(|| unknown("The first move", &FirstMove::ALL.map(FirstMove::key)))?,
            length: saved.length.map_or(1, |length| length.0),
            game_kind: saved.kind.as_deref().map_or(Ok(None), GameKind::parse)?,
            scoring: saved.scoring.as_deref().map_or(Ok(Scoring::default()), Scoring::parse)?,
            best: saved.best.map(|best| best.0),
        },
        tables: saved.tables.map(|tables| tables.0),
        is_ended: saved.ended == Some(true),
        entrants: saved.entrants.into_iter().map(entrant).collect(),
        rounds: saved.pairings.into_iter().map(round).collect(),
    })
}
