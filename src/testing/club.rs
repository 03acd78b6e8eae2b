//! Small leagues and their games, a line at a time.

use std::sync::Arc;

use crate::analysis::career::History;
use crate::league::{Draft, League, Player, describe};
use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Board, Entry, EntryKind, MatchTerms, Press};
use crate::model::game_kind::GameKind;
use crate::model::guest::Guest;
use crate::model::id::{EntryId, PlayerId, Revision};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::result::Verdict;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::systems::{Record, Rules};

/// When players join and games are played, unless a test says otherwise.
pub const TODAY: &str = "2024-06-01";

pub fn day(iso: &str) -> Day {
    Day::from_iso(iso).unwrap()
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// A guest's label, for use wherever a name is.
pub fn guest(number: u16, rating: Option<f64>, games: Option<u32>) -> String {
    Name::from(Guest { number, rating, games }).text().to_owned()
}

pub fn rules(key: &str) -> Rules {
    Rules::from_key(key).unwrap()
}

/// A league whose players open with these ratings.
pub fn club(rules: Rules, ratings: &[(&str, f64)]) -> League {
    let mut league = League::new("club".to_owned(), "Club".to_owned(), rules);
    for &(text, rating) in ratings {
        league.add_player(Player { rating: Some(rating), ..Player::new(name(text)) }, day(TODAY)).unwrap();
    }
    league
}

/// Sides such as `("Ann + Bo", 1)`, each with its place.
pub fn game(terms: MatchTerms, sides: &[(&str, u8)]) -> Draft {
    let mut draft = Draft::new(day(TODAY), EntryKind::Match(terms));
    for (side, &(team, place)) in sides.iter().enumerate() {
        for member in Name::team(team).unwrap() {
            draft.seat(member, side as u8, place);
        }
    }
    draft
}

pub fn win(winner: &str, loser: &str) -> Draft {
    game(MatchTerms::PLAIN, &[(winner, 1), (loser, 2)])
}

pub fn tie(first: &str, second: &str) -> Draft {
    game(MatchTerms::PLAIN, &[(first, 1), (second, 1)])
}

/// The first player named leaves.
pub fn incomplete(leaver: &str, stayer: &str) -> Draft {
    let mut draft = win(stayer, leaver);
    let position = draft.entry.seats.iter().position(|seat| seat.side == 1).unwrap();
    draft.entry.seats[position].left = true;
    draft
}

/// `result` is the first side's, as `dv`, `mv`, `d`, `ml` or `dl`.
pub fn ladder_game(first: &str, result: &str, second: &str) -> Draft {
    let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.key() == result).unwrap();
    let [own, other] = verdict.places();
    game(MatchTerms { decisive: verdict.is_decisive(), ..MatchTerms::PLAIN }, &[(first, own), (second, other)])
}

/// A power for each item: whether it won or drew, and who played what part of it.
pub fn diplomacy(variant: &str, press: Press, powers: &[(bool, &[(&str, f64)])]) -> Draft {
    let power = |side: usize| if powers.len() == 7 { STANDARD_POWERS[side].to_owned() } else { format!("P{side}") };
    let board =
        Board { variant: variant.to_owned(), factor: None, press, powers: (0..powers.len()).map(power).collect() };
    let mut draft = Draft::new(day(TODAY), EntryKind::Diplomacy(Arc::new(board)));
    for (side, &(won, holders)) in powers.iter().enumerate() {
        for &(holder, played) in holders {
            draft.seat(name(holder), side as u8, if won { 1 } else { 2 }).played = played;
        }
    }
    draft
}

/// Seven names, as in "Ann Bo …", with their centres on Standard. The result follows from the counts.
pub fn board(names: &str, counts: [u16; 7]) -> Draft {
    let mut draft = Draft::new(day(TODAY), EntryKind::Diplomacy(Arc::new(Board::standard(Press::Partial))));
    draft.entry.holdings = counts.map(Holding::of).to_vec();
    let won = centres::winners(&draft.entry.holdings, Some(Variant::STANDARD));
    for ((player, won), side) in names.split(' ').zip(won).zip(0..) {
        draft.seat(name(player), side, if won { 1 } else { 2 });
    }
    draft
}

pub fn adjustment(player: &str, points: f64) -> Draft {
    let mut draft = Draft::new(day(TODAY), EntryKind::Adjustment(points));
    draft.seat(name(player), 0, 1);
    draft
}

