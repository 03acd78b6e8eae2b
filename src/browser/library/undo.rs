//! The steps that can be undone and redone. They belong to the tab.

use super::shelf::Shelf;
use crate::league::reversal::Reversal;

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

pub(super) enum Way {
    Edit(Box<Reversal>),
    /// For adding, replacing or deleting a whole league. `None` is no league.
    Whole(Option<Shelf>),
}

pub(super) struct Step {
    pub league: String,
    pub label: String,
    pub way: Way,
}

impl Step {
    fn weight(&self) -> usize {
        match &self.way {
            Way::Edit(reversal) => reversal.weight(),
            Way::Whole(shelf) => {
                shelf.as_ref().and_then(Shelf::league).map_or(0, |league| league.players.len() + league.log.len())
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Steps([Vec<Step>; 2]);

impl Steps {
    /// A new change, after which nothing of its league can be redone.
    pub fn record(&mut self, step: Step) {
        self.0[Direction::Redo as usize].retain(|other| other.league != step.league);
        self.push(Direction::Undo, step);
    }

    pub fn push(&mut self, direction: Direction, step: Step) {
        let steps = &mut self.0[direction as usize];
        steps.push(step);
        while steps.len() > MOST_STEPS
            || (steps.len() > 1 && steps.iter().map(Step::weight).sum::<usize>() > MOST_WEIGHT)
        {
            steps.remove(0);
        }
    }

    /// The next step: in one league, or in any.
    pub fn next(&self, direction: Direction, league: Option<&str>) -> Option<&Step> {
        Some(&self.0[direction as usize][self.position(direction, league)?])
    }

    pub fn take(&mut self, direction: Direction, league: Option<&str>) -> Option<Step> {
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
