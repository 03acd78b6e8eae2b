//! The keeper's ticks and corrections for a pasted thread. They go by each result's key and are kept as text, so they
//! outlast an edit of the thread and a reload of the page.

use std::collections::BTreeMap;
use std::fmt;

use crate::formats::link::{self, Link};
use crate::import::reports::{Mention, ReportedResult};
use crate::league::{Draft, League};
use crate::model::id::EntryId;
use crate::model::name::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decisions {
    pub ticks: BTreeMap<u64, bool>,
    /// Each correction as a result link's payload, and then its confirmed newcomers, with tabs between.
    corrections: BTreeMap<u64, String>,
}

impl Decisions {
    /// Reads the text that `Display` writes, and skips any line that it does not understand.
    pub fn parse(text: &str) -> Self {
        let mut decisions = Self::default();
        for (key, value) in text.lines().filter_map(|line| line.split_once(' ')) {
            let Ok(key) = key.parse() else { continue };
            match value.parse() {
                Ok(is_ticked) => _ = decisions.ticks.insert(key, is_ticked),
                Err(_) => _ = decisions.corrections.insert(key, value.to_owned()),
            }
        }
        decisions
    }

    pub fn correct(&mut self, key: u64, draft: &Draft, league: &League) {
        let mut game = draft.clone().finish(&league.rules).unwrap_or_else(|_| draft.clone());
        // A result link needs a receipt. Any will do, since the id is replaced when the correction is read.
        game.entry.id = EntryId::Receipt(1);
        let newcomers: String = draft.newcomers.iter().map(|name| format!("\t{}", name.text())).collect();
        self.corrections.insert(key, link::of_result(league, &game) + &newcomers);
    }

    /// Makes these games of a message.
    pub fn choose(&mut self, mention: &Mention, games: &[Draft], league: &League) {
        for (index, game) in games.iter().enumerate() {
            self.correct(mention.key_of_game(index), game, league);
        }
    }

    /// Takes back the games that were made of a message.
    pub fn forget(&mut self, mention: &Mention) {
        for key in self.games_of(mention).into_iter().map(|game| game.key) {
            self.corrections.remove(&key);
            self.ticks.remove(&key);
        }
    }

    /// The report with the keeper's correction, if there is one.
    pub fn corrected(&self, report: &ReportedResult) -> ReportedResult {
        let Some(draft) = self.correction(report.key, report.draft.entry.id) else { return report.clone() };
        let is_dated = report.is_dated || draft.entry.date != report.draft.entry.date;
        ReportedResult { draft, is_dated, ..report.clone() }
    }

    /// The games that the keeper has made of a message.
    pub fn games_of(&self, mention: &Mention) -> Vec<ReportedResult> {
        let game = |key| {
            let draft = self.correction(key, EntryId::Unassigned)?;
            Some(ReportedResult { key, draft, sentence: Some(mention.message.clone()), is_dated: mention.is_dated })
        };
        (0..).map(|index| mention.key_of_game(index)).map_while(game).collect()
    }

    /// The corrected game, under the `id` of the result that it corrects.
    fn correction(&self, key: u64, id: EntryId) -> Option<Draft> {
        let mut fields = self.corrections.get(&key)?.split('\t');
        let Link::Result { mut draft, .. } = link::open(fields.next()?).ok()? else { return None };
        draft.entry.id = id;
        draft.newcomers = fields.filter_map(|name| Name::new(name).ok()).collect();
        Some(draft)
    }
}

impl fmt::Display for Decisions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ticks.iter().try_for_each(|(key, is_ticked)| writeln!(out, "{key} {is_ticked}"))?;
        self.corrections.iter().try_for_each(|(key, game)| writeln!(out, "{key} {game}"))
    }
}
