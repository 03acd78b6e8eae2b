//! The controls for a column's values: which rows are left out, unrated or drawn.

use ladderbook::import::editing;
use ladderbook::import::mapping::RowMark;
use ladderbook::import::problem::excerpt;
use leptos::prelude::*;

use super::controls::{Pick, labels};
use super::draft::ImportDraft;
use crate::ui::components::remount;

const MARKS: [(Option<RowMark>, &str); 8] = [
    (None, "Read"),
    (Some(RowMark::LeftOut), "Left out"),
    (Some(RowMark::Unrated), "Unrated"),
    (Some(RowMark::Only), "Read only these"),
    (Some(RowMark::Drawn), "Drawn"),
    (Some(RowMark::Reversed), "Won by the other side"),
    (Some(RowMark::Unplayed), "Not played"),
    (Some(RowMark::NoEffect), "Rated as written"),
];

#[component]
pub fn Marks(draft: ImportDraft) -> impl IntoView {
    let mapping = draft.mapping;
    let by = RwSignal::new(mapping.read_untracked().columns.iter().position(|column| !column.marks.is_empty()));
    let field = move |column: usize, value: &str| {
        let label = format!("Rows with “{}”", excerpt(value));
        let value = StoredValue::new(value.to_owned());
        let chosen = Signal::derive(move || {
            let own = mapping.read().columns.get(column)?.marks.get(&*value.read_value()).copied();
            MARKS.iter().position(|&(mark, _)| mark == own)
        });
        let on_pick = move |at: usize| {
            let marks = &mut mapping.write().columns[column].marks;
            match MARKS[at].0 {
                Some(mark) => marks.insert(value.get_value(), mark),
                None => marks.remove(&*value.read_value()),
            };
        };
        view! { <Pick label options=labels(MARKS.map(|(_, label)| label)) chosen on_pick /> }
    };
    let fields = move |column: Option<usize>| {
        let table = draft.table.get_value();
        let of = |column| {
            editing::values(table.sheet(), &mapping.read(), column)
                .into_iter()
                .map(|value| field(column, value))
                .collect_view()
        };
        view! { <div class="roles">{column.map(of)}</div> }.into_any()
    };
    let names = labels((0..mapping.read_untracked().columns.len()).map(|column| draft.column_name(column)));
    view! {
        <div class="stack">
            <Pick label="By the values of" options=names chosen=by on_pick=move |column| by.set(Some(column)) />
            {remount(move || by.get(), fields)}
        </div>
    }
}

/// Lets the keeper import only one kind of game from a sheet that mixes several.
#[component]
pub fn Kinds(draft: ImportDraft, column: usize) -> impl IntoView {
    let mapping = draft.mapping;
    let kinds =
        StoredValue::new(labels(editing::values(draft.table.get_value().sheet(), &mapping.read_untracked(), column)));
    let chosen = Signal::derive(move || {
        let marks = mapping.read().columns.get(column)?.marks.clone();
        Some(kinds.read_value().iter().position(|kind| marks.get(kind) == Some(&RowMark::Only)).map_or(0, |at| at + 1))
    });
    let on_pick = move |at: usize| {
        let taken = at.checked_sub(1).map(|at| (kinds.read_value()[at].clone(), RowMark::Only));
        mapping.write().columns[column].marks = taken.into_iter().collect();
    };
    let options = [vec!["All of them".to_owned()], kinds.get_value()].concat();
    // A choice that is remembered from an earlier sheet must stay changeable.
    let is_filtered = mapping.read_untracked().columns.get(column).is_some_and(|it| !it.marks.is_empty());
    (options.len() > 2 || is_filtered).then(|| view! { <Pick label="Kind of game to take" options chosen on_pick /> })
}