impl Draft {
    pub fn on(mut self, date: &str) -> Self {
        self.entry.date = day(date);
        self
    }

    pub fn unrated_for(mut self, reason: &str) -> Self {
        self.entry.unrated = Some(reason.to_owned());
        self
    }

    pub fn of_kind(mut self, kind: &str) -> Self {
        self.entry.game_kind = GameKind::parse(kind).unwrap();
        self
    }

    pub fn under(mut self, terms: MatchTerms) -> Self {
        self.entry.kind = EntryKind::Match(terms);
        self
    }
}

impl League {
    pub fn after(mut self, drafts: impl IntoIterator<Item = Draft>) -> Self {
        drafts.into_iter().for_each(|draft| self.record(draft).unwrap());
        self
    }

    /// Why a game is refused, having checked that the refusal changed nothing.
    pub fn validation_error_of(&self, draft: Draft) -> ValidationError {
        let mut copy = self.clone();
        let refusal = copy.record(draft).unwrap_err();
        assert_eq!(&copy, self);
        refusal
    }

    pub fn id_of(&self, player: &str) -> PlayerId {
        self.players[self.find(player).unwrap()].id
    }

    pub fn rename(&mut self, player: &str, new: &str) -> Result<(), ValidationError> {
        let player = Player { name: name(new), ..self.opening_of(player).clone() };
        self.update_player(player.id, player, day(TODAY))
    }

    pub fn merge_named(&mut self, from: &str, into: &str) -> Result<(), ValidationError> {
        self.merge_players(self.id_of(from), self.id_of(into), self.id_of(into))
    }

    /// Each entry in words.
    pub fn words(&self) -> Vec<String> {
        self.log.iter().map(|entry| describe::entry(entry, &self.rules, &|player| self.name_of(player))).collect()
    }

    /// Each entry's kind of game, or an empty string for none.
    pub fn kind_of_each(&self) -> Vec<&str> {
        self.log.iter().map(|entry| entry.game_kind.as_ref().map_or("", GameKind::text)).collect()
    }

    /// What was played, without any trace of how it came to be entered.
    pub fn facts(&self) -> Self {
        let player = |old: &Player| Player {
            id: PlayerId::of(&old.name),
            revision: Revision::default(),
            former_names: Vec::new(),
            ..old.clone()
        };
        let entry =
            |old: &Entry| Entry { id: EntryId::Unassigned, turn: 0, revision: Revision::default(), ..old.clone() };
        Self {
            look: self.look.clone(),
            ranking: self.ranking,
            players: self.players.iter().map(player).collect(),
            log: self.log.iter().map(entry).collect(),
            last_post: self.last_post,
            ..Self::new(self.id.clone(), self.name.clone(), self.rules.clone())
        }
    }

    pub fn opening_of(&mut self, player: &str) -> &mut Player {
        let id = self.find(player).unwrap();
        &mut self.players[id]
    }

    pub fn final_record(&self, player: &str) -> Record {
        self.replay(&self.full_rating_order()).records[self.find(player).unwrap()].clone()
    }

    pub fn final_rating(&self, player: &str) -> f64 {
        self.final_record(player).rating
    }

    /// What the entry made last did to each of its seats.
    pub fn last_changes(&self) -> Vec<f64> {
        let history = History::of(self);
        let last = self.log.len() - 1;
        (0..self.log[last].seats.len()).map(|seat| history.step(last, seat).change()).collect()
    }

    /// The arithmetic of one seat of the entry made last.
    pub fn last_working(&self, seat: usize) -> Vec<String> {
        let steps = History::of(self).working(self, self.log.len() - 1, seat);
        steps.iter().map(|(what, how)| format!("{what}: {how}")).collect()
    }

    pub fn outlook_on(&self, player: &str, today: &str) -> Vec<String> {
        self.rules.explainer().outlook(&self.final_record(player), day(today))
    }

    /// As in "1 Ann, 2 Bo, - Cy", where Cy has no rank.
    pub fn ranks_on(&self, date: &str) -> String {
        let table = self.standings(day(date));
        let rank = |id: PlayerIndex| table.positions[id].rank.map_or("-".to_owned(), |rank| rank.to_string());
        table.order.iter().map(|&id| format!("{} {}", rank(id), self.name_of(id))).collect::<Vec<_>>().join(", ")
    }
}

#[track_caller]
pub fn assert_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    let near = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() <= tolerance);
    assert!(near && actual.len() == expected.len(), "{actual:?} is not within {tolerance} of {expected:?}");
}
