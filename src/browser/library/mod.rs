//! The leagues in this browser. An edit looks for a newer stored copy, applies, saves, and only then shows.

mod copies;
mod device;
pub mod stored_league;
mod tabs;
#[cfg(test)]
mod tests;
mod undo;

use std::sync::Arc;

use ladderbook::formats::backup::LocalState;
use ladderbook::league::undo::UndoPatch;
use ladderbook::league::{Cutoff, League};
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::Entry;
use ladderbook::model::id::Stamp;
use ladderbook::model::limits;
pub use undo::{Direction, StepKind, UndoStep};

use self::device::StampSource;
pub use self::stored_league::{Content, StoredLeague};
use self::undo::{UndoAction, UndoHistory};
use super::storage::{self, NotSaved};
use super::{crash, random, recent, records};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Refused(#[from] ValidationError),
    #[error("This league is no longer here. Another tab has deleted it, or saved it with a newer version.")]
    Gone,
    #[error("A league's backup can be at most 200 MB, and this would make it larger.")]
    TooLarge,
    #[error("You follow this league, so only its keeper's links change it.")]
    Followed,
}

/// Whether a league that is taken in exists anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupState {
    New,
    /// A backup file, or a link that is whole.
    Backup,
}

impl BackupState {
    /// Of a league that came in a link or a file. A members' copy that omits anything is no backup.
    pub fn of_copy(league: &League) -> Self {
        if league.omitted.is_empty() { Self::Backup } else { Self::New }
    }
}

pub struct Library {
    stored_leagues: Vec<StoredLeague>,
    steps: UndoHistory,
    stamper: StampSource,
    /// This tab's last save.
    last_save: Stamp,
}

impl Library {
    pub fn open() -> Self {
        let last_save = Stamp { device: random::number(), count: 0 };
        let steps = UndoHistory::default();
        let mut library = Self { stored_leagues: Vec::new(), steps, stamper: StampSource::new(), last_save };
        library.refresh();
        records::remove_orphans(&storage::league_ids());
        library
    }

    pub fn stored_leagues(&self) -> &[StoredLeague] {
        &self.stored_leagues
    }

    pub fn stored_league(&self, id: &str) -> Option<&StoredLeague> {
        self.stored_leagues.iter().find(|stored_league| stored_league.id == id)
    }

    /// Applies an edit to the newest copy, and returns the league before and after it.
    pub fn edit(
        &mut self,
        id: &str,
        label: &str,
        edit: &dyn Fn(&mut League) -> Result<(), ValidationError>,
    ) -> Result<(), EditError> {
        let (mut stored_league, before) = self.newest(id)?;
        if stored_league.is_followed() {
            return Err(EditError::Followed);
        }
        let mut after = League::clone(&before);
        edit(&mut after)?;
        stored_league.note_work(self.stamper.stamp(|device| after.stamp_new_entries(&before, device)));
        let (after, patch) = self.save_edit(stored_league, &before, after)?;
        let is_recording = patch.removes_one_entry() && after.log.last().is_some_and(Entry::is_game);
        let kind = if is_recording { StepKind::Recording } else { StepKind::Other };
        self.steps.record(UndoStep {
            league: id.to_owned(),
            label: label.to_owned(),
            kind,
            action: UndoAction::Edit(patch),
        });
        Ok(())
    }

    /// Adds a league, under a new id if its own is taken. Returns the id.
    pub fn add(&mut self, mut league: League, origin: BackupState, label: &str) -> Result<String, EditError> {
        self.catch_up(&league.id);
        if self.stored_league(&league.id).is_some() {
            league.id = league.id_apart(random::number());
        }
        let id = league.id.clone();
        self.put(league, origin, label)?;
        storage::ask_to_persist();
        Ok(id)
    }

    /// Puts another copy in place of the one here, exactly as it is, but for the notes and names that it omits.
    pub fn replace(&mut self, league: League, label: &str) -> Result<(), EditError> {
        let id = league.id.clone();
        let (_, before) = self.newest(&id)?;
        self.put(league.completed_from(&before).into_owned(), BackupState::of_copy(&league), label)
    }

