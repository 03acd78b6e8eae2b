//! The keeper's regular post: the table, who moved, and the news.

use super::{Block, Corrections, Post};
use crate::analysis::leaderboard::Movement;
use crate::analysis::standings::{Standings, Status};
use crate::analysis::timeline::Timeline;
use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::number::{self, counted, grouped};
use crate::model::player::PlayerIndex;

/// How many days before dropping off the ladder a player is warned.
const WARNING_DAYS: i32 = 14;
/// The most lines in one list of news.
const NEWS_LINES: usize = 30;
const COLUMNS: usize = 7;
/// The name and the badge.
const TEXT_COLUMNS: [usize; 2] = [1, 6];

/// Everything that a post could say. It is computed once, and reused for each length of post that is tried.
pub struct StandingsReport {
    title: String,
    system: &'static str,
    source_of_numbers: Option<&'static str>,
    /// As in "2 new games and movement since 1 Mar 2024".
    period: Option<String>,
    head: [&'static str; COLUMNS],
    lines: Vec<[String; COLUMNS]>,
    provisional: NewsList,
    corrections: NewsList,
    games: NewsList,
    news: [NewsList; 4],
}

struct NewsList {
    heading: &'static str,
    first: Vec<String>,
    count: usize,
}

impl NewsList {
    fn new(heading: &'static str, items: impl ExactSizeIterator<Item = String>) -> Self {
        Self { heading, count: items.len(), first: items.take(NEWS_LINES).collect() }
    }

    fn block(&self, most: usize) -> Option<Block> {
        let mut items: Vec<String> = self.first.iter().take(most).cloned().collect();
        if self.count > items.len() {
            items.push(format!("and {} more", grouped(self.count - items.len())));
        }
        (self.count > 0).then(|| Block::List { heading: self.heading.to_owned(), items })
    }
}

impl StandingsReport {
    /// Builds the report for `day`. Changes of rank and news are measured from `since`.
    pub fn new(timeline: &Timeline, day: Day, since: Option<Cutoff>, corrections: &Corrections) -> Self {
        let league = &*timeline.league;
        let now = timeline.standings(day);
        let before = since.map(|since| league.baseline(timeline.standings_at(since), since.day));
        let mut new = league.rating_order(Cutoff::end_of(day));
        new.retain(|&index| since.is_some_and(|since| !since.includes(index, &league.log[index])));
        let played = new.iter().filter(|&&index| league.log[index].is_game()).count();
        let period =
            |since: Cutoff| format!("{} and movement since {}", counted(played, "new game"), since.day.long_format());
        let about = league.system_info();
        Self {
            title: format!("{}: standings on {}", league.name, day.long_format()),
            system: about.title,
            source_of_numbers: league.rules.explainer().source_of_numbers(),
            period: since.map(period),
            head: ["#", "Player", about.rating, "Change", "Move", "Games", if about.ranks { "Rank" } else { "Note" }],
            lines: now.ranked().map(|player| line(league, player, &now, before.as_ref())).collect(),
            provisional: provisional(league, &now),
            corrections: corrected(league, corrections),
            games: NewsList::new("New games", games(league, new.iter().rev().copied())),
            news: news(league, &now, before.as_ref(), day)
                .map(|(heading, items)| NewsList::new(heading, items.into_iter())),
        }
    }

    pub fn ranked(&self) -> usize {
        self.lines.len()
    }

    pub fn has_new_games(&self) -> bool {
        self.games.count > 0
    }

    /// The sentences that open the post.
    pub fn summary(&self, top: Option<usize>) -> String {
        let part = top.filter(|&top| top < self.ranked()).map(|top| format!("The top {} of ", grouped(top)));
        let period = self.period.as_ref().map(|period| format!(" {period}."));
        let ranked = counted(self.ranked(), "ranked player");
        let source = self.source_of_numbers.map(|source| format!(" {source}")).unwrap_or_default();
        format!("{}. {}{ranked}.{}{source}", self.system, part.unwrap_or_default(), period.unwrap_or_default())
    }

