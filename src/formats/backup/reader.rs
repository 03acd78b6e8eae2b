//! Version 1 of the backup, read and checked.

use std::sync::Arc;

use super::Settings;
use super::json::{Json, Members};
use crate::league::{Cutoff, League, Player, RefusalAt};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, Kind, Press, Seat, Terms};
use crate::model::name::Name;
use crate::model::number;
use crate::model::range::Range;
use crate::model::refusal::Refusal;

/// The league and its count of games not backed up, from all but the format and version.
pub(super) fn league(saved: Members) -> Result<(League, Option<u32>), RefusalAt> {
    let mut place = ("The league", None);
    let read = unchecked(saved, &mut place).map_err(|refusal| match place {
        (list, Some(before)) => RefusalAt { place: format!("{list} {}", before + 1), refusal },
        (part, None) => RefusalAt { place: part.to_owned(), refusal },
    })?;
    read.0.check()?;
    Ok(read)
}

/// `place` follows the reading: the part of the file, and the position in it.
fn unchecked(mut saved: Members, place: &mut (&str, Option<usize>)) -> Result<(League, Option<u32>), Refusal> {
    let (id, name, system) = (saved.required_text("id")?, saved.required_text("name")?, saved.required_text("system")?);
    let not_backed_up = saved.number("notBackedUp")?.map(|games| games as u32);
    let entries = saved.number("postedEntries")?.map(|entries| whole("The number of entries", entries)).transpose()?;
    let last_post = optional_day(&mut saved, "postedOn")?
        .map(|day| entries.map_or(Cutoff::end_of(day), |entries| Cutoff { day, entries: entries as usize }));
    let (mut settings, players, log) =
        (saved.required("settings")?.members("settings")?, saved.list("players")?, saved.list("log")?);
    let saved_boards = saved.take("boards").map_or(Ok(Vec::new()), |boards| boards.items("boards"))?;
    saved.finish()?;

    *place = ("The settings", None);
    let mut league = League { last_post, ..League::new(id, name, Settings::take(&mut settings)?.rules(&system)?) };
    settings.finish()?;
    for saved in players {
        *place = ("Player", Some(league.players.len()));
        league.players.push(player(saved.members("A player")?)?);
    }
    let mut boards = Vec::new();
    for saved in saved_boards {
        *place = ("Board", Some(boards.len()));
        boards.push(Arc::new(board(saved.members("A board")?)?));
    }
    for saved in log {
        *place = ("Entry", Some(league.log.len()));
        league.log.push(entry(saved.members("An entry")?, &boards)?);
    }
    Ok((league, not_backed_up))
}

fn player(mut saved: Members) -> Result<Player, Refusal> {
    let mut player = Player::new(Name::new(&saved.required_text("name")?)?);
    player.rating = saved.number("rating")?.map(number::kept);
    player.games = whole("The number of games", saved.number("games")?.unwrap_or(0.0))?;
    player.experience = whole("Experience", saved.number("experience")?.unwrap_or(0.0))?;
    player.last_played = optional_day(&mut saved, "lastPlayed")?;
    player.joined = optional_day(&mut saved, "joined")?;
    player.retired = saved.flag("retired")? == Some(true);
    saved.finish().map(|()| player)
}

fn board(mut saved: Members) -> Result<Board, Refusal> {
    let (factor, press) = (saved.number("factor")?.map(number::kept), Press::parse(&saved.required_text("press")?)?);
    let mut board = Board { variant: saved.required_text("variant")?, factor, press, powers: Vec::new() };
    for power in saved.list("powers")? {
        board.powers.push(power.text("A power")?);
    }
    saved.finish().map(|()| board)
}

fn entry(mut saved: Members, boards: &[Arc<Board>]) -> Result<Entry, Refusal> {
    let date = Day::parse(&saved.required_text("date")?)?;
    let mut entry = Entry::new(date, kind(&mut saved, boards)?, Vec::new());
    for numbers in saved.list("seats")? {
        entry.seats.push(seat(numbers)?);
    }
    for position in saved.take("left").map_or(Ok(Vec::new()), |left| left.numbers("A leaver"))? {
        let leaver = entry.seats.get_mut(whole("A leaver", position)? as usize);
        leaver.ok_or_else(|| Refusal::must_be("A leaver", "a position in seats"))?.left = true;
    }
    entry.receipt = whole("The receipt", saved.number("receipt")?.unwrap_or(0.0))?;
    entry.unrated = saved.text("unrated")?;
    entry.note = saved.text("note")?.unwrap_or_default();
    saved.finish().map(|()| entry)
}

fn kind(saved: &mut Members, boards: &[Arc<Board>]) -> Result<Kind, Refusal> {
    let length = saved.number("length")?.unwrap_or(1.0);
    Range::MATCH_LENGTH.check("The match length", length)?;
    let (decisive, on_time) = (saved.flag("decisive")? == Some(true), saved.flag("onTime")? == Some(true));
    let terms = Terms { length: length as u16, decisive, on_time };
    match (saved.number("board")?, saved.number("adjustment")?) {
        (None, None) => Ok(Kind::Match(terms)),
        (None, Some(points)) if terms == Terms::PLAIN => Ok(Kind::Adjustment(number::kept(points))),
        (Some(board), None) if terms == Terms::PLAIN => {
            let board = boards.get(whole("The board", board)? as usize);
            Ok(Kind::Diplomacy(Arc::clone(board.ok_or_else(|| Refusal::must_be("The board", "a position in boards"))?)))
        }
        _ => Err(Refusal::WrongKind),
    }
}

fn seat(saved: Json) -> Result<Seat, Refusal> {
    let (player, side, place, played) = match saved.numbers("Each part of a seat")?[..] {
        [player, side, place] => (player, side, place, 1.0),
        [player, side, place, played] => (player, side, place, number::kept(played)),
        _ => return Err(Refusal::must_be("A seat", "[player, side, place] or [player, side, place, played]")),
    };
    let byte = Range::whole(0.0, u8::MAX.into());
    byte.check("A side", side)?;
    byte.check("A place", place)?;
    Ok(Seat { played, ..Seat::new(whole("A seat's player", player)? as usize, side as u8, place as u8) })
}

fn whole(what: &'static str, value: f64) -> Result<u32, Refusal> {
    Range::whole(0.0, u32::MAX.into()).check(what, value).map(|()| value as u32)
}

fn optional_day(saved: &mut Members, key: &'static str) -> Result<Option<Day>, Refusal> {
    saved.text(key)?.as_deref().map(Day::parse).transpose()
}
