//! The addresses of the screens. People bookmark and post them, so none may ever stop working.

use std::sync::Arc;

use ladderbook::formats::published::PublishedRoute;
use ladderbook::formats::{link, published};
use ladderbook::model::id::{EntryId, TournamentId};
use ladderbook::systems::Rules;

use super::query::Query;
use crate::browser::address;

pub const HOME: &str = "#/";
pub const BOARD: &str = "#/board";
pub const BOARD_RULES: &str = "#/rules/board";
pub const RULES: &str = "#/rules";
pub const NEW_LEAGUE: &str = "#/new";
pub const IMPORT: &str = "#/import";
pub const LIVE: &str = "#/live";

/// A top-level screen. All the tabs of one league share a route, and [`Tab`] tells them apart.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Calculator(Rules),
    Rules(Rules),
    Board,
    BoardRules,
    NewLeague,
    Import,
    /// Setting up a live league.
    Live,
    League {
        id: String,
    },
    Link {
        payload: Arc<str>,
    },
    Published {
        address: String,
    },
    Unknown,
}

/// A screen within a league, stored or linked.
#[derive(Clone, Debug, PartialEq)]
pub enum Tab {
    Table,
    Record,
    Adjust,
    /// A view of the club night. `None` opens the view that suits the evening's progress.
    Play(Option<PlayView>),
    /// A view of a tournament. `None` opens the view that suits the reader and the tournament's progress.
    Tournament(TournamentId, Option<TournamentTab>),
    Results,
    Merge,
    Log,
    /// The form that corrects an entry.
    Entry(EntryId),
    Player(String),
    AddPlayer,
    /// The season with this name. With `None`, the fields in the address define the season.
    Season(Option<String>),
    /// The settings of the season with this name. `None` creates a new season.
    SeasonSettings(Option<String>),
    Fair,
    Stakes,
    /// A way to share the league. `None` offers the choice of them.
    Share(Option<ShareView>),
    /// The full-screen view for a television.
    Wall,
    Import,
    Settings,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayView {
    Here,
    Games,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TournamentTab {
    Entrants,
    Games,
    Standings,
    Crosstable,
    /// The pairings in order of name.
    Names,
}

impl TournamentTab {
    const ALL: [Self; 5] = [Self::Entrants, Self::Games, Self::Standings, Self::Crosstable, Self::Names];

    fn key(self) -> &'static str {
        match self {
            Self::Entrants => "entrants",
            Self::Games => "games",
            Self::Standings => "standings",
            Self::Crosstable => "crosstable",
            Self::Names => "names",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareView {
    Chat,
    Forum,
    Link,
    Live,
}

/// Splits a fragment's path into segments. A shared link gives `s` and then its payload, which may be empty. A lasting
/// address gives `at` and then the whole rest of the fragment. The tab's segments follow in both cases.
fn parts(fragment: &str) -> Vec<&str> {
    if let Some(rest) = published::address_in(fragment) {
        return ["at", rest]
            .into_iter()
            .chain(PublishedRoute::of(rest).tab.split('/').filter(|part| !part.is_empty()))
            .collect();
    }
    let path = fragment.split('?').next().unwrap_or_default();
    match path.strip_prefix(link::PREFIX) {
        Some(rest) => ["s"].into_iter().chain(rest.trim_end_matches('/').split('/')).collect(),
        None => path.split(['#', '/']).filter(|part| !part.is_empty()).collect(),
    }
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let system = |key: &str, route: fn(Rules) -> Self| Rules::from_key(key).map_or(Self::Unknown, route);
        match parts(fragment)[..] {
            [] if Query::split(fragment).1.is_empty() => Self::Home,
            // Links that people have posted put the JDPR calculator's fields after an empty path.
            [] => system("jdpr", Self::Calculator),
            ["leagues"] => Self::Home,
            ["new"] => Self::NewLeague,
            ["import"] => Self::Import,
            ["live"] => Self::Live,
            ["rules"] => system("jdpr", Self::Rules),
            ["board"] => Self::Board,
            ["rules", "board"] => Self::BoardRules,
            ["rules", key] => system(key, Self::Rules),
            ["league", id, ..] => Self::League { id: address::decode(id) },
            ["s", payload, ..] => Self::Link { payload: payload.into() },
            ["at", rest, ..] => Self::Published { address: PublishedRoute::of(rest).address },
            [key] => system(key, Self::Calculator),
            _ => Self::Unknown,
        }
    }

    pub fn has_tabs(&self) -> bool {
        matches!(self, Self::League { .. } | Self::Link { .. } | Self::Published { .. })
    }
}

pub fn calculator(rules: &Rules) -> String {
    format!("#/{}", rules.key())
}

pub fn rules(rules: &Rules) -> String {
    format!("#/rules/{}", rules.key())
}

/// The screen that sets up a live league, with this sheet's address or this link filled in.
pub fn live_from(source: &str) -> String {
    format!("{LIVE}?from={}", address::encode(source))
}

pub fn league(id: &str) -> String {
    format!("#/league/{}", address::encode(id))
}

impl Tab {
    /// The tab in the address of a league, stored or linked.
    pub fn of(fragment: &str) -> Self {
        match *parts(fragment).get(2..).unwrap_or_default() {
            [] => Self::Table,
            ["record"] => Self::Record,
            ["adjust"] => Self::Adjust,
            ["play"] => Self::Play(None),
            ["play", "here"] => Self::Play(Some(PlayView::Here)),
            ["play", "games"] => Self::Play(Some(PlayView::Games)),
            ["play", "table"] => Self::Play(Some(PlayView::Table)),
            ["tournament", id, ref rest @ ..] => {
                let view = TournamentTab::ALL.into_iter().find(|view| *rest == [view.key()]);
                id.parse().map_or(Self::Unknown, |id| Self::Tournament(id, view))
            }
            ["results"] => Self::Results,
            ["merge"] => Self::Merge,
            ["log"] => Self::Log,
            ["entry", id] => id.parse().map_or(Self::Unknown, Self::Entry),
            // An old bookmark may identify an entry by its position, which may have changed, so open the log.
            ["entry", _, _] => Self::Log,
            ["player", name] => Self::Player(address::decode(name)),
            ["add"] => Self::AddPlayer,
            ["season"] => Self::Season(None),
            ["season", name] => Self::Season(Some(address::decode(name))),
            ["new-season"] => Self::SeasonSettings(None),
            ["season", name, "settings"] => Self::SeasonSettings(Some(address::decode(name))),
            ["fair" | "try"] => Self::Fair,
            ["stakes"] => Self::Stakes,
            ["share"] => Self::Share(None),
            ["share", "chat"] => Self::Share(Some(ShareView::Chat)),
            ["share", "forum"] => Self::Share(Some(ShareView::Forum)),
            ["share", "link"] => Self::Share(Some(ShareView::Link)),
            ["share", "live"] => Self::Share(Some(ShareView::Live)),
            ["wall"] => Self::Wall,
            ["import"] => Self::Import,
            ["settings"] => Self::Settings,
            _ => Self::Unknown,
        }
    }

    /// The path to append to the league's own address to open this tab.
    pub fn path(&self) -> String {
        match self {
            Self::Entry(id) => return format!("/entry/{id}"),
            Self::Tournament(id, None) => return format!("/tournament/{id}"),
            Self::Tournament(id, Some(view)) => return format!("/tournament/{id}/{}", view.key()),
            Self::Player(name) => return format!("/player/{}", address::encode(name)),
            Self::Season(Some(name)) => return format!("/season/{}", address::encode(name)),
            Self::SeasonSettings(Some(name)) => return format!("/season/{}/settings", address::encode(name)),
            Self::Season(None) => "/season",
            Self::SeasonSettings(None) => "/new-season",
            Self::Fair => "/fair",
            Self::Table | Self::Unknown => "",
            Self::Record => "/record",
            Self::Adjust => "/adjust",
            Self::Play(None) => "/play",
            Self::Play(Some(PlayView::Here)) => "/play/here",
            Self::Play(Some(PlayView::Games)) => "/play/games",
            Self::Play(Some(PlayView::Table)) => "/play/table",
            Self::Results => "/results",
            Self::Merge => "/merge",
            Self::Log => "/log",
            Self::AddPlayer => "/add",
            Self::Stakes => "/stakes",
            Self::Share(None) => "/share",
            Self::Share(Some(ShareView::Chat)) => "/share/chat",
            Self::Share(Some(ShareView::Forum)) => "/share/forum",
            Self::Share(Some(ShareView::Link)) => "/share/link",
            Self::Share(Some(ShareView::Live)) => "/share/live",
            Self::Wall => "/wall",
            Self::Import => "/import",
            Self::Settings => "/settings",
        }
        .to_owned()
    }
}
