//! State that all screens share: the library of stored leagues, today's date, and the toast.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::name;
use leptos::prelude::*;

use super::toast::{Toast, shown_day};
use crate::browser::library::{Library, StoredLeague};
use crate::browser::{address, clock, dom, records, storage};
use crate::ui::app::route;
use crate::ui::components::same_arc_memo;
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::settings::removal::Removal;

/// Provided as context at start-up. Effects and views that read the library through it rerun when the library changes.
#[derive(Clone, Copy)]
pub struct LibraryContext {
    /// Opened on first use, so that its code stays out of the main module and out of the download for a link's table.
    library: StoredValue<Option<Library>, LocalStorage>,
    is_open: RwSignal<bool>,
    changed: Trigger,
    today: RwSignal<Day>,
    pub toast: RwSignal<Option<Toast>>,
    /// The fragment of the screen that the toast was shown on.
    toast_screen: StoredValue<String>,
    /// The league removal that is waiting for the user to confirm it.
    pub removal: RwSignal<Option<Removal>>,
}

impl LibraryContext {
    pub fn provide() {
        provide_context(Self {
            library: StoredValue::new_local(None),
            is_open: RwSignal::new(false),
            changed: Trigger::new(),
            today: RwSignal::new(clock::today()),
            toast: RwSignal::new(None),
            toast_screen: StoredValue::default(),
            removal: RwSignal::new(None),
        });
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    /// Whether this browser may store any league. This does not open the library.
    pub fn may_keep_leagues(self) -> bool {
        self.is_open.get_untracked() || !storage::league_ids().is_empty()
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    pub fn read<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.changed.track();
        self.with_library(|library| read(library))
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let outcome = self.with_library(change);
        self.changed.notify();
        outcome
    }

    pub fn stored_leagues(self) -> Vec<StoredLeague> {
        self.read(|library| library.stored_leagues().to_vec())
    }

    pub fn stored_league(self, id: &str) -> Option<StoredLeague> {
        self.read(|library| library.stored_league(id).cloned())
    }

    /// The stored leagues that can be opened, sorted by name.
    pub fn leagues(self) -> Vec<Arc<League>> {
        let mut leagues: Vec<_> = self.stored_leagues().iter().filter_map(StoredLeague::league).cloned().collect();
        leagues.sort_by_cached_key(|league| name::key_of(&league.name));
        leagues
    }

    pub fn league(self, id: &str) -> Option<Arc<League>> {
        self.read(|library| library.stored_league(id)?.league().cloned())
    }

    /// Creates a context that tracks a stored league. If the league is removed, open screens fall back to this copy.
    pub fn open(self, league: Arc<League>) -> LeagueContext {
        let home = route::league(&league.id);
        let league = same_arc_memo(move || self.league(&league.id).unwrap_or_else(|| Arc::clone(&league)));
        let day = Memo::new(move |_| shown_day(&league.get(), self.today()));
        LeagueContext::new(league.into(), day.into(), &home, LeagueSource::Stored)
    }

    /// Shows a toast. Navigating clears the toast, so navigate before calling this.
    pub fn show(self, toast: Toast) {
        self.toast_screen.set_value(address::fragment());
        self.toast.set(Some(toast));
    }

    pub fn show_message(self, text: impl ToString) {
        self.show(Toast::plain(text));
    }

    pub fn clear_toast(self) {
        if self.toast.read_untracked().is_some() {
            self.toast.set(None);
        }
    }

    fn with_library<T>(self, run: impl FnOnce(&mut Library) -> T) -> T {
        if !self.is_open.get_untracked() {
            self.is_open.set(true);
            self.listen();
            self.note_day();
        }
        run(self.library.write_value().get_or_insert_with(Library::open))
    }

    fn listen(self) {
        // Clear the toast when the user navigates or starts typing, since they have read it by then. Keep a toast that
        // was shown for the new screen.
        dom::listen("hashchange", move |_| {
            if *self.toast_screen.read_value() != address::fragment() {
                self.clear_toast();
            }
        });
        dom::listen("input", move |_| self.clear_toast());
        dom::listen("hashchange", move |_| self.removal.set(None));
        dom::listen(records::CHANGED, move |_| self.changed.notify());
        dom::listen("storage", move |event| match storage::announced(&event) {
            Some((id, saved)) if self.with_library(|library| library.on_saved_elsewhere(&id, saved.clone())) => {
                self.changed.notify()
            }
            _ => self.refresh(),
        });
        // A page that was in the background may have missed storage events, or the change of date.
        dom::listen("pageshow", move |_| self.refresh());
        dom::listen("visibilitychange", move |_| self.refresh());
        dom::listen("pointerdown", move |_| self.note_day());
        dom::listen("beforeunload", move |event| {
            // A tab is not told when storage is cleared from within it.
            self.refresh();
            if self.with_library(|library| library.has_unsaved()) {
                event.prevent_default();
            }
        });
    }

    fn refresh(self) {
        self.note_day();
        if self.with_library(Library::refresh) {
            self.changed.notify();
        }
    }

    pub fn note_day(self) {
        if self.today.get_untracked() != clock::today() {
            self.today.set(clock::today());
        }
    }
}
