//! The state of the import in progress: a sheet's mapping, and all that is recomputed when the keeper changes it.

use std::sync::Arc;

use ladderbook::import::mapping::Mapping;
use ladderbook::import::problem::{ImportError, excerpt};
use ladderbook::import::progress::OnProgress;
use ladderbook::import::question::Question;
use ladderbook::import::reading::SheetReading;
use ladderbook::import::reconcile::comparison::Comparison;
use ladderbook::import::reconcile::memory::{KnownSheet, Memory};
use ladderbook::import::reconcile::outcome::{Choices, ImportResult};
use ladderbook::import::sheets::{Sheet, Source};
use ladderbook::import::tabs::Tabs;
use ladderbook::import::{guess, origin};
use ladderbook::league::League;
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

use super::destination::Destination;
use super::memories;
use super::work::Work;
use crate::browser::clock;

#[derive(Clone)]
pub struct OpenSheet {
    pub source: Arc<Source>,
    pub tabs: Tabs,
    pub file: String,
}

impl OpenSheet {
    pub fn sheet(&self) -> &Sheet {
        &self.source.sheets[self.tabs.first]
    }

    /// A row of the first sheet as one line for the preview.
    pub fn row_text(&self, row: usize) -> String {
        row_text(self.sheet(), row)
    }

    /// A row of any of the file's sheets, after its line number.
    pub fn located_row(&self, index: usize, row: usize) -> String {
        let sheet = &self.source.sheets[index];
        format!("Line {}: {}{}", sheet.line(row), self.tab_label(index), row_text(sheet, row))
    }

    /// What goes before a text about one of the file's sheets, if several are read.
    pub fn tab_label(&self, index: usize) -> String {
        let name = excerpt(&self.source.sheets[index].name);
        if self.tabs.others.is_empty() { String::new() } else { format!("Sheet “{name}”: ") }
    }
}

/// A row's filled cells, without the JSON cells that an export adds.
fn row_text(sheet: &Sheet, row: usize) -> String {
    let cells = sheet.cells(row).enumerate().filter(|&(at, it)| !it.is_empty() && sheet.cell(0, at) != origin::HEADING);
    cells.map(|(_, cell)| excerpt(cell)).collect::<Vec<_>>().join(" · ")
}

/// A sheet that has been read and compared with the league that it would go into.
pub struct Compared {
    pub base: Arc<League>,
    pub reading: SheetReading,
    pub comparison: Comparison,
    pub sheet: KnownSheet,
}

#[derive(Clone, Copy)]
pub struct ImportDraft {
    pub table: StoredValue<OpenSheet>,
    pub destination: Destination,
    pub games: Memo<GameFeatures>,
    pub memory: Memo<Arc<Memory>>,
    proposed: StoredValue<Mapping>,
    /// The mapping proposed for each further sheet that is read.
    guesses: StoredValue<Vec<Mapping>>,
    pub mapping: RwSignal<Mapping>,
    /// How many times a mapping has been proposed. The mapping's controls are rebuilt whenever this changes.
    pub proposals: RwSignal<u32>,
    pub work: Work,
    /// `None` while the league's settings are unfinished.
    pub compared: RwSignal<Option<Result<Arc<Compared>, ImportError>>>,
    pub choices: RwSignal<Choices>,
    pub outcome: Memo<Option<Result<Arc<ImportResult>, ImportError>>>,
}

impl ImportDraft {
    pub fn new(table: OpenSheet, destination: Destination, encoding: RwSignal<Option<String>>) -> Self {
        let compared = RwSignal::new(None::<Result<Arc<Compared>, ImportError>>);
        let choices = RwSignal::new(Choices::default());
        let into = Memo::new(move |_| destination.stored().map(|league| league.id.clone()));
        let outcome = move |_: Option<&_>| {
            let compared = compared.get()?.ok()?;
            Some(
                ImportResult::of(&compared.reading, &compared.comparison, &choices.read(), clock::today())
                    .map(Arc::new),
            )
        };
        let draft = Self {
            table: StoredValue::new(table),
            destination,
            games: Memo::new(move |_| destination.system().system_info().games),
            memory: Memo::new(move |_| Arc::new(into.get().map(|id| memories::of(&id)).unwrap_or_default())),
            proposed: StoredValue::default(),
            guesses: StoredValue::default(),
            mapping: RwSignal::default(),
            proposals: RwSignal::new(0),
            work: Work::new(),
            compared,
            choices,
            outcome: Memo::new_with_compare(outcome, |_, _| true),
        };
        // Guess again only if an input of the guess changes, so that trying a similar system keeps the
        // keeper's corrections.
        let basis = Memo::new(move |_| (draft.memory.get(), draft.games.get().board, draft.games.get().lengths));
        let league =
            Memo::new_with_compare(move |_| destination.league(), |old, new| old.is_none_or(|old| !is_same(old, new)));
        Effect::new(move || {
            basis.with(|_| ());
            untrack(|| draft.propose(encoding));
        });
        Effect::new(move || {
            let league = league.get();
            let mapping = draft.mapping.get();
            if draft.proposals.get() > 0 {
                untrack(|| draft.read(league, mapping));
            }
        });
        draft
    }

