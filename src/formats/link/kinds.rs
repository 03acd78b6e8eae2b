//! Encodes each entry's kind of game in a link, as a number from 1, or 0 for none. A kind's text follows its first use.

use std::collections::HashMap;

use super::columns::LinkColumn::Kinds;
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError::{self, Altered};
use crate::model::game::Entry;
use crate::model::game_kind::GameKind;

pub fn write(out: &mut ColumnWriter, log: &[Entry]) {
    let mut numbers = HashMap::new();
    for entry in log {
        let Some(kind) = &entry.game_kind else {
            out.count(Kinds, 0);
            continue;
        };
        let unused = numbers.len() + 1;
        let number = *numbers.entry(kind.text()).or_insert(unused);
        out.count(Kinds, number);
        if number == unused {
            out.text(Kinds, kind.text());
        }
    }
}

pub fn read(from: &mut ColumnReader, log: &mut [Entry]) -> Result<(), LinkError> {
    let mut kinds = Vec::new();
    for entry in log {
        let Some(index) = from.count(Kinds)?.checked_sub(1) else { continue };
        if index == kinds.len() {
            kinds.push(GameKind::parse(&from.text(Kinds)?).ok().flatten().ok_or(Altered)?);
        }
        entry.game_kind = Some(kinds.get(index).ok_or(Altered)?.clone());
    }
    Ok(())
}
