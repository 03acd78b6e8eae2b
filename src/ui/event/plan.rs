//! Starting a tournament from the people who are ticked.

use ladderbook::league::season::Season;
use ladderbook::league::tournament::{Format, Terms, Tournament};
use ladderbook::model::game::EntryKind;
use ladderbook::model::name::{self, Name};
use ladderbook::model::number::counted;
use ladderbook::model::range::Range;
use ladderbook::pairing::tournament::{Setup, TournamentPlan, table_size};
use ladderbook::systems::board::Scoring;
use leptos::prelude::*;

use super::context::EventContext;
use crate::ui::app::Query;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::{Checkbox, Choices, Field, Form, Input, InputMode, Select, choices};
use crate::ui::context::editor::SaveOptions;
use crate::ui::context::league::LeagueContext;

/// The number of rounds that is suggested for Diplomacy boards.
const BOARD_ROUNDS: u32 = 3;
const TEAM_SIZE: Range = Range::whole(1.0, 20.0);
/// Each format's key, its label and what it does.
const FORMATS: [[&str; 3]; 3] = [
    ["swiss", "Swiss", "Everyone plays every round, against someone on the same score."],
    ["robin", "Round robin", "Everyone plays everyone."],
    ["knockout", "Knockout", "Whoever loses is out. The top seeds meet last."],
];

pub fn new_tournament_href(league_cx: LeagueContext) -> String {
    format!("{}?event=tournament", league_cx.href(&Tab::Play(Some(PlayView::Here))))
}

#[derive(Clone, Copy)]
pub struct PlanFields {
    event_cx: EventContext,
    pub event: Field<String>,
    name: Field<String>,
    format: Field<String>,
    rounds: Field<Option<f64>>,
    is_double: Field<bool>,
    has_third_place: Field<bool>,
    team_size: Field<f64>,
    scoring: Field<Scoring>,
    best: Field<Option<f64>>,
}

impl PlanFields {
    pub fn new(event_cx: EventContext) -> Self {
        let form = Form::in_address(Query::default());
        Self {
            event_cx,
            event: form.text("event", "night"),
            name: form.text("name", ""),
            format: form.text("format", FORMATS[0][0]),
            rounds: form.optional_number("rounds", "", Tournament::ROUNDS),
            is_double: form.flag("double", false),
            has_third_place: form.flag("third", false),
            team_size: form.number("team", "1", TEAM_SIZE),
            scoring: form.choice("scoring", Scoring::default().key(), |key| Scoring::parse(key).ok()),
            best: form.optional_number("best", "", Season::COUNT),
        }
    }

    pub fn is_tournament(self) -> bool {
        self.event.text() == "tournament"
    }

    pub fn use_teams_of(self, size: usize) {
        self.event.set("tournament");
        self.team_size.set(&size.to_string());
    }

    fn format(self) -> Format {
        match self.format.text().as_str() {
            _ if matches!(self.event_cx.game(), EntryKind::Diplomacy(_)) => Format::Boards,
            "robin" => Format::RoundRobin { is_double: self.is_double.is_on() },
            "knockout" => Format::Knockout { has_third_place: self.has_third_place.is_on() },
            _ => Format::Swiss,
        }
    }

    /// The people who are ticked, in teams. The last team may be short.
    fn entrants(self) -> Vec<Vec<Name>> {
        let names = Vec::from_iter(self.event_cx.evening().present.iter().filter_map(|name| Name::new(name).ok()));
        names.chunks(self.team_size.get().unwrap_or(1.0) as usize).map(<[Name]>::to_vec).collect()
    }

    fn usual_name(self) -> String {
        let kind = if self.format() == Format::Boards { "Tournament" } else { self.format().name() };
        format!("{kind} of {}", self.event_cx.editor_cx.library_cx.today().long_format())
    }

    fn usual_rounds(self) -> u32 {
        if self.format() == Format::Boards { BOARD_ROUNDS } else { Setup::usual_rounds(self.entrants().len()) }
    }

