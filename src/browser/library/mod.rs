//! The leagues in this browser. An edit looks for a newer stored copy, applies, saves, and only then shows.

mod copies;
mod device;
mod shelf;
mod tabs;
#[cfg(test)]
mod tests;
mod undo;

use std::sync::Arc;

pub use shelf::{Content, Shelf};
pub use undo::Direction;

use self::device::Stamper;
use self::undo::{Step, Steps, Way};
use super::{crash, random, storage};
use crate::formats::backup::{Notes, Transcript};
use crate::league::reversal::Reversal;
use crate::league::{Cutoff, League};
use crate::model::id::Stamp;
use crate::model::limits;
use crate::model::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("This league is no longer here. Another tab has deleted it, or saved it with a newer version.")]
    Gone,
    #[error("A league's backup can be at most 200 MB, and this would make it larger.")]
    TooLarge,
    #[error("You follow this league, so only its keeper's links change it.")]
    Followed,
}

/// Whether a league that is taken in exists anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    /// A backup file or a link.
    Backup,
}

pub struct Library {
    shelves: Vec<Shelf>,
    steps: Steps,
    stamper: Stamper,
    /// This tab's last save.
    last_save: Stamp,
    transcript: Transcript,
}

impl Library {
    pub fn open() -> Self {
        let last_save = Stamp { device: random::number(), count: 0 };
        let (steps, transcript) = Default::default();
        let mut library = Self { shelves: Vec::new(), steps, stamper: Stamper::new(), last_save, transcript };
        library.refresh();
        library
    }

    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn shelf(&self, id: &str) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.id == id)
    }

    /// Applies an edit to the newest copy, and returns the league before and after it.
    pub fn edit(
        &mut self,
        id: &str,
        label: &str,
        edit: &dyn Fn(&mut League) -> Result<(), Refusal>,
    ) -> Result<[Arc<League>; 2], EditError> {
        let (mut shelf, before) = self.newest(id)?;
        if shelf.is_followed() {
            return Err(EditError::Followed);
        }
        let mut after = League::clone(&before);
        edit(&mut after)?;
        shelf.note_work(self.stamper.stamp(|device| after.stamp_new_entries(&before, device)));
        let (after, way) = self.save_edit(shelf, &before, after)?;
        self.steps.record(Step { league: id.to_owned(), label: label.to_owned(), way });
        Ok([before, after])
    }

    /// Adds a league, under a new id if its own is taken. Returns the id.
    pub fn add(&mut self, mut league: League, origin: Origin, label: &str) -> Result<String, EditError> {
        self.catch_up(&league.id);
        if self.shelf(&league.id).is_some() {
            league.id = league.id_apart(random::number());
        }
        let id = league.id.clone();
        self.put(league, origin, label)?;
        storage::ask_to_persist();
        Ok(id)
    }

    /// Puts another copy in place of the one here, exactly as it is.
    pub fn replace(&mut self, league: League, label: &str) -> Result<[Arc<League>; 2], EditError> {
        let (id, (_, before)) = (league.id.clone(), self.newest(&league.id)?);
        self.put(league, Origin::Backup, label)?;
        Ok([before, self.newest(&id)?.1])
    }

    pub fn remove(&mut self, id: &str, label: &str) {
        self.catch_up(id);
        if let Ok(way) = self.swap(id, None) {
            self.steps.record(Step { league: id.to_owned(), label: label.to_owned(), way });
        }
    }

    /// Notes a post, which is no step of undo.
    pub fn mark_posted(&mut self, id: &str, post: Cutoff) -> Result<(), EditError> {
        let (shelf, league) = self.newest(id)?;
        let league = League { last_post: Some(post), ..League::clone(&league) };
        self.save(Shelf { content: Content::League(Arc::new(league)), ..shelf })
    }

    /// Notes that this copy has been backed up, unless the league has moved on since.
    pub fn mark_backed_up(&mut self, league: &Arc<League>) {
        if let Some((mut shelf, _)) = self.newest(&league.id).ok().filter(|(_, newest)| Arc::ptr_eq(newest, league)) {
            shelf.note_backup();
            let _ = self.save(shelf);
        }
    }

    /// Tries again to store the leagues that are only in memory, and says whether any now is.
    pub fn retry(&mut self) -> bool {
        let waiting = self.shelves.iter().filter(|shelf| shelf.not_saved.is_some());
        let mut stored = false;
        for id in waiting.map(|shelf| shelf.id.clone()).collect::<Vec<_>>() {
            stored |= self.catch_up(&id);
            if let Some(shelf) = self.shelves.iter_mut().find(|shelf| shelf.id == id && shelf.not_saved.is_some()) {
                shelf.store(&shelf.text(&mut self.transcript));
                stored |= shelf.not_saved.is_none();
            }
        }
        stored
    }

    /// What would be undone or redone next: in one league, or in any.
    pub fn next_step(&self, direction: Direction, id: Option<&str>) -> Option<&str> {
        Some(&self.steps.next(direction, id)?.label)
    }

    /// Undoes or redoes, and returns the step's label. `None` if another tab's edit has made the history stale.
    pub fn travel(&mut self, direction: Direction, id: Option<&str>) -> Option<String> {
        let league = self.steps.next(direction, id)?.league.clone();
        self.catch_up(&league);
        let Step { league, label, way } = self.steps.take(direction, Some(&league))?;
        let way = match way {
            Way::Whole(shelf) => self.swap(&league, shelf).ok()?,
            Way::Edit(reversal) => {
                let (shelf, before) = self.newest(&league).ok()?;
                let mut after = League::clone(&before);
                reversal.apply(&mut after);
                self.save_edit(shelf, &before, after).ok()?.1
            }
        };
        self.steps.push(direction.opposite(), Step { league, label: label.clone(), way });
        Some(label)
    }

    fn newest(&mut self, id: &str) -> Result<(Shelf, Arc<League>), EditError> {
        self.catch_up(id);
        self.shelf(id).and_then(|shelf| Some((shelf.clone(), Arc::clone(shelf.league()?)))).ok_or(EditError::Gone)
    }

    fn save_edit(
        &mut self,
        mut shelf: Shelf,
        before: &League,
        mut after: League,
    ) -> Result<(Arc<League>, Way), EditError> {
        shelf.note_work(self.stamper.stamp(|device| after.stamp_changes(before, device)));
        let (way, after) = (Way::Edit(Box::new(Reversal::between(before, &after))), Arc::new(after));
        self.save(Shelf { content: Content::League(Arc::clone(&after)), ..shelf })?;
        self.retry_others(&after.id);
        Ok((after, way))
    }

    fn put(&mut self, league: League, origin: Origin, label: &str) -> Result<(), EditError> {
        let mut shelf = Self::unbacked(league);
        if origin == Origin::Backup {
            shelf.note_backup();
        }
        self.exchange(shelf, label)
    }

    fn unbacked(league: League) -> Shelf {
        let games = league.game_count() as u32;
        let mut shelf = Shelf::new(Arc::new(league), Notes::default());
        shelf.note_backup();
        (shelf.notes.backed_up_on, shelf.notes.not_backed_up) = (None, Some(games));
        shelf
    }

    /// Exchanges a whole league, and gives the way back.
    fn swap(&mut self, id: &str, new: Option<Shelf>) -> Result<Way, EditError> {
        let old = self.shelf(id).cloned();
        if let Some(mut new) = new {
            // Other tabs must take it as it is, and not put back what it drops.
            new.notes.saves = old.as_ref().map(|old| old.notes.saves.clone()).unwrap_or_default();
            self.save(Shelf { seen: old.as_ref().and_then(|old| old.seen.clone()), ..new })?;
        } else {
            self.take(id);
            // Removal fails only where storage is denied, and then nothing is stored.
            let _ = storage::write_league(id, None);
        }
        self.retry_others(id);
        Ok(Way::Whole(old.map(|old| Shelf { seen: None, ..old })))
    }

    /// A change to one league may have made room for another.
    fn retry_others(&mut self, id: &str) {
        if self.shelves.iter().any(|shelf| shelf.id != id && shelf.not_saved.is_some()) {
            self.retry();
        }
    }

    fn save(&mut self, mut shelf: Shelf) -> Result<(), EditError> {
        self.last_save.count += 1;
        shelf.list_save(self.last_save);
        let text = shelf.text(&mut self.transcript);
        if text.len() > limits::BACKUP_BYTES {
            return Err(EditError::TooLarge);
        }
        self.take(&shelf.id);
        shelf.store(&text);
        self.shelves.push(shelf);
        Ok(())
    }

    fn take(&mut self, id: &str) -> Option<Shelf> {
        crash::hold_unsaved(&storage::league_key(id), None);
        Some(self.shelves.remove(self.shelves.iter().position(|shelf| shelf.id == id)?))
    }
}

pub fn new_id() -> String {
    format!("{:08x}{:04x}", random::number(), random::number() >> 16)
}
