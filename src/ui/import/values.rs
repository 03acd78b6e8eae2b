//! The controls for a column's values: what each result means, and which rows are left out or unrated.

use ladderbook::import::cells::results::Meaning;
use ladderbook::import::editing;
use ladderbook::import::mapping::{RowMark, RowMeaning};
use ladderbook::import::problem::excerpt;
use ladderbook::model::result::Outcome;
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

use super::controls::{Pick, labels};
use super::draft::ImportDraft;
use crate::ui::components::remount;

const MARKS: [(Option<RowMark>, &str); 4] = [
    (None, "Read"),
    (Some(RowMark::LeftOut), "Left out"),
    (Some(RowMark::Unrated), "Unrated"),
    (Some(RowMark::Only), "Read only these"),
];

/// The meanings that the keeper can give to a result in this kind of game, each with its label.
fn meanings(games: GameFeatures, rows: RowMeaning) -> Vec<(Option<Meaning>, String)> {
    let words = if rows == RowMeaning::Games { ["Side 1 won", "Draw", "Side 2 won"] } else { ["Won", "Drew", "Lost"] };
    let mut all = vec![(None, "No result: skip the row".to_owned())];
    for (outcome, words) in [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().zip(words) {
        let plain = Meaning::of(outcome);
        let is_win = outcome != Outcome::Draw;
        let forms = [
            (true, plain, ""),
            (is_win && games.margins, Meaning { decisive: Some(true), ..plain }, " decisively"),
            (is_win && games.margins, Meaning { decisive: Some(false), ..plain }, " marginally"),
            (is_win && games.leavers, Meaning { on_time: true, ..plain }, " on time"),
            (!games.board, Meaning { unplayed: true, ..plain }, ", not played"),
        ];
        all.extend(
            forms.into_iter().filter(|form| form.0).map(|(_, meaning, how)| (Some(meaning), format!("{words}{how}"))),
        );
    }
    let others = [
        (games.leavers, Meaning { incomplete: true, ..Meaning::NOTHING }, "Incomplete"),
        (games.leavers, Meaning { on_time: true, ..Meaning::NOTHING }, "Won on time"),
        (games.margins, Meaning { decisive: Some(true), ..Meaning::NOTHING }, "A decisive victory"),
        (games.margins, Meaning { decisive: Some(false), ..Meaning::NOTHING }, "A marginal victory"),
        (!games.board, Meaning { unplayed: true, ..Meaning::NOTHING }, "Not played"),
    ];
    all.extend(others.into_iter().filter(|other| other.0).map(|(_, meaning, words)| (Some(meaning), words.to_owned())));
    all
}

#[component]
pub fn Meanings(draft: ImportDraft) -> impl IntoView {
    let mapping = draft.mapping;
    let offered = Memo::new(move |_| meanings(draft.games.get(), mapping.read().rows));
    let words = move || {
        let columns = mapping.get().columns.into_iter().enumerate();
        columns.flat_map(|(column, own)| own.meanings.into_keys().map(move |word| (column, word))).collect::<Vec<_>>()
    };
    let field = move |(column, word): (usize, String)| {
        let label = format!("“{}” means", excerpt(&word));
        let word = StoredValue::new(word);
        let chosen = Signal::derive(move || {
            let own = *mapping.read().columns.get(column)?.meanings.get(&*word.read_value())?;
            let facts = |it: Meaning| {
                (it.outcome, it.decisive.filter(|_| draft.games.get().margins), it.on_time, it.incomplete, it.unplayed)
            };
            offered.read().iter().position(|(meaning, _)| meaning.map(facts) == own.map(facts))
        });
        let on_pick = move |at: usize| {
            let meaning = offered.read_untracked()[at].0;
            mapping.write().columns[column].meanings.insert(word.get_value(), meaning);
        };
        view! { <Pick label options=Signal::derive(move || labels(offered.get().into_iter().map(|(_, label)| label))) chosen on_pick /> }
    };
    view! { <div class="roles"><For each=words key=Clone::clone children=field /></div> }
}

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
    view! { <Pick label="Kind of game to take" options=[vec!["All of them".to_owned()], kinds.get_value()].concat() chosen on_pick /> }
}
