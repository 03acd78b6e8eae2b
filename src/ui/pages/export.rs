//! Downloading a league as CSV.

use leptos::prelude::*;

use crate::browser::files;
use crate::formats::export;
use crate::league::League;
use crate::model::day::Day;
use crate::ui::keeper::Editing;

/// A card of the league's Manage tab.
#[component]
pub fn Export() -> impl IntoView {
    let Editing { keeper, opened } = Editing::here();
    let offer = move |label: &'static str, write: fn(&League, Day) -> String| {
        let download = move |_| {
            let (league, day) = (opened.league(), opened.day());
            if files::download(&format!("{} {label} {day}", league.name), "csv", &write(&league, day)).is_err() {
                keeper.tell("The browser refused the download.");
            }
        };
        view! { <button type="button" on:click=download>"Export "{label}</button> }
    };
    view! {
        <section class="card">
            <h2>"Export"</h2>
            <p class="hint">
                "CSV files for Excel or any spreadsheet. The players file has what each player opened with: "
                "import it and the log under the same settings, and the standings are the same."
            </p>
            <div class="actions">
                {offer("standings", export::standings)}
                {offer("log", |league, _| export::log(league))}
                {offer("players", |league, _| export::players(league))}
            </div>
        </section>
    }
}
