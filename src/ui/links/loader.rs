//! Keeps reading the file at a lasting address, and falls back on the last good copy.

use std::sync::Arc;

use ladderbook::formats::published::{self, Address, Published, PublishedError};
use ladderbook::text::excerpt;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::published_file;
use crate::browser::published::copies::{self, Seen};
use crate::browser::published::{fetch, url_of};
use crate::browser::{dom, recent};
use crate::ui::app::Navigation;
use crate::ui::app::route::Tab;
use crate::ui::components::after_seconds;

/// How long to wait for the host before showing the cached copy in the meantime.
const PATIENCE_MILLISECONDS: i32 = 1000;

#[derive(Clone, PartialEq)]
pub enum FetchState {
    Awaited,
    Given,
    Failed(PublishedError),
}

/// Loads one published file. Requests that finish after the screen has closed change nothing.
#[derive(Clone, Copy)]
pub struct PublishedLoader {
    /// The address, its file's URL, and its fragment.
    file: StoredValue<(Address, String, String)>,
    pub shown: RwSignal<Option<Arc<Published>>>,
    /// When the file being shown was last fetched from the host.
    pub seen: RwSignal<Seen>,
    pub answer: RwSignal<FetchState>,
    /// How many readings in a row have failed.
    failures: StoredValue<u32>,
}

impl PublishedLoader {
    /// Reads the file now, whenever the reader comes back to the tab, and every so often while it is on a wall.
    pub fn start(text: &str) -> Result<Self, PublishedError> {
        let address = Address::parse(text)?;
        let url = url_of(&address.location)?;
        let loader = Self {
            file: StoredValue::new((address, url, published::fragment_of(text))),
            shown: RwSignal::new(None),
            seen: RwSignal::new(Seen::now()),
            answer: RwSignal::new(FetchState::Awaited),
            failures: StoredValue::new(0),
        };
        loader.ask();
        published_file::on_return(move || {
            if loader.answer.get_untracked() != FetchState::Awaited {
                loader.ask();
            }
        });
        let navigation: Navigation = expect_context();
        Effect::new(move || {
            if navigation.tab() == Tab::Wall && loader.answer.get() != FetchState::Awaited {
                let seconds = published::seconds_to_next_reading(loader.failures.get_value());
                after_seconds(seconds, move || loader.ask());
            }
        });
        Ok(loader)
    }

    pub fn ask(self) {
        self.answer.set(FetchState::Awaited);
        dom::later(PATIENCE_MILLISECONDS, move || spawn_local(self.fall_back()));
        spawn_local(async move {
            let outcome = self.show_newest().await;
            self.fall_back().await;
            self.failures.try_update_value(|failures| *failures = if outcome.is_ok() { 0 } else { *failures + 1 });
            self.answer.try_set(outcome.map_or_else(FetchState::Failed, |()| FetchState::Given));
        });
    }

    async fn show_newest(self) -> Result<(), PublishedError> {
        let Some((address, url, _)) = self.file.try_get_value() else { return Ok(()) };
        let bytes = fetch(&address.location).await?;
        let newest = published_file::read(&address, &url, &bytes).await?;
        // Show the league even if the browser cannot cache the file.
        let _ = copies::keep(&url, &bytes, &Seen::now()).await;
        self.show(newest, Seen::now());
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

    fn show(self, published: Published, seen: Seen) {
        let (Some((_, _, home)), league) = (self.file.try_get_value(), &published.league) else { return };
        recent::remember(&league.id, &league.name, league.system_info().title, seen.day, &home);
        self.seen.set(seen);
        // Update only if the file has changed, so that the reader's screen is not reset.
        if self.shown.read_untracked().as_deref() != Some(&published) {
            self.shown.set(Some(Arc::new(published)));
        }
    }

    pub fn address(self) -> Address {
        self.file.read_value().0.clone()
    }

    /// What messages call the file, such as "club.json" or "the sheet".
    pub fn file_name(self) -> String {
        self.address().location.file_name().map_or("the sheet".to_owned(), |name| excerpt(&name))
    }
}
