//! Exports a league as tables that a spreadsheet opens properly, and that the importer can read back without questions.

mod table;
// A crate that only rates games should not have to compile a writer of workbooks.
#[cfg(any(test, feature = "page"))]
pub mod xlsx;

use self::table::ExportCell;
pub use self::table::ExportTable;
use crate::import::cells::values;
use crate::import::origin::{ExportOrigin, Holds};
use crate::import::{openings, origin};
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::{Entry, EntryKind, Seat};
use crate::model::game_kind::GameKind;
use crate::model::guest::Guest;
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::systems::GameFeatures;

/// Every entry, in the order of entry. It has a row for each game, or for each player if any game has more than two sides
/// or more than one guest.
pub fn log(league: &League) -> ExportTable {
    signed(entries(league), &ExportOrigin::of(league, Holds::Log))
}

/// The log as members may see it, as text to paste into a sheet that a live league reads.
pub fn log_to_paste(league: &League) -> String {
    let league = league.for_members();
    signed(entries(&league), &ExportOrigin::of_lone_log(&league)).tab_separated()
}

fn entries(league: &League) -> ExportTable {
    let by_seat =
        league.log.iter().any(|entry| entry.side_count() > 2 || called_guest(league, &entry.seats).count() > 1);
    let games = league.system_info().games;
    let headings = match games {
        GameFeatures { board: true, .. } => {
            "game,date,player,guest rating,guest games,power,result,centres,eliminated,points,score,played,press,variant,factor,kind,unrated,note,adjustment"
        }
        _ if by_seat => {
            "game,date,player,guest rating,guest games,side,place,margin,score,length,left,timeout,kind,unrated,note,adjustment"
        }
        _ => {
            "date,player1,player2,guest rating,guest games,result,score,length,left,timeout,kind,unrated,note,adjustment"
        }
    };
    // A league that has changed its system may hold details that the current system ignores. They are exported too.
    let any = |has: fn(&Entry) -> bool| league.log.iter().any(has);
    let is_wanted = |heading: &&str| match *heading {
        "guest rating" => league.players.iter().any(|player| is_called_guest(&player.name)),
        "guest games" => league.players.iter().filter_map(|player| player.name.guest()?.games).next().is_some(),
        "score" => any(|entry| !entry.score.is_empty()),
        "kind" => any(|entry| entry.game_kind.is_some()),
        "centres" => any(|entry| !entry.holdings.is_empty()),
        "eliminated" => any(|entry| entry.holdings.iter().any(|holding| holding.out_in.is_some())),
        "points" => any(|entry| entry.seats.iter().any(|seat| seat.points.is_some())),
        "margin" => any(|entry| entry.terms().decisive),
        "length" => games.lengths || any(|entry| entry.terms().length != 1),
        "left" => games.leavers,
        "timeout" => by_seat || any(|entry| entry.terms().on_time) && (games.margins || any(|it| it.terms().decisive)),
        _ => true,
    };
    let headings: Vec<&str> = headings.split(',').filter(is_wanted).collect();
    let mut rows = Vec::with_capacity(league.log.len());
    for (index, entry) in league.log.iter().enumerate() {
        if headings[0] != "game" {
            rows.push(row(&headings, |column| pair_cell(league, entry, column)));
            continue;
        }
        for (position, seat) in entry.seats.iter().enumerate() {
            rows.push(row(&headings, |column| match column {
                "game" => ExportCell::Number((index + 1) as f64),
                "note" | "score" if position > 0 => ExportCell::Empty,
                _ => seat_cell(league, entry, seat, column),
            }));
        }
    }
    ExportTable { name: "Log", headings, rows }
}

/// Each player's opening rating and counts. Together with the log, this table is the league's whole history.
pub fn players(league: &League) -> ExportTable {
    let mut headings = vec!["player", "rating", "games", "experience", "last played", "joined", "retired"];
    headings.extend(league.players.iter().any(|player| !player.former_names.is_empty()).then_some("former names"));
    // A mere name that is seen only in unrated games is left out, since importing the log creates them again.
    let is_member = |(player, joined): &(&Player, Option<Day>)| {
        joined.is_some() || !player.is_only_a_name() || !player.former_names.is_empty()
    };
    let members =
        league.players.iter().zip(days_joined(league)).filter(|(player, _)| !player.name.is_guest()).filter(is_member);
    let rows = members.map(|(player, joined)| row(&headings, |column| player_cell(player, joined, column))).collect();
    signed(ExportTable { name: "Players", headings, rows }, &ExportOrigin::of(league, Holds::Players))
}

