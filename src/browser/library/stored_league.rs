//! One stored league as this tab has it.

use std::sync::Arc;

use js_sys::JsString;
use ladderbook::formats::backup;
use ladderbook::formats::backup::{BackupError, LocalState};
use ladderbook::league::League;
use ladderbook::model::id::Stamp;
use ladderbook::sync::seen::ChangeCounts;

use crate::browser::storage::{self, NotSaved};
use crate::browser::{clock, crash, records};

/// A tab that has dropped off a league's list of saves is only joined with it once more than it need be.
const TABS_LISTED: usize = 8;

#[derive(Clone)]
pub enum Content {
    League(Arc<League>),
    /// From a newer version, or damaged. It is never overwritten unasked.
    Unreadable {
        text: Arc<str>,
        newer: bool,
    },
}

#[derive(Clone)]
pub struct StoredLeague {
    pub id: String,
    pub content: Content,
    pub local_state: LocalState,
    /// Why the league is only in memory.
    pub not_saved: Option<NotSaved>,
    /// The stored text when this tab last looked, to notice another tab's edit.
    pub(super) seen: Option<JsString>,
}

impl StoredLeague {
    pub fn league(&self) -> Option<&Arc<League>> {
        if let Content::League(league) = &self.content { Some(league) } else { None }
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self.content, Content::Unreadable { newer: false, .. })
    }

    /// The damaged text that storage has, in place of this league or of one that cannot be opened.
    pub fn damaged_text(&self) -> Option<String> {
        self.seen.as_ref().filter(|_| self.is_damaged() || self.not_saved == Some(NotSaved::Damaged)).map(String::from)
    }

    /// Whether the league, or any record beside it, is only in memory.
    pub fn has_unsaved(&self) -> bool {
        self.not_saved.is_some() || !records::unsaved(&self.id).is_empty()
    }

    /// What no backup has.
    pub fn not_backed_up(&self) -> ChangeCounts {
        let backed_up = self.local_state.backed_up_to.iter().map(|stamp| (stamp.device, stamp.count)).collect();
        let news = self.league().map(|league| league.count_changes_since(&backed_up)).unwrap_or_default();
        let unstamped = self.local_state.not_backed_up;
        ChangeCounts {
            added: news.added + unstamped.unwrap_or(0) as usize,
            other: news.other || unstamped == Some(0),
            ..news
        }
    }

    pub(super) fn new(league: Arc<League>, local_state: LocalState) -> Self {
        Self { id: league.id.clone(), content: Content::League(league), local_state, not_saved: None, seen: None }
    }

    pub(super) fn load(id: &str, stored: JsString) -> Self {
        let text = String::from(&stored);
        let (content, local_state) = match backup::read_stored(&text) {
            Ok((league, local_state)) => {
                (Content::League(Arc::new(League { id: id.to_owned(), ..league })), local_state)
            }
            Err(error) => {
                let newer = matches!(error, BackupError::Newer { .. });
                (Content::Unreadable { text: text.into(), newer }, LocalState::default())
            }
        };
        Self { id: id.to_owned(), content, local_state, not_saved: None, seen: Some(stored) }
    }

    pub(super) fn note_backup(&mut self) {
        let seen = self.league().map(|league| league.seen()).unwrap_or_default();
        self.local_state.backed_up_to = seen.into_iter().map(|(device, count)| Stamp { device, count }).collect();
        self.local_state.backed_up_on = Some(clock::today());
        self.local_state.not_backed_up = None;
    }

    /// Whether this copy was made from the other, and so lacks nothing of it. One that lists no saves was put there
    /// by a script or an older version, and is taken as it is.
    pub(super) fn descends_from(&self, other: &Self) -> bool {
        let is_listed =
            |last: &Stamp| self.local_state.saves.iter().any(|save| save.device == last.device && save >= last);
        self.local_state.saves.is_empty() || other.local_state.saves.last().is_none_or(is_listed)
    }

    pub(super) fn list_save(&mut self, save: Stamp) {
        let saves = &mut self.local_state.saves;
        if !saves.iter().any(|listed| listed.device == save.device && *listed >= save) {
            saves.retain(|listed| listed.device != save.device);
            saves.push(save);
            saves.drain(..saves.len().saturating_sub(TABS_LISTED));
        }
    }

    pub(super) fn text(&self) -> String {
        match &self.content {
            Content::League(league) => backup::write_stored(league, &self.local_state),
            Content::Unreadable { text, .. } => text.to_string(),
        }
    }

    /// Damaged text in the league's place stays there, until the keeper has said that it may go.
    pub(super) fn store(&mut self, text: &str) {
        let text = JsString::from(text);
        let was_unsaved = self.not_saved.is_some();
        if self.not_saved != Some(NotSaved::Damaged) {
            self.not_saved = storage::write_league(&self.id, Some(&text)).err();
        }
        crash::hold_unsaved(&storage::league_key(&self.id), self.not_saved.map(|_| &text));
        if self.not_saved.is_none() {
            self.seen = Some(text);
            if was_unsaved {
                records::put_back_lost(&self.id);
            }
        }
    }
}
