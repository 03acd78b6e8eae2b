//! The user interface: a frame around the screen for the current address.

mod app;
pub mod backups;
mod components;
pub mod context;
pub mod entry;
pub mod event;
mod fair;
pub mod home;
pub mod import;
mod league;
pub mod links;
mod live;
pub mod log;
pub mod own;
mod player;
pub mod results;
pub mod season;
pub mod settings;
pub mod share;
pub mod sync;
mod systems;
pub mod table;
mod tournament;
mod wall;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::app::chunks::{PendingChunks, chunked};
use self::app::frame::Frame;
use self::app::{Navigation, TabMemory, double_tap};
use crate::browser::{api, crash, dom};
use crate::ui::context::library::LibraryContext;

chunked!(importing, static INSTALL_API: fn() = || api::install(import::workbooks::open_file));

const API_RETRY_MILLISECONDS: i32 = 10_000;

pub fn start() {
    crash::install();
    double_tap::guard();
    dom::select("#splash").inspect(|splash| splash.remove());
    mount_to_body(|| {
        let waiting = PendingChunks::default();
        let is_drawn = Signal::derive(move || waiting.0.get() == 0);
        provide_context(waiting);
        provide_context(TabMemory::default());
        LibraryContext::provide();
        provide_context(Navigation::start(is_drawn));
        // Download the API only after the first screen is drawn, so that they never compete on a slow connection.
        Effect::new(move |has_begun: Option<bool>| {
            let begins = has_begun != Some(true) && is_drawn.get();
            if begins {
                dom::later(0, install_api);
            }
            begins || has_begun == Some(true)
        });
        view! { <Frame /> }
    });
}

fn install_api() {
    spawn_local(async {
        match INSTALL_API.load().await {
            Some(install) => install(),
            None => dom::later(API_RETRY_MILLISECONDS, install_api),
        }
        // The start-up script waits for this before it stores the site for offline use.
        if let Ok(settled) = web_sys::Event::new("ladderbook-settled") {
            let _ = dom::window().dispatch_event(&settled);
        }
    });
}
