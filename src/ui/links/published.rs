//! The screen for a lasting address. It shows the newest version of the published file, or else the last good copy.

use std::sync::Arc;

use ladderbook::formats::published::{self, Address, Host, Published, PublishedRoute};
use ladderbook::import::problem::RowProblem;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number::counted;
use leptos::prelude::*;

use super::banner::ReadOnly;
use super::last_visit;
use super::loader::{FetchState, PublishedLoader};
use crate::browser::address;
use crate::ui::app::Navigation;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::{DeadEnd, Fold, Sentences, Title, remount};
use crate::ui::context::league::{LeagueContext, LeagueSource};
use crate::ui::context::toast::shown_day;
use crate::ui::league::paging::{More, Paging};
use crate::ui::links;
use crate::ui::wall::Freshness;

const ROWS_LISTED: usize = 20;

/// The screen at `#/at/…`, `#/sheet/…` and `#/github/…`.
pub fn screen(text: &str) -> AnyView {
    if let Some(rest) = published::address_in(&address::fragment()) {
        address::replace(&PublishedRoute::of(rest).fragment());
    }
    let loader = match PublishedLoader::start(text) {
        Ok(loader) => loader,
        Err(fault) => {
            return view! { <DeadEnd heading="This address cannot be opened" cause=fault.to_string() /> }.into_any();
        }
    };
    provide_context(Freshness(Signal::derive(move || match loader.answer.get() {
        FetchState::Failed(fault) => Err(format!("Copy seen on {}. {fault}", loader.seen.get().long_format())),
        _ => {
            let read = format!("Read on {}", loader.seen.get().long_format());
            loader
                .shown
                .get()
                .and_then(|shown| shown.caveat())
                .map_or(Ok(read.clone()), |caveat| Err(format!("{read}. {caveat}.")))
        }
    })));
    let home = published::fragment_of(text);
    let draw = move |shown: Option<Arc<Published>>| {
        let Some(shown) = shown else { return view! { <Nothing loader /> }.into_any() };
        let league = Signal::stored(Arc::new(shown.league.clone()));
        let day = Memo::new(move |_| shown_day(&league.get(), loader.seen.read().day));
        let news = last_visit::news(&shown.league.id, day.get(), &home);
        let address = loader.address();
        let host = address.location.host;
        let banner =
            move || view! { <Banner loader /><EnterResult address /><RowNotes shown host />{news()} }.into_any();
        links::read_only(LeagueContext::new(league, day.into(), &home, LeagueSource::Snapshot), banner)
    };
    remount(move || loader.shown.get(), draw).into_any()
}

/// The loading or error screen, shown while there is neither a fetched file nor a cached copy.
#[component]
fn Nothing(loader: PublishedLoader) -> impl IntoView {
    let address = loader.address();
    let name = address.location.file_name().map_or("This sheet".to_owned(), |_| loader.file_name());
    move || {
        let FetchState::Failed(fault) = loader.answer.get() else {
            return view! { <p class="loading" role="status">{format!("Fetching {}…", loader.file_name())}</p> }
                .into_any();
        };
        let for_keeper = match address.location.host {
            Host::Own => fault
                .for_keeper()
                .map(|question| {
                    view! { <Fold summary="If you are the keeper"><p class="asked">{question.clone()}</p></Fold> }
                })
                .into_any(),
            _ => view! { <div class="actions"><SetUpAgain address=address.clone() /></div> }.into_any(),
        };
        view! {
            <Title text=format!("{name} cannot be opened") />
            <p class="intro" role="alert">{fault.to_string()}" This browser has no earlier copy of it."</p>
            <div class="actions">
                <button type="button" class="primary" on:click=move |_| loader.ask()>"Try again"</button>
            </div>
            {for_keeper}
        }
        .into_any()
    }
}

/// Leads to the screen that makes a live league's link, filled in from this one.
#[component]
pub fn SetUpAgain(address: Address) -> impl IntoView {
    view! { <a class="button quiet" href=route::live_from(&address.to_string())>"For the keeper: make a new link"</a> }
}

#[component]
fn Banner(loader: PublishedLoader) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let latest = latest_result(&league_cx.league(), league_cx.day());
    let has_failed = Signal::derive(move || matches!(loader.answer.get(), FetchState::Failed(_)));
    let heading = Signal::derive(move || match loader.answer.get() {
        FetchState::Given => latest.clone(),
        _ => format!("Copy seen on {}", loader.seen.get().long_format()),
    });
    let hint = move || match loader.answer.get() {
        FetchState::Awaited => "Looking for a newer one…".to_owned(),
        FetchState::Given => format!("Read from {} on {}.", loader.file_name(), loader.seen.get().long_format()),
        FetchState::Failed(fault) => format!("The newest version of {} cannot be shown. {fault}", loader.file_name()),
    };
    view! {
        <ReadOnly heading is_warning=has_failed>
            <p class="hint" role="status">{hint}</p>
            <Show when=move || has_failed.get()>
                <button type="button" class="quiet" on:click=move |_| loader.ask()>"Try again"</button>
            </Show>
        </ReadOnly>
    }
}

fn latest_result(league: &League, today: Day) -> String {
    let latest = league.log.iter().map(|entry| entry.date).filter(|&day| day <= today).max();
    latest.map_or("No results yet".to_owned(), |day| format!("Results to {}", day.long_format()))
}

/// The button that opens the league's Form, on the screens where a member looks for it.
#[component]
pub fn EnterResult(address: Address) -> impl IntoView {
    let navigation: Navigation = expect_context();
    let is_wanted = move || matches!(navigation.tab(), Tab::Table | Tab::Record | Tab::Log);
    address.form().map(|form| {
        view! {
            <div class="actions" hidden=move || !is_wanted()>
                <a class="button primary" href=form.url() target="_blank" rel="noopener noreferrer">"Enter a result"</a>
            </div>
        }
    })
}

/// Lists the rows that were skipped, and those that look like slips.
#[component]
pub fn RowNotes(shown: Arc<Published>, host: Host) -> impl IntoView {
    let [file, row] = if host == Host::Sheets { ["sheet", "Row"] } else { ["file", "Line"] };
    let list = |summary: String, problems: &[RowProblem]| {
        let lines = Vec::from_iter(problems.iter().map(|it| format!("{row} {}: {}", it.line, it.message)));
        let (paging, total) = (Paging::new(ROWS_LISTED), lines.len());
        let lines = StoredValue::new(lines);
        let page = move || view! { <Sentences sentences=paging.of(&lines.read_value()).to_vec() /> };
        (total > 0).then(|| view! { <div class="skipped"><Fold summary>{page}<More paging total /></Fold></div> })
    };
    view! {
        {list(format!("{} of the {file} could not be read", counted(shown.skipped.len(), "row")), &shown.skipped)}
        {list(format!("{} may be wrong", counted(shown.slips.len(), "row")), &shown.slips)}
    }
}
