//! Downloading a league as CSV.

use crate::browser::files;
use crate::formats::export;
use crate::ui::kit::{self, View, button, group, para};
use crate::ui::opened::Opened;
use crate::ui::state;

/// A card of the league's Manage tab.
pub fn card(opened: &Opened) -> View {
    let offer = |label: &'static str, write: fn(&Opened) -> String| {
        let opened = opened.clone();
        button("", &format!("Export {label}"), move || {
            if files::download(&format!("{} {label} {}", opened.league.name, opened.day), "csv", &write(&opened))
                .is_err()
            {
                state::tell("The browser refused the download.", Vec::new(), None);
            }
        })
    };
    let offers = vec![
        offer("standings", |opened| export::standings(&opened.league, opened.day)),
        offer("log", |opened| export::log(&opened.league)),
        offer("players", |opened| export::players(&opened.league)),
    ];
    let about = "CSV files for Excel or any spreadsheet. The players file has what each player opened with: \
        import it and the log under the same settings, and the standings are the same.";
    kit::card("Export", vec![para("hint", about), group("actions", offers)])
}
