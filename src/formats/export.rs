//! A league as CSV that a spreadsheet opens properly, and that import reads with no questions.

use super::import;
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::{Entry, Kind, Seat};
use crate::model::number;
use crate::systems::Games;

/// Every entry, in the order of entry: a row for each game, or for each player if any game has more than two sides.
pub fn log(league: &League) -> String {
    let by_seat = league.log.iter().any(|entry| entry.side_count() > 2);
    let header = match league.about().games {
        Games { board: true, .. } => {
            "game,date,player,power,result,played,press,variant,factor,unrated,note,adjustment"
        }
        Games { leavers: false, .. } => "date,player1,player2,result,unrated,note,adjustment",
        _ if by_seat => "game,date,player,side,place,left,timeout,unrated,note,adjustment",
        Games { lengths: false, .. } => "date,player1,player2,result,left,unrated,note,adjustment",
        _ => "date,player1,player2,result,length,left,unrated,note,adjustment",
    };
    let mut sheet = Csv::new(header);
    for (index, entry) in league.log.iter().enumerate() {
        if header.starts_with("game") {
            for (position, seat) in entry.seats.iter().enumerate() {
                sheet.row(&|column| match column {
                    "game" => (index + 1).to_string(),
                    "note" if position > 0 => String::new(),
                    _ => seat_cell(league, entry, seat, column),
                });
            }
        } else {
            sheet.row(&|column| pair_cell(league, entry, column));
        }
    }
    sheet.text
}

/// What each player opened with. Together with the log, that is the whole history.
pub fn players(league: &League) -> String {
    let mut sheet = Csv::new("player,rating,games,experience,last played,joined,retired");
    // A name seen only in unrated games comes back with the log.
    let is_member = |(player, joined): &(&Player, Option<Day>)| joined.is_some() || !player.is_only_a_name();
    for (player, joined) in league.players.iter().zip(days_joined(league)).filter(is_member) {
        sheet.row(&|column| player_cell(player, joined, column));
    }
    sheet.text
}

/// The table on a day, which can also be imported as another league's opening standings.
pub fn standings(league: &League, day: Day) -> String {
    let mut sheet = Csv::new(match league.about().games {
        Games { lengths: true, .. } => "rank,player,rating,games,wins,losses,experience,last played,joined,retired",
        _ => "rank,player,rating,games,wins,draws,losses,last played,joined,retired",
    });
    let (standings, joined) = (league.standings(day), days_joined(league));
    for &id in &standings.order {
        let record = &standings.records[id];
        let now = Player {
            rating: Some(record.rating),
            games: record.games,
            experience: record.experience,
            last_played: record.last_played,
            ..league.players[id].clone()
        };
        sheet.row(&|column| match column {
            "rank" => standings.positions[id].rank.map_or(String::new(), |rank| rank.to_string()),
            "wins" => record.wins.to_string(),
            "draws" => record.draws.to_string(),
            "losses" => record.losses.to_string(),
            _ => player_cell(&now, joined[id], column),
        });
    }
    sheet.text
}

/// Someone who came with a game joined on the day of their first.
fn days_joined(league: &League) -> Vec<Option<Day>> {
    let mut days: Vec<Option<Day>> = league.players.iter().map(|player| player.joined).collect();
    for entry in league.log.iter().filter(|entry| entry.unrated.is_none()) {
        for seat in entry.seats.iter().filter(|seat| league.players[seat.player].joined.is_none()) {
            days[seat.player] = Some(days[seat.player].map_or(entry.date, |day| day.min(entry.date)));
        }
    }
    days
}

fn player_cell(player: &Player, joined: Option<Day>, column: &str) -> String {
    let date = |day: Option<Day>| day.map_or(String::new(), |day| day.to_string());
    match column {
        "player" => text(player.name.text()),
        "rating" => player.rating.map_or(String::new(), figure),
        "games" => player.games.to_string(),
        "experience" => player.experience.to_string(),
        "last played" => date(player.last_played),
        "joined" => date(joined),
        _ if player.retired == Some(Day::FIRST) => yes_if(true),
        _ => date(player.retired),
    }
}

