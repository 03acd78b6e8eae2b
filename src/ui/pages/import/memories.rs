//! Each league's memory of its sheets, in this browser's storage.

use std::sync::Arc;

use crate::browser::storage::{self, NotSaved};
use crate::formats::import::news::memory::{self, Memory};
use crate::formats::import::origin::Origin;
use crate::formats::import::sheets::Sheet;
use crate::league::League;
use crate::ui::keeper::Keeper;

/// A memory that is missing or damaged only means that games are matched by what they are.
pub fn of(league: &str) -> Memory {
    let text = storage::read(&format!("{}{league}", storage::SHEETS));
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// Also forgets the sheets of leagues that are gone. Until now, undo might have brought one back.
pub fn keep(keeper: Keeper, league: &str, memory: &Memory) -> Result<(), NotSaved> {
    for gone in storage::ids_under(storage::SHEETS).into_iter().filter(|id| keeper.shelf(id).is_none()) {
        storage::write(&format!("{}{gone}", storage::SHEETS), None)?;
    }
    storage::write(&format!("{}{league}", storage::SHEETS), serde_json::to_string(memory).ok().as_deref())
}

/// The league that a sheet was exported from or has been imported into before.
pub fn home_of(keeper: Keeper, sheet: &Sheet) -> Option<Arc<League>> {
    let exporter = Origin::in_sheet(sheet).map(|origin| origin.league);
    let rows = std::cell::LazyCell::new(|| memory::row_hashes(sheet));
    let is_home = |league: &Arc<League>| {
        let memory = of(&league.id);
        if exporter.is_some() {
            memory.copy_of == exporter
        } else {
            !memory.sheets.is_empty() && memory.has_seen(&rows)
        }
    };
    exporter.as_ref().and_then(|id| keeper.league(id)).or_else(|| keeper.leagues().into_iter().find(is_home))
}

/// Whether any league has imported a sheet of this name from a file of this name.
pub fn is_known(keeper: Keeper, file: &str, sheet: &str) -> bool {
    keeper
        .leagues()
        .iter()
        .flat_map(|league| of(&league.id).sheets)
        .any(|known| known.file == file && known.name == sheet)
}
