//! Saving an import as one step of undo, and remembering its sheet.

use ladderbook::import::reconcile::memory::Memory;
use ladderbook::import::reconcile::outcome::ImportCounts;
use ladderbook::league::League;
use ladderbook::model::error::ValidationError;
use ladderbook::model::number::counted;
use leptos::prelude::*;

use super::draft::ImportDraft;
use super::memories;
use crate::browser::library::BackupState;
use crate::ui::app::route;
use crate::ui::context::editor::SaveOptions;
use crate::ui::context::library::LibraryContext;
use ladderbook::text::listed;

/// Summarises an import, as in "5 games and 4 new players". `None` if it would change nothing.
pub fn summary_text(tally: ImportCounts) -> Option<String> {
    let counts = [
        (tally.games, "game"),
        (tally.adjustments, "adjustment"),
        (tally.corrected, "correction"),
        (tally.deleted, "deletion"),
        (tally.newcomers, "new player"),
        (tally.reopened, "updated player"),
    ];
    let mut parts: Vec<String> =
        counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)).collect();
    parts.extend((tally.given_kinds > 0).then(|| format!("{} for earlier games", counted(tally.given_kinds, "kind"))));
    listed(&parts)
}

/// Saves the import. Returns `None` if it is not ready or is refused.
pub fn save(library_cx: LibraryContext, draft: ImportDraft) -> Option<()> {
    let compared = draft.ready()?;
    let outcome = draft.outcome.get()?.ok()?;
    let id = &compared.base.id;
    let done = format!("Imported {}.", summary_text(outcome.tally)?);
    let mut memory = Memory::clone(&draft.memory.get());
    if draft.destination.stored().is_some() {
        let replace = |league: &mut League| {
            // The preview was built from `base`. If another tab has changed the league since, saving
            // would lose that change.
            if *league != *compared.base {
                return Err(ValidationError::LeagueChanged);
            }
            *league = outcome.league_to_save();
            Ok(())
        };
        library_cx.save(id, SaveOptions::new("the import", &done).then(route::league(id)), &replace)?;
    } else {
        let mut league = outcome.league_to_save();
        let name = draft.destination.name;
        league
            .set_name(&name.text())
            .inspect_err(|refusal| name.refuse(refusal))
            .inspect_err(|refusal| library_cx.show_message(refusal))
            .ok()?;
        library_cx.add(league, BackupState::New, &done);
    }
    let stored_league = library_cx.stored_league(id)?;
    outcome.remember(&mut memory, stored_league.league()?, compared.sheet.clone(), compared.reading.origin.as_ref());
    memories::keep(&stored_league, &memory);
    Some(())
}
