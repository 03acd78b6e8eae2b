//! A tournament's standings and its next round, from a list of its games.

use std::fmt::Display;

use serde::Serialize;

use super::{Error, ErrorKind, api_error};
use crate::league::tournament::{Format, Presence};
use crate::model::error::{TournamentError, ValidationError};
use crate::model::name::{self, Name};
use crate::pairing::tournament::{Ending, Game, GameResult, Progress, Seed, Setup};
use crate::text::excerpt;

/// A tournament so far, for [`tournament`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TournamentOptions {
    /// `swiss`, `round-robin` or `knockout`.
    pub format: String,
    /// The strongest seed first.
    pub players: Vec<String>,
    /// The number of rounds of a Swiss. By default it is ⌈log₂ n⌉ for n players.
    pub rounds: Option<u32>,
    pub games: Vec<TournamentGame>,
}

impl TournamentOptions {
    /// A tournament in which no game has been played.
    ///
    /// ```
    /// assert!(ladderbook::TournamentOptions::new("swiss", &["Ann", "Bo"]).games.is_empty());
    /// ```
    pub fn new(format: &str, players: &[impl AsRef<str>]) -> Self {
        let players = players.iter().map(|name| name.as_ref().to_owned()).collect();
        Self { format: format.to_owned(), players, rounds: None, games: Vec::new() }
    }
}

/// A game that has been paired.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TournamentGame {
    /// Rounds are numbered from 1.
    pub round: u32,
    /// The player who has White, serves or starts.
    pub first: String,
    /// `None` for a bye.
    pub second: Option<String>,
    /// `1-0`, `0-1` or `draw`. `None` until the game has been played.
    pub result: Option<String>,
}

impl TournamentGame {
    /// ```
    /// assert_eq!(ladderbook::TournamentGame::new(1, "Ed", None, None).second, None);
    /// ```
    pub fn new(round: u32, first: &str, second: Option<&str>, result: Option<&str>) -> Self {
        Self { round, first: first.to_owned(), second: second.map(str::to_owned), result: result.map(str::to_owned) }
    }
}

/// What [`tournament`] works out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tournament {
    /// Every player, best first.
    pub standings: Vec<TournamentStanding>,
    /// The following round with its byes or, while a round is unfinished, the games that it still needs.
    /// It is empty when the tournament is over.
    pub next: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TournamentStanding {
    /// Those who are level on every tie-break share one.
    pub rank: usize,
    pub name: String,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pairing {
    pub round: u32,
    pub first: String,
    /// `None` for a bye.
    pub second: Option<String>,
}

/// Ranks a tournament and pairs its next round. It stores nothing, and the same input gives the same answer.
///
/// ```
/// use ladderbook::{TournamentGame, TournamentOptions, tournament};
///
/// let mut cup = TournamentOptions::new("knockout", &["Ann", "Bo", "Cy"]);
/// cup.games.push(TournamentGame::new(1, "Bo", Some("Cy"), Some("1-0")));
/// let last = &tournament(&cup)?.next[0];
/// assert_eq!((last.round, last.first.as_str(), last.second.as_deref()), (2, "Ann", Some("Bo")));
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn tournament(options: &TournamentOptions) -> Result<Tournament, Error> {
    let setup = setup(options).map_err(api_error)?;
    let names = names(&options.players).map_err(api_error)?;
    let (format, round_count) = (setup.format, setup.round_count());
    let mut paired: Vec<(u32, Vec<Vec<Seed>>)> = Vec::new();
    let mut results = Vec::new();
    for (position, game) in options.games.iter().enumerate() {
        let (sides, ending) = read_game(game, &names, round_count).map_err(|cause| in_game(position, cause))?;
        while paired.len() < game.round as usize {
            paired.push((paired.len() as u32 + 1, Vec::new()));
        }
        let round = &mut paired[game.round as usize - 1].1;
        let is_taken = |side: &&Seed| !format.is_knockout() && round.iter().any(|other| other.contains(side));
        if let Some(&twice) = sides.iter().find(is_taken) {
            return Err(in_game(position, format!("{} is already in round {}.", names[twice].text, game.round)));
        }
        results.extend(ending.scores().map(|_| GameResult {
            position,
            round: game.round,
            sides: sides.clone(),
            ending,
        }));
        round.push(sides);
    }
    if let Some((empty, _)) = paired.iter().find(|(_, games)| games.is_empty() && !format.is_knockout()) {
        return Err(Error::new(
            ErrorKind::InvalidArgument,
            format!("Round {empty} has no games, but a later round has."),
        ));
    }
    let progress = Progress::new(setup, paired.clone(), &results);
    check_pairings(&progress, &paired, &names)?;

    let name = |seed: Seed| names[seed].text.to_owned();
    let standings = progress.standings().into_iter().map(|row| TournamentStanding {
        rank: row.rank,
        name: name(row.entrant),
        points: row.points,
        buchholz: row.buchholz,
        sonneborn_berger: row.sonneborn_berger,
    });
    let (round, games) = next(&progress, &paired).map_err(|cause| api_error(ValidationError::from(cause)))?;
    let pairing = |sides: Vec<Seed>| Pairing { round, first: name(sides[0]), second: sides.get(1).copied().map(name) };
    Ok(Tournament { standings: standings.collect(), next: games.into_iter().map(pairing).collect() })
}

fn setup(options: &TournamentOptions) -> Result<Setup, ValidationError> {
    let format = match options.format.as_str() {
        "swiss" => Format::Swiss,
        "round-robin" => Format::RoundRobin { is_double: false },
        "knockout" => Format::Knockout { has_third_place: false },
        _ => return Err(ValidationError::must_be("The format", "swiss, round-robin or knockout")),
    };
    let rounds = match (options.rounds, format) {
        (None, _) => Setup::usual_rounds(options.players.len()),
        (Some(0), Format::Swiss) => return Err(ValidationError::must_be("The number of rounds", "at least 1")),
        (Some(rounds), Format::Swiss) => rounds,
        (Some(_), _) => {
            return Err(ValidationError::must_be("The number of rounds", "left out, unless the format is swiss"));
        }
    };
    let setup = Setup {
        format,
        rounds,
        has_colours: true,
        is_ended: false,
        presence: vec![Presence::Playing; options.players.len()],
    };
    setup.check(2)?;
    Ok(setup)
}

/// A name may be a team's, as in "Ann + Bo", so it is kept as it was given.
struct Entrant<'a> {
    text: &'a str,
    key: String,
}

