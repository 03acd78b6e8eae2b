//! The form for a game, a bonus or a penalty: new, corrected, or sent in by a member.

mod adjustment;
mod contest;
mod diplomacy;
mod editor;
pub(super) mod preview;

use std::sync::Arc;

use self::editor::Editor;
use crate::league::{Draft, League};
use crate::model::hash;
use crate::model::refusal::Refusal;
use crate::systems::Rules;
use crate::ui::kit::{Form, FormReader, Values, View, button, group, link, nothing, para, rich};
use crate::ui::opened::{Opened, Save};
use crate::ui::route::Tab;

/// The fields of one kind of entry, and how they map to a draft and back.
struct Layout {
    /// For a new entry.
    defaults: fn(&League) -> Values,
    values: fn(&Draft, &Rules) -> Values,
    fields: fn(Form, &Opened) -> Vec<View>,
    /// The date is filled in afterwards.
    read: fn(&mut FormReader, &Rules) -> Draft,
    /// The field that a refusal belongs beside.
    blamed: fn(&Refusal, &Draft) -> String,
}

/// Where an entry is corrected.
pub fn href(opened: &Opened, index: usize) -> String {
    opened.href(&Tab::Entry(index, check(opened, index).unwrap_or_default()))
}

/// Positions shift when an entry is deleted, so an address also says which entry it means.
fn check(opened: &Opened, index: usize) -> Option<String> {
    let entry = opened.league.log.get(index)?;
    Some(format!("{:08x}", hash::of_bytes(format!("{} {}", entry.date, opened.describe(entry)).as_bytes()) as u32))
}

pub fn new_game(opened: &Opened) -> View {
    let editor = Editor::new(opened, &Tab::Record, true, None);
    if !opened.is_stored() {
        return editor.for_member();
    }
    let other = rich("hint", vec![link("", &opened.href(&Tab::Adjust), "Add a bonus or penalty instead")]);
    editor.view("Record a game", "Save game", other)
}

pub fn new_adjustment(opened: &Opened) -> View {
    Editor::new(opened, &Tab::Adjust, false, None).view("Add a bonus or penalty", "Save", nothing())
}

pub fn correction(opened: &Opened, index: usize, expected: &str) -> View {
    let Some(old) = opened.league.draft_of(index).filter(|_| check(opened, index).as_deref() == Some(expected)) else {
        return para("empty", "That entry has been changed, moved or deleted. Find it again in the log.");
    };
    let editor =
        Editor::new(opened, &Tab::Entry(index, expected.to_owned()), old.entry.is_game(), Some((index, Arc::new(old))));
    let own = editor.clone();
    let delete = button("danger", "Delete this entry", move || {
        let Some((_, old)) = &own.old else { return };
        let words = own.describe(old);
        let save = Save {
            form: own.form,
            blamed: "",
            label: &format!("deleting “{words}”"),
            done: &format!("Deleted: {words}."),
            then: Tab::Log,
        };
        own.opened.save(save, &|league| league.delete(old.entry.id));
    });
    editor.view("Correct an entry", "Save changes", group("actions", vec![delete]))
}
