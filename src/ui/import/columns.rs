//! The card that says what each column is read as, and lets the keeper correct that.

use ladderbook::import::column_role::ColumnRole;
use ladderbook::import::editing;
use ladderbook::import::guess::sample;
use ladderbook::import::mapping::{Grouping, RowMeaning};
use ladderbook::import::problem::{ImportError, excerpt};
use ladderbook::import::question::Topic;
use leptos::prelude::*;

use super::controls::{Pick, labels};
use super::conventions::ConventionFields;
use super::draft::ImportDraft;
use super::example::ExampleRow;
use super::values::Marks;
use crate::ui::components::{Fold, remount};

/// How many of a sheet's first rows are offered as the start of the table.
const STARTS: usize = 30;
const GROUPINGS: [(Grouping, &str); 3] = [
    (Grouping::ByGame, "Those with the same game and day"),
    (Grouping::BetweenEmptyRows, "Those between empty rows"),
    (Grouping::FromFirstPlace, "A first place and those below it"),
];

#[component]
pub fn Columns(draft: ImportDraft) -> impl IntoView {
    let mapping = draft.mapping;
    let is_not_understood =
        Memo::new(move |_| matches!(*draft.compared.read(), Some(Err(ImportError::MissingColumn(_)))));
    let controls = move |(_, is_not_understood): (u32, bool)| {
        let table = draft.table.get_value();
        let now = mapping.get();
        let rows = sample::rows(table.sheet(), now.header, now.first_row);
        let is_filled = |&column: &usize| rows.iter().any(|&row| !table.sheet().cell(row, column).is_empty());
        let columns = StoredValue::new(Vec::from_iter((0..now.columns.len()).filter(is_filled)));
        let account = move |column: usize| {
            let mapping = mapping.read();
            let is_kept = mapping.columns.get(column)?.role != ColumnRole::Unused;
            let role = if is_kept { mapping.label(column) } else { "Not kept".to_owned() };
            Some(view! { <div><dt>{draft.column_name(column)}</dt><dd class:strong=is_kept>{role}</dd></div> })
        };
        let is_detail =
            move |&column: &usize| mapping.read().columns.get(column).is_some_and(|it| editing::is_detail(it.role));
        view! {
            <dl class="roles account">{move || columns.get_value().into_iter().map(account).collect_view()}</dl>
            <div class="stack">
                <Fold summary="Show it with one row" open=is_not_understood><ExampleRow draft /></Fold>
                <Fold summary="Use another column">
                    <div class="roles">
                        <For each=move || columns.get_value().into_iter().filter(is_detail) key=|&column| column let:column>
                            <ColumnField draft column />
                        </For>
                    </div>
                </Fold>
                <Fold summary="Leave out some rows"><Marks draft /></Fold>
                <Fold summary="Rows, dates, numbers and names">
                    <div class="stack">
                        <Start draft />
                        <Show when=move || matches!(mapping.read().rows, RowMeaning::Seats(_))><GroupingField draft /></Show>
                        <ConventionFields draft />
                    </div>
                </Fold>
            </div>
        }
        .into_any()
    };
    view! {
        <section class="card mapping">
            <h2>"How the sheet is read"</h2>
            {remount(move || (draft.proposals.get(), is_not_understood.get()), controls)}
        </section>
    }
}

#[component]
fn GroupingField(draft: ImportDraft) -> impl IntoView {
    let all = || {
        GROUPINGS
            .map(|(grouping, label)| (grouping, label.to_owned()))
            .into_iter()
            .chain((2..=12).map(|size| (Grouping::Every(size), format!("Every {size} rows"))))
    };
    let set_grouping = move |grouping| {
        draft.mapping.update(|mapping| {
            mapping.rows = RowMeaning::Seats(grouping);
            mapping.rivals.clear();
            mapping.settled.extend([Topic::Layout, Topic::Grouping]);
        });
    };
    view! {
        <Pick
            label="The rows of one game"
            options=labels(all().map(|(_, label)| label))
            chosen=Signal::derive(move || all().position(|(grouping, _)| draft.mapping.read().rows == RowMeaning::Seats(grouping)))
            on_pick=move |at| all().nth(at).into_iter().for_each(|(grouping, _)| set_grouping(grouping))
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

/// Chooses the role of a column that says neither who played nor who won.
#[component]
fn ColumnField(draft: ImportDraft, column: usize) -> impl IntoView {
    let mapping = draft.mapping;
    let offered = || ColumnRole::ALL.into_iter().filter(|&(role, _)| editing::is_detail(role));
    let chosen = Signal::derive(move || {
        let own = mapping.read().columns.get(column)?.role;
        offered().position(|(role, _)| role == own)
    });
    let on_pick = move |at: usize| {
        let Some((role, _)) = offered().nth(at) else { return };
        mapping.update(|mapping| editing::set_role(draft.table.read_value().sheet(), mapping, column, role));
    };
    view! { <Pick label=draft.column_name(column) options=labels(offered().map(|(_, label)| label)) chosen on_pick /> }
}
