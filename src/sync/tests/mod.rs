mod conflicts;
mod differences;
mod game_kinds;
mod looks;
mod phone;
mod players;
mod properties;
mod revisions;
mod swapping;
mod versions;

use crate::formats::backup;
use crate::league::{Draft, League};
use crate::model::error::ValidationError;
use crate::sync::{Answer, Merge, MergeResult};
use crate::testing::club::*;
use crate::testing::edits::device;

fn two_games() -> League {
    club(rules("zone"), &[]).after([win("Ann", "Bo").on("2024-05-01"), win("Bo", "Cy").on("2024-05-02")])
}

/// The two games, after an edit on a device.
fn on(number: u32, edit: impl FnOnce(&mut League) -> Result<(), ValidationError>) -> League {
    two_games().edited(&mut device(number), edit)
}

fn recording(number: u32, games: &[Draft]) -> League {
    on(number, |league| games.iter().try_for_each(|game| league.record(game.clone())))
}

/// Merges, and checks that the order makes no difference and that merging again changes nothing.
#[track_caller]
fn merged(one: &League, other: &League) -> MergeResult {
    let merged = one.merge(other).unwrap();
    let reversed = other.merge(one).unwrap();
    assert_eq!((&merged.league, messages(&merged)), (&reversed.league, messages(&reversed)));
    for copy in [one, other] {
        assert_eq!(merged.league.merge(copy).unwrap().league, merged.league);
    }
    assert_eq!(backup::read(&backup::write(&merged.league)).as_ref(), Ok(&merged.league));
    merged
}

fn messages(merged: &MergeResult) -> Vec<String> {
    merged.conflicts.iter().map(|conflict| conflict.message()).collect()
}

/// My league after I give these answers, each to the questions that have it as an option.
fn answering(answers: &[Answer], mine: &League, theirs: &League) -> League {
    let merge = Merge::of_copies(mine, theirs).unwrap();
    let merged =
        merge.answered(&|conflict| answers.iter().copied().find(|&it| conflict.option(it).is_some()), &mut device(99));
    merged.unwrap().league
}
