//! The warnings about one reported result, and the form that corrects it.

use ladderbook::import::reports::{ReportWarning, ReportedResult};
use ladderbook::league::Draft;
use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use leptos::prelude::*;

use crate::ui::components::Fold;
use crate::ui::context::league::LeagueContext;
use crate::ui::entry::Amend;

/// `on_change` takes the result as the keeper has amended it.
#[component]
pub fn Queries(
    report: ReportedResult,
    queries: Vec<ReportWarning>,
    on_change: Callback<ReportedResult>,
) -> impl IntoView {
    let query = move |query: ReportWarning| {
        let words = query.summary_text();
        let is_former = matches!(query, ReportWarning::FormerName { .. });
        let (ReportWarning::NearName { typed, known } | ReportWarning::FormerName { typed, known }) = query else {
            return view! { <p class="provenance">{words}</p> }.into_any();
        };
        let answer = |label: String, report: ReportedResult| {
            view! { <button type="button" on:click=move |_| on_change.run(report.clone())>{label}</button> }
        };
        let mut as_known = report.clone();
        as_known.draft.names.iter_mut().filter(|name| **name == typed).for_each(|name| *name = known.clone());
        let mut as_new = report.clone();
        as_new.draft.newcomers.push(typed.clone());
        view! {
            <div class="notice warning doubt">
                <p>{words}</p>
                <div class="actions">
                    {answer(format!("Use {}", name::isolated(known.text())), as_known)}
                    {is_former.then(|| answer(format!("No, {} is a new player", name::isolated(typed.text())), as_new))}
                </div>
            </div>
        }
        .into_any()
    };
    queries.into_iter().map(query).collect_view()
}

#[component]
pub fn Correct(report: ReportedResult, on_change: Callback<ReportedResult>) -> impl IntoView {
    let league = LeagueContext::current().league();
    let ReportedResult { key, draft: first, sentence, .. } = report;
    let name = format!(
        "result/{}/{key:x} {} {} {}",
        league.id,
        first.entry.id,
        first.entry.date,
        first.describe(&league.rules)
    );
    let on_done = Callback::new(move |draft: Draft| {
        on_change.run(ReportedResult { key, draft, sentence: sentence.clone(), is_dated: true });
        Some(())
    });
    let fits = matches!(first.entry.kind, EntryKind::Diplomacy(_)) == league.system_info().games.board;
    fits.then(|| {
        view! { <Fold summary="Correct it"><Amend name=name.clone() first=first.clone() label="Use the correction" on_done /></Fold> }
    })
}
