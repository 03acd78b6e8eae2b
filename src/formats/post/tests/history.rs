//! What one post says of the posts before it.

use super::standings::lines;
use crate::analysis::timeline::Timeline;
use crate::formats::post::{PostHistory, StandingsReport};
use crate::league::{Cutoff, Draft, League};
use crate::model::error::ValidationError;
use crate::sync::revisions::Device;
use crate::testing::dated::{club, day, win};
use crate::testing::edits::device;

struct Poster {
    league: League,
    device: Device,
    history: PostHistory,
}

impl Poster {
    /// Ann's win and Cy's were posted on 1 March. Ed's has been played since.
    fn new() -> Self {
        let mut keeper = Self { league: club("zone"), device: device(1), history: PostHistory::default() };
        keeper.edit(|league| league.record(win("2024-02-28", "Ann", "Bo")));
        keeper.edit(|league| league.record(win("2024-02-29", "Cy", "Di")));
        keeper.post("2024-03-01");
        keeper.edit(|league| league.record(win("2024-03-07", "Ed", "Flo")));
        keeper
    }

    fn edit(&mut self, edit: impl FnOnce(&mut League) -> Result<(), ValidationError>) {
        self.league = self.league.edited(&mut self.device, edit);
    }

    fn correct(&mut self, index: usize, draft: Draft) {
        self.edit(|league| league.correct(league.log[index].id, draft));
    }

    /// Makes a post on `date`, and returns its lists.
    fn post(&mut self, date: &str) -> Vec<String> {
        let league = &self.league;
        let today = day(date);
        let since = self.history.previous(league, today);
        let corrections = self.history.corrections(league, today);
        let mut lines = lines(
            StandingsReport::new(&Timeline::new(league.clone().into()), today, since, &corrections).post(None, true),
        );
        self.history = self.history.with_post(league, today);
        self.league.last_post = Some(Cutoff { day: today, entries: league.log.len() });
        lines.retain(|line| line.starts_with("New games") || line.starts_with("Corrected"));
        lines
    }
}

const ED_WON: &str = "New games: 7 Mar 2024: Ed beat Flo";

#[test]
fn the_same_day_s_post_is_the_same_post() {
    let mut keeper = Poster::new();
    for _ in 0..3 {
        assert_eq!(keeper.post("2024-03-08"), [ED_WON]);
    }
    keeper.edit(|league| league.record(win("2024-03-08", "Bo", "Cy")));
    assert_eq!(keeper.post("2024-03-08"), ["New games: 8 Mar 2024: Bo beat Cy; 7 Mar 2024: Ed beat Flo"]);
    assert_eq!(keeper.post("2024-03-09"), [""; 0]);
}

#[test]
fn a_correction_is_mentioned_on_one_day_only() {
    let mut keeper = Poster::new();
    keeper.correct(0, win("2024-02-28", "Bo", "Ann"));
    for _ in 0..2 {
        assert_eq!(keeper.post("2024-03-08"), ["Corrected since the last post: 28 Feb 2024: Bo beat Ann", ED_WON]);
    }
    assert_eq!(keeper.post("2024-03-15"), [""; 0]);
}

#[test]
fn a_game_posted_earlier_today_is_mentioned_when_corrected() {
    let mut keeper = Poster::new();
    keeper.post("2024-03-08");
    keeper.correct(2, win("2024-03-07", "Flo", "Ed"));
    assert_eq!(keeper.post("2024-03-08")[0], "Corrected since the last post: 7 Mar 2024: Flo beat Ed");
}

#[test]
fn a_deletion_is_mentioned_and_hides_no_new_game() {
    let mut keeper = Poster::new();
    keeper.post("2024-03-08");
    keeper.edit(|league| league.delete(league.log[0].id));
    assert_eq!(keeper.post("2024-03-08"), ["Corrected since the last post: 1 earlier result has been deleted", ED_WON]);
}

#[test]
fn what_readers_never_saw_is_no_correction() {
    let mut keeper = Poster::new();
    keeper.correct(2, win("2024-03-07", "Flo", "Ed"));
    keeper.correct(0, win("2024-02-28", "Bo", "Ann"));
    keeper.correct(0, win("2024-02-28", "Ann", "Bo"));
    let mut noted = win("2024-02-29", "Cy", "Di");
    noted.entry.note = "A close one".to_owned();
    keeper.correct(1, noted);
    assert_eq!(keeper.post("2024-03-08"), ["New games: 7 Mar 2024: Flo beat Ed"]);
}

#[test]
fn a_post_from_another_browser_is_counted_from_all_day() {
    let mut keeper = Poster { history: PostHistory::default(), ..Poster::new() };
    for _ in 0..2 {
        assert_eq!(keeper.post("2024-03-08"), [ED_WON]);
    }
}