/// The table on a day, which can also be imported as another league's opening standings.
pub fn standings(league: &League, day: Day) -> ExportTable {
    let headings = match league.system_info().games {
        GameFeatures { lengths: true, .. } => {
            "rank,player,rating,games,wins,losses,experience,last played,joined,retired"
        }
        _ => "rank,player,rating,games,wins,draws,losses,last played,joined,retired",
    };
    let headings = Vec::from_iter(headings.split(','));
    let standings = league.standings(day);
    let joined = days_joined(league);
    let line = |&index: &PlayerIndex| {
        let record = &standings.records[index];
        let now = Player {
            rating: Some(record.rating),
            games: record.games,
            experience: record.experience,
            last_played: record.last_played,
            ..league.players[index].clone()
        };
        row(&headings, |column| match column {
            "rank" => standings.positions[index].rank.map_or(ExportCell::Empty, |rank| ExportCell::Number(rank as f64)),
            "wins" => ExportCell::Number(record.wins.into()),
            "draws" => ExportCell::Number(record.draws.into()),
            "losses" => ExportCell::Number(record.losses.into()),
            _ => player_cell(&now, joined[index], column),
        })
    };
    let rows = standings.order.iter().map(line).collect();
    let holds = Holds::Standings { day: day.to_string(), entries: league.log.len() };
    signed(ExportTable { name: "Standings", headings, rows }, &ExportOrigin::of(league, holds))
}

fn row(headings: &[&str], cell: impl Fn(&str) -> ExportCell) -> Vec<ExportCell> {
    headings.iter().map(|heading| cell(heading)).collect()
}

/// Adds the last columns, whose first cells hold the league's name and settings.
fn signed(mut table: ExportTable, origin: &ExportOrigin) -> ExportTable {
    for cell in origin.cells() {
        let mut cell = Some(cell);
        table.headings.push(origin::HEADING);
        table.rows.iter_mut().for_each(|row| row.push(cell.take().map_or(ExportCell::Empty, ExportCell::Text)));
    }
    table
}

/// The day on which each player joined. A player created by recording a game joined on the day of their first game.
fn days_joined(league: &League) -> Vec<Option<Day>> {
    league.players.iter().zip(openings::first_days(league)).map(|(player, first)| player.joined.or(first)).collect()
}

fn player_cell(player: &Player, joined: Option<Day>, column: &str) -> ExportCell {
    let date = |day: Option<Day>| day.map_or(ExportCell::Empty, ExportCell::Date);
    match column {
        "player" => text(player.name.text()),
        "rating" => number(player.rating),
        "games" => ExportCell::Number(player.games.into()),
        "experience" => ExportCell::Number(player.experience.into()),
        "last played" => date(player.last_played),
        "joined" => date(joined),
        "former names" => team(player.former_names.iter().map(Name::text)),
        _ if player.retired == Some(Day::FIRST) => yes_if(true),
        _ => date(player.retired),
    }
}

fn pair_cell(league: &League, entry: &Entry, column: &str) -> ExportCell {
    let those = |wanted: &dyn Fn(&Seat) -> bool| {
        team(entry.seats.iter().filter(|seat| wanted(seat)).map(|seat| name_cell(league, seat)))
    };
    // The importer reads `timeout` as a win for player1, so the winner on time is written first.
    let first = u8::from(entry.terms().on_time && entry.seats[0].place > 1);
    match column {
        "player1" => those(&|seat| seat.side == first),
        "player2" => those(&|seat| seat.side != first),
        "guest rating" | "guest games" => guest_cell(league, &entry.seats, column),
        "left" => those(&|seat| seat.left),
        "score" if first == 1 => text(&entry.score.of_sides(&[1, 0]).to_string()),
        "timeout" => yes_if(entry.terms().on_time),
        "result" if entry.is_game() => text(match league.system_info().games {
            games if games.margins || entry.terms().decisive => {
                if first == 1 { entry.verdict().opposite() } else { entry.verdict() }.key()
            }
            _ if entry.is_incomplete() => "incomplete",
            _ if entry.terms().on_time => "timeout",
            _ if entry.winners() > 1 => "tie",
            _ if entry.seats[0].place == 1 => "win",
            _ => "loss",
        }),
        _ => entry_cell(entry, column),
    }
}

