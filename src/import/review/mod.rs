//! Checks whether a sheet was read rightly. Any sign of a misreading becomes a question, which blocks the import.

mod columns;
mod names;
mod results;
mod rivals;

use self::columns::Columns;
use super::cells::headings;
use super::cells::sides::Tag;
use super::column_role::ColumnRole;
use super::games::{Played, mirror};
use super::guess::{day_order, sample};
use super::mapping::{Mapping, RowMeaning};
use super::problem::{ImportError, Remark, quoted};
use super::question::{Question, Topic};
use super::sheets::Sheet;
use crate::import::guess::sample::Sample;
use crate::import::problem::excerpt;
use crate::model::number::grouped;
use crate::systems::GameFeatures;

/// How many of a row's cells a question quotes.
const CELLS_QUOTED: usize = 12;

/// Checks a mapping before any row is read. Fails if it is unusable, or if a question must be answered first.
pub fn before(sheet: &Sheet, mapping: &Mapping, games: GameFeatures) -> Result<(), ImportError> {
    mapping.check()?;
    if let Some(question) = rivals::question(sheet, mapping, games) {
        return Err(ImportError::Question(question));
    }
    let heading = |column| mapping.header.map_or("", |header| sheet.cell(header, column));
    let has_power_columns =
        mapping.all(ColumnRole::Player).filter(|&column| headings::is_power(heading(column))).count() > 4;
    let has_powers = mapping.has(ColumnRole::Power) && mapping.has_any(&[ColumnRole::Result, ColumnRole::Centres])
        || has_power_columns;
    if games.board && mapping.rows == RowMeaning::Games && mapping.sides().len() < 3 {
        return Err(ImportError::WrongSystem(
            "These games have two sides, but Diplomacy needs a row for each power. Choose another rating system.",
        ));
    } else if !games.board && has_powers && !mapping.has_any(&[ColumnRole::Place, ColumnRole::Score]) {
        return Err(ImportError::WrongSystem("These are Diplomacy games. Choose the Diplomacy rating system."));
    }
    if mapping.day_first.is_none() {
        day_order::weigh(sheet, mapping).map_err(ImportError::Question)?;
    }
    if mapping.owner.as_ref().is_some_and(|owner| owner.trim().is_empty()) {
        return Err(ImportError::Question(Topic::Owner.ask("This log names only the opponents. Whose log is it?")));
    }
    Ok(())
}

/// Checks the rows that were read. Adds remarks to the report, and returns the questions that are still unanswered.
pub fn after(sheet: &Sheet, mapping: &Mapping, played: &mut Played) -> Vec<Question> {
    let samples = sample::columns(sheet, mapping.header, mapping.first_row, mapping.columns.len());
    let columns = Columns { mapping, samples: &samples };
    let report = &mut played.report;
    report.line = sheet.line(mapping.header.unwrap_or(mapping.first_row));
    let is_bare = played.rows.count() == 0 && report.problems.is_empty();
    columns.remarks().into_iter().chain(is_bare.then_some(Remark::NoRows)).for_each(|remark| report.remark(remark));
    report.problems.extend_from_slice(&sheet.remarks);
    if let Some(line) = sheet.overflow {
        report.line = line;
        report.remark(Remark::PastLastColumn);
    }
    let mut questions = Vec::new();
    if mapping.rows != RowMeaning::Players && !mapping.exact_names {
        questions.extend(of_doubts(sheet, mapping, played));
        questions.extend(columns.unused_names(sheet));
        questions.extend(of_names(sheet, mapping, &samples, played));
        questions.retain(|question| !mapping.settled.contains(&question.topic));
        questions.extend(results::unknown_result(sheet, mapping, played));
        questions.extend(results::nil_score(sheet, mapping, played));
        questions.extend(columns.of_remarks().find_map(|column| results::remark(sheet, mapping, played, column)));
    }
    if questions.is_empty() && !mapping.settled.contains(&Topic::ManySkipped) {
        questions.extend(many_skipped(mapping, played));
    }
    // An answer may make the others needless, so they are asked one at a time.
    questions.truncate(1);
    questions
}

/// Introduces a row, as in "Line 5 is “Cleo · Dov · 7 · 7”."
fn row_words(sheet: &Sheet, row: usize) -> String {
    let cells = sheet.cells(row).filter(|cell| !cell.is_empty()).take(CELLS_QUOTED).map(excerpt);
    format!("Line {} is “{}”.", sheet.line(row), Vec::from_iter(cells).join(" · "))
}

/// The names on one side of a row.
fn side_words(sheet: &Sheet, mapping: &Mapping, row: usize, side: Option<u8>) -> String {
    let cells = mapping.of_side(ColumnRole::Player, side).map(|column| sheet.cell(row, column));
    let owner = mapping.owner.as_deref().filter(|_| side == Some(0));
    match Vec::from_iter(owner.into_iter().chain(cells).filter(|name| !name.is_empty()).map(excerpt)).join(" + ") {
        names if !names.is_empty() => names,
        _ => if side == Some(1) { "The second side" } else { "The first side" }.to_owned(),
    }
}

