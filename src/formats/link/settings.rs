//! Encodes a league's settings, other than its rules, in a link.
//! Unset settings are all zeros, which is also how a version 1 link reads.

use super::columns::LinkColumn::{Head, Ranking, Settings};
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError::{self, Altered, Newer};
use super::rules;
use crate::league::look::{Colour, Look};
use crate::league::season::{RankBy, Season};
use crate::league::{self, FormerRules, League};
use crate::model::id::PlayerId;
use crate::model::limits;
use crate::systems::board::Scoring;

pub fn write(out: &mut ColumnWriter, league: &League) {
    out.unsigned(Ranking, league.ranking.idle_days.unwrap_or(0));
    out.unsigned(Ranking, league.ranking.least_games.unwrap_or(0));
    out.count(Settings, league.seasons.len());
    league.seasons.iter().for_each(|season| write_season(out, season));
    out.count(Settings, league.former_rules.len());
    for FormerRules { rules, ratings } in &league.former_rules {
        rules::write(out, rules);
        out.count(Settings, ratings.len());
        for (id, &rating) in ratings {
            out.wide(Settings, id.bits());
            out.decimal(Settings, rating);
        }
    }
    out.unsigned(Settings, (!league.address.is_empty()).into());
    if !league.address.is_empty() {
        out.text(Head, &league.address);
    }
    out.unsigned(Settings, league.share_notes.into());
    let has_look = league.look != Look::default();
    out.unsigned(Settings, has_look.into());
    if has_look {
        out.text(Settings, league.look.colour.key());
        out.text(Settings, &league.look.emoji);
    }
}

pub fn read(from: &mut ColumnReader, league: &mut League, version: usize) -> Result<(), LinkError> {
    let mut count = || from.unsigned(Ranking).map(unless_zero);
    league.ranking = league::Ranking { idle_days: count()?, least_games: count()? };
    for _ in 0..at_most(from.count(Settings)?, limits::SEASONS)? {
        league.seasons.push(read_season(from)?);
    }
    for _ in 0..at_most(from.count(Settings)?, FormerRules::MOST)? {
        let rules = rules::read(from, version)?;
        let count = at_most(from.count(Settings)?, limits::PLAYERS)?;
        let ratings = (0..count).map(|_| Ok((PlayerId::from_bits(from.wide(Settings)?), from.decimal(Settings)?)));
        league.former_rules.push(FormerRules { rules, ratings: ratings.collect::<Result<_, LinkError>>()? });
    }
    if from.unsigned(Settings)? != 0 {
        league.address = from.text(Head)?;
    }
    league.share_notes = from.unsigned(Settings)? != 0;
    if from.unsigned(Settings)? != 0 {
        league.look.colour = Colour::from_key(&from.text(Settings)?).ok_or(Newer)?;
        league.look.emoji = from.text(Settings)?;
    }
    Ok(())
}

fn write_season(out: &mut ColumnWriter, season: &Season) {
    [&season.name, season.by.key(), season.scoring.key()].into_iter().for_each(|text| out.text(Settings, text));
    [season.from, season.to].into_iter().for_each(|day| out.optional_day(Settings, Some(day)));
    [season.best, season.least_games, season.line]
        .into_iter()
        .for_each(|count| out.unsigned(Settings, count.unwrap_or(0)));
    season.points.into_iter().for_each(|points| out.decimal(Settings, points));
}

fn read_season(from: &mut ColumnReader) -> Result<Season, LinkError> {
    Ok(Season {
        name: from.text(Settings)?,
        by: RankBy::parse(&from.text(Settings)?).map_err(|_| Newer)?,
        scoring: Scoring::parse(&from.text(Settings)?).map_err(|_| Newer)?,
        from: from.optional_day(Settings)?.ok_or(Altered)?,
        to: from.optional_day(Settings)?.ok_or(Altered)?,
        best: unless_zero(from.unsigned(Settings)?),
        least_games: unless_zero(from.unsigned(Settings)?),
        line: unless_zero(from.unsigned(Settings)?),
        points: [from.decimal(Settings)?, from.decimal(Settings)?, from.decimal(Settings)?],
    })
}

pub(super) fn unless_zero(count: u32) -> Option<u32> {
    (count > 0).then_some(count)
}

pub(super) fn at_most(count: usize, most: usize) -> Result<usize, LinkError> {
    if count <= most { Ok(count) } else { Err(Altered) }
}
