//! Loads and saves what each league remembers about its imported sheets, in this browser's storage.

use std::sync::Arc;

use ladderbook::import::origin::ExportOrigin;
use ladderbook::import::reconcile::memory;
use ladderbook::import::reconcile::memory::Memory;
use ladderbook::import::sheets::Sheet;
use ladderbook::league::League;

use crate::browser::library::StoredLeague;
use crate::browser::{records, storage};
use crate::ui::context::library::LibraryContext;

/// Loads a league's memory. If it is missing or damaged, games are only matched by their date, players and result.
pub fn of(league: &str) -> Memory {
    records::load(&format!("{}{league}", storage::SHEETS)).unwrap_or_default()
}

/// Saves a league's memory. If the league itself could not be saved, this write is postponed too.
pub fn keep(stored_league: &StoredLeague, memory: &Memory) {
    let key = format!("{}{}", storage::SHEETS, stored_league.id);
    match stored_league.not_saved {
        Some(cause) => records::postpone(&key, memory, cause),
        // The error can be ignored here, because `records` remembers it and every screen shows it.
        None => _ = records::save(&key, memory),
    }
}

/// The league that a sheet was exported from or has been imported into before.
pub fn home_of(library_cx: LibraryContext, sheet: &Sheet) -> Option<Arc<League>> {
    let exporter = ExportOrigin::in_sheet(sheet).map(|origin| origin.league);
    let rows = std::cell::LazyCell::new(|| memory::row_hashes(sheet));
    let is_home = |league: &Arc<League>| {
        let memory = of(&league.id);
        if exporter.is_some() {
            memory.copy_of == exporter
        } else {
            !memory.sheets.is_empty() && memory.has_seen(&rows)
        }
    };
    exporter.as_ref().and_then(|id| library_cx.league(id)).or_else(|| library_cx.leagues().into_iter().find(is_home))
}

/// Whether any league has imported a sheet of this name from a file of this name.
pub fn is_known(library_cx: LibraryContext, file: &str, sheet: &str) -> bool {
    library_cx
        .leagues()
        .iter()
        .flat_map(|league| of(&league.id).sheets)
        .any(|known| known.file == file && known.name == sheet)
}
