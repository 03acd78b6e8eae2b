//! Checks whether a sheet was read rightly. Any sign of a misreading becomes a question, which blocks the import.

mod columns;
pub mod names;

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
use crate::league::League;
use crate::model::number::grouped;
use crate::systems::GameFeatures;

/// Checks a mapping before any row is read. Fails if it is unusable, or if a question must be answered first.
pub fn before(sheet: &Sheet, mapping: &Mapping, games: GameFeatures) -> Result<(), ImportError> {
    mapping.check()?;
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
    let league = &played.league;
    let report = &mut played.report;
    report.line = sheet.line(mapping.header.unwrap_or(mapping.first_row));
    let is_bare = played.rows.count() == 0 && report.problems.is_empty();
    columns.remarks().into_iter().chain(is_bare.then_some(Remark::NoRows)).for_each(|remark| report.remark(remark));
    report.problems.extend_from_slice(&sheet.remarks);
    if let Some(line) = sheet.overflow {
        report.line = line;
        report.remark(Remark::PastLastColumn);
    }
    let mut questions = columns.questions();
    let players = || mapping.all(ColumnRole::Player).map(|column| &samples[column]);
    if mapping.rows != RowMeaning::Players && !mapping.exact_names {
        let are_called_teams =
            players().any(|it| matches!(it.stem(), "team" | "pair") || it.name.to_lowercase() == "winners");
        if let Some((_, example)) = names::team_sign(league, are_called_teams).filter(|_| mapping.team_sign.is_none()) {
            questions.push(Topic::Teams.ask(format!("Is {} one player, or a team?", quoted([example]))));
        } else if let Some(player) = names::like_team(league).filter(|_| !mapping.settled.contains(&Topic::Teams)) {
            let game = league.log.iter().position(|entry| entry.has(player));
            report.line = game.map_or(1, |game| sheet.line(played.rows[game][0]));
            report.remark(Remark::LikeTeam(league.name_of(player).to_owned()));
        }
        let are_guessed = players().any(|it| it.heading.is_none())
            && !mapping.has(ColumnRole::Date)
            && !mapping.doubts.contains(&Topic::Sides);
        // Under the headings that docs/importing.md recommends, the cells are certainly names.
        let headings: Vec<_> = players().map(|it| it.name).collect();
        let is_documented =
            matches!(headings[..], ["winner", "loser"] | ["player1", "player2"]) && mapping.has(ColumnRole::Date);
        let strangers =
            names::strangers(league, are_guessed && mapping.rows == RowMeaning::Games).filter(|_| !is_documented);
        questions.extend(names::odd(league).into_iter().chain(strangers));
        let has_opponents = players().any(|it| it.heading.as_ref().is_some_and(|it| it.tag == Some(Tag::Opponent)));
        if mapping.rows == RowMeaning::Games && !mapping.in_order && !mapping.mirrored {
            // With an "Opponent" column, ask if half of the games are mirrored. Otherwise they may be return games, so
            // ask only if nearly all are.
            let twice = 2 * mirror::reflections(league).into_iter().filter(|&it| it).count();
            let games = league.log.len();
            if twice > 0 && if has_opponents { twice * 2 >= games } else { games >= 4 && twice * 20 >= games * 19 } {
                questions.push(Topic::Mirrored.ask("Each game seems to be listed once for each player. Is it?"));
            }
        }
    }
    if mapping.has(ColumnRole::Place) && !mapping.exact_names && places_ignore_scores(league) {
        questions.push(
            Topic::UnusedScores.ask("The places do not follow the scores. Are they really the order of finishing?"),
        );
    }
    if let Some(line) = played.doubtful_game {
        questions.push(
            Topic::Grouping
                .ask(format!("The rows from line {line} may be one game or several. Which rows make one game?")),
        );
    }
    let (unreadable, read): (usize, _) = (played.unreadable.values().sum(), played.rows.count());
    // A few errors of different kinds are only typos, and do not suggest a wrong mapping.
    let is_pattern = unreadable >= if mapping.rows == RowMeaning::Players || read == 0 { 2 } else { 5 }
        || played.unreadable.values().any(|&games| games >= 3);
    if let Some(first) = report.problems.iter().find(|it| it.skipped).filter(|_| is_pattern && unreadable * 3 >= read) {
        let counts = format!("{} of {} cannot be read", grouped(unreadable), grouped(unreadable + read));
        let text = format!(
            "{counts}, starting with line {}: {} Are the columns understood rightly?",
            first.line, first.message
        );
        questions.push(Topic::ManySkipped.ask(text));
    }
    let mut asked = mapping.settled.clone();
    questions.retain(|question| asked.insert(question.topic));
    questions
}

/// Whether the places often disagree with the scores. A column called "Position" may say where a player sat.
fn places_ignore_scores(league: &League) -> bool {
    let mut scored = 0;
    let mut against = [0, 0];
    for (entry, points) in league.log.iter().filter_map(|entry| Some((entry, entry.score.0.first()?))) {
        let mut sides: Vec<(u8, f64)> = entry.sides().map(|side| side[0].place).zip(points.iter().copied()).collect();
        sides.sort_by_key(|&(place, _)| place);
        let any_next = |test: fn(f64, f64) -> bool| {
            usize::from(sides.windows(2).any(|it| it[0].0 < it[1].0 && test(it[0].1, it[1].1)))
        };
        against = [
            against[0] + any_next(|ahead, behind| ahead < behind),
            against[1] + any_next(|ahead, behind| ahead > behind),
        ];
        scored += 1;
    }
    against[0].min(against[1]) * 3 > scored
}
