//! Reads a published file, which is a backup or a sheet of results. The importer is downloaded only for results.

use std::pin::Pin;

use ladderbook::formats::published::{Address, Published, PublishedError};
use leptos::ev;
use leptos::prelude::*;

use crate::browser::progress::ProgressPauses;
use crate::browser::published::{fetch, url_of};
use crate::browser::{clock, dom};
use crate::ui::app::chunks::chunked;
use crate::ui::import::workbooks;

type PendingFile<'a> = Pin<Box<dyn Future<Output = Result<Published, PublishedError>> + 'a>>;

chunked!(importing, static RESULTS: for<'a> fn(&'a Address, &'a str, &'a [u8]) -> PendingFile<'a> = results);

pub async fn read(address: &Address, url: &str, bytes: &[u8]) -> Result<Published, PublishedError> {
    match Published::of_backup(address, bytes)? {
        Some(published) => Ok(published),
        None => RESULTS.load().await.ok_or(PublishedError::NoImporter)?(address, url, bytes).await,
    }
}

/// Fetches and reads the file at a lasting address.
pub async fn load(text: &str) -> Result<Published, PublishedError> {
    let address = Address::parse(text)?;
    read(&address, &url_of(&address.location)?, &fetch(&address.location).await?).await
}

fn results<'a>(address: &'a Address, url: &'a str, bytes: &'a [u8]) -> PendingFile<'a> {
    Box::pin(async move {
        let pauses = ProgressPauses::default();
        let on_progress = |_| pauses.pause(|| {});
        let source = workbooks::open_file(bytes, address.option("encoding"), &on_progress).await?;
        Published::of_results(address, url, bytes, source, clock::today(), &on_progress).await
    })
}

/// Calls `run` whenever the tab becomes visible or the network comes back, until the calling component is unmounted.
pub fn on_return(run: impl Fn() + Copy + 'static) {
    let listeners = [
        window_event_listener(ev::online, move |_| run()),
        window_event_listener(ev::visibilitychange, move |_| {
            if !dom::document().hidden() {
                run();
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
