//! A league's own chart, typed or pasted.

use ladderbook::model::result::Verdict;
use ladderbook::systems::Rules;
use ladderbook::systems::ladder::{Chart, ChartCell, Ladder, Rank};
use leptos::prelude::*;

use super::chart::scores;
use crate::ui::components::{Field, FieldError, Fold, Form, Input, InputMode, Resumed, Submittable};

pub const PASTE_HINT: &str =
    "80 numbers: a row for each own rank from Entry to Expert, and in it dv mv d ml dl against each rank.";

/// The form that edits a chart. `place` is the key under which the browser tab keeps unsaved input.
pub fn editor(chart: &Chart, place: &str, label: &'static str, save: Callback<Rules, Option<()>>) -> AnyView {
    let form = Form::in_tab(&format!("{place}/chart"));
    let field = |(index, points): (usize, &i32)| form.number(&format!("c{index}"), &points.to_string(), Chart::POINTS);
    let cells = StoredValue::new(chart.cells().iter().enumerate().map(field).collect::<Vec<_>>());
    let paste = form
        .optional("paste", "", |text| Chart::parse(text).map_err(|fault| FieldError::Unfinished(fault.to_string())));
    let fill = move |chart: Chart| {
        cells.get_value().iter().zip(chart.cells()).for_each(|(cell, points)| cell.set(&points.to_string()));
    };
    let on_submit = Callback::new(move |()| {
        let points: Vec<f64> = paste.get().and(cells.get_value().into_iter().map(Field::get).collect())?;
        save.run(Rules::Ladder(Ladder { chart: Chart::new(&points).ok()? }))?;
        form.clear();
        Some(())
    });
    view! {
        <section class="card">
            <Fold summary="Change the chart" open=!form.changes().is_empty()>
                <Submittable form label on_submit>
                    <Resumed form />
                    <p class="provenance">
                        "The original chart is lost: of the default's 80 cells, 76 are our reconstruction. A change applies to the whole history."
                    </p>
                    <div class="grid">{Rank::ALL.map(|own| view! { <OwnRank own cells /> })}</div>
                    <p class="hint">"dv, mv: decisive and marginal victory. d: draw. ml, dl: marginal and decisive loss."</p>
                    <Input
                        field=paste
                        label="Or paste a whole chart"
                        hint=PASTE_HINT
                        typing=InputMode::Lines
                        on_change=move || paste.get().flatten().map_or((), fill)
                    />
                    <div class="actions"><button type="button" on:click=move |_| fill(Chart::default())>"Fill in the default chart"</button></div>
                </Submittable>
            </Fold>
        </section>
    }
    .into_any()
}

#[component]
fn OwnRank(own: Rank, cells: StoredValue<Vec<Field<f64>>>) -> impl IntoView {
    let row = move |opponent: Rank| {
        let input = move |verdict: Verdict| {
            let field = cells.read_value()[ChartCell { own, opponent, verdict }.index()];
            let label = format!("{} against {}: {}", own.name(), opponent.name(), verdict.name());
            view! { <td><Input field label hide_label=true /></td> }
        };
        view! { <tr><th scope="row" class="name">{opponent.name()}</th>{Verdict::ALL.into_iter().map(input).collect_view()}</tr> }
    };
    view! {
        <table class="captioned points">
            <caption>{format!("{} ({})", own.name(), scores(own))}</caption>
            <thead><tr><th scope="col" class="name">"Against"</th>{Verdict::ALL.map(|verdict| view! { <th scope="col">{verdict.key()}</th> })}</tr></thead>
            <tbody>{Rank::ALL.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
