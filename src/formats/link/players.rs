//! Encodes a league's players in a link.

use super::columns::{ColumnReader, ColumnWriter, LinkColumn};
use super::error::LinkError;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::name::Name;

const HAS_RATING: u32 = 1;
const RETIRED: u32 = 2;

pub fn write(out: &mut ColumnWriter, players: &[Player]) {
    for player in players {
        out.text(LinkColumn::Names, player.name.text());
        let flags = u32::from(player.rating.is_some()) * HAS_RATING + u32::from(player.retired.is_some()) * RETIRED;
        out.unsigned(LinkColumn::PlayerFlags, flags);
        if let Some(rating) = player.rating {
            out.decimal(LinkColumn::Ratings, rating);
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
        let present = name(from)?;
        let former = from.count(LinkColumn::FormerNames)?;
        let retired = from.optional_day(LinkColumn::Retired)?.unwrap_or(Day::FIRST);
        players.push(Player {
            former_names: (0..former).map(|_| name(from)).collect::<Result<_, _>>()?,
            rating: if flags & HAS_RATING == 0 { None } else { Some(from.decimal(LinkColumn::Ratings)?) },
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

fn name(from: &mut ColumnReader) -> Result<Name, LinkError> {
    Name::new(&from.text(LinkColumn::Names)?).map_err(|_| LinkError::Altered)
}