    /// The tournament that these fields describe, or why it cannot start.
    fn plan(self) -> Result<TournamentPlan, String> {
        let (event_cx, format, entrants) = (self.event_cx, self.format(), self.entrants());
        let unread = || "Correct the number above.".to_owned();
        let team_size = self.team_size.get().ok_or_else(unread)? as usize;
        if let Some(short) = entrants.last().filter(|team| team.len() < team_size) {
            return Err(format!("Tick {} more, to complete the last team.", team_size - short.len()));
        }
        let mut terms = Terms::new(format, event_cx.editor_cx.library_cx.today());
        if format.has_set_rounds() {
            terms.rounds = self.rounds.get().ok_or_else(unread)?.map_or(self.usual_rounds(), |rounds| rounds as u32);
        }
        terms.game_kind = event_cx.game_kind();
        if let EntryKind::Match(game) = event_cx.game() {
            terms.length = game.length.into();
            terms.first_move = event_cx.first_move();
        } else {
            terms.scoring = self.scoring.get().unwrap_or_default();
            terms.best = self.best.get().ok_or_else(unread)?.map(|best| best as u32);
        }
        let name =
            Some(name::tidy(&self.name.text())).filter(|name| !name.is_empty()).unwrap_or_else(|| self.usual_name());
        let plan = TournamentPlan { name, terms, tables: event_cx.evening().table_limit, entrants };
        event_cx.editor_cx.league_cx.league().check_plan(&plan).map(|()| plan).map_err(|refusal| refusal.to_string())
    }
}

#[component]
pub fn PlanInputs(plan: PlanFields) -> impl IntoView {
    let games = untrack(|| plan.event_cx.editor_cx.league_cx.league()).system_info().games;
    let format = Memo::new(move |_| plan.format());
    let hint = Signal::derive(move || {
        FORMATS.into_iter().find(|[key, ..]| *key == plan.format.text()).map(|[.., hint]| hint.to_owned())
    });
    let teams = move || {
        let team =
            |team: Vec<Name>| view! { <li><bdi>{Vec::from_iter(team.iter().map(Name::text)).join(" + ")}</bdi></li> };
        (plan.team_size.get()? > 1.0).then(|| {
            view! { <p class="hint">"Teams are made in the order of ticking."</p><ul class="people">{plan.entrants().into_iter().map(team).collect_view()}</ul> }
        })
    };
    let scorings = choices(Scoring::ALL.map(|scoring| (scoring.key(), scoring.name())));
    view! {
        {(!games.board).then(|| view! { <Choices field=plan.format label="Format" options=choices(FORMATS.map(|[key, label, _]| (key, label))) hint /> })}
        <Input field=plan.name label="Name" placeholder=Signal::derive(move || plan.usual_name()) />
        <div class="row">
            <Show when=move || format.get().has_set_rounds()>
                <Input field=plan.rounds label="Rounds" placeholder=Signal::derive(move || plan.usual_rounds().to_string()) typing=InputMode::Whole />
            </Show>
            {games.teams.then(|| view! { <Input field=plan.team_size label="Players in a team" typing=InputMode::Whole /> })}
            {games.board.then(|| view! { <Input field=plan.best label="Boards that count" placeholder="All" typing=InputMode::Whole /> })}
        </div>
        {games.board.then(|| view! { <Select field=plan.scoring label="Scoring" options=scorings /> })}
        {teams}
        <Show when=move || matches!(format.get(), Format::RoundRobin { .. })><Checkbox field=plan.is_double label="Everyone meets twice" /></Show>
        <Show when=move || format.get().is_knockout()><Checkbox field=plan.has_third_place label="Play for third place" /></Show>
    }
}

#[component]
pub fn Start(plan: PlanFields) -> impl IntoView {
    let event_cx = plan.event_cx;
    let league_cx = event_cx.editor_cx.league_cx;
    let ready = Memo::new(move |_| plan.plan());
    let label = move || {
        let Ok(setup) = ready.read().as_ref().map(TournamentPlan::setup).map_err(drop) else {
            return "Start".to_owned();
        };
        format!(
            "Start: {}, {}",
            counted(setup.round_count() as usize, "round"),
            counted(setup.game_count(table_size(&event_cx.game())), "game")
        )
    };
    let start = move |_| {
        let Ok(plan) = ready.get() else { return };
        let name = name::isolated(&plan.name);
        let address = league_cx.address(&Tab::Tournament(league_cx.league().id_for(&plan), None));
        let save = SaveOptions::new(format!("starting {name}"), format!("{name} has started.")).then(address);
        if event_cx.editor_cx.save(save, &|league| league.start_tournament(&plan)).is_some()
            && event_cx.evening().tables.is_empty()
        {
            // The ticks were for the tournament, and no club night has begun.
            event_cx.change(|evening, _| evening.present.clear());
        }
    };
    view! {
        <p class="hint" role="status">{move || ready.get().err().unwrap_or("Entrants are seeded by rating. You can change that before the first result.".to_owned())}</p>
        <button type="button" class="primary" data-once disabled=move || ready.read().is_err() on:click=start>{label}</button>
    }
}
