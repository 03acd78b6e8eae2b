//! The parts of Home that need the library: the leagues in this browser, and the ways to bring in another.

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
use crate::browser::recent::{self, RecentLink};
use crate::ui::app::{go, route};
use crate::ui::backups::restore::Choose;
use crate::ui::backups::{BackupButton, Unreadable};
use crate::ui::components::remount;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::undo::UndoRedo;
use crate::ui::own::OwnRecord;
use crate::ui::own::ongoing::InProgress;

pub fn other_ways() -> AnyView {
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
        <section>
            <h2>"Bring in a league"</h2>
            <div class="actions">
                <a class="button" href=route::IMPORT>"Import a spreadsheet"</a>
                <a class="button" href=route::LIVE>"Go live with a Google Sheet"</a>
                <label class="button"><input type="file" class="unseen" on:change=restore />"Restore a backup"</label>
                <Show when={move || library_cx.leagues().len() > 1}><BackupButton /></Show>
            </div>
            {remount(move || restored.get(), question)}
            <UndoRedo of_any_kind=true />
            <div class="columns">
                <PasteBox />
                <section class="card">
                    <h2>"Look at a sample"</h2>
                    <p class="hint">"Made-up players and games, to try things on."</p>
                    <div class="actions">{Rules::all().map(|rules| view! { <Sample rules /> })}</div>
                </section>
            </div>
        </section>
    }
    .into_any()
}

pub fn leagues() -> AnyView {
    let library_cx = LibraryContext::current();
    let card = move |league: Arc<League>| {
        let status = library_cx.stored_league(&league.id).and_then(|stored| match stored.local_state.followed_to {
            _ if sample::is_untouched(&league) => Some("made up".to_owned()),
            Some(day) => Some(format!("following, as of {}", day.long_format())),
            None => (stored.not_backed_up() != Default::default()).then(|| "not backed up".to_owned()),
        });
        let own = OwnRecord::of(Arc::clone(&league), library_cx.today());
        let facts = match &own {
            Some(own) => vec![own.summary()],
            None => vec![counted(league.members().count(), "player"), counted(league.game_count(), "game")],
        };
        let about = facts.into_iter().chain(status).collect::<Vec<_>>().join(" · ");
        view! {
            <li data-colour=league.look.colour.key()>
                <LinkCard href=route::league(&league.id) name=league.name.clone() about emoji=league.look.emoji.clone() />
            </li>
            {own.map(|own| view! { <InProgress league=own.league /> })}
        }
    };
    let unreadable =
        move || library_cx.stored_leagues().into_iter().filter(|stored_league| stored_league.league().is_none());
    let ids = Memo::new(move |_| library_cx.leagues().iter().map(|league| league.id.clone()).collect::<Vec<_>>());
    view! {
        <Show when=move || !library_cx.stored_leagues().is_empty()>
            <section>
                <h2 class="unseen">"Your leagues"</h2>
                <ul class="doors">{move || library_cx.leagues().into_iter().map(card).collect_view()}</ul>
                <For each=unreadable key=|stored_league| stored_league.id.clone() let:stored_league><Unreadable stored_league /></For>
            </section>
        </Show>
        {move || view! { <LatelyOpened stored=ids.get() /> }}
    }
    .into_any()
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

#[component]
fn LinkCard(href: String, name: String, about: String, #[prop(optional)] emoji: String) -> impl IntoView {
    view! {
        <a class="door" href=href>
            <span class="emoji" aria-hidden="true">{emoji}</span>
            <span><bdi class="strong">{name}</bdi>" "<span class="small">{about}</span></span>
        </a>
    }
}

/// Lists recently opened links. It leaves out the league ids in `stored`, which are already listed above it.
#[component]
fn LatelyOpened(stored: Vec<String>) -> impl IntoView {
    let links = RwSignal::new(recent::list().into_iter().filter(|link| !stored.contains(&link.id)).collect::<Vec<_>>());
    let door = move |RecentLink { id, name, system, day, fragment }| {
        let label = format!("Forget {name}");
        let forget = move |_| {
            recent::forget(&id);
            links.write().retain(|link| link.id != id);
        };
        view! {
            <li>
                <LinkCard href=fragment name about=format!("{system} · as of {}", day.long_format()) />
                <button type="button" class="quiet" aria-label=label on:click=forget>"Forget"</button>
            </li>
        }
    };
    view! {
        <Show when=move || !links.read().is_empty()>
            <section>
                <h2>"Lately opened"</h2>
                <ul class="doors">{move || links.get().into_iter().map(door).collect_view()}</ul>
            </section>
        </Show>
    }
}
