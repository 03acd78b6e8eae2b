//! The buttons for the result of a game of two sides. Each win shows what is at stake.

use ladderbook::league::splits::Split;
use ladderbook::model::result::Verdict;
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

use super::MatchFields;
use crate::ui::entry::stakes::{Stakes, win_or_loss};

/// A tap chooses both `split` and the result, and then runs `on_result`.
#[component]
pub fn ResultButtons(
    fields: MatchFields,
    stakes: Stakes,
    split: Split,
    on_result: Option<Callback<()>>,
) -> impl IntoView {
    let GameFeatures { margins, ties, .. } = fields.games;
    let sides = untrack(|| fields.sides(&split));
    let split = StoredValue::new(split);
    let button = |verdict: Verdict| {
        let choose = move |_| {
            if fields.split.get().as_ref() != Some(&split.get_value()) {
                fields.chosen_split.set(&split.read_value().key());
            }
            fields.verdict.set(verdict.key());
            on_result.inspect(|on_result| on_result.run(()));
        };
        let is_chosen = move || (fields.verdict.get() == Some(Some(verdict))).to_string();
        let content = match verdict.winner().and_then(|winner| Some((winner, sides.get(winner)?))) {
            None => if margins { "Draw" } else { "Tie" }.into_any(),
            Some((winner, side)) => {
                let how = if !margins {
                    ""
                } else if verdict.is_decisive() {
                    " decisively"
                } else {
                    " marginally"
                };
                let change = move |verdict| {
                    stakes.changes(fields.draft_with(&split.get_value(), Some(verdict))?)?.get(winner).cloned()
                };
                let at_stake = move || Some(win_or_loss(&change(verdict)?, &change(verdict.opposite())?));
                view! { {side.faces()}<span class="team">{side.label()}" won"{how}</span>" "<span class="small">{at_stake}</span> }.into_any()
            }
        };
        view! { <button type="button" data-verdict=verdict.key() data-once aria-pressed=is_chosen on:click=choose>{content}</button> }
    };
    let is_possible = |verdict: &Verdict| (margins || !verdict.is_decisive()) && (ties || *verdict != Verdict::Draw);
    let buttons = Verdict::ALL.into_iter().filter(is_possible).map(button).collect_view();
    view! { <div class="facing verdicts" role="group" aria-label="Who won">{buttons}</div> }
}
