//! What a change link holds beside its partial league: the sender's summary of itself.

use super::columns::LinkColumn::{Hashes, Head, Records};
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError;
use super::identity::Stamps;
use crate::league::{League, PartialLeague};
use crate::model::id::Stamp;
use crate::sync::changes::Sender;
use crate::sync::seen::VersionVector;

/// Version 2 named at most this many entries that its changes built on.
const MOST_ANCHORS: usize = 4;

// Which of a device's stamps the link carries. Any greater value, less `SOME`, says how many counts it covers.
const END: u64 = 0;
const ALL: u64 = 1;
const SOME: u64 = 2;

pub fn write_sender(out: &mut ColumnWriter, sender: &Sender, stamps: &mut Stamps) {
    for (&device, &count) in &sender.seen {
        let covered = sender.since.get(&device).map(|&since| u64::from(count.saturating_sub(since)));
        out.wide(Records, covered.map_or(ALL, |covered| covered + SOME));
        stamps.write_last(out, Stamp { device, count });
    }
    out.wide(Records, END);
    out.wide(Hashes, sender.digest);
}

pub fn read_sender(from: &mut ColumnReader, stamps: &mut Stamps) -> Result<Sender, LinkError> {
    let mut seen = VersionVector::new();
    let mut since = VersionVector::new();
    while let covered = from.wide(Records)?
        && covered != END
    {
        let Stamp { device, count } = stamps.read_last(from)?;
        seen.insert(device, count);
        if let Some(covered) = covered.checked_sub(SOME) {
            since.insert(device, u64::from(count).checked_sub(covered).ok_or(LinkError::Altered)? as u32);
        }
    }
    Ok(Sender { seen, since, digest: from.wide(Hashes)? })
}

/// Reads the end of a version 2 link. That carried every game identical to a changed one, so their rematch numbers
/// follow from its log. Its anchors are passed over, since the digest of a later swap finds whatever is missing.
pub fn read_version_2(from: &mut ColumnReader, league: League) -> Result<PartialLeague, LinkError> {
    let borrowed = from.count(Head)?;
    let anchors = Some(from.count(Head)?).filter(|&anchors| anchors <= MOST_ANCHORS).ok_or(LinkError::Altered)?;
    (0..anchors).try_for_each(|_| from.unsigned(Hashes).map(drop))?;
    let has_rules = !league.settings_revision.is_original();
    let has_settings = has_rules || !league.name_revision.is_original();
    Ok(PartialLeague { rematches: league.rematch_numbers(&league.log), league, has_settings, has_rules, borrowed })
}