    /// Puts a copy in place of the damaged text under its id.
    pub fn repair(&mut self, league: League, label: &str) -> Result<(), EditError> {
        self.catch_up(&league.id);
        if !self.stored_league(&league.id).is_some_and(StoredLeague::is_damaged) {
            return Err(ValidationError::LeagueChanged.into());
        }
        let origin = BackupState::of_copy(&league);
        self.put(league, origin, label)
    }

    /// Removes a league and all that is stored for it. The step of undo then has the only copy.
    pub fn remove(&mut self, id: &str, label: &str) {
        self.catch_up(id);
        if let Some(action) = self.take_out(id) {
            self.steps.record(UndoStep::whole(id, label, action));
        }
    }

    /// Notes a post, which is no step of undo.
    pub fn mark_posted(&mut self, id: &str, post: Cutoff) -> Result<(), EditError> {
        let (stored_league, league) = self.newest(id)?;
        let league = League { last_post: Some(post), ..League::clone(&league) };
        self.save(StoredLeague { content: Content::League(Arc::new(league)), ..stored_league })
    }

    /// Notes that this copy has been backed up, unless the league has moved on since.
    pub fn mark_backed_up(&mut self, league: &Arc<League>) {
        if let Some((mut stored_league, _)) =
            self.newest(&league.id).ok().filter(|(_, newest)| Arc::ptr_eq(newest, league))
        {
            stored_league.note_backup();
            let _ = self.save(stored_league);
        }
    }

    /// Tries again to store the leagues and records that storage refused, and says whether any league now is stored.
    pub fn retry(&mut self) -> bool {
        let was_refused =
            |stored_league: &StoredLeague| matches!(stored_league.not_saved, Some(NotSaved::Full | NotSaved::Denied));
        let waiting = self.stored_leagues.iter().filter(|stored_league| was_refused(stored_league));
        let mut stored = false;
        for id in waiting.map(|stored_league| stored_league.id.clone()).collect::<Vec<_>>() {
            stored |= self.catch_up(&id);
            if let Some(stored_league) = self
                .stored_leagues
                .iter_mut()
                .find(|stored_league| stored_league.id == id && was_refused(stored_league))
            {
                stored_league.store(&stored_league.text());
                stored |= stored_league.not_saved.is_none();
            }
        }
        self.stored_leagues
            .iter()
            .filter(|stored_league| stored_league.not_saved.is_none())
            .for_each(|stored_league| records::retry(&stored_league.id));
        stored
    }

    /// Stores a league that storage has lost, over any damaged text. `cause` is what the keeper was told.
    pub fn save_again(&mut self, id: &str, cause: NotSaved) {
        self.catch_up(id);
        if let Some(stored_league) = self
            .stored_leagues
            .iter_mut()
            .find(|stored_league| stored_league.id == id && stored_league.not_saved == Some(cause))
        {
            stored_league.not_saved = Some(NotSaved::Cleared);
            stored_league.store(&stored_league.text());
        }
        self.retry();
    }

    pub fn has_unsaved(&self) -> bool {
        self.stored_leagues.iter().any(StoredLeague::has_unsaved)
    }

    /// What would be undone or redone next: in one league, or in any.
    pub fn next_step(&self, direction: Direction, id: Option<&str>) -> Option<&UndoStep> {
        self.steps.next(direction, id)
    }

    /// Undoes or redoes, and returns the step's label. `None` if another tab's edit has made the history stale.
    pub fn undo_or_redo(&mut self, direction: Direction, id: Option<&str>) -> Option<String> {
        let league = self.steps.next(direction, id)?.league.clone();
        self.catch_up(&league);
        let UndoStep { league, label, kind, action } = self.steps.take(direction, Some(&league))?;
        let action = match action {
            UndoAction::Put(stored_league, its_records) => {
                let action = self.swap(stored_league).ok()?;
                records::put_back(&its_records);
                action
            }
            UndoAction::Remove => self.take_out(&league)?,
            UndoAction::Edit(patch) => {
                let (stored_league, before) = self.newest(&league).ok()?;
                let mut after = League::clone(&before);
                patch.apply(&mut after);
                UndoAction::Edit(self.save_edit(stored_league, &before, after).ok()?.1)
            }
        };
        self.steps.push(direction.opposite(), UndoStep { league, label: label.clone(), kind, action });
        Some(label)
    }