fn pair_cell(league: &League, entry: &Entry, column: &str) -> String {
    let team = |wanted: &dyn Fn(&Seat) -> bool| {
        let names: Vec<&str> =
            entry.seats.iter().filter(|seat| wanted(seat)).map(|seat| league.name_of(seat.player)).collect();
        text(&names.join(" + "))
    };
    // `timeout` is always player1's win.
    let first = u8::from(entry.terms().on_time && entry.seats[0].place > 1);
    match column {
        "player1" => team(&|seat| seat.side == first),
        "player2" => team(&|seat| seat.side != first),
        "left" => team(&|seat| seat.left),
        "length" if entry.is_game() => entry.terms().length.to_string(),
        "result" if entry.is_game() => match league.about().games {
            Games { margins: true, .. } => entry.verdict().key(),
            _ if entry.is_incomplete() => "incomplete",
            _ if entry.terms().on_time => "timeout",
            _ if entry.winners() > 1 => "tie",
            _ if entry.seats[0].place == 1 => "win",
            _ => "loss",
        }
        .to_owned(),
        _ => entry_cell(entry, column),
    }
}

fn seat_cell(league: &League, entry: &Entry, seat: &Seat, column: &str) -> String {
    match (&entry.kind, column) {
        (_, "player") => text(league.name_of(seat.player)),
        (Kind::Diplomacy(board), "power") => text(&board.powers[usize::from(seat.side)]),
        (Kind::Diplomacy(_), "result") if seat.place > 1 => "loss".to_owned(),
        (Kind::Diplomacy(_), "result") => if entry.winners() == 1 { "solo" } else { "draw" }.to_owned(),
        (Kind::Diplomacy(_), "played") => number::plain(seat.played),
        (Kind::Diplomacy(board), "press") => board.press.key().to_owned(),
        (Kind::Diplomacy(board), "variant") => text(&board.variant),
        (Kind::Diplomacy(board), "factor") => board.factor.map_or(String::new(), number::plain),
        (Kind::Match(_), "side") => (seat.side + 1).to_string(),
        (Kind::Match(_), "place") if !entry.is_incomplete() => seat.place.to_string(),
        (Kind::Match(_), "left") => yes_if(seat.left),
        (Kind::Match(terms), "timeout") => yes_if(terms.on_time && seat.place == 1),
        _ => entry_cell(entry, column),
    }
}

fn entry_cell(entry: &Entry, column: &str) -> String {
    match (column, &entry.kind, entry.unrated.as_deref()) {
        ("date", ..) => entry.date.to_string(),
        ("note", ..) => text(&entry.note),
        ("adjustment", Kind::Adjustment(points), _) => figure(*points),
        ("unrated", _, Some("")) => yes_if(true),
        ("unrated", _, Some(reason)) if import::reads_as_reason(reason) => text(reason),
        ("unrated", _, Some(reason)) => text(&format!("yes: {reason}")),
        _ => String::new(),
    }
}

fn yes_if(set: bool) -> String {
    if set { "yes" } else { "" }.to_owned()
}

/// Never with exactly three decimals, which half the world reads as thousands.
fn figure(value: f64) -> String {
    let text = number::plain(value);
    if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) { text + "0" } else { text }
}

/// What the keeper typed, as a cell that stays text.
fn text(typed: &str) -> String {
    let guard = if needs_guard(typed) { "'" } else { "" };
    // A line that starts with a mark could be taken for a comment or a forum's tag.
    if typed.contains([',', ';', '"', '\t', '\n', '\r']) || typed.starts_with(['#', '[', '`']) {
        format!("\"{guard}{}\"", typed.replace('"', "\"\""))
    } else {
        format!("{guard}{typed}")
    }
}

/// Whether a spreadsheet would run this as a formula, or turn it into a number, a date or a truth value.
fn needs_guard(typed: &str) -> bool {
    let bare = typed.trim_start_matches('\'');
    let is_figures = bare.starts_with(|c: char| c.is_ascii_digit())
        && bare.bytes().all(|byte| b"0123456789.,:/-+%eE ".contains(&byte));
    bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || is_figures
        || bare.eq_ignore_ascii_case("true")
        || bare.eq_ignore_ascii_case("false")
}

/// A cell without the apostrophe that kept it text.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|typed| needs_guard(typed)).unwrap_or(cell)
}

struct Csv {
    header: &'static str,
    text: String,
}

impl Csv {
    /// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    fn new(header: &'static str) -> Self {
        Self { header, text: format!("\u{feff}{header}\r\n") }
    }

    fn row(&mut self, cell: &dyn Fn(&str) -> String) {
        for column in self.header.split(',') {
            self.text.push_str(&cell(column));
            self.text.push(',');
        }
        self.text.pop();
        self.text.push_str("\r\n");
    }
}
