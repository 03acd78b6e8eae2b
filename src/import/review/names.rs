//! Looks for signs that what was read as players' names is something else, such as teams or scores.

use std::collections::{HashMap, HashSet};

use crate::import::cells::names::TEAM_SIGNS;
use crate::import::cells::words::among;
use crate::import::cells::{lineup, numbers, values};
use crate::import::problem::quoted;
use crate::import::question::{Question, Topic};
use crate::league::League;
use crate::model::player::PlayerIndex;

/// How many names are examined. The first few hundred are enough to tell.
const WEIGHED: usize = 300;

fn names(league: &League) -> impl Iterator<Item = &str> + Clone {
    league.members().take(WEIGHED).map(|(_, player)| player.name.text())
}

/// Finds a separator that seems to join teammates, and an example name. Teammates turn up in different pairs, while the
/// halves of one name, such as "Quill, Ada", always stay together.
pub fn team_sign(league: &League, are_called_teams: bool) -> Option<(&'static str, &str)> {
    let whole: HashSet<&str> = names(league).collect();
    TEAM_SIGNS.into_iter().find_map(|sign| {
        let halves = |name: &'_ str| {
            name.split_once(sign).is_some_and(|(one, other)| !one.trim().is_empty() && !other.trim().is_empty())
        };
        let example = names(league).find(|name| halves(name))?;
        let pairs: Vec<[&str; 2]> = names(league)
            .filter(|name| halves(name))
            .filter_map(|name| name.split_once(sign))
            .map(|(one, other)| [one.trim(), other.trim()])
            .collect();
        let mut uses: [HashMap<&str, usize>; 2] = Default::default();
        for (position, half) in pairs.iter().flat_map(|pair| pair.iter().enumerate()) {
            *uses[position].entry(half).or_default() += 1;
        }
        let recombines = |&&[one, other]: &&[&str; 2]| {
            let is_shared = [uses[0][one] > 1, uses[1][other] > 1];
            let has_moved = uses[1].contains_key(one) || uses[0].contains_key(other);
            has_moved
                || whole.contains(one)
                || whole.contains(other)
                || is_shared == [true; 2]
                || sign != "," && is_shared.contains(&true) && pairs.len() > 2
        };
        let is_usual = pairs.len() * 2 > whole.len();
        (pairs.iter().filter(recombines).count() * 2 >= pairs.len() || are_called_teams && is_usual)
            .then_some((sign, example))
    })
}

/// Finds a name that may be two players, such as "Ann / Bo". It is used when nothing else suggests teams.
pub fn like_team(league: &League) -> Option<PlayerIndex> {
    let is_like_team = |name: &str| name.contains(" / ") || name.contains(" and ");
    league.members().take(WEIGHED).find(|(_, player)| is_like_team(player.name.text())).map(|(index, _)| index)
}

/// Asks if nearly every name appears only once. Real players come back, so the columns may hold first
/// names, ids or clubs.
pub fn strangers(league: &League, are_guessed: bool) -> Option<Question> {
    let seats: usize = league.log.iter().map(|entry| entry.seats.len()).sum();
    let is_long = league.log.len() >= if are_guessed { 2 } else { 20 };
    let is_odd = if are_guessed && league.log.len() < 20 {
        league.players.len() == seats
    } else {
        league.players.len() * 100 >= seats * 95
    };
    let text = || {
        format!(
            "Nearly every name appears only once, such as {}. Are these the players?",
            quoted(names(league).take(2))
        )
    };
    (is_long && is_odd).then(|| Topic::Strangers.ask(text()))
}

pub fn odd(league: &League) -> Option<Question> {
    let has_score = |name: &str| name.split(' ').any(|word| numbers::is_score(word.trim_matches(['(', ')'])));
    let is_list = |name: &str| {
        name.matches([',', ';', '|', '\t']).count() > 1
            || name.contains(';')
            || lineup::is_game(name) && !name.contains(" - ")
    };
    // "Ann 10" and "Ann 7" are one player with two scores, and "Player 1" and "Player 2" are two.
    let numbered = names(league)
        .filter_map(|name| name.rsplit_once(' ').filter(|(_, end)| numbers::is_number(end.trim_matches(['(', ')']))));
    let stems: HashSet<&str> = numbered.clone().map(|(stem, _)| stem).collect();
    let hold_ratings = numbered.clone().all(|(_, end)| end.len() > 2);
    let hold_points = stems.len() > if hold_ratings { 1 } else { 2 } && numbered.count() > stems.len();
    let is_odd = |name: &&str| {
        let is_figure = name.starts_with(char::is_numeric) && values::is_value(name) && name.parse::<u64>().is_err();
        let is_value = is_figure || among("win loss draw won lost true false yes no", &name.to_ascii_lowercase());
        has_score(name)
            || is_list(name)
            || is_value
            || hold_points && name.rsplit_once(' ').is_some_and(|(stem, _)| stems.contains(stem))
    };
    let example =
        names(league).find(is_odd).filter(|_| names(league).filter(is_odd).count() * 3 > names(league).count())?;
    Some(
        Topic::OddNames.ask(format!(
            "Names such as {} seem to hold scores or lists. Are they the players' names?",
            quoted([example])
        )),
    )
}
