//! A whole or a partial league on the wire: the order in which the other modules write their columns.

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::LinkError;
use super::identity::Stamps;
use super::size::LinkSize;
use super::{changes, identity, kinds, log, omitted, players, records, rules, settings, tournaments};
use crate::league::{Cutoff, League, LocatedError, PartialLeague};

pub fn write(out: &mut ColumnWriter, league: &League, stamps: &mut Stamps) {
    write_shown(out, league, stamps);
    out.unsigned(LinkColumn::Records, league.hidden.is_some().into());
    if let Some(hidden) = &league.hidden {
        write_partial(out, hidden, stamps);
    }
}

pub fn write_partial(out: &mut ColumnWriter, partial: &PartialLeague, stamps: &mut Stamps) {
    write_shown(out, &partial.league, stamps);
    records::write_partial(out, partial);
}

fn write_shown(out: &mut ColumnWriter, league: &League, stamps: &mut Stamps) {
    out.count(LinkColumn::Head, league.players.len());
    out.count(LinkColumn::Head, league.log.len());
    out.count(LinkColumn::Head, league.seat_count());
    out.text(LinkColumn::Head, &league.id);
    out.text(LinkColumn::Head, &league.name);
    rules::write(out, &league.rules);
    out.optional_day(LinkColumn::Head, league.last_post.map(|post| post.day));
    if let Some(post) = league.last_post {
        // "Every entry" is the largest `usize`, which differs between machines. It wraps to 0.
        out.count(LinkColumn::Head, post.entries.wrapping_add(1));
    }
    settings::write(out, league);
    players::write(out, &league.players);
    log::write(out, &league.log);
    kinds::write(out, &league.log);
    identity::write(out, league, stamps);
    omitted::write(out, league);
    tournaments::write(out, league);
    records::write(out, league, stamps);
}

pub struct BodyReader<'a> {
    pub from: &'a mut ColumnReader,
    pub stamps: Stamps,
    pub version: usize,
    pub is_too_slow: fn(LinkSize) -> bool,
}

impl BodyReader<'_> {
    pub fn league(&mut self) -> Result<League, LinkError> {
        let mut league = self.league_without_ids()?;
        league.assign_ids();
        self.records(&mut league)?;
        if self.from.unsigned(LinkColumn::Records)? != 0 {
            league.hidden = Some(self.partial()?.into());
        }
        Ok(league)
    }

    /// Reads a checked league, in which the ids that the link leaves out are still unassigned.
    pub fn league_without_ids(&mut self) -> Result<League, LinkError> {
        let league = self.unchecked()?;
        league.check().map_err(refused).map(|()| league)
    }

    pub fn partial(&mut self) -> Result<PartialLeague, LinkError> {
        let mut league = self.unchecked()?;
        league.check_as_partial().map_err(refused)?;
        league.assign_entry_ids();
        self.records(&mut league)?;
        let read = if self.version < 3 { changes::read_version_2 } else { records::read_partial };
        Some(read(self.from, league)?).filter(PartialLeague::has_sound_counts).ok_or(LinkError::Altered)
    }

    fn unchecked(&mut self) -> Result<League, LinkError> {
        let from = &mut *self.from;
        let size = LinkSize::read(from)?;
        if (self.is_too_slow)(size) {
            return Err(LinkError::Slow(size));
        }
        let mut league =
            League::new(from.text(LinkColumn::Head)?, from.text(LinkColumn::Head)?, rules::read(from, self.version)?);
        if let Some(day) = from.optional_day(LinkColumn::Head)? {
            league.last_post = Some(Cutoff { day, entries: from.count(LinkColumn::Head)?.wrapping_sub(1) });
        }
        settings::read(from, &mut league, self.version)?;
        league.players = players::read(from, size.players)?;
        league.log = log::read(from, size.entries, size.seats)?;
        kinds::read(from, &mut league.log)?;
        identity::read(from, &mut league, &mut self.stamps)?;
        Ok(league)
    }

    fn records(&mut self, league: &mut League) -> Result<(), LinkError> {
        omitted::read(self.from, league)?;
        let deleted_tournaments = tournaments::read(self.from, league)?;
        league.check_tournaments().map_err(|refusal| refused(LocatedError::new("The settings", refusal)))?;
        records::read(self.from, league, deleted_tournaments, &mut self.stamps)
    }
}

fn refused(refusal: LocatedError) -> LinkError {
    LinkError::Refused(refusal.into())
}
