//! Who is where, and who moved?

use std::sync::Arc;

use crate::league::sample;
use crate::league::standings::{Standings, Status};
use crate::model::day::Day;
use crate::model::game::PlayerIndex;
use crate::model::{name, number};
use crate::systems::Rules;
use crate::ui::chunks::chunked;
use crate::ui::kit::{
    self, Form, Table, Values, View, all, announced, button, group, heading, keyed, link, nothing, paged, para, span,
    text,
};
use crate::ui::opened::{Opened, Source};
use crate::ui::parts::safety;
use crate::ui::route::Tab;

/// Movement is counted over this many days, up to the latest entry.
const RECENT_DAYS: i32 = 30;
const PAGE: usize = 100;
const MATCHES_PAGE: usize = 10;

/// The table on one day, and the earlier one that movement is counted from.
struct Board {
    opened: Opened,
    now: Standings,
    earlier: Option<(Day, Standings)>,
}

pub fn tab(opened: &Opened) -> View {
    if opened.league.players.is_empty() {
        let invitation = para(
            "empty",
            "No players yet. Record a game and its names become players, or add players with the ratings they have now.",
        );
        return all(vec![invitation, actions(opened)]);
    }
    let form = Form::in_address(Values::parse(&format!("on={}", opened.day)));
    let date = if opened.source == Source::Standings { nothing() } else { form.field("on", "Table as of").date() };
    let filters = group("row filters", vec![form.field("find", "Find a player").search(), date]);
    let own = opened.clone();
    let tables = keyed(
        move || form.get("on"),
        move || {
            let mut reader = form.reader();
            let day = reader.optional_day("on").filter(|_| own.source != Source::Standings);
            let day = reader.finish(day).flatten().unwrap_or(own.day);
            let sheet = Arc::new(Board::on(Opened { day, ..own.clone() }));
            keyed(move || form.get("find"), move || tables(&sheet, form))
        },
    );
    all(vec![group("card standings", vec![filters, tables]), actions(opened)])
}

chunked!(keeping, static KEEPERS_ACTIONS: fn(&Opened) -> View = keepers_actions);

fn actions(opened: &Opened) -> View {
    let own = opened.clone();
    if opened.is_stored() { kit::from_chunk(&KEEPERS_ACTIONS, move |draw| draw(&own)) } else { nothing() }
}

fn keepers_actions(opened: &Opened) -> View {
    let to = |class: &'static str, tab: Tab, label: &str| link(class, &opened.href(&tab), label);
    let mut actions =
        vec![to("button primary", Tab::Record, "Record a game"), to("button", Tab::AddPlayer, "Add a player")];
    if opened.league.log.is_empty() {
        actions.push(to("button", Tab::Import, "Import"));
    }
    let waiting = safety::backup_status(&opened.league.id)
        .filter(|_| !sample::is_sample(&opened.league) && !opened.league.players.is_empty());
    let backup = waiting.map_or_else(nothing, |status| {
        group("actions", vec![span("hint", &status), safety::backup_button("quiet", &opened.league)])
    });
    all(vec![group("actions", actions), backup])
}

