//! A tournament's entrants and settings: seeds, withdrawals, late entries, tables, and ending or deleting it.

use ladderbook::league::League;
use ladderbook::league::tournament::{Presence, Tournament};
use ladderbook::model::error::ValidationError;
use ladderbook::model::id::PlayerId;
use ladderbook::model::name::{self, Name};
use ladderbook::pairing::tournament::{Seed, TournamentView};
use leptos::prelude::*;

use super::context::EventContext;
use super::terms::{TablesInput, tables_field};
use crate::ui::app::route::Tab;
use crate::ui::components::{Fold, Form, Input, InputMode, Submittable};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::league::picker::PlayerPicker;
use crate::ui::tournament::Shown;

const IN_VIEW: usize = 8;

#[component]
pub fn Entrants(shown: Shown) -> impl IntoView {
    let hint = move || match (shown.get().progress.has_results(), shown.get().format().is_knockout()) {
        (false, true) => "Changing a seed changes the bracket.",
        (false, false) => "Changing a seed pairs round 1 again.",
        (true, _) => "Whoever withdraws forfeits any game that they have not played.",
    };
    view! {
        <section class="card slim">
            <h2><bdi>{move || shown.get().tournament.name.clone()}</bdi></h2>
            <p class="hint">{hint}</p>
            <ol class="entrants"><For each=move || shown.get().keys.clone() key=|&key| key let:key><Entrant shown key /></For></ol>
            <Fold summary="Add a late entrant"><LateEntry shown /></Fold>
            <Fold summary="Settings"><Settings shown /></Fold>
        </section>
    }
}

#[component]
fn Entrant(shown: Shown, key: PlayerId) -> impl IntoView {
    let line = move || {
        let view = shown.get();
        let seed = view.keys.iter().position(|&own| own == key)?;
        let state = match view.progress.setup.presence[seed] {
            Presence::Withdrawn => Some("withdrawn".to_owned()),
            Presence::Misses(round) if round >= view.current_round() => Some(format!("misses round {round}")),
            _ => None,
        };
        Some(view! {
            <span><bdi>{view.plain_name_of(seed)}</bdi>{state.map(|state| view! { " "<span class="badge">{state}</span> })}</span>
            <span class="actions">{actions(&view, seed)}</span>
        })
    };
    view! { <li>{line}</li> }
}

type Edit = Box<dyn Fn(&mut League) -> Result<(), ValidationError> + Send + Sync>;

/// The buttons on an entrant's line. Before the first result they change the seeds, and afterwards who plays.
fn actions(view: &TournamentView, seed: Seed) -> Vec<impl IntoView + use<>> {
    let editor_cx = EditorContext::current();
    let (id, key, name, next) = (view.id(), view.keys[seed], view.name_of(seed), view.progress.next_round());
    let set = move |presence: Presence| -> Edit { Box::new(move |league| league.set_presence(id, key, presence)) };
    let presence = view.progress.setup.presence[seed];
    let mut actions: Vec<(String, String, Edit)> = Vec::new();
    if presence == Presence::Withdrawn || presence == Presence::Misses(next) {
        actions.push(("Bring back".to_owned(), format!("{name} is back."), set(Presence::Playing)));
    } else if !view.progress.has_results() && (next <= 2 || view.format().is_knockout()) {
        if let Some(&above) = seed.checked_sub(1).and_then(|above| view.keys.get(above)) {
            actions.push((
                "Move up".to_owned(),
                format!("{name} is seed {seed}."),
                Box::new(move |league| league.swap_seeds(id, [above, key])),
            ));
        }
        actions.push((
            "Remove".to_owned(),
            format!("{name} is no longer entered."),
            Box::new(move |league| league.remove_entrant(id, key)),
        ));
    } else if !view.progress.is_over() {
        if view.format().has_set_rounds() && !view.progress.is_all_paired() {
            actions.push((
                format!("Miss round {next}"),
                format!("{name} misses round {next}."),
                set(Presence::Misses(next)),
            ));
        }
        actions.push(("Withdraw".to_owned(), format!("{name} has withdrawn."), set(Presence::Withdrawn)));
    }
    let button = |(label, done, edit): (String, String, Edit)| {
        let on_click = move |_| _ = editor_cx.save(SaveOptions::new("a change to the entrants", done.clone()), &edit);
        view! { <button type="button" class="quiet" aria-label=format!("{label}: {name}") on:click=on_click>{label.clone()}</button> }
    };
    actions.into_iter().map(button).collect()
}

