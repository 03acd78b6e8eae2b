//! A league as its screens see it: stored here, or read from a link.

use std::sync::Arc;

use super::kit::{Form, View, link};
use super::route::{self, Tab};
use super::state;
use crate::browser::clock;
use crate::browser::library::EditError;
use crate::league::{League, describe};
use crate::model::day::Day;
use crate::model::game::{Entry, PlayerIndex};
use crate::model::number;
use crate::model::refusal::Refusal;

/// How many players a notice names before it only counts them.
const SHIFTS_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Stored,
    /// A whole league from a link: read-only.
    Snapshot,
    /// Only the table, from a link.
    Standings,
}

#[derive(Clone)]
pub struct Opened {
    pub league: Arc<League>,
    /// The fragment of the league's first screen.
    pub home: Arc<str>,
    /// The day that the league is shown as of.
    pub day: Day,
    pub source: Source,
}

impl Opened {
    pub fn stored(league: Arc<League>) -> Self {
        // A game from a time zone that is a day ahead counts already. One with a mistyped year must not move the table.
        let tomorrow = clock::latest_day();
        let day = if league.log.iter().any(|entry| entry.date == tomorrow) { tomorrow } else { clock::today() };
        Self { home: route::league(&league.id).into(), league, day, source: Source::Stored }
    }

    /// With any edit that was saved since this screen was drawn.
    pub fn latest(&self) -> Self {
        let stored = state::stored_league(&self.league.id).filter(|_| self.is_stored());
        Self { league: stored.unwrap_or_else(|| Arc::clone(&self.league)), ..self.clone() }
    }

    pub fn is_stored(&self) -> bool {
        self.source == Source::Stored
    }

    pub fn href(&self, tab: &Tab) -> String {
        format!("{}{}", self.home, tab.path())
    }

    pub fn player_link(&self, player: PlayerIndex) -> View {
        let name = self.league.name_of(player);
        link("", &self.href(&Tab::Player(name.to_owned())), name)
    }

    pub fn rating(&self, rating: f64) -> String {
        number::fixed(rating, self.league.system().decimals())
    }

    pub fn describe(&self, entry: &Entry) -> String {
        describe::entry(entry, &self.league.rules, &|player| self.league.name_of(player))
    }

    /// Saves an edit as one step of undo, goes to `then`, and says whose standing it changed.
    /// A refusal is shown beside the form's field `blamed`, and gives `None`.
    pub fn save(&self, save: Save<'_>, edit: &dyn Fn(&mut League) -> Result<(), Refusal>) -> Option<()> {
        let id = &self.league.id;
        match state::change_library_unseen(|library| library.edit(id, save.label, edit)) {
            Ok([before, after]) => {
                // The game form reads the latest league itself, and drawing it afresh would double the wait.
                if save.then != Tab::Record {
                    state::go(&self.href(&save.then));
                }
                save.form.clear();
                state::redraw_status();
                let saved =
                    state::read_library(|library| library.shelf(id).is_some_and(|shelf| shelf.not_saved.is_none()));
                let done = if saved { save.done.to_owned() } else { format!("Done in this tab only: {}.", save.label) };
                state::tell(&done, shifts(&before, after), Some(id));
                Some(())
            }
            Err(EditError::Refused(fault)) => {
                save.form.blame(save.blamed, &fault.to_string());
                None
            }
            Err(gone) => {
                state::redraw();
                state::tell(&gone.to_string(), Vec::new(), None);
                None
            }
        }
    }
}

/// What goes with an edit on the screen.
pub struct Save<'a> {
    pub form: Form,
    /// The key of the field that a refusal is about, or "".
    pub blamed: &'a str,
    /// Completes "Undo …".
    pub label: &'a str,
    /// The notice afterwards.
    pub done: &'a str,
    pub then: Tab,
}

/// Whose rating or rank differs between two versions of a league, in words.
pub fn shifts(before: &League, after: Arc<League>) -> Vec<String> {
    let after = Opened::stored(after);
    let shifts = before.shifts(&after.league, after.day);
    let rank = |rank: Option<usize>| rank.map_or("unranked".to_owned(), |rank| format!("#{rank}"));
    let mut lines = Vec::new();
    for shift in shifts.iter().take(SHIFTS_NAMED) {
        let [old, new] = shift.ratings.map(|rating| after.rating(rating));
        let rating = if old == new { new } else { format!("{old} → {new}") };
        let [old, new] = shift.ranks.map(rank);
        lines.push(if old == new {
            format!("{}: {rating}", shift.name)
        } else {
            format!("{}: {rating}, {old} → {new}", shift.name)
        });
    }
    let newcomers = before.players.len()..after.league.players.len();
    if (1..=SHIFTS_NAMED).contains(&newcomers.len()) {
        let records = after.league.standings(after.day).records;
        for id in newcomers.filter(|&id| before.find(after.league.name_of(id)).is_none()) {
            lines.push(format!("{}: {}, new", after.league.name_of(id), after.rating(records[id].rating)));
        }
    }
    if shifts.len() > SHIFTS_NAMED {
        lines.push(format!("and {} with smaller changes", number::counted(shifts.len() - SHIFTS_NAMED, "player")));
    }
    lines
}
