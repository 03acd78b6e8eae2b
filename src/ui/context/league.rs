//! A league as its screens see it: stored here, or read from a link.

use std::sync::Arc;

use ladderbook::formats::published;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::id::PlayerId;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use leptos::prelude::*;

use crate::browser::storage;
use crate::ui::app::Query;
use crate::ui::app::route::Tab;

/// A short placeholder for a shared link's address, which may be megabytes long. Every `href` on that link's screens
/// uses it.
pub const THIS_LINK: &str = "#/s/-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueSource {
    Stored,
    /// Stored by a member, and changed only by the keeper's links.
    Followed,
    /// A whole league from a link: read-only.
    Snapshot,
    /// Only the table, from a link.
    Standings,
}

/// The open league. `LeagueFrame` provides it as context.
#[derive(Clone, Copy)]
pub struct LeagueContext {
    league: Signal<Arc<League>>,
    /// The league with all its games. It differs from `league` while one kind of game is chosen.
    whole: Signal<Arc<League>>,
    /// The fields that choose that kind in an address.
    kind: StoredValue<Query>,
    day: Signal<Day>,
    home: StoredValue<Arc<str>>,
    /// The name of the player whom the reader has marked with "This is me".
    me: RwSignal<Option<String>>,
    pub source: LeagueSource,
}

impl LeagueContext {
    /// `home` is the fragment of the league's first screen.
    pub fn new(league: Signal<Arc<League>>, day: Signal<Day>, home: &str, source: LeagueSource) -> Self {
        let me = RwSignal::new(storage::read(&me_key(&league.get_untracked())));
        Self {
            league,
            whole: league,
            kind: StoredValue::default(),
            day,
            home: StoredValue::new(home.into()),
            me,
            source,
        }
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn league(self) -> Arc<League> {
        self.league.get()
    }

    pub fn whole_league(self) -> Arc<League> {
        self.whole.get()
    }

    /// The context for screens that show one kind of game. `kind` holds the address's fields that chose it.
    pub fn narrowed(self, league: Signal<Arc<League>>, kind: Query) -> Self {
        Self { league, kind: StoredValue::new(kind), ..self }
    }

    /// A tab's path. On the screens that can show one kind of game, it keeps the kind that is chosen.
    pub fn path(self, tab: &Tab) -> String {
        match tab {
            Tab::Table | Tab::Season(_) | Tab::Player(_) => self.kind.read_value().after(&tab.path()),
            _ => tab.path(),
        }
    }

    /// The day that the league is shown as of.
    pub fn day(self) -> Day {
        self.day.get()
    }

    /// Whether this browser stores the league as its keeper, and so can change it.
    pub fn is_stored(self) -> bool {
        self.source == LeagueSource::Stored
    }

    /// Whether this browser stores the league, either as its keeper or as a follower.
    pub fn is_in_library(self) -> bool {
        matches!(self.source, LeagueSource::Stored | LeagueSource::Followed)
    }

    /// Whether the league is being read from its lasting address.
    pub fn is_published(self) -> bool {
        published::address_in(&self.home.read_value()).is_some()
    }

    pub fn published_address(self) -> Option<published::Address> {
        published::Address::parse(published::address_in(&self.home.read_value())?).ok()
    }

    pub fn has_log(self) -> bool {
        match self.source {
            LeagueSource::Standings => false,
            LeagueSource::Followed => !self.league.read_untracked().log.is_empty(),
            _ => true,
        }
    }

    /// A tab's whole address.
    pub fn address(self, tab: &Tab) -> String {
        format!("{}{}", self.home.get_value(), tab.path())
    }

    /// The `href` for a tab. In a shared link it starts with [`THIS_LINK`], which `LeagueFrame` expands when it is
    /// used.
    pub fn href(self, tab: &Tab) -> String {
        self.href_of(&self.path(tab))
    }

    pub fn href_of(self, path: &str) -> String {
        if self.is_in_library() { format!("{}{path}", self.home.get_value()) } else { format!("{THIS_LINK}{path}") }
    }

    pub fn player_href(self, name: &str) -> String {
        self.href(&Tab::Player(name.to_owned()))
    }

    /// The `href` of the form that corrects an entry, or `None` if the league is read-only.
    pub fn entry_href(self, league: &League, index: usize) -> Option<String> {
        self.is_stored().then(|| self.href(&Tab::Entry(league.log[index].id)))
    }

    /// The player's name, if this is one player's own record.
    pub fn owner_name(self) -> Option<String> {
        let league = self.league();
        league.owner().map(|owner| league.name_of(owner).to_owned())
    }

    pub fn me(self, league: &League) -> Option<PlayerIndex> {
        let me = self.me.get()?;
        // A members' link omits former names, but a renamed player keeps the id derived from their original name.
        league.find(&me).or_else(|| league.index_of(PlayerId::of(&Name::new(&me).ok()?)))
    }

    pub fn set_me(self, name: Option<&str>) {
        // If storage is denied, the choice lasts only as long as the screen.
        let _ = storage::write(&me_key(&self.league.get_untracked()), name);
        self.me.set(name.map(str::to_owned));
    }
}

fn me_key(league: &League) -> String {
    format!("ladderbook.me.{}", league.id)
}
