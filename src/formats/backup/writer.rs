//! From a league to its JSON. What has its default, and any id that follows from the content, is left out.

use std::collections::{BTreeMap, HashMap};
use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::fields::{BoundedList, Text, WholeNumber};
use super::local_state::LocalState;
use super::saved::{
    SavedBoard, SavedEditingPeriod, SavedEntry, SavedLeague, SavedOmitted, SavedPartial, SavedPlayer, SavedRevision,
    SavedSeat,
};
use super::{FORMAT, VERSION, settings, tournaments};
use crate::league::look::Colour;
use crate::league::{Cutoff, League, PartialLeague, Player};
use crate::model::day::Day;
use crate::model::game::{Board, BoardKey, Entry, EntryKind, Seat};
use crate::model::guest::Guest;
use crate::model::id::{EntryId, PlayerId, Revision, Stamp};
use crate::model::number;
use crate::systems::json;

pub(super) fn saved<'a>(league: &'a League, notes: &LocalState) -> SavedLeague<'a, Log<'a>> {
    let mut boards = Boards::default();
    for entry in &league.log {
        if let EntryKind::Diplomacy(board) = &entry.kind {
            boards.list(board);
        }
    }
    let log = Log { entries: &league.log, implied_ids: league.implied_ids(), boards: boards.positions };
    let counted_post = league.last_post.filter(|post| *post != Cutoff::end_of(post.day));
    SavedLeague {
        format: FORMAT.into(),
        version: WholeNumber(VERSION),
        encoding: None,
        id: league.id.as_str().into(),
        name: league.name.as_str().into(),
        colour: (league.look.colour != Colour::default()).then(|| league.look.colour.key().into()),
        emoji: (!league.look.emoji.is_empty()).then(|| league.look.emoji.as_str().into()),
        system: league.rules.key().into(),
        settings: json::write_rules(&league.rules),
        idle_days: league.ranking.idle_days.map(WholeNumber),
        least_games: league.ranking.least_games.map(WholeNumber),
        address: (!league.address.is_empty()).then(|| league.address.as_str().into()),
        share_notes: league.share_notes.then_some(true),
        seasons: unless_empty(league.seasons.iter().map(settings::write_season).collect()).map(BoundedList),
        tournaments: unless_empty(league.tournaments.iter().map(tournaments::write).collect()).map(BoundedList),
        former_rules: unless_empty(league.former_rules.iter().map(settings::write_former).collect()),
        name_revision: revision(&league.name_revision),
        settings_revision: revision(&league.settings_revision),
        not_backed_up: notes.not_backed_up.map(WholeNumber),
        backed_up_on: notes.backed_up_on.map(Text),
        backed_up_to: unless_empty(stamps(&notes.backed_up_to)),
        saves: unless_empty(stamps(&notes.saves)),
        followed_to: notes.followed_to.map(Text),
        editing_periods: unless_empty(
            notes
                .editing_periods
                .iter()
                .map(|editing_period| {
                    SavedEditingPeriod(Text(editing_period.day), Text(editing_period.first), Text(editing_period.last))
                })
                .collect(),
        ),
        posted_on: league.last_post.map(|post| Text(post.day)),
        posted_entries: counted_post.map(|post| WholeNumber(post.entries as u32)),
        players: BoundedList(league.players.iter().map(player).collect()),
        log,
        boards: unless_empty(boards.listed).map(BoundedList),
        deleted: revisions(&league.deleted),
        removed: revisions(&league.removed),
        aliases: ids(&league.aliases),
        duplicates: ids(&league.duplicates),
        revisions: revisions(&league.revisions),
        hidden: league.hidden.as_deref().map(|hidden| partial(hidden).into()),
        omitted: (!league.omitted.is_empty()).then(|| SavedOmitted {
            notes: league.omitted.notes.iter().copied().map(Text).collect(),
            former_names: league.omitted.former_names.iter().copied().map(Text).collect(),
        }),
    }
}

fn partial(partial: &PartialLeague) -> SavedPartial<'_, Log<'_>> {
    SavedPartial {
        has_settings: partial.has_settings,
        has_rules: partial.has_rules,
        borrowed: WholeNumber(partial.borrowed as u32),
        rematches: partial.rematches.iter().copied().map(WholeNumber).collect(),
        league: saved(&partial.league, &LocalState::default()),
    }
}

pub(super) struct Log<'a> {
    entries: &'a [Entry],
    /// For each entry.
    implied_ids: Vec<EntryId>,
    boards: Positions<'a>,
}

impl Serialize for Log<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut turn = 0;
        serializer.collect_seq(self.entries.iter().zip(&self.implied_ids).map(|(own, &implied)| {
            let follows = std::mem::replace(&mut turn, own.turn) + 1 == own.turn || own.id == EntryId::Unassigned;
            SavedEntry { turn: (!follows).then_some(WholeNumber(own.turn)), ..entry(own, implied, &self.boards) }
        }))
    }
}

pub(super) fn text(saved: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    saved
        .serialize(&mut Serializer::with_formatter(&mut bytes, LinePerItem::default()))
        .expect("every key is a string");
    bytes.push(b'\n');
    String::from_utf8(bytes).expect("JSON is text")
}

