//! A message that names two members but is not wholly a report, with the ways to make it a game.

use ladderbook::import::reports::Mention;
use ladderbook::league::Draft;
use leptos::prelude::*;

use crate::ui::components::Fold;
use crate::ui::context::league::LeagueContext;
use crate::ui::entry::Amend;

/// `on_choice` takes the games that the keeper makes of the message.
#[component]
pub fn MentionChoices(mention: Mention, on_choice: Callback<Vec<Draft>>) -> impl IntoView {
    let league = LeagueContext::current().league();
    let first = mention.choices[0][0].clone();
    let day = first.entry.date.long_format();
    let name = format!("result/{}/{:x} {day}", league.id, mention.key);
    let button = |games: Vec<Draft>| {
        let words = games.iter().map(|game| game.describe(&league.rules)).collect::<Vec<_>>().join("; ");
        let label = if games.len() > 1 { format!("{} games: {words}", games.len()) } else { words };
        view! { <button type="button" on:click=move |_| on_choice.run(games.clone())>{label}</button> }
    };
    let buttons = mention.choices.into_iter().map(button).collect_view();
    let on_done = Callback::new(move |game| {
        on_choice.run(vec![game]);
        Some(())
    });
    view! {
        <div class="mention">
            <p class="message" dir="auto">{mention.message}</p>
            <p class="small">{day}</p>
            <div class="actions">{buttons}</div>
            <Fold summary="Another result"><Amend name=name.clone() first=first.clone() label="Use this result" on_done /></Fold>
        </div>
    }
}
