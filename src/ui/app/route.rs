//! The addresses of the screens. People bookmark and post them, so none may ever stop working.

use std::sync::Arc;

use ladderbook::formats::published::PublishedRoute;
use ladderbook::formats::{link, published};
use ladderbook::model::id::EntryId;
use ladderbook::systems::Rules;

use super::query::Query;
use crate::browser::address;

pub const HOME: &str = "#/";
pub const BOARD: &str = "#/board";
pub const BOARD_RULES: &str = "#/rules/board";
pub const RULES: &str = "#/rules";
pub const LEAGUES: &str = "#/leagues";
pub const NEW_LEAGUE: &str = "#/new";
pub const IMPORT: &str = "#/import";

/// A screen, leaving aside which of a league's tabs is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Calculator(Rules),
    Rules(Rules),
    Board,
    BoardRules,
    Leagues,
    NewLeague,
    Import,
    League { id: String },
    Link { payload: Arc<str> },
    Published { address: String },
    Unknown,
}

/// A screen within a league, stored or linked.
#[derive(Clone, Debug, PartialEq)]
pub enum Tab {
    Table,
    Record,
    Adjust,
    /// A club night: one of its views, or else the one that it has come to.
    Play(Option<PlayView>),
    Results,
    Merge,
    Log,
    /// The form that corrects an entry.
    Entry(EntryId),
    Player(String),
    AddPlayer,
    /// One that the league has named, or else the one that the address describes.
    Season(Option<String>),
    /// Changing a named season, or naming a new one.
    SeasonSettings(Option<String>),
    TryRules,
    Stakes,
    Share,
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

/// The parts of a fragment's path. A link's begin with `s` and its payload, which may be empty. A lasting
/// address's begin with `at` and all that follows it.
fn parts(fragment: &str) -> Vec<&str> {
    if let Some(rest) = fragment.strip_prefix(published::PREFIX) {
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
            // Posted links have the what-if's fields after a bare address.
            [] => system("jdpr", Self::Calculator),
            ["leagues"] => Self::Leagues,
            ["new"] => Self::NewLeague,
            ["import"] => Self::Import,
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
            ["results"] => Self::Results,
            ["merge"] => Self::Merge,
            ["log"] => Self::Log,
            ["entry", id] => id.parse().map_or(Self::Unknown, Self::Entry),
            // A bookmark may give an entry by its position, which has since moved.
            ["entry", _, _] => Self::Log,
            ["player", name] => Self::Player(address::decode(name)),
            ["add"] => Self::AddPlayer,
            ["season"] => Self::Season(None),
            ["season", name] => Self::Season(Some(address::decode(name))),
            ["new-season"] => Self::SeasonSettings(None),
            ["season", name, "settings"] => Self::SeasonSettings(Some(address::decode(name))),
            ["try"] => Self::TryRules,
            ["stakes"] => Self::Stakes,
            ["share"] => Self::Share,
            ["import"] => Self::Import,
            ["settings"] => Self::Settings,
            _ => Self::Unknown,
        }
    }

    /// What follows the league's own address.
    pub fn path(&self) -> String {
        match self {
            Self::Entry(id) => return format!("/entry/{id}"),
            Self::Player(name) => return format!("/player/{}", address::encode(name)),
            Self::Season(Some(name)) => return format!("/season/{}", address::encode(name)),
            Self::SeasonSettings(Some(name)) => return format!("/season/{}/settings", address::encode(name)),
            Self::Season(None) => "/season",
            Self::SeasonSettings(None) => "/new-season",
            Self::TryRules => "/try",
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
            Self::Share => "/share",
            Self::Import => "/import",
            Self::Settings => "/settings",
        }
        .to_owned()
    }
}
