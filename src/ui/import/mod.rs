//! The screen that imports a file or pasted cells. Each step is rebuilt when the one before changes, so no state
//! carries over to the next file.

mod columns;
mod controls;
pub mod conventions;
mod destination;
mod differences;
mod draft;
mod example;
mod file;
mod memories;
mod preview;
mod questions;
mod saving;
mod source;
mod values;
pub mod work;
pub mod workbooks;

use leptos::prelude::*;

use self::file::OpenedFile;
use self::source::{ChosenFile, Ways};
use crate::ui::app::route::{self, Tab};
use crate::ui::components::{Form, Title, remount};
use crate::ui::context::league::LeagueContext;

/// The screen at `#/import`, which imports into a new league or one that the keeper chooses.
pub fn screen() -> AnyView {
    view! {
        <Title text="Import" />
        <p class="intro">
            "Bring in a log of games, or bare standings as opening ratings. "
            "Nothing is saved until you have seen the preview. To follow a Google Sheet as it changes, "
            <a href=route::LIVE>"make a live league"</a>"."
        </p>
        <Importer place=route::IMPORT.to_owned() into=None />
    }
    .into_any()
}

/// The tab that imports into the open league, shown under that league's header.
pub fn tab() -> AnyView {
    let league_cx = LeagueContext::current();
    view! { <Importer place=league_cx.address(&Tab::Import) into=Some(league_cx.league().id.clone()) /> }.into_any()
}

/// The whole import form. `into` is the id of the league to import into, or `None` to let the keeper choose.
#[component]
fn Importer(place: String, into: Option<String>) -> impl IntoView {
    let given = RwSignal::new(None::<ChosenFile>);
    let pasted = Form::in_tab(&format!("{place}/paste")).text("cells", "");
    let on_saved = Callback::new(move |()| pasted.reset());
    let draw = move |given: Option<ChosenFile>| {
        given.map(|given| view! { <OpenedFile given into=into.clone() on_saved /> }).into_any()
    };
    view! {
        <Ways given pasted />
        {remount(move || given.get(), draw)}
    }
}
