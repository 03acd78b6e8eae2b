//! The stored text of a league, written again at each save.

use std::sync::Arc;

use super::{Notes, writer};
use crate::league::League;
use crate::model::id::ContentIds;

/// Found nowhere else in the JSON, since a quote in any user's text is escaped.
const START_OF_LOG: &str = r#""log":["#;

/// Most saves only add to the log, so the text of the last one's log is kept and carried on.
#[derive(Default)]
pub struct Transcript {
    league: Option<Arc<League>>,
    /// What stands between the log's brackets.
    entries: String,
    ids: ContentIds,
}

impl Transcript {
    pub fn write(&mut self, league: &Arc<League>, notes: &Notes) -> String {
        let known =
            self.league.take().filter(|earlier| only_adds(league, earlier)).map_or(0, |earlier| earlier.log.len());
        if known == 0 {
            *self = Self { ids: ContentIds::with_capacity(league.log.len()), ..Self::default() };
        }
        let implied_ids = league.log[known..].iter().map(|entry| self.ids.next(league.fingerprint(entry))).collect();
        let mut saved = writer::saved_with_latest(league, notes, implied_ids);
        if known > 0 && known < league.log.len() {
            self.entries.push(',');
        }
        let added = writer::text(&saved.log);
        self.entries.push_str(&added["[".len()..added.len() - "]\n".len()]);
        self.league = Some(Arc::clone(league));

        saved.log.implied_ids.clear();
        let rest = writer::text(&saved);
        let (head, tail) = rest.split_once(START_OF_LOG).expect("a league has a log");
        [head, START_OF_LOG, &self.entries, tail].concat()
    }
}

/// Whether the earlier entries are written as before. Their implied ids follow from the players' ids.
fn only_adds(league: &League, earlier: &League) -> bool {
    league.log.starts_with(&earlier.log)
        && league.players.iter().zip(&earlier.players).all(|(new, old)| new.id == old.id)
}
