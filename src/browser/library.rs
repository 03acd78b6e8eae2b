//! The leagues in this browser, and their undo history.
//! An edit looks for a newer stored copy, applies, saves, and only then shows. Nothing else writes.

use std::sync::Arc;

use js_sys::JsString;

use super::storage::{self, NotSaved};
use super::{crash, random};
use crate::formats::backup::{self, BackupError};
use crate::league::{Cutoff, League};
use crate::model::limits;
use crate::model::refusal::Refusal;

/// Each step keeps a whole league, so that undoing it is exact.
const UNDO_STEPS: usize = 50;

#[derive(Clone)]
pub enum Content {
    League(Arc<League>),
    /// From a newer version, or damaged. It is never overwritten.
    Unreadable {
        text: Arc<str>,
        newer: bool,
    },
}

#[derive(Clone)]
pub struct Shelf {
    pub id: String,
    pub content: Content,
    /// Games added since the last backup. `Some(0)` means other changes only.
    pub not_backed_up: Option<u32>,
    /// Why the league is only in memory.
    pub not_saved: Option<NotSaved>,
    /// The stored text when this tab last looked, to notice another tab's edit.
    seen: Option<JsString>,
}

impl Shelf {
    pub fn league(&self) -> Option<&Arc<League>> {
        if let Content::League(league) = &self.content { Some(league) } else { None }
    }

    fn load(id: &str, stored: JsString) -> Self {
        let text = String::from(&stored);
        let (content, not_backed_up) = match backup::read_stored(&text) {
            Ok((league, count)) => (Content::League(Arc::new(League { id: id.to_owned(), ..league })), count),
            Err(error) => {
                (Content::Unreadable { text: text.into(), newer: matches!(error, BackupError::Newer { .. }) }, None)
            }
        };
        Self { id: id.to_owned(), content, not_backed_up, not_saved: None, seen: Some(stored) }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("This league is no longer here. Another tab has deleted it, or saved it with a newer version.")]
    Gone,
}

