//! The controls for how a sheet writes its dates, numbers and names. The questions reuse some of them.

use ladderbook::import::cells::names::TEAM_SIGNS;
use ladderbook::import::mapping::Mapping;
use ladderbook::model::range::Range;
use leptos::prelude::*;

use super::controls::{Either, Pick, Switch, labels};
use super::draft::ImportDraft;
use crate::ui::components::{Form, Input, InputMode};

#[component]
pub fn ConventionFields(draft: ImportDraft) -> impl IntoView {
    let mapping = draft.mapping;
    let switch = move |label: &'static str, get: fn(&Mapping) -> bool, set: fn(&mut Mapping, bool)| {
        view! { <Switch is_on=Signal::derive(move || get(&mapping.read())) on_change=move |on| set(&mut mapping.write(), on)>{label}</Switch> }
    };
    let signs = ["Only + or & between spaces".to_owned()]
        .into_iter()
        .chain(TEAM_SIGNS.map(|sign| format!("Also “{}”", sign.trim())));
    let sign = Signal::derive(move || {
        Some(
            TEAM_SIGNS
                .iter()
                .position(|&sign| Some(sign) == mapping.read().team_sign.as_deref())
                .map_or(0, |at| at + 1),
        )
    });
    let set_sign = move |at: usize| mapping.write().team_sign = at.checked_sub(1).map(|at| TEAM_SIGNS[at].to_owned());
    view! {
        <div class="stack">
            <DayOrder draft label="First in a date such as 03/04" />
            <Show when=move || mapping.read().year.is_some()><Year draft label="The year of the oldest date" /></Show>
            <Pick label="Between the names of a team" options=labels(signs) chosen=sign on_pick=set_sign />
            <div>
                {switch("Each day's games were played from the bottom row up", |it| it.from_bottom, |it, on| it.from_bottom = on)}
                {switch("Each game is listed once for each player", |it| it.mirrored, |it, on| it.mirrored = on)}
                {switch("The lowest score wins", |it| it.lowest_wins, |it, on| it.lowest_wins = on)}
                {switch("A score gives the winner's points first", |it| it.winners_score_first, |it, on| it.winners_score_first = on)}
                {switch("1.200 and 1,200 are twelve hundred", |it| it.thousands, |it, on| it.thousands = on)}
                {switch("Take names as they stand, even “Ann (1500)” and “bye”", |it| it.exact_names, |it, on| it.exact_names = on)}
                {switch("This is one player's own log, and they are side 1", |it| it.owner.is_some(), |it, on| it.owner = on.then(String::new))}
            </div>
            <Show when=move || mapping.read().owner.is_some()><LogOwner draft label="Their name" /></Show>
        </div>
    }
}

#[component]
fn DayOrder(draft: ImportDraft, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let chosen = Signal::derive(move || draft.mapping.read().day_first);
    view! { <Either label options=["The day", "The month"] chosen on_pick=move |day| draft.mapping.write().day_first = Some(day) /> }
}

#[component]
pub fn Year(draft: ImportDraft, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let start = draft.mapping.read_untracked().year.map(|year| year.to_string());
    let field = Form::transient().number("year", &start.unwrap_or_default(), Range::YEAR);
    let on_change =
        move |()| untrack(|| field.get()).into_iter().for_each(|year| draft.mapping.write().year = Some(year as i32));
    view! { <Input field label typing=InputMode::Whole on_change /> }
}

#[component]
pub fn LogOwner(draft: ImportDraft, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let field = Form::transient().text("owner", draft.mapping.read_untracked().owner.as_deref().unwrap_or(""));
    view! { <Input field label on_change=move |()| draft.mapping.write().owner = Some(untrack(|| field.text())) /> }
}
