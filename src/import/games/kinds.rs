//! Reads which kind of game an entry's rows name.

use foldhash::HashMap;

use super::table::Row;
use crate::import::cells::{game_names, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::RowMeaning;
use crate::import::problem::{ProblemLog, Remark};
use crate::model::game_kind::GameKind;
use crate::model::name;
use crate::systems::GameFeatures;

/// The kinds read so far, by their keys, so that each keeps its first spelling.
#[derive(Default)]
pub struct KindReader(HashMap<String, GameKind>);

impl KindReader {
    /// A kind that cannot be kept gets a remark, and never costs the sheet its game.
    pub fn read(&mut self, rows: &[Row], games: GameFeatures, report: &mut ProblemLog) -> Option<GameKind> {
        let mut cells = rows.iter().filter_map(|row| cell(row, games));
        let first = cells.next()?;
        let Ok(kind) = GameKind::parse(first) else {
            report.remark_once(Remark::KindTooLong);
            return None;
        };
        let kind = kind?;
        let key = kind.key();
        if cells.any(|other| other != first && name::key_of(other) != key) {
            report.remark_once(Remark::KindsDiffer);
            return None;
        }
        Some(self.0.entry(key).or_insert(kind).clone())
    }
}

/// The cell that names a row's kind. With a row for each player, the game's name may be what groups the rows.
/// A Diplomacy game's name is only its id.
fn cell<'a>(row: &Row<'a>, games: GameFeatures) -> Option<&'a str> {
    let table = row.table;
    if table.has(ColumnRole::Kind) || table.mapping.exact_names {
        let cell = row.get(ColumnRole::Kind);
        return (!cell.is_empty() && (table.mapping.exact_names || !values::is_blank(cell))).then_some(cell);
    }
    let column = table.game_names.filter(|_| !games.board && table.mapping.rows != RowMeaning::Games)?;
    Some(row.cell(column)).filter(|cell| !values::is_blank(cell) && game_names::is_name(cell))
}
