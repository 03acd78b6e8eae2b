//! The keeper's regular post: the table, who moved, and the news.

use super::{Block, Post};
use crate::league::leaderboard::Movement;
use crate::league::standings::{Standings, Status};
use crate::league::{Cutoff, League, describe};
use crate::model::day::Day;
use crate::model::game::PlayerIndex;
use crate::model::number::{self, counted, grouped};

/// How long before dropping off the ladder a player is warned.
const WARNING_DAYS: i32 = 14;
/// The most lines in one list of news.
const NEWS_LINES: usize = 30;

/// What a post covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coverage {
    pub day: Day,
    /// Movement and news are counted from here.
    pub since: Option<Cutoff>,
    /// Only this many lines of the table, and of each list of news.
    pub top: Option<usize>,
    pub list_games: bool,
}

/// The post without its link.
pub fn of_standings(league: &League, coverage: Coverage) -> Post {
    let now = league.standings(coverage.day);
    let before = coverage.since.map(|since| league.standings_at(since));
    let ranked: Vec<PlayerIndex> = now.ranked().collect();
    let shown = &ranked[..coverage.top.unwrap_or(usize::MAX).min(ranked.len())];
    let mut games = league.rating_order(Cutoff::end_of(coverage.day));
    games.retain(|&index| coverage.since.is_some_and(|since| !since.includes(index, &league.log[index])));

    let mut summary = format!("{}. ", league.about().title);
    if shown.len() < ranked.len() {
        summary += &format!("The top {} of ", grouped(shown.len()));
    }
    summary += &counted(ranked.len(), "ranked player");
    if let Some(since) = coverage.since {
        let played = games.iter().filter(|&&index| league.log[index].is_game()).count();
        summary += &format!(". {} and movement since {}", counted(played, "new game"), since.day.spelled());
    }
    let mut blocks = vec![Block::Text(summary + ".")];
    if !shown.is_empty() {
        blocks.push(table(league, shown, &now, before.as_ref()));
    }

    let most = coverage.top.map_or(NEWS_LINES, |top| top.min(NEWS_LINES));
    let mut list = |heading: &str, mut items: Vec<String>, count: usize| {
        items.truncate(most);
        if count > items.len() {
            items.push(format!("and {} more", grouped(count - items.len())));
        }
        if count > 0 {
            blocks.push(Block::List { heading: heading.to_owned(), items });
        }
    };
    if coverage.list_games {
        list("New games", games.iter().rev().take(most).map(|&index| game(league, index)).collect(), games.len());
    }
    for (heading, items) in news(league, &now, before.as_ref(), coverage.day) {
        let count = items.len();
        list(heading, items, count);
    }
    Post { title: format!("{}: standings on {}", league.name, coverage.day.spelled()), blocks, link: None }
}

fn table(league: &League, shown: &[PlayerIndex], now: &Standings, before: Option<&Standings>) -> Block {
    let (system, mut lines) = (league.system(), Vec::new());
    for &id in shown {
        let (record, rank) = (&now.records[id], now.positions[id].rank.unwrap_or(0));
        let change = before.map_or(0.0, |before| record.rating - before.records[id].rating);
        lines.push([
            rank.to_string(),
            league.name_of(id).to_owned(),
            number::fixed(record.rating, system.decimals()),
            if change == 0.0 { String::new() } else { number::signed(change, system.decimals()) },
            before.map_or(String::new(), |before| movement(league.movement(id, before, now))),
            grouped(record.games as usize),
            system.badge(record).unwrap_or_default().to_owned(),
        ]);
    }
    let (rating, badge) = (league.about().rating, if league.about().ranks { "Rank" } else { "Note" });
    let (mut head, mut rows, mut text_columns) = (Vec::new(), vec![Vec::new(); lines.len()], Vec::new());
    for (column, label) in ["#", "Player", rating, "Change", "Move", "Games", badge].into_iter().enumerate() {
        // Width is scarce on a phone.
        if lines.iter().all(|line| line[column].is_empty()) {
            continue;
        }
        if label == "Player" || label == badge {
            text_columns.push(head.len());
        }
        head.push(label.to_owned());
        for (row, line) in rows.iter_mut().zip(&mut lines) {
            row.push(std::mem::take(&mut line[column]));
        }
    }
    Block::Table { head, rows, text_columns }
}

fn movement(movement: Movement) -> String {
    match movement {
        Movement::None => String::new(),
        Movement::Up(places) => format!("▲{places}"),
        Movement::Down(places) => format!("▼{places}"),
        Movement::New => "new".to_owned(),
        Movement::Back => "back".to_owned(),
    }
}

fn game(league: &League, index: usize) -> String {
    let entry = &league.log[index];
    let text = format!("{}: {}", entry.date.spelled(), describe::entry(entry, &league.rules, &|id| league.name_of(id)));
    // A bonus or penalty needs its reason. A game's note may be long, and is a tap away.
    if entry.is_game() || entry.note.is_empty() { text } else { format!("{text} ({})", entry.note) }
}

fn news(league: &League, now: &Standings, before: Option<&Standings>, day: Day) -> [(&'static str, Vec<String>); 4] {
    let system = league.system();
    let [mut promoted, mut demoted, mut leaving, mut gone] = [const { Vec::new() }; 4];
    for &id in &now.order {
        let (name, record, status) = (league.name_of(id), &now.records[id], now.positions[id].status);
        let last_day = system.last_active_day(record).filter(|last| last.days_since(day) <= WARNING_DAYS);
        if let (Status::Active, Some(last)) = (status, last_day) {
            leaving.push(format!("{name} needs a game by {}", last.spelled()));
        }
        let Some(before) = before else { continue };
        if status == Status::OffLadder && before.positions[id].status == Status::Active {
            gone.push(format!("{name}, who keeps a score of {}", number::fixed(record.rating, system.decimals())));
        }
        let old = &before.records[id];
        match system.badge(record) {
            badge if status != Status::Active || badge == system.badge(old) => {}
            Some(badge) if record.rating < old.rating => demoted.push(format!("{name} is now {badge}")),
            badge => promoted.push(format!("{name} is now {}", badge.unwrap_or("fully rated"))),
        }
    }
    [("Promotions", promoted), ("Demotions", demoted), ("About to drop off", leaving), ("Dropped off", gone)]
}
