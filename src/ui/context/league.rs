//! A league as its screens see it: stored here, or read from a link.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::id::PlayerId;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use leptos::prelude::*;

use crate::browser::storage;
use crate::ui::app::route::Tab;

/// Stands for a link's own address, which may be megabytes long, in every link on its screens.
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

/// Provided as context by the league's frame.
#[derive(Clone, Copy)]
pub struct LeagueContext {
    league: Signal<Arc<League>>,
    day: Signal<Day>,
    home: StoredValue<Arc<str>>,
    /// The name that the reader has said is theirs.
    me: RwSignal<Option<String>>,
    pub source: LeagueSource,
}

impl LeagueContext {
    /// `home` is the fragment of the league's first screen.
    pub fn new(league: Signal<Arc<League>>, day: Signal<Day>, home: &str, source: LeagueSource) -> Self {
        let me = RwSignal::new(storage::read(&me_key(&league.get_untracked())));
        Self { league, day, home: StoredValue::new(home.into()), me, source }
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn league(self) -> Arc<League> {
        self.league.get()
    }

    /// The day that the league is shown as of.
    pub fn day(self) -> Day {
        self.day.get()
    }

    /// Whether it is kept here, and so can be changed.
    pub fn is_stored(self) -> bool {
        self.source == LeagueSource::Stored
    }

    /// Kept or followed.
    pub fn is_in_library(self) -> bool {
        matches!(self.source, LeagueSource::Stored | LeagueSource::Followed)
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

    /// For a link to a tab. The frame completes a short one as it is used.
    pub fn href(self, tab: &Tab) -> String {
        if self.is_in_library() { self.address(tab) } else { format!("{THIS_LINK}{}", tab.path()) }
    }

    pub fn player_href(self, name: &str) -> String {
        self.href(&Tab::Player(name.to_owned()))
    }

    /// Where an entry is corrected, if it can be.
    pub fn entry_href(self, league: &League, index: usize) -> Option<String> {
        self.is_stored().then(|| self.href(&Tab::Entry(league.log[index].id)))
    }

    pub fn me(self, league: &League) -> Option<PlayerIndex> {
        let me = self.me.get()?;
        // A members' link has no former names, but a renamed player keeps the id of their first.
        league.find(&me).or_else(|| league.index_of(PlayerId::of(&Name::new(&me).ok()?)))
    }

    pub fn set_me(self, name: Option<&str>) {
        // Where storage is denied, the choice lasts as long as the screen.
        let _ = storage::write(&me_key(&self.league.get_untracked()), name);
        self.me.set(name.map(str::to_owned));
    }
}

fn me_key(league: &League) -> String {
    format!("ladderbook.me.{}", league.id)
}
