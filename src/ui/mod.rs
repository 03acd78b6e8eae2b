//! The page: a frame, and the screen that the address asks for.

mod chunks;
mod kit;
mod opened;
mod pages;
mod parts;
mod route;
mod state;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::chunks::{Waiting, chunked};
use self::kit::{View, all, element, link, link_to, live, nav, para, rich, text, wrap};
use self::route::Route;
use crate::browser::{api, crash, dom};
use crate::systems::Rules;

chunked!(importing, static INSTALL_API: fn() = api::install);
chunked!(keeping, static NOTICES: fn() -> View = || all(vec![parts::safety::unsaved_warnings(), parts::notice::notice()]));

const API_RETRY: Duration = Duration::from_secs(10);

pub fn start() {
    crash::install();
    state::start();
    dom::select("#splash").inspect(|splash| splash.remove());
    mount_to_body(|| {
        let Waiting(waiting) = Waiting::default();
        provide_context(Waiting(waiting));
        Effect::new(move |begun: Option<bool>| {
            let begin = begun != Some(true) && waiting.get() == 0;
            if begin {
                set_timeout(install_api, Duration::ZERO);
            }
            begin || begun == Some(true)
        });
        frame().inner()
    });
}

/// Only once the first screen is drawn, so that it never competes with the answer for a slow line.
fn install_api() {
    spawn_local(async {
        match INSTALL_API.load().await {
            Some(install) => install(),
            None => set_timeout(install_api, API_RETRY),
        }
        // The start-up script waits for this before it stores the site for offline use.
        if let Ok(settled) = web_sys::Event::new("ladderbook-settled") {
            let _ = window().dispatch_event(&settled);
        }
    });
}

fn frame() -> View {
    // The inner `live` makes each move start from fresh elements, while a change of data patches them in place.
    let screen = live(|| {
        let route = Route::parse(&state::place());
        live(move || {
            state::watch_library();
            untrack(|| pages::screen(&route))
        })
    });
    let top = vec![link("brand", "#/jdpr", "Ladderbook"), live(sections)];
    let notices =
        live(|| if state::library_is_open() { kit::from_chunk(&NOTICES, |notices| notices()) } else { kit::nothing() });
    let content = vec![notices, screen];
    let about = all(vec![
        para("", "No account and no server: what you enter stays in this browser."),
        rich("", vec![link("", "#/rules", "The rules, and who wrote them"), text(".")]),
        element("P", "", &[("id", "offline-state")], Vec::new()),
    ]);
    all(vec![element("HEADER", "", &[], top), element("MAIN", "", &[], content), wrap("FOOTER", about)])
}

fn sections() -> View {
    let route = Route::parse(&state::place());
    let section = |label: &str, href: &str, current: bool| link_to("", href, text(label), current);
    let calculator = |(rules, label): (Rules, &str)| {
        let current = matches!(&route, Route::Calculator(open) if open.key() == rules.key());
        section(label, &route::calculator(&rules), current)
    };
    let mut links: Vec<View> =
        Rules::all().into_iter().zip(["JDPR", "Ladder", "Zone", "Backgammon"]).map(calculator).collect();
    let in_leagues = !matches!(route, Route::Calculator(_) | Route::Rules(_) | Route::Unknown);
    links.push(section("Leagues", route::LEAGUES, in_leagues));
    nav("sections", "Sections", links)
}
