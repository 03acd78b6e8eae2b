//! Adds what was read to a league, in time that does not grow with the league.

use std::collections::HashMap;
use std::sync::Arc;

use super::near::{MOST_OFFERS, Merge};
use super::problem::{Remark, Report, RowRefusal};
use super::words::among;
use crate::league::{Draft, League, Player};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, PlayerIndex};
use crate::model::id::Fingerprint;
use crate::model::name::{self, Name};

pub struct Intake {
    pub league: League,
    /// How many players and entries the league had before.
    pub old_players: usize,
    pub old_entries: usize,
    /// Entries of the file that the league already had.
    pub repeats: usize,
    /// Players of the league whose opening values the file changed.
    pub reopened: usize,
    pub offers: Vec<Merge>,
    merges: Vec<Merge>,
    add_repeats: bool,
    ids: HashMap<String, PlayerIndex>,
    /// How many copies of each old entry no row has matched yet. Rematches are copies too, so they are counted.
    unmatched: HashMap<Fingerprint, usize>,
    /// A file with no dates gets a new one at each import, so then dates cannot count.
    dated: bool,
    /// The line of each added entry.
    lines: Vec<usize>,
    /// The line and day of the last row that matched an old entry, and the latest day of any.
    last_match: (usize, Day, Day),
    boards: Vec<Arc<Board>>,
    board_ids: HashMap<String, usize>,
    /// The names in a file of standings.
    listed: HashMap<String, usize>,
}

impl Intake {
    pub fn new(league: League, merges: Vec<Merge>, add_repeats: bool, dated: bool) -> Self {
        let (ids, mut unmatched) = (league.index_by_name(), HashMap::new());
        for entry in &league.log {
            *unmatched.entry(fingerprint(&league, entry, dated)).or_insert(0) += 1;
        }
        Self {
            old_players: league.players.len(),
            old_entries: league.log.len(),
            league,
            repeats: 0,
            reopened: 0,
            offers: Vec::new(),
            merges,
            add_repeats,
            ids,
            unmatched,
            dated,
            lines: Vec::new(),
            last_match: (0, Day::FIRST, Day::FIRST),
            boards: Vec::new(),
            board_ids: HashMap::new(),
            listed: HashMap::new(),
        }
    }

    /// The name that the keeper has said this one stands for.
    pub fn merged(&self, name: Name) -> Name {
        self.merges
            .iter()
            .fold(name, |name, merge| if merge.from.key() == name.key() { merge.into.clone() } else { name })
    }

    pub fn offer(&mut self, from: Name, into: Name) {
        // A player who is named as the winner of someone else's game is no misspelling.
        let known = self.ids.contains_key(from.key()) || self.offers.iter().any(|offer| offer.from.key() == from.key());
        if !known && self.offers.len() < MOST_OFFERS {
            self.offers.push(Merge { from, into });
        }
    }

    /// The one copy of a board, and whether this is its first game.
    pub fn shared_board(&mut self, board: Board) -> (Arc<Board>, bool) {
        let factor = board.factor.map_or(u64::MAX, f64::to_bits);
        let key = format!("{}\n{factor}\n{}\n{}", board.variant, board.press.key(), board.powers.join("\n"));
        let id = *self.board_ids.entry(key).or_insert(self.boards.len());
        let is_new = id == self.boards.len();
        if is_new {
            self.boards.push(Arc::new(board));
        }
        (Arc::clone(&self.boards[id]), is_new)
    }

    pub fn add_entry(&mut self, draft: Draft, report: &mut Report) -> Result<(), RowRefusal> {
        let Draft { mut entry, names } = draft.finish(&self.league.rules)?;
        let ids: Vec<PlayerIndex> = names.into_iter().map(|name| self.id_of(name, report)).collect();
        entry.seats.iter_mut().for_each(|seat| seat.player = ids[seat.player]);
        if self.old_entries > 0
            && let Some(copies @ 1..) = self.unmatched.get_mut(&fingerprint(&self.league, &entry, self.dated))
        {
            *copies -= 1;
            self.repeats += 1;
            self.last_match = (report.line, entry.date, self.last_match.2.max(entry.date));
            if !self.add_repeats {
                return Ok(());
            }
        }
        self.lines.push(report.line);
        self.league.log.push(entry);
        Ok(())
    }