    /// The post without its link. `top` is the most lines of the table, and of each list.
    pub fn post(&self, top: Option<usize>, list_games: bool) -> Post {
        let most = top.unwrap_or(usize::MAX);
        let lists = [&self.provisional, &self.corrections]
            .into_iter()
            .chain(list_games.then_some(&self.games))
            .chain(&self.news);
        let mut blocks = vec![Block::Text(self.summary(top))];
        blocks.extend(self.table(most));
        blocks.extend(lists.filter_map(|list| list.block(most)));
        Post { title: self.title.clone(), blocks, link: None }
    }

    fn table(&self, most: usize) -> Option<Block> {
        let lines = &self.lines[..most.min(self.ranked())];
        // Empty columns are dropped, because a phone's screen is narrow.
        let used: Vec<usize> =
            (0..COLUMNS).filter(|&column| lines.iter().any(|line| !line[column].is_empty())).collect();
        (!lines.is_empty()).then(|| Block::Table {
            head: used.iter().map(|&column| self.head[column].to_owned()).collect(),
            rows: lines.iter().map(|line| used.iter().map(|&column| line[column].clone()).collect()).collect(),
            text_columns: (0..used.len()).filter(|&position| TEXT_COLUMNS.contains(&used[position])).collect(),
        })
    }
}

fn line(league: &League, player: PlayerIndex, now: &Standings, before: Option<&Standings>) -> [String; COLUMNS] {
    let system = league.system();
    let record = &now.records[player];
    let change = before.map_or(0.0, |before| record.rating - before.records[player].rating);
    [
        now.positions[player].rank.unwrap_or(0).to_string(),
        league.name_of(player).to_owned(),
        league.show_standing(record),
        Some(number::signed(change, system.table_decimals()))
            .filter(|text| text.starts_with(['+', '−']))
            .unwrap_or_default(),
        before.map_or(String::new(), |before| movement(Movement::of(player, before, now))),
        grouped(record.games as usize),
        system.badge(record).unwrap_or_default().to_owned(),
    ]
}

fn provisional(league: &League, now: &Standings) -> NewsList {
    let players = now.order.iter().filter(|&&player| now.positions[player].status == Status::Provisional);
    let items =
        players.map(|&player| format!("{} {}", league.name_of(player), league.show_standing(&now.records[player])));
    NewsList::new("No rank until their rating settles", Vec::from_iter(items).into_iter())
}

fn corrected(league: &League, corrections: &Corrections) -> NewsList {
    let mut items = Vec::new();
    if corrections.deleted > 0 {
        let verb = if corrections.deleted == 1 { "has" } else { "have" };
        items.push(format!("{} {verb} been deleted", counted(corrections.deleted, "earlier result")));
    }
    items.extend(games(league, corrections.entries.iter().rev().copied()));
    NewsList::new("Corrected since the last post", items.into_iter())
}

pub fn movement(movement: Movement) -> String {
    match movement {
        Movement::None => String::new(),
        Movement::Up(places) => format!("▲{places}"),
        Movement::Down(places) => format!("▼{places}"),
        Movement::New => "new".to_owned(),
        Movement::Back => "back".to_owned(),
    }
}

fn games(league: &League, indices: impl ExactSizeIterator<Item = usize>) -> impl ExactSizeIterator<Item = String> {
    let describe = league.describer();
    indices.map(|index| &league.log[index]).map(move |entry| game(league, entry, &describe(entry)))
}

fn game(league: &League, entry: &Entry, words: &str) -> String {
    let text = format!("{}: {words}", entry.date.long_format());
    // If notes are shared, a bonus or penalty shows its note as the reason. A game's note may be long, so it is left
    // for readers to find through the link.
    if !league.share_notes || entry.is_game() || entry.note.is_empty() {
        text
    } else {
        format!("{text} ({})", entry.note)
    }
}

fn news(league: &League, now: &Standings, before: Option<&Standings>, day: Day) -> [(&'static str, Vec<String>); 4] {
    let system = league.system();
    let [mut promoted, mut demoted, mut leaving, mut gone] = [const { Vec::new() }; 4];
    for &id in &now.order {
        let name = league.name_of(id);
        let record = &now.records[id];
        let status = now.positions[id].status;
        let last_day = system.last_active_day(record).filter(|last| last.days_since(day) <= WARNING_DAYS);
        if let (Status::Active, Some(last)) = (status, last_day) {
            leaving.push(format!("{name} needs a game by {}", last.long_format()));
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
