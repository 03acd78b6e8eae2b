//! Finding, adding, renaming, merging and removing players. A refused change changes nothing.

use std::collections::HashSet;

use super::{Draft, League, Player, draft, validation};
use crate::model::day::Day;
use crate::model::error::{TournamentError, ValidationError};
use crate::model::game::{Entry, EntryKind};
use crate::model::id::PlayerId;
use crate::model::name::{self, Name};
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::model::range::Range;

impl Player {
    /// Whether both carried over a rating, games or experience, and not the same: a merge must then choose.
    pub fn has_conflicting_opening(&self, other: &Self) -> bool {
        let clash = |one: u32, other: u32| one > 0 && other > 0 && one != other;
        self.rating.zip(other.rating).is_some_and(|(one, other)| one != other)
            || clash(self.games, other.games)
            || clash(self.experience, other.experience)
    }

    fn remember(&mut self, names: impl IntoIterator<Item = Name>) {
        for name in names {
            if self.former_names.iter().all(|known| known.key() != name.key()) {
                self.former_names.push(name);
            }
        }
        self.former_names.retain(|former| former.key() != self.name.key());
    }
}

impl League {
    /// Finds a player under any spelling of their name, or of a former one.
    pub fn find(&self, typed: &str) -> Option<PlayerIndex> {
        self.find_key(&name::key_of(typed))
    }

    pub(crate) fn find_key(&self, key: &str) -> Option<PlayerIndex> {
        let had_it = |player: &Player| player.former_names.iter().any(|former| former.key() == key);
        self.find_by_current_name(key).or_else(|| self.players.iter().rposition(had_it).map(PlayerIndex))
    }

    /// The player who once had this name, if nobody has it now.
    pub fn former_holder(&self, name: &Name) -> Option<PlayerIndex> {
        self.find_key(name.key()).filter(|&player| self.players[player].name.key() != name.key())
    }

    /// Who one of a draft's names is. `None` for a new player.
    pub fn player_in(&self, draft: &Draft, name: &Name) -> Option<PlayerIndex> {
        let is_newcomer = draft.newcomers.iter().any(|newcomer| newcomer.key() == name.key());
        if is_newcomer { self.find_by_current_name(name.key()) } else { self.find_key(name.key()) }
    }

    fn find_by_current_name(&self, key: &str) -> Option<PlayerIndex> {
        self.players.iter().position(|player| player.name.key() == key).map(PlayerIndex)
    }

    pub fn index_of(&self, id: PlayerId) -> Option<PlayerIndex> {
        self.players.iter().position(|player| player.id == id).map(PlayerIndex)
    }

    /// The id of whoever has this player's games now: their own, unless they have been merged into another.
    pub fn canonical(&self, id: PlayerId) -> PlayerId {
        // A backup that was written by hand may hold a loop of aliases.
        let chain = std::iter::successors(Some(id), |id| self.aliases.get(id).copied());
        chain.take(self.aliases.len() + 1).last().unwrap_or(id)
    }

    pub fn add_player(&mut self, mut player: Player, today: Day) -> Result<(), ValidationError> {
        self.refuse_taken(&player.name, None)?;
        player.name.check_visible()?;
        player.check(self.system())?;
        validation::size(self.players.len() + 1, 0, 0)?;
        player.rating = player.rating.map(number::kept);
        player.joined = player.joined.or(player.last_played).or(Some(today));
        self.insert_player(player);
        Ok(())
    }

