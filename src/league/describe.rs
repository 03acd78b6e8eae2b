//! Entries, ratings and records in words, for the screens, a post or a message.

use std::cmp::Reverse;

use super::{Draft, League};
use crate::model::game::{Board, Entry, EntryKind, Seat};
use crate::model::guest::Guest;
use crate::model::player::PlayerIndex;
use crate::model::{name, number};
use crate::systems::{Record, Rules};

impl League {
    pub fn describe(&self, entry: &Entry) -> String {
        self::entry(entry, &self.rules, &|player| self.name_of(player))
    }

    /// Describes entries with their kind of game, if the league plays several, as in "Ann beat Bo (Pool)".
    pub fn describer(&self) -> impl Fn(&Entry) -> String {
        let names_kinds = self.has_several_kinds();
        move |entry| match entry.game_kind.as_ref().filter(|_| names_kinds) {
            Some(kind) => format!("{} ({})", self.describe(entry), name::isolated(kind.text())),
            None => self.describe(entry),
        }
    }

    /// A rating, with as many decimals as the system shows.
    pub fn show(&self, rating: f64) -> String {
        number::fixed(rating, self.system().decimals())
    }

    /// A rating as tables show it, which is usually a whole number.
    pub fn show_in_table(&self, rating: f64) -> String {
        number::fixed(rating, self.system().table_decimals())
    }

    /// A player's rating as tables show it, with a "?" if it is provisional.
    pub fn show_standing(&self, record: &Record) -> String {
        self.show_in_table(record.rating) + if self.system().is_provisional(record) { "?" } else { "" }
    }

    /// Whether any game has more than two sides. "Lost" would then mislead, since it takes in second of four.
    pub fn has_placed_games(&self) -> bool {
        self.log.iter().any(Entry::has_places)
    }

    /// The player's tally, as in "12W 3D 5L", or `None` if they have no results. In Diplomacy a win is a solo. With
    /// `has_places`, from [`Self::has_placed_games`], it counts only wins. Games carried over from elsewhere have no
    /// results, so a player who has some gets " here" after the tally.
    pub fn results(&self, player: PlayerIndex, record: &Record, has_places: bool) -> Option<String> {
        let Record { wins, draws, losses, .. } = record;
        let tally = if has_places {
            number::counted(*wins as usize, "win")
        } else if self.system_info().games.ties {
            format!("{wins}W {draws}D {losses}L")
        } else {
            format!("{wins}W {losses}L")
        };
        let scope = if self.players[player].games > 0 { " here" } else { "" };
        (wins + draws + losses > 0).then(|| tally + scope)
    }
}

impl Draft {
    pub fn describe(&self, rules: &Rules) -> String {
        entry(&self.entry, rules, &|player| self.names[player].text())
    }
}

/// Describes an entry, as in "Ann + Bo beat Cy decisively". The date and the note are left to the caller.
pub fn entry<'a>(entry: &Entry, rules: &Rules, name_of: &dyn Fn(PlayerIndex) -> &'a str) -> String {
    let team =
        |side: &[Seat]| side.iter().map(|seat| name::isolated(name_of(seat.player))).collect::<Vec<_>>().join(" + ");
    let text = match &entry.kind {
        EntryKind::Adjustment(points) => {
            let kind = if *points < 0.0 { "Penalty" } else { "Bonus" };
            format!("{kind} of {} for {}", number::plain(points.abs()), team(&entry.seats))
        }
        EntryKind::Diplomacy(board) => {
            let result = among_guests(entry, board, name_of).unwrap_or_else(|| diplomacy(entry, board, &team));
            format!("{result}; {}, {} press", name::isolated(&board.variant), board.press.word())
        }
        EntryKind::Match(terms) if rules.system_info().games.lengths => {
            format!("{}, {}-point match", match_result(entry, rules, &team), terms.length)
        }
        EntryKind::Match(_) => match_result(entry, rules, &team),
    };
    match entry.unrated.as_deref() {
        None => text,
        Some("") => format!("{text} (unrated)"),
        Some(reason) => format!("{text} (unrated: {reason})"),
    }
}