fn player(player: &Player) -> SavedPlayer<'_> {
    let guest = player.name.guest();
    SavedPlayer {
        name: if guest.is_some() { Guest::WORD } else { player.name.text() }.into(),
        guest: guest.map(|guest| guest.number),
        rating: guest.map_or(player.rating, |guest| guest.rating),
        deviation: player.deviation,
        games: guest.map_or((player.games > 0).then_some(player.games), |guest| guest.games).map(WholeNumber),
        experience: (player.experience > 0).then_some(WholeNumber(player.experience)),
        last_played: player.last_played.map(Text),
        joined: player.joined.map(Text),
        retired: player.retired.map(|_| true),
        retired_on: player.retired.filter(|&day| day > Day::FIRST).map(Text),
        former_names: unless_empty(player.former_names.iter().map(|name| name.text().into()).collect()),
        id: (player.id != PlayerId::of(&player.name)).then_some(Text(player.id)),
        revision: revision(&player.revision),
    }
}

fn entry<'a>(entry: &'a Entry, implied: EntryId, boards: &Positions<'a>) -> SavedEntry<'a> {
    let terms = entry.terms();
    let seat = |seat: &Seat| {
        let played = (seat.played != 1.0).then_some(seat.played);
        SavedSeat(
            WholeNumber(seat.player.0 as u32),
            WholeNumber(seat.side.into()),
            WholeNumber(seat.place.into()),
            played,
        )
    };
    let leavers = entry.seats.iter().zip(0..).filter(|(seat, _)| seat.left).map(|(_, position)| WholeNumber(position));
    let (receipt, id) = match entry.id {
        EntryId::Receipt(receipt) => (Some(WholeNumber(receipt)), None),
        id => (None, (id != implied && id != EntryId::Unassigned).then_some(Text(id))),
    };
    SavedEntry {
        date: Text(entry.date),
        kind: entry.game_kind.as_ref().map(|kind| kind.text().into()),
        length: (terms.length != 1).then_some(WholeNumber(terms.length.into())),
        decisive: terms.decisive.then_some(true),
        on_time: terms.on_time.then_some(true),
        board: if let EntryKind::Diplomacy(board) = &entry.kind { boards.get(&board.key()).copied() } else { None },
        adjustment: if let EntryKind::Adjustment(points) = entry.kind { Some(points) } else { None },
        seats: BoundedList(entry.seats.iter().map(seat).collect()),
        left: unless_empty(leavers.collect()),
        score: (!entry.score.is_empty()).then(|| entry.score.0.as_slice().into()),
        centres: unless_empty(entry.holdings.iter().map(|holding| WholeNumber(holding.centres.into())).collect()),
        eliminated: if_any(entry.holdings.iter().map(|holding| holding.out_in.map(|year| WholeNumber(year.into())))),
        points: if_any(entry.seats.iter().map(|seat| seat.points)),
        unrated: entry.unrated.as_deref().map(Into::into),
        note: (!entry.note.is_empty()).then(|| entry.note.as_str().into()),
        round: entry.round.map(|round| (Text(round.tournament), WholeNumber(round.number))),
        receipt,
        id,
        turn: None,
        revision: revision(&entry.revision),
    }
}

fn revision(revision: &Revision) -> Option<SavedRevision> {
    (!revision.is_original()).then(|| SavedRevision(WholeNumber(revision.generation), stamps(&revision.edits)))
}

fn revisions<Key: Ord + Copy>(revisions: &BTreeMap<Key, Revision>) -> Option<BTreeMap<Text<Key>, SavedRevision>> {
    let saved = |revision: &Revision| SavedRevision(WholeNumber(revision.generation), stamps(&revision.edits));
    (!revisions.is_empty()).then(|| revisions.iter().map(|(&key, revision)| (Text(key), saved(revision))).collect())
}

fn ids<Id: Ord + Copy>(ids: &BTreeMap<Id, Id>) -> Option<BTreeMap<Text<Id>, Text<Id>>> {
    (!ids.is_empty()).then(|| ids.iter().map(|(&from, &to)| (Text(from), Text(to))).collect())
}

fn stamps(stamps: &[Stamp]) -> Vec<Text<Stamp>> {
    stamps.iter().copied().map(Text).collect()
}

fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

fn if_any<T>(items: impl Iterator<Item = Option<T>> + Clone) -> Option<Vec<Option<T>>> {
    items.clone().any(|item| item.is_some()).then(|| items.collect())
}

type Positions<'a> = HashMap<BoardKey<'a>, WholeNumber>;

/// The distinct boards met so far.
#[derive(Default)]
struct Boards<'a> {
    listed: Vec<SavedBoard<'a>>,
    positions: Positions<'a>,
}

impl<'a> Boards<'a> {
    fn list(&mut self, board: &'a Board) {
        self.positions.entry(board.key()).or_insert_with(|| {
            let variant = board.variant.as_str().into();
            let powers = board.powers.as_slice().into();
            self.listed.push(SavedBoard { variant, factor: board.factor, press: board.press.key().into(), powers });
            WholeNumber(self.listed.len() as u32 - 1)
        });
    }
}

/// Compact JSON with a line for each player and entry, so that two backups can be compared with `diff`.
#[derive(Default)]
struct LinePerItem {
    at_item: bool,
}

impl Formatter for LinePerItem {
    fn begin_array_value<W: ?Sized + io::Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.at_item = true;
        if first { Ok(()) } else { out.write_all(b",") }
    }

    fn end_array_value<W: ?Sized + io::Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.at_item = false;
        Ok(())
    }

    fn begin_object<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if std::mem::take(&mut self.at_item) { b"\n{" } else { b"{" })
    }

    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        out.write_all(number::plain(value).as_bytes())
    }
}
