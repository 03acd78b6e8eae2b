//! A stored tournament as it stands in its league: who its entrants are now, and which entries are its results.

use std::collections::HashMap;

use super::{Ending, Game, GameResult, Progress, Row, Seed, Setup, standings};
use crate::league::season::Season;
use crate::league::tournament::{FirstMove, Format, Tournament};
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::{Entry, EntryKind, MatchTerms, Seat};
use crate::model::id::{PlayerId, RoundId, TournamentId};
use crate::model::player::PlayerIndex;
use crate::model::{limits, name};
use crate::pairing::GameTable;

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentView {
    pub tournament: Tournament,
    /// For each seed, the id that stands for the entrant in the stored tournament.
    pub keys: Vec<PlayerId>,
    /// For each seed, the entrant's players and their names.
    pub teams: Vec<Vec<PlayerIndex>>,
    pub names: Vec<Vec<String>>,
    pub progress: Progress,
    /// Every entrant, best first.
    pub standings: Vec<Row>,
    /// The positions in the log of the entries that were played for it.
    pub entries: Vec<usize>,
    /// What each of its games is: a match of its length, or its Diplomacy board.
    pub game: EntryKind,
}

impl League {
    /// A merge can leave a player in two entrants. The better seed then keeps them, and the other entrant is left out.
    pub fn tournament_view(&self, id: TournamentId) -> Option<TournamentView> {
        let tournament = self.tournament(id)?.clone();
        let (mut keys, mut teams, mut presence) = (Vec::new(), Vec::<Vec<PlayerIndex>>::new(), Vec::new());
        let mut seeds: HashMap<PlayerId, Seed> = HashMap::new();
        for entrant in &tournament.entrants {
            let mut team = Vec::new();
            for player in entrant.players.iter().filter_map(|&id| self.index_of(self.canonical(id))) {
                team.extend((!team.contains(&player)).then_some(player));
            }
            if !team.is_empty() && team.iter().all(|&player| !seeds.contains_key(&self.players[player].id)) {
                seeds.extend(team.iter().map(|&player| (self.players[player].id, teams.len())));
                keys.push(entrant.players[0]);
                teams.push(team);
                presence.push(entrant.presence);
            }
        }
        let terms = &tournament.terms;
        let is_own = |entry: &Entry| entry.round.is_some_and(|round| round.tournament == id);
        let entries = Vec::from_iter((0..self.log.len()).filter(|&position| is_own(&self.log[position])));
        let seed_of = |player: PlayerIndex| seeds.get(&self.players[player].id).copied();
        let results =
            entries.iter().map(|&position| result(&self.log[position], position, terms.format, &teams, &seed_of));

        let mut paired = Vec::new();
        for round in &tournament.rounds {
            let mut is_seated = vec![false; teams.len()];
            let mut seat = |id: &PlayerId| {
                seeds.get(&self.canonical(*id)).copied().filter(|&seed| !std::mem::replace(&mut is_seated[seed], true))
            };
            let games = round.games.iter().map(|game| Vec::from_iter(game.iter().filter_map(&mut seat)));
            let most_sides = if terms.format == Format::Boards { limits::SEATS } else { 2 };
            paired.push((round.number, games.filter(|game| (1..=most_sides).contains(&game.len())).collect()));
        }
        let has_colours = terms.first_move != FirstMove::Neither;
        let setup =
            Setup { format: terms.format, rounds: terms.rounds, has_colours, is_ended: tournament.is_ended, presence };
        let mut progress = Progress::new(setup, paired, &Vec::from_iter(results));
        progress.allot_tables(tournament.tables.map_or(limits::ENTRANTS, |tables| tables as usize));

        let names =
            teams.iter().map(|team| team.iter().map(|&player| self.name_of(player).to_owned()).collect()).collect();
        let game = self.game_of(&tournament, &entries);
        let mut view =
            TournamentView { standings: progress.standings(), tournament, keys, teams, names, progress, entries, game };
        if view.progress.setup.format == Format::Boards {
            view.rank_by_board_scores(self);
        }
        Some(view)
    }

