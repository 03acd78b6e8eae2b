//! A pasted list of names: the box that reads it, and the form that adds its people to a league.

use ladderbook::league::{Player, name_list};
use ladderbook::model::name::{self, Name};
use ladderbook::model::number::{self, counted};
use ladderbook::systems::Rules;
use leptos::prelude::*;

use crate::ui::components::{Control, Field, FieldError, Form, Input, InputMode, RefusalOf, Submittable, Who};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;

/// The most names that the preview shows.
const PREVIEWED: usize = 60;

pub fn name_list_field(form: Form, rules: impl Fn() -> Rules + Send + Sync + 'static) -> Field<Vec<Player>> {
    form.field("players", "", move |text| {
        name_list::read(text, rules().system()).map_err(|refusal| FieldError::Wrong(refusal.to_string()))
    })
}

/// The box, and under it each name and rating as it was read. Within a league, it marks those who are new to it.
#[component]
pub fn NameListInput(field: Field<Vec<Player>>, label: &'static str) -> impl IntoView {
    let league_cx = use_context::<LeagueContext>();
    let preview = move || {
        let players = field.get().filter(|players| !players.is_empty())?;
        let league = league_cx.map(LeagueContext::league);
        let item = |player: &Player| {
            let is_new = league.as_ref().is_some_and(|league| league.find(player.name.text()).is_none());
            view! { <li><Who name=player.name.text() />{player.rating.map(|rating| view! { " "<b>{number::plain(rating)}</b> })}{is_new.then(|| view! { " "<span class="badge">"new"</span> })}</li> }
        };
        let rest =
            players.len().checked_sub(PREVIEWED + 1).map(|rest| view! { <li>{format!("and {} more", rest + 1)}</li> });
        Some(view! {
            <ul class="people" aria-label=counted(players.len(), "player")>{players.iter().take(PREVIEWED).map(item).collect_view()}{rest}</ul>
        })
    };
    let hint = "Paste or type one name on each line. If someone has a rating already, put it after their name.";
    view! { <Input field label hint placeholder="Ann\nBo 1650" typing=InputMode::Lines />{preview} }
}

/// Adds the listed people whom the league lacks. `on_done` then gets everyone's name, as the league spells it.
#[component]
pub fn PastedPlayers(
    form: Form,
    label: &'static str,
    #[prop(optional)] on_done: Option<Callback<Vec<Name>>>,
    /// With this, each line may be a team. It gets the teams' size, just before `on_done` runs.
    #[prop(optional_no_strip)]
    on_teams: Option<Callback<usize>>,
) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let read_teams = move |text: &str| name_list::read_teams(text, &league_cx.league());
    let list = form.field("players", "", move |text| {
        let players = match on_teams {
            None => name_list::read_for(text, &league_cx.league()),
            Some(_) => read_teams(text).map(|(players, _)| players),
        };
        players.map_err(|refusal| FieldError::Wrong(refusal.to_string()))
    });
    // Each listed name that may be a member's, with that member's name.
    let doubts = Memo::new(move |_| {
        let (league, listed) = (league_cx.league(), list.get().unwrap_or_default());
        let members: Vec<_> = listed.iter().filter_map(|player| league.find(player.name.text())).collect();
        let doubt = |player: Player| {
            let member = league.likely_member(&player.name, &members)?;
            Some([player.name, league.players[member].name.clone()])
        };
        listed.into_iter().filter_map(doubt).collect::<Vec<_>>()
    });
    let answers = form.field("doubts", "", move |answers| {
        let is_answered = |[typed, _]: &[Name; 2]| {
            [true, false].iter().any(|&is_same| answers.lines().any(|line| line == answer(typed, is_same)))
        };
        doubts
            .read()
            .iter()
            .all(is_answered)
            .then_some(())
            .ok_or(FieldError::Unfinished("Answer the questions above first.".to_owned()))
    });
    let on_submit = Callback::new(move |()| {
        let (listed, league) = (answers.get().and(list.get())?, league_cx.league());
        if listed.is_empty() {
            list.refuse("Enter at least one name.");
            return None;
        }
        let member = |typed: &Name| match doubts.get().into_iter().find(|[own, _]| own == typed) {
            Some([_, known]) => answers.has_line(&answer(typed, true)).then_some(known),
            None => league.find(typed.text()).map(|player| league.players[player].name.clone()),
        };
        let names = listed.iter().map(|player| member(&player.name).unwrap_or(player.name.clone())).collect();
        let (members, newcomers): (Vec<_>, Vec<_>) =
            listed.into_iter().partition(|player| member(&player.name).is_some());
        let kept =
            if members.iter().any(|member| member.rating.is_some()) { " Members keep their ratings." } else { "" };
        if !newcomers.is_empty() {
            let added = counted(newcomers.len(), "player");
            let save = SaveOptions::new(format!("adding {added}"), format!("Added {added}.{kept}"));
            editor_cx.save(save.attributed_to(*list), &|league| league.add_players(&newcomers, library_cx.today()))?;
        } else if on_done.is_none() {
            library_cx.show_message(format!("They are all in the league already.{kept}"));
        }
        if let (Some(on_teams), Ok((_, size @ 2..))) = (on_teams, read_teams(&list.text())) {
            on_teams.run(size);
        }
        form.clear();
        on_done.inspect(|on_done| on_done.run(names));
        Some(())
    });
    view! {
        <Submittable form label on_submit>
            <NameListInput field=list label="Names" />
            <For each=move || doubts.get() key=|[typed, _]| typed.text().to_owned() let:names><Doubt names answers=*answers /></For>
            <div class="field whole"><RefusalOf field=answers /></div>
        </Submittable>
    }
}

/// The line that records whether a typed name is the member's that it resembles.
fn answer(typed: &Name, is_same: bool) -> String {
    format!("{is_same} {}", typed.key())
}

#[component]
fn Doubt(names: [Name; 2], answers: Control) -> impl IntoView {
    let [typed, known] = names.each_ref().map(|name| name::isolated(name.text()));
    let button = |is_same: bool, label: String| {
        let [own, other] = [is_same, !is_same].map(|is_same| answer(&names[0], is_same));
        let line = own.clone();
        let choose = move |_| {
            answers.set_line(&other, false);
            answers.set_line(&own, true);
        };
        view! { <button type="button" aria-pressed=move || answers.has_line(&line).to_string() on:click=choose>{label}</button> }
    };
    view! {
        <div class="notice warning doubt">
            <p class="strong">{format!("Is {typed} the same person as {known}?")}</p>
            <div class="actions">{button(true, format!("Yes, use {known}"))}{button(false, format!("No, {typed} is new"))}</div>
        </div>
    }
}
