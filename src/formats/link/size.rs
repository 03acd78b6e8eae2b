//! How much a link holds. The counts are in its first bytes, so they are known before the slow work of reading it.

use std::fmt;

use super::columns::{ColumnReader, LinkColumn};
use super::error::{Limit, LinkError};
use crate::model::number::counted;

/// The most seats and players that open without a warning. This many take a second or two to read and rate, but a short
/// link can hold millions of seats, which take half a minute.
const QUICK_SEATS: usize = 250_000;
const QUICK_PLAYERS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkSize {
    pub players: usize,
    pub entries: usize,
    pub seats: usize,
}

impl LinkSize {
    pub(super) fn read(from: &mut ColumnReader) -> Result<Self, LinkError> {
        Ok(Self {
            players: Limit::Players.check(from.count(LinkColumn::Head)?)?,
            entries: Limit::Games.check(from.count(LinkColumn::Head)?)?,
            seats: Limit::Seats.check(from.count(LinkColumn::Head)?)?,
        })
    }

    pub(super) fn is_slow_to_open(self) -> bool {
        self.seats > QUICK_SEATS || self.players > QUICK_PLAYERS
    }
}

impl fmt::Display for LinkSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = counted(self.players, "player");
        write!(out, "{players} and {}, with {} in all", counted(self.entries, "game"), counted(self.seats, "seat"))
    }
}
