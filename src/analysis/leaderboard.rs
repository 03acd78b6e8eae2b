//! The standings, with each player's recent change of rank and latest results.

use super::career::History;
use super::standings::{Standings, Status};
use crate::league::{League, Ranking};
use crate::model::day::Day;
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome;

/// Changes of rank are measured over this many days, ending at the latest entry.
const RECENT_DAYS: i32 = 30;
const FORM_GAMES: usize = 5;
const TREND_GAMES: usize = 20;
/// The ranking settings that the app suggests to a league whose table they would improve.
const OFFERED: Ranking = Ranking { idle_days: Some(90), least_games: Some(5) };

/// A player's change of place between two tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Movement {
    None,
    Up(usize),
    Down(usize),
    New,
    Back,
}

impl Movement {
    /// How the player's rank changed between two tables. `earlier` must come from [`League::baseline`].
    pub fn of(player: PlayerIndex, earlier: &Standings, now: &Standings) -> Self {
        let Some(new) = now.positions[player].rank else { return Self::None };
        let old = earlier.positions[player];
        match (old.rank, old.status) {
            (Some(old), _) if old > new => Self::Up(old - new),
            (Some(old), _) if old < new => Self::Down(new - old),
            (Some(_), _) => Self::None,
            (None, Status::Idle | Status::OffLadder | Status::Retired) => Self::Back,
            (None, _) => Self::New,
        }
    }
}

pub struct Leaderboard {
    pub day: Day,
    pub now: Standings,
    /// The earlier table that changes of rank are measured from, and its day.
    pub earlier: Option<(Day, Standings)>,
    /// Each player's latest results, indexed by player.
    pub recent_form: Vec<RecentForm>,
    /// From [`League::has_placed_games`].
    pub has_places: bool,
    /// Whether every entry is later than the earlier table. Everyone is then new, which is not worth showing.
    pub is_first_month: bool,
}

/// How a player did in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Outcome(Outcome),
    /// The player's place, in a game of more than two sides.
    Place(u8),
}

/// A player's latest games, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecentForm {
    pub form: Vec<Finish>,
    /// The player's rating before these games, and then after each one.
    pub trend: Vec<f64>,
}

/// A suggestion to turn on a ranking setting, with the number of ranked players that it would affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankingOffer {
    IdleDays { days: u32, away: usize, ranked: usize },
    LeastGames { games: u32, short: usize },
}

impl League {
    pub fn leaderboard(&self, day: Day) -> Leaderboard {
        let latest = self.log.iter().map(|entry| entry.date).filter(|&date| date <= day).max();
        let since = latest.map(|latest| latest.plus_days(-RECENT_DAYS));
        let earlier = since.map(|since| (since, self.baseline(self.standings(since), since)));
        let is_first_month = self.log.iter().all(|entry| Some(entry.date) > since);
        Leaderboard {
            is_first_month,
            day,
            now: self.standings(day),
            earlier,
            recent_form: self.recent_form(day),
            has_places: self.has_placed_games(),
        }
    }

    /// Adjusts an earlier day's table so that changes of rank can be measured from it.
    ///
    /// It includes players who were added when the league was set up, even before their first game.
    /// Without them, everyone ranked below them would seem to have dropped.
    pub fn baseline(&self, mut table: Standings, day: Day) -> Standings {
        let set_up_by = self.last_day_of_setting_up();
        for (index, player) in PlayerIndex::enumerate(&self.players) {
            let was_there = player.joined.map_or(player.has_opening(), |joined| joined <= set_up_by);
            if was_there && table.positions[index].status == Status::NotYetJoined {
                table.positions[index].status = self.status_of_member(player, &table.records[index], day);
            }
        }
        self.in_order(table.records, table.positions.iter().map(|position| position.status))
    }

    /// The day of the first entry or, if that was backdated, the day on which its players were added.
    fn last_day_of_setting_up(&self) -> Day {
        let Some(first) = self.log.iter().min_by_key(|entry| entry.date) else { return Day::LAST };
        first.seats.iter().filter_map(|seat| self.players[seat.player].joined).fold(first.date, Day::max)
    }

    pub fn offers(&self, day: Day) -> Vec<RankingOffer> {
        let table = self.standings(day);
        let days = OFFERED.idle_days.unwrap_or(0);
        let games = OFFERED.least_games.unwrap_or(0);
        let ranked: Vec<_> = table.ranked().map(|player| &table.records[player]).collect();
        let last_active = day.plus_days(-(days as i32));
        let away = ranked.iter().filter(|record| record.last_played.or(record.joined) < Some(last_active)).count();
        let short = ranked.iter().take(10).filter(|record| record.games < games).count();
        let seasoned = ranked.iter().filter(|record| record.games >= 2 * games).count();
        let idle_matters =
            self.ranking.idle_days.is_none() && away >= 3 && 4 * away >= ranked.len() && ranked.len() > away + 1;
        let games_matter = self.ranking.least_games.is_none() && short > 0 && seasoned >= 5;
        let idle = idle_matters.then_some(RankingOffer::IdleDays { days, away, ranked: ranked.len() });
        idle.into_iter().chain(games_matter.then_some(RankingOffer::LeastGames { games, short })).collect()
    }

    fn recent_form(&self, day: Day) -> Vec<RecentForm> {
        let history = History::of(self);
        let mut recent_form = vec![RecentForm::default(); self.players.len()];
        for &index in history.order.iter().rev() {
            let entry = &self.log[index];
            if entry.date > day || entry.unrated.is_some() {
                continue;
            }
            for (position, seat) in entry.seats.iter().enumerate().rev() {
                let RecentForm { form, trend } = &mut recent_form[seat.player];
                let step = history.step(index, position);
                if trend.is_empty() {
                    trend.push(step.after);
                }
                if trend.len() <= TREND_GAMES {
                    trend.push(step.before);
                }
                if form.len() < FORM_GAMES {
                    let finish =
                        |outcome| if entry.has_places() { Finish::Place(seat.place) } else { Finish::Outcome(outcome) };
                    form.extend(entry.outcome(position).map(finish));
                }
            }
        }
        for RecentForm { form, trend } in &mut recent_form {
            form.reverse();
            trend.reverse();
        }
        recent_form
    }
}

impl Leaderboard {
    /// The ranked players who have gained points since the earlier table, the largest gain first.
    pub fn climbers(&self) -> Vec<(PlayerIndex, f64)> {
        let Some((_, earlier)) = &self.earlier else { return Vec::new() };
        let gain = |player: PlayerIndex| (player, self.now.records[player].rating - earlier.records[player].rating);
        let mut climbers: Vec<_> = self.now.ranked().map(gain).filter(|&(_, points)| points > 0.0).collect();
        climbers.sort_by(|a, b| b.1.total_cmp(&a.1));
        climbers
    }
}

impl Standings {
    /// The players who have a rank, best first.
    pub fn ranked(&self) -> impl Iterator<Item = PlayerIndex> {
        self.order.iter().copied().take_while(|&player| self.positions[player].rank.is_some())
    }
}
