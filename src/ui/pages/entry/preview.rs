//! Everyone's change, shown before an entry is saved.

use crate::league::Draft;
use crate::systems::{Record, Rules};
use crate::ui::kit::{self, Table, View, all, group, nothing, para, span, text};
use crate::ui::opened::Opened;

/// What a finished draft would do: as a new entry, or in place of the one at `replacing`.
pub fn effect(opened: &Opened, draft: &Draft, replacing: Option<usize>) -> View {
    let (league, system) = (&opened.league, opened.league.system());
    let mut table = Table::new("wide", "What this changes").columns(&[
        ("Player", "name"),
        ("Before", ""),
        ("Change", ""),
        ("After", ""),
    ]);
    for (seat, step) in draft.entry.seats.iter().zip(league.effect(draft, replacing)) {
        let known = league.find(draft.name_of(seat));
        let remark = match known {
            Some(id) if league.players[id].retired.is_some() => "retired",
            Some(_) => "",
            None if draft.name_of(seat).contains(['+', '&']) => "new player; a team needs spaces around the sign",
            None => "new player",
        };
        let name = all(vec![text(known.map_or(draft.name_of(seat), |id| league.name_of(id))), span("small", remark)]);
        let [old, new] = [step.before, step.after].map(|rating| system.badge(&Record::rated(rating)));
        let rank = new.filter(|_| new != old && matches!(league.rules, Rules::Ladder(_))).unwrap_or_default();
        let after = all(vec![text(&opened.rating(step.after)), span("promotion", rank)]);
        table.row(
            "",
            vec![name, text(&opened.rating(step.before)), kit::change(step.change(), system.decimals()), after],
        );
    }
    let notes = [
        (draft.names.len() < draft.entry.seats.len()).then_some(
            "One person holds two powers. Each seat is rated from the rating before, and the changes are added.",
        ),
        draft
            .entry
            .is_incomplete()
            .then_some("An incomplete sets the cost of a loss aside. The rating falls at every fifth."),
        league
            .log
            .iter()
            .any(|entry| entry.date > draft.entry.date)
            .then_some("These are the ratings on that day. Later games are rated again."),
    ];
    group(
        "preview",
        vec![table.view(), all(notes.map(|note| note.map_or_else(nothing, |note| para("hint", note))).into())],
    )
}
