//! Ids, turns and revisions on the wire. A league that was imported, or entered on one device, needs almost none.
//! Version 1 has none of these columns, and so reads as such a league.

use std::collections::HashMap;

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::LinkError::{self, Altered};
use crate::league::League;
use crate::model::id::{EntryId, PlayerId, Revision, Stamp};

// Where an entry's id comes from.
const IMPLIED: u32 = 0;
const HASH: u32 = 1;
const MADE: u32 = 2;
const RECEIPT: u32 = 3;

/// Stamps are written as a device's number in the link, and the step from its stamp before.
#[derive(Default)]
pub struct Stamps {
    devices: Vec<u32>,
    numbers: HashMap<u32, usize>,
    /// By device: the last count in an id, and in a revision.
    counts: Vec<[u32; 2]>,
}

#[derive(Clone, Copy)]
enum StampUse {
    Id,
    Edit,
}

impl Stamps {
    fn write(&mut self, out: &mut ColumnWriter, stamp: Stamp, used: StampUse) {
        let number = *self.numbers.entry(stamp.device).or_insert(self.counts.len());
        // Never 0, so the zeros past a column's end cannot pass for any number of stamps.
        out.count(LinkColumn::Devices, number + 1);
        if number == self.counts.len() {
            out.unsigned(LinkColumn::Hashes, stamp.device);
            self.counts.push([0; 2]);
        }
        let last = std::mem::replace(&mut self.counts[number][used as usize], stamp.count);
        out.signed(LinkColumn::Counts, stamp.count.wrapping_sub(last).wrapping_sub(1) as i32);
    }

    fn read(&mut self, from: &mut ColumnReader, used: StampUse) -> Result<Stamp, LinkError> {
        let number = from.count(LinkColumn::Devices)?.checked_sub(1).ok_or(Altered)?;
        if number == self.devices.len() {
            self.devices.push(from.unsigned(LinkColumn::Hashes)?);
            self.counts.push([0; 2]);
        }
        let count = &mut self.counts.get_mut(number).ok_or(Altered)?[used as usize];
        *count = count.wrapping_add(from.signed(LinkColumn::Counts)? as u32).wrapping_add(1);
        Ok(Stamp { device: self.devices[number], count: *count })
    }

    pub fn write_revision(&mut self, out: &mut ColumnWriter, revision: &Revision) {
        out.unsigned(LinkColumn::Revisions, revision.generation);
        out.count(LinkColumn::Revisions, revision.edits.len());
        revision.edits.iter().for_each(|&stamp| self.write(out, stamp, StampUse::Edit));
    }

    pub fn read_revision(&mut self, from: &mut ColumnReader) -> Result<Revision, LinkError> {
        let generation = from.unsigned(LinkColumn::Revisions)?;
        let edits = from.count(LinkColumn::Revisions)?;
        Ok(Revision {
            generation,
            edits: (0..edits).map(|_| self.read(from, StampUse::Edit)).collect::<Result<_, _>>()?,
        })
    }

    pub fn write_id(&mut self, out: &mut ColumnWriter, id: EntryId) {
        match id {
            EntryId::Unassigned => out.unsigned(LinkColumn::Ids, IMPLIED),
            EntryId::Content(bits) => {
                out.unsigned(LinkColumn::Ids, HASH);
                out.wide(LinkColumn::Hashes, bits);
            }
            EntryId::Made(stamp) => {
                out.unsigned(LinkColumn::Ids, MADE);
                self.write(out, stamp, StampUse::Id);
            }
            EntryId::Receipt(receipt) => {
                out.unsigned(LinkColumn::Ids, RECEIPT);
                out.unsigned(LinkColumn::Hashes, receipt);
            }
        }
    }

    pub fn read_id(&mut self, from: &mut ColumnReader) -> Result<EntryId, LinkError> {
        match from.unsigned(LinkColumn::Ids)? {
            IMPLIED => Ok(EntryId::Unassigned),
            HASH => from.wide(LinkColumn::Hashes).map(EntryId::content),
            MADE => self.read(from, StampUse::Id).map(EntryId::Made),
            RECEIPT => from.unsigned(LinkColumn::Hashes).and_then(|receipt| receipt_id(receipt).ok_or(Altered)),
            _ => Err(Altered),
        }
    }

