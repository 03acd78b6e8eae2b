//! Changes to a league's name and its log. Each is checked first, and a refused one changes nothing.
//! Edits go by id and by name, not by position, so they hold in a copy that another tab has changed.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Draft, League, Player, validation};
use crate::model::error::ValidationError;
use crate::model::game::{Entry, EntryKind};
use crate::model::id::{ContentIds, EntryId, Revision};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::{limits, name};

impl League {
    pub fn set_name(&mut self, typed: &str) -> Result<(), ValidationError> {
        let name = name::tidy(typed);
        validation::label(&name)?;
        if name != self.name {
            name::check_visible(&name)?;
        }
        self.name = name;
        Ok(())
    }

    /// The name of a copy, cut short where the ending would not fit.
    pub fn name_with(&self, ending: &str) -> String {
        self.name.chars().take(limits::NAME_CHARS - ending.len()).chain(ending.chars()).collect()
    }

    pub fn record(&mut self, draft: Draft) -> Result<(), ValidationError> {
        let draft = self.admit(draft, 1)?;
        if self.has_accepted(draft.entry.id) {
            return Err(ValidationError::AlreadyAccepted);
        }
        let mut entry = self.adopt(draft, None);
        if !matches!(entry.id, EntryId::Receipt(_)) {
            entry.id = self.unused_id(&entry);
        }
        entry.turn = self.log.last().map_or(1, |last| last.turn + 1);
        entry.revision = Revision::default();
        // The page edits a fresh copy each time, so room for more would only double its memory.
        self.log.reserve_exact(1);
        self.log.push(entry);
        Ok(())
    }

    pub fn correct(&mut self, id: EntryId, draft: Draft) -> Result<(), ValidationError> {
        let index = self.position_of(id).ok_or(ValidationError::EntryGone)?;
        let draft = self.admit(draft, 0)?;
        let old = self.log[index].clone();
        self.log[index] =
            Entry { id, turn: old.turn, revision: old.revision, round: old.round, ..self.adopt(draft, Some(index)) };
        self.drop_unused_names();
        Ok(())
    }

    /// Corrects only the fields in which `typed` differs from `shown`, the entry as its form was drawn.
    pub fn correct_fields(&mut self, shown: &Draft, typed: &Draft) -> Result<(), ValidationError> {
        let id = shown.entry.id;
        let newest = self.position_of(id).and_then(|index| self.draft_of(index)).ok_or(ValidationError::EntryGone)?;
        self.correct(id, newest.with_edits(shown, typed))
    }

