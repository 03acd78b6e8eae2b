//! Reads an export of the app Board Game Stats, as a sheet with a row for each player of each play.

use std::collections::{HashMap, HashSet};

use super::roster::Roster;
use super::value::{Fields, Json, Lines};
use crate::import::problem::ImportError;
use crate::import::sheets::columns::Columns;
use crate::import::sheets::sheet::Sheet;
use crate::model::guest::Guest;
use crate::model::{limits, number};

pub fn is_export(root: &Fields) -> bool {
    root.items("plays").iter().take(50).any(|play| play.fields().get("gameRefId").is_some())
}

pub fn sheet(root: &Fields, lines: &Lines) -> Result<Sheet, ImportError> {
    let plays = root.items("plays");
    if plays.len() > limits::GAMES {
        return Err(ImportError::TooManyGames);
    }
    let all = |key| root.items(key).into_iter().map(Json::fields);
    let games: HashMap<String, Game> = all("games").map(|game| (game.text("id"), Game::of(&game))).collect();
    let anonymous: HashSet<String> =
        all("players").filter(|it| it.is_set("isAnonymous")).map(|it| it.text("id")).collect();
    let mut roster = Roster::default();
    root.get("players").into_iter().for_each(|players| roster.add(players));
    let unknown = Game::default();
    let mut columns = Columns::default();
    for (value, number) in plays.into_iter().zip(1_usize..) {
        let line = lines.line(value);
        let play = value.fields();
        let game = games.get(&play.text("gameRefId")).unwrap_or(&unknown);
        let listed = play.items("playerScores").into_iter().take(limits::SEATS + 1);
        let seats: Vec<Seat> = listed.map(|seat| Seat::of(&seat.fields(), play.is_set("usesTeams"))).collect();
        let is_one_team = seats.iter().all(|seat| !seat.team.is_empty() && seat.team == seats[0].team);
        if seats.len() < 2 || is_one_team || game.is_cooperative && seats.iter().all(|seat| seat.won == seats[0].won) {
            columns.remark(line, "Solo and cooperative plays have no opponents, and are left out.");
            continue;
        }
        let Some(places) = places(&seats, game.lowest_wins) else {
            columns.remark(line, "Plays with no winner, no ranks and no scores are left out.");
            continue;
        };
        let unrated = if play.is_set("ignored") {
            columns.remark(line, "Plays that Board Game Stats ignores for statistics are kept as unrated.");
            "ignored for statistics"
        } else {
            ""
        };
        for (seat, place) in seats.iter().zip(places) {
            let name = if anonymous.contains(&seat.player) {
                Guest::WORD.to_owned()
            } else {
                roster.get(&seat.player).map_or("?", String::as_str).to_owned()
            };
            let row = [
                ("game", number.to_string()),
                ("date", play.text("playDate")),
                ("type", game.name.clone()),
                ("player", name),
                ("team", seat.team.clone()),
                ("place", place.to_string()),
                // A score that runs against the places would make them look wrong.
                ("score", seat.score.filter(|_| !game.lowest_wins).map(number::plain).unwrap_or_default()),
                ("unrated", unrated.to_owned()),
            ];
            columns.push_filled(line, row)?;
        }
        if game.lowest_wins {
            columns.remark(line, "Where the lowest score wins, the places are kept and the scores are not.");
        }
    }
    let mut sheet = columns.finish();
    sheet.has_true_numbers = true;
    if sheet.row_count() < 2 {
        Err(ImportError::NotATable("a Board Game Stats export with no play between opponents"))
    } else {
        Ok(sheet)
    }
}

#[derive(Default)]
struct Game {
    name: String,
    is_cooperative: bool,
    lowest_wins: bool,
}

impl Game {
    fn of(game: &Fields) -> Self {
        let lowest_wins = game.get("highestWins").is_some() && !game.is_set("highestWins");
        Self { name: game.text("name"), is_cooperative: game.is_set("cooperative"), lowest_wins }
    }
}

struct Seat {
    player: String,
    team: String,
    won: bool,
    rank: Option<f64>,
    score: Option<f64>,
}

impl Seat {
    fn of(seat: &Fields, uses_teams: bool) -> Self {
        let team = Some(seat.text("team")).filter(|team| uses_teams && !team.is_empty());
        Self {
            player: seat.text("playerRefId"),
            team: team.map(|team| format!("Team {team}")).unwrap_or_default(),
            won: seat.is_set("winner"),
            rank: number::parse(&seat.text("rank")).filter(|&rank| rank > 0.0),
            score: sum(&seat.text("score")),
        }
    }
}

/// A score, which the app keeps as it was typed, such as "12+30-4".
fn sum(score: &str) -> Option<f64> {
    let terms = score.replace(' ', "").replace('-', "+-");
    terms.trim_start_matches('+').split('+').map(number::parse).sum()
}

/// Each seat's place: the winners first, and then by rank or else by score. `None` if the play has no result.
fn places(seats: &[Seat], lowest_wins: bool) -> Option<Vec<usize>> {
    let sign = if lowest_wins { 1.0 } else { -1.0 };
    let side = |seat: usize| {
        let team = &seats[seat].team;
        seats
            .iter()
            .enumerate()
            .filter(move |(other, it)| *other == seat || !team.is_empty() && it.team == *team)
            .map(|(_, it)| it)
    };
    let all = 0..seats.len();
    let ranks: Option<Vec<f64>> = all.clone().map(|seat| side(seat).find_map(|it| it.rank)).collect();
    // Teammates with different scores give no one score for their team.
    let score = |seat| {
        side(seat).find_map(|it| it.score).filter(|&first| side(seat).all(|it| it.score.is_none_or(|own| own == first)))
    };
    let order = ranks.or_else(|| all.clone().map(|seat| Some(sign * score(seat)?)).collect());
    if order.is_none() && !seats.iter().any(|seat| seat.won) {
        return None;
    }
    let key =
        |seat| if side(seat).any(|it| it.won) { f64::MIN } else { order.as_ref().map_or(0.0, |order| order[seat]) };
    let keys: Vec<f64> = all.map(key).collect();
    Some(keys.iter().map(|own| 1 + keys.iter().filter(|&other| other < own).count()).collect())
}
