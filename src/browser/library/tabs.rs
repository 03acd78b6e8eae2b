//! Keeping up with other tabs. localStorage has no transactions, and one tab's write reaches another late, so two
//! can save over each other. Whichever tab then finds a save missing merges the two copies, and stores the result.

use std::sync::Arc;

use js_sys::JsString;
use ladderbook::league::League;
use ladderbook::sync::MergeResult;

use super::Library;
use super::stored_league::{Content, StoredLeague};
use crate::browser::storage::{self, NotSaved};
use crate::browser::{crash, random, records};

impl Library {
    /// Catches up with storage, and says whether anything has changed.
    pub fn refresh(&mut self) -> bool {
        let mut ids = storage::league_ids();
        ids.extend(self.stored_leagues.iter().map(|stored_league| stored_league.id.clone()));
        ids.sort_unstable();
        ids.dedup();
        let changed = ids.iter().filter(|id| self.catch_up(id)).count() > 0;
        self.retry() || changed
    }

    /// Takes the news that another tab has saved this text. That tab may close before it learns that its save was
    /// overwritten, so the text counts even where storage no longer has it.
    pub fn on_saved_elsewhere(&mut self, id: &str, saved: JsString) -> bool {
        if saved == storage::DELETION_MARK {
            return self.on_deleted_elsewhere(id);
        }
        let changed = self.refresh();
        if self.stored_league(id).is_none_or(|stored_league| stored_league.seen.as_ref() == Some(&saved)) {
            return changed;
        }
        self.recover(&StoredLeague::load(id, saved)) || changed
    }

    /// The league goes from this tab too, unless this tab has changes that the other never saw.
    fn on_deleted_elsewhere(&mut self, id: &str) -> bool {
        let is_stored =
            |stored_league: &StoredLeague| !matches!(stored_league.not_saved, Some(NotSaved::Full | NotSaved::Denied));
        if self.stored_league(id).is_some_and(is_stored) {
            self.steps.forget(id);
            self.take(id);
            records::forget(id);
        }
        self.refresh();
        true
    }

    pub(super) fn catch_up(&mut self, id: &str) -> bool {
        let stored = storage::read_league(id).filter(|text| *text != storage::DELETION_MARK);
        if stored.as_ref() == self.stored_league(id).and_then(|stored_league| stored_league.seen.as_ref()) {
            return false;
        }
        let mine = self.take(id);
        let theirs = stored.map(|text| StoredLeague::load(id, text));
        match mine {
            Some(mine) if mine.league().is_some() && theirs.as_ref().is_none_or(StoredLeague::is_damaged) => {
                self.hold(mine, theirs.and_then(|damaged| damaged.seen));
            }
            mine => {
                // Undoing now would take back the other tab's edit as well.
                self.steps.forget(id);
                self.stored_leagues.extend(theirs);
                if let Some(mine) = mine {
                    self.recover(&mine);
                }
            }
        }
        true
    }

    /// Keeps in memory a league that storage has lost, or has only damaged text for.
    fn hold(&mut self, mine: StoredLeague, damaged: Option<JsString>) {
        let cause = if damaged.is_some() { NotSaved::Damaged } else { NotSaved::Cleared };
        let stored_league = StoredLeague { not_saved: Some(cause), seen: damaged, ..mine };
        crash::hold_unsaved(&storage::league_key(&stored_league.id), Some(&stored_league.text().into()));
        self.stored_leagues.push(stored_league);
    }

    /// Puts back whatever a copy has that the stored league should have and lacks.
    fn recover(&mut self, copy: &StoredLeague) -> bool {
        let Some(lost) = copy.league() else { return false };
        let is_unsaved = copy.not_saved.is_some();
        let Some((stored_league, stored)) = self
            .stored_league(&copy.id)
            .and_then(|stored_league| Some((stored_league.clone(), stored_league.league()?)))
        else {
            return is_unsaved && self.keep_apart(lost);
        };
        if (stored_league.descends_from(copy) && !is_unsaved) || stored_league.is_followed() && copy.is_followed() {
            return false;
        }
        let Ok(MergeResult { league: merged, .. }) = stored.merge(lost) else { return self.keep_apart(lost) };
        if merged.holds_the_same_as(stored) {
            return false;
        }
        let mut stored_league = StoredLeague { content: Content::League(Arc::new(merged)), ..stored_league };
        copy.local_state.saves.iter().for_each(|&save| stored_league.list_save(save));
        copy.local_state
            .editing_periods
            .iter()
            .for_each(|&editing_period| stored_league.note_editing_period(editing_period));
        self.steps.forget(&copy.id);
        self.save(stored_league).is_ok() || self.keep_apart(lost)
    }

    /// What can be in no stored copy lives on as a league of its own.
    fn keep_apart(&mut self, league: &League) -> bool {
        let copy = League {
            id: league.id_apart(random::number()),
            name: league.name_with(" (this tab's copy)"),
            ..league.clone()
        };
        self.save(Self::never_backed_up(copy)).is_ok()
    }
}
