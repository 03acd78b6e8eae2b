//! An entry in words, for the log, a post or a message.

use crate::game::{Board, Entry, Kind, PlayerId, Press, Seat};
use crate::listed::Listed;
use crate::number;
use crate::systems::Rules;

/// As in "Ann + Bo beat Cy decisively". The date and the note are left to the caller.
pub fn entry<'a>(entry: &Entry, rules: &Rules, name_of: &dyn Fn(PlayerId) -> &'a str) -> String {
    let team = |side: &[Seat]| side.iter().map(|seat| name_of(seat.player)).listed().join(" + ");
    let text = match &entry.kind {
        Kind::Adjustment(points) => {
            let kind = if *points < 0.0 { "Penalty" } else { "Bonus" };
            format!("{kind} of {} for {}", number::plain(points.abs()), team(&entry.seats))
        }
        Kind::Diplomacy(board) => diplomacy(entry, board, &team),
        Kind::Match(terms) if matches!(rules, Rules::Backgammon(_)) => {
            format!("{}, {}-point match", contest(entry, rules, &team), terms.length)
        }
        Kind::Match(_) => contest(entry, rules, &team),
    };
    match entry.unrated.as_deref() {
        None => text,
        Some("") => format!("{text} (unrated)"),
        Some(reason) => format!("{text} (unrated: {reason})"),
    }
}

fn contest(game: &Entry, rules: &Rules, team: &dyn Fn(&[Seat]) -> String) -> String {
    let sides: Vec<&[Seat]> = game.sides().listed();
    let on_time = if game.terms().on_time { " on time" } else { "" };
    if game.is_incomplete() {
        let leavers: Vec<Seat> = game.seats.iter().filter(|seat| seat.left).copied().listed();
        let teams: Vec<String> = sides.iter().map(|side| team(side)).listed();
        return format!("{}, incomplete: {} left", teams.join(" v "), team(&leavers));
    }
    let by_place = crate::order::sorted(sides.len(), &|a, b| sides[a][0].place.cmp(&sides[b][0].place));
    let &[first, second] = &by_place[..] else {
        let places = by_place.iter().map(|&side| format!("{}. {}", sides[side][0].place, team(sides[side])));
        return places.listed().join(", ") + if on_time.is_empty() { "" } else { ", won on time" };
    };
    let (first, second, ladder) = (team(sides[first]), team(sides[second]), matches!(rules, Rules::Ladder(_)));
    match (game.winners(), ladder) {
        (1, true) if game.terms().decisive => format!("{first} beat {second} decisively"),
        (1, true) => format!("{first} beat {second} marginally"),
        (1, false) => format!("{first} beat {second}{on_time}"),
        (_, true) => format!("{first} drew with {second}"),
        (_, false) => format!("{first} tied with {second}"),
    }
}

fn diplomacy(game: &Entry, board: &Board, team: &dyn Fn(&[Seat]) -> String) -> String {
    let winners = game.sides().zip(&board.powers).filter(|(seats, _)| seats[0].place == 1);
    let winners: Vec<String> = winners.map(|(seats, power)| format!("{} ({power})", team(seats))).listed();
    let result = match winners.len() {
        0 => "No winner".to_owned(),
        1 => format!("Solo for {}", winners[0]),
        count => format!("{count}-way draw: {}", winners.join(", ")),
    };
    let press = if board.press == Press::None { "no" } else { board.press.key() };
    format!("{result}; {}, {press} press", board.variant)
}
