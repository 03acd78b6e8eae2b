//! Encodes a league's players in a link.

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::LinkError;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::guest::Guest;
use crate::model::name::Name;
use crate::model::range::Range;

const HAS_RATING: u32 = 1;
const RETIRED: u32 = 2;
const GUEST: u32 = 4;
const HAS_DEVIATION: u32 = 8;

pub fn write(out: &mut ColumnWriter, players: &[Player]) {
    for player in players {
        if let Some(guest) = player.name.guest() {
            write_guest(out, guest);
            continue;
        }
        out.text(LinkColumn::Names, player.name.text());
        let flags = u32::from(player.rating.is_some()) * HAS_RATING
            + u32::from(player.retired.is_some()) * RETIRED
            + u32::from(player.deviation.is_some()) * HAS_DEVIATION;
        out.unsigned(LinkColumn::PlayerFlags, flags);
        for number in [player.rating, player.deviation].into_iter().flatten() {
            out.decimal(LinkColumn::Ratings, number);
        }
        out.unsigned(LinkColumn::Games, player.games);
        out.unsigned(LinkColumn::Experience, player.experience);
        out.optional_day(LinkColumn::LastPlayed, player.last_played);
        out.optional_day(LinkColumn::Joined, player.joined);
        out.optional_day(LinkColumn::Retired, player.retired.filter(|&day| day > Day::FIRST));
        out.count(LinkColumn::FormerNames, player.former_names.len());
        player.former_names.iter().for_each(|name| out.text(LinkColumn::Names, name.text()));
    }
}

pub fn read(from: &mut ColumnReader, count: usize) -> Result<Vec<Player>, LinkError> {
    let mut players = Vec::new();
    for _ in 0..count {
        let flags = from.unsigned(LinkColumn::PlayerFlags)?;
        if flags & GUEST != 0 {
            players.push(Player::new(read_guest(from, flags)?.into()));
            continue;
        }
        let present = name(from)?;
        let former = from.count(LinkColumn::FormerNames)?;
        let retired = from.optional_day(LinkColumn::Retired)?.unwrap_or(Day::FIRST);
        players.push(Player {
            former_names: (0..former).map(|_| name(from)).collect::<Result<_, _>>()?,
            rating: if flags & HAS_RATING == 0 { None } else { Some(from.decimal(LinkColumn::Ratings)?) },
            deviation: if flags & HAS_DEVIATION == 0 { None } else { Some(from.decimal(LinkColumn::Ratings)?) },
            games: from.unsigned(LinkColumn::Games)?,
            experience: from.unsigned(LinkColumn::Experience)?,
            last_played: from.optional_day(LinkColumn::LastPlayed)?,
            joined: from.optional_day(LinkColumn::Joined)?,
            retired: (flags & RETIRED != 0).then_some(retired),
            ..Player::new(present)
        });
    }
    Ok(players)
}

fn write_guest(out: &mut ColumnWriter, guest: Guest) {
    out.unsigned(LinkColumn::PlayerFlags, GUEST + u32::from(guest.rating.is_some()) * HAS_RATING);
    out.unsigned(LinkColumn::PlayerFlags, guest.number.into());
    if let Some(rating) = guest.rating {
        out.decimal(LinkColumn::Ratings, rating);
    }
    out.unsigned(LinkColumn::Games, guest.games.map_or(0, |games| games + 1));
}

fn read_guest(from: &mut ColumnReader, flags: u32) -> Result<Guest, LinkError> {
    let guest = Guest {
        number: from.unsigned(LinkColumn::PlayerFlags)?.try_into().map_err(|_| LinkError::Altered)?,
        rating: if flags & HAS_RATING == 0 { None } else { Some(from.decimal(LinkColumn::Ratings)?) },
        games: from.unsigned(LinkColumn::Games)?.checked_sub(1),
    };
    guest.check(Range::RATING).map(|()| guest).map_err(|_| LinkError::Altered)
}

fn name(from: &mut ColumnReader) -> Result<Name, LinkError> {
    Name::new(&from.text(LinkColumn::Names)?).map_err(|_| LinkError::Altered)
}