fn names(players: &[String]) -> Result<Vec<Entrant<'_>>, ValidationError> {
    let mut names: Vec<Entrant> = Vec::new();
    for text in players {
        Name::team(text)?.first().ok_or(ValidationError::NameMissing)?;
        let key = name::key_of(text);
        if names.iter().any(|earlier| earlier.key == key) {
            return Err(TournamentError::EnteredTwice(excerpt(text)).into());
        }
        names.push(Entrant { text, key });
    }
    Ok(names)
}

fn read_game(game: &TournamentGame, names: &[Entrant], rounds: u32) -> Result<(Vec<Seed>, Ending), ValidationError> {
    let seed = |typed: &String| {
        let key = name::key_of(typed);
        names.iter().position(|name| name.key == key).ok_or_else(|| ValidationError::NoSuchPlayer(typed.clone()))
    };
    let sides = [&game.first].into_iter().chain(&game.second).map(seed).collect::<Result<Vec<_>, _>>()?;
    if !(1..=rounds).contains(&game.round) {
        return Err(ValidationError::must_be("The round", &format!("from 1 to {rounds}")));
    }
    let ending = match (game.result.as_deref(), &sides[..]) {
        (_, &[one, other]) if one == other => {
            return Err(ValidationError::OnBothSides { name: game.first.clone(), side: 1 });
        }
        (None | Some("1-0"), [_]) => Ending::Bye,
        (_, [_]) => return Err(ValidationError::must_be("The result of a bye", "left out")),
        (None, _) => Ending::Open,
        (Some("1-0"), _) => Ending::Played([1.0, 0.0]),
        (Some("0-1"), _) => Ending::Played([0.0, 1.0]),
        (Some("draw"), _) => Ending::Played([0.5, 0.5]),
        _ => return Err(ValidationError::must_be("The result", "1-0, 0-1 or draw")),
    };
    Ok((sides, ending))
}

fn in_game(position: usize, cause: impl Display) -> Error {
    Error::new(ErrorKind::InvalidArgument, format!("Game {}: {cause}", position + 1))
}

/// Refuses a rematch, and a game that a knockout's bracket does not have.
fn check_pairings(progress: &Progress, paired: &[(u32, Vec<Vec<Seed>>)], names: &[Entrant]) -> Result<(), Error> {
    let refuse = |message: String| Err(Error::new(ErrorKind::InvalidArgument, message));
    let met = progress.meetings();
    for (round, sides) in paired.iter().flat_map(|(round, games)| games.iter().map(move |sides| (*round, sides))) {
        let words = Vec::from_iter(sides.iter().map(|&side| names[side].text)).join(" v ");
        if progress.setup.format.is_knockout() {
            let is_it = |other: &[Seed]| other.len() == sides.len() && other.iter().all(|side| sides.contains(side));
            if !progress.games().any(|(number, game)| number == round && is_it(&game.sides)) {
                return refuse(format!(
                    "The bracket has no {} for {words} in round {round}.",
                    if sides.len() == 1 { "bye" } else { "game" }
                ));
            }
        } else if sides.len() == 2 && met[sides[0]][sides[1]] > 1 {
            return refuse(format!("{words} is played twice, but no two players may meet again."));
        }
    }
    progress.misfits.first().map_or(Ok(()), |&position| Err(in_game(position, "That tie has already been decided.")))
}

fn next(progress: &Progress, paired: &[(u32, Vec<Vec<Seed>>)]) -> Result<(u32, Vec<Vec<Seed>>), TournamentError> {
    let listed = |round: u32| paired.get(round as usize - 1).map_or(Vec::new(), |(_, games)| games.concat());
    let open_round = progress.games().find(|(_, game)| game.is_open()).map(|(round, _)| round);
    let round = open_round.unwrap_or(progress.next_round() - 1).max(1);
    let is_wanted = |game: &&Game| game.is_open() || (game.ending == Ending::Bye && listed(round).is_empty());
    let of_round = progress.games().filter(|&(number, _)| number == round).map(|(_, game)| game);
    let mut games = Vec::from_iter(of_round.filter(is_wanted).map(|game| game.sides.clone()));
    // In a round robin nobody misses a round, so one that is listed in part is completed first.
    if matches!(progress.setup.format, Format::RoundRobin { .. }) && !paired.is_empty() {
        let unlisted = Vec::from_iter(progress.entrants().filter(|entrant| !listed(round).contains(entrant)));
        games.extend(
            Some(progress.pair_round_robin(&unlisted))
                .filter(|rest| rest.iter().any(|game| game.len() > 1))
                .into_iter()
                .flatten(),
        );
    }
    match games.is_empty() && !progress.is_all_paired() {
        true => Ok((progress.next_round(), progress.pair_next()?)),
        false => Ok((round, games)),
    }
}
