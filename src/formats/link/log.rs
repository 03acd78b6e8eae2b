//! Encodes a league's log in a link.
//! The commonest entry, a rated win by the first of two players, is all zeros except for the players.

use std::collections::HashMap;
use std::sync::Arc;

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::Limit;
use super::error::LinkError::{self, Altered, Newer};
use crate::model::centres::Holding;
use crate::model::day::Day;
use crate::model::game::{Board, BoardKey, Entry, EntryKind, MatchTerms, Press, Seat};
use crate::model::player::PlayerIndex;

// An entry's flags. The two low bits are its kind.
const KIND: u32 = 3;
const MATCH: u32 = 0;
const DIPLOMACY: u32 = 1;
const ADJUSTMENT: u32 = 2;
const DECISIVE: u32 = 4;
const ON_TIME: u32 = 8;
const UNRATED: u32 = 16;
const NOTED: u32 = 32;
const SCORED: u32 = 64;
const COUNTED: u32 = 128;
const POINTED: u32 = 256;

// A seat's flags. The higher bits hold its place XOR `usual_place`, so the usual place is written as 0.
const SAME_SIDE: u32 = 1;
const LEFT: u32 = 2;
const PART_PLAYED: u32 = 4;
const PLACE_SHIFT: u32 = 3;

fn flag(bit: u32, set: bool) -> u32 {
    if set { bit } else { 0 }
}

/// The likeliest place for a side. Most Diplomacy powers lose (place 2), and other games list their sides best first.
fn usual_place(kind: &EntryKind, side: u8) -> u32 {
    if matches!(kind, EntryKind::Diplomacy(_)) { 2 } else { u32::from(side) + 1 }
}

/// A move-to-front list, which gives small codes to recent players because they are likely to play again. Code 0 is the
/// next player not yet seen, 1 to `LENGTH` is a position in the list, and a higher code holds the player's index.
#[derive(Default)]
struct RecentPlayers {
    players: Vec<PlayerIndex>,
    next_unseen: PlayerIndex,
}

impl RecentPlayers {
    const LENGTH: usize = 32;

    fn encode(&mut self, player: PlayerIndex) -> usize {
        let code = match self.players.iter().position(|&known| known == player) {
            Some(position) => position + 1,
            None if player == self.next_unseen => 0,
            None => player.0 + Self::LENGTH + 1,
        };
        self.note(player);
        code
    }

    fn decode(&mut self, code: usize) -> Option<PlayerIndex> {
        let player = match code {
            0 => self.next_unseen,
            1..=Self::LENGTH => *self.players.get(code - 1)?,
            _ => PlayerIndex(code - Self::LENGTH - 1),
        };
        self.note(player);
        Some(player)
    }

    fn note(&mut self, player: PlayerIndex) {
        self.next_unseen = self.next_unseen.max(PlayerIndex(player.0.saturating_add(1)));
        self.players.retain(|&known| known != player);
        self.players.truncate(Self::LENGTH - 1);
        self.players.insert(0, player);
    }
}

