//! How well a league's ratings forecast its games.

use super::{Error, ErrorKind, League};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Forecast {
    /// How many games were judged: those that were completed and rated, and in which not every side tied.
    pub games: usize,
    /// The mean of −ln p, where p is the chance that was given to the side that did better.
    /// Lower is better, and a coin scores 0.693. It is 0 if no game was judged.
    pub log_loss: f64,
}

/// Replays the log, and judges each game's result against the chances that the ratings gave before it.
/// It refuses a Ladder, which states no chances.
///
/// ```
/// let log = b"date,winner,loser\n2024-03-01,Ann,Bo\n";
/// let league = ladderbook::read(log, &ladderbook::Options::new("glicko"), "2024-03-02")?.league;
/// // Two newcomers each have an even chance.
/// let forecast = ladderbook::forecast(&league)?;
/// assert_eq!((forecast.games, forecast.log_loss), (1, std::f64::consts::LN_2));
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn forecast(league: &League) -> Result<Forecast, Error> {
    let title = league.0.system_info().title;
    let refusal = || {
        Error::new(ErrorKind::InvalidArgument, format!("The {title} states no chances, so it has no forecast score."))
    };
    let forecast = league.0.forecast().ok_or_else(refusal)?;
    Ok(Forecast { games: forecast.losses.len(), log_loss: forecast.log_loss() })
}
