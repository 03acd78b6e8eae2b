//! Answers "What do I need?": the smallest result in one more game that moves a player up, if nobody else plays. Every
//! answer is a complete game that has been simulated, so it can be recorded unchanged.

use std::collections::HashSet;
use std::sync::Arc;

use super::seasons::SeasonTable;
use super::standings::{Standings, Status};
use crate::league::season::{RankBy, Season};
use crate::league::{Draft, League};
use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, EntryKind, MatchTerms, Press, Seat};
use crate::model::name::Name;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::systems::{Record, Replay};

const POWERS: usize = STANDARD_POWERS.len();
/// How many players are tried as opponents, starting with the closest in rating.
const OPPONENTS: usize = 200;
/// The longest match that is tried, when the usual length is not enough.
const LONGEST_MATCH: u16 = 25;

/// A higher rank that the player could aim for, and how to reach it.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub rank: usize,
    /// The player to overtake.
    pub rival: PlayerIndex,
    /// The points that the game must exceed. `None` if the table is ranked by rating.
    pub needed: Option<f64>,
    /// The smallest results that reach this rank, smallest first. Empty if no single game is enough.
    pub ways: Vec<Scenario>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// An example game, with the player on its first side.
    pub game: Draft,
    pub against: Opponents,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponents {
    Anyone,
    /// The lowest-rated opponent against whom the result is enough or, in Diplomacy, the other players at the board.
    These(Vec<PlayerIndex>),
}

/// The inputs for finding which results would move one player up a table.
struct GoalSearch<'a> {
    league: &'a League,
    player: PlayerIndex,
    day: Day,
    /// The players who have a rank, best first.
    places: Vec<Place>,
    measure: RankedBy<'a>,
}

struct Place {
    player: PlayerIndex,
    rank: usize,
    /// The rating, or the points in a season.
    total: f64,
}

enum RankedBy<'a> {
    /// The table is ranked by rating. Holds every player's record, and the opponents to try, the closest first.
    Rating(&'a [Record], Vec<PlayerIndex>),
    /// The table is ranked by season points. Holds the points from each of the player's games so far.
    Points(&'a Season, &'a [f64]),
}

impl League {
    /// How the player can reach the next rank up, and first place, in the league's main table. Empty for a sole leader,
    /// and for a player without a rank.
    pub fn goals(&self, table: &Standings, player: PlayerIndex, day: Day) -> Vec<Goal> {
        let place = |player: PlayerIndex| {
            Some(Place { player, rank: table.positions[player].rank?, total: table.records[player].rating })
        };
        let measure = RankedBy::Rating(&table.records, table.opponents_for(player, OPPONENTS));
        let race =
            GoalSearch { league: self, player, day, places: table.ranked().filter_map(place).collect(), measure };
        table.positions[player].rank.map_or(Vec::new(), |rank| race.goals(rank))
    }

    /// The players who may still play in a season: those in its table, best first, and then the league's other players.
    pub fn season_contenders(&self, table: &SeasonTable, day: Day) -> Vec<PlayerIndex> {
        let played: Vec<PlayerIndex> = table.lines.iter().map(|line| line.player).collect();
        let has_played: HashSet<PlayerIndex> = played.iter().copied().collect();
        let Standings { order, positions, .. } = self.standings(day);
        let is_waiting =
            |player: &PlayerIndex| !has_played.contains(player) && positions[*player].status < Status::Retired;
        played.into_iter().chain(order.into_iter().filter(is_waiting)).collect()
    }

    /// How the player can reach the next rank up, and first place, in a season. Empty if one more game would still
    /// leave them short of the season's minimum number of games.
    pub fn season_goals(&self, season: &Season, table: &SeasonTable, player: PlayerIndex, day: Day) -> Vec<Goal> {
        let line = table.lines.iter().find(|line| line.player == player);
        let scores = line.map_or(&[][..], |line| &line.scores);
        if scores.len() + 1 < season.least_games.unwrap_or(0) as usize {
            return Vec::new();
        }
        let measure = if season.by == RankBy::FreshRating {
            let gap = |other: PlayerIndex| (table.records[other].rating - table.records[player].rating).abs();
            let mut others: Vec<_> = table.lines.iter().map(|line| line.player).filter(|&it| it != player).collect();
            others.sort_by(|&a, &b| gap(a).total_cmp(&gap(b)));
            others.truncate(OPPONENTS);
            RankedBy::Rating(&table.records, others)
        } else {
            RankedBy::Points(season, scores)
        };
        let places = table
            .lines
            .iter()
            .filter_map(|line| Some(Place { player: line.player, rank: line.rank?, total: line.total }))
            .collect();
        GoalSearch { league: self, player, day, places, measure }
            .goals(line.and_then(|line| line.rank).unwrap_or(usize::MAX))
    }
}

