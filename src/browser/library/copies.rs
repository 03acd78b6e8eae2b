//! Other people's copies: merging one, following one, and what this browser has to send back.

use std::sync::Arc;

use ladderbook::formats::backup::EditingPeriod;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::id::Stamp;
use ladderbook::sync::difference::Difference;
use ladderbook::sync::revisions::Device;

use super::undo::UndoStep;
use super::{Content, EditError, Library, StoredLeague};
use crate::browser::clock;

/// How many days of this browser's edits the first code of a swap can reach back over.
const EDITING_PERIODS_KEPT: usize = 24;

impl Library {
    /// Puts a merged league in place of `mine`. `stamped` makes it, and stamps the keeper's answers with the device.
    ///
    /// Undo gives back the very copy that was here. An edit's undo would delete their games, on their phone too.
    pub fn merge(
        &mut self,
        mine: &Arc<League>,
        stamped: &dyn Fn(&mut Device) -> Option<League>,
        label: &str,
    ) -> Result<(), EditError> {
        let (mut stored_league, before) = self.newest(&mine.id)?;
        let mut merged = None;
        if Arc::ptr_eq(&before, mine) {
            stored_league.note_work(self.stamper.stamp(|device| merged = stamped(device)));
        }
        let after = Arc::new(merged.ok_or(ValidationError::LeagueChanged)?);
        let waiting = stored_league.not_backed_up().added;
        stored_league.content = Content::League(Arc::clone(&after));
        let unstamped = (waiting + Difference::between(&before, &after).added.count)
            .saturating_sub(stored_league.not_backed_up().added);
        if unstamped > 0 {
            *stored_league.local_state.not_backed_up.get_or_insert(0) += unstamped as u32;
        }
        self.exchange(stored_league, label)
    }

    /// Stores a member's copy of the link of this day, in place of any earlier one.
    pub fn follow(&mut self, league: Arc<League>, day: Day, label: &str) -> Result<(), EditError> {
        self.catch_up(&league.id);
        if self.stored_league(&league.id).is_some_and(|stored_league| !stored_league.is_followed()) {
            return Err(ValidationError::LeagueChanged.into());
        }
        let mut stored_league = StoredLeague::new(league, Default::default());
        stored_league.note_backup();
        stored_league.local_state.followed_to = Some(day);
        self.exchange(stored_league, label)
    }

    /// Makes a kept league a followed one, as of a day, or with `None` a followed league a kept one.
    pub fn set_following(&mut self, id: &str, day: Option<Day>, label: &str) -> Result<(), EditError> {
        let (mut stored_league, _) = self.newest(id)?;
        stored_league.local_state.followed_to = day;
        self.exchange(stored_league, label)
    }

    /// Stores a whole league as one step of undo.
    pub(super) fn exchange(&mut self, stored_league: StoredLeague, label: &str) -> Result<(), EditError> {
        let id = stored_league.id.clone();
        let action = self.swap(stored_league)?;
        self.steps.record(UndoStep::whole(&id, label, action));
        Ok(())
    }
}

impl StoredLeague {
    pub fn is_followed(&self) -> bool {
        self.local_state.followed_to.is_some()
    }

    pub(super) fn note_work(&mut self, stamps: Option<[Stamp; 2]>) {
        if let Some([first, last]) = stamps {
            self.note_editing_period(EditingPeriod { day: clock::today(), first, last });
        }
    }

    pub(super) fn note_editing_period(&mut self, new: EditingPeriod) {
        let editing_periods = &mut self.local_state.editing_periods;
        match editing_periods.iter_mut().find(|known| (known.day, known.first.device) == (new.day, new.first.device)) {
            Some(known) => (known.first, known.last) = (known.first.min(new.first), known.last.max(new.last)),
            None => editing_periods.push(new),
        }
        editing_periods.drain(..editing_periods.len().saturating_sub(EDITING_PERIODS_KEPT));
    }
}
