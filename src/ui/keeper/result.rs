//! The screen on which a keeper accepts a result that a member has sent.

use std::sync::Arc;

use leptos::prelude::*;

use super::context::Keeper;
use super::editing::Save;
use super::entry::DraftEffect;
use super::share::LinkTools;
use super::toast::on_day;
use crate::browser::address;
use crate::league::doubts::Doubt;
use crate::league::{Draft, League};
use crate::model::name::{self, Name};
use crate::systems::Rules;
use crate::ui::app::route;
use crate::ui::components::{Title, afresh};

#[component]
pub fn AcceptResult(league_id: String, league_name: String, rules: Rules, draft: Draft) -> impl IntoView {
    let (keeper, title) = (Keeper::here(), format!("A result for {league_name}"));
    let (words, day, note) = (draft.describe(&rules), draft.entry.date.spelled(), draft.entry.note.clone());
    // A league that was imported afresh has a new id, so its name will do.
    let destination = move || {
        let is_namesake = |league: &Arc<League>| league.name == league_name && league.rules.key() == rules.key();
        keeper.league(&league_id).or_else(|| keeper.leagues().into_iter().find(is_namesake))
    };
    let (draft, strangers) = (RwSignal::new(draft), RwSignal::new(Vec::new()));
    let choose = move || {
        draft.track();
        strangers.track();
        destination()
    };
    let decide = move |league: Option<Arc<League>>| match league {
        Some(league) => view! { <Decision league draft strangers /> }.into_any(),
        None => view! { <Elsewhere /> }.into_any(),
    };
    view! {
        <Title text=title />
        <p class="intro">"Anyone can make a link like this. Check who sent it."</p>
        <section class="card slim">
            <h2>{words}</h2>
            <p>{day}</p>
            {(!note.is_empty()).then(|| view! { <p class="note" dir="auto">{note}</p> })}
            {afresh(choose, decide)}
        </section>
    }
}

#[component]
fn Elsewhere() -> impl IntoView {
    view! {
        <p class="strong">"That league is not kept in this browser."</p>
        <p>"Send this link to the keeper. If that is you, open it where you keep the league, or paste it there under Leagues."</p>
        <LinkTools noun="result link" url=Signal::stored(Ok(address::base() + &address::fragment())) />
    }
}

/// `strangers` are names that the keeper has said are new, though each is near a player's.
#[component]
fn Decision(league: Arc<League>, draft: RwSignal<Draft>, strangers: RwSignal<Vec<Name>>) -> impl IntoView {
    let (keeper, table) = (Keeper::here(), route::league(&league.id));
    let settled = |why: String| {
        view! { <p class="provenance">{why}</p><div class="actions"><a class="button" href=table.clone()>"See the table"</a></div> }.into_any()
    };
    if league.position_of(draft.read().entry.id).is_some() {
        return settled("You have already accepted this result. It is in the log.".to_owned());
    }
    let prepared = match league.prepare(&draft.read()) {
        Ok(prepared) => prepared,
        Err(refusal) => return settled(format!("This result cannot be accepted. {refusal}")),
    };
    let near = league.doubts_of_names(&prepared.names, None).into_iter().find_map(|doubt| match doubt {
        Doubt::NearName { typed, known } if !strangers.read().contains(&typed) => Some((typed, known)),
        _ => None,
    });
    if let Some((typed, known)) = near {
        return view! { <NearName typed known draft strangers /> }.into_any();
    }
    let (is_repeat, date) = (league.copies_of(&prepared) > 0, prepared.entry.date);
    let doubts = [
        is_repeat.then_some("The log already has this very game on this day. Both players may have sent it."),
        (date > keeper.today().plus_days(1)).then_some("This game is dated on a day that has not come yet."),
        league.doubt_of_day(date, keeper.today()).map(|_| "This game is dated a very long time ago. Check the year."),
    ];
    let (effect, then) = (view! { <DraftEffect league=&league draft=&prepared /> }, table.clone());
    let accept = move |_| {
        let words = prepared.describe(&league.rules);
        let save = Save::new(format!("accepting “{words}”"), format!("Accepted: {words}{}", on_day(date)));
        keeper.save(&league.id, save.then(then.clone()), &|league| league.record(prepared.clone()));
    };
    view! {
        {effect}
        {doubts.into_iter().flatten().map(|doubt| view! { <p class="provenance">{doubt}</p> }).collect_view()}
        <div class="actions">
            <button type="button" class:primary=!is_repeat on:click=accept>{if is_repeat { "Accept it as another game" } else { "Accept" }}</button>
            <a class="button" href=table>"Not now"</a>
        </div>
    }
    .into_any()
}

#[component]
fn NearName(typed: Name, known: Name, draft: RwSignal<Draft>, strangers: RwSignal<Vec<Name>>) -> impl IntoView {
    let ([new, old], stranger) = ([&typed, &known].map(|name| name::isolated(name.text())), typed.clone());
    let replace =
        move |_| draft.write().names.iter_mut().filter(|name| **name == typed).for_each(|name| *name = known.clone());
    view! {
        <div class="notice warning doubt">
            <p class="strong">{format!("There is no {new} yet. Is this {old}?")}</p>
            <div class="actions">
                <button type="button" on:click=replace>{format!("Use {old}")}</button>
                <button type="button" on:click=move |_| strangers.write().push(stranger.clone())>{format!("No, {new} is a new player")}</button>
            </div>
        </div>
    }
}
