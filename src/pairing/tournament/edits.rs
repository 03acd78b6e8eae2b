//! What an organiser does to a tournament. Entrants are named by their keys, so an edit holds in a newer copy.

use super::{Progress, Seed, Setup, TournamentView};
use crate::league::tournament::{Entrant, Format, Presence, Round, Terms, Tournament};
use crate::league::{Draft, League, Player};
use crate::model::day::Day;
use crate::model::error::{TournamentError, ValidationError};
use crate::model::game::EntryKind;
use crate::model::id::{EntryId, PlayerId, RoundId, TournamentId};
use crate::model::name::{self, Name};
use crate::model::{hash, limits};
use crate::pairing::seating::{Candidate, Candidates};

/// A tournament that has not started.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentPlan {
    pub name: String,
    pub terms: Terms,
    pub tables: Option<u32>,
    /// Each entrant's players. Any who are new join the league.
    pub entrants: Vec<Vec<Name>>,
}

impl TournamentPlan {
    pub fn setup(&self) -> Setup {
        let Terms { format, rounds, .. } = self.terms;
        Setup {
            format,
            rounds,
            has_colours: false,
            is_ended: false,
            presence: vec![Presence::Playing; self.entrants.len()],
        }
    }
}

/// How many entrants play in one game of this kind.
pub fn table_size(game: &EntryKind) -> usize {
    if let EntryKind::Diplomacy(board) = game { board.powers.len() } else { 2 }
}

impl League {
    pub fn check_plan(&self, plan: &TournamentPlan) -> Result<(), ValidationError> {
        let games = self.system_info().games;
        if games.board != (plan.terms.format == Format::Boards)
            || !games.teams && plan.entrants.iter().any(|team| team.len() > 1)
        {
            return Err(TournamentError::WrongGames.into());
        }
        if plan.entrants.iter().flatten().any(Name::is_guest) {
            return Err(TournamentError::Guest.into());
        }
        name::check_visible(&plan.name)?;
        Ok(plan.setup().check(table_size(&self.usual_game()))?)
    }

    /// The id that a tournament would get. Two phones that each start the same one on one day agree on it.
    pub fn id_for(&self, plan: &TournamentPlan) -> TournamentId {
        let first = hash::of_bytes(name::key_of(&plan.name).as_bytes()) ^ plan.terms.start.julian() as u64;
        let deleted = self.deleted_tournaments();
        let mut id = TournamentId(hash::mix(first) as u32);
        while self.tournament(id).is_some() || deleted.contains(&id) {
            id = TournamentId(hash::mix(id.0.into()) as u32);
        }
        id
    }

    /// Seeds the entrants by their ratings on the first day, and pairs round 1.
    pub fn start_tournament(&mut self, plan: &TournamentPlan) -> Result<(), ValidationError> {
        self.check_plan(plan)?;
        let mut league = self.clone();
        let TournamentPlan { name, terms, tables, entrants } = plan.clone();
        let (id, start) = (self.id_for(plan), terms.start);
        let mut teams: Vec<Vec<PlayerId>> = Vec::new();
        for names in &entrants {
            teams.push(league.admit_team(names, &teams.concat(), start)?);
        }
        let records = league.records_on(start);
        let rating = |team: &Vec<PlayerId>| {
            let ratings = team.iter().filter_map(|&id| Some(records[league.index_of(id)?].rating));
            ratings.sum::<f64>() / team.len() as f64
        };
        teams.sort_by(|one, other| rating(other).total_cmp(&rating(one)));
        let entrants =
            teams.into_iter().zip(1..).map(|(players, seed)| Entrant { players, seed, presence: Presence::Playing });
        let name = name::tidy(&name);
        league.put_tournament(Tournament {
            id,
            name,
            terms,
            tables,
            is_ended: false,
            entrants: entrants.collect(),
            rounds: Vec::new(),
        })?;
        league.pair_afresh(id)?;
        *self = league;
        Ok(())
    }