fn tables(sheet: &Arc<Board>, form: Form) -> View {
    let (league, wanted) = (&sheet.opened.league, name::key_of(&form.get("find")));
    let groups = [
        (Status::Active, "Standings"),
        (Status::OffLadder, "Off the ladder, with their scores kept"),
        (Status::Retired, "Retired"),
    ];
    let (mut views, mut found) = (Vec::new(), 0);
    for (status, label) in groups {
        let listed = |&id: &PlayerIndex| {
            sheet.now.positions[id].status == status && league.players[id].name.key().contains(&wanted)
        };
        let players: Vec<PlayerIndex> = sheet.now.order.iter().copied().filter(listed).collect();
        found += players.len();
        if !players.is_empty() {
            let sheet = Arc::clone(sheet);
            views.push(if status == Status::Active { nothing() } else { heading(label) });
            views.push(paged(players.len(), if wanted.is_empty() { PAGE } else { MATCHES_PAGE }, move |rows| {
                sheet.table(label, &players[rows])
            }));
        }
    }
    let mut summary = format!("{} on {}.", number::counted(found, "player"), sheet.opened.day.spelled());
    if let Some((since, _)) = sheet.earlier {
        summary += &format!(" Movement is since {}.", since.spelled());
    }
    let later = league.log.iter().filter(|entry| entry.date > sheet.opened.day).count();
    if later > 0 {
        summary += &format!(" The log has {} dated later.", number::counted(later, "game"));
    }
    let dormant =
        sheet.now.positions.iter().all(|position| position.rank.is_none()) && sheet.opened.source != Source::Standings;
    let last_day = league.last_day().filter(|&last| dormant && last < sheet.opened.day);
    let look_back = last_day.map_or_else(nothing, |last| {
        button("", &format!("Nobody is active. See {}", last.spelled()), move || form.set("on", &last.to_string()))
    });
    all(vec![announced("", para("hint", &summary)), look_back, all(views)])
}

impl Board {
    fn on(opened: Opened) -> Self {
        let league = &opened.league;
        let latest = league.log.iter().map(|entry| entry.date).filter(|&date| date <= opened.day).max();
        let earlier = latest.map(|latest| latest.plus_days(-RECENT_DAYS)).map(|since| (since, league.standings(since)));
        Self { now: league.standings(opened.day), earlier, opened }
    }

    fn table(&self, caption: &str, players: &[PlayerIndex]) -> View {
        let rules = &self.opened.league.rules;
        let rating = if matches!(rules, Rules::Ladder(_)) { "Score" } else { "Rating" };
        let mut table = Table::new("ranking", caption).columns(&[
            ("#", "rank"),
            ("Player", "name"),
            (rating, "rating"),
            ("Games", "roomy"),
        ]);
        if self.has_log() {
            table.column("Record", "roomy");
        }
        if self.earlier.is_some() {
            table.column("Move", "");
        }
        for &player in players {
            table.row("", self.row(player));
        }
        table.view()
    }

    fn has_log(&self) -> bool {
        self.opened.source != Source::Standings
    }

    fn row(&self, player: PlayerIndex) -> Vec<View> {
        let (league, record, rank) = (&self.opened.league, &self.now.records[player], self.now.positions[player].rank);
        let small = |words: &str| span("small", words);
        let beside_rating = match league.rules {
            Rules::Jdpr(_) if self.has_log() => format!("YARS {}", number::signed(record.running_total, 1)),
            Rules::Ladder(_) => league.system().badge(record).unwrap_or_default().to_owned(),
            _ => String::new(),
        };
        let badge = league.system().badge(record).filter(|badge| *badge != beside_rating).unwrap_or_default();
        let (mut games, results) =
            (number::counted(record.games as usize, "game"), super::player::results(record, &league.rules));
        if self.has_log() {
            games += &format!(": {}", results.replace(' ', "\u{a0}"));
        }
        let mut cells = vec![
            text(&rank.map_or("–".to_owned(), |rank| rank.to_string())),
            all(vec![self.opened.player_link(player), span("small cramped", &games), small(badge)]),
            all(vec![text(&self.opened.rating(record.rating)), small(&beside_rating)]),
            text(&record.games.to_string()),
        ];
        if self.has_log() {
            cells.push(text(&results));
        }
        if let Some((_, earlier)) = &self.earlier {
            let places = match (earlier.positions[player], rank) {
                (old, _) if old.status == Status::NotYetJoined => "new".to_owned(),
                (old, Some(new)) => match old.rank {
                    Some(old) if old > new => format!("up {}", old - new),
                    Some(old) if old < new => format!("down {}", new - old),
                    Some(_) => String::new(),
                    None => "back".to_owned(),
                },
                _ => String::new(),
            };
            let points = kit::change(record.rating - earlier.records[player].rating, league.system().decimals().min(1));
            cells.push(all(vec![points, small(&places)]));
        }
        cells
    }
}