fn seat_cell(league: &League, entry: &Entry, seat: &Seat, column: &str) -> ExportCell {
    let holding = entry.holdings.get(usize::from(seat.side));
    match (&entry.kind, column) {
        (_, "player") => text(name_cell(league, seat)),
        (_, "guest rating" | "guest games") => guest_cell(league, &[*seat], column),
        (EntryKind::Diplomacy(board), "power") => text(&board.powers[usize::from(seat.side)]),
        (EntryKind::Diplomacy(_), "result") if seat.place > 1 => text("loss"),
        (EntryKind::Diplomacy(_), "result") => text(if entry.winners() == 1 { "solo" } else { "draw" }),
        (EntryKind::Diplomacy(_), "centres") => number(holding.map(|holding| holding.centres)),
        (EntryKind::Diplomacy(_), "eliminated") => number(holding.and_then(|holding| holding.out_in)),
        (EntryKind::Diplomacy(_), "points") => number(seat.points),
        (EntryKind::Diplomacy(_), "played") => ExportCell::Number(seat.played),
        (EntryKind::Diplomacy(board), "press") => text(board.press.key()),
        (EntryKind::Diplomacy(board), "variant") => text(&board.variant),
        (EntryKind::Diplomacy(board), "factor") => number(board.factor),
        (EntryKind::Match(_), "side") => ExportCell::Number((seat.side + 1).into()),
        (EntryKind::Match(_), "place") if !entry.is_incomplete() => ExportCell::Number(seat.place.into()),
        (EntryKind::Match(terms), "margin") if terms.decisive && seat.place == 1 => text("dv"),
        (EntryKind::Match(_), "left") => yes_if(seat.left),
        (EntryKind::Match(terms), "timeout") => yes_if(terms.on_time && seat.place == 1),
        _ => entry_cell(entry, column),
    }
}

fn name_cell<'a>(league: &'a League, seat: &Seat) -> &'a str {
    if league.is_guest(seat.player) { Guest::WORD } else { league.name_of(seat.player) }
}

/// Whether a file calls this person "guest", either as a guest or by their own name.
fn is_called_guest(name: &Name) -> bool {
    name.is_guest() || name.key() == Guest::WORD
}

fn called_guest<'a>(league: &'a League, seats: &[Seat]) -> impl Iterator<Item = &'a Name> {
    seats.iter().map(|seat| &league.players[seat.player].name).filter(|name| is_called_guest(name))
}

/// What is stated about the one person in these seats who is called "guest".
fn guest_cell(league: &League, seats: &[Seat], column: &str) -> ExportCell {
    match (called_guest(league, seats).next().map(Name::guest), column) {
        (Some(Some(guest)), "guest rating") => number(guest.rating),
        (Some(Some(guest)), _) => number(guest.games),
        (Some(None), "guest rating") => text(Guest::NOT_A_GUEST),
        _ => ExportCell::Empty,
    }
}

fn entry_cell(entry: &Entry, column: &str) -> ExportCell {
    match (column, &entry.kind, entry.unrated.as_deref()) {
        ("date", ..) => ExportCell::Date(entry.date),
        ("kind", ..) => text(entry.game_kind.as_ref().map_or("", GameKind::text)),
        ("note", ..) => text(&entry.note),
        ("score", ..) => text(&entry.score.to_string()),
        ("length", EntryKind::Match(terms), _) => ExportCell::Number(terms.length.into()),
        ("adjustment", EntryKind::Adjustment(points), _) => ExportCell::Number(*points),
        ("unrated", _, Some("")) => yes_if(true),
        ("unrated", _, Some(reason)) if values::unrated(reason) == Some(reason) => text(reason),
        // The importer would misread a bare reason such as "no", so the reason gets a prefix.
        ("unrated", _, Some(reason)) => text(&format!("yes: {reason}")),
        _ => ExportCell::Empty,
    }
}

fn team<'a>(names: impl Iterator<Item = &'a str>) -> ExportCell {
    text(&names.collect::<Vec<_>>().join(" + "))
}

fn number(value: Option<impl Into<f64>>) -> ExportCell {
    value.map_or(ExportCell::Empty, |value| ExportCell::Number(value.into()))
}

fn yes_if(set: bool) -> ExportCell {
    text(if set { "yes" } else { "" })
}

fn text(text: &str) -> ExportCell {
    if text.is_empty() { ExportCell::Empty } else { ExportCell::Text(text.to_owned()) }
}
