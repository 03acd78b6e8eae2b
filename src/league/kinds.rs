//! The kinds of game that a league has played, and the league as it would be with only one of them.

use std::cmp::Reverse;

use super::{League, Player};
use crate::model::game::{Entry, EntryKind};
use crate::model::game_kind::GameKind;

/// A part of a league's games that can have a table of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum KindFilter {
    Named(GameKind),
    /// The games that were given no kind.
    Unnamed,
    Singles,
    Doubles,
}

impl KindFilter {
    /// The filter's name in an address. Those that no keeper typed start with a space, which a typed kind never does.
    pub fn key(&self) -> &str {
        match self {
            Self::Named(kind) => kind.text(),
            Self::Unnamed => " other",
            Self::Singles => " singles",
            Self::Doubles => " doubles",
        }
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Named(kind) => kind.text(),
            Self::Unnamed => "Other games",
            Self::Singles => "Singles",
            Self::Doubles => "Doubles",
        }
    }

    pub fn includes(&self, entry: &Entry) -> bool {
        let is_two_teams_of = |size: usize| {
            matches!(entry.kind, EntryKind::Match(_))
                && entry.side_count() == 2
                && entry.sides().all(|side| side.len() == size)
        };
        match self {
            Self::Named(kind) => entry.game_kind.as_ref().is_some_and(|own| own.is(kind)),
            Self::Unnamed => entry.is_game() && entry.game_kind.is_none(),
            Self::Singles => is_two_teams_of(1),
            Self::Doubles => is_two_teams_of(2),
        }
    }
}

impl League {
    /// Each kind that the log names, with its number of games. The kind that was entered last comes first.
    pub fn named_kinds(&self) -> Vec<(GameKind, usize)> {
        let mut kinds: Vec<(GameKind, usize)> = Vec::new();
        for kind in self.log.iter().rev().filter_map(|entry| entry.game_kind.as_ref()) {
            // Nearly every game has the spelling that is already listed, which is much quicker to find.
            let known = kinds.iter().position(|(known, _)| known == kind);
            match known.or_else(|| kinds.iter().position(|(known, _)| known.is(kind))) {
                Some(known) => kinds[known].1 += 1,
                None => kinds.push((kind.clone(), 1)),
            }
        }
        kinds
    }

    /// Whether the games differ in the kind that they were given. A game with no kind differs from one that has one.
    pub fn has_several_kinds(&self) -> bool {
        let mut kinds = self.log.iter().filter(|entry| entry.is_game()).map(|game| game.game_kind.as_ref());
        let first = kinds.next().flatten();
        kinds.any(|kind| kind != first && !kind.zip(first).is_some_and(|(kind, first)| kind.is(first)))
    }

    /// The kind of the game that was entered last.
    pub fn last_kind(&self) -> Option<GameKind> {
        self.log.iter().rfind(|entry| entry.is_game())?.game_kind.clone()
    }

    /// The filters to offer: the named kinds with the most played first, and then singles and doubles if the league
    /// has both. It is empty for a league that plays one kind of game.
    pub fn kind_filters(&self) -> Vec<KindFilter> {
        let is_played = |filter: &KindFilter| self.log.iter().any(|entry| filter.includes(entry));
        let mut filters = Vec::new();
        if self.has_several_kinds() {
            let mut named = self.named_kinds();
            named.sort_by_key(|&(_, games)| Reverse(games));
            filters.extend(named.into_iter().map(|(kind, _)| KindFilter::Named(kind)));
            filters.extend(Some(KindFilter::Unnamed).filter(is_played));
        }
        let by_team_size = [KindFilter::Singles, KindFilter::Doubles];
        let is_named =
            |filter: &KindFilter| filters.iter().any(|named| named.label().eq_ignore_ascii_case(filter.label()));
        if by_team_size.iter().all(|filter| is_played(filter) && !is_named(filter)) {
            filters.extend(by_team_size);
        }
        filters
    }

    /// A copy for reading only, with just these games and their players. Each player starts from their opening rating,
    /// and with no earlier games, since nothing says which kind those were.
    pub fn of_kind(&self, filter: &KindFilter) -> Self {
        let restart =
            |player: &Player| Player { deviation: None, games: 0, experience: 0, last_played: None, ..player.clone() };
        let mut league = Self {
            look: self.look.clone(),
            ranking: self.ranking,
            seasons: self.seasons.clone(),
            players: self.players.iter().map(restart).collect(),
            log: self.log.iter().filter(|entry| filter.includes(entry)).cloned().collect(),
            ..Self::new(self.id.clone(), self.name.clone(), self.rules.clone())
        };
        let mut has_played = vec![false; self.players.len()];
        league.log.iter().flat_map(|game| &game.seats).for_each(|seat| has_played[seat.player] = true);
        league.keep_players(|player| has_played[player]);
        league
    }
}
