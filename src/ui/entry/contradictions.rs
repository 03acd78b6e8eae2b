//! Warnings about stored Diplomacy games whose result contradicts their centre counts.

use ladderbook::model::number::counted;
use leptos::prelude::*;

use crate::ui::context::league::LeagueContext;

const LISTED: usize = 3;

#[derive(Clone, PartialEq)]
struct Contradiction {
    words: String,
    edit: Option<String>,
}

/// Lists the contradictory games. Each is rated as it was saved until the keeper corrects it, so that no rating changes
/// without the keeper's consent.
#[component]
pub fn Contradictions() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let count = Memo::new(move |_| league_cx.league().contradictions().count());
    let listed = Memo::new(move |_| {
        let league = league_cx.league();
        let listed = league.contradictions().take(LISTED).map(|(index, refusal)| Contradiction {
            words: format!(
                "{}: {refusal} It counts as it was saved until you correct it.",
                league.log[index].date.long_format()
            ),
            edit: league_cx.entry_href(&league, index),
        });
        listed.collect::<Vec<_>>()
    });
    let notice = |Contradiction { words, edit }| {
        view! { <div class="notice warning"><p>{words}</p><a class="button" href=edit>"Correct this game"</a></div> }
    };
    let rest = move || {
        let rest = count.get().checked_sub(LISTED).filter(|&rest| rest > 0)?;
        Some(view! { <p class="hint">{format!("The league has {} like that.", counted(rest, "more game"))}</p> })
    };
    view! { {move || listed.get().into_iter().map(notice).collect_view()}{rest} }
}
