//! Tracks which screen the user is on, and navigates to other screens.

use leptos::prelude::*;
use web_sys::{Event, FocusOptions};

use super::route::{Route, Tab};
use crate::browser::{address, dom};

/// The delay before the heading is focused. It lets the new screen be painted first.
const FOCUS_AFTER_MILLISECONDS: i32 = 80;
/// The delay before the scroll position is restored. It lets a long list draw its whole first page.
const SCROLL_AFTER_MILLISECONDS: i32 = 300;

/// The current route. `ui::start` provides it as context.
#[derive(Clone, Copy)]
pub struct Navigation {
    /// The URL fragment at the last navigation. A form that writes its fields into the address does not update this.
    last_fragment: RwSignal<String>,
    route: Memo<Route>,
    /// How many mounted components have their own navigation bar. The site's header is hidden while any does.
    own_bars: RwSignal<usize>,
}

/// Moves to another screen, as a link does.
pub fn go(fragment: &str) {
    if fragment != address::fragment() {
        address::push(fragment);
    }
    if let Ok(moved) = Event::new("hashchange") {
        let _ = dom::window().dispatch_event(&moved);
    }
}

impl Navigation {
    /// Starts tracking the address, for the life of the page. `is_drawn` is false while a chunk is downloading.
    pub fn start(is_drawn: Signal<bool>) -> Self {
        let last_fragment = RwSignal::new(address::fragment());
        let has_just_moved = RwSignal::new(false);
        dom::listen("click", |_| address::note_scroll());
        dom::listen("hashchange", move |_| {
            last_fragment.set(address::fragment());
            has_just_moved.set(true);
        });
        Effect::new(move || {
            if has_just_moved.get() && is_drawn.get() {
                has_just_moved.set(false);
                show_top();
                if let Some(top) = address::noted_scroll() {
                    dom::later(SCROLL_AFTER_MILLISECONDS, move || dom::window().scroll_to_with_x_and_y(0.0, top));
                }
            }
        });
        let route = Memo::new(move |_| last_fragment.with(|fragment| Route::parse(fragment)));
        Self { last_fragment, route, own_bars: RwSignal::new(0) }
    }

    /// The current route. It does not change when the user switches between a league's tabs.
    pub fn route(self) -> Route {
        self.route.get()
    }

    /// The open league's tab. Code that reads it reruns on every navigation, even to the same tab with other fields.
    pub fn tab(self) -> Tab {
        self.last_fragment.with(|fragment| Tab::of(fragment))
    }

    /// Makes the calling effect or memo rerun on every navigation.
    pub fn track_moves(self) {
        self.last_fragment.track();
    }

    /// Hides the site's header for as long as the calling component is on the screen.
    pub fn hide_site_header(self) {
        self.own_bars.update(|bars| *bars += 1);
        on_cleanup(move || self.own_bars.update(|bars| *bars -= 1));
    }

    pub fn shows_site_header(self) -> bool {
        self.own_bars.get() == 0
    }
}

/// Scrolls to the top, and puts the keyboard's focus there once the screen is drawn.
fn show_top() {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    dom::later(FOCUS_AFTER_MILLISECONDS, focus_heading);
}

/// Focuses the heading, unless the user has already focused something in the new screen.
fn focus_heading() {
    if let (None, Some(heading)) = (dom::select("main :focus:not(button), .ready :focus"), dom::select("h1")) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = heading.focus_with_options(&options);
    }
}