impl GoalSearch<'_> {
    fn goals(&self, own_rank: usize) -> Vec<Goal> {
        let above = &self.places[..self.places.partition_point(|place| place.rank < own_rank)];
        // A player who shares first place can still aim to hold it alone.
        let level = self.places.iter().find(|place| place.rank == 1 && place.player != self.player);
        let mut targets: Vec<_> = above.last().into_iter().chain(level).collect();
        targets.dedup_by_key(|place| place.rank);
        let goal = |&Place { player: rival, rank, total }: &Place| {
            let ways = if self.league.system_info().games.board { self.boards(total) } else { self.matches(total) };
            let needed = match self.measure {
                RankedBy::Points(season, scores) => Some(season.to_reach(scores, total)),
                RankedBy::Rating(..) => None,
            };
            Goal { rank, rival, needed, ways }
        };
        targets.into_iter().map(goal).collect()
    }

    /// The player's total after `game`, if that puts them above everyone whose total is now `target` or less. Opponents
    /// in the game are compared by their ratings after it. `None` in `seated` stands for a new player.
    fn passes(&self, game: &Entry, seated: &[Option<PlayerIndex>], target: f64) -> Option<f64> {
        let is_within = |total: f64| number::kept(total) <= number::kept(target);
        let stands_still = |other: PlayerIndex| other != self.player && !seated.contains(&Some(other));
        let within = &self.places[self.places.partition_point(|place| !is_within(place.total))..];
        let mut to_beat = within.iter().find(|place| stands_still(place.player)).map_or(f64::MIN, |place| place.total);
        let total = match &self.measure {
            RankedBy::Points(season, scores) => season.total(&[scores, &season.seat_points(game)[..1]].concat()),
            RankedBy::Rating(records, _) => {
                let seats = seated.iter().map(|&seat| self.record_of(records, seat)).collect();
                let steps = Replay::run(self.league.system(), seats, std::slice::from_ref(game), &[0]).history;
                let rivals = steps[1..].iter().filter(|other| is_within(other.before));
                to_beat = rivals.map(|other| other.after).fold(to_beat, f64::max);
                steps[0].after
            }
        };
        (number::kept(total) > number::kept(to_beat)).then_some(total)
    }

    fn record_of(&self, records: &[Record], seat: Option<PlayerIndex>) -> Record {
        seat.map_or_else(|| Record::rated(self.league.system().start()), |player| records[player].clone())
    }

    /// The match results that pass `target`, worst first. The list stops at the first that works against any opponent.
    fn matches(&self, target: f64) -> Vec<Scenario> {
        let games = self.league.system_info().games;
        let usual = Entry::new(self.day, self.league.usual_game(), Vec::new()).terms();
        let tie = games.ties.then_some(([1, 1], usual));
        let decisive = games.margins.then_some(([1, 2], MatchTerms { decisive: true, ..usual }));
        let results = [Some(([2, 1], usual)), tie, Some(([1, 2], usual)), decisive].into_iter().flatten();
        let mut ways = Vec::new();
        for scenario in results.filter_map(|(places, terms)| self.match_scenario(places, terms, target)) {
            let is_sure = scenario.against == Opponents::Anyone;
            ways.push(scenario);
            if is_sure {
                break;
            }
        }
        if ways.is_empty() && games.lengths {
            let mut longer = (usual.length + 1..=LONGEST_MATCH).filter(|length| length % 2 == 1);
            ways.extend(longer.find_map(|length| self.match_scenario([1, 2], MatchTerms { length, ..usual }, target)));
        }
        ways
    }

    fn match_scenario(&self, places: [u8; 2], terms: MatchTerms, target: f64) -> Option<Scenario> {
        let game = self.game(EntryKind::Match(terms), &places);
        let RankedBy::Rating(records, opponents) = &self.measure else {
            return self.passes(&game, &[], target).map(|_| self.scenario(game, &[], Opponents::Anyone));
        };
        let is_enough = |&other: &PlayerIndex| self.passes(&game, &[Some(self.player), Some(other)], target).is_some();
        let enough: Vec<PlayerIndex> = opponents.iter().copied().filter(is_enough).collect();
        let weakest = *enough.iter().min_by(|&&a, &&b| records[a].rating.total_cmp(&records[b].rating))?;
        let is_sure = enough.len() == opponents.len() && (2..OPPONENTS).contains(&enough.len());
        Some(self.scenario(
            game,
            &[Some(weakest)],
            if is_sure { Opponents::Anyone } else { Opponents::These(vec![weakest]) },
        ))
    }

    /// The example board that passes `target` by the smallest margin. A solo is suggested only if no draw is enough.
    fn boards(&self, target: f64) -> Vec<Scenario> {
        let RankedBy::Rating(records, others) = &self.measure else {
            return Vec::from_iter(
                self.least_board(&[], target).map(|game| self.scenario(game, &[], Opponents::Anyone)),
            );
        };
        let closest = &others[..others.len().min(POWERS - 1)];
        let mut opponents: Vec<Option<PlayerIndex>> = closest.iter().copied().map(Some).collect();
        opponents.resize(POWERS - 1, None);
        // The first seats share the draw, and so gain rating too. The weakest opponents are therefore tried in those
        // seats first, and the loop then rotates the others through them.
        opponents.sort_by(|&a, &b| self.record_of(records, a).rating.total_cmp(&self.record_of(records, b).rating));
        let mut solo = None;
        for _ in 0..opponents.len() {
            if let Some(game) = self.least_board(&opponents, target) {
                let is_solo = Outcome::of(game.seats[0].place, game.winners()) == Outcome::Win;
                let scenario = self.scenario(game, &opponents, Opponents::These(closest.to_vec()));
                if !is_solo {
                    return vec![scenario];
                }
                solo.get_or_insert(scenario);
            }
            opponents.rotate_left(1);
        }
        Vec::from_iter(solo)
    }

    fn least_board(&self, opponents: &[Option<PlayerIndex>], target: f64) -> Option<Entry> {
        let press =
            if let EntryKind::Diplomacy(usual) = self.league.usual_game() { usual.press } else { Press::Partial };
        let kind = EntryKind::Diplomacy(Arc::new(Board::standard(press)));
        let seated = [&[Some(self.player)], opponents].concat();
        let tried = example_boards().filter_map(|holdings| {
            let won = centres::winners(&holdings, Some(Variant::STANDARD));
            let places: Vec<u8> = won.into_iter().map(|won| if won { 1 } else { 2 }).collect();
            let game = Entry { holdings, ..self.game(kind.clone(), &places) };
            Some((number::kept(self.passes(&game, &seated, target)?), game))
        });
        tried.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, game)| game)
    }

    fn game(&self, kind: EntryKind, places: &[u8]) -> Entry {
        Entry::new(
            self.day,
            kind,
            (0..).zip(places).map(|(side, &place)| Seat::new(PlayerIndex(side), side as u8, place)).collect(),
        )
    }

    /// Builds a scenario from a game. Any seat without an opponent gets a placeholder name, such as "Newcomer 1".
    fn scenario(&self, game: Entry, opponents: &[Option<PlayerIndex>], against: Opponents) -> Scenario {
        let mut newcomers = (1..)
            .filter_map(|number| Name::new(&format!("Newcomer {number}")).ok())
            .filter(|name| self.league.find_key(name.key()).is_none());
        let mut seated = [&[Some(self.player)], opponents].concat();
        seated.resize(game.seats.len(), None);
        let name = |seat: Option<PlayerIndex>| {
            seat.map(|player| self.league.players[player].name.clone()).or_else(|| newcomers.next())
        };
        let names: Vec<Name> = seated.into_iter().filter_map(name).collect();
        Scenario { game: Draft::of(&game, |player| names[player].clone()), against }
    }
}

