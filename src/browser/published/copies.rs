//! The last good copy of each published file. The copies use the Cache API, so they take no room from stored leagues.

use js_sys::{Array, Uint8Array};
use ladderbook::formats::published::PublishedRoute;
use ladderbook::model::day::Day;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Cache, Request, Response};

use crate::browser::dom;

const CACHE: &str = "ladderbook-published";
const SEEN: &str = "Ladderbook-Seen";
const MOST_FILES: usize = 12;

pub struct CachedFile {
    pub bytes: Vec<u8>,
    /// The day on which it was last fetched.
    pub seen: Day,
}

pub async fn last(url: &str) -> Option<CachedFile> {
    let response: Response = JsFuture::from(open().await.ok()?.match_with_str(url)).await.ok()?.dyn_into().ok()?;
    let seen = Day::from_iso(&response.headers().get(SEEN).ok()??)?;
    let contents = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(CachedFile { bytes: Uint8Array::new(&contents).to_vec(), seen })
}

pub async fn keep(url: &str, bytes: &[u8], seen: Day) -> Result<(), JsValue> {
    let cache = open().await?;
    let response = Response::new_with_opt_buffer_source(Some(&Uint8Array::from(bytes)))?;
    response.headers().set(SEEN, &seen.to_string())?;
    JsFuture::from(cache.put_with_str(url, &response)).await?;
    // The cache lists its keys in insertion order, so this deletes the oldest copies.
    for old in JsFuture::from(cache.keys()).await?.unchecked_into::<Array>().iter().rev().skip(MOST_FILES) {
        JsFuture::from(cache.delete_with_request(old.unchecked_ref::<Request>())).await?;
    }
    Ok(())
}

/// Deletes the copy of the file at a lasting address, which is given as what follows `#/at/`.
pub fn forget(lasting: &str) {
    let path = PublishedRoute::of(lasting).address.split(';').next().unwrap_or_default().to_owned();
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