    /// The entries whose result goes against their centres, as positions in the log, each with what is wrong.
    pub fn contradictions(&self) -> impl Iterator<Item = (usize, ValidationError)> {
        self.log.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.check_solo().err()?)))
    }

    pub fn delete(&mut self, id: EntryId) -> Result<(), ValidationError> {
        let index = self.position_of(id).ok_or(ValidationError::EntryGone)?;
        if let Some(post) = self.last_post.as_mut().filter(|post| (index + 1..=self.log.len()).contains(&post.entries))
        {
            post.entries -= 1;
        }
        self.log.remove(index);
        self.drop_unused_names();
        Ok(())
    }

    /// Has two entries of one day change places in the order of rating.
    pub fn swap(&mut self, one: EntryId, other: EntryId) -> Result<(), ValidationError> {
        let (one, other) = self.position_of(one).zip(self.position_of(other)).ok_or(ValidationError::EntryGone)?;
        (self.log[one].turn, self.log[other].turn) = (self.log[other].turn, self.log[one].turn);
        self.log.swap(one, other);
        self.settle_turns();
        Ok(())
    }

    pub fn position_of(&self, id: EntryId) -> Option<usize> {
        self.log.iter().rposition(|entry| entry.id == id)
    }

    /// Whether this is the id of a result link that the league has taken in, even if it was counted as a duplicate.
    pub fn has_accepted(&self, id: EntryId) -> bool {
        matches!(id, EntryId::Receipt(_)) && (self.position_of(id).is_some() || self.duplicates.contains_key(&id))
    }

    pub fn game_count(&self) -> usize {
        self.log.iter().filter(|entry| entry.is_game()).count()
    }

    pub fn draft_of(&self, index: usize) -> Option<Draft> {
        Some(Draft::of(self.log.get(index)?, |player| self.players[player].name.clone()))
    }

    /// The draft as it would be stored: under the names that its players have now, and checked.
    pub fn prepare(&self, draft: &Draft) -> Result<Draft, ValidationError> {
        let present = |player: PlayerIndex| {
            let typed = &draft.names[player];
            self.player_in(draft, typed).map_or(typed, |known| &self.players[known].name).clone()
        };
        let prepared = Draft { newcomers: draft.newcomers.clone(), ..Draft::of(&draft.entry, present) };
        let mut new_names = prepared.names.iter().filter(|name| self.player_in(draft, name).is_none());
        new_names.try_for_each(Name::check_visible)?;
        prepared.finish(&self.rules)
    }

    /// How many other entries of the log are this very game on this day. One without a kind may be.
    pub fn copies_of(&self, draft: &Draft) -> usize {
        let id_of = |(index, name): (PlayerIndex, &Name)| match name.is_guest() {
            true => Some(draft.id_in_games(index)),
            false => Some(self.players[self.player_in(draft, name)?].id),
        };
        let known: Option<Vec<_>> = PlayerIndex::enumerate(&draft.names).map(id_of).collect();
        let Some(known) = known else { return 0 };
        let game = draft.entry.fingerprint_without_kind(|player| known[player]);
        let same_day = self.log.iter().filter(|other| other.date == draft.entry.date && other.id != draft.entry.id);
        same_day
            .filter(|other| self.fingerprint_without_kind(other) == game && other.kind_agrees_with(&draft.entry))
            .count()
    }

    /// A prepared draft for which there is room, as `entries` more in the log.
    fn admit(&self, draft: Draft, entries: usize) -> Result<Draft, ValidationError> {
        let draft = self.prepare(&draft)?;
        let newcomers = draft.names.iter().filter(|name| self.player_in(&draft, name).is_none()).count();
        let seats = self.seat_count() + draft.entry.seats.len();
        validation::size(self.players.len() + newcomers, self.log.len() + entries, seats).map(|()| draft)
    }

    /// The draft in terms of this league's players, adding any who are new, and with its spelling of the kind.
    /// `replaced` is the position of the entry that the draft corrects, whose spelling does not count.
    fn adopt(&mut self, draft: Draft, replaced: Option<usize>) -> Entry {
        let mut entry = draft.entry.clone();
        if let Some(kind) = &mut entry.game_kind {
            let key = kind.key();
            let others = self.log.iter().enumerate().filter(|&(index, _)| Some(index) != replaced);
            if let Some(known) =
                others.filter_map(|(_, other)| other.game_kind.as_ref()).rfind(|known| known.key() == key)
            {
                kind.clone_from(known);
            }
        }
        for seat in &mut entry.seats {
            let name = &draft.names[seat.player];
            seat.player = self.player_in(&draft, name).unwrap_or_else(|| self.insert_player(Player::new(name.clone())));
        }
        if let EntryKind::Diplomacy(board) = &mut entry.kind {
            let known = self.log.iter().rev().find_map(|earlier| match &earlier.kind {
                EntryKind::Diplomacy(known) if known == board => Some(Arc::clone(known)),
                _ => None,
            });
            *board = known.unwrap_or_else(|| Arc::clone(board));
        }
        entry
    }

    /// The id that follows from an entry's content. The page replaces it with its device's stamp as it saves.
    fn unused_id(&self, entry: &Entry) -> EntryId {
        // Rematches are passed over at once, and only the last candidate is looked for in the whole log.
        let same_day = self.log.iter().filter(|other| other.date == entry.date);
        let near: HashSet<EntryId> = same_day.map(|other| other.id).collect();
        let game = self.fingerprint(entry);
        let mut ids = ContentIds::default();
        loop {
            let id = ids.next(game);
            if !near.contains(&id) && !self.deleted.contains_key(&id) && self.position_of(id).is_none() {
                return id;
            }
        }
    }
}
