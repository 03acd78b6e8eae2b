//! The one loop that turns a log into ratings.
//! The page is compiled for size, so the functions that this loop calls for every seat are marked `#[inline(always)]`.

use super::record::Record;
use super::system::System;
use crate::model::game::{Entry, EntryKind};

/// One seat's rating before and after an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub before: f64,
    pub after: f64,
}

impl Step {
    pub fn change(self) -> f64 {
        self.after - self.before
    }
}

pub type Watch<'a> = &'a mut dyn FnMut(usize, &[Record]);

#[derive(Clone, Debug)]
pub struct Replay {
    pub records: Vec<Record>,
    /// For each player, whether they took part in an unrated game.
    pub has_unrated: Vec<bool>,
    /// A step for every seat of every entry played so far, in that order.
    pub history: Vec<Step>,
}

impl Replay {
    /// Plays the entries of `log` that `order` lists, from the opening records.
    pub fn run(system: &dyn System, records: Vec<Record>, log: &[Entry], order: &[usize]) -> Self {
        Self::run_watched(system, records, log, order, None)
    }

    /// As [`Self::run`], and shows `watch` each entry's position, with everyone's records just before it.
    pub fn run_watched(
        system: &dyn System,
        mut records: Vec<Record>,
        log: &[Entry],
        order: &[usize],
        mut watch: Option<Watch>,
    ) -> Self {
        let floor = system.floor();
        let mut history = Vec::with_capacity(2 * order.len());
        let mut changes = Vec::new();
        let mut has_unrated = vec![false; records.len()];
        for &index in order {
            let entry = &log[index];
            if let Some(watch) = &mut watch {
                watch(index, &records);
            }
            changes.clear();
            // Every change is known before any is applied: all are rated from the standings before the game.
            match entry.kind {
                _ if entry.unrated.is_some() => changes.resize(entry.seats.len(), 0.0),
                EntryKind::Adjustment(points) => changes.push(points),
                _ => system.rate(entry, &mut records, &mut changes),
            }
            for (position, seat) in entry.seats.iter().enumerate() {
                let record = &mut records[seat.player];
                if let Some(guest) = record.guest {
                    *record = Record::of_guest(record.rating, guest);
                    history.push(Step { before: record.rating, after: record.rating });
                    continue;
                }
                // Inactivity counts from the day of joining. Once that day is set, only an earlier game moves it.
                if entry.unrated.is_some() {
                    has_unrated[seat.player] = true;
                } else if record.joined.is_none_or(|day| day.julian() > entry.date.julian() && entry.is_game()) {
                    record.joined = Some(entry.date);
                }
                let before = record.rating;
                let moved = before + changes[position];
                record.rating = if moved < floor { floor } else { moved };
                history.push(Step { before, after: record.rating });
            }
        }
        Self { records, has_unrated, history }
    }
}