/// What a league was on the other side of an edit. `None` is no league.
struct Step {
    id: String,
    label: String,
    content: Option<Content>,
    /// A post has gone out since, which undoing cannot take back.
    posted_since: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct Library {
    shelves: Vec<Shelf>,
    /// By direction.
    steps: [Vec<Step>; 2],
}

impl Library {
    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn shelf(&self, id: &str) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.id == id)
    }

    /// Catches up with storage, and says whether anything had changed there.
    pub fn refresh(&mut self) -> bool {
        let mut ids = storage::league_ids();
        ids.extend(
            self.shelves.iter().map(|shelf| shelf.id.clone()).filter(|id| !ids.contains(id)).collect::<Vec<_>>(),
        );
        ids.iter().filter(|id| self.refresh_one(id)).count() > 0
    }

    /// Applies an edit to the newest copy, and returns the league before and after it.
    pub fn edit(
        &mut self,
        id: &str,
        label: &str,
        edit: &dyn Fn(&mut League) -> Result<(), Refusal>,
    ) -> Result<[Arc<League>; 2], EditError> {
        let before = self.newest(id)?;
        let mut after = League::clone(&before);
        edit(&mut after)?;
        let after = Arc::new(after);
        self.change(id, label, Some(Content::League(Arc::clone(&after))));
        Ok([before, after])
    }

    /// Adds a league, under a new id if its own is taken. Returns the id.
    pub fn add(&mut self, mut league: League, label: &str) -> String {
        self.refresh_one(&league.id);
        if self.shelf(&league.id).is_some() {
            league.id = new_id();
        }
        let id = league.id.clone();
        self.change(&id, label, Some(Content::League(Arc::new(league))));
        storage::ask_to_persist();
        id
    }

    pub fn remove(&mut self, id: &str, label: &str) {
        self.refresh_one(id);
        self.change(id, label, None);
    }

    /// Notes a post, which is no step of undo.
    pub fn mark_posted(&mut self, id: &str, post: Cutoff) -> Result<(), EditError> {
        let league = League { last_post: Some(post), ..League::clone(&*self.newest(id)?) };
        self.steps.iter_mut().flatten().for_each(|step| step.posted_since |= step.id == id);
        let not_backed_up = self.shelf(id).and_then(|shelf| shelf.not_backed_up);
        self.save(id, Some(Content::League(Arc::new(league))), not_backed_up);
        Ok(())
    }

    /// Notes that this copy has been backed up, unless the league has moved on since.
    pub fn mark_backed_up(&mut self, league: &Arc<League>) {
        if self.newest(&league.id).is_ok_and(|newest| Arc::ptr_eq(&newest, league)) {
            self.save(&league.id, Some(Content::League(Arc::clone(league))), None);
        }
    }

    /// What would be undone or redone next: in one league, or in any.
    pub fn next_step(&self, direction: Direction, id: Option<&str>) -> Option<&str> {
        Some(&self.steps[direction as usize][self.position_of_step(direction, id)?].label)
    }

    /// Undoes or redoes, and returns the step's label. `None` if another tab's edit has made the history stale.
    pub fn travel(&mut self, direction: Direction, id: Option<&str>) -> Option<String> {
        if self.refresh() {
            return None;
        }
        let position = self.position_of_step(direction, id)?;
        let Step { id, label, mut content, posted_since } = self.steps[direction as usize].remove(position);
        if let (true, Some(Content::League(league)), Ok(current)) = (posted_since, &mut content, self.newest(&id)) {
            let post = current.last_post.map(|post| Cutoff { entries: post.entries.min(league.log.len()), ..post });
            Arc::make_mut(league).last_post = post;
        }
        let content = self.swap(&id, content);
        self.steps[1 - direction as usize].push(Step { id, label: label.clone(), content, posted_since: false });
        Some(label)
    }

    fn position_of_step(&self, direction: Direction, id: Option<&str>) -> Option<usize> {
        self.steps[direction as usize].iter().rposition(|step| id.is_none_or(|id| step.id == id))
    }

    fn newest(&mut self, id: &str) -> Result<Arc<League>, EditError> {
        self.refresh_one(id);
        self.shelf(id).and_then(Shelf::league).cloned().ok_or(EditError::Gone)
    }

    fn refresh_one(&mut self, id: &str) -> bool {
        let stored = storage::read_league(id);
        if stored.as_ref() == self.shelf(id).and_then(|shelf| shelf.seen.as_ref()) {
            return false;
        }
        // Undoing now would take back the other tab's edit as well.
        self.steps.iter_mut().for_each(|steps| steps.retain(|step| step.id != id));
        let mine = self.take(id);
        self.shelves.extend(stored.map(|text| Shelf::load(id, text)));
        // What could not be saved is in no stored copy, so it lives on as a league of its own.
        if let Some(Shelf { content: Content::League(league), not_saved: Some(_), .. }) = mine {
            let name = league.name.chars().take(limits::NAME_CHARS - 20).collect::<String>() + " (this tab's copy)";
            let copy = League { id: new_id(), name, ..League::clone(&league) };
            self.swap(&copy.id.clone(), Some(Content::League(Arc::new(copy))));
        }
        true
    }

    fn change(&mut self, id: &str, label: &str, content: Option<Content>) {
        let content = self.swap(id, content);
        let [undo, redo] = &mut self.steps;
        redo.retain(|step| step.id != id);
        undo.push(Step { id: id.to_owned(), label: label.to_owned(), content, posted_since: false });
        if undo.len() > UNDO_STEPS {
            undo.remove(0);
        }
    }

    /// Saves new content, counts its new games as not backed up, and returns the old.
    fn swap(&mut self, id: &str, new: Option<Content>) -> Option<Content> {
        let games = |content: &Option<Content>| {
            if let Some(Content::League(league)) = content { league.game_count() } else { 0 }
        };
        let old = self.shelf(id).map(|shelf| shelf.content.clone());
        let waiting = self.shelf(id).and_then(|shelf| shelf.not_backed_up).unwrap_or(0) as usize;
        let waiting = waiting.saturating_add(games(&new)).saturating_sub(games(&old));
        self.save(id, new, Some(waiting as u32));
        old
    }

    fn save(&mut self, id: &str, content: Option<Content>, not_backed_up: Option<u32>) {
        let seen = self.take(id).and_then(|shelf| shelf.seen);
        let Some(content) = content else {
            // Removal fails only where storage is denied, and then nothing is stored.
            let _ = storage::write_league(id, None);
            return;
        };
        let text: JsString = match &content {
            Content::League(league) => backup::write_stored(league, not_backed_up).into(),
            Content::Unreadable { text, .. } => JsString::from(&**text),
        };
        let not_saved = storage::write_league(id, Some(&text)).err();
        crash::hold_unsaved(&storage::league_key(id), not_saved.map(|_| &text));
        let seen = if not_saved.is_some() { seen } else { Some(text) };
        self.shelves.push(Shelf { id: id.to_owned(), content, not_backed_up, not_saved, seen });
    }

    fn take(&mut self, id: &str) -> Option<Shelf> {
        crash::hold_unsaved(&storage::league_key(id), None);
        Some(self.shelves.remove(self.shelves.iter().position(|shelf| shelf.id == id)?))
    }
}

pub fn new_id() -> String {
    format!("{:08x}{:04x}", random::number(), random::number() >> 16)
}