    /// The ids of a team's players, after adding any who are new to the league.
    fn admit_team(
        &mut self,
        names: &[Name],
        entered: &[PlayerId],
        today: Day,
    ) -> Result<Vec<PlayerId>, ValidationError> {
        let mut team = Vec::new();
        for name in names {
            if name.is_guest() {
                return Err(TournamentError::Guest.into());
            } else if self.find(name.text()).is_none() {
                self.add_player(Player::new(name.clone()), today)?;
            }
            let player = &self.players[self.find(name.text()).ok_or(ValidationError::PlayerGone)?];
            if entered.contains(&player.id) || team.contains(&player.id) {
                return Err(TournamentError::EnteredTwice(name::isolated(player.name.text())).into());
            }
            team.push(player.id);
        }
        Ok(team)
    }

    fn view(&self, id: TournamentId) -> Result<TournamentView, TournamentError> {
        self.tournament_view(id).ok_or(TournamentError::Gone)
    }

    /// Changes a tournament, unless that would leave one of its results fitting no pairing.
    pub fn change_tournament(
        &mut self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament),
    ) -> Result<(), ValidationError> {
        let before = self.view(id)?;
        let mut tournament = before.tournament.clone();
        change(&mut tournament);
        self.put_tournament(tournament)?;
        if self.view(id)?.progress.misfits.iter().all(|misfit| before.progress.misfits.contains(misfit)) {
            return Ok(());
        }
        self.put_tournament(before.tournament).and(Err(TournamentError::HasResult.into()))
    }

    /// Changes the settings that can change while a tournament runs. `rounds` is ignored where the format sets it.
    pub fn set_tournament(
        &mut self,
        id: TournamentId,
        name: &str,
        rounds: u32,
        tables: Option<u32>,
    ) -> Result<(), ValidationError> {
        let Progress { mut setup, rounds: paired, .. } = self.view(id)?.progress;
        name::check_visible(name)?;
        if setup.format.has_set_rounds() && rounds != setup.rounds {
            if paired.last().is_some_and(|last| last.number > rounds) {
                return Err(ValidationError::must_be("The number of rounds", "at least as many as have been paired"));
            }
            setup.rounds = rounds;
            setup.check(2)?;
        }
        self.change_tournament(id, |tournament| {
            tournament.name = name::tidy(name);
            tournament.terms.rounds = setup.rounds;
            tournament.tables = tables;
        })
    }

    /// Pairs a round, which must be the next.
    pub fn pair_round(&mut self, RoundId { tournament: id, number }: RoundId) -> Result<(), ValidationError> {
        let view =
            Some(self.view(id)?).filter(|view| view.progress.next_round() == number).ok_or(TournamentError::Gone)?;
        let games = view.next_games(self)?;
        let games = games.into_iter().map(|game| game.into_iter().map(|seed| view.keys[seed]).collect()).collect();
        self.change_tournament(id, |tournament| tournament.rounds.push(Round { number, games }))
    }

    /// Takes back the last round's pairing.
    pub fn unpair_round(&mut self, RoundId { tournament: id, number }: RoundId) -> Result<(), ValidationError> {
        self.change_tournament(id, |tournament| tournament.rounds.retain(|round| round.number < number))
    }

    fn pair_afresh(&mut self, id: TournamentId) -> Result<(), ValidationError> {
        let first = RoundId { tournament: id, number: 1 };
        self.unpair_round(first)?;
        if self.view(id)?.format().is_knockout() { Ok(()) } else { self.pair_round(first) }
    }

    /// Has two entrants exchange their seeds. Unless it is a knockout, round 1 is paired again.
    pub fn swap_seeds(&mut self, id: TournamentId, pair: [PlayerId; 2]) -> Result<(), ValidationError> {
        let mut league = self.clone();
        league.change_tournament(id, |tournament| {
            let position = |key| tournament.entrants.iter().position(|entrant| entrant.players[0] == key);
            if let [Some(one), Some(other)] = pair.map(position) {
                tournament.entrants.swap(one, other);
            }
            tournament.entrants.iter_mut().zip(1..).for_each(|(entrant, seed)| entrant.seed = seed);
        })?;
        league.pair_afresh(id)?;
        *self = league;
        Ok(())
    }

    /// Has two entrants change places in a round. In a knockout, they exchange their places in the bracket.
    pub fn exchange_entrants(&mut self, round: RoundId, [one, other]: [PlayerId; 2]) -> Result<(), ValidationError> {
        let view = self.view(round.tournament)?;
        if view.format().is_knockout() {
            return self.swap_seeds(round.tournament, [one, other]);
        }
        let [one_now, other_now] = [one, other].map(|key| self.canonical(key));
        let games =
            view.tournament.rounds.iter().find(|paired| paired.number == round.number).ok_or(TournamentError::Gone)?;
        let exchange = |&key: &PlayerId| match self.canonical(key) {
            now if now == one_now => other,
            now if now == other_now => one,
            _ => key,
        };
        let games = games.games.iter().map(|game| game.iter().map(exchange).collect()).collect();
        self.replace_round(&view, Round { number: round.number, games })
    }

    /// Gives an entrant who has a bye a game after all, against someone who is not paired in that round.
    pub fn pair_with_bye(&mut self, round: RoundId, [resting, late]: [PlayerId; 2]) -> Result<(), ValidationError> {
        let view = self.view(round.tournament)?;
        let paired = view.tournament.rounds.iter().find(|paired| paired.number == round.number);
        let mut paired =
            paired.filter(|paired| !paired.games.concat().contains(&late)).cloned().ok_or(TournamentError::Gone)?;
        paired.games.iter_mut().find(|game| **game == [resting]).ok_or(TournamentError::Gone)?.push(late);
        self.replace_round(&view, paired)
    }

    /// Replaces a round's pairing, unless a changed game is a rematch or a second bye.
    fn replace_round(&mut self, before: &TournamentView, paired: Round) -> Result<(), ValidationError> {
        let (id, number) = (before.id(), paired.number);
        let mut league = self.clone();
        league.change_tournament(id, |tournament| {
            tournament
                .rounds
                .iter_mut()
                .filter(|round| round.number == number)
                .for_each(|round| round.clone_from(&paired));
        })?;
        let mut others = before.progress.clone();
        others.rounds.retain(|round| round.number != number);
        let (met, has_had_free_win) = (others.meetings(), others.free_wins());
        let after = league.view(id)?;
        let is_changed =
            |sides: &Vec<Seed>| !before.progress.games().any(|(round, game)| round == number && game.sides == *sides);
        for (_, game) in after.progress.games().filter(|&(round, game)| round == number && is_changed(&game.sides)) {
            match (after.format(), &game.sides[..]) {
                (Format::Boards, _) => {}
                (Format::Swiss, &[alone]) if has_had_free_win[alone] => {
                    return Err(TournamentError::SecondBye(after.name_of(alone)).into());
                }
                (_, &[one, other]) if met[one][other] >= others.meetings_allowed() => {
                    return Err(TournamentError::Rematch(after.name_of(one), after.name_of(other)).into());
                }
                _ => {}
            }
        }
        *self = league;
        Ok(())
    }

    /// Adds an entrant as the last seed, with no points.
    pub fn enter_late(&mut self, id: TournamentId, names: &[Name], today: Day) -> Result<(), ValidationError> {
        let view = self.view(id)?;
        let entered = Vec::from_iter(view.teams.iter().flatten().map(|&player| self.players[player].id));
        let mut league = self.clone();
        let players = league.admit_team(names, &entered, today)?;
        let seed = view.tournament.entrants.last().map_or(1, |last| last.seed.saturating_add(1));
        league.change_tournament(id, |tournament| {
            tournament.entrants.push(Entrant { players, seed, presence: Presence::Playing })
        })?;
        *self = league;
        Ok(())
    }

    /// Takes out an entrant as if they had never entered, and pairs round 1 again. It is refused once there is a result.
    pub fn remove_entrant(&mut self, id: TournamentId, key: PlayerId) -> Result<(), ValidationError> {
        let mut league = self.clone();
        league.change_tournament(id, |tournament| tournament.entrants.retain(|entrant| entrant.players[0] != key))?;
        let view = league.view(id)?;
        view.progress.setup.check(table_size(&view.game))?;
        league.pair_afresh(id)?;
        league.drop_unused_names();
        *self = league;
        Ok(())
    }

    pub fn set_presence(&mut self, id: TournamentId, key: PlayerId, presence: Presence) -> Result<(), ValidationError> {
        self.change_tournament(id, |tournament| {
            let entrant = tournament.entrants.iter_mut().find(|entrant| entrant.players[0] == key);
            entrant.into_iter().for_each(|entrant| entrant.presence = presence);
        })
    }

    /// Records a game as the result of one of a round's open pairings.
    pub fn record_in_round(&mut self, round: RoundId, mut draft: Draft) -> Result<(), ValidationError> {
        draft.entry.round = Some(round);
        let mut league = self.clone();
        league.record(draft)?;
        self.become_if_fits(league, round, self.log.len())
    }

    /// Makes a game that is already in the log the result of one of a round's open pairings.
    pub fn count_in_round(&mut self, round: RoundId, entry: EntryId) -> Result<(), ValidationError> {
        let position = self.position_of(entry).ok_or(ValidationError::EntryGone)?;
        let mut league = self.clone();
        league.log[position].round = Some(round);
        self.become_if_fits(league, round, position)
    }

    fn become_if_fits(&mut self, league: Self, round: RoundId, position: usize) -> Result<(), ValidationError> {
        if league.view(round.tournament)?.progress.misfits.contains(&position) {
            return Err(TournamentError::Misfit.into());
        }
        *self = league;
        Ok(())
    }
}

