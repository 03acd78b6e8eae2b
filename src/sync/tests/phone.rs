//! A made-up organiser's phone, which edits, undoes and swaps as the page does.

use crate::formats::backup::{self, EditingPeriod};
use crate::formats::link::{self, Link};
use crate::league::season::Season;
use crate::league::undo::UndoPatch;
use crate::league::{League, Player};
use crate::model::error::ValidationError;
use crate::model::id::{EntryId, Stamp};
use crate::sync::changes::{ChangeSet, SwapState};
use crate::sync::revisions::Device;
use crate::sync::{Answer, Merge, MergeConflict, MergeError};
use crate::testing::club::*;
use crate::testing::edits::{self, device};
use crate::testing::generate::{self, Rng};
use crate::testing::tournaments;

/// As long as `https://example.github.io/ladderbook/#/s/`.
const PREFIX_CHARS: usize = 41;

pub struct Phone {
    pub league: League,
    pub device: Device,
    /// The last stamp that was used before this evening.
    pub last_week: Stamp,
    undo: Vec<UndoPatch>,
}

impl Phone {
    pub fn new(league: &League, number: u32) -> Self {
        Self { league: league.clone(), device: device(number), last_week: device(number).0, undo: Vec::new() }
    }

    /// A refused edit changes nothing.
    pub fn edit(&mut self, edit: impl FnOnce(&mut League) -> Result<(), ValidationError>) {
        let mut after = self.league.clone();
        if edit(&mut after).is_ok() {
            after.stamp_new_entries(&self.league, &mut self.device);
            after.stamp_changes(&self.league, &mut self.device);
            self.undo.push(UndoPatch::between(&self.league, &after));
            self.league = after;
        }
    }

    pub fn undo(&mut self) {
        let before = self.league.clone();
        if let Some(patch) = self.undo.pop() {
            patch.apply(&mut self.league);
            self.league.stamp_changes(&before, &mut self.device);
        }
    }

    /// Makes any edit that the page can make, or undoes one. `backup` is an old copy to bring things back from.
    pub fn do_anything(&mut self, backup: &League, rng: &mut Rng) {
        match rng.below(10) {
            0 => self.undo(),
            1 | 2 => self.edit(|league| edits::any(league, rng)),
            3 | 4 => self.edit(|league| tournaments::any_edit(league, rng)),
            _ => self.edit(|league| clashing_edit(league, backup, rng)),
        }
    }

    pub fn accept(&mut self, merge: &Merge, answer: &dyn Fn(&MergeConflict) -> Option<Answer>) {
        let merged = merge.answered(answer, &mut self.device).unwrap();
        self.replace(merged.league);
    }

    pub fn replace(&mut self, league: League) {
        self.league = league;
        self.undo.clear();
    }

    pub fn first_code(&self) -> ChangeSet {
        let last = self.device.0;
        let earlier =
            EditingPeriod { day: day(TODAY).plus_days(-7), first: Stamp { count: 0, ..last }, last: self.last_week };
        let tonight = EditingPeriod { day: day(TODAY), first: self.last_week, last };
        link::first_code(&self.league, &[earlier, tonight], day(TODAY), PREFIX_CHARS)
    }

    /// Reads a code, merges what it can, and gives the verdict.
    pub fn scan(&mut self, code: &ChangeSet, answer: &dyn Fn(&MergeConflict) -> Option<Answer>) -> SwapState {
        let Ok(Link::Changes(changes)) = link::open(&link::of_changes(code, day(TODAY)).unwrap()) else {
            panic!("{code:?}")
        };
        assert_eq!(&changes, code);
        match Merge::of_changes(&self.league, &changes) {
            Ok(merge) => self.accept(&merge, answer),
            Err(refusal) => assert!(matches!(refusal, MergeError::Lacking(_))),
        }
        self.league.swap_state(&changes.sender.unwrap())
    }
}

/// Shows codes back and forth, from the first phone, until one says that they are in step. Gives each code's length.
pub fn swap(mut phones: [&mut Phone; 2], answer: &dyn Fn(&MergeConflict) -> Option<Answer>) -> Vec<usize> {
    let mut code = phones[0].first_code();
    let mut lengths = Vec::new();
    loop {
        lengths.push(PREFIX_CHARS + link::of_changes(&code, day(TODAY)).unwrap().len());
        phones.reverse();
        match phones[0].scan(&code, answer) {
            SwapState::InStep => return lengths,
            SwapState::Reply(reply) if lengths.len() < 6 => code = reply.changes,
            state => panic!("{state:?}\n{}\n{}", backup::write(&phones[0].league), backup::write(&phones[1].league)),
        }
    }
}

/// An edit that draws on so few names, days and seasons that other copies are likely to contradict it.
fn clashing_edit(league: &mut League, backup: &League, rng: &mut Rng) -> Result<(), ValidationError> {
    let any_name = |rng: &mut Rng| rng.pick(&["Ann", "Bo", "Cy", "Di", "di", "Zoe", "Zoë", "Di (2)"]);
    let any_kind = |rng: &mut Rng| rng.pick(&["", "", "", "Catan", "catan", "Azul"]);
    let mut game = win(any_name(rng), any_name(rng)).of_kind(any_kind(rng));
    let mut someone = || league.players.get(rng.below(league.players.len().max(1))).cloned();
    let [one, other] = [someone(), someone()];
    let index = league.log.len().saturating_sub(1 + rng.below(4));
    match (one, other, league.draft_of(index), rng.below(24)) {
        (Some(one), _, _, 0 | 1) => {
            league.update_player(one.id, Player { name: name(any_name(rng)), ..one }, day(TODAY))
        }
        (Some(one), Some(other), _, 2 | 3) => league.merge_players(one.id, other.id, other.id),
        (.., 4) => league.add_player(
            Player { rating: Some(rng.pick(&[1500.0, 1700.0])), ..Player::new(name(any_name(rng))) },
            day(TODAY),
        ),
        (Some(one), _, _, 5) => league.remove_player(one.id),
        (.., Some(old), 6) => league.delete(old.entry.id),
        (.., Some(old), 7) => league.correct(old.entry.id, game),
        (.., Some(mut old), 8) => {
            old.entry.note = rng.pick(&["", "Final", "Replayed"]).to_owned();
            league.correct(old.entry.id, old)
        }
        (.., 9) => {
            let season = Season { name: rng.pick(&["Spring", "Autumn"]).to_owned(), ..generate::season(rng) };
            league.put_season(rng.pick(&[None, Some("Spring")]), season)
        }
        (.., 10) => league.delete_season(rng.pick(&["Spring", "Autumn"])),
        (.., 11) => league.set_rules(generate::rules(rng)),
        (.., 12) => {
            league.share_notes ^= true;
            Ok(())
        }
        (.., 13) => {
            *league = league.with_restored(backup, &league.missing_from(backup)).map_err(|refused| refused.refusal)?;
            Ok(())
        }
        (.., 14) => {
            game.entry.id = EntryId::Receipt(1 + rng.below(3) as u32);
            league.record(game)
        }
        (.., Some(old), 15) => league.correct(old.entry.id, old.of_kind(any_kind(rng))),
        (.., 16) => {
            league.look.colour = generate::look(rng).colour;
            Ok(())
        }
        (.., 17) => {
            league.look.emoji = generate::look(rng).emoji;
            Ok(())
        }
        _ => league.record(game),
    }
}
