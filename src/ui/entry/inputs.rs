//! The inputs of the entry form, in order: who played, the game's details, and how it went.

use ladderbook::model::name::Name;
use leptos::prelude::*;

use super::adjustment::AdjustmentInputs;
use super::diplomacy::DiplomacyInputs;
use super::editor::EntryForm;
use super::kind_input::KindInput;
use super::layout::Layout;
use super::matches::{EndingInputs, MatchInputs};
use crate::browser::dom;
use crate::ui::components::{Checkbox, Input, InputMode};
use crate::ui::league::picker::{self, PlayerPicker};

/// How many players are listed at first. With the "More names" button, they fill four rows of three.
const IN_VIEW: usize = 11;
/// Enough for the last game of doubles, so that its rematch needs no search.
const STAY_IN_VIEW: usize = 4;
const UNRATED: &str = "For a friendly, a game against a computer, or one in which a player was exchanged. It is listed, and changes no rating.";

/// With `on_result`, a tap on the result of a match also submits the form.
#[component]
pub fn EntryInputs(editor: EntryForm, #[prop(optional)] on_result: Option<Callback<()>>) -> impl IntoView {
    match editor.layout {
        Layout::Match(fields) => {
            view! { <Players editor /><Details editor /><MatchInputs editor fields on_result /> }.into_any()
        }
        Layout::Diplomacy(fields) => view! {
            {editor.is_new.then(|| view! { <Players editor /> })}
            <Details editor />
            <DiplomacyInputs fields refusal=Signal::derive(move || editor.prepared.get()?.err()) />
        }
        .into_any(),
        Layout::Adjustment(fields) => view! {
            <div class="details-row"><DateInput editor /></div>
            <AdjustmentInputs fields />
            <Input field=editor.note label="Reason" typing=InputMode::Lines />
        }
        .into_any(),
    }
}

#[component]
fn Players(editor: EntryForm) -> impl IntoView {
    let league_cx = editor.editor_cx.league_cx;
    // The reader comes first, and then recent players. The old order is kept while it still shows the first few,
    // because users learn where the buttons are.
    let players = Memo::new(move |old: Option<&Vec<Name>>| {
        let league = league_cx.league();
        let me = league_cx.me(&league);
        let players = me.into_iter().chain(league.by_recency().into_iter().filter(|&player| Some(player) != me));
        let new: Vec<Name> = players.map(|player| league.players[player].name.clone()).collect();
        let still_serves = |old: &&Vec<Name>| {
            let in_view = &old[..picker::count_in_view(old.len(), IN_VIEW)];
            old.len() == new.len()
                && new.iter().take(STAY_IN_VIEW).all(|name| in_view.contains(name))
                && in_view.iter().all(|name| new.contains(name))
        };
        old.filter(still_serves).cloned().unwrap_or(new)
    });
    let picked = Memo::new(move |_| editor.layout.picked());
    let on_tap = Callback::new(move |name: Name| editor.layout.toggle(&name));
    // A correction seldom changes who played, so it starts with only its own players in view.
    let in_view = if editor.is_new { IN_VIEW } else { 0 };
    view! { <PlayerPicker players in_view picked is_numbered=true on_tap /> }
}

#[component]
fn DateInput(editor: EntryForm) -> impl IntoView {
    let today = move || editor.editor_cx.library_cx.today();
    let note_choice = move || editor.redated_on.set(&today().to_string());
    let is_other_day = move || editor.old.read().is_none() && editor.date.get().is_some_and(|day| day != today());
    view! {
        <div class:other-day=is_other_day>
            <Input field=editor.date label="Date" hide_label=true typing=InputMode::Date on_change=note_choice />
        </div>
    }
}

/// The date, and two buttons that open the note and the rarer fields.
#[component]
fn Details(editor: EntryForm) -> impl IntoView {
    let EntryForm { game_kind, note, unrated, reason, .. } = editor;
    let league_cx = editor.editor_cx.league_cx;
    let fields = if let Layout::Match(fields) = editor.layout { Some(fields) } else { None };
    let has_kinds = Memo::new(move |_| league_cx.league().has_several_kinds());
    let [wants_note, wants_more] = [(); 2].map(|()| RwSignal::new(false));
    let games = Memo::new(move |_| league_cx.league().log.len());
    let close =
        move |_: &usize, _: Option<&usize>, _| [wants_note, wants_more].into_iter().for_each(|wants| wants.set(false));
    Effect::watch(move || games.get(), close, false);
    // A field that holds something is never out of sight.
    let shows_note = Memo::new(move |_| wants_note.get() || !note.text().is_empty());
    let shows_more = Memo::new(move |_| {
        wants_more.get()
            || unrated.is_on()
            || game_kind.get().is_none()
            || fields.is_some_and(|fields| fields.has_rare_ending())
    });
    let toggle_note = move |_| {
        wants_note.set(!shows_note.get());
        dom::later(0, || drop(dom::select(".details-row ~ .field textarea").map(|area| area.focus())));
    };
    let hidden_kind =
        move || game_kind.get()?.filter(|_| !has_kinds.get() && !shows_more.get()).map(|kind| kind.text().to_owned());
    let length = fields.filter(|fields| fields.games.lengths).map(|fields| {
        view! { <div class="inline"><Input field=fields.length label="Match length" typing=InputMode::Whole /></div> }
    });
    view! {
        <div class="details-row">
            <DateInput editor />
            <button type="button" class="quiet" aria-expanded=move || shows_note.get().to_string() on:click=toggle_note>"Note"</button>
            <button type="button" class="quiet" aria-expanded=move || shows_more.get().to_string() on:click=move |_| wants_more.set(!shows_more.get())>
                "Options"<span class="small clipped">{hidden_kind}</span>
            </button>
        </div>
        {length}
        <Show when=move || has_kinds.get() || shows_more.get()><KindInput field=game_kind /></Show>
        <Show when=move || shows_note.get()><Input field=note label="Note" typing=InputMode::Lines on_change=move || wants_note.set(true) /></Show>
        <Show when=move || shows_more.get()>
            <Checkbox field=unrated label="Unrated" hint=UNRATED on_change=move || wants_more.set(true) />
            <Show when=move || unrated.is_on()><Input field=reason label="Why it is unrated" /></Show>
            {fields.map(|fields| view! { <EndingInputs fields /> })}
        </Show>
    }
}
