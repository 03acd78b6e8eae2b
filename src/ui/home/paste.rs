//! The box for pasting a link or a thread. It is needed on iOS, where a tapped link opens in Safari, which does not
//! share storage with the installed app.

use std::sync::Arc;

use ladderbook::formats::link::{Link, LinkError};
use ladderbook::formats::published::Address;
use ladderbook::formats::thread::Thread;
use ladderbook::formats::{link, published};
use ladderbook::import::reports::{ReportWarning, Review};
use ladderbook::league::League;
use leptos::prelude::*;

use crate::browser::address;
use crate::ui::app::route::{self, Route};
use crate::ui::app::{TabMemory, go};
use crate::ui::components::{Form, Submittable};
use crate::ui::context::library::LibraryContext;
use crate::ui::results::{LeagueButtons, ThreadInput, open_inbox};
use crate::ui::sync::Incoming;

enum PasteTarget {
    Screen(String),
    /// The results go to one of these leagues.
    Inbox(Vec<Arc<League>>),
}

#[component]
pub fn PasteBox() -> impl IntoView {
    let library_cx = LibraryContext::current();
    let memory = expect_context::<TabMemory>();
    let form = Form::in_tab("paste");
    let pasted = form.text("link", "");
    let candidates = RwSignal::new(None);
    let on_choice = Callback::new(move |league: String| {
        let text = pasted.text();
        form.clear();
        open_inbox(memory, &league, &text);
    });
    let on_submit = Callback::new(move |()| {
        match destination(&pasted.text(), library_cx).inspect_err(|refusal| pasted.refuse(refusal)).ok()? {
            PasteTarget::Screen(fragment) => {
                form.clear();
                go(&fragment);
            }
            PasteTarget::Inbox(leagues) if leagues.len() == 1 => on_choice.run(leagues[0].id.clone()),
            PasteTarget::Inbox(leagues) => candidates.set(Some(leagues)),
        }
        Some(())
    });
    let hint = "A league, a result or a helper's changes. A whole post or chat will do, with all its results.";
    view! {
        <section class="card">
            <h2>"Paste a link or a thread"</h2>
            <Submittable form label="Open the link" on_submit>
                <ThreadInput field=pasted label="Link" hint on_change=move || candidates.set(None) />
            </Submittable>
            {move || candidates.get().map(|leagues| view! { <LeagueButtons leagues on_choice /> })}
        </section>
    }
}

fn destination(pasted: &str, library_cx: LibraryContext) -> Result<PasteTarget, String> {
    let thread = Thread::read(pasted);
    let screen = |payload: &str| PasteTarget::Screen(format!("{}{payload}", link::PREFIX));
    let (results, copies): (Vec<_>, Vec<_>) = thread.links().partition(|(_, link)| matches!(link, Link::Result { .. }));
    if let Some(&(first, Link::Result { league_name, .. })) = results.first() {
        let is_meant = |league: &Arc<League>| {
            results.iter().any(|(_, link)| {
                matches!(link, Link::Result { league_id, league_name, rules, .. } if league.may_be(league_id, league_name, rules))
            })
        };
        let leagues: Vec<_> = library_cx.all_kept().into_iter().filter(is_meant).collect();
        let has_more = |league: &Arc<League>| {
            let findings = thread.findings(league, library_cx.today());
            findings.reports.len() + findings.mentions.len() + findings.passed_over.len() > 1
        };
        return match results.iter().all(|&(payload, _)| payload == first) {
            true if !leagues.iter().any(has_more) => Ok(screen(first)),
            false if leagues.is_empty() => Err(format!(
                "These results are for {league_name}, which is not kept in this browser. Send them to its keeper."
            )),
            _ => Ok(PasteTarget::Inbox(leagues)),
        };
    }
    if let Some(&(payload, link)) = copies.last() {
        return Ok(
            answered_post(&thread, link, library_cx).map_or(screen(payload), |league| PasteTarget::Inbox(vec![league]))
        );
    }
    if !pasted.trim().contains(char::is_whitespace)
        && pasted.contains(".com/")
        && !pasted.contains("#/")
        && Address::of_pasted(pasted).is_ok()
    {
        return Ok(PasteTarget::Screen(route::live_from(pasted.trim())));
    }
    let own_fragment = pasted.rfind('#').map_or("", |start| pasted[start..].trim());
    if own_fragment.len() > 2 && matches!(Route::parse(own_fragment), Route::Calculator(_) | Route::Board) {
        return Ok(PasteTarget::Screen(own_fragment.to_owned()));
    }
    let has_results = |league: &Arc<League>| {
        let findings = thread.findings(league, library_cx.today());
        // A post with a lasting address names members too, and is opened as a link.
        let is_chat = || published::fragment_in(pasted, &address::base()).is_none() && !pasted.contains(link::PREFIX);
        !findings.reports.is_empty() || !findings.mentions.is_empty() && is_chat()
    };
    match library_cx.all_kept().into_iter().filter(has_results).collect::<Vec<_>>() {
        none if none.is_empty() => {
            if let Some(fragment) = published::fragment_in(pasted, &address::base()) {
                return Ok(PasteTarget::Screen(fragment.to_owned()));
            }
            let payload = link::payload_in(pasted).map_err(|error| error.to_string())?;
            match link::open(&payload) {
                // A link that is slow to open is accepted too, because its screen asks the user before opening it.
                Ok(_) | Err(LinkError::Slow(_)) => Ok(screen(&payload)),
                Err(error) => Err(error.to_string()),
            }
        }
        leagues => Ok(PasteTarget::Inbox(leagues)),
    }
}

/// Returns the stored league if the thread is the keeper's own post of it, followed by replies that report new games.
fn answered_post(thread: &Thread, link: &Link, library_cx: LibraryContext) -> Option<Arc<League>> {
    let (mine, has_news) = match link {
        Link::League { league, .. } => {
            let mine = library_cx.kept(&league.id)?;
            let has_news = Incoming::Whole(Arc::new(league.clone())).has_news_for(&mine);
            (mine, has_news)
        }
        Link::Standings { league, .. } => (library_cx.kept(&league.id)?, false),
        _ => return None,
    };
    let is_new = |review: &Review| matches!(review, Review::Open { queries, .. } if !queries.iter().any(|query| matches!(query, ReportWarning::Repeat { .. })));
    let reviews = mine.review(&thread.findings(&mine, library_cx.today()).reports, library_cx.today());
    (!has_news && reviews.iter().any(is_new)).then_some(mine)
}
