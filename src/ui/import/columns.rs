//! The card that edits the mapping: where the table starts, what a row stands for, and what each column holds.

use ladderbook::import::column_role::ColumnRole;
use ladderbook::import::guess::sample;
use ladderbook::import::mapping::{Grouping, RowMeaning};
use ladderbook::import::problem::excerpt;
use leptos::prelude::*;

use super::controls::{Pick, Switch, labels};
use super::conventions::ConventionFields;
use super::draft::ImportDraft;
use super::values::{Marks, Meanings};
use crate::ui::components::{Fold, remount};

/// How many of a sheet's first rows are offered as the start of the table.
const STARTS: usize = 30;
const ROWS: [(RowMeaning, &str); 3] = [
    (RowMeaning::Games, "A game"),
    (RowMeaning::Seats(Grouping::ByGame), "One player in a game"),
    (RowMeaning::Players, "A player, with a rating to open with"),
];
const GROUPINGS: [(Grouping, &str); 3] = [
    (Grouping::ByGame, "Those with the same game and day"),
    (Grouping::BetweenEmptyRows, "Those between empty rows"),
    (Grouping::FromFirstPlace, "A first place and those below it"),
];

#[component]
pub fn Columns(draft: ImportDraft) -> impl IntoView {
    let mapping = draft.mapping;
    let is_of = move |rows: RowMeaning| std::mem::discriminant(&mapping.read().rows) == std::mem::discriminant(&rows);
    let columns = move |_| {
        let table = draft.table.get_value();
        let now = mapping.get();
        let rows = sample::rows(table.sheet(), now.header, now.first_row);
        let field = |column: usize| {
            let example = rows.iter().map(|&row| table.sheet().cell(row, column)).find(|cell| !cell.is_empty());
            let is_named = now.header.is_some_and(|header| !table.sheet().cell(header, column).is_empty());
            (is_named || example.is_some())
                .then(|| view! { <ColumnField draft column example=excerpt(example.unwrap_or("(empty)")) /> })
        };
        view! {
            <div class="roles">{(0..now.columns.len()).map(field).collect_view()}</div>
            <Show when=move || is_of(RowMeaning::Games)>
                <Switch is_on=Signal::derive(move || mapping.read().in_order) on_change=move |on| mapping.write().in_order = on>
                    "Side 1 won: the sides are listed as they finished"
                </Switch>
            </Show>
            <div class="stack">
                <Show when=move || mapping.read().columns.iter().any(|column| !column.meanings.is_empty())>
                    <Fold summary="What the results mean"><Meanings draft /></Fold>
                </Show>
                <Fold summary="Leave out some rows"><Marks draft /></Fold>
                <Fold summary="Dates, numbers and names"><ConventionFields draft /></Fold>
            </div>
        }
        .into_any()
    };
    view! {
        <section class="card mapping">
            <h2>"How the sheet is read"</h2>
            <Start draft />
            <Pick
                label="Each row is"
                options=labels(ROWS.map(|(_, label)| label))
                chosen=Signal::derive(move || ROWS.iter().position(|&(rows, _)| is_of(rows)))
                on_pick=move |at: usize| draft.edit(|editor| editor.set_rows(ROWS[at].0))
            />
            <Show when=move || is_of(ROWS[1].0)><GroupingField draft label="The rows of one game" /></Show>
            {remount(move || draft.proposals.get(), columns)}
        </section>
    }
}

#[component]
pub fn GroupingField(draft: ImportDraft, label: &'static str) -> impl IntoView {
    let all = || {
        GROUPINGS
            .map(|(grouping, label)| (grouping, label.to_owned()))
            .into_iter()
            .chain((2..=12).map(|size| (Grouping::Every(size), format!("Every {size} rows"))))
    };
    view! {
        <Pick
            label
            options=labels(all().map(|(_, label)| label))
            chosen=Signal::derive(move || all().position(|(grouping, _)| draft.mapping.read().rows == RowMeaning::Seats(grouping)))
            on_pick=move |at| all().nth(at).into_iter().for_each(|(grouping, _)| draft.edit(|editor| editor.set_rows(RowMeaning::Seats(grouping))))
        />
    }
}

#[component]
fn Start(draft: ImportDraft) -> impl IntoView {
    let table = draft.table.get_value();
    let mapping = draft.mapping;
    let count = table.sheet().row_count().min(STARTS.max(mapping.read_untracked().first_row + 1));
    let lines =
        labels((0..count).map(|row| format!("Line {}: {}", table.sheet().line(row), excerpt(&table.row_text(row)))));
    let set_header = move |at: usize| {
        let old = mapping.read_untracked().header;
        draft.move_start(at.checked_sub(1), if at == 0 { old.unwrap_or(0) } else { at });
    };
    let set_first = move |row| {
        let header = mapping.read_untracked().header;
        draft.move_start(header, row);
    };
    view! {
        <div class="row">
            <Pick
                label="Column names"
                options=[vec!["None".to_owned()], lines.clone()].concat()
                chosen=Signal::derive(move || Some(mapping.read().header.map_or(0, |header| header + 1)))
                on_pick=set_header
            />
            <Pick label="First row" options=lines chosen=Signal::derive(move || Some(mapping.read().first_row).filter(|&row| row < count)) on_pick=set_first />
        </div>
    }
}

#[component]
fn ColumnField(draft: ImportDraft, column: usize, example: String) -> impl IntoView {
    let mapping = draft.mapping;
    let name = draft.column_name(column);
    let own =
        Memo::new(move |_| mapping.read().columns.get(column).map(|own| (own.part, own.side)).unwrap_or_default());
    let sides = Signal::derive(move || {
        let count =
            mapping.read().columns.iter().filter_map(|it| it.side).max().map_or(2, |last| usize::from(last) + 2);
        let whole = if own.get().0 == ColumnRole::Result { "For side 1" } else { "All sides" };
        labels([whole.to_owned()].into_iter().chain((1..=count).map(|side| format!("Side {side}"))))
    });
    let set_side = move |at: usize| mapping.write().columns[column].side = at.checked_sub(1).map(|side| side as u8);
    let side_label = format!("Side of {name}");
    view! {
        <div class="role">
            <Pick
                label=name
                options=labels(ColumnRole::ALL.map(|(_, label)| label))
                chosen=Signal::derive(move || Some(own.get().0 as usize))
                on_pick=move |at: usize| draft.edit(|editor| editor.set_role(column, ColumnRole::ALL[at].0))
            />
            <Show when=move || own.get().0.takes_side() && mapping.read().rows == RowMeaning::Games>
                <Pick
                    label=side_label.clone()
                    hide_label=true
                    options=sides
                    chosen=Signal::derive(move || Some(own.get().1.map_or(0, |side| usize::from(side) + 1)))
                    on_pick=set_side
                />
            </Show>
            <p class="hint">{example}</p>
        </div>
    }
}
