//! A league's look, former rules and seasons, to and from the JSON's shape.

use super::fields::{Text, WholeNumber};
use super::saved::{SavedRules, SavedSeason};
use crate::league::FormerRules;
use crate::league::look::{Colour, Look};
use crate::league::season::{RankBy, Season};
use crate::model::error::ValidationError;
use crate::model::number;
use crate::systems::board::Scoring;
use crate::systems::json::{read_rules, write_rules};

pub(super) fn read_look(colour: Option<&str>, emoji: Option<&str>) -> Result<Look, ValidationError> {
    let unknown =
        || ValidationError::must_be("The colour", &format!("one of {}", Colour::ALL.map(Colour::key).join(", ")));
    Ok(Look {
        colour: colour.map_or(Some(Colour::default()), Colour::from_key).ok_or_else(unknown)?,
        emoji: Look::parse_emoji(emoji.unwrap_or_default())?,
    })
}

pub(super) fn write_former(FormerRules { rules, ratings }: &FormerRules) -> SavedRules {
    let ratings = ratings.iter().map(|(&id, &rating)| (Text(id), rating)).collect();
    SavedRules { system: rules.key().to_owned(), settings: write_rules(rules), ratings }
}

pub(super) fn read_former(saved: SavedRules) -> Result<FormerRules, ValidationError> {
    let ratings = saved.ratings.into_iter().map(|(Text(id), rating)| (id, number::kept(rating))).collect();
    Ok(FormerRules { rules: read_rules(&saved.system, &saved.settings)?, ratings })
}

pub(super) fn write_season(season: &Season) -> SavedSeason {
    SavedSeason {
        name: season.name.clone(),
        from: Text(season.from),
        to: Text(season.to),
        by: Some(season.by.key().to_owned()),
        best: season.best.map(WholeNumber),
        scoring: Some(season.scoring.key().to_owned()),
        points: Some(season.points),
        least_games: season.least_games.map(WholeNumber),
        line: season.line.map(WholeNumber),
    }
}

pub(super) fn read_season(saved: SavedSeason) -> Result<Season, ValidationError> {
    let usual = Season::between(saved.from.0, saved.to.0);
    Ok(Season {
        name: saved.name,
        by: saved.by.as_deref().map_or(Ok(usual.by), RankBy::parse)?,
        best: saved.best.map(|WholeNumber(best)| best),
        scoring: saved.scoring.as_deref().map_or(Ok(usual.scoring), Scoring::parse)?,
        points: saved.points.unwrap_or(usual.points).map(number::kept),
        least_games: saved.least_games.map(|WholeNumber(least)| least),
        line: saved.line.map(|WholeNumber(line)| line),
        ..usual
    })
}
