//! A league's system and settings on the wire. All are written, so a later change of a default rewrites no link.

use super::LinkError::{self, Altered, Newer};
use super::columns::Column::Head;
use super::columns::{ColumnReader, ColumnWriter};
use crate::model::result::Verdict;
use crate::systems::Rules;
use crate::systems::jdpr::{Edition, Yars};
use crate::systems::ladder::Chart;

/// A chart's cell is written as its step from the same result against the rank below, which seldom varies.
const CHART_STRIDE: usize = Verdict::ALL.len();

pub fn write(out: &mut ColumnWriter, rules: &Rules) {
    out.text(Head, rules.key());
    match rules {
        Rules::Jdpr(jdpr) => {
            out.text(Head, jdpr.edition.key());
            out.text(Head, jdpr.yars.key());
        }
        Rules::Ladder(ladder) => {
            let cells = ladder.chart.cells();
            for (index, points) in cells.iter().enumerate() {
                out.signed(Head, points - index.checked_sub(CHART_STRIDE).map_or(0, |earlier| cells[earlier]));
            }
        }
        Rules::Zone(room) => {
            out.decimal(Head, room.start);
            out.optional_decimal(Head, room.k);
            out.unsigned(Head, room.whole_numbers.into());
            out.unsigned(Head, room.forgive_every);
        }
        Rules::Backgammon(backgammon) => {
            out.decimal(Head, backgammon.start);
            out.unsigned(Head, backgammon.ramp.into());
            out.unsigned(Head, backgammon.forgive_every);
        }
    }
}

/// A key that is unknown under a good checksum was added by a later version.
pub fn read(from: &mut ColumnReader) -> Result<Rules, LinkError> {
    let mut rules = Rules::from_key(&from.text(Head)?).ok_or(Newer)?;
    match &mut rules {
        Rules::Jdpr(jdpr) => {
            jdpr.edition = Edition::from_key(&from.text(Head)?).ok_or(Newer)?;
            jdpr.yars = Yars::from_key(&from.text(Head)?).ok_or(Newer)?;
        }
        Rules::Ladder(ladder) => {
            let mut cells = [0.0; Chart::CELLS];
            for index in 0..Chart::CELLS {
                let earlier = index.checked_sub(CHART_STRIDE).map_or(0.0, |earlier| cells[earlier]);
                cells[index] = earlier + f64::from(from.signed(Head)?);
            }
            ladder.chart = Chart::new(&cells).map_err(|_| Altered)?;
        }
        Rules::Zone(room) => {
            room.start = from.decimal(Head)?;
            room.k = from.optional_decimal(Head)?;
            room.whole_numbers = from.unsigned(Head)? != 0;
            room.forgive_every = from.unsigned(Head)?;
        }
        Rules::Backgammon(backgammon) => {
            backgammon.start = from.decimal(Head)?;
            backgammon.ramp = from.unsigned(Head)? != 0;
            backgammon.forgive_every = from.unsigned(Head)?;
        }
    }
    Ok(rules)
}
