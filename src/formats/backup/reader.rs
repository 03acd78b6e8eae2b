//! From the JSON's shape to a checked league.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{ListItem, Text, WholeNumber};
use super::local_state::{EditingPeriod, LocalState};
use super::saved::{
    SavedBoard, SavedEditingPeriod, SavedEntry, SavedLeague, SavedOmitted, SavedPartial, SavedPlayer, SavedRevision,
    SavedSeat,
};
use super::{settings, tournaments};
use crate::league::{Cutoff, League, LocatedError, Omitted, PartialLeague, Player, Ranking};
use crate::model::centres::Holding;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Board, Entry, EntryKind, MatchTerms, Press, Seat};
use crate::model::game_kind::GameKind;
use crate::model::guest::Guest;
use crate::model::id::{EntryId, Revision, RoundId, Stamp};
use crate::model::name::Name;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::model::range::Range;
use crate::systems::json;

pub(super) fn league(mut saved: SavedLeague<'_>) -> Result<(League, LocalState), LocatedError> {
    let notes = LocalState {
        backed_up_on: saved.backed_up_on.map(day),
        backed_up_to: stamps(saved.backed_up_to.take().unwrap_or_default()),
        not_backed_up: saved.not_backed_up.map(whole),
        saves: stamps(saved.saves.take().unwrap_or_default()),
        followed_to: saved.followed_to.map(day),
        editing_periods: saved.editing_periods.take().into_iter().flatten().map(editing_period).collect(),
    };
    let mut league = unchecked(saved)?;
    league.check()?;
    league.assign_ids();
    Ok((league, notes))
}

fn partial(saved: SavedPartial<'_>) -> Result<Box<PartialLeague>, LocatedError> {
    let mut partial = PartialLeague {
        league: unchecked(saved.league)?,
        has_settings: saved.has_settings,
        has_rules: saved.has_rules,
        borrowed: whole(saved.borrowed) as usize,
        rematches: saved.rematches.into_iter().map(whole).collect(),
    };
    partial.league.check_as_partial()?;
    if !partial.has_sound_counts() || partial.league.hidden.is_some() {
        return Err(LocatedError::new(
            "The hidden records",
            ValidationError::must_be("They", "as Ladderbook wrote them"),
        ));
    }
    partial.league.assign_entry_ids();
    Ok(partial.into())
}

fn unchecked(saved: SavedLeague<'_>) -> Result<League, LocatedError> {
    let in_hidden = |error: LocatedError| LocatedError::new("The hidden records", error.refusal);
    let in_settings = |refusal| LocatedError::new("The settings", refusal);
    let rules = json::read_rules(&saved.system, &saved.settings).map_err(in_settings)?;
    let former_rules = saved.former_rules.into_iter().flatten().map(settings::read_former);
    let boards = each(saved.boards.map_or(Vec::new(), |boards| boards.0), board)?;
    Ok(League {
        look: settings::read_look(saved.colour.as_deref(), saved.emoji.as_deref()).map_err(in_settings)?,
        ranking: Ranking { idle_days: saved.idle_days.map(whole), least_games: saved.least_games.map(whole) },
        former_rules: former_rules.collect::<Result<_, _>>().map_err(in_settings)?,
        seasons: each(saved.seasons.map_or(Vec::new(), |seasons| seasons.0), settings::read_season)?,
        tournaments: each(saved.tournaments.map_or(Vec::new(), |listed| listed.0), tournaments::read)?,
        address: saved.address.unwrap_or_default().into_owned(),
        share_notes: saved.share_notes == Some(true),
        omitted: omitted(saved.omitted.unwrap_or_default()),
        players: each(saved.players.0, player)?,
        log: each(saved.log.0, |saved| entry(saved, &boards))?,
        last_post: saved.posted_on.map(|Text(day)| match saved.posted_entries {
            Some(WholeNumber(entries)) => Cutoff { day, entries: entries as usize },
            None => Cutoff::end_of(day),
        }),
        name_revision: revision(saved.name_revision),
        settings_revision: revision(saved.settings_revision),
        revisions: revisions(saved.revisions),
        deleted: revisions(saved.deleted),
        removed: revisions(saved.removed),
        aliases: ids(saved.aliases),
        duplicates: ids(saved.duplicates),
        hidden: saved.hidden.map(|hidden| partial(*hidden)).transpose().map_err(in_hidden)?,
        ..League::new(saved.id.into_owned(), saved.name.into_owned(), rules)
    })
}

