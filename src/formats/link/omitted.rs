//! Which notes and former names a members' link leaves out: a flag for each entry, and then for each player.

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::LinkError;
use crate::league::League;

pub fn write(out: &mut ColumnWriter, league: &League) {
    for entry in &league.log {
        out.unsigned(LinkColumn::Omitted, league.omitted.notes.contains(&entry.id).into());
    }
    for player in &league.players {
        out.unsigned(LinkColumn::Omitted, league.omitted.former_names.contains(&player.id).into());
    }
}

/// The league's ids must have been assigned.
pub fn read(from: &mut ColumnReader, league: &mut League) -> Result<(), LinkError> {
    for entry in &league.log {
        if from.unsigned(LinkColumn::Omitted)? != 0 {
            league.omitted.notes.insert(entry.id);
        }
    }
    for player in &league.players {
        if from.unsigned(LinkColumn::Omitted)? != 0 {
            league.omitted.former_names.insert(player.id);
        }
    }
    Ok(())
}
