//! Every entry, newest first, with what it did.

use std::sync::Arc;

use crate::league::career::History;
use crate::model::{name, number};
use crate::ui::kit::{
    self, Form, Values, View, all, announced, group, keyed, link, list, nothing, paged, para, rich, text,
};
use crate::ui::opened::Opened;

const PAGE: usize = 40;

pub fn tab(opened: &Opened) -> View {
    if opened.league.log.is_empty() {
        return para("empty", "No games yet.");
    }
    let (form, opened, history) =
        (Form::in_address(Values::default()), opened.clone(), Arc::new(History::of(&opened.league)));
    let filters = group(
        "row filters",
        vec![form.field("find", "Find a player or note").search(), form.field("on", "Up to").date()],
    );
    let entries = keyed(
        move || format!("{} {}", form.get("on"), form.get("find")),
        move || {
            let mut reader = form.reader();
            let last = reader.optional_day("on");
            let (last, league, wanted) =
                (reader.finish(last).flatten(), &opened.league, name::key_of(&form.get("find")));
            let named: Vec<bool> = league.players.iter().map(|player| player.name.key().contains(&wanted)).collect();
            let is_listed = |&index: &usize| {
                let entry = &league.log[index];
                let mentions = entry.seats.iter().any(|seat| named[seat.player])
                    || (!entry.note.is_empty() && name::key_of(&entry.note).contains(&wanted));
                mentions && last.is_none_or(|last| entry.date <= last)
            };
            let listed: Vec<usize> = history.order.iter().rev().copied().filter(is_listed).collect();
            let count = format!(
                "{} of {} entries, newest first.",
                number::grouped(listed.len()),
                number::grouped(league.log.len())
            );
            let (opened, history) = (opened.clone(), Arc::clone(&history));
            let items = paged(listed.len(), PAGE, move |rows| {
                list("entries", listed[rows].iter().map(|&index| item(&opened, &history, index)).collect())
            });
            all(vec![announced("", para("hint", &count)), items])
        },
    );
    group("card", vec![filters, entries])
}

fn item(opened: &Opened, history: &History, index: usize) -> View {
    let entry = &opened.league.log[index];
    let seat = |(position, seat): (usize, &crate::model::game::Seat)| {
        let change = kit::change(history.step(index, position).change(), opened.league.system().decimals());
        rich("", vec![opened.player_link(seat.player), text(" "), change])
    };
    let note = if entry.note.is_empty() { nothing() } else { para("note", &entry.note) };
    let what = vec![
        para("hint", &entry.date.spelled()),
        para("strong", &opened.describe(entry)),
        note,
        group("changes", entry.seats.iter().enumerate().map(seat).collect()),
    ];
    let edit =
        if opened.is_stored() { link("button quiet", &super::entry::href(opened, index), "Edit") } else { nothing() };
    all(vec![group("", what), edit])
}
