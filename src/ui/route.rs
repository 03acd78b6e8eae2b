//! The addresses of the screens. People bookmark and post them, so none may ever stop working.

use crate::browser::address;
use crate::formats::link;
use crate::systems::Rules;

pub const LEAGUES: &str = "#/leagues";
pub const NEW_LEAGUE: &str = "#/new";
pub const IMPORT: &str = "#/import";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Calculator(Rules),
    Rules(Rules),
    Leagues,
    NewLeague,
    Import,
    League { id: String, tab: Tab },
    Link { payload: String, tab: Tab },
    Unknown,
}

/// A screen within a league, stored or linked.
#[derive(Clone, Debug, PartialEq)]
pub enum Tab {
    Table,
    Record,
    Adjust,
    Log,
    /// A position in the log, and a check that the entry there is still the one meant.
    Entry(usize, String),
    Player(String),
    AddPlayer,
    Stakes,
    Share,
    Import,
    Settings,
    Unknown,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.split('?').next().unwrap_or_default();
        if let Some(rest) = path.strip_prefix(link::PREFIX) {
            let parts: Vec<&str> = rest.trim_end_matches('/').split('/').collect();
            return Self::Link { payload: parts[0].to_owned(), tab: Tab::parse(&parts[1..]) };
        }
        let parts: Vec<&str> = path.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        let system = |key: &str, route: fn(Rules) -> Self| Rules::from_key(key).map_or(Self::Unknown, route);
        match parts[..] {
            [] => system("jdpr", Self::Calculator),
            ["leagues"] => Self::Leagues,
            ["new"] => Self::NewLeague,
            ["import"] => Self::Import,
            ["rules"] => system("jdpr", Self::Rules),
            ["rules", key] => system(key, Self::Rules),
            ["league", id, ref rest @ ..] => Self::League { id: address::decode(id), tab: Tab::parse(rest) },
            [key] => system(key, Self::Calculator),
            _ => Self::Unknown,
        }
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
    fn parse(parts: &[&str]) -> Self {
        match *parts {
            [] => Self::Table,
            ["record"] => Self::Record,
            ["adjust"] => Self::Adjust,
            ["log"] => Self::Log,
            ["entry", index, check] => {
                index.parse().map_or(Self::Unknown, |index| Self::Entry(index, check.to_owned()))
            }
            ["player", name] => Self::Player(address::decode(name)),
            ["add"] => Self::AddPlayer,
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
            Self::Entry(index, check) => return format!("/entry/{index}/{check}"),
            Self::Player(name) => return format!("/player/{}", address::encode(name)),
            Self::Table | Self::Unknown => "",
            Self::Record => "/record",
            Self::Adjust => "/adjust",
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
