//! Opening a link.

use crate::formats::link::{self, Link};
use crate::league::Draft;
use crate::ui::kit::{View, nothing};
use crate::ui::opened::{Opened, Source};
use crate::ui::route::Tab;

/// The screen at `#/s/<payload>`.
pub fn screen(payload: &str, tab: &Tab) -> View {
    let (league, day, source) = match link::open(payload) {
        Ok(Link::League { league, date }) => (league, date, Source::Snapshot),
        Ok(Link::Standings { league, date }) => (league, date, Source::Standings),
        Ok(Link::Result { .. }) => return nothing(),
        Err(error) => return super::dead_end("This link cannot be opened", &error.to_string()),
    };
    let opened = Opened { league: league.into(), home: format!("{}{payload}", link::PREFIX).into(), day, source };
    super::league::screen(&opened, tab, nothing())
}

/// Under the game form of a snapshot, once the member has submitted this finished draft.
pub fn send_result(_opened: &Opened, _draft: Draft) -> View {
    nothing()
}

/// A card of the Leagues screen.
pub fn paste_box() -> View {
    nothing()
}