pub fn write(out: &mut ColumnWriter, log: &[Entry]) {
    let mut day = out.date;
    let mut recent_players = RecentPlayers::default();
    let mut boards = HashMap::new();
    for entry in log {
        out.signed(LinkColumn::Dates, entry.date.days_since(day));
        day = entry.date;
        let kind = match &entry.kind {
            EntryKind::Match(terms) => {
                out.unsigned(LinkColumn::Lengths, terms.length.wrapping_sub(1).into());
                MATCH | flag(DECISIVE, terms.decisive) | flag(ON_TIME, terms.on_time)
            }
            EntryKind::Diplomacy(board) => {
                write_board(out, board, &mut boards);
                DIPLOMACY
            }
            EntryKind::Adjustment(points) => {
                out.decimal(LinkColumn::Amounts, *points);
                ADJUSTMENT
            }
        };
        let note = Some(&entry.note).filter(|note| !note.is_empty());
        let extras = flag(UNRATED, entry.unrated.is_some()) | flag(NOTED, note.is_some());
        let has_points = entry.seats.iter().any(|seat| seat.points.is_some());
        let of_board = flag(COUNTED, !entry.holdings.is_empty()) | flag(POINTED, has_points);
        out.unsigned(LinkColumn::EntryFlags, kind | extras | of_board | flag(SCORED, !entry.score.is_empty()));
        for text in [entry.unrated.as_ref(), note].into_iter().flatten() {
            out.text(LinkColumn::Texts, text);
        }
        write_seats(out, entry, &mut recent_players);
        entry.holdings.iter().for_each(|&holding| write_holding(out, holding));
        for seat in entry.seats.iter().filter(|_| has_points) {
            out.optional_decimal(LinkColumn::Scores, seat.points);
        }
        for (part, number) in entry.score.0.iter().zip(1..) {
            part.iter().for_each(|&points| out.optional_decimal(LinkColumn::Scores, Some(points)));
            out.unsigned(LinkColumn::Scores, (number < entry.score.0.len()).into());
        }
    }
}

/// Reads the log. `seats` is the declared total number of seats, which the entries must use up exactly.
pub fn read(from: &mut ColumnReader, entries: usize, mut seats: usize) -> Result<Vec<Entry>, LinkError> {
    let mut day = from.date;
    let mut recent_players = RecentPlayers::default();
    let mut boards = Vec::new();
    let mut log = Vec::new();
    for _ in 0..entries {
        day = Day::from_julian(day.julian().saturating_add(from.signed(LinkColumn::Dates)?)).ok_or(Altered)?;
        let flags = from.unsigned(LinkColumn::EntryFlags)?;
        let seat_count = Limit::SeatsInGame.check(from.count(LinkColumn::SeatCounts)? ^ 2)?;
        seats = seats.checked_sub(seat_count).ok_or(Altered)?;
        let kind = match flags & KIND {
            MATCH => EntryKind::Match(MatchTerms {
                length: u16::try_from(from.unsigned(LinkColumn::Lengths)?).map_err(|_| Altered)?.wrapping_add(1),
                decisive: flags & DECISIVE != 0,
                on_time: flags & ON_TIME != 0,
            }),
            DIPLOMACY => EntryKind::Diplomacy(read_board(from, seat_count, &mut boards)?),
            ADJUSTMENT => EntryKind::Adjustment(from.decimal(LinkColumn::Amounts)?),
            _ => return Err(Newer),
        };
        let mut entry = Entry::new(day, kind, Vec::with_capacity(seat_count));
        if flags & UNRATED != 0 {
            entry.unrated = Some(from.text(LinkColumn::Texts)?);
        }
        if flags & NOTED != 0 {
            entry.note = from.text(LinkColumn::Texts)?;
        }
        read_seats(from, &mut entry, seat_count, &mut recent_players)?;
        if flags & COUNTED != 0 {
            entry.holdings = (0..entry.side_count()).map(|_| read_holding(from)).collect::<Result<_, _>>()?;
        }
        for seat in entry.seats.iter_mut().filter(|_| flags & POINTED != 0) {
            seat.points = from.optional_decimal(LinkColumn::Scores)?;
        }
        let mut has_part = flags & SCORED != 0;
        while has_part {
            let part =
                (0..entry.side_count().max(1)).map(|_| from.optional_decimal(LinkColumn::Scores)?.ok_or(Altered));
            entry.score.0.push(part.collect::<Result<_, _>>()?);
            has_part = from.unsigned(LinkColumn::Scores)? != 0;
        }
        log.push(entry);
    }
    if seats == 0 { Ok(log) } else { Err(Altered) }
}