    /// Renames, retires, or changes what a player opened with.
    pub fn update_player(&mut self, id: PlayerId, new: Player, today: Day) -> Result<(), ValidationError> {
        let index = self.index_of(id).ok_or(ValidationError::PlayerGone)?;
        if self.is_guest(index) {
            return Err(ValidationError::GuestAsPlayer);
        }
        self.refuse_taken(&new.name, Some(index))?;
        if new.name != self.players[index].name {
            new.name.check_visible()?;
        }
        new.check(self.system())?;
        let Player { revision, name, former_names, .. } = self.players[index].clone();
        let mut player = Player { id, revision, former_names, rating: new.rating.map(number::kept), ..new };
        player.remember([name]);
        if !self.log.iter().any(|entry| entry.has(index)) {
            player.joined = player.joined.or(player.last_played).or(Some(today));
        }
        self.players[index] = player;
        Ok(())
    }

    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), ValidationError> {
        let index = self.index_of(id).ok_or(ValidationError::PlayerGone)?;
        if self.log.iter().any(|entry| entry.has(index)) {
            return Err(ValidationError::PlayerInLog(self.name_of(index).to_owned()));
        }
        if self.entered().any(|entered| self.canonical(entered) == id) {
            return Err(TournamentError::PlayerEntered(self.name_of(index).to_owned()).into());
        }
        self.keep_players(|player| player != index);
        Ok(())
    }

    /// Gives all of one player's entries to another, whose name stays.
    /// Where both carried a value over, `preferred` says whose is kept.
    pub fn merge_players(
        &mut self,
        from: PlayerId,
        into: PlayerId,
        preferred: PlayerId,
    ) -> Result<(), ValidationError> {
        let (from, into) = self.index_of(from).zip(self.index_of(into)).ok_or(ValidationError::PlayerGone)?;
        if from == into {
            return Err(ValidationError::MergeWithSelf);
        } else if self.is_guest(from) || self.is_guest(into) {
            return Err(ValidationError::GuestAsPlayer);
        }
        // One person on two powers happens in real Diplomacy logs.
        if let Some(entry) = self.meetings(from, into).find(|entry| !matches!(entry.kind, EntryKind::Diplomacy(_))) {
            return Err(ValidationError::MergeOfOpponents(format!(
                "on {}, {}",
                entry.date.long_format(),
                self.describe(entry)
            )));
        }
        for entry in self.log.iter_mut().filter(|entry| entry.has(from)) {
            entry.seats.iter_mut().filter(|seat| seat.player == from).for_each(|seat| seat.player = into);
            draft::join_repeated_seats(entry);
            // Only an unrated game can have parts that add up to more than a power.
            entry.seats.iter_mut().for_each(|seat| seat.played = seat.played.min(Range::PART.max));
        }
        let gone = self.players[from].clone();
        let old = self.players[into].clone();
        let [first, second] = if gone.id == preferred { [&gone, &old] } else { [&old, &gone] };
        let either = |first: u32, second: u32| if first > 0 { first } else { second };
        let kept = &mut self.players[into];
        kept.rating = first.rating.or(second.rating);
        kept.deviation = if first.rating.is_some() { first.deviation } else { second.deviation };
        kept.games = either(first.games, second.games);
        kept.experience = either(first.experience, second.experience);
        kept.last_played = old.last_played.max(gone.last_played);
        kept.joined = old.joined.into_iter().chain(gone.joined).min();
        kept.remember(gone.former_names.into_iter().chain([gone.name]));
        self.aliases.insert(gone.id, old.id);
        self.keep_players(|player| player != from);
        Ok(())
    }

    /// The entries in which two players are on different sides.
    pub fn meetings(&self, one: PlayerIndex, other: PlayerIndex) -> impl Iterator<Item = &Entry> {
        self.log.iter().filter(move |entry| {
            let seats = |player: PlayerIndex| entry.seats.iter().filter(move |seat| seat.player == player);
            seats(one).any(|own| seats(other).any(|theirs| own.side != theirs.side))
        })
    }

    /// Adds a player under an id that nobody has had.
    pub(super) fn insert_player(&mut self, mut player: Player) -> PlayerIndex {
        while self.index_of(player.id).is_some() || self.removed.contains_key(&player.id) {
            player.id = player.id.next();
        }
        self.players.push(player);
        PlayerIndex(self.players.len() - 1)
    }

    fn refuse_taken(&self, name: &Name, owner: Option<PlayerIndex>) -> Result<(), ValidationError> {
        match self.find_by_current_name(name.key()) {
            _ if name.is_guest() => Err(ValidationError::GuestAsPlayer),
            Some(other) if Some(other) != owner => Err(ValidationError::NameTaken(self.name_of(other).to_owned())),
            _ => Ok(()),
        }
    }

    /// Someone who came with a game goes with it, so a mistyped name leaves no trace.
    pub fn drop_unused_names(&mut self) {
        let unused = self.unused_players();
        if unused.contains(&true) {
            self.keep_players(|player| !unused[player]);
        }
    }

    /// For each player, whether they are only a name, and in no game or tournament.
    pub(crate) fn unused_players(&self) -> Vec<bool> {
        let entered: HashSet<PlayerId> = self.entered().map(|id| self.canonical(id)).collect();
        let is_unused = |player: &Player| player.is_only_a_name() && !entered.contains(&player.id);
        let mut unused: Vec<bool> = self.players.iter().map(is_unused).collect();
        for seat in self.log.iter().flat_map(|entry| &entry.seats) {
            unused[seat.player] = false;
        }
        unused
    }

    pub(crate) fn keep_players(&mut self, wanted: impl Fn(PlayerIndex) -> bool) {
        let mut new_indices = Vec::with_capacity(self.players.len());
        for (index, player) in std::mem::take(&mut self.players).into_iter().enumerate() {
            new_indices.push(PlayerIndex(self.players.len()));
            if wanted(PlayerIndex(index)) {
                self.players.push(player);
            }
        }
        for seat in self.log.iter_mut().flat_map(|entry| &mut entry.seats) {
            seat.player = new_indices[seat.player];
        }
    }
}
