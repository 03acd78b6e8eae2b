//! An evening, a week or a season in brief, for a group chat: as plain text, and as a picture.

mod period;
pub mod picture;
mod results;
#[cfg(test)]
mod tests;
mod text;
mod tournament;

pub use period::Period;

use self::results::ResultLines;
use super::post;
use crate::analysis::leaderboard::Movement;
use crate::analysis::period::{PeriodSummary, PlayerPeriod, Upset, UpsetSide};
use crate::analysis::timeline::Timeline;
use crate::league::League;
use crate::league::look::Look;
use crate::league::season::{RankBy, Season};
use crate::model::name;
use crate::model::number::{self, counted, grouped};
use crate::model::player::PlayerIndex;

/// How many players have a line of their own, and how many more are named.
const PLAYER_LINES: usize = 12;
const ALSO_NAMED: usize = 12;
const TABLE_LINES: usize = 5;

/// A recap before it is rendered. Every string is unescaped plain text, and may hold any characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub league: String,
    pub look: Look,
    pub period: String,
    /// As in "15 games, 6 players".
    pub size: String,
    pub highlights: Vec<Highlight>,
    pub players: Vec<PlayerLine>,
    /// A sentence naming the players who have no line of their own.
    pub others: Option<String>,
    /// The games that are not already listed as a win in some player's line.
    pub results: Vec<String>,
    pub table_heading: &'static str,
    pub table: Vec<TableLine>,
    /// Whether the table comes before the players. It does for a season, where the table is the main news.
    pub table_leads: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub label: &'static str,
    pub who: String,
    pub what: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerLine {
    pub name: String,
    /// As in "3W 1L".
    pub tally: String,
    pub change: String,
    /// As in "beat Bo ×2, Cy".
    pub wins: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableLine {
    pub rank: usize,
    pub name: String,
    pub figure: String,
    /// As in "▲2". It may be empty.
    pub movement: String,
}

impl Recap {
    pub fn new(timeline: &Timeline, period: &Period) -> Self {
        let league = &*timeline.league;
        let summary = timeline.summary_of(period.from..=period.to);
        let lines = if summary.games.len() > results::MOST_GAMES { TABLE_LINES } else { PLAYER_LINES };
        let (lined, others) = summary.players.split_at(summary.players.len().min(lines));
        let ResultLines { wins, sentences } = ResultLines::of(league, &summary.games, lined);
        let has_places = summary.games.iter().any(|&game| league.log[game].has_places());
        let line = |(player_period, wins): (&PlayerPeriod, _)| PlayerLine {
            name: league.name_of(player_period.player).to_owned(),
            tally: tally(player_period, has_places),
            change: change(league, player_period.change),
            wins,
        };
        Self {
            league: league.name.clone(),
            look: league.look.clone(),
            period: period.name.clone(),
            size: format!("{}, {}", counted(summary.games.len(), "game"), counted(summary.players.len(), "player")),
            highlights: gain(league, &summary)
                .into_iter()
                .chain(summary.upset.as_ref().map(|it| upset(league, it)))
                .collect(),
            players: lined.iter().zip(wins).map(line).collect(),
            others: (!others.is_empty()).then(|| format!("Also played: {}", named(league, others, ALSO_NAMED))),
            results: sentences,
            table_leads: period.season.is_some(),
            table_heading: period.season.as_ref().map_or("Top of the table", |season| match season.by {
                RankBy::Points => "Top of the season, by points",
                RankBy::Average => "Top of the season, by average",
                RankBy::FreshRating => "Top of the season, by rating",
            }),
            table: match &period.season {
                Some(season) => top_of_season(league, &Season { to: period.to, ..season.clone() }),
                None => top(timeline, period),
            },
        }
    }
}

fn top(timeline: &Timeline, period: &Period) -> Vec<TableLine> {
    let league = &*timeline.league;
    let day_before = period.from.plus_days(-1);
    let before = league.baseline(timeline.standings(day_before), day_before);
    let now = timeline.standings(period.to);
    // If there was no earlier table, every player would be marked "new", so no movement is shown.
    let had_table = before.ranked().next().is_some();
    let line = |player: PlayerIndex| TableLine {
        rank: now.positions[player].rank.unwrap_or(0),
        name: league.name_of(player).to_owned(),
        figure: league.show_standing(&now.records[player]),
        movement: if had_table { post::movement(Movement::of(player, &before, &now)) } else { String::new() },
    };
    now.ranked().take(TABLE_LINES).map(line).collect()
}

fn top_of_season(league: &League, season: &Season) -> Vec<TableLine> {
    let mut lines = league.season_table(season).lines;
    lines.truncate(TABLE_LINES);
    let are_whole = lines.iter().all(|line| number::is_whole(line.total));
    let ranked = lines.into_iter().map_while(|line| {
        let name = league.name_of(line.player).to_owned();
        let figure = match season.by {
            RankBy::FreshRating => league.show_in_table(line.total),
            RankBy::Average => number::fixed(line.total, 2),
            RankBy::Points => number::fixed(line.total, usize::from(!are_whole)),
        };
        Some(TableLine { rank: line.rank?, name, figure, movement: String::new() })
    });
    ranked.collect()
}

/// The "Biggest gain" highlight. Players with the same gain share it.
fn gain(league: &League, summary: &PeriodSummary) -> Option<Highlight> {
    let most = change(league, summary.players.first()?.change);
    let level = summary.players.iter().take_while(|player_period| change(league, player_period.change) == most).count();
    let who = named(league, &summary.players[..level], 3);
    most.starts_with('+').then_some(Highlight { label: "Biggest gain", who, what: most })
}

fn upset(league: &League, upset: &Upset) -> Highlight {
    let team = |side: &UpsetSide| {
        side.players.iter().map(|&player| name::isolated(league.name_of(player))).collect::<Vec<_>>().join(" + ")
    };
    let verb = if upset.sides == 2 { "beat" } else { "finished ahead of" };
    let what = format!("{verb} {}, rated {} higher", team(&upset.loser), number::fixed(upset.gap(), 0));
    Highlight { label: "Biggest upset", who: team(&upset.winner), what }
}

fn named(league: &League, player_periods: &[PlayerPeriod], most: usize) -> String {
    let names: Vec<String> =
        player_periods.iter().take(most).map(|it| name::isolated(league.name_of(it.player))).collect();
    match player_periods.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {} more", names.join(", "), grouped(more)),
    }
}

/// As in "3W 1L". With `has_places` it is "3 wins in 4", since second of four is not a loss.
fn tally(player_period: &PlayerPeriod, has_places: bool) -> String {
    if has_places {
        return format!("{} in {}", counted(player_period.tally[0], "win"), player_period.games);
    }
    let counts = player_period.tally.into_iter().zip(['W', 'D', 'L']).filter(|&(count, _)| count > 0);
    let parts: Vec<String> = counts.map(|(count, letter)| format!("{count}{letter}")).collect();
    if parts.is_empty() { counted(player_period.games, "game") } else { parts.join(" ") }
}

/// How many decimals a recap shows. It is at most one, since a chat message needs no more.
fn decimals(league: &League) -> usize {
    league.system().decimals().min(1)
}

fn change(league: &League, points: f64) -> String {
    number::signed(points, decimals(league))
}