fn write_seats(out: &mut ColumnWriter, entry: &Entry, recent_players: &mut RecentPlayers) {
    out.count(LinkColumn::SeatCounts, entry.seats.len() ^ 2);
    let mut side = None;
    for seat in &entry.seats {
        out.count(LinkColumn::SeatPlayers, recent_players.encode(seat.player));
        let in_part = seat.played != 1.0;
        let flags = flag(SAME_SIDE, side == Some(seat.side)) | flag(LEFT, seat.left) | flag(PART_PLAYED, in_part);
        let place = u32::from(seat.place) ^ usual_place(&entry.kind, seat.side);
        out.unsigned(LinkColumn::SeatFlags, place << PLACE_SHIFT | flags);
        if in_part {
            out.decimal(LinkColumn::Amounts, seat.played);
        }
        side = Some(seat.side);
    }
}

fn read_seats(
    from: &mut ColumnReader,
    entry: &mut Entry,
    count: usize,
    recent_players: &mut RecentPlayers,
) -> Result<(), LinkError> {
    for _ in 0..count {
        let flags = from.unsigned(LinkColumn::SeatFlags)?;
        let side = entry.seats.last().map_or(0, |seat| seat.side + u8::from(flags & SAME_SIDE == 0));
        entry.seats.push(Seat {
            player: recent_players.decode(from.count(LinkColumn::SeatPlayers)?).ok_or(Altered)?,
            side,
            place: u8::try_from(flags >> PLACE_SHIFT ^ usual_place(&entry.kind, side)).map_err(|_| Altered)?,
            left: flags & LEFT != 0,
            played: if flags & PART_PLAYED == 0 { 1.0 } else { from.decimal(LinkColumn::Amounts)? },
            points: None,
        });
    }
    Ok(())
}

fn write_holding(out: &mut ColumnWriter, holding: Holding) {
    out.unsigned(LinkColumn::Centres, holding.centres.into());
    if holding.centres == 0 {
        out.unsigned(LinkColumn::Eliminated, holding.out_in.unwrap_or(0).into());
    }
}

fn read_holding(from: &mut ColumnReader) -> Result<Holding, LinkError> {
    let mut short = |column| u16::try_from(from.unsigned(column)?).map_err(|_| Altered);
    let centres = short(LinkColumn::Centres)?;
    let year = if centres == 0 { short(LinkColumn::Eliminated)? } else { 0 };
    Ok(Holding { centres, out_in: (year > 0).then_some(year) })
}

/// Writes a board in full the first time that it appears, and only its number after that.
fn write_board<'a>(out: &mut ColumnWriter, board: &'a Board, numbers: &mut HashMap<BoardKey<'a>, usize>) {
    if let Some(&number) = numbers.get(&board.key()) {
        return out.count(LinkColumn::Boards, number);
    }
    out.count(LinkColumn::Boards, numbers.len());
    numbers.insert(board.key(), numbers.len());
    out.text(LinkColumn::Texts, &board.variant);
    out.text(LinkColumn::Texts, board.press.key());
    out.optional_decimal(LinkColumn::Amounts, board.factor);
    out.count(LinkColumn::Boards, board.powers.len());
    for power in &board.powers {
        out.text(LinkColumn::Texts, power);
    }
}

fn read_board(
    from: &mut ColumnReader,
    seat_count: usize,
    boards: &mut Vec<Arc<Board>>,
) -> Result<Arc<Board>, LinkError> {
    let number = from.count(LinkColumn::Boards)?;
    if number == boards.len() {
        let variant = from.text(LinkColumn::Texts)?;
        let press = Press::from_key(&from.text(LinkColumn::Texts)?).ok_or(Newer)?;
        let mut board =
            Board { variant, press, factor: from.optional_decimal(LinkColumn::Amounts)?, powers: Vec::new() };
        let powers = from.count(LinkColumn::Boards)?;
        // Every power has a seat, so the limit on seats bounds these too.
        if powers > seat_count {
            return Err(Altered);
        }
        for _ in 0..powers {
            board.powers.push(from.text(LinkColumn::Texts)?);
        }
        boards.push(Arc::new(board));
    }
    boards.get(number).cloned().ok_or(Altered)
}