/// The questions about what the guess was unsure of.
fn of_doubts(sheet: &Sheet, mapping: &Mapping, played: &Played) -> Vec<Question> {
    let mut questions = Vec::new();
    let line_of = |game: usize| sheet.line(played.rows[game][0]);
    let games = 0..played.league.log.len();
    let doubtful = played.doubtful_game.and_then(|line| games.clone().find(|&game| line_of(game) >= line));
    let largest = games.rev().max_by_key(|&game| played.rows[game].len());
    let is_grouped_by_guess = mapping.doubts.contains(&Topic::Grouping) && mapping.rows != RowMeaning::Games;
    if let Some(game) = doubtful.or(largest.filter(|_| is_grouped_by_guess)) {
        let names = quoted(played.league.log[game].seats.iter().map(|seat| played.league.name_of(seat.player)));
        let text = format!("From line {}, are {names} all the players of one game?", line_of(game));
        questions.push(Topic::Grouping.ask(text).choice("yes", "Yes", mapping, |_| {}));
    }
    if mapping.doubts.contains(&Topic::HighOrLow) && mapping.is_decided_by_scores() {
        let question = Topic::HighOrLow
            .ask("Only the scores say who won. Does the highest or the lowest win?")
            .choice("false", "The highest", mapping, |it| it.lowest_wins = false)
            .choice("true", "The lowest", mapping, |it| it.lowest_wins = true);
        questions.push(question);
    }
    questions
}

/// The questions about whether the names are players, and whether each game is listed twice.
fn of_names(sheet: &Sheet, mapping: &Mapping, samples: &[Sample], played: &mut Played) -> Vec<Question> {
    let league = &played.league;
    let players = || mapping.all(ColumnRole::Player).map(|column| &samples[column]);
    let mut questions = Vec::new();
    let are_called_teams =
        players().any(|it| matches!(it.stem(), "team" | "pair") || it.name.to_lowercase() == "winners");
    if let Some((sign, example)) = names::team_sign(league, are_called_teams).filter(|_| mapping.team_sign.is_none()) {
        let question = Topic::Teams
            .ask(format!("Is {} one player, or a team?", quoted([example])))
            .choice("no", "One player", mapping, |_| {})
            .choice("yes", "A team", mapping, |it| it.team_sign = Some(sign.to_owned()));
        questions.push(question);
    } else if let Some(player) = names::like_team(league).filter(|_| !mapping.settled.contains(&Topic::Teams)) {
        let game = league.log.iter().position(|entry| entry.has(player));
        played.report.line = game.map_or(1, |game| sheet.line(played.rows[game][0]));
        played.report.remark(Remark::LikeTeam(league.name_of(player).to_owned()));
    }

    let are_guessed = players().any(|it| it.heading.is_none())
        && !mapping.has(ColumnRole::Date)
        && !mapping.settled.contains(&Topic::Layout);
    // Under the headings that docs/importing.md recommends, the cells are certainly names.
    let headings: Vec<_> = players().map(|it| it.name).collect();
    let is_documented =
        matches!(headings[..], ["winner", "loser"] | ["player1", "player2"]) && mapping.has(ColumnRole::Date);
    let strangers =
        names::strangers(league, are_guessed && mapping.rows == RowMeaning::Games).filter(|_| !is_documented);
    let confirm = |question: Question| question.choice("yes", "Yes, they are the players", mapping, |_| {});
    questions.extend(names::odd(league).into_iter().chain(strangers).map(confirm));

    let has_opponents = players().any(|it| it.heading.as_ref().is_some_and(|it| it.tag == Some(Tag::Opponent)));
    if mapping.rows == RowMeaning::Games && !mapping.in_order && !mapping.mirrored {
        // With an "Opponent" column, ask if half of the games are mirrored. Otherwise they may be return games, so
        // ask only if nearly all are.
        let twice = 2 * mirror::reflections(league).into_iter().filter(|&it| it).count();
        let games = league.log.len();
        if twice > 0 && if has_opponents { twice * 2 >= games } else { games >= 4 && twice * 20 >= games * 19 } {
            let question = Topic::Mirrored
                .ask("Each game seems to be listed once for each player. Is it?")
                .choice("yes", "Yes: count it once", mapping, |it| it.mirrored = true)
                .choice("no", "No: they are rematches", mapping, |_| {});
            questions.push(question);
        }
    }
    questions
}

fn many_skipped(mapping: &Mapping, played: &Played) -> Option<Question> {
    let unreadable: usize = played.unreadable.values().sum();
    let read = played.rows.count();
    // A few errors of different kinds are only typos, and do not suggest a wrong mapping.
    let is_pattern = unreadable >= if mapping.rows == RowMeaning::Players || read == 0 { 2 } else { 5 }
        || played.unreadable.values().any(|&games| games >= 3);
    let first = played.report.problems.iter().find(|it| it.skipped).filter(|_| is_pattern && unreadable * 3 >= read)?;
    let counts = format!("{} of {} cannot be read", grouped(unreadable), grouped(unreadable + read));
    let text = format!("{counts}, starting with line {}: {} Is it right to skip them?", first.line, first.message);
    Some(Topic::ManySkipped.ask(text).choice("yes", "Yes, skip them", mapping, |_| {}))
}
