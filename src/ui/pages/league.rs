//! The frame around a league's screens: its name, its tabs, and undo.

use super::{dead_end, entry, import, log, player, settings, share, stakes, standings};
use crate::browser::library::Direction;
use crate::league::sample;
use crate::ui::chunks::chunked;
use crate::ui::kit::{View, all, from_chunk, group, link_to, nav, nothing, para, text, title};
use crate::ui::opened::{Opened, Source};
use crate::ui::parts::{notice, safety};
use crate::ui::route::Tab;
use crate::ui::state;

chunked!(calculators, static STAKES: fn(&Opened) -> View = stakes::tab);
chunked!(keeping, static KEEPERS_TAB: fn(&Opened, &Tab) -> View = keepers_tab);
chunked!(keeping, static HISTORY_BUTTONS: fn(Option<&str>) -> View = notice::history_buttons);
chunked!(importing, static IMPORT: fn(&Opened) -> View = import::tab);

pub fn stored(id: &str, tab: &Tab) -> View {
    let Some(shelf) = state::read_library(|library| library.shelf(id).cloned()) else {
        let cause = "A league lives in its keeper's browser, and this address works only there. \
            Ask for the link from its Share tab, or restore a backup.";
        let undone = state::read_library(|library| library.next_step(Direction::Redo, Some(id)).is_some());
        let cause =
            if undone { "You have undone adding it. Redo brings it back, until this tab is reloaded." } else { cause };
        return all(vec![dead_end("This league is not in this browser", cause), notice::history_buttons(Some(id))]);
    };
    match shelf.league() {
        Some(league) => screen(&Opened::stored(league.clone()), tab, nothing()),
        None => all(vec![title("This league cannot be opened"), safety::unreadable(&shelf)]),
    }
}

/// `banner` goes under the league's name.
pub fn screen(opened: &Opened, tab: &Tab, banner: View) -> View {
    let league = &opened.league;
    let made_up = if sample::is_sample(league) { " · made up" } else { "" };
    let name = group("", vec![title(&league.name), para("intro", &format!("{}{made_up}", league.about().title))]);
    let id = league.id.clone();
    let history =
        if opened.is_stored() { from_chunk(&HISTORY_BUTTONS, move |draw| draw(Some(&id))) } else { nothing() };
    all(vec![group("league-head", vec![name, history]), banner, tabs(opened, tab), content(opened, tab)])
}

fn tabs(opened: &Opened, open: &Tab) -> View {
    let tabs: &[(Tab, &str)] = match opened.source {
        Source::Stored => &[
            (Tab::Table, "Table"),
            (Tab::Record, "Record"),
            (Tab::Log, "Log"),
            (Tab::Stakes, "Stakes"),
            (Tab::Share, "Share"),
            (Tab::Settings, "Manage"),
        ],
        Source::Snapshot => {
            &[(Tab::Table, "Table"), (Tab::Log, "Log"), (Tab::Stakes, "Stakes"), (Tab::Record, "Send a result")]
        }
        Source::Standings => &[(Tab::Table, "Table"), (Tab::Stakes, "Stakes"), (Tab::Record, "Send a result")],
    };
    let section = match open {
        Tab::Player(_) | Tab::AddPlayer => &Tab::Table,
        Tab::Adjust => &Tab::Record,
        Tab::Entry(..) => &Tab::Log,
        Tab::Import => &Tab::Settings,
        other => other,
    };
    nav(
        "tabs",
        "This league",
        tabs.iter().map(|(tab, label)| link_to("", &opened.href(tab), text(label), tab == section)).collect(),
    )
}

fn content(opened: &Opened, tab: &Tab) -> View {
    let (own, own_tab) = (opened.clone(), tab.clone());
    match (tab, opened.source) {
        (Tab::Table, _) => standings::tab(opened),
        (Tab::Player(name), _) => player::tab(opened, name),
        (Tab::Stakes, _) => from_chunk(&STAKES, move |draw| draw(&own)),
        (Tab::Log, Source::Stored | Source::Snapshot) => log::tab(opened),
        (Tab::Import, Source::Stored) => from_chunk(&IMPORT, move |draw| draw(&own)),
        _ => from_chunk(&KEEPERS_TAB, move |draw| draw(&own, &own_tab)),
    }
}

fn keepers_tab(opened: &Opened, tab: &Tab) -> View {
    match (tab, opened.source) {
        (Tab::Record, _) => entry::new_game(opened),
        (Tab::Adjust, Source::Stored) => entry::new_adjustment(opened),
        (Tab::Entry(index, check), Source::Stored) => entry::correction(opened, *index, check),
        (Tab::AddPlayer, Source::Stored) => player::add(opened),
        (Tab::Share, Source::Stored) => share::tab(opened),
        (Tab::Settings, Source::Stored) => settings::tab(opened),
        _ => para("empty", "This league has no such page. Choose one of the tabs above."),
    }
}
