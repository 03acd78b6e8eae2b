//! Encodes a league's tournaments in a link, and the round that each entry was played for.

use super::columns::LinkColumn::{Rounds, Tournaments};
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError::{self, Altered, Newer};
use super::settings::{at_most, unless_zero};
use crate::league::League;
use crate::league::tournament::{Entrant, FirstMove, Format, Presence, Round, Terms, Tournament};
use crate::model::game_kind::GameKind;
use crate::model::id::{PlayerId, RoundId, TournamentId};
use crate::model::limits;
use crate::systems::board::Scoring;

// An entrant's presence. Any greater value, less `MISSES`, is the round that they miss.
const PLAYING: u64 = 0;
const WITHDRAWN: u64 = 1;
const MISSES: u64 = 2;

pub fn write(out: &mut ColumnWriter, league: &League) {
    let members = Vec::from_iter(league.players.iter().map(|player| player.id));
    out.count(Tournaments, league.tournaments.len());
    league.tournaments.iter().for_each(|tournament| write_one(out, tournament, &members));
    for id in league.deleted_tournaments() {
        out.count(Tournaments, 1);
        out.unsigned(Tournaments, id.0);
    }
    // An entry has 0 for no round. Otherwise it has 1 and its round, or 2 and its tournament too if that has changed.
    let mut last = None;
    for entry in &league.log {
        let Some(RoundId { tournament, number }) = entry.round else {
            out.count(Rounds, 0);
            continue;
        };
        if last.replace(tournament) == Some(tournament) {
            out.count(Rounds, 1);
        } else {
            out.count(Rounds, 2);
            out.unsigned(Rounds, tournament.0);
        }
        out.unsigned(Rounds, number);
    }
}

/// Returns the ids of the deleted tournaments. The league's ids must have been assigned.
pub fn read(from: &mut ColumnReader, league: &mut League) -> Result<Vec<TournamentId>, LinkError> {
    let members = Vec::from_iter(league.players.iter().map(|player| player.id));
    for _ in 0..at_most(from.count(Tournaments)?, limits::TOURNAMENTS)? {
        league.tournaments.push(read_one(from, &members)?);
    }
    let mut deleted = Vec::new();
    while from.count(Tournaments)? != 0 {
        deleted.push(TournamentId(from.unsigned(Tournaments)?));
    }
    let mut last = None;
    for entry in &mut league.log {
        match from.count(Rounds)? {
            0 => continue,
            1 => {}
            _ => last = Some(TournamentId(from.unsigned(Rounds)?)),
        }
        entry.round = Some(RoundId { tournament: last.ok_or(Altered)?, number: from.unsigned(Rounds)? });
    }
    Ok(deleted)
}

fn write_one(out: &mut ColumnWriter, tournament: &Tournament, members: &[PlayerId]) {
    let Tournament { id, name, terms, tables, is_ended, entrants, rounds } = tournament;
    let kind = terms.game_kind.as_ref().map_or("", GameKind::text);
    for text in [terms.format.key(), terms.first_move.key(), terms.scoring.key(), kind] {
        out.text(Tournaments, text);
    }
    out.optional_day(Tournaments, Some(terms.start));
    for number in [terms.rounds, terms.length, terms.best.unwrap_or(0), id.0, tables.unwrap_or(0), (*is_ended).into()] {
        out.unsigned(Tournaments, number);
    }
    out.text(Tournaments, name);
    out.count(Tournaments, entrants.len());
    for (entrant, usual_seed) in entrants.iter().zip(1..) {
        write_players(out, &entrant.players, members);
        out.signed(Tournaments, entrant.seed.wrapping_sub(usual_seed) as i32);
        let presence = match entrant.presence {
            Presence::Playing => PLAYING,
            Presence::Withdrawn => WITHDRAWN,
            Presence::Misses(round) => MISSES + u64::from(round),
        };
        out.wide(Tournaments, presence);
    }
    out.count(Tournaments, rounds.len());
    for round in rounds {
        out.unsigned(Tournaments, round.number);
        out.count(Tournaments, round.games.len());
        round.games.iter().for_each(|game| write_players(out, game, members));
    }
}

fn read_one(from: &mut ColumnReader, members: &[PlayerId]) -> Result<Tournament, LinkError> {
    let terms = Terms {
        format: Format::from_key(&from.text(Tournaments)?).ok_or(Newer)?,
        first_move: FirstMove::from_key(&from.text(Tournaments)?).ok_or(Newer)?,
        scoring: Scoring::parse(&from.text(Tournaments)?).map_err(|_| Newer)?,
        game_kind: GameKind::parse(&from.text(Tournaments)?).map_err(|_| Altered)?,
        start: from.optional_day(Tournaments)?.ok_or(Altered)?,
        rounds: from.unsigned(Tournaments)?,
        length: from.unsigned(Tournaments)?,
        best: unless_zero(from.unsigned(Tournaments)?),
    };
    let mut tournament = Tournament {
        terms,
        id: TournamentId(from.unsigned(Tournaments)?),
        tables: unless_zero(from.unsigned(Tournaments)?),
        is_ended: from.unsigned(Tournaments)? != 0,
        name: from.text(Tournaments)?,
        entrants: Vec::new(),
        rounds: Vec::new(),
    };
    for usual_seed in 1..=at_most(from.count(Tournaments)?, limits::ENTRANTS)? as u32 {
        tournament.entrants.push(Entrant {
            players: read_players(from, members)?,
            seed: usual_seed.wrapping_add(from.signed(Tournaments)? as u32),
            presence: match from.wide(Tournaments)? {
                PLAYING => Presence::Playing,
                WITHDRAWN => Presence::Withdrawn,
                round => Presence::Misses((round - MISSES) as u32),
            },
        });
    }
    for _ in 0..at_most(from.count(Tournaments)?, limits::ROUNDS)? {
        let mut round = Round { number: from.unsigned(Tournaments)?, games: Vec::new() };
        for _ in 0..at_most(from.count(Tournaments)?, limits::ENTRANTS)? {
            round.games.push(read_players(from, members)?);
        }
        tournament.rounds.push(round);
    }
    Ok(tournament)
}

/// Writes each player as their number among the members, or as 0 and their id.
fn write_players(out: &mut ColumnWriter, players: &[PlayerId], members: &[PlayerId]) {
    out.count(Tournaments, players.len());
    for player in players {
        let position = members.iter().position(|member| member == player);
        out.count(Tournaments, position.map_or(0, |position| position + 1));
        if position.is_none() {
            out.wide(Tournaments, player.bits());
        }
    }
}

fn read_players(from: &mut ColumnReader, members: &[PlayerId]) -> Result<Vec<PlayerId>, LinkError> {
    let mut players = Vec::new();
    for _ in 0..at_most(from.count(Tournaments)?, limits::SEATS)? {
        players.push(match from.count(Tournaments)?.checked_sub(1) {
            Some(position) => *members.get(position).ok_or(Altered)?,
            None => PlayerId::from_bits(from.wide(Tournaments)?),
        });
    }
    if players.is_empty() { Err(Altered) } else { Ok(players) }
}
