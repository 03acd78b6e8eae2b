//! Finds the games in a chat message. Only plain statements are read, and the keeper sees each before it counts.

use std::cmp::Ordering;

use super::tokens::Token;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::name::Name;
use crate::model::result::Outcome;

/// The part of a sentence that reports one game: its two sides, and the outcome for the first.
struct Clause<'a> {
    sides: [Vec<&'a Name>; 2],
    outcome: Option<Outcome>,
    /// The tokens between the sides and after them, which may give a score, a length or a margin.
    remarks: Vec<&'a Token>,
    is_score_between: bool,
}

/// Returns the games in a message, each with whether its day is known. The last value says whether every result that
/// the message mentions was read.
pub fn games(tokens: &[Token], league: &League, sent: Option<Day>, today: Day) -> (Vec<(Draft, bool)>, bool) {
    let mut games = Vec::new();
    let mut is_whole = true;
    for sentence in tokens.split(|token| *token == Token::FullStop) {
        let said = sentence.iter().find_map(|token| day_meant(token, sent.unwrap_or(today)));
        let mut rest = sentence;
        let before = games.len();
        while !rest.is_empty() && !sentence.contains(&Token::Hedge) {
            let Some((clause, after)) = clause(rest) else {
                rest = &rest[team(rest).map_or(1, |(_, after)| rest.len() - after.len())..];
                continue;
            };
            let draft = clause.draft(league, said.or(sent).unwrap_or(today));
            games.extend(draft.map(|draft| (draft, said.or(sent).is_some())));
            rest = after;
        }
        let count = |is: fn(&Token) -> bool| sentence.iter().filter(|token| is(token)).count();
        let verbs = count(|token| matches!(token, Token::Verb(_)));
        let scores = count(|token| matches!(token, Token::Score(_)));
        let mentioned = if count(|token| matches!(token, Token::Player(_))) > 0 { verbs.max(scores.min(1)) } else { 0 };
        is_whole &= games.len() - before >= mentioned;
    }
    (games, is_whole)
}

fn day_meant(token: &Token, sent: Day) -> Option<Day> {
    match *token {
        Token::DaysAgo(days) => Some(sent.plus_days(-days)),
        // Julian day 0 was a Monday.
        Token::Weekday(weekday) => Some(sent.plus_days(-(sent.julian() - weekday).rem_euclid(7))),
        _ => None,
    }
}

/// Reads "Ann beat Bo", "Ann lost 7-11 to Bo", "Ann 11-7 Bo", "Ann v Bo 11-7" and "Ann and Bo drew".
fn clause(tokens: &[Token]) -> Option<(Clause<'_>, &[Token])> {
    let (first, rest) = team(tokens)?;
    let between = rest.iter().take_while(|token| {
        matches!(token, Token::Verb(_) | Token::Link | Token::Score(_) | Token::Decisive | Token::OnTime)
    });
    let (between, rest) = rest.split_at(between.count());
    let (sides, rest) = match (team(rest), between, &first[..]) {
        (_, [], _) => return None,
        (Some((second, after)), ..) => {
            let has_sign = tokens[..tokens.len() - after.len()].contains(&Token::And { is_sign: true });
            match second.len().cmp(&first.len()) {
                // In "Ann beat Bo and Cy beat Di", Cy starts a new clause and is not Bo's teammate.
                Ordering::Greater if clause(&rest[2 * first.len()..]).is_some() => {
                    ([first.clone(), second[..first.len()].to_vec()], &rest[2 * first.len()..])
                }
                // "Ann beat Bo and Cy" may be two games.
                Ordering::Greater | Ordering::Less if !has_sign => return None,
                _ => ([first, second], after),
            }
        }
        (None, [Token::Verb(Outcome::Draw), ..], &[one, other]) => ([vec![one], vec![other]], rest),
        _ => return None,
    };
    let (after, rest) = rest.split_at(rest.iter().take_while(|token| name_in(token).is_none()).count());
    let remarks: Vec<&Token> = between.iter().chain(after).collect();
    let verb = |token: &Token| if let Token::Verb(outcome) = token { Some(*outcome) } else { None };
    let outcome = between.iter().find_map(verb).or(after.iter().find_map(verb).filter(|&said| said == Outcome::Draw));
    let has_player = tokens[..tokens.len() - rest.len()].iter().any(|token| matches!(token, Token::Player(_)));
    let is_score_between = between.iter().any(|token| matches!(token, Token::Score(_)));
    has_player.then_some((Clause { sides, outcome, remarks, is_score_between }, rest))
}

fn team(tokens: &[Token]) -> Option<(Vec<&Name>, &[Token])> {
    let mut names = vec![name_in(tokens.first()?)?];
    let mut rest = &tokens[1..];
    while let [Token::And { .. }, next, after @ ..] = rest
        && let Some(name) = name_in(next)
    {
        names.push(name);
        rest = after;
    }
    Some((names, rest))
}

fn name_in(token: &Token) -> Option<&Name> {
    if let Token::Player(name) | Token::Stranger(name) = token { Some(name) } else { None }
}

impl Clause<'_> {
    fn draft(&self, league: &League, day: Day) -> Option<Draft> {
        let (EntryKind::Match(usual), games) = (league.usual_game(), league.system_info().games) else { return None };
        let part = |token: &&Token| if let Token::Score(part) = token { Some(part.clone()) } else { None };
        let mut score: Vec<Vec<f64>> = self.remarks.iter().filter_map(part).collect();
        let lead: i32 = score.iter().map(|part| part[0].total_cmp(&part[1]) as i32).sum();
        let by_score = [Outcome::Loss, Outcome::Draw, Outcome::Win][(lead.signum() + 1) as usize];
        let outcome = self.outcome.or((!score.is_empty()).then_some(by_score))?;
        // In "Ann lost to Bo 11-7" the winner's points come first.
        if (outcome, by_score, self.is_score_between) == (Outcome::Loss, Outcome::Win, false) {
            score.iter_mut().for_each(|part| part.reverse());
        }
        let length =
            self.remarks.iter().find_map(|token| if let Token::Length(points) = token { Some(*points) } else { None });
        let terms = MatchTerms {
            length: length.filter(|_| games.lengths).unwrap_or(usual.length),
            decisive: games.margins && outcome != Outcome::Draw && self.remarks.contains(&&Token::Decisive),
            on_time: games.leavers && self.remarks.contains(&&Token::OnTime),
        };
        let mut draft = Draft::new(day, EntryKind::Match(terms));
        draft.entry.score.0 = score;
        for ((side, names), place) in (0..).zip(&self.sides).zip([[1, 2], [1, 1], [2, 1]][outcome as usize]) {
            for &name in names {
                draft.seat(name.clone(), side, place);
            }
        }
        Some(draft)
    }
}