    fn newest(&mut self, id: &str) -> Result<(StoredLeague, Arc<League>), EditError> {
        self.catch_up(id);
        self.stored_league(id)
            .and_then(|stored_league| Some((stored_league.clone(), Arc::clone(stored_league.league()?))))
            .ok_or(EditError::Gone)
    }

    fn save_edit(
        &mut self,
        mut stored_league: StoredLeague,
        before: &League,
        mut after: League,
    ) -> Result<(Arc<League>, Box<UndoPatch>), EditError> {
        stored_league.note_work(self.stamper.stamp(|device| after.stamp_changes(before, device)));
        let patch = Box::new(UndoPatch::between(before, &after));
        let after = Arc::new(after);
        self.save(StoredLeague { content: Content::League(Arc::clone(&after)), ..stored_league })?;
        self.retry_others(&after.id);
        Ok((after, patch))
    }

    fn put(&mut self, league: League, origin: BackupState, label: &str) -> Result<(), EditError> {
        let mut stored_league = Self::never_backed_up(league);
        if origin == BackupState::Backup {
            stored_league.note_backup();
        }
        self.exchange(stored_league, label)
    }

    fn never_backed_up(league: League) -> StoredLeague {
        let games = league.game_count() as u32;
        let mut stored_league = StoredLeague::new(Arc::new(league), LocalState::default());
        stored_league.note_backup();
        stored_league.local_state.backed_up_on = None;
        stored_league.local_state.not_backed_up = Some(games);
        stored_league
    }

    /// Puts a whole league in its place, and gives the way back.
    fn swap(&mut self, mut new: StoredLeague) -> Result<UndoAction, EditError> {
        let id = new.id.clone();
        let old = self.stored_league(&id).cloned();
        // Other tabs must take it as it is, and not put back what it drops.
        new.local_state.saves = old.as_ref().map(|old| old.local_state.saves.clone()).unwrap_or_default();
        new.seen = old.as_ref().and_then(|old| old.seen.clone());
        new.not_saved = old.as_ref().and_then(|old| old.not_saved);
        self.save(new)?;
        self.retry_others(&id);
        Ok(old.map_or(UndoAction::Remove, |old| UndoAction::Put(StoredLeague { seen: None, ..old }, Vec::new())))
    }

    /// Removes a league with all that is stored for it, and gives the way back.
    fn take_out(&mut self, id: &str) -> Option<UndoAction> {
        let stored_league = self.take(id)?;
        storage::delete_league(id);
        recent::forget(id);
        let action = UndoAction::Put(StoredLeague { seen: None, ..stored_league }, records::take(id));
        self.retry_others(id);
        Some(action)
    }

    /// A change to one league may have made room for another, or for a record.
    fn retry_others(&mut self, id: &str) {
        if self.stored_leagues.iter().any(|stored_league| {
            stored_league.has_unsaved() && (stored_league.id != id || stored_league.not_saved.is_none())
        }) {
            self.retry();
        }
    }

    fn save(&mut self, mut stored_league: StoredLeague) -> Result<(), EditError> {
        self.last_save.count += 1;
        stored_league.list_save(self.last_save);
        let text = stored_league.text();
        if text.len() > limits::BACKUP_BYTES {
            return Err(EditError::TooLarge);
        }
        self.take(&stored_league.id);
        stored_league.store(&text);
        self.stored_leagues.push(stored_league);
        Ok(())
    }

    fn take(&mut self, id: &str) -> Option<StoredLeague> {
        crash::hold_unsaved(&storage::league_key(id), None);
        Some(self.stored_leagues.remove(self.stored_leagues.iter().position(|stored_league| stored_league.id == id)?))
    }
}

pub fn new_id() -> String {
    format!("{:08x}{:04x}", random::number(), random::number() >> 16)
}
