//! The input for a table that has no result yet. A table shows either its result buttons or its full form, never both,
//! so there is only one way to save it.

use ladderbook::league::Draft;
use ladderbook::pairing::GameTable;
use leptos::prelude::*;

use super::context::EventContext;
use crate::ui::app::{Query, TabMemory};
use crate::ui::components::{Field, Form};
use crate::ui::entry::Amend;

/// What the user has entered for one table. Like the full form's fields, it is kept until the tab closes.
#[derive(Clone, Copy)]
pub struct TableForm {
    pub table: StoredValue<GameTable>,
    /// The indexes of the powers that are ticked on a Diplomacy board, one per line.
    ticks: Field<String>,
    pub shows_full_form: Field<bool>,
    form: Form,
    full_form_name: StoredValue<String>,
    memory: TabMemory,
    event_cx: EventContext,
}

impl TableForm {
    pub fn new(table: StoredValue<GameTable>) -> Self {
        let event_cx = EventContext::current();
        let people = table.read_value().sides.concat().join("/");
        let occasion = match table.read_value().round {
            Some(round) => format!("{}-{}", round.tournament, round.number),
            None => event_cx.day().to_string(),
        };
        let name = format!("play/{}/{occasion}/{people}", event_cx.editor_cx.league_cx.league().id);
        let form = Form::in_tab(&format!("{name}.buttons"));
        Self {
            table,
            ticks: form.text("ticks", ""),
            shows_full_form: form.flag("full", false),
            form,
            full_form_name: StoredValue::new(name),
            memory: expect_context(),
            event_cx,
        }
    }

    pub fn winners(self) -> Vec<usize> {
        let sides = self.table.read_value().sides.len();
        (0..sides).filter(|side| self.ticks.has_line(&side.to_string())).collect()
    }

    pub fn toggle(self, side: usize) {
        self.ticks.set_line(&side.to_string(), !self.winners().contains(&side));
    }

    /// Builds a draft in which the `winners` sides share first place, and the rest come second.
    pub fn won_by(self, winners: &[usize]) -> Option<Draft> {
        let table = self.table.read_value();
        let places: Vec<u8> = (0..table.sides.len()).map(|side| if winners.contains(&side) { 1 } else { 2 }).collect();
        self.event_cx.draft(&table, &places, false)
    }

    pub fn save(self, draft: Draft) -> Option<()> {
        self.event_cx.record(&self.table.get_value(), draft)?;
        self.clear();
        Some(())
    }

    pub fn clear(self) {
        self.discard_full_form();
        self.form.clear();
    }

    fn discard_full_form(self) {
        self.memory.keep(&self.full_form_name.read_value(), &Query::default());
        self.shows_full_form.turn(false);
    }
}

/// The full entry form for a table's game. Any winners that were already ticked are filled in.
#[component]
pub fn FullForm(entered: TableForm) -> impl IntoView {
    let on_done = Callback::new(move |draft| entered.save(draft));
    let form = untrack(|| entered.won_by(&entered.winners())).map(|first| {
        view! { <Amend name=entered.full_form_name.get_value() first label="Save game" is_undecided=true on_done /> }
    });
    view! {
        <div class="stack seating record">
            <div class="actions spread">
                <h2 tabindex="-1">{entered.event_cx.table_name(&entered.table.read_value())}</h2>
                <button type="button" class="quiet" on:click=move |_| entered.discard_full_form()>"Discard this form"</button>
            </div>
            {form}
        </div>
    }
}
