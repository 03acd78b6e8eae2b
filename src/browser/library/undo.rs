//! The steps that can be undone and redone. They belong to the tab.

use ladderbook::league::undo::UndoPatch;

use super::stored_league::StoredLeague;
use crate::browser::records::StoredRecord;

const MOST_STEPS: usize = 50;
/// Players and entries held by all steps together. The latest step is kept whatever it holds.
const MOST_WEIGHT: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}

pub(super) enum UndoAction {
    Edit(Box<UndoPatch>),
    /// Puts this copy in the league's place, and with a deleted league the records that went with it.
    Put(StoredLeague, Vec<StoredRecord>),
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Adding one game to the log.
    Recording,
    Other,
}

pub struct UndoStep {
    pub league: String,
    /// Completes "Undo …".
    pub label: String,
    pub kind: StepKind,
    pub(super) action: UndoAction,
}

impl UndoStep {
    pub(super) fn whole(league: &str, label: &str, action: UndoAction) -> Self {
        Self { league: league.to_owned(), label: label.to_owned(), kind: StepKind::Other, action }
    }

    /// Whether taking it leaves no league that can be opened, where there was one.
    pub fn removes_league(&self, now: Option<&StoredLeague>) -> bool {
        match &self.action {
            UndoAction::Edit(_) => false,
            UndoAction::Put(stored_league, _) => {
                stored_league.league().is_none() && now.is_some_and(|now| now.league().is_some())
            }
            UndoAction::Remove => true,
        }
    }

    fn weight(&self) -> usize {
        match &self.action {
            UndoAction::Edit(patch) => patch.weight(),
            UndoAction::Put(stored_league, _) => {
                stored_league.league().map_or(0, |league| league.players.len() + league.log.len())
            }
            UndoAction::Remove => 0,
        }
    }
}

#[derive(Default)]
pub(super) struct UndoHistory([Vec<UndoStep>; 2]);

impl UndoHistory {
    /// A new change, after which nothing of its league can be redone.
    pub fn record(&mut self, step: UndoStep) {
        self.0[Direction::Redo as usize].retain(|other| other.league != step.league);
        self.push(Direction::Undo, step);
    }

    pub fn push(&mut self, direction: Direction, step: UndoStep) {
        let steps = &mut self.0[direction as usize];
        steps.push(step);
        while steps.len() > MOST_STEPS
            || (steps.len() > 1 && steps.iter().map(UndoStep::weight).sum::<usize>() > MOST_WEIGHT)
        {
            steps.remove(0);
        }
    }

    /// The next step: in one league, or in any.
    pub fn next(&self, direction: Direction, league: Option<&str>) -> Option<&UndoStep> {
        Some(&self.0[direction as usize][self.position(direction, league)?])
    }

    pub fn take(&mut self, direction: Direction, league: Option<&str>) -> Option<UndoStep> {
        let position = self.position(direction, league)?;
        Some(self.0[direction as usize].remove(position))
    }

    pub fn forget(&mut self, league: &str) {
        self.0.iter_mut().for_each(|steps| steps.retain(|step| step.league != league));
    }

    fn position(&self, direction: Direction, league: Option<&str>) -> Option<usize> {
        self.0[direction as usize].iter().rposition(|step| league.is_none_or(|league| step.league == league))
    }
}