    fn game_of(&self, tournament: &Tournament, entries: &[usize]) -> EntryKind {
        if !self.system_info().games.board {
            let length = if self.system_info().games.lengths { tournament.terms.length as u16 } else { 1 };
            return EntryKind::Match(MatchTerms { length, ..MatchTerms::PLAIN });
        }
        // The league may have played another variant since the tournament began.
        let seats = tournament.rounds.first().and_then(|round| round.games.first()).map(Vec::len);
        let games = entries.iter().map(|&position| &self.log[position]).chain(self.log.iter().rev());
        let mut boards =
            games.filter(|game| matches!(game.kind, EntryKind::Diplomacy(_)) && Some(game.side_count()) == seats);
        boards.next().map_or_else(|| self.usual_game(), |game| game.kind.clone())
    }

    /// The running tournament, if any, in which a game between these players is waiting for its result.
    pub fn round_awaiting(&self, draft: &Draft) -> Option<(RoundId, &Tournament)> {
        let (before, mut after) = (self.log.len(), (!self.tournaments.is_empty()).then(|| self.clone())?);
        after.record(draft.clone()).ok()?;
        self.tournaments.iter().rev().find_map(|tournament| {
            let view = after.tournament_view(tournament.id).filter(|view| !view.progress.is_over())?;
            let mut open = view.progress.games().filter(|(_, game)| game.is_open());
            let (number, _) = open.find(|&(round, game)| view.logged_apart(&after, round, game) == Some(before))?;
            Some((RoundId { tournament: tournament.id, number }, tournament))
        })
    }

    /// The entries that fit a tournament's pairings here, but not in `after`, as their positions there.
    pub fn misfits_in(&self, after: &Self, tournament: TournamentId) -> Vec<usize> {
        let misfits =
            |league: &Self| league.tournament_view(tournament).map_or(Vec::new(), |view| view.progress.misfits);
        let known = Vec::from_iter(misfits(self).into_iter().map(|position| self.log[position].id));
        misfits(after).into_iter().filter(|&position| !known.contains(&after.log[position].id)).collect()
    }

    /// The tournaments that are over with this player first, and for each whether first place is shared.
    pub fn tournament_titles(&self, player: PlayerIndex) -> Vec<(&Tournament, bool)> {
        let titles = self.tournaments.iter().rev().filter_map(|tournament| {
            let view = self.tournament_view(tournament.id)?;
            let winners = view.winners();
            winners.contains(&view.seed_of(player)?).then_some((tournament, winners.len() > 1))
        });
        titles.collect()
    }
}

/// An unrated game is a forfeit, and so is an incomplete, which whoever left loses.
fn result(
    entry: &Entry,
    position: usize,
    format: Format,
    teams: &[Vec<PlayerIndex>],
    seed_of: &dyn Fn(PlayerIndex) -> Option<Seed>,
) -> GameResult {
    let round = entry.round.map_or(0, |round| round.number);
    let entrant = |side: &[Seat]| {
        let is_whole_team = |&seed: &Seed| {
            side.len() == teams[seed].len() && side.iter().all(|seat| teams[seed].contains(&seat.player))
        };
        seed_of(side[0].player).filter(|seed| format == Format::Boards || is_whole_team(seed))
    };
    let sides = Vec::from_iter(entry.sides().filter_map(entrant));
    let ending = match Vec::from_iter(entry.sides())[..] {
        _ if format == Format::Boards => Ending::Board,
        [one, other] if entry.is_incomplete() => {
            Ending::Forfeit([one, other].map(|side| if side.iter().any(|seat| seat.left) { 0.0 } else { 1.0 }))
        }
        [one, other] => {
            let share = match (entry.winners(), entry.is_rated_game()) {
                (1, _) => 1.0,
                (_, true) => 0.5,
                (_, false) => 0.0,
            };
            let scores = [one, other].map(|side| if side[0].place == 1 { share } else { 0.0 });
            if entry.is_rated_game() { Ending::Played(scores) } else { Ending::Forfeit(scores) }
        }
        _ => return GameResult { position, round, sides: Vec::new(), ending: Ending::Open },
    };
    GameResult { position, round, sides, ending }
}

impl TournamentView {
    pub fn id(&self) -> TournamentId {
        self.tournament.id
    }

    pub fn format(&self) -> Format {
        self.progress.setup.format
    }

