//! Setting up a live league: the keeper pastes a sheet's address, answers the importer once, and gets a link.

mod league;
mod link;
mod questions;

use std::sync::Arc;

use ladderbook::formats::published::{Address, Published, PublishedError};
use ladderbook::import::progress::OnProgress;
use ladderbook::import::sheets::Source;
use leptos::prelude::*;

use self::league::Results;
use self::link::ReadyLink;
use crate::browser::address;
use crate::browser::published::fetch;
use crate::ui::app::Query;
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::{Fold, Form, Input, Submittable, Title, remount};
use crate::ui::context::editor::EditorContext;
use crate::ui::import::work::{Progress, Work};
use crate::ui::import::workbooks;
use crate::ui::share::CopyLog;

/// A file that has been fetched.
#[derive(Clone)]
enum Fetched {
    Backup(Address, Arc<Published>),
    Results(Arc<ResultsFile>),
}

struct ResultsFile {
    address: Address,
    bytes: Vec<u8>,
    source: Source,
}

/// The screen at `#/live`, for a keeper who has only a sheet.
pub fn screen() -> AnyView {
    let from = Query::split(&address::fragment()).1.get("from").unwrap_or_default().to_owned();
    view! {
        <Title text="A live league from a Google Sheet" />
        <p class="intro">"Members get one link that always shows the sheet's latest results as a rated table."</p>
        <div class="stack prose"><SetUp from editor_cx=None /></div>
    }
    .into_any()
}

/// The same, under Share, for a league that is kept in this browser.
pub fn tab() -> AnyView {
    let editor_cx = EditorContext::current();
    let from = Some(editor_cx.league_cx.league().address.clone()).filter(|address| address.starts_with('#'));
    view! {
        <section class="card">
            <h2>"Go live with a Google Sheet"</h2>
            {from.is_some().then(|| view! {
                <p class="strong">"This league is live. "<a href=editor_cx.league_cx.href(&Tab::Share(Some(ShareView::Link)))>"Get its link"</a>", or make a new one below."</p>
            })}
            <p>"Members get one link that always shows the sheet's latest results. To start a sheet from this league, copy the log, and paste it into cell A1 of an empty one."</p>
            <div class="actions"><CopyLog /></div>
        </section>
        <SetUp from=from.unwrap_or_default() editor_cx=Some(editor_cx) />
    }
    .into_any()
}

#[component]
fn SetUp(from: String, editor_cx: Option<EditorContext>) -> impl IntoView {
    let place = editor_cx.map_or("live".to_owned(), |it| format!("share/{}/live", it.league_cx.league().id));
    let form = Form::in_tab(&format!("{place}/{from}"));
    // A link that is being made again shows as its sheet's address, and lends its options to the form.
    let earlier = Address::of_pasted(&from).ok().filter(|_| from.starts_with('#'));
    let pasted = form.text("address", &earlier.as_ref().map_or(from, |earlier| earlier.location.familiar_url()));
    let work = Work::new();
    let fetched = RwSignal::new(None::<Fetched>);
    let on_submit = Callback::new(move |()| {
        let address = Address::of_pasted(&pasted.text()).inspect_err(|fault| pasted.refuse(fault)).ok()?;
        let address = earlier.clone().filter(|earlier| earlier.location == address.location).unwrap_or(address);
        fetched.set(None);
        work.start(
            async move |on_progress: OnProgress<'_>| open(address, on_progress).await,
            move |outcome| fetched.set(outcome.inspect_err(|fault| pasted.refuse(fault)).ok()),
        );
        Some(())
    });
    let draw = move |fetched: Option<Fetched>| match fetched {
        None => ().into_any(),
        Some(Fetched::Backup(address, preview)) => {
            view! { <ReadyLink address preview has_emails=false editor_cx /> }.into_any()
        }
        Some(Fetched::Results(file)) => view! { <Results file form editor_cx /> }.into_any(),
    };
    view! {
        <section class="card">
            <ol class="bullets">
                <li>"In the sheet, press "<b>"Share"</b>". Under "<b>"General access"</b>", choose "<b>"Anyone with the link"</b>", as a Viewer."</li>
                <li>"Open the tab that has the results, and copy the address from the browser's bar."</li>
            </ol>
            <Submittable form label="Read the sheet" on_submit>
                <Input
                    field=pasted
                    label="Address of the sheet"
                    hint="A CSV file or a backup in a public GitHub repository works too. Reading it sends a request to Google or GitHub."
                    on_change=move || fetched.set(None)
                />
            </Submittable>
            <Progress work />
            <Fold summary="No sheet yet? Let a Google Form fill one"><FormRecipe /></Fold>
        </section>
        {remount(move || fetched.get(), draw)}
    }
}

async fn open(address: Address, on_progress: OnProgress<'_>) -> Result<Fetched, PublishedError> {
    let bytes = fetch(&address.location).await?;
    match Published::of_backup(&address, &bytes) {
        Ok(Some(backup)) => Ok(Fetched::Backup(address, Arc::new(backup))),
        Ok(None) | Err(PublishedError::NoSystem) => {
            let source = workbooks::open_file(&bytes, None, on_progress).await?;
            Ok(Fetched::Results(Arc::new(ResultsFile { address, bytes, source })))
        }
        Err(fault) => Err(fault),
    }
}

#[component]
fn FormRecipe() -> impl IntoView {
    view! {
        <p>"Make a Form with these three questions, and mark each as required."</p>
        <ol class="bullets">
            <li><b>"Date"</b>", of the type Date."</li>
            <li><b>"Winner"</b>", as a dropdown of your members' names, or a short answer."</li>
            <li><b>"Loser"</b>", in the same way."</li>
        </ol>
        <p>
            "In its settings, leave “Collect email addresses” off. Then open its Responses tab, and choose “Link to Sheets”. "
            "For games that can be drawn, ask for Date, Player 1, Player 2 and Result, with the answers 1-0, 0-1 and Draw."
        </p>
    }
}
