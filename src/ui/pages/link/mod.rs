//! Opening a link. No stored league changes until the reader keeps a league or accepts a result.

mod paste;
mod result;
mod snapshot;

pub use paste::paste_box;
pub use result::send_result;

use crate::browser::{address, recent};
use crate::formats::link::{self, Link, LinkError};
use crate::league::Draft;
use crate::systems::Rules;
use crate::ui::chunks::chunked;
use crate::ui::kit::{View, all, from_chunk, group};
use crate::ui::opened::{Opened, Source};
use crate::ui::route::Tab;

chunked!(keeping, static RESULT: fn(&str, &str, &Rules, Draft) -> View = result::screen);

/// The screen at `#/s/<payload>`.
pub fn screen(payload: &str, tab: &Tab) -> View {
    let (league, day, source) = match link::open(&address::decode(payload)) {
        Ok(Link::League { league, date }) => (league, date, Source::Snapshot),
        Ok(Link::Standings { league, date }) => (league, date, Source::Standings),
        Ok(Link::Result { league_id, league_name, rules, draft }) => {
            return from_chunk(&RESULT, move |screen| screen(&league_id, &league_name, &rules, draft.clone()));
        }
        Err(error) => return refusal(&error),
    };
    let opened = Opened { league: league.into(), home: format!("{}{payload}", link::PREFIX).into(), day, source };
    recent::remember(&opened.league.id, &opened.league.name, opened.league.about().played, day, &opened.home);
    super::league::screen(&opened, tab, snapshot::banner(&opened))
}

fn refusal(error: &LinkError) -> View {
    all(vec![super::dead_end("This link cannot be opened", &error.to_string()), group("slim", vec![paste_box()])])
}