impl Season {
    /// What one more game must be worth to bring a total level with `target`.
    fn to_reach(&self, scores: &[f64], target: f64) -> f64 {
        let staying = Self { best: self.best.map(|best| best - 1), ..self.clone() };
        match self.by {
            RankBy::Average => target * (scores.len() + 1) as f64 - scores.iter().sum::<f64>(),
            _ => target - staying.total(scores),
        }
    }
}

/// Example endings on the Standard board, in which the first power has from 0 centres up to a solo. The other powers
/// split the remaining centres evenly, or one of them takes a large share and the rest split what is left.
fn example_boards() -> impl Iterator<Item = Vec<Holding>> {
    let total = Variant::STANDARD.centres as u16;
    let to_win = Variant::STANDARD.to_win as u16;
    let board = move |own: u16, lead: u16, sharers: u16| {
        let rest = total.checked_sub(own + lead)?;
        let shares = (0..sharers).map(|sharer| (rest + sharers - 1 - sharer) / sharers);
        let mut counts: Vec<u16> = [own].into_iter().chain((lead > 0).then_some(lead)).chain(shares).collect();
        let is_possible = counts.len() <= POWERS && counts[1..].iter().all(|count| (1..to_win).contains(count));
        counts.resize(POWERS, 0);
        is_possible.then(|| counts.into_iter().map(Holding::of).collect())
    };
    let shapes = move |own: u16| {
        let leads = [0, own, own + 2, to_win - 1].into_iter();
        leads.flat_map(move |lead| (1..POWERS as u16).rev().filter_map(move |sharers| board(own, lead, sharers)))
    };
    (0..=to_win).flat_map(shapes)
}
