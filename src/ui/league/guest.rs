//! The fields that seat a guest.

use ladderbook::model::guest::Guest;
use ladderbook::model::range::Range;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::ui::components::{Form, Input, InputMode};
use crate::ui::context::league::LeagueContext;

/// `on_add` gets a guest who has no number yet.
#[component]
pub fn GuestInputs(on_add: Callback<Guest>) -> impl IntoView {
    let league = LeagueContext::current().league();
    let form = Form::transient();
    let rating = form.optional_number("rating", "", league.system().ratings());
    let games = form.optional_number("games", "", Range::COUNT);
    let add = move || {
        form.attempt(|| {
            on_add.run(Guest { number: 0, rating: rating.get()?, games: games.get()?.map(|games| games as u32) });
            Some(())
        });
    };
    // These fields are inside the game's form, which Enter would otherwise submit.
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            add();
        }
    };
    let label = format!("Guest's {}", league.system_info().rating.to_lowercase());
    let games = league.system_info().games.board.then(|| {
        view! { <Input field=games label="Games played" whose="Guest" placeholder="if known" typing=InputMode::Whole /> }
    });
    view! {
        <div class="guest-inputs">
            <div class="row" on:keydown=on_key>
                <Input field=rating label placeholder="if known" typing=InputMode::Decimal />
                {games}
                <button type="button" on:click=move |_| add()>"Add guest"</button>
            </div>
            <p class="hint">"A guest is in no table. With no rating, they count as a newcomer."</p>
        </div>
    }
}