    /// An entrant's name, as in "Ann + Bo".
    pub fn name_of(&self, entrant: Seed) -> String {
        Vec::from_iter(self.names[entrant].iter().map(|name| name::isolated(name))).join(" + ")
    }

    /// As [`Self::name_of`], but without the marks that isolate each name inside a sentence.
    pub fn plain_name_of(&self, entrant: Seed) -> String {
        self.names[entrant].join(" + ")
    }

    pub fn seed_of(&self, player: PlayerIndex) -> Option<Seed> {
        self.teams.iter().position(|team| team.contains(&player))
    }

    /// Those in first place once it is over. A tournament that ends with nothing decided has none.
    pub fn winners(&self) -> Vec<Seed> {
        let firsts = Vec::from_iter(self.standings.iter().take_while(|row| row.rank == 1).map(|row| row.entrant));
        let is_decided = self.progress.has_results() && (firsts.len() == 1 || !self.format().is_knockout());
        if self.progress.is_over() && is_decided { firsts } else { Vec::new() }
    }

    /// The game as a table, which is how the page shows it and takes its result.
    pub fn table_of(&self, league: &League, round: u32, game: &Game) -> GameTable {
        let sides = game.sides.iter().map(|&side| self.names[side].clone()).collect();
        let result = game.result.map(|position| league.log[position].id);
        GameTable::in_round(sides, game.table, RoundId { tournament: self.id(), number: round }, result)
    }

    /// The entrants who can change places in a round, and whether each has no game in it.
    pub fn movable(&self, round: u32) -> Vec<(Seed, bool)> {
        let is_knockout = self.format().is_knockout();
        let place = |entrant: Seed| {
            let own = self
                .progress
                .games()
                .filter(|&(number, game)| (is_knockout || number == round) && game.sides.contains(&entrant));
            let own = Vec::from_iter(own.map(|(_, game)| game));
            let can_move = own.iter().all(|game| game.result.is_none()) && !self.progress.setup.has_withdrawn(entrant);
            can_move.then(|| (entrant, own.iter().all(|game| game.ending == Ending::Bye)))
        };
        self.progress.entrants().filter_map(place).collect()
    }

    /// Whether it belongs at the top of the league's screens: it is running, or its last game was in the past week.
    pub fn is_current(&self, league: &League, today: Day) -> bool {
        let is_recent = |&position: &usize| today.days_since(league.log[position].date) < 7;
        !self.progress.is_over() || self.entries.iter().any(is_recent)
    }

    /// The rule by which rounds of boards are ranked.
    pub fn season(&self) -> Season {
        let terms = &self.tournament.terms;
        Season { best: terms.best, scoring: terms.scoring, ..Season::between(terms.start, terms.start) }
    }

    /// The positions in the log of the results that count.
    pub fn results(&self) -> Vec<usize> {
        self.progress.games().filter_map(|(_, game)| game.result).collect()
    }

    fn rank_by_board_scores(&mut self, league: &League) {
        let table = league.table_of_entries(&self.season(), self.results());
        for row in &mut self.standings {
            let line = table.lines.iter().find(|line| self.teams[row.entrant].contains(&line.player));
            row.points = line.map_or(0.0, |line| line.total);
        }
        standings::rank(&mut self.standings, &|row| row.points);
    }

    /// A game that is in the log without a round, and that could be the result of this open one.
    pub fn logged_apart(&self, league: &League, round: u32, game: &Game) -> Option<usize> {
        let seed_of = |player: PlayerIndex| self.seed_of(player);
        let is_this_game = |&(position, entry): &(usize, &Entry)| {
            let sides = result(entry, position, self.format(), &self.teams, &seed_of).sides;
            sides.len() == game.sides.len() && sides.iter().all(|side| game.sides.contains(side))
        };
        // Only a game since these entrants' last round can be this round's.
        let earlier = self
            .progress
            .games()
            .filter(|&(number, other)| number < round && other.sides.iter().any(|side| game.sides.contains(side)));
        let since = earlier.filter_map(|(_, other)| other.result).max().map_or(0, |position| position + 1);
        let later = league.log.iter().enumerate().skip(since);
        let free = later
            .filter(|(_, entry)| entry.round.is_none() && entry.is_game() && entry.date >= self.tournament.terms.start);
        free.rev().find(is_this_game).map(|(position, _)| position)
    }
}
