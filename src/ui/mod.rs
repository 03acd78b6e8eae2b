//! The page: a frame, and the screen that the address asks for.

mod kit;
mod opened;
mod pages;
mod parts;
mod route;
mod state;

use leptos::prelude::*;

use self::kit::{View, all, element, link, link_to, live, nav, para, rich, text, wrap};
use self::route::Route;
use crate::browser::{api, crash, dom};
use crate::systems::Rules;

pub fn start() {
    crash::install();
    state::start();
    dom::select("#splash").inspect(|splash| splash.remove());
    mount_to_body(|| frame().inner());
    api::install();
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
    let content = vec![parts::safety::unsaved_warnings(), parts::notice::notice(), screen];
    let about = all(vec![
        para("", "No account and no server: what you enter stays in this browser."),
        rich("", vec![link("", "#/rules", "The rules, and who wrote them"), text(".")]),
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
