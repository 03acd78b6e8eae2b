//! Naming a season, changing it, or deleting it.

use leptos::prelude::*;

use super::editing::{Editing, Save};
use crate::browser::address;
use crate::league::season::Season;
use crate::model::name;
use crate::ui::app::Query;
use crate::ui::app::route::Tab;
use crate::ui::components::{Form, Input, Problem, Resumed, Submittable};
use crate::ui::league::NoSuchTab;
use crate::ui::league::season::{DayInputs, ScoringInputs, SeasonFields};

/// A new season starts with the fields that are in the address.
#[component]
pub fn SeasonSettings(name: Option<String>) -> impl IntoView {
    let editing @ Editing { opened, .. } = Editing::here();
    let (league, fragment) = (opened.league(), address::fragment());
    let mut texts = match name.as_deref().map(|name| league.season_called(name)) {
        None => Query::split(&fragment).1,
        Some(Some(season)) => SeasonFields::texts_of(season),
        Some(None) => return view! { <NoSuchTab /> }.into_any(),
    };
    texts.set("name", name.as_deref().unwrap_or_default());
    let (form, old) = (Form::in_tab_from(&fragment, texts), StoredValue::new(name));
    let (fields, games) = (SeasonFields::new(form), league.about().games);
    let name = form.field("name", "", |typed| match name::tidy(typed) {
        name if name.is_empty() => Err(Problem::Unfinished("Enter a name, such as Spring 2027.".to_owned())),
        name => Ok(name),
    });
    let on_submit = Callback::new(move |()| {
        let (season, old) = (Season { name: name.get()?, ..fields.season()? }, old.get_value());
        let shown = name::isolated(&season.name);
        let save = Save::new(format!("saving the season {shown}"), format!("{shown} is saved."));
        let save = save.blaming(*name).then(opened.address(&Tab::Season(Some(season.name.clone()))));
        editing.save(save, &|league| league.put_season(old.as_deref(), season.clone()))?;
        form.clear();
        Some(())
    });
    let delete = old.get_value().map(|old| {
        let delete = move |_| {
            let shown = name::isolated(&old);
            let save = Save::new(format!("deleting the season {shown}"), format!("{shown} is deleted. Its games stay."));
            editing.save(save.then(opened.address(&Tab::Season(None))), &|league| league.delete_season(&old));
        };
        view! { <div class="actions"><button type="button" class="danger" on:click=delete>"Delete this season"</button></div> }
    });
    view! {
        <section class="card slim">
            <h2>{if delete.is_some() { "Change this season" } else { "Name a season or tournament" }}</h2>
            <Submittable form label="Save the season" on_submit>
                <Resumed form />
                <Input field=name label="Name" />
                <DayInputs fields />
                <ScoringInputs fields games />
                <p class="hint">"A season changes no rating. It travels in the league's link, and its winner shows on that player's page."</p>
            </Submittable>
            {delete}
        </section>
    }
    .into_any()
}
