//! Loads and saves what each league remembers about its imported sheets, in this browser's storage.

use std::sync::Arc;

use ladderbook::import::origin::ExportOrigin;
use ladderbook::import::reconcile::home;
use ladderbook::import::reconcile::memory::Memory;
use ladderbook::league::League;

use super::draft::OpenSheet;
use crate::browser::library::StoredLeague;
use crate::browser::{clock, records, storage};
use crate::ui::context::library::LibraryContext;

/// How many of a workbook's sheets are compared with the leagues. The first may be a month that no league has yet.
const SHEETS_TRIED: usize = 3;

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

/// The league that a sheet was exported from, or that has its games.
pub fn home_of(library_cx: LibraryContext, table: &OpenSheet) -> Option<Arc<League>> {
    let kept = library_cx.all_kept();
    let leagues: Vec<(&League, Memory)> = kept.iter().map(|league| (&**league, of(&league.id))).collect();
    let at = match ExportOrigin::in_sheet(table.sheet()) {
        Some(origin) => (kept.iter().position(|league| league.id == origin.league))
            .or_else(|| leagues.iter().position(|(_, memory)| memory.copy_of.as_ref() == Some(&origin.league))),
        None => {
            let mut sheets = table.tabs.all().take(SHEETS_TRIED).map(|index| &table.source.sheets[index]);
            sheets.find_map(|sheet| home::of(sheet, &leagues, clock::today()))
        }
    };
    at.map(|at| Arc::clone(&kept[at]))
}

/// The name of the sheet that the keeper picked when they last imported games from a workbook of this name.
pub fn picked_from(library_cx: LibraryContext, file: &str) -> Option<String> {
    library_cx.leagues().iter().find_map(|league| of(&league.id).picked_from(file).map(str::to_owned))
}
