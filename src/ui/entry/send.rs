//! The Play tab of a read-only league. It shows the stakes, and makes a link for the member to send to the keeper.

use ladderbook::formats::link;
use ladderbook::league::Draft;
use ladderbook::model::id::EntryId;
use leptos::prelude::*;

use super::editor::EntryForm;
use super::inputs::EntryInputs;
use super::preview::Checks;
use crate::browser::{dom, random};
use crate::ui::components::Submittable;
use crate::ui::context::league::LeagueContext;
use crate::ui::share::{LinkTools, url};

#[derive(Clone)]
struct ResultLink {
    draft: Draft,
    url: String,
    /// Whether the previous link was for the same result.
    is_repeat: bool,
}

#[component]
pub fn SendResult() -> impl IntoView {
    let league = LeagueContext::current().league();
    let editor = EntryForm::new(&format!("send/{}", league.id), league.usual_game());
    let made = RwSignal::new(None);
    let on_submit = Callback::new(move |()| {
        let draft = editor.settled()?;
        // Each link has its own receipt id, since a rematch may have the same result. The keeper is asked about repeats.
        let is_repeat = made.read().as_ref().is_some_and(|earlier: &ResultLink| earlier.draft == draft);
        let mut sent = draft.clone();
        sent.entry.id = EntryId::Receipt(random::number());
        made.set(Some(ResultLink { draft, url: url(&link::of_result(&league, &sent)), is_repeat }));
        // On a phone the new link is below the edge of the screen. Focusing its button scrolls it into view.
        dom::later(0, || drop(dom::select(".ready button").map(|button| button.focus())));
        Some(())
    });
    let on_result = Callback::new(move |()| _ = editor.form.attempt(|| on_submit.run(())));
    let current = move || made.get().filter(|made| editor.draft().as_ref() == Some(&made.draft));
    let label = Signal::derive(move || {
        if current().is_some() { "Make a link for a rematch" } else { "Make the link" }.to_owned()
    });
    let ready = move || {
        let ResultLink { url, is_repeat, .. } = current()?;
        let status =
            if is_repeat { "This is a new link, for another game with the same result." } else { "The link is ready." };
        Some(view! {
            <div class="stack ready">
                <p class="strong" role="status">{status}" Send it to the keeper: nothing changes until they accept it."</p>
                <LinkTools class="primary" noun="result link" url=Signal::stored(Ok(url)) />
                <button type="button" on:click=move |_| editor.start_next()>"Start on another game"</button>
            </div>
        })
    };
    view! {
        <section class="card slim record">
            <h2>"See the stakes, or send a result"</h2>
            <p class="hint">"Tap the players to see what their game is worth. Its result makes a link for you to send to the keeper."</p>
            <Submittable form=editor.form label on_submit><EntryInputs editor on_result /><Checks editor /></Submittable>
            {ready}
        </section>
    }
}
