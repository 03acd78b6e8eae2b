//! What a league's log says about one evening.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::table::{Sides, alphabetical};
use crate::analysis::career::History;
use crate::league::{Cutoff, Draft, League};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Entry, EntryKind, Seat};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay};

/// Attendance is counted over this many days, up to the last meeting, to decide who is a regular.
const REGULAR_DAYS: i32 = 90;

pub struct EveningGames {
    pub league: Arc<League>,
    pub day: Day,
    records: Vec<Record>,
    /// Each game's position in the log, and its sides in alphabetical order.
    games: Vec<(usize, Sides)>,
}

/// One player's evening.
#[derive(Clone, Debug, PartialEq)]
pub struct EveningRow {
    pub rank: usize,
    pub name: String,
    /// Wins, draws and losses.
    pub tally: [usize; 3],
    pub change: f64,
}

/// Whom one player has met this evening.
pub(super) struct Meetings {
    pub games: usize,
    /// How often each of the other players was an opponent. `beside` counts how often each was a partner.
    pub against: Vec<usize>,
    pub beside: Vec<usize>,
}

impl EveningGames {
    pub fn of(league: Arc<League>, day: Day) -> Self {
        let names = |side: &[Seat]| side.iter().map(|seat| league.name_of(seat.player).to_owned()).collect();
        let games = league.log.iter().enumerate().filter(|(_, entry)| entry.date == day && entry.is_game());
        let games = games.map(|(index, game)| (index, alphabetical(game.sides().map(names).collect()))).collect();
        let records = league.replay(&league.rating_order(Cutoff::end_of(day))).records;
        Self { league, day, records, games }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Whether any of the evening's games ended in an order of places, where not winning is no loss.
    pub fn has_places(&self) -> bool {
        self.games.iter().any(|&(index, _)| self.league.log[index].has_places())
    }

    pub fn record_of(&self, name: &str) -> Record {
        let system = self.league.system();
        let newcomer =
            || Name::new(name).map_or(Record::rated(system.start()), |name| Record::of_stranger(&name, system));
        self.league.find(name).map_or_else(newcomer, |player| self.records[player].clone())
    }

    /// Drafts a game for this evening, in which these sides take these places.
    pub fn draft(&self, kind: EntryKind, sides: &Sides, places: &[u8]) -> Result<Draft, ValidationError> {
        let mut draft = Draft::new(self.day, kind);
        for ((side, names), &place) in (0..).zip(sides).zip(places) {
            for name in names {
                draft.seat(Name::new(name)?, side, place);
            }
        }
        Ok(draft)
    }

    /// The rating change that a drafted game would give each of its seats.
    pub fn changes(&self, draft: &Draft) -> Vec<f64> {
        let seated = draft.names.iter().map(|name| self.record_of(name.text())).collect();
        let replay = Replay::run(self.league.system(), seated, std::slice::from_ref(&draft.entry), &[0]);
        replay.history.into_iter().map(|step| step.change()).collect()
    }

    /// The evening's standings, sorted by points (two for a win and one for a draw) and then by rating gained.
    pub fn table(&self) -> Vec<EveningRow> {
        let history = History::of(&self.league);
        let mut evenings: BTreeMap<&str, ([usize; 3], f64)> = BTreeMap::new();
        for &(index, _) in &self.games {
            let game = &self.league.log[index];
            for (position, seat) in game.seats.iter().enumerate().filter(|(_, seat)| !self.league.is_guest(seat.player))
            {
                let (tally, change) = evenings.entry(self.league.name_of(seat.player)).or_default();
                game.outcome(position).inspect(|&outcome| tally[outcome as usize] += 1);
                *change += history.step(index, position).change();
            }
        }
        let line = |(name, (tally, change)): (&str, _)| EveningRow { rank: 0, name: name.to_owned(), tally, change };
        let mut lines: Vec<EveningRow> = evenings.into_iter().map(line).collect();
        let points = |line: &EveningRow| 2 * line.tally[0] + line.tally[1];
        lines.sort_by(|one, other| points(other).cmp(&points(one)).then(other.change.total_cmp(&one.change)));
        for index in 0..lines.len() {
            lines[index].rank = 1 + lines.partition_point(|above| points(above) > points(&lines[index]));
        }
        lines
    }

    /// Every member who is not retired, sorted by recent attendance. Tonight's games do not affect the order.
    pub fn regulars(&self) -> Vec<PlayerIndex> {
        let since = self.previous_game_day().map(|last| last.plus_days(-REGULAR_DAYS));
        let mut last_came: Vec<_> = self.league.players.iter().map(|player| player.last_played).collect();
        let mut visits = vec![BTreeSet::new(); last_came.len()];
        for game in self.earlier_games() {
            for seat in &game.seats {
                last_came[seat.player] = last_came[seat.player].max(Some(game.date));
                visits[seat.player].extend(Some(game.date).filter(|&day| Some(day) > since));
            }
        }
        let players = &self.league.players;
        let mut regulars: Vec<_> = PlayerIndex::all(players.len()).filter(|&player| self.may_come(player)).collect();
        regulars
            .sort_by_key(|&player| (Reverse((visits[player].len(), last_came[player])), players[player].name.key()));
        regulars
    }

    /// Those who played at the last meeting before tonight.
    pub fn last_time(&self) -> BTreeSet<PlayerIndex> {
        let last = self.previous_game_day();
        let seats = self.earlier_games().filter(|game| Some(game.date) == last).flat_map(|game| &game.seats);
        seats.map(|seat| seat.player).filter(|&player| self.may_come(player)).collect()
    }

    fn may_come(&self, player: PlayerIndex) -> bool {
        self.league.players[player].retired.is_none() && !self.league.is_guest(player)
    }

    pub(super) fn games_between(&self, sides: &Sides) -> impl Iterator<Item = &Entry> + use<'_> {
        let sides = alphabetical(sides.clone());
        self.games.iter().filter(move |(_, played)| *played == sides).map(|&(index, _)| &self.league.log[index])
    }

    pub(super) fn meetings_of(&self, name: &String, others: &[String]) -> Meetings {
        let mut games = 0;
        let mut company = [vec![0; others.len()], vec![0; others.len()]];
        for (_, sides) in self.games.iter().filter(|(_, sides)| sides.iter().any(|side| side.contains(name))) {
            games += 1;
            for side in sides {
                for other in side.iter().filter(|&other| other != name) {
                    let position = others.iter().position(|known| known == other);
                    position.inspect(|&position| company[usize::from(side.contains(name))][position] += 1);
                }
            }
        }
        let [against, beside] = company;
        Meetings { games, against, beside }
    }

    /// How often someone has played each of these powers, in the whole log.
    pub(super) fn times_as(&self, name: &str, powers: &[String]) -> Vec<usize> {
        let player = self.league.find(name);
        let mut times = vec![0; powers.len()];
        for game in &self.league.log {
            let EntryKind::Diplomacy(board) = &game.kind else { continue };
            for seat in game.seats.iter().filter(|seat| Some(seat.player) == player) {
                let played = &board.powers[usize::from(seat.side)];
                powers.iter().position(|power| power.eq_ignore_ascii_case(played)).inspect(|&power| times[power] += 1);
            }
        }
        times
    }

    fn earlier_games(&self) -> impl Iterator<Item = &Entry> {
        self.league.log.iter().filter(|entry| entry.date < self.day && entry.is_game())
    }

    fn previous_game_day(&self) -> Option<Day> {
        self.earlier_games().map(|game| game.date).max()
    }
}
