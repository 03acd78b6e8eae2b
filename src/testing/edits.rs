//! Random edits of every kind, stamped as the page stamps them.

use super::club::name;
use super::generate::{self, Rng};
use crate::league::rules_change::RatingCarryOver;
use crate::league::{League, Player, Ranking};
use crate::model::error::ValidationError;
use crate::model::game::EntryKind;
use crate::model::id::Stamp;
use crate::model::score::Score;
use crate::sync::Merge;
use crate::sync::changes::ChangeSet;
use crate::sync::revisions::Device;

pub fn device(number: u32) -> Device {
    Device(Stamp { device: number, count: 0 })
}

impl League {
    /// The league after an edit on a device.
    pub fn edited(&self, device: &mut Device, edit: impl FnOnce(&mut Self) -> Result<(), ValidationError>) -> Self {
        let mut after = self.clone();
        edit(&mut after).unwrap();
        after.stamp_new_entries(self, device);
        after.stamp_changes(self, device);
        after
    }

    /// The league after an automatic merge of a change link.
    pub fn with_changes(&self, changes: &ChangeSet) -> Self {
        Merge::of_changes(self, changes).unwrap().automatic().unwrap().league
    }
}

/// A generated league that has since been edited on three devices.
pub fn with_history(seed: u64) -> League {
    let mut rng = Rng::new(seed);
    let mut devices = [1, 0x5f3a_9c01, u32::MAX].map(device);
    (0..rng.below(25)).fold(generate::league(seed), |league, _| {
        let device = &mut devices[rng.below(3)];
        league.edited(device, |league| any(league, &mut rng).or(Ok(())))
    })
}

/// An edit to the log or the settings.
pub fn of_games(league: &mut League, rng: &mut Rng) -> Result<(), ValidationError> {
    let mut draft = generate::draft(&league.rules, rng.day(), rng);
    if matches!(draft.entry.kind, EntryKind::Match(_)) && rng.one_in(3) {
        let part = (0..draft.entry.side_count()).map(|_| rng.pick(&[0.0, 11.0, 2.5, -3.0])).collect();
        draft.entry.score = Score(vec![part; 1 + rng.below(3)]);
    }
    let mut old = || league.log.get(rng.below(league.log.len().max(1))).map(|entry| entry.id);
    match (old(), old(), rng.below(11)) {
        (Some(id), _, 0 | 1) => league.correct(id, draft),
        (Some(id), _, 2) => league.delete(id),
        (Some(one), Some(other), 3) => league.swap(one, other),
        (.., 4) => league.set_name(rng.pick(&generate::NAMES)),
        (.., 5) => league.set_ranking(Ranking { idle_days: rng.pick(&[None, Some(90)]), least_games: Some(3) }),
        (.., 6) => league.put_season(None, generate::season(rng)),
        (.., 7) => league.set_address(rng.pick(&["", "club.json"])),
        _ => league.record(draft),
    }
}

pub fn any(league: &mut League, rng: &mut Rng) -> Result<(), ValidationError> {
    let mut someone = || league.players.get(rng.below(league.players.len().max(1))).cloned();
    let one = someone();
    let other = someone();
    let new_name = name(&format!("Member {}", rng.below(5)));
    match (one, other, rng.below(16)) {
        (Some(one), _, 0) => league.update_player(one.id, Player { name: new_name, ..one }, rng.day()),
        (Some(one), _, 1) => league.update_player(one.id, Player { retired: Some(rng.day()), ..one }, rng.day()),
        (Some(one), Some(other), 2) => league.merge_players(one.id, other.id, one.id),
        (Some(one), _, 3) => league.remove_player(one.id),
        (.., 4) => league.add_player(Player::new(new_name), rng.day()),
        (.., 5) => league.adopt_rules(generate::rules(rng), RatingCarryOver::Shifted).map_err(|misfit| misfit.refusal),
        (.., 6..=8) => super::tournaments::any_edit(league, rng),
        _ => of_games(league, rng),
    }
}
