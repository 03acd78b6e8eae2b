//! The last good copy of each published file. The copies use the Cache API, so they take no room from stored leagues.

use js_sys::{Array, Uint8Array};
use ladderbook::formats::published::Address;
use ladderbook::model::day::Day;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Cache, Request, Response};

use crate::browser::{clock, dom};

const CACHE: &str = "ladderbook-published";
const SEEN: &str = "Ladderbook-Seen";
const SEEN_AT: &str = "Ladderbook-Seen-At";
const MOST_FILES: usize = 12;

pub struct CachedFile {
    pub bytes: Vec<u8>,
    pub seen: Seen,
}

/// When a file was fetched.
#[derive(Clone, PartialEq)]
pub struct Seen {
    pub day: Day,
    /// The time of day, as in "19:05". A copy from version 2 has none.
    pub time: Option<String>,
}

impl Seen {
    pub fn now() -> Self {
        Self { day: clock::today(), time: Some(clock::time_of_day()) }
    }

    /// As in "9 Mar 2024 at 19:05".
    pub fn long_format(&self) -> String {
        self.day.long_format() + &self.time.as_ref().map_or(String::new(), |time| format!(" at {time}"))
    }
}

pub async fn last(url: &str) -> Option<CachedFile> {
    let response: Response = JsFuture::from(open().await.ok()?.match_with_str(url)).await.ok()?.dyn_into().ok()?;
    let header = |name| response.headers().get(name).ok().flatten();
    let seen = Seen { day: Day::from_iso(&header(SEEN)?)?, time: header(SEEN_AT) };
    let contents = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(CachedFile { bytes: Uint8Array::new(&contents).to_vec(), seen })
}

pub async fn keep(url: &str, bytes: &[u8], seen: &Seen) -> Result<(), JsValue> {
    let cache = open().await?;
    let response = Response::new_with_opt_buffer_source(Some(&Uint8Array::from(bytes)))?;
    response.headers().set(SEEN, &seen.day.to_string())?;
    response.headers().set(SEEN_AT, seen.time.as_deref().unwrap_or_default())?;
    JsFuture::from(cache.put_with_str(url, &response)).await?;
    // The cache lists its keys in insertion order, so this deletes the oldest copies.
    for old in JsFuture::from(cache.keys()).await?.unchecked_into::<Array>().iter().rev().skip(MOST_FILES) {
        JsFuture::from(cache.delete_with_request(old.unchecked_ref::<Request>())).await?;
    }
    Ok(())
}

/// Deletes the copy of the file at a lasting address.
pub fn forget(lasting: &str) {
    let Ok(path) = Address::parse(lasting).map(|address| address.location.url()) else { return };
    spawn_local(async move {
        if let Ok(cache) = open().await {
            // The browser resolves the path against the page's URL, as it did when the file was fetched.
            let _ = JsFuture::from(cache.delete_with_str(&path)).await;
        }
    });
}

async fn open() -> Result<Cache, JsValue> {
    // A page served over plain HTTP has no caches.
    let caches = Some(dom::window().caches()?).filter(|caches| !caches.is_undefined()).ok_or(JsValue::NULL)?;
    Ok(JsFuture::from(caches.open(CACHE)).await?.unchecked_into())
}
