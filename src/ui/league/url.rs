//! The address at which members can open one of a league's screens.

use ladderbook::formats::link;
use ladderbook::formats::published::PublishedRoute;

use crate::browser::address;
use crate::ui::app::route::Tab;
use crate::ui::context::league::LeagueContext;

/// The lasting address if there is one, or else a snapshot, with `path` after it. `None` if a snapshot would be too long.
pub fn members_url(league_cx: LeagueContext, path: &str) -> Option<String> {
    let league = league_cx.whole_league();
    let page = address::base();
    let here = league_cx.address(&Tab::Table);
    let is_snapshot = here.starts_with(link::PREFIX);
    let home = if !league_cx.is_in_library() && !is_snapshot {
        page + &here
    } else if is_snapshot || league.address.is_empty() {
        // A snapshot is encoded again for members, since it may have come from an organiser's link with private data.
        page + link::PREFIX + &link::of_league(&league.for_members(), league_cx.day()).ok()?
    } else {
        // The lasting address is rebuilt, because its options must come before the path.
        page + &PublishedRoute::of(&league.address).fragment()
    };
    Some(home + path)
}