impl TournamentView {
    /// How many entrants play in one game.
    pub fn table_size(&self) -> usize {
        table_size(&self.game)
    }

    /// The games that the next round would have.
    pub fn next_games(&self, league: &League) -> Result<Vec<Vec<Seed>>, TournamentError> {
        match self.format() {
            format if league.system_info().games.board != (format == Format::Boards) => {
                Err(TournamentError::WrongGames)
            }
            Format::Boards if !self.progress.is_all_paired() => self.seat_boards(),
            _ => self.progress.pair_next(),
        }
    }

    /// Those who are left over sit out, and get the first seats in later rounds.
    fn seat_boards(&self) -> Result<Vec<Vec<Seed>>, TournamentError> {
        let (available, met, powers) = (self.progress.available(), self.progress.meetings(), self.table_size());
        let boards = || self.progress.games().map(|(_, game)| &game.sides).filter(|sides| sides.len() > 1);
        let mut times_played = vec![vec![0; limits::SEATS]; self.teams.len()];
        boards().for_each(|sides| sides.iter().enumerate().for_each(|(power, &seed)| times_played[seed][power] += 1));
        let candidate = |&seed: &Seed| Candidate {
            priority_to_play: self.progress.rounds.len().saturating_sub(times_played[seed].iter().sum()),
            met_tonight: available.iter().map(|&other| met[seed][other]).collect(),
            ..Candidate::default()
        };
        let candidates = Candidates { entrants: available.iter().map(candidate).collect(), tables: limits::ENTRANTS };
        let seatings = candidates.boards(powers, &|entrant, power| times_played[available[entrant]][power]);
        let mut games =
            Vec::from_iter(seatings.iter().map(|board| Vec::from_iter(board.iter().map(|side| available[side[0]]))));
        let seated = games.concat();
        games.extend(available.iter().filter(|seed| !seated.contains(seed)).map(|&seed| vec![seed]));
        if seated.is_empty() { Err(TournamentError::TooFewLeft) } else { Ok(games) }
    }
}