fn each<S: ListItem, T>(saved: Vec<S>, read: impl Fn(S) -> Result<T, ValidationError>) -> Result<Vec<T>, LocatedError> {
    let mut items = Vec::with_capacity(saved.len());
    for item in saved {
        items.push(
            read(item).map_err(|refusal| LocatedError::new(&format!("{} {}", S::NOUN, items.len() + 1), refusal))?,
        );
    }
    Ok(items)
}

fn player(mut saved: SavedPlayer<'_>) -> Result<Player, ValidationError> {
    let known_by_name = Player::new(match saved.guest {
        Some(number) => {
            let guest = Guest { number, rating: saved.rating.take(), games: saved.games.take().map(whole) };
            guest.check(Range::RATING).map(|()| guest.into())?
        }
        None => Name::new(&saved.name)?,
    });
    Ok(Player {
        id: saved.id.map_or(known_by_name.id, |Text(id)| id),
        revision: revision(saved.revision),
        former_names: saved.former_names.iter().flatten().map(|name| Name::new(name)).collect::<Result<_, _>>()?,
        rating: saved.rating.map(number::kept),
        deviation: saved.deviation.map(number::kept),
        games: saved.games.map_or(0, whole),
        experience: saved.experience.map_or(0, whole),
        last_played: saved.last_played.map(day),
        joined: saved.joined.map(day),
        retired: (saved.retired == Some(true)).then(|| saved.retired_on.map_or(Day::FIRST, day)),
        ..known_by_name
    })
}

fn board(saved: SavedBoard<'_>) -> Result<Arc<Board>, ValidationError> {
    let factor = saved.factor.map(number::kept);
    let press = Press::parse(&saved.press)?;
    Ok(Arc::new(Board { variant: saved.variant.into_owned(), factor, press, powers: saved.powers.into_owned() }))
}

fn entry(saved: SavedEntry<'_>, boards: &[Arc<Board>]) -> Result<Entry, ValidationError> {
    let mut entry = Entry::new(day(saved.date), kind(&saved, boards)?, Vec::with_capacity(saved.seats.0.len()));
    for saved in saved.seats.0 {
        entry.seats.push(seat(saved)?);
    }
    for WholeNumber(position) in saved.left.unwrap_or_default() {
        let leaver = entry.seats.get_mut(position as usize);
        leaver.ok_or_else(|| ValidationError::must_be("A leaver", "a position in seats"))?.left = true;
    }
    if let Some(points) = saved.points {
        if points.len() != entry.seats.len() {
            return Err(ValidationError::must_be("The points", "a number or null for each seat"));
        }
        entry.seats.iter_mut().zip(points).for_each(|(seat, points)| seat.points = points.map(number::kept));
    }
    entry.holdings = holdings(&saved.centres.unwrap_or_default(), saved.eliminated)?;
    entry.id = match (saved.id, saved.receipt) {
        (Some(Text(id)), _) => id,
        (None, Some(WholeNumber(receipt @ 1..))) => EntryId::Receipt(receipt),
        (None, _) => EntryId::Unassigned,
    };
    entry.game_kind = saved.kind.as_deref().map_or(Ok(None), GameKind::parse)?;
    entry.round = saved.round.map(|(Text(tournament), WholeNumber(number))| RoundId { tournament, number });
    entry.turn = saved.turn.map_or(0, whole);
    entry.revision = revision(saved.revision);
    entry.score.0 = saved.score.unwrap_or_default().into_owned();
    entry.score.0.iter_mut().flatten().for_each(|points| *points = number::kept(*points));
    entry.unrated = saved.unrated.map(String::from);
    entry.note = saved.note.unwrap_or_default().into_owned();
    Ok(entry)
}

