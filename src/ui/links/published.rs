//! The screen for a lasting address. It shows the newest version of the published file, or else the last good copy.

use std::sync::Arc;

use ladderbook::formats::published::{Address, PREFIX, Published, PublishedError, PublishedRoute};
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number::counted;
use ladderbook::text::excerpt;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::banner::ReadOnly;
use super::last_visit;
use crate::browser::published::{copies, fetch, url_of};
use crate::browser::{address, clock, dom, recent};
use crate::ui::components::{DeadEnd, Fold, Sentences, Title, remount};
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::context::toast::shown_day;
use crate::ui::links;
use crate::ui::links::published_file;

/// How long to wait for the host before showing the cached copy in the meantime.
const PATIENCE_MILLISECONDS: i32 = 1000;
const SKIPPED_LISTED: usize = 20;

#[derive(Clone, PartialEq)]
enum FetchState {
    Awaited,
    Given,
    Failed(PublishedError),
}

/// Loads one published file. Requests that finish after the screen has closed change nothing.
#[derive(Clone, Copy)]
struct PublishedLoader {
    /// The address, its file's URL, and its fragment.
    file: StoredValue<(Address, String, String)>,
    shown: RwSignal<Option<Arc<Published>>>,
    /// The day on which the file being shown was last fetched from the host.
    seen: RwSignal<Day>,
    answer: RwSignal<FetchState>,
}

impl PublishedLoader {
    fn ask(self) {
        self.answer.set(FetchState::Awaited);
        dom::later(PATIENCE_MILLISECONDS, move || spawn_local(self.fall_back()));
        spawn_local(async move {
            let outcome = self.show_newest().await;
            self.fall_back().await;
            self.answer.try_set(outcome.map_or_else(FetchState::Failed, |()| FetchState::Given));
        });
    }

    async fn show_newest(self) -> Result<(), PublishedError> {
        let Some((address, url, _)) = self.file.try_get_value() else { return Ok(()) };
        let bytes = fetch(&url).await?;
        let newest = published_file::read(&address, &url, &bytes).await?;
        // Show the league even if the browser cannot cache the file.
        let _ = copies::keep(&url, &bytes, clock::today()).await;
        self.show(newest, clock::today());
        Ok(())
    }

    async fn fall_back(self) {
        let is_wanted = || self.shown.try_with_untracked(Option::is_none) == Some(true);
        if let Some((address, url, _)) = self.file.try_get_value().filter(|_| is_wanted())
            && let Some(copies::CachedFile { bytes, seen }) = copies::last(&url).await
            && let Ok(copy) = published_file::read(&address, &url, &bytes).await
            && is_wanted()
        {
            self.show(copy, seen);
        }
    }

    fn show(self, published: Published, seen: Day) {
        let (Some((_, _, home)), league) = (self.file.try_get_value(), &published.league) else { return };
        recent::remember(&league.id, &league.name, league.system_info().title, seen, &home);
        self.seen.set(seen);
        // Update only if the file has changed, so that the reader's screen is not reset.
        if self.shown.read_untracked().as_deref() != Some(&published) {
            self.shown.set(Some(Arc::new(published)));
        }
    }

    fn file_name(self) -> String {
        excerpt(&self.file.read_value().0.file_name())
    }
}

/// The screen at `#/at/<address>`.
pub fn screen(text: &str) -> AnyView {
    let (address, url) = match Address::parse(text).and_then(|address| url_of(&address).map(|url| (address, url))) {
        Ok(file) => file,
        Err(fault) => {
            return view! { <DeadEnd heading="This address cannot be opened" cause=fault.to_string() /> }.into_any();
        }
    };
    if let Some(rest) = address::fragment().strip_prefix(PREFIX) {
        address::replace(&PublishedRoute::of(rest).fragment());
    }
    let home = format!("{PREFIX}{text}");
    let reader = PublishedLoader {
        file: StoredValue::new((address, url, home.clone())),
        shown: RwSignal::new(None),
        seen: RwSignal::new(clock::today()),
        answer: RwSignal::new(FetchState::Awaited),
    };
    reader.ask();
    published_file::on_return(move || {
        if reader.answer.get_untracked() != FetchState::Awaited {
            reader.ask();
        }
    });
    let draw = move |shown: Option<Arc<Published>>| {
        let Some(shown) = shown else { return view! { <Nothing reader /> }.into_any() };
        let league = Signal::stored(Arc::new(shown.league.clone()));
        let day = Memo::new(move |_| shown_day(&league.get(), reader.seen.get()));
        let news = last_visit::news(&shown.league.id, day.get(), &home);
        let banner = move || view! { <Banner reader /><Skipped shown />{news()} }.into_any();
        links::read_only(LeagueContext::new(league, day.into(), &home, LeagueSource::Snapshot), banner)
    };
    remount(move || reader.shown.get(), draw).into_any()
}

/// The loading or error screen, shown while there is neither a fetched file nor a cached copy.
#[component]
fn Nothing(reader: PublishedLoader) -> impl IntoView {
    move || {
        match reader.answer.get() {
        FetchState::Failed(fault) => view! {
            <Title text=format!("{} cannot be opened", reader.file_name()) />
            <p class="intro" role="alert">{fault.to_string()}" This browser has no earlier copy of it."</p>
            <div class="actions">
                <button type="button" class="primary" on:click=move |_| reader.ask()>"Try again"</button>
            </div>
            {fault.for_keeper().map(|question| view! { <Fold summary="If you are the keeper"><p class="asked">{question.clone()}</p></Fold> })}
        }
        .into_any(),
        _ => view! { <p class="loading" role="status">{format!("Fetching {}…", reader.file_name())}</p> }.into_any(),
    }
    }
}

#[component]
fn Banner(reader: PublishedLoader) -> impl IntoView {
    let latest = latest_result(&LeagueContext::current().league());
    let has_failed = Signal::derive(move || matches!(reader.answer.get(), FetchState::Failed(_)));
    let heading = Signal::derive(move || match reader.answer.get() {
        FetchState::Given => latest.clone(),
        _ => format!("Copy seen on {}", reader.seen.get().long_format()),
    });
    let hint = move || match reader.answer.get() {
        FetchState::Awaited => "Looking for a newer one…".to_owned(),
        FetchState::Given => "This address stays current.".to_owned(),
        FetchState::Failed(fault) => format!("The newest {} cannot be shown. {fault}", reader.file_name()),
    };
    view! {
        <ReadOnly heading is_warning=has_failed>
            <p class="hint" role="status">{hint}</p>
            <Show when=move || has_failed.get()>
                <button type="button" class="quiet" on:click=move |_| reader.ask()>"Try again"</button>
            </Show>
        </ReadOnly>
    }
}

fn latest_result(league: &League) -> String {
    let latest = league.log.iter().map(|entry| entry.date).max();
    latest.map_or("No results yet".to_owned(), |day| format!("Results to {}", day.long_format()))
}

#[component]
fn Skipped(shown: Arc<Published>) -> impl IntoView {
    let listed = shown.skipped.iter().take(SKIPPED_LISTED);
    let lines: Vec<String> = listed.map(|problem| format!("Line {}: {}", problem.line, problem.message)).collect();
    let summary = format!("{} of the file could not be read", counted(shown.skipped.len(), "row"));
    (!lines.is_empty())
        .then(|| view! { <div class="skipped"><Fold summary><Sentences sentences=lines.clone() /></Fold></div> })
}
