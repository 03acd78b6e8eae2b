//! Makes a game of a clause such as "I beat Bo 3-1", if each of its sides is wholly made of names.

use super::dates::is_clock;
use super::members::Members;
use crate::import::cells::lineup;
use crate::import::cells::words::among;
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::name::Name;
use crate::model::result::Outcome;

/// Capitalised words that are not a newcomer's name.
const NOT_NAMES: &str = "I Me We He She They You It Who Nobody Everyone Someone Anyone That This The If";

pub fn game(clause: &str, members: &Members, writer: Option<&Name>, day: Day) -> Option<Draft> {
    let EntryKind::Match(usual) = members.league.usual_game() else { return None };
    let told = lineup::read(clause)?;
    let [first, second] = told.sides[..] else { return None };
    let sides = [team(first, members, writer)?, team(second, members, writer)?];
    let is_played = !told.result.unplayed && !told.result.incomplete && told.unrated.is_none();
    // "Ann beat Bo and Cy" may be two games.
    let is_even = sides[0].len() == sides[1].len() || clause.contains(['+', '&']);
    let has_member = sides.iter().flatten().any(|name| members.find(name.text()).is_some());
    let has_time = clause.split(' ').any(|word| is_clock(word, ':'));
    let mut score = told.score;
    let is_score = score.0.iter().all(|part| part.len() == 2 && part.iter().all(|&points| points >= 0.0));
    if !(is_played && is_even && has_member && is_score) || has_time {
        return None;
    }
    let lead: i32 = score.0.iter().map(|part| part[0].total_cmp(&part[1]) as i32).sum();
    let by_score = [Outcome::Loss, Outcome::Draw, Outcome::Win][(lead.signum() + 1) as usize];
    // "Ann v Bo 7-8" may book a table for the evening.
    let is_evening = |from: f64, to: f64| from < to && (5.0 <= from && to <= 10.0 || 17.0 <= from && to <= 23.0);
    let ends_with_score = clause.ends_with(char::is_numeric);
    let may_be_hours = ends_with_score && matches!(&score.0[..], [part] if is_evening(part[0], part[1]));
    let outcome = told.result.outcome.or((!score.is_empty() && !may_be_hours).then_some(by_score))?;
    // In "Ann lost to Bo 11-7" the winner's points come first.
    if (outcome, by_score) == (Outcome::Loss, Outcome::Win) {
        score = score.of_sides(&[1, 0]);
    }
    let features = members.league.system_info().games;
    let terms = MatchTerms {
        length: told.length.parse().ok().filter(|_| features.lengths).unwrap_or(usual.length),
        decisive: features.margins && outcome != Outcome::Draw && told.result.decisive == Some(true),
        on_time: features.leavers && told.result.on_time,
    };
    let mut draft = Draft::new(day, EntryKind::Match(terms));
    draft.entry.score = score;
    for ((side, names), place) in (0..).zip(sides).zip([[1, 2], [1, 1], [2, 1]][outcome as usize]) {
        for name in names {
            draft.seat(name, side, place);
        }
    }
    Some(draft)
}

fn team(side: &str, members: &Members, writer: Option<&Name>) -> Option<Vec<Name>> {
    let player = |typed: &str| match among("I i me Me myself I've I’ve", typed) {
        true => writer.cloned(),
        false => members.find(typed).or_else(|| newcomer(typed, members)),
    };
    members.find(side).map(|name| vec![name]).or_else(|| {
        side.split(" and ").flat_map(|part| part.split(['+', '&', '/'])).map(|typed| player(typed.trim())).collect()
    })
}

/// Takes a few capitalised words, none of them a member's name, for someone who is not in the league yet.
fn newcomer(typed: &str, members: &Members) -> Option<Name> {
    let is_name = |word: &str| {
        let is_spelt = word.chars().all(|c| c.is_alphabetic() || "-'’.".contains(c));
        word.starts_with(char::is_uppercase) && is_spelt && !among(NOT_NAMES, word)
    };
    let could_be = typed.split(' ').count() <= 3 && typed.split(' ').all(is_name) && members.named_in(typed).is_empty();
    Name::new(typed).ok().filter(|_| could_be)
}
