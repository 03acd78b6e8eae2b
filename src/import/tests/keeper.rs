//! A test helper that imports as the screen does: into a league that may have games, and remembering each sheet.

use super::*;
use crate::import::reading::SheetReading;
use crate::import::reconcile::comparison;
use crate::import::reconcile::comparison::{Change, Comparison};
use crate::import::reconcile::memory::{KnownSheet, Memory};
use crate::import::reconcile::outcome::{Choices, ImportResult, RowAction};
use crate::import::tabs::Tabs;

pub struct Importer {
    pub league: League,
    pub memory: Memory,
}

pub struct Import {
    pub reading: SheetReading,
    pub comparison: Comparison,
    pub choices: Choices,
    sheet: KnownSheet,
}

impl Importer {
    pub fn new(system: &str) -> Self {
        Self::of(League::new("club".to_owned(), "Club".to_owned(), Rules::from_key(system).unwrap()))
    }

    pub fn of(league: League) -> Self {
        Self { league, memory: Memory::default() }
    }

    #[track_caller]
    pub fn open(&self, file: impl AsRef<[u8]>) -> Import {
        self.open_with(file, |_| {})
    }

    #[track_caller]
    pub fn open_with(&self, file: impl AsRef<[u8]>, edit: impl Fn(&mut Mapping)) -> Import {
        let source = open(file.as_ref()).unwrap();
        self.open_tabs(&source, Tabs::likeliest(&source, self.league.system_info().games), edit)
    }

    #[track_caller]
    pub fn open_tabs(&self, source: &Source, tabs: Tabs, edit: impl Fn(&mut Mapping)) -> Import {
        let rules = &self.league.rules;
        let propose = |index: usize| self.memory.propose(&source.sheets[index], rules.system_info().games);
        let (proposed, mut mapping) = propose(tabs.first);
        edit(&mut mapping);
        let guesses: Vec<Mapping> = tabs.others.iter().map(|&index| propose(index).1).collect();
        let sheet = KnownSheet { alone: tabs.is_picked, ..KnownSheet::new("", source, tabs.first, proposed, mapping) };
        let mut reading =
            at_once(async |on_progress| tabs.read(source, &sheet, &guesses, rules, today(), on_progress).await)
                .unwrap();
        let comparison = Comparison::of(&mut reading, &self.league, &self.memory, self.memory.position_of(&sheet));
        Import { reading, comparison, choices: Choices::default(), sheet }
    }

    pub fn save(&mut self, import: &Import) {
        let outcome = import.outcome();
        outcome.remember(&mut self.memory, &outcome.league, import.sheet.clone(), import.reading.origin.as_ref());
        self.memory = serde_json::from_str(&serde_json::to_string(&self.memory).unwrap()).unwrap();
        self.league = outcome.league;
    }

    #[track_caller]
    pub fn import(&mut self, file: impl AsRef<[u8]>) {
        let import = self.open(file);
        self.save(&import);
    }
}

impl Import {
    pub fn try_outcome(&self) -> Result<ImportResult, ImportError> {
        ImportResult::of(&self.reading, &self.comparison, &self.choices, today())
    }

    pub fn outcome(&self) -> ImportResult {
        let mut outcome = self.try_outcome().unwrap();
        outcome.league = outcome.league_to_save();
        assert_eq!(outcome.league.check(), Ok(()));
        outcome
    }

    /// Each difference from the league, with its line in the sheet, or 0 if it has none.
    pub fn changes(&self) -> Vec<(Change, usize)> {
        let line = |game: Option<usize>| game.map_or(0, |game| self.reading.source_of(game).1[0] + 1);
        self.comparison.differences.iter().map(|it| (it.change, line(it.game))).collect()
    }

    pub fn choosing(mut self, choice: RowAction) -> Self {
        self.choices.made = (0..self.comparison.differences.len()).map(|at| (at, choice)).collect();
        self
    }

    pub fn offers(&self) -> Vec<(String, String)> {
        let offers = comparison::merge_offers(&self.reading, &self.outcome().league, self.comparison.old_players);
        offers.iter().map(|merge| (merge.from.text().to_owned(), merge.into.text().to_owned())).collect()
    }
}
