//! Merging two copies of a league.

use super::{Error, League, api_error};

/// What [`merge`] made of two copies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Merged {
    pub league: League,
    pub conflicts: Vec<Conflict>,
}

/// Something that the copies disagreed about, or that both had entered.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Conflict {
    /// Gives both versions, and says which was chosen.
    pub message: String,
}

/// Everything in two copies of one league, with the choices that the page makes unless it is told otherwise.
///
/// The result is the same whichever copy comes first. A copy of another league is refused.
///
/// ```
/// let copy = |log: &str| {
///     ladderbook::League::from_json(&format!(
///         r#"{{"format":"ladderbook","version":1,"id":"club","name":"Club","system":"zone","settings":{{}},
///             "players":[{{"name":"Ann"}},{{"name":"Bo"}}],"log":[{log}]}}"#
///     ))
/// };
/// let mine = copy(r#"{"date":"2024-03-01","seats":[[0,0,1],[1,1,2]]}"#)?;
/// let theirs = copy(r#"{"date":"2024-03-02","seats":[[1,0,1],[0,1,2]]}"#)?;
///
/// let merged = ladderbook::merge(&mine, &theirs)?;
/// assert_eq!(ladderbook::standings(&merged.league, None)?[0].games, 2);
/// assert!(merged.conflicts.is_empty());
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn merge(mine: &League, theirs: &League) -> Result<Merged, Error> {
    let merged = mine.0.merge(&theirs.0).map_err(api_error)?;
    let conflicts = merged.conflicts.iter().map(|conflict| Conflict { message: conflict.message() }).collect();
    Ok(Merged { league: League(merged.league), conflicts })
}
