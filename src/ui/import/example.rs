//! Lets the keeper teach how a sheet is read, by tapping the players, the result and the date in one row.

use ladderbook::import::column_role::ColumnRole;
use ladderbook::import::guess::{self, Example, sample};
use ladderbook::import::problem::excerpt;
use leptos::prelude::*;

use super::controls::new_id;
use super::draft::ImportDraft;

/// What the keeper is tapping.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Players,
    Result,
    Date,
    Game,
}

impl Step {
    const ALL: [Self; 4] = [Self::Players, Self::Result, Self::Date, Self::Game];

    fn label(self) -> &'static str {
        match self {
            Self::Players => "Players",
            Self::Result => "Result",
            Self::Date => "Date",
            Self::Game => "Game",
        }
    }

    fn instruction(self) -> &'static str {
        match self {
            Self::Players => "Tap each player in this row. Tap partners one after the other. Then choose Result.",
            Self::Result => {
                "Tap what says who won: a result, a name, or the scores. If only the order does, tap nothing."
            }
            Self::Date => "Tap the day on which the game was played, if the row has one and it is not marked yet.",
            Self::Game => "This row has one player. Tap what it shares with the other rows of its game, if anything.",
        }
    }
}

/// Each tapped column with its step, in the order of tapping.
#[derive(Clone, Default)]
struct Taps(Vec<(usize, Step)>);

impl Taps {
    fn step_of(&self, column: usize) -> Option<Step> {
        self.0.iter().find(|&&(tapped, _)| tapped == column).map(|&(_, step)| step)
    }

    fn columns(&self, step: Step) -> Vec<usize> {
        self.0.iter().filter(|&&(_, own)| own == step).map(|&(column, _)| column).collect()
    }

    fn toggle(&mut self, column: usize, step: Step) {
        let was_tapped = self.step_of(column) == Some(step);
        let is_single = matches!(step, Step::Date | Step::Game);
        self.0.retain(|&(tapped, own)| tapped != column && !(is_single && own == step));
        self.0.extend((!was_tapped).then_some((column, step)));
    }

    fn example(&self) -> Example {
        Example {
            players: self.columns(Step::Players),
            result: self.columns(Step::Result),
            date: self.columns(Step::Date).pop(),
            game: self.columns(Step::Game).pop(),
        }
    }
}

#[component]
pub fn ExampleRow(draft: ImportDraft) -> impl IntoView {
    let table = draft.table.get_value();
    let sheet = table.sheet();
    let mapping = draft.mapping.get_untracked();
    let rows = sample::rows(sheet, mapping.header, mapping.first_row);
    let fullest = rows.into_iter().rev().max_by_key(|&row| sheet.filled(row))?;
    let step = RwSignal::new(Step::Players);
    let known = [(ColumnRole::Date, Step::Date), (ColumnRole::Game, Step::Game)];
    let taps =
        RwSignal::new(Taps(known.into_iter().filter_map(|(role, step)| Some((mapping.find(role)?, step))).collect()));
    let refusal = RwSignal::new(false);

    let name = new_id();
    let step_choice = |own: Step| {
        let is_offered = move || own != Step::Game || taps.read().columns(Step::Players).len() == 1;
        let name = name.clone();
        view! {
            <Show when=is_offered>
                <label>
                    <input type="radio" name=name.clone() prop:checked=move || step.get() == own on:change=move |_| step.set(own) />
                    <span class="caption">{own.label()}</span>
                </label>
            </Show>
        }
    };
    let cell = |column: usize| {
        let tapped = move || taps.read().step_of(column);
        let heading = mapping.header.map_or(String::new(), |header| excerpt(sheet.cell(header, column)));
        view! {
            <button type="button" aria-pressed=move || tapped().is_some().to_string() on:click=move |_| taps.write().toggle(column, step.get())>
                <small>{heading}</small>
                <bdi>{excerpt(sheet.cell(fullest, column))}</bdi>
                <small class="step">{move || tapped().map(Step::label)}</small>
            </button>
        }
    };
    let cells = (0..mapping.columns.len()).filter(|&column| !sheet.cell(fullest, column).is_empty());
    let learn = move |_| {
        let table = draft.table.get_value();
        let learnt = guess::learn(table.sheet(), draft.games.get(), &draft.mapping.get(), &taps.read().example());
        refusal.set(learnt.check().is_err());
        if learnt.check().is_ok() {
            draft.mapping.set(learnt);
            *draft.proposals.write() += 1;
        }
    };
    Some(view! {
        <div class="stack">
            <fieldset class="field">
                <legend>{format!("What to tap in line {}", sheet.line(fullest))}</legend>
                <div class="segments">{Step::ALL.map(step_choice)}</div>
            </fieldset>
            <p class="hint" role="status">{move || step.get().instruction()}</p>
            <div class="example">{cells.map(cell).collect_view()}</div>
            <Show when=move || refusal.get()>
                <p class="fault" role="alert">"Those cells do not make a game. Tap the players, and then under Result what says who won."</p>
            </Show>
            <div class="actions">
                <button type="button" disabled=move || taps.read().0.iter().all(|&(_, step)| matches!(step, Step::Date | Step::Game)) on:click=learn>"Read every row like this"</button>
            </div>
        </div>
    })
}
