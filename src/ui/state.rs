//! What outlives a screen: the library, and the notice about the last thing done.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use leptos::prelude::*;

use super::app;
use crate::browser::library::{Library, Shelf};
use crate::browser::{clock, dom, storage};
use crate::league::League;
use crate::model::day::Day;

#[derive(Clone, Default)]
pub struct Notice {
    pub text: String,
    pub details: Vec<String>,
    /// The league whose last step the notice offers to undo.
    pub undo: Option<String>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(Library::open());
    static LIBRARY_OPEN: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static NOTICE: RefCell<Option<Notice>> = RefCell::default();
    static LIBRARY_CHANGED: ArcTrigger = ArcTrigger::new();
    static STATUS_CHANGED: ArcTrigger = ArcTrigger::new();
    static DRAWN_ON: Cell<Day> = Cell::new(clock::today());
    static NOTICE_CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Whatever calls this is redrawn when a screen first uses the library.
pub fn library_is_open() -> bool {
    LIBRARY_OPEN.with(Get::get)
}

/// Whether there may be a league to find, told without opening the library.
pub fn may_keep_leagues() -> bool {
    untrack(library_is_open) || !storage::league_ids().is_empty()
}

/// The library is read at its first use, so that it stays out of the main module and out of a link's table.
fn open_library() {
    if untrack(library_is_open) {
        return;
    }
    LIBRARY_OPEN.with(|open| open.set(true));
    DRAWN_ON.set(clock::today());
    dom::listen("hashchange", |_| set_notice(None));
    dom::listen("storage", |event| match storage::announced(&event) {
        Some((id, saved)) if LIBRARY.with_borrow_mut(|library| library.hear(&id, saved.clone())) => redraw(),
        _ => refresh(),
    });
    // A page that was put aside may have missed storage events, or midnight.
    dom::listen("pageshow", |_| refresh());
    dom::listen("visibilitychange", |_| refresh());
    dom::listen("beforeunload", |event| {
        if shelves().iter().any(|shelf| shelf.not_saved.is_some() && shelf.not_backed_up() != Default::default()) {
            event.prevent_default();
        }
    });
}

fn refresh() {
    let new_day = DRAWN_ON.replace(clock::today()) != clock::today();
    if LIBRARY.with_borrow_mut(Library::refresh) || new_day {
        redraw();
    }
}

/// Whatever calls this is redrawn when any league changes.
pub fn watch_library() {
    LIBRARY_CHANGED.with(Track::track);
}

pub fn read_library<T>(read: impl FnOnce(&Library) -> T) -> T {
    open_library();
    LIBRARY.with_borrow(read)
}

/// The screen is redrawn afterwards, from the new state. Forms keep their text.
pub fn change_library<T>(change: impl FnOnce(&mut Library) -> T) -> T {
    let outcome = change_library_unseen(change);
    redraw();
    outcome
}

/// For a change that the screen in view does not show, so that it is not redrawn under the user's hands.
pub fn change_library_unseen<T>(change: impl FnOnce(&mut Library) -> T) -> T {
    open_library();
    LIBRARY.with_borrow_mut(change)
}

pub fn redraw() {
    LIBRARY_CHANGED.with(Notify::notify);
    redraw_status();
}

/// Whatever calls this is redrawn when what can be undone, or what is unsaved, may have changed.
pub fn watch_status() {
    STATUS_CHANGED.with(Track::track);
}

pub fn redraw_status() {
    STATUS_CHANGED.with(Notify::notify);
}

pub fn shelves() -> Vec<Shelf> {
    read_library(|library| library.shelves().to_vec())
}

pub fn stored_league(id: &str) -> Option<Arc<League>> {
    read_library(|library| library.shelf(id)?.league().cloned())
}

/// Moves to another screen. Call [`tell`] after this, since moving clears the notice.
pub fn go(fragment: &str) {
    app::go(fragment);
}

/// Shows a notice at the top of the screen.
pub fn tell(text: &str, details: Vec<String>, undo: Option<&str>) {
    set_notice(Some(Notice { text: text.to_owned(), details, undo: undo.map(str::to_owned) }));
    app::show_top();
}

pub fn set_notice(notice: Option<Notice>) {
    NOTICE.set(notice);
    NOTICE_CHANGED.with(Notify::notify);
}

pub fn notice() -> Option<Notice> {
    NOTICE_CHANGED.with(Track::track);
    NOTICE.with_borrow(Clone::clone)
}