    /// Counts the added entries that are probably old ones, changed in the league since they were first imported.
    /// Unless they are wanted, takes them out again, with any player whom only they brought.
    pub fn sift_edited(&mut self, wanted: bool, report: &mut Report) -> usize {
        if self.repeats == 0 || self.add_repeats {
            return 0;
        }
        let added = self.league.log.split_off(self.old_entries);
        // For each day, how many of the league's entries the file lacks.
        let mut lacking: HashMap<i32, usize> = HashMap::new();
        for entry in &self.league.log {
            if let Some(copies @ 1..) = self.unmatched.get_mut(&self.league.fingerprint(entry)) {
                *copies -= 1;
                *lacking.entry(entry.date.julian()).or_insert(0) += 1;
            }
        }
        let newcomers = self.league.players.split_off(self.old_players);
        let (mut ids, mut edited) = (vec![0; newcomers.len()], 0);
        let (last_line, last_day, latest_day) = self.last_match;
        for (mut entry, &line) in added.into_iter().zip(&self.lines) {
            // The days count too, since a file with the newest first grows at the top.
            let is_amid = line < last_line && (entry.date < latest_day || entry.date == last_day);
            let lacked = lacking.entry(entry.date.julian()).or_insert(0);
            if is_amid || *lacked > 0 {
                (*lacked, edited, report.line) = (lacked.saturating_sub(1), edited + 1, line);
                if !wanted {
                    report.skip(RowRefusal::Edited.to_string());
                    continue;
                }
            }
            for seat in entry.seats.iter_mut().filter(|seat| seat.player >= self.old_players) {
                let new = seat.player - self.old_players;
                // 0 is free to mean none yet, since a league with games has a player 0.
                if ids[new] == 0 {
                    ids[new] = self.league.players.len();
                    self.league.players.push(newcomers[new].clone());
                }
                seat.player = ids[new];
            }
            self.league.log.push(entry);
        }
        edited
    }

    pub fn add_player(&mut self, player: Player, today: Day, report: &mut Report) -> Result<(), RowRefusal> {
        if self.listed.insert(player.name.key().to_owned(), 0).is_some() {
            return Err(RowRefusal::ListedTwice(player.name.text().to_owned()));
        }
        let id = self.id_of(player.name.clone(), report);
        let (known, is_old) = (&mut self.league.players[id], id < self.old_players);
        // Someone already here has a day of joining, or a first game.
        let joined = player.joined.or(if is_old { known.joined } else { player.last_played.or(Some(today)) });
        let player = {
            let Player { id, revision, name, former_names, .. } = known.clone();
            Player { id, revision, name, former_names, joined, ..player }
        };
        if is_old && player != *known {
            self.reopened += 1;
            report.remark_once(Remark::Reopened(player.name.text()));
        }
        *known = player;
        Ok(())
    }

    fn id_of(&mut self, name: Name, report: &mut Report) -> PlayerIndex {
        if let Some(&id) = self.ids.get(name.key()) {
            return id;
        }
        if among("bye (bye) spielfrei freilos", name.key()) {
            report.remark_once(Remark::Bye(name.text()));
        } else if self.looks_like_team(&name) {
            report.remark_once(Remark::LikeTeam(name.text()));
        }
        self.ids.insert(name.key().to_owned(), self.league.players.len());
        self.league.players.push(Player::new(name));
        self.league.players.len() - 1
    }

    fn looks_like_team(&self, name: &Name) -> bool {
        let is_player = |part: &str| self.ids.contains_key(&name::key_of(part));
        let of_players =
            name.key().split_once(['+', '&', ',', '/']).is_some_and(|(one, other)| is_player(one) && is_player(other));
        of_players || name.key().split(' ').skip(1).any(|word| word == "/" || word == "and")
    }
}

fn fingerprint(league: &League, entry: &Entry, dated: bool) -> Fingerprint {
    if dated { league.fingerprint(entry) } else { league.fingerprint(&Entry { date: Day::FIRST, ..entry.clone() }) }
}
