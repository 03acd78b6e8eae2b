//! Downloading a league as a workbook or as CSV.

use ladderbook::formats::export;
use ladderbook::formats::export::ExportTable;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files;
use crate::ui::app::chunks;
use crate::ui::context::editor::EditorContext;
use crate::ui::import::workbooks;

const REFUSED: &str = "The browser refused the download.";
const NOT_DOWNLOADED: &str =
    "The part of Ladderbook that writes workbooks could not be downloaded. Check your connection, or export CSV.";

/// The Export card in the league's Settings.
#[component]
pub fn Export() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let is_writing = RwSignal::new(false);
    let workbook = move |_| {
        let league = league_cx.league();
        let day = league_cx.day();
        is_writing.set(true);
        spawn_local(async move {
            let cause = || if chunks::is_outdated() { chunks::OUTDATED } else { NOT_DOWNLOADED }.to_owned();
            let write = workbooks::WRITE.load().await.ok_or_else(cause);
            let save = |bytes: Vec<u8>| {
                files::download_bytes(&format!("{} {day}", league.name), "xlsx", &bytes).map_err(|_| REFUSED.to_owned())
            };
            if let Err(cause) = write.and_then(|write| write(&league, day)).and_then(save) {
                library_cx.show_message(cause);
            }
            is_writing.try_set(false);
        });
    };
    let csv = move |label: &'static str, table: fn(&League, Day) -> ExportTable| {
        let download = move |_| {
            let league = league_cx.league();
            let day = league_cx.day();
            if files::download(&format!("{} {label} {day}", league.name), "csv", &table(&league, day).csv()).is_err() {
                library_cx.show_message(REFUSED);
            }
        };
        view! { <button type="button" on:click=download>"Export "{label}</button> }
    };
    view! {
        <section class="card">
            <h2>"Export"</h2>
            <p class="hint">
                "The workbook has the standings, the log, and what each player opened with. The other three are its "
                "sheets as CSV. Import the workbook, or the log and the players, to get a new league with the same "
                "games, players, seasons and settings. It cannot be merged with copies of this one: for that, keep a backup."
            </p>
            <div class="actions">
                <button type="button" disabled=is_writing on:click=workbook>"Export workbook"</button>
                {csv("standings", export::standings)}
                {csv("log", |league, _| export::log(league))}
                {csv("players", |league, _| export::players(league))}
            </div>
        </section>
    }
}