    /// Reads an id that cannot be left out.
    pub fn read_given_id(&mut self, from: &mut ColumnReader) -> Result<EntryId, LinkError> {
        Some(self.read_id(from)?).filter(|&id| id != EntryId::Unassigned).ok_or(Altered)
    }

    /// Writes a device's last stamp, which is usually near that of its last entry.
    pub fn write_last(&mut self, out: &mut ColumnWriter, stamp: Stamp) {
        self.write(out, stamp, StampUse::Id);
    }

    pub fn read_last(&mut self, from: &mut ColumnReader) -> Result<Stamp, LinkError> {
        self.read(from, StampUse::Id)
    }
}

fn receipt_id(receipt: u32) -> Option<EntryId> {
    (receipt > 0).then_some(EntryId::Receipt(receipt))
}

pub fn write(out: &mut ColumnWriter, league: &League, stamps: &mut Stamps) {
    let mut turn = 0_u32;
    for (entry, implied) in league.log.iter().zip(league.implied_ids()) {
        stamps.write_id(out, if entry.id == implied { EntryId::Unassigned } else { entry.id });
        out.signed(LinkColumn::Turns, entry.turn.wrapping_sub(turn).wrapping_sub(1) as i32);
        turn = entry.turn;
        stamps.write_revision(out, &entry.revision);
    }
    for player in &league.players {
        let has_own = player.id != PlayerId::of(&player.name);
        out.unsigned(LinkColumn::Ids, if has_own { HASH } else { IMPLIED });
        if has_own {
            out.wide(LinkColumn::Hashes, player.id.bits());
        }
        stamps.write_revision(out, &player.revision);
    }
    stamps.write_revision(out, &league.name_revision);
    stamps.write_revision(out, &league.settings_revision);
    out.count(LinkColumn::Revisions, league.deleted.len());
    for (&id, deletion) in &league.deleted {
        stamps.write_id(out, id);
        stamps.write_revision(out, deletion);
    }
    out.count(LinkColumn::Revisions, league.removed.len());
    for (id, removal) in &league.removed {
        out.unsigned(LinkColumn::Ids, HASH);
        out.wide(LinkColumn::Hashes, id.bits());
        stamps.write_revision(out, removal);
    }
}

/// Ids that the link leaves out stay unassigned.
pub fn read(from: &mut ColumnReader, league: &mut League, stamps: &mut Stamps) -> Result<(), LinkError> {
    let mut turn = 0_u32;
    let player_id = |from: &mut ColumnReader| match from.unsigned(LinkColumn::Ids)? {
        IMPLIED => Ok(None),
        HASH => from.wide(LinkColumn::Hashes).map(|bits| Some(PlayerId::from_bits(bits))),
        _ => Err(Altered),
    };
    for entry in &mut league.log {
        let id = stamps.read_id(from)?;
        entry.id = receipt_id(from.unsigned(LinkColumn::Receipts)?).unwrap_or(id);
        turn = turn.wrapping_add(from.signed(LinkColumn::Turns)? as u32).wrapping_add(1);
        entry.turn = turn;
        entry.revision = stamps.read_revision(from)?;
    }
    for player in &mut league.players {
        player.id = player_id(from)?.unwrap_or(player.id);
        player.revision = stamps.read_revision(from)?;
    }
    league.name_revision = stamps.read_revision(from)?;
    league.settings_revision = stamps.read_revision(from)?;
    for _ in 0..from.count(LinkColumn::Revisions)? {
        let id = stamps.read_given_id(from)?;
        league.deleted.insert(id, stamps.read_revision(from)?);
    }
    for _ in 0..from.count(LinkColumn::Revisions)? {
        let id = player_id(from)?.ok_or(Altered)?;
        league.removed.insert(id, stamps.read_revision(from)?);
    }
    Ok(())
}
