//! Links that carry a league, its standings or one result in their fragment. `docs/link-format.md` has the layout.

pub(crate) mod columns;
pub(crate) mod envelope;
mod error;
mod log;
mod pasted;
mod players;
mod rules;
mod summary;
#[cfg(test)]
mod tests;

pub use error::LinkError;
pub use pasted::payload_in;

use self::columns::{Column, ColumnReader, ColumnWriter};
use self::error::Limit;
use crate::league::{Cutoff, Draft, League, Player};
use crate::model::day::Day;
use crate::model::limits;
use crate::systems::Rules;

/// What comes between the page's address and a payload.
pub const PREFIX: &str = "#/s/";

const LEAGUE: char = 'L';
const STANDINGS: char = 'S';
const RESULT: char = 'R';

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    League {
        league: League,
        date: Day,
    },
    /// The league has no log: its players open with their standing on the date.
    Standings {
        league: League,
        date: Day,
    },
    Result {
        league_id: String,
        league_name: String,
        rules: Rules,
        draft: Draft,
    },
}

pub fn of_league(league: &League, date: Day) -> String {
    payload(LEAGUE, league, date)
}

/// With `top`, only that many lines of the table.
pub fn of_standings(league: &League, date: Day, top: Option<usize>) -> String {
    payload(STANDINGS, &summary::of(league, date, top), date)
}

/// A result travels as a league of one game, so that it passes the same checks.
pub fn of_result(league: &League, draft: &Draft) -> String {
    let mut one_game = League::new(league.id.clone(), league.name.clone(), league.rules.clone());
    one_game.players = draft.names.iter().cloned().map(Player::new).collect::<Vec<_>>();
    one_game.log.push(draft.entry.clone());
    payload(RESULT, &one_game, draft.entry.date)
}

/// Gives all that the payload holds, or nothing.
pub fn open(payload: &str) -> Result<Link, LinkError> {
    let (kind, body) = envelope::open(payload)?;
    let (mut league, date) = read(ColumnReader::unpack(&body)?)?;
    league.check().map_err(|refusal| LinkError::Faulty(refusal.into()))?;
    match kind {
        LEAGUE => Ok(Link::League { league, date }),
        STANDINGS if league.log.is_empty() => Ok(Link::Standings { league, date }),
        RESULT if league.log.len() == 1 && league.players.len() <= limits::SEATS => {
            let names = league.players.into_iter().map(|player| player.name).collect::<Vec<_>>();
            let draft = Draft { entry: league.log.remove(0), names };
            Ok(Link::Result { league_id: league.id, league_name: league.name, rules: league.rules, draft })
        }
        STANDINGS | RESULT => Err(LinkError::Altered),
        _ => Err(LinkError::Newer),
    }
}

fn payload(kind: char, league: &League, date: Day) -> String {
    let mut out = ColumnWriter::new(date);
    out.count(Column::Head, league.players.len());
    out.count(Column::Head, league.log.len());
    out.count(Column::Head, league.log.iter().map(|entry| entry.seats.len()).sum());
    out.text(Column::Head, &league.id);
    out.text(Column::Head, &league.name);
    rules::write(&mut out, &league.rules);
    out.optional_day(Column::Head, league.last_post.map(|post| post.day));
    if let Some(post) = league.last_post {
        // "Every entry" is the largest `usize`, which differs between machines. It wraps to 0.
        out.count(Column::Head, post.entries.wrapping_add(1));
    }
    players::write(&mut out, &league.players);
    log::write(&mut out, &league.log);
    envelope::seal(kind, &out.pack())
}

fn read(mut from: ColumnReader) -> Result<(League, Day), LinkError> {
    let players = Limit::Players.check(from.count(Column::Head)?)?;
    let entries = Limit::Games.check(from.count(Column::Head)?)?;
    let seats = Limit::Seats.check(from.count(Column::Head)?)?;
    let mut league = League::new(from.text(Column::Head)?, from.text(Column::Head)?, rules::read(&mut from)?);
    if let Some(day) = from.optional_day(Column::Head)? {
        league.last_post = Some(Cutoff { day, entries: from.count(Column::Head)?.wrapping_sub(1) });
    }
    league.players = players::read(&mut from, players)?;
    league.log = log::read(&mut from, entries, seats)?;
    Ok((league, from.finish()?))
}