    fn propose(self, encoding: RwSignal<Option<String>>) {
        let table = self.table.get_value();
        let memory = self.memory.get();
        let (proposed, mapping) = memory.propose(table.sheet(), self.games.get());
        let guess = |&tab: &usize| memory.propose(&table.source.sheets[tab], self.games.get()).1;
        self.guesses.set_value(table.tabs.others.iter().map(guess).collect());
        // Reuse the last import's encoding. In another one, an accented name would become a different player.
        let known = memory.sheet_like(table.sheet(), &proposed).and_then(|known| known.encoding.clone());
        if encoding.read().is_none()
            && known.is_some()
            && table.source.encoding.is_some_and(|now| Some(now) != known.as_deref())
        {
            encoding.set(known);
        }
        self.start_from(proposed, mapping);
    }

    /// Guesses again, with the table starting elsewhere.
    pub fn move_start(self, header: Option<usize>, first_row: usize) {
        let mapping =
            guess::propose_from(self.table.read_value().sheet(), self.games.get_untracked(), header, first_row);
        self.start_from(self.proposed.get_value(), mapping);
    }

    fn start_from(self, proposed: Mapping, mapping: Mapping) {
        self.proposed.set_value(proposed);
        self.mapping.set(mapping);
        *self.proposals.write() += 1;
    }

    fn read(self, league: Option<Arc<League>>, mapping: Mapping) {
        let OpenSheet { source, tabs, file } = self.table.get_value();
        let memory = self.memory.get();
        let proposed = self.proposed.get_value();
        let guesses = self.guesses.get_value();
        let compare = async move |base: Arc<League>, on_progress: OnProgress<'_>| {
            let sheet =
                KnownSheet { alone: tabs.is_picked, ..KnownSheet::new(&file, &source, tabs.first, proposed, mapping) };
            let mut reading = tabs.read(&source, &sheet, &guesses, &base.rules, clock::today(), on_progress).await?;
            on_progress(1.0).await;
            let comparison = Comparison::of(&mut reading, &base, &memory, memory.position_of(&sheet));
            on_progress(1.0).await;
            Ok(Arc::new(Compared { base, reading, comparison, sheet }))
        };
        self.work.start(
            async move |on_progress: OnProgress<'_>| Some(compare(league?, on_progress).await),
            move |compared| {
                self.choices.set(Choices::default());
                self.compared.set(compared);
            },
        );
    }

    pub fn ready(self) -> Option<Arc<Compared>> {
        self.compared.get()?.ok()
    }

    /// What has to be answered before the import.
    pub fn questions(self) -> Vec<Question> {
        match self.compared.get() {
            Some(Ok(compared)) => compared.reading.questions.clone(),
            Some(Err(ImportError::Question(question))) => vec![question],
            _ => Vec::new(),
        }
    }

    /// A column's number and heading.
    pub fn column_name(self, column: usize) -> String {
        let table = self.table.get_value();
        let header = self.mapping.read_untracked().header;
        match header.map_or("", |header| table.sheet().cell(header, column)) {
            "" => format!("Column {}", column + 1),
            heading => format!("{}: {}", column + 1, excerpt(heading)),
        }
    }
}

/// Whether the destination league is unchanged. A stored league is too large to compare, so it goes by pointer. A new
/// one is rebuilt at every keystroke, so it goes by value.
fn is_same(old: &Option<Arc<League>>, new: Option<&Option<Arc<League>>>) -> bool {
    match (old, new) {
        (Some(old), Some(Some(new))) => Arc::ptr_eq(old, new) || old.log.is_empty() && old == new,
        _ => false,
    }
}
