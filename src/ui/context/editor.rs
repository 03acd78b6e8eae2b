//! Saving a change to a stored league, as one step of undo.

use ladderbook::league::League;
use ladderbook::model::error::ValidationError;

use super::library::LibraryContext;
use super::toast::Toast;
use crate::browser::library::EditError;
use crate::ui::app::go;
use crate::ui::components::Control;
use crate::ui::context::league::LeagueContext;

#[derive(Clone, Copy)]
pub struct EditorContext {
    pub library_cx: LibraryContext,
    pub league_cx: LeagueContext,
}

/// What the UI shows and does when an edit is saved.
#[derive(Default)]
pub struct SaveOptions {
    /// Describes the edit in words that complete "Undo …", such as "adding Ann".
    pub label: String,
    /// The text of the toast shown after saving.
    pub done: String,
    /// The address to go to afterwards.
    pub then: Option<String>,
    /// The field that shows a validation error. With `None`, a toast shows it.
    pub blamed: Option<Control>,
}

impl SaveOptions {
    pub fn new(label: impl Into<String>, done: impl Into<String>) -> Self {
        Self { label: label.into(), done: done.into(), ..Self::default() }
    }

    pub fn then(self, address: String) -> Self {
        Self { then: Some(address), ..self }
    }

    pub fn attributed_to(self, field: Control) -> Self {
        Self { blamed: Some(field), ..self }
    }
}

impl EditorContext {
    pub fn current() -> Self {
        Self { library_cx: LibraryContext::current(), league_cx: LeagueContext::current() }
    }

    pub fn save(self, save: SaveOptions, edit: &dyn Fn(&mut League) -> Result<(), ValidationError>) -> Option<()> {
        self.library_cx.save(&self.league_cx.league().id, save, edit)
    }
}

impl LibraryContext {
    /// Applies an edit to the newest copy of the league, and shows a toast. Returns `None` if it is refused.
    pub fn save(
        self,
        id: &str,
        save: SaveOptions,
        edit: &dyn Fn(&mut League) -> Result<(), ValidationError>,
    ) -> Option<()> {
        let refuse = |error: &EditError| match (error, save.blamed) {
            (EditError::Refused(_), Some(field)) => field.refuse(error),
            _ => self.show_message(error),
        };
        self.change(|library| library.edit(id, &save.label, edit)).inspect_err(refuse).ok()?;
        save.then.as_deref().inspect(|address| go(address));
        self.show(self.outcome(id, &save.label, &save.done));
        Some(())
    }

    /// The toast after an edit. It says `done` if the league was saved, and otherwise that only this tab has the edit.
    pub fn outcome(self, id: &str, label: &str, done: &str) -> Toast {
        match self.read(|library| library.stored_league(id)?.not_saved) {
            None => Toast::undoable(done, id),
            Some(_) => Toast::undoable(&format!("Done in this tab only: {label}."), id),
        }
    }
}
