//! A tournament in words, for its screens, its post and its recap.

use super::{Ending, Game, Meeting, Row, Seed, TieBreak, TournamentView};
use crate::league::League;
use crate::league::tournament::{Format, Presence};
use crate::model::number::{self, counted};
use crate::text::listed;

/// A score as players write it, such as "2½". A board's score keeps two decimals.
pub fn points(value: f64) -> String {
    let quarters = 4.0 * value;
    if !number::is_whole(quarters) || value < 0.0 {
        return number::brief(value, 2);
    }
    match (quarters as u64 / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, fraction) if !fraction.is_empty() => fraction.to_owned(),
        (whole, fraction) => format!("{whole}{fraction}"),
    }
}

impl TieBreak {
    pub fn name(self) -> &'static str {
        match self {
            Self::Buchholz => "Buchholz",
            Self::SonnebornBerger => "Sonneborn-Berger",
            Self::Direct => "Direct encounter",
        }
    }

    pub fn short_name(self) -> &'static str {
        match self {
            Self::Buchholz => "Bh",
            Self::SonnebornBerger => "SB",
            Self::Direct => "DE",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Buchholz => "It adds up the points of everyone they played.",
            Self::SonnebornBerger => "It adds up each opponent's points, multiplied by the score against them.",
            Self::Direct => "It adds up the scores among those who are still level, if they have all met.",
        }
    }
}

impl TournamentView {
    /// An entrant's total. Only wins and draws are written with fractions.
    pub fn points_of(&self, row: &Row) -> String {
        if self.format() == Format::Boards { number::brief(row.points, 2) } else { points(row.points) }
    }

    /// The tie-breaks that have a figure for anyone.
    pub fn tie_breaks(&self) -> Vec<TieBreak> {
        let has_figure = |tie_break: &TieBreak| self.standings.iter().any(|row| tie_break.of(row).is_some());
        TieBreak::all_for(self.format()).iter().copied().filter(has_figure).collect()
    }

    /// As in "Round 2", or "Semi-finals".
    pub fn round_name(&self, number: u32) -> String {
        match self.progress.setup.round_count().checked_sub(number).filter(|_| self.format().is_knockout()) {
            Some(0) => "Final".to_owned(),
            Some(1) => "Semi-finals".to_owned(),
            Some(2) => "Quarter-finals".to_owned(),
            _ => format!("Round {number}"),
        }
    }

    /// The round that is being played: in a knockout the earliest with an open game, and otherwise the last paired.
    pub fn current_round(&self) -> u32 {
        let open = self.progress.games().find(|(_, game)| game.is_open()).filter(|_| self.format().is_knockout());
        open.map_or(self.progress.next_round() - 1, |(round, _)| round)
    }

    /// As in "Round 2 of 5", or "Won by Ann".
    pub fn status(&self) -> String {
        let names = Vec::from_iter(self.winners().into_iter().map(|winner| self.name_of(winner)));
        match (listed(&names), self.current_round()) {
            (Some(winner), _) if names.len() == 1 => format!("Won by {winner}"),
            (Some(winners), _) => format!("Shared by {winners}"),
            _ if self.progress.is_over() => "Ended with no winner".to_owned(),
            (_, 0) => "Not yet paired".to_owned(),
            (_, round) if self.format().is_knockout() => self.round_name(round),
            (_, round) => format!(
                "Round {round} of {}",
                self.progress.setup.round_count().max(round + u32::from(!self.progress.is_all_paired()))
            ),
        }
    }

    /// As in "Swiss, 13 entrants, from 4 Mar 2024".
    pub fn about(&self) -> String {
        format!(
            "{}, {}, from {}",
            self.format().name(),
            counted(self.teams.len(), "entrant"),
            self.tournament.terms.start.long_format()
        )
    }