fn holdings(centres: &[WholeNumber], years: Option<Vec<Option<WholeNumber>>>) -> Result<Vec<Holding>, ValidationError> {
    let years = years.unwrap_or_else(|| vec![None; centres.len()]);
    if years.len() != centres.len() {
        return Err(ValidationError::must_be("The years of elimination", "a year or null for each count of centres"));
    }
    // What is cut to fit is still out of range, and so is refused with the rest of the entry.
    let short = |WholeNumber(value)| u16::try_from(value).unwrap_or(u16::MAX);
    Ok(centres
        .iter()
        .zip(years)
        .map(|(&centres, year)| Holding { centres: short(centres), out_in: year.map(short) })
        .collect())
}

fn kind(saved: &SavedEntry<'_>, boards: &[Arc<Board>]) -> Result<EntryKind, ValidationError> {
    let length = saved.length.map_or(1, whole);
    Range::MATCH_LENGTH.check("The match length", length.into())?;
    let decisive = saved.decisive == Some(true);
    let on_time = saved.on_time == Some(true);
    let terms = MatchTerms { length: length as u16, decisive, on_time };
    match (saved.board, saved.adjustment) {
        (None, None) => Ok(EntryKind::Match(terms)),
        (None, Some(points)) if terms == MatchTerms::PLAIN => Ok(EntryKind::Adjustment(number::kept(points))),
        (Some(WholeNumber(position)), None) if terms == MatchTerms::PLAIN => {
            let board = boards.get(position as usize).cloned();
            board.map(EntryKind::Diplomacy).ok_or_else(|| ValidationError::must_be("The board", "a position in boards"))
        }
        _ => Err(ValidationError::WrongKind),
    }
}

fn seat(SavedSeat(player, side, place, played): SavedSeat) -> Result<Seat, ValidationError> {
    let byte =
        |what, WholeNumber(value)| Range::whole(0.0, u8::MAX.into()).check(what, value.into()).map(|()| value as u8);
    let whole_game = Seat::new(PlayerIndex(whole(player) as usize), byte("A side", side)?, byte("A place", place)?);
    Ok(Seat { played: played.map_or(1.0, number::kept), ..whole_game })
}

fn revision(saved: Option<SavedRevision>) -> Revision {
    saved
        .map(|SavedRevision(generation, edits)| Revision { generation: whole(generation), edits: stamps(edits) })
        .unwrap_or_default()
}

fn revisions<Key: Ord>(saved: Option<BTreeMap<Text<Key>, SavedRevision>>) -> BTreeMap<Key, Revision> {
    saved.into_iter().flatten().map(|(Text(key), saved)| (key, revision(Some(saved)))).collect()
}

fn ids<Id: Ord>(saved: Option<BTreeMap<Text<Id>, Text<Id>>>) -> BTreeMap<Id, Id> {
    saved.into_iter().flatten().map(|(Text(from), Text(to))| (from, to)).collect()
}

fn omitted(saved: SavedOmitted) -> Omitted {
    Omitted {
        notes: saved.notes.into_iter().map(|Text(id)| id).collect(),
        former_names: saved.former_names.into_iter().map(|Text(id)| id).collect(),
    }
}

fn editing_period(SavedEditingPeriod(Text(day), Text(first), Text(last)): SavedEditingPeriod) -> EditingPeriod {
    EditingPeriod { day, first, last }
}

fn stamps(saved: Vec<Text<Stamp>>) -> Vec<Stamp> {
    saved.into_iter().map(|Text(stamp)| stamp).collect()
}

fn whole(WholeNumber(value): WholeNumber) -> u32 {
    value
}

fn day(Text(day): Text<Day>) -> Day {
    day
}
