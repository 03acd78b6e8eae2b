//! Choosing people by tapping them, with a search that also adds a newcomer, and a button for a guest.

use ladderbook::model::guest::Guest;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::guest::GuestInputs;
use crate::ui::components::{Form, Input, InputMode, Who};
use crate::ui::context::editor::EditorContext;

const MORE_AT_A_TIME: usize = 60;
const FOUND_IN_VIEW: usize = 8;

#[component]
pub fn PlayerPicker(
    /// Everyone who is offered without a search, the likeliest first.
    #[prop(into)]
    players: Signal<Vec<Name>>,
    /// How many of them are in view at first. It should leave one place in a row of three, for the "More names" button.
    in_view: usize,
    #[prop(into)] picked: Signal<Vec<Name>>,
    /// Whether each picked player shows their position in `picked`. Otherwise they show a tick.
    #[prop(optional)]
    is_numbered: bool,
    #[prop(into, default = true.into())] offers_guest: Signal<bool>,
    on_tap: Callback<Name>,
) -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let form = Form::transient();
    let typed = form.optional("find", "", |text| {
        let name = Name::new(text)?;
        Ok(name.check_visible().map(|()| name)?)
    });
    let shown = RwSignal::new(in_view);
    // Whoever has been picked stays in view until the picks are cleared, so that no button moves under a finger.
    let extra = Memo::new(move |old: Option<&Vec<Name>>| {
        let picked = picked.get();
        without_repeats(old.filter(|_| !picked.is_empty()).into_iter().flatten().cloned().chain(picked.clone()))
    });
    let found = Memo::new(move |_| {
        let league = league_cx.league();
        let name = typed.get()??;
        let players = league.completions(name.text(), FOUND_IN_VIEW).into_iter().chain(league.near_name(&name, &[]));
        Some(without_repeats(players.map(|player: PlayerIndex| league.players[player].name.clone())))
    });
    let listed = move || {
        found.get().unwrap_or_else(|| {
            let players = players.read();
            let count = count_in_view(players.len(), shown.get());
            let spelled =
                |name: &Name| picked.read().iter().find(|own| own.key() == name.key()).unwrap_or(name).clone();
            without_repeats(players.iter().take(count).chain(extra.read().iter()).map(spelled))
        })
    };
    let position = move |name: &Name| picked.read().iter().position(|picked| picked.key() == name.key());
    let tap = move |name: Name| {
        library_cx.clear_toast();
        // Someone who is searched for is wanted, so they stay picked if they were already.
        if found.read_untracked().is_none() || untrack(|| position(&name)).is_none() {
            on_tap.run(name);
        }
        form.clear();
    };
    let button = move |name: Name| {
        let league = league_cx.league();
        let remark = match league.find(name.text()) {
            _ if name.is_guest() => "",
            Some(known) => league.players[known].retired.map_or("", |_| "retired"),
            None => "new",
        };
        let who = view! { <Who name=name.text() /> };
        let name = StoredValue::new(name);
        let position = Memo::new(move |_| position(&name.read_value()));
        let mark = move || {
            position.get().map(|position| if is_numbered { (position + 1).to_string() } else { "✓".to_owned() })
        };
        view! {
            <button type="button" aria-pressed=move || position.get().is_some().to_string() on:click=move |_| tap(name.get_value())>
                {who}
                {(!remark.is_empty()).then(|| view! { <span class="remark">{remark}</span> })}
                <span class="mark" aria-hidden="true" data-mark=mark></span>
            </button>
        }
    };
    let known = move || {
        let name = typed.get()??;
        found.get()?.into_iter().find(|known| known.key() == name.key())
    };
    let newcomer = move || {
        let name = typed.get()?.filter(|_| known().is_none())?;
        let label = format!("+ Add {}", name.text());
        Some(view! { <button type="button" class="newcomer" on:click=move |_| tap(name.clone())>{label}</button> })
    };
    // Enter never guesses: it takes the player with that very name, or adds a name that is like nobody's.
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            let unlike_anyone = || typed.get()?.filter(|_| found.read().as_ref().is_some_and(Vec::is_empty));
            if let Some(name) = known().or_else(unlike_anyone) {
                tap(name);
            }
        }
    };
    let has_more = move || players.with(|players| count_in_view(players.len(), shown.get()) < players.len());
    let wants_guest = RwSignal::new(false);
    let add_guest = Callback::new(move |guest: Guest| {
        form.clear();
        tap(guest.numbered_apart_from(&extra.get()).into());
        wants_guest.set(false);
    });
    let label = "Find or add a player";
    view! {
        <div class="picker">
            <div class="picker-tools">
                <div on:keydown=on_key><Input field=typed label placeholder=label hide_label=true typing=InputMode::Search /></div>
                <button type="button" class="quiet" hidden=move || !offers_guest.get() aria-expanded=move || wants_guest.get().to_string() on:click=move |_| wants_guest.set(!wants_guest.get())>"+ Guest"</button>
            </div>
            <Show when=move || wants_guest.get() && offers_guest.get()><GuestInputs on_add=add_guest /></Show>
            <div class="picks" class:long={move || shown.get() > in_view}>
                <For each=listed key=|name| name.text().to_owned() children=button />
                {newcomer}
                <Show when=move || found.read().is_none() && has_more()>
                    <button type="button" class="quiet" on:click=move |_| *shown.write() += MORE_AT_A_TIME>"More names"</button>
                </Show>
            </div>
        </div>
    }
}

/// How many of `total` players have a button. "More names" never takes the place of the only player whom it would hide.
pub fn count_in_view(total: usize, wanted: usize) -> usize {
    if total <= wanted + 1 { total } else { wanted }
}

fn without_repeats(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut unique: Vec<Name> = Vec::new();
    for name in names {
        if unique.iter().all(|earlier| earlier.key() != name.key()) {
            unique.push(name);
        }
    }
    unique
}
