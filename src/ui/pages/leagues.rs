//! The leagues in this browser, and the ways to get another.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::library::{self, Shelf};
use crate::browser::{clock, files};
use crate::league::{League, sample};
use crate::model::number;
use crate::systems::Rules;
use crate::ui::kit::{
    Form, View, all, button, card, file_button, group, link, link_to, live, nothing, para, span, submittable, title,
};
use crate::ui::parts::{keep, notice, safety, settings};
use crate::ui::{route, state};

pub fn screen() -> View {
    let mut shelves = state::shelves();
    shelves.sort_by_key(|shelf| shelf.league().map(|league| crate::model::name::key_of(&league.name)));
    let mine = if shelves.is_empty() {
        para("empty", "No leagues in this browser yet. Start one, bring one in, or look at a sample.")
    } else {
        group("shelves", shelves.iter().map(shelf_view).collect())
    };
    let pending: RwSignal<Option<Result<Arc<League>, String>>> = RwSignal::new(None);
    let restore = move |_: String, contents: files::Contents| {
        let restored = contents
            .map_err(|error| error.to_string())
            .and_then(|bytes| keep::restore(&bytes).map_err(|error| error.to_string()));
        pending.set(restored.transpose());
    };
    let restored = live(move || match pending.try_get().flatten() {
        Some(Ok(league)) => state::stored_league(&league.id)
            .map_or_else(nothing, |stored| group("card", vec![keep::choose(&stored, &league)])),
        Some(Err(message)) => para("fault", &message),
        None => nothing(),
    });
    let ways_in = vec![
        link("button primary", route::NEW_LEAGUE, "Start a league"),
        link("button", route::IMPORT, "Import a spreadsheet"),
        file_button("Restore a backup", Arc::new(restore)),
    ];
    let samples = card(
        "Look at a sample",
        vec![
            para("hint", "Made-up players and games, to try things on."),
            group("actions", Rules::all().map(sample_button).into()),
        ],
    );
    all(vec![
        group("league-head", vec![title("Leagues"), notice::history_buttons(None)]),
        mine,
        group("actions", ways_in),
        crate::ui::kit::announced("", restored),
        group("columns", vec![samples, super::link::paste_box()]),
    ])
}

fn shelf_view(shelf: &Shelf) -> View {
    let Some(league) = shelf.league() else { return safety::unreadable(shelf) };
    let size = format!(
        "{} · {} · {}",
        league.about().title,
        number::counted(league.players.len(), "player"),
        number::counted(league.game_count(), "game")
    );
    let status = if sample::is_sample(league) { Some("Made up.".to_owned()) } else { safety::backup_status(&shelf.id) };
    let lines = vec![span("strong", &league.name), span("hint", &size), span("hint", &status.unwrap_or_default())];
    link_to("card shelf", &route::league(&shelf.id), all(lines), false)
}

fn sample_button(rules: Rules) -> View {
    button("", rules.about().title, move || {
        let id = sample::id(&rules);
        if state::stored_league(&id).is_some() {
            state::go(&route::league(&id));
        } else if let Ok(league) = sample::league(rules.clone(), clock::today()) {
            let _ = state::change_library(|library| library.add(league, library::Origin::New, "opening the sample"));
            state::go(&route::league(&id));
        }
    })
}

pub fn new_league() -> View {
    let form = Form::in_tab("new", settings::defaults());
    let systems = [
        ("jdpr", "Diplomacy: JDPR, with YARS beside it"),
        ("ladder", "Ladder: four ranks, and points from a chart"),
        ("zone", "Zone rated room: Elo for any game, with teams"),
        ("backgammon", "Backgammon: the FIBS formula"),
    ];
    let more = settings::of_chosen_system(form);
    let rules = form
        .field("system", "Rules")
        .hint("The settings can be changed later, but the kind of rules cannot.")
        .choices("stacked", &systems);
    let create = move || {
        let mut reader = form.reader();
        let rules = Rules::all()[reader.choice("system", &systems.map(|(key, _)| key))].clone();
        let mut league = League::new(library::new_id(), String::new(), settings::read(&mut reader, &rules));
        if let Err(fault) = league.set_name(&form.get("name")) {
            reader.refuse("name", &fault.to_string());
        }
        let league = reader.finish(league)?;
        form.clear();
        keep::add(league, library::Origin::New, "The league is ready.");
        Some(())
    };
    let fields = vec![form.field("name", "League name").text(), rules, more];
    all(vec![title("Start a league"), group("card slim", vec![submittable(form, fields, "Start the league", create)])])
}
