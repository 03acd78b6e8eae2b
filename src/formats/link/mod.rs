//! Links that carry a league, its standings, one result or a device's changes in their fragment. `docs/link-format.md` has the layout.

mod body;
mod changes;
pub(crate) mod columns;
pub(crate) mod envelope;
mod error;
mod first_code;
mod identity;
mod kinds;
mod log;
mod omitted;
mod pasted;
mod players;
mod records;
mod rules;
mod settings;
mod size;
mod summary;
#[cfg(test)]
mod tests;
mod tournaments;

pub use envelope::PREFIX;
pub use error::{LinkError, TooLong};
pub use first_code::{LONGEST_CODE_CHARS, first_code};
pub use pasted::{PastedPart, payload_in, pieces_of, without_percent_escapes};
pub use size::LinkSize;

use self::body::BodyReader;
use self::columns::{ColumnReader, ColumnWriter, LinkColumn};
use self::identity::Stamps;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::limits;
use crate::sync::changes::ChangeSet;
use crate::systems::Rules;

const LEAGUE: char = 'L';
const STANDINGS: char = 'S';
const RESULT: char = 'R';
const CHANGES: char = 'C';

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
        /// How many players are beneath those that it holds.
        left_out: usize,
    },
    Result {
        league_id: String,
        league_name: String,
        rules: Rules,
        draft: Draft,
    },
    Changes(ChangeSet),
}

pub fn of_league(league: &League, date: Day) -> Result<String, TooLong> {
    payload(LEAGUE, columns(league, date))
}

#[cfg(any(test, fuzzing))]
pub fn of_standings(league: &League, date: Day, top: Option<usize>) -> Result<String, TooLong> {
    of_table(league, &league.standings(date), date, top)
}

/// Of the league's standings on the date. With `top`, only that many lines.
pub fn of_table(
    league: &League,
    table: &crate::analysis::standings::Standings,
    date: Day,
    top: Option<usize>,
) -> Result<String, TooLong> {
    let summary::Summary { league: summary, left_out } = summary::of(league, table, date, top);
    let mut out = columns(&summary, date);
    out.count(LinkColumn::Ranking, left_out);
    payload(STANDINGS, out)
}

/// A result travels as a league of one game, so that it passes the same checks.
pub fn of_result(league: &League, draft: &Draft) -> String {
    let mut one_game = League::new(league.id.clone(), league.name.clone(), league.rules.clone());
    one_game.players = draft.names.iter().cloned().map(crate::league::Player::new).collect::<Vec<_>>();
    one_game.log.push(Entry { round: None, ..draft.entry.clone() });
    one_game.assign_ids();
    envelope::seal(RESULT, &columns(&one_game, draft.entry.date).pack())
}

pub fn of_changes(changes: &ChangeSet, date: Day) -> Result<String, TooLong> {
    let mut out = ColumnWriter::new(date);
    let stamps = &mut Stamps::default();
    body::write_partial(&mut out, &changes.part, stamps);
    changes.sender.as_ref().inspect(|sender| changes::write_sender(&mut out, sender, stamps));
    payload(CHANGES, out)
}

/// Gives all that the payload holds, or nothing. One that would hold the page up is [`LinkError::Slow`].
pub fn open(payload: &str) -> Result<Link, LinkError> {
    open_unless(payload, LinkSize::is_slow_to_open)
}

/// For a script, or for someone who has agreed to wait.
pub fn open_at_any_size(payload: &str) -> Result<Link, LinkError> {
    open_unless(payload, |_| false)
}

fn open_unless(payload: &str, is_too_slow: fn(LinkSize) -> bool) -> Result<Link, LinkError> {
    let (header, body) = envelope::open(payload)?;
    let mut from = ColumnReader::unpack(&body)?;
    let mut reader = BodyReader { from: &mut from, stamps: Stamps::default(), version: header.version, is_too_slow };
    if header.kind == CHANGES {
        let part = reader.partial()?;
        let sender =
            (header.version >= 3).then(|| changes::read_sender(reader.from, &mut reader.stamps)).transpose()?;
        return from.finish().map(|_| Link::Changes(ChangeSet { part, sender }));
    }
    let mut league = if header.kind == RESULT { reader.league_without_ids()? } else { reader.league()? };
    let left_out = if header.kind == STANDINGS { from.count(LinkColumn::Ranking)? } else { 0 };
    let date = from.finish()?;
    match header.kind {
        LEAGUE => Ok(Link::League { league, date }),
        STANDINGS if league.log.is_empty() => Ok(Link::Standings { league, date, left_out }),
        RESULT if league.log.len() == 1 && league.players.len() <= limits::SEATS => {
            let names = league.players.into_iter().map(|player| player.name).collect::<Vec<_>>();
            let draft = Draft::of(&Entry { turn: 0, ..league.log.remove(0) }, |player| names[player].clone());
            Ok(Link::Result { league_id: league.id, league_name: league.name, rules: league.rules, draft })
        }
        STANDINGS | RESULT => Err(LinkError::Altered),
        _ => Err(LinkError::Newer),
    }
}

fn payload(kind: char, out: ColumnWriter) -> Result<String, TooLong> {
    let out = Some(out).filter(|out| out.size() <= limits::FILE_BYTES).ok_or(TooLong)?;
    Some(envelope::seal(kind, &out.pack())).filter(|payload| payload.len() <= limits::LINK_CHARS).ok_or(TooLong)
}

fn columns(league: &League, date: Day) -> ColumnWriter {
    let mut out = ColumnWriter::new(date);
    body::write(&mut out, league, &mut Stamps::default());
    out
}
