//! What a link holds for merging beyond ids: the revisions of single records, aliases, duplicates and hidden records.
//! A league that has none of them, as in versions 1 and 2, writes only zeros.

use super::columns::LinkColumn::{Hashes, Records};
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError::{self, Altered, Newer};
use super::identity::Stamps;
use crate::league::{League, PartialLeague};
use crate::model::id::{PlayerId, TournamentId};
use crate::model::record_key::{Field, RecordKey, Subject};

/// Every subject that the league lists. A key's subject is written as the step along this list from the key before,
/// which compresses well when one edit has changed many entries.
fn subjects(league: &League, deleted_tournaments: Vec<TournamentId>) -> impl Iterator<Item = Subject> {
    let players = league.players.iter().map(|player| Subject::Player(player.id));
    let entries = league.log.iter().map(|entry| Subject::Entry(entry.id));
    let tournaments = league.tournaments.iter().map(|tournament| tournament.id).chain(deleted_tournaments);
    [Subject::Settings, Subject::Rules]
        .into_iter()
        .chain(players)
        .chain(entries)
        .chain(tournaments.map(Subject::Tournament))
}

pub fn write(out: &mut ColumnWriter, league: &League, stamps: &mut Stamps) {
    let mut previous = 0;
    for (position, subject) in subjects(league, league.deleted_tournaments()).enumerate() {
        let from_first = league.revisions.range(RecordKey(subject, Field::Main)..);
        for (RecordKey(_, field), revision) in from_first.take_while(|(key, _)| key.0 == subject) {
            out.count(Records, 1 + position - previous);
            previous = position;
            out.count(Records, field.number());
            field.item().inspect(|&item| out.unsigned(Hashes, item));
            stamps.write_revision(out, revision);
        }
    }
    out.count(Records, 0);
    for (player, canonical) in &league.aliases {
        out.count(Records, 1);
        [player, canonical].into_iter().for_each(|id| out.wide(Hashes, id.bits()));
    }
    out.count(Records, 0);
    for (&duplicate, &twin) in &league.duplicates {
        out.count(Records, 1);
        [duplicate, twin].into_iter().for_each(|id| stamps.write_id(out, id));
    }
    out.count(Records, 0);
}

/// The league's ids must have been assigned.
pub fn read(
    from: &mut ColumnReader,
    league: &mut League,
    deleted_tournaments: Vec<TournamentId>,
    stamps: &mut Stamps,
) -> Result<(), LinkError> {
    let subjects: Vec<Subject> = subjects(league, deleted_tournaments).collect();
    let mut position = 0_usize;
    while let Some(step) = from.count(Records)?.checked_sub(1) {
        position = position.saturating_add(step);
        let number = from.count(Records)?;
        let has_item = Field::from_number(number, 0).ok_or(Newer)?.item().is_some();
        let field = Field::from_number(number, if has_item { from.unsigned(Hashes)? } else { 0 }).ok_or(Newer)?;
        league.revisions.insert(RecordKey(*subjects.get(position).ok_or(Altered)?, field), stamps.read_revision(from)?);
    }
    while from.count(Records)? != 0 {
        league.aliases.insert(PlayerId::from_bits(from.wide(Hashes)?), PlayerId::from_bits(from.wide(Hashes)?));
    }
    while from.count(Records)? != 0 {
        league.duplicates.insert(stamps.read_given_id(from)?, stamps.read_given_id(from)?);
    }
    Ok(())
}

/// Writes what a partial league has beside its league.
pub fn write_partial(out: &mut ColumnWriter, partial: &PartialLeague) {
    out.unsigned(Records, partial.has_settings.into());
    out.unsigned(Records, partial.has_rules.into());
    out.count(Records, partial.borrowed);
    partial.rematches.iter().for_each(|rematch| out.unsigned(Records, rematch.wrapping_sub(1)));
}

pub fn read_partial(from: &mut ColumnReader, league: League) -> Result<PartialLeague, LinkError> {
    Ok(PartialLeague {
        has_settings: from.unsigned(Records)? != 0,
        has_rules: from.unsigned(Records)? != 0,
        borrowed: from.count(Records)?,
        rematches: league
            .log
            .iter()
            .map(|_| Ok(from.unsigned(Records)?.wrapping_add(1)))
            .collect::<Result<_, LinkError>>()?,
        league,
    })
}
