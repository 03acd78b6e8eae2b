//! Every change to a league. Each is checked first, and a refused one changes nothing.
//! Edits go by name and by content, not by position, so they hold in a copy that another tab has changed.

use super::{Draft, League, Player, check, describe, draft};
use crate::model::day::Day;
use crate::model::game::PlayerId;
use crate::model::name::{self, Name};
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::model::{limits, number};
use crate::systems::Rules;

impl League {
    pub fn set_name(&mut self, typed: &str) -> Result<(), Refusal> {
        let name = name::tidy(typed);
        check::label(&name)?;
        self.name = name;
        Ok(())
    }

    /// Changes the settings. The system itself stays, since the log is in its terms.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        if rules.key() != self.rules.key() {
            return Err(Refusal::WrongKind);
        }
        rules.check()?;
        self.rules = rules;
        Ok(())
    }

    pub fn record(&mut self, draft: Draft) -> Result<(), Refusal> {
        if self.log.len() >= limits::GAMES {
            return Err(Refusal::TooManyGames);
        }
        let entry = self.adopt(draft.finish(&self.rules)?);
        self.log.push(entry);
        Ok(())
    }

    /// Replaces the entry `old`, last seen at `index`.
    pub fn correct(&mut self, index: usize, old: &Draft, new: Draft) -> Result<(), Refusal> {
        let index = self.locate(index, old)?;
        let entry = self.adopt(new.finish(&self.rules)?);
        self.log[index] = entry;
        self.drop_unused_names();
        Ok(())
    }

    /// Deletes the entry `old`, last seen at `index`.
    pub fn delete(&mut self, index: usize, old: &Draft) -> Result<(), Refusal> {
        let index = self.locate(index, old)?;
        if let Some(post) = self.last_post.as_mut().filter(|post| (index + 1..=self.log.len()).contains(&post.entries))
        {
            post.entries -= 1;
        }
        self.log.remove(index);
        self.drop_unused_names();
        Ok(())
    }

    pub fn add_player(&mut self, mut player: Player, today: Day) -> Result<(), Refusal> {
        self.refuse_taken(&player.name, None)?;
        player.check(self.system())?;
        player.rating = player.rating.map(number::kept);
        player.joined = player.joined.or(player.last_played).or(Some(today));
        self.players.push(player);
        Ok(())
    }

    /// Renames, retires, or changes what a player opened with.
    pub fn update_player(&mut self, name: &str, mut player: Player, today: Day) -> Result<(), Refusal> {
        let id = self.player_called(name)?;
        self.refuse_taken(&player.name, Some(id))?;
        player.check(self.system())?;
        player.rating = player.rating.map(number::kept);
        if !self.log.iter().any(|entry| entry.has(id)) {
            player.joined = player.joined.or(player.last_played).or(Some(today));
        }
        self.players[id] = player;
        Ok(())
    }

    pub fn remove_player(&mut self, name: &str) -> Result<(), Refusal> {
        let id = self.player_called(name)?;
        if self.log.iter().any(|entry| entry.has(id)) {
            return Err(Refusal::PlayerInLog(self.name_of(id).to_owned()));
        }
        self.keep_players(&|player| player != id);
        Ok(())
    }

    /// Gives all of one player's entries to another, whose name stays. So do their opening values, if they have any.
    pub fn merge(&mut self, from: &str, into: &str) -> Result<(), Refusal> {
        let (from, into) = (self.player_called(from)?, self.player_called(into)?);
        if from == into {
            return Err(Refusal::MergeWithSelf);
        }
        for entry in self.log.iter().filter(|entry| entry.has(from)) {
            let seats = |player: PlayerId| entry.seats.iter().filter(move |seat| seat.player == player);
            if seats(from).any(|one| seats(into).any(|other| one.side != other.side)) {
                let game = describe::entry(entry, &self.rules, &|player| self.name_of(player));
                return Err(Refusal::MergeOfOpponents(format!("on {}, {game}", entry.date.spelled())));
            }
        }
        for entry in self.log.iter_mut().filter(|entry| entry.has(from)) {
            entry.seats.iter_mut().filter(|seat| seat.player == from).for_each(|seat| seat.player = into);
            draft::join_repeated_seats(entry);
            // Only an unrated game can have parts that add up to more than a power.
            entry.seats.iter_mut().for_each(|seat| seat.played = seat.played.min(Range::PART.max));
        }
        let (gone, kept) = (self.players[from].clone(), &mut self.players[into]);
        if (kept.rating, kept.games, kept.experience) == (None, 0, 0) {
            (kept.rating, kept.games, kept.experience) = (gone.rating, gone.games, gone.experience);
        }
        kept.last_played = kept.last_played.max(gone.last_played);
        kept.joined = kept.joined.into_iter().chain(gone.joined).min();
        self.keep_players(&|player| player != from);
        Ok(())
    }

    fn player_called(&self, name: &str) -> Result<PlayerId, Refusal> {
        self.find(name).ok_or_else(|| Refusal::NoSuchPlayer(name::tidy(name)))
    }

    fn refuse_taken(&self, name: &Name, owner: Option<PlayerId>) -> Result<(), Refusal> {
        match self.find_key(name.key()) {
            Some(other) if Some(other) != owner => Err(Refusal::NameTaken(self.name_of(other).to_owned())),
            _ => Ok(()),
        }
    }

    fn locate(&self, last_seen: usize, wanted: &Draft) -> Result<usize, Refusal> {
        let same_day = (0..self.log.len()).filter(|&index| self.log[index].date == wanted.entry.date);
        let mut candidates = [last_seen].into_iter().chain(same_day);
        candidates.find(|&index| self.draft_of(index).as_ref() == Some(wanted)).ok_or(Refusal::EntryChanged)
    }

    /// Someone who came with a game goes with it, so a mistyped name leaves no trace.
    fn drop_unused_names(&mut self) {
        let mut wanted: Vec<bool> = self.players.iter().map(|player| !player.is_only_a_name()).collect();
        for seat in self.log.iter().flat_map(|entry| &entry.seats) {
            wanted[seat.player] = true;
        }
        if wanted.contains(&false) {
            self.keep_players(&|player| wanted[player]);
        }
    }

    fn keep_players(&mut self, wanted: &dyn Fn(PlayerId) -> bool) {
        let mut new_ids = Vec::with_capacity(self.players.len());
        for (id, player) in std::mem::take(&mut self.players).into_iter().enumerate() {
            new_ids.push(self.players.len());
            if wanted(id) {
                self.players.push(player);
            }
        }
        for seat in self.log.iter_mut().flat_map(|entry| &mut entry.seats) {
            seat.player = new_ids[seat.player];
        }
    }
}
