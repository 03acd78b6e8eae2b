//! The leagues in this browser, and the ways to get another.

use std::sync::Arc;

use ladderbook::league::{League, sample};
use ladderbook::model::number::counted;
use ladderbook::systems::Rules;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::paste::PasteBox;
use crate::browser::files;
use crate::browser::library::BackupState;
use crate::ui::app::{go, route};
use crate::ui::backups::restore::Choose;
use crate::ui::backups::{BackupButton, Unreadable, backup_status};
use crate::ui::components::{Title, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::context::undo::UndoRedo;

pub fn screen() -> AnyView {
    let library_cx = LibraryContext::current();
    // The leagues in a restored backup that are already stored here, or the reason that the backup was refused.
    let restored = RwSignal::new(Ok::<Vec<Arc<League>>, String>(Vec::new()));
    let restore = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Clear the input, or choosing the same file again would fire no event.
        input.set_value("");
        spawn_local(async move {
            let bytes = files::read(&file).await.map_err(|error| error.to_string());
            restored.try_set(
                bytes.and_then(|bytes| untrack(|| library_cx.restore(&bytes)).map_err(|error| error.to_string())),
            );
        });
    };
    let question = move |waiting: Result<Vec<Arc<League>>, String>| match waiting {
        Ok(leagues) => view! { <Choose leagues /> }.into_any(),
        Err(refusal) => view! { <p class="fault" role="alert">{refusal}</p> }.into_any(),
    };
    view! {
        <Title text="Leagues" />
        <LeagueList />
        <div class="actions">
            <a class="button primary" href=route::NEW_LEAGUE>"Start a league"</a>
            <a class="button" href=route::IMPORT>"Import a spreadsheet"</a>
            <label class="button"><input type="file" class="unseen" on:change=restore />"Restore a backup"</label>
            <Show when={move || library_cx.leagues().len() > 1}><BackupButton /></Show>
        </div>
        {remount(move || restored.get(), question)}
        <UndoRedo of_any_kind=true />
        <div class="columns">
            <section class="card">
                <h2>"Look at a sample"</h2>
                <p class="hint">"Made-up players and games, to try things on."</p>
                <div class="actions">{Rules::all().map(|rules| view! { <Sample rules /> })}</div>
            </section>
            <PasteBox />
        </div>
    }
    .into_any()
}

#[component]
fn LeagueList() -> impl IntoView {
    let library_cx = LibraryContext::current();
    let card = move |league: Arc<League>| {
        let [players, games] = [counted(league.players.len(), "player"), counted(league.game_count(), "game")];
        let status = if sample::is_untouched(&league) {
            Some("Made up.".to_owned())
        } else {
            library_cx.stored_league(&league.id).map(|stored_league| match stored_league.local_state.followed_to {
                Some(day) => format!("Following, as of {}.", day.long_format()),
                None => backup_status(&stored_league),
            })
        };
        view! {
            <a class="card shelf" href=route::league(&league.id)>
                <bdi class="strong">{league.name.clone()}</bdi>
                <span class="hint">{format!("{} · {players} · {games}", league.system_info().title)}</span>
                <span class="hint">{status}</span>
            </a>
        }
    };
    let unreadable =
        move || library_cx.stored_leagues().into_iter().filter(|stored_league| stored_league.league().is_none());
    let none = || view! { <p class="empty">"No leagues in this browser yet. Start one, bring one in, or look at a sample."</p> };
    view! {
        <Show when=move || !library_cx.stored_leagues().is_empty() fallback=none>
            <div class="shelves">
                {move || library_cx.leagues().into_iter().map(card).collect_view()}
                <For each=unreadable key=|stored_league| stored_league.id.clone() let:stored_league><Unreadable stored_league /></For>
            </div>
        </Show>
    }
}

#[component]
fn Sample(rules: Rules) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let title = rules.system_info().title;
    let open = move |_| {
        // If an earlier sample has become a real league or is damaged, it keeps its id, and the new sample gets
        // another.
        let is_wanted = |league: &Arc<League>| sample::is_sample(league) && league.id.starts_with(&sample::id(&rules));
        let id = library_cx.leagues().into_iter().find(is_wanted).map(|league| league.id.clone()).or_else(|| {
            let league = sample::league(rules.clone(), library_cx.today()).ok()?;
            library_cx.change(|library| library.add(league, BackupState::New, "opening the sample")).ok()
        });
        id.inspect(|id| go(&route::league(id)));
    };
    view! { <button type="button" on:click=open>{title}</button> }
}
