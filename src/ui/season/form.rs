//! Naming a season, changing it, or deleting it.

use ladderbook::league::League;
use ladderbook::league::season::Season;
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::name;
use leptos::prelude::*;

use crate::browser::address;
use crate::ui::app::Query;
use crate::ui::app::route::Tab;
use crate::ui::components::{FieldError, Form, Input, Resumed, Submittable, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::league::frame::NoSuchTab;
use crate::ui::season::{DayInputs, ScoringInputs, SeasonFields, keys};

/// The form for a season. If another tab changes the season, edited fields keep their text and the others update.
#[component]
pub fn SeasonSettings(name: Option<String>) -> impl IntoView {
    let league_cx = EditorContext::current().league_cx;
    let fragment = address::fragment();
    let is_new = name.is_none();
    // If the season is renamed or deleted elsewhere, its form stays open, and Save explains what happened.
    let newest = Memo::new(move |last: Option<&Option<Season>>| {
        league_cx.league().season_called(name.as_deref()?).or(last.and_then(Option::as_ref)).cloned()
    });
    let draw = move |shown: Option<Season>| match shown {
        None if !is_new => view! { <NoSuchTab /> }.into_any(),
        shown => view! { <SeasonForm shown fragment=fragment.clone() /> }.into_any(),
    };
    remount(move || newest.get(), draw)
}

/// A new season's fields start with the values in the URL, or else with the league's usual rule.
#[component]
fn SeasonForm(shown: Option<Season>, fragment: String) -> impl IntoView {
    let editor_cx @ EditorContext { league_cx, .. } = EditorContext::current();
    let league = league_cx.league();
    let old = shown.as_ref().map(|season| season.name.clone());
    let usual = || SeasonFields::texts_of_rule(&league.usual_season(Day::FIRST, Day::LAST));
    let in_address = Some(Query::split(&fragment).1).filter(|fields| !fields.is_empty());
    let mut texts = shown.as_ref().map_or_else(|| in_address.unwrap_or_else(usual), SeasonFields::texts_of);
    texts.set(&keys::NAME, old.as_deref().unwrap_or_default());
    let form = Form::in_tab_from(&fragment, texts);
    let fields = SeasonFields::new(form);
    let games = league.system_info().games;
    let name = form.field(&keys::NAME, "", |typed| match name::tidy(typed) {
        name if name.is_empty() => Err(FieldError::Unfinished("Enter a name, such as Spring 2027.".to_owned())),
        name => Ok(name),
    });
    let on_submit = Callback::new(move |()| {
        let season = Season { name: name.get()?, ..fields.season()? };
        let edit = |league: &mut League| match &shown {
            Some(shown) => {
                let newest = league.season_called(&shown.name).ok_or(ValidationError::SeasonGone)?;
                league.put_season(Some(&shown.name), newest.with_edits(shown, &season))
            }
            None => league.put_season(None, season.clone()),
        };
        let shown = name::isolated(&season.name);
        let save = SaveOptions::new(format!("saving the season {shown}"), format!("{shown} is saved."));
        let save = save.attributed_to(*name).then(league_cx.address(&Tab::Season(Some(season.name.clone()))));
        editor_cx.save(save, &edit)?;
        form.clear();
        Some(())
    });
    let delete = old.map(|old| {
        let delete = move |_| {
            let shown = name::isolated(&old);
            let save = SaveOptions::new(format!("deleting the season {shown}"), format!("{shown} is deleted. Its games stay."));
            editor_cx.save(save.then(league_cx.address(&Tab::Season(None))), &|league| league.delete_season(&old));
        };
        view! { <div class="actions"><button type="button" class="danger" on:click=delete>"Delete this season"</button></div> }
    });
    view! {
        <section class="card slim">
            <h2>{if delete.is_some() { "Change this season" } else { "Name a season" }}</h2>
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
}
