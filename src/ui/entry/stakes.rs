//! What a game would do to its players' ratings, shown while they are being chosen.

use std::sync::Arc;

use ladderbook::league::Draft;
use ladderbook::model::game::EntryKind;
use ladderbook::model::{name, number};
use ladderbook::systems::Record;
use leptos::prelude::*;

use super::editor::{EntryForm, newcomers};
use crate::ui::app::route::Tab;
use crate::ui::components::{Control, arc_memo};
use crate::ui::context::league::LeagueContext;
use crate::ui::systems;

#[derive(Clone, Copy)]
pub struct Stakes {
    league_cx: LeagueContext,
    /// The answers to the form's warnings, which can say that a former name is a newcomer's.
    answers: Control,
    /// Everyone's record on the game's day. `None` for a game that is unrated, or is in the log already.
    records: Memo<Arc<Option<Vec<Record>>>>,
}

impl Stakes {
    pub fn new(editor: EntryForm) -> Self {
        let league_cx = editor.editor_cx.league_cx;
        let day =
            Memo::new(move |_| editor.date.get().filter(|_| editor.old.read().is_none() && !editor.unrated.is_on()));
        Self {
            league_cx,
            answers: *editor.answers,
            records: arc_memo(move || Some(league_cx.league().records_on(day.get()?))),
        }
    }

    /// Each side's rating change, as text.
    pub fn changes(self, mut draft: Draft) -> Option<Vec<String>> {
        let league = self.league_cx.league();
        draft.newcomers = newcomers(&league, &draft, self.answers);
        let draft = league.prepare(&draft).ok()?;
        let steps = league.effect_on(self.records.get().as_deref()?, &draft);
        let changes: Vec<f64> = steps.iter().map(|step| step.change()).collect();
        Some(
            (0..draft.entry.side_count())
                .map(|side| change_text(&draft, &changes, side, league.system().decimals()))
                .collect(),
        )
    }
}

/// One side's rating change, from that of each seat. If teammates' changes differ, it lists them. Guests have none.
pub fn change_text(draft: &Draft, changes: &[f64], side: usize, decimals: usize) -> String {
    let own = draft
        .entry
        .seats
        .iter()
        .zip(changes)
        .filter(|(seat, _)| usize::from(seat.side) == side && !draft.names[seat.player].is_guest());
    let mut shown: Vec<_> = own.map(|(_, &change)| number::signed(change, decimals)).collect();
    shown.dedup();
    shown.join(", ")
}

/// A side's changes for a win and a loss, as in "+9 / −23". A side of guests has neither.
pub fn win_or_loss(win: &str, loss: &str) -> String {
    if win.is_empty() { String::new() } else { format!("{win} / {loss}") }
}

/// Names the favourite of two sides, given the first side's chance.
fn chance_text(game: &Draft, chance: f64) -> String {
    let favourite = game.entry.seats.iter().filter(|seat| seat.side == u8::from(chance < 0.5));
    let names = Vec::from_iter(favourite.map(|seat| name::isolated(game.name_of(seat))));
    match number::percent(chance.max(1.0 - chance)) {
        even if even == "50%" => "The chances are even. ".to_owned(),
        percent => format!("The chance of winning is {percent} for {}. ", names.join(" + ")),
    }
}

/// Explains the figures on the result buttons. For a game of two players, it links to their calculator.
#[component]
pub fn StakesNote(stakes: Stakes, game: Signal<Option<Draft>>) -> impl IntoView {
    let league_cx = stakes.league_cx;
    move || {
        let (league, game, records) = (league_cx.league(), game.get()?, stakes.records.get());
        let records = records.as_deref()?;
        let players = game.names.iter().map(|name| league.find(name.text())).collect::<Option<Vec<_>>>();
        let link = players.filter(|players| players.len() == 2).map(|players| {
            let href = systems::seating(&league, records, &players).after(&league_cx.href(&Tab::Stakes));
            view! { <a href=href>"See the working"</a> }
        });
        let source = league.rules.explainer().source_of_numbers().map(|source| format!("{source} "));
        let is_duel = matches!(game.entry.kind, EntryKind::Match(_)) && game.entry.side_count() == 2;
        let chance =
            is_duel.then(|| league.chance_in(records, &game)).flatten().map(|chance| chance_text(&game, chance));
        let table = if league.has_several_kinds() { ", in the table of all games" } else { "" };
        Some(
            view! { <p class="hint">{chance}"The figures are each side's points for a win / a loss"{table}". "{source}{link}</p> },
        )
    }
}