#[component]
fn LateEntry(shown: Shown) -> impl IntoView {
    let event_cx = EventContext::current();
    let players = Memo::new(move |_| {
        let (tonight, view) = (event_cx.tonight(), shown.get());
        let others = tonight.regulars().into_iter().filter(|&player| view.seed_of(player).is_none());
        Vec::from_iter(others.map(|player| tonight.league.players[player].name.clone()))
    });
    let picked = RwSignal::new(Vec::<Name>::new());
    let team_size = move || shown.get().teams.first().map_or(1, Vec::len);
    let on_tap = Callback::new(move |name: Name| {
        picked.update(|picked| match picked.iter().position(|own| own.key() == name.key()) {
            Some(position) => drop(picked.remove(position)),
            None => picked.push(name),
        });
        if picked.read().len() == team_size() {
            let (id, team) = (shown.get().id(), std::mem::take(&mut *picked.write()));
            let names = Vec::from_iter(team.iter().map(|name| name::isolated(name.text()))).join(" + ");
            let save = SaveOptions::new(format!("entering {names}"), format!("Entered {names}."));
            event_cx.editor_cx.save(save, &|league| league.enter_late(id, &team, event_cx.day()));
        }
    });
    let hint = move || match (shown.get().format().is_knockout(), team_size()) {
        (true, _) => {
            "They become the last seed. That is possible only while it changes no game that has a result.".to_owned()
        }
        (false, 1) => "They start with no points, and are paired from the next round.".to_owned(),
        (false, size) => {
            format!("Tap the team's {size} players. They start with no points, and are paired from the next round.")
        }
    };
    view! { <div class="stack"><p class="hint">{hint}</p><PlayerPicker players in_view=IN_VIEW picked offers_guest=false on_tap /></div> }
}

#[component]
fn Settings(shown: Shown) -> impl IntoView {
    let editor_cx = EditorContext::current();
    let Tournament { id, name, terms, tables, .. } = shown.get().tournament.clone();
    let form = Form::transient();
    let name = form.text("name", &name);
    let rounds = form.number("rounds", &terms.rounds.max(1).to_string(), Tournament::ROUNDS);
    let tables = tables_field(form, tables);
    let on_submit = Callback::new(move |()| {
        let (rounds, tables) = (rounds.get()? as u32, tables.get()?.map(|tables| tables as u32));
        let save = SaveOptions::new("changing the tournament's settings", "Saved.");
        editor_cx.save(save, &|league| league.set_tournament(id, &name.text(), rounds, tables))
    });
    let is_ended = move || shown.get().tournament.is_ended;
    let toggle_end = move |_| {
        let ends = !is_ended();
        let save = match ends {
            true => SaveOptions::new("ending the tournament", "The tournament has ended."),
            false => SaveOptions::new("reopening the tournament", "The tournament goes on."),
        };
        editor_cx.save(save, &|league| league.change_tournament(id, |tournament| tournament.is_ended = ends));
    };
    let delete = move |_| {
        let save = SaveOptions::new("deleting the tournament", "The tournament is deleted. Its games stay in the log.");
        editor_cx.save(save.then(editor_cx.league_cx.address(&Tab::Record)), &|league| league.delete_tournament(id));
    };
    view! {
        <Submittable form label="Save the settings" on_submit>
            <Input field=name label="Name" />
            {terms.format.has_set_rounds().then(|| view! { <Input field=rounds label="Rounds" typing=InputMode::Whole /> })}
            <TablesInput field=tables />
        </Submittable>
        <div class="actions">
            <Show when=move || is_ended() || !shown.get().progress.is_over()>
                <button type="button" class="quiet" data-once on:click=toggle_end>{move || if is_ended() { "Reopen it" } else { "End it now" }}</button>
            </Show>
            <button type="button" class="quiet" data-once on:click=delete>"Delete the tournament"</button>
        </div>
    }
}