    /// "Table", or "Board" in Diplomacy.
    pub fn table_word(&self) -> &'static str {
        if self.format() == Format::Boards { "Board" } else { "Table" }
    }

    /// What an entrant has in a game: a colour, the first or second move, or a power.
    pub fn role(&self, game: &Game, entrant: Seed) -> Option<String> {
        let side = game.sides.iter().position(|&side| side == entrant).filter(|_| game.sides.len() > 1)?;
        match &self.game {
            crate::model::game::EntryKind::Diplomacy(board) => board.powers.get(side).cloned(),
            _ => Some((*self.tournament.terms.first_move.roles()?.get(side)?).to_owned()),
        }
    }

    /// A game with its result, as in "Ann 1–0 Bo".
    pub fn describe_game(&self, game: &Game) -> String {
        let names = Vec::from_iter(game.sides.iter().map(|&side| self.name_of(side)));
        match (game.ending, game.ending.scores()) {
            (Ending::Bye, _) if matches!(self.format(), Format::Swiss | Format::Knockout { .. }) => {
                format!("{} has a bye", names[0])
            }
            (Ending::Bye, _) => format!("No game for {}", names[0]),
            (ending, Some([one, other])) => {
                let forfeit = if matches!(ending, Ending::Forfeit(_)) { ", by forfeit" } else { "" };
                format!("{} {}–{} {}{forfeit}", names[0], points(one), points(other), names[1])
            }
            _ => names.join(if names.len() == 2 { " v " } else { ", " }),
        }
    }

    /// One of its entries with its round, as in "Round 2: Ann beat Bo".
    pub fn describe_entry(&self, league: &League, position: usize) -> String {
        let game = &league.log[position];
        format!("{}: {}", self.round_name(game.round.map_or(0, |round| round.number)), league.describe(game))
    }

    /// What a round's cards do not show: its byes, its walkovers, and that a drawn game is played again.
    pub fn remarks_on(&self, round: u32) -> String {
        let games = || self.progress.games().filter(|&(number, _)| number == round).map(|(_, game)| game);
        let resting =
            Vec::from_iter(games().filter(|game| game.ending == Ending::Bye).map(|game| self.name_of(game.sides[0])));
        let byes = match (resting.len(), self.format()) {
            (0, _) => None,
            (_, Format::RoundRobin { .. } | Format::Boards) => Some(format!("Sitting out: {}.", resting.join(", "))),
            (1, _) => Some(format!("{} has a bye.", resting[0])),
            _ => Some(format!("Byes: {}.", resting.join(", "))),
        };
        let walkovers = games().filter(|game| game.result.is_none() && game.ending.scores().is_some());
        let is_drawn = |game: &Game| game.ending == Ending::Played([0.5, 0.5]);
        let replay =
            (self.format().is_knockout() && games().any(is_drawn)).then(|| "A drawn game is played again.".to_owned());
        Vec::from_iter(byes.into_iter().chain(walkovers.map(|game| self.describe_game(game) + ".")).chain(replay))
            .join(" ")
    }

    /// What comes next for an entrant, as in "You play Bo at table 3, with White."
    pub fn next_for(&self, entrant: Seed) -> String {
        let progress = &self.progress;
        let own = Vec::from_iter(progress.games().filter(|(_, game)| game.sides.contains(&entrant)));
        let rank = self.standings.iter().find(|row| row.entrant == entrant).map_or(0, |row| row.rank);
        let has_lost = |line: &super::BracketLine| line.loser() == Some(entrant);
        match (own.iter().rfind(|(_, game)| game.is_open()), own.last()) {
            _ if self.winners() == [entrant] => "You have won.".to_owned(),
            _ if progress.is_over() => format!("You finished {}.", number::ordinal(rank)),
            _ if progress.setup.presence[entrant] == Presence::Withdrawn => "You have withdrawn.".to_owned(),
            (Some(&(round, game)), _) => self.call_to_table(round, game, entrant),
            _ if progress.bracket.last().is_some_and(|last| {
                last.iter().any(|line| line.winner.is_none() && line.sides.contains(&Some(entrant)))
            }) =>
            {
                "Your next opponent is not known yet.".to_owned()
            }
            _ if progress.bracket.iter().flatten().any(has_lost) => "You are out.".to_owned(),
            _ if self.format().is_knockout() => "Your next opponent is not known yet.".to_owned(),
            (_, Some(&(round, game))) if round == self.current_round() => match (game.ending, self.format()) {
                (Ending::Bye, Format::Swiss) => format!("You have a bye in round {round}, which is worth a win."),
                (Ending::Bye, _) => format!("You sit out round {round}."),
                _ => format!("Your game of round {round} is over."),
            },
            _ => "You are not paired in this round.".to_owned(),
        }
    }

    fn call_to_table(&self, round: u32, game: &Game, entrant: Seed) -> String {
        let role = self.role(game, entrant);
        let place = match game.table {
            Some(table) => format!("at {} {table}", self.table_word().to_lowercase()),
            None if self.is_left_over(round) => format!("for round {round}"),
            None => "when a table is free".to_owned(),
        };
        match (game.opponent_of(entrant).filter(|_| self.format() != Format::Boards), role) {
            (Some(opponent), Some(role)) => format!("You play {} {place}, with {role}.", self.name_of(opponent)),
            (Some(opponent), None) => format!("You play {} {place}.", self.name_of(opponent)),
            (None, role) => format!("You play {}{place}.", role.map(|role| role + " ").unwrap_or_default()),
        }
    }

    /// Whether an open game of this round has been overtaken by a later round, and so waits for no table.
    pub fn is_left_over(&self, round: u32) -> bool {
        !self.format().is_knockout() && round < self.current_round()
    }

    /// Each term of a tie-break's sum: what it comes from, and its arithmetic.
    pub fn working(&self, row: &Row, tie_break: TieBreak) -> Vec<(String, String)> {
        let term = |meeting: &Meeting| {
            let source = match (meeting.opponent.map(|opponent| self.name_of(opponent)), meeting.was_first, tie_break) {
                (Some(opponent), Some(_), _) | (Some(opponent), _, TieBreak::Direct) => opponent,
                (Some(opponent), None, _) => format!("forfeit with {opponent}, so their own points"),
                (None, ..) => "a bye, so their own points".to_owned(),
            };
            let [worth, score] = [meeting.worth, meeting.score];
            let sum = match tie_break {
                TieBreak::Buchholz => points(worth),
                TieBreak::SonnebornBerger => {
                    format!("{} × {} = {}", points(worth), points(score), points(worth * score))
                }
                TieBreak::Direct => points(score),
            };
            (format!("Round {}: {source}", meeting.round), sum)
        };
        let counts = |meeting: &&Meeting| {
            tie_break != TieBreak::Direct || meeting.opponent.is_some_and(|it| row.level_with.contains(&it))
        };
        row.meetings.iter().filter(counts).map(term).collect()
    }

    /// The headings of the crosstable's columns: the rounds of a Swiss, or else the entrants' lines.
    pub fn cross_headings(&self) -> Vec<String> {
        match self.format() {
            Format::RoundRobin { .. } => (1..=self.standings.len()).map(|line| line.to_string()).collect(),
            _ => self.progress.rounds.iter().map(|round| format!("R{}", round.number)).collect(),
        }
    }

    /// One line of the crosstable. In a Swiss, "+4w" is a win as first against line 4. A forfeit has an "f".
    pub fn cross_cells(&self, row: &Row) -> Vec<String> {
        let forfeit = |meeting: &Meeting| if meeting.was_first.is_none() { "f" } else { "" };
        if matches!(self.format(), Format::RoundRobin { .. }) {
            let cell = |other: &Row| {
                let games = row.meetings.iter().filter(|meeting| meeting.opponent == Some(other.entrant));
                let scores = Vec::from_iter(games.map(|meeting| points(meeting.score) + forfeit(meeting)));
                if other.entrant == row.entrant { "×".to_owned() } else { scores.join(" ") }
            };
            return self.standings.iter().map(cell).collect();
        }
        let cell = |meeting: &Meeting| {
            let Some(line) = self.standings.iter().position(|other| Some(other.entrant) == meeting.opponent) else {
                return "bye".to_owned();
            };
            let colour = meeting
                .was_first
                .filter(|_| self.progress.setup.has_colours)
                .map_or("", |is_first| if is_first { "w" } else { "b" });
            format!("{}{}{colour}{}", ["−", "=", "+"][(2.0 * meeting.score) as usize], line + 1, forfeit(meeting))
        };
        let of_round =
            |number: u32| row.meetings.iter().find(|meeting| meeting.round == number).map(cell).unwrap_or_default();
        self.progress.rounds.iter().map(|round| of_round(round.number)).collect()
    }
}