fn match_result(game: &Entry, rules: &Rules, team: &dyn Fn(&[Seat]) -> String) -> String {
    let mut sides: Vec<&[Seat]> = game.sides().collect();
    let on_time = if game.terms().on_time { " on time" } else { "" };
    if game.is_incomplete() {
        let leavers: Vec<Seat> = game.seats.iter().filter(|seat| seat.left).copied().collect();
        let teams: Vec<String> = sides.iter().map(|side| team(side)).collect();
        return format!("{}, incomplete: {} left", teams.join(" v "), team(&leavers));
    }
    sides.sort_by_key(|side| side[0].place);
    let best_first: Vec<usize> = sides.iter().map(|side| side[0].side.into()).collect();
    let score = if game.score.is_empty() { String::new() } else { format!(" {}", game.score.of_sides(&best_first)) };
    let &[first, second] = &sides[..] else {
        let place = |side: &&[Seat]| {
            let points = game.score.of_sides(&[side[0].side.into()]);
            let points = if points.is_empty() { String::new() } else { format!(" ({points})") };
            format!("{}. {}{points}", side[0].place, team(side))
        };
        return sides.iter().map(place).collect::<Vec<_>>().join(", ")
            + if on_time.is_empty() { "" } else { ", won on time" };
    };
    let first = team(first);
    let second = team(second);
    let margins = rules.system_info().games.margins;
    match (game.winners(), margins) {
        (1, true) if game.terms().decisive => format!("{first} beat {second}{score} decisively"),
        (1, true) => format!("{first} beat {second}{score} marginally"),
        (1, false) => format!("{first} beat {second}{score}{on_time}"),
        (_, true) => format!("{first} drew with {second}{score}"),
        (_, false) => format!("{first} tied with {second}{score}"),
    }
}

fn diplomacy(game: &Entry, board: &Board, team: &dyn Fn(&[Seat]) -> String) -> String {
    let power = |seats: &[Seat]| {
        let side = usize::from(seats[0].side);
        let centres = game.holdings.get(side).map_or(String::new(), |holding| format!(", {}", holding.centres));
        format!("{} ({}{centres})", team(seats), name::isolated(&board.powers[side]))
    };
    let mut powers: Vec<&[Seat]> = game.sides().collect();
    powers.sort_by_key(|seats| Reverse(game.holdings.get(usize::from(seats[0].side)).map(|holding| holding.centres)));
    let survived = |seats: &[Seat]| game.holdings.get(usize::from(seats[0].side)).is_some_and(|it| it.centres > 0);
    let winners: Vec<String> = powers.iter().filter(|seats| seats[0].place == 1).map(|seats| power(seats)).collect();
    let others: Vec<String> =
        powers.iter().filter(|seats| seats[0].place > 1 && survived(seats)).map(|seats| power(seats)).collect();
    let others = if others.is_empty() { String::new() } else { format!("; also survived: {}", others.join(", ")) };
    let result = match winners.len() {
        0 => "No winner".to_owned(),
        1 => format!("Solo for {}", winners[0]),
        count => format!("{count}-way draw: {}", winners.join(", ")),
    };
    result + &others
}

/// Describes a board from the side of its only member, if it has one. Which of the guests won is often not known.
fn among_guests<'a>(game: &Entry, board: &Board, name_of: &dyn Fn(PlayerIndex) -> &'a str) -> Option<String> {
    let guest = |seat: &Seat| Guest::from_label(name_of(seat.player));
    let mut members = game.seats.iter().filter(|seat| guest(seat).is_none());
    let own = members.next().filter(|_| members.next().is_none() && game.side_count() > 1)?;
    let result = match (own.place, game.winners()) {
        (1, 1) => "Solo".to_owned(),
        (1, winners) => format!("{winners}-way draw"),
        _ => "Loss".to_owned(),
    };
    let power = board.name_of_power(own.side.into()).map(|power| format!(" ({})", name::isolated(power)));
    let others = game.sides().map(|side| &side[0]).filter(|seat| seat.side != own.side);
    let total: Option<f64> = others.map(|seat| guest(seat)?.rating).sum();
    let average = total.map(|total| format!(" averaging {}", number::brief(total / (game.side_count() - 1) as f64, 1)));
    let [power, average] = [power, average].map(Option::unwrap_or_default);
    Some(format!("{result} for {}{power} against guests{average}", name::isolated(name_of(own.player))))
}
