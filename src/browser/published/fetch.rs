//! Downloading a published file, within limits of size and time.

use js_sys::{Array, Promise, Uint8Array};
use ladderbook::formats::published::{Host, Location, PublishedError};
use ladderbook::model::limits;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, ReferrerPolicy, RequestCache,
    RequestCredentials, RequestInit, RequestMode, Response, Url,
};

use crate::browser::{address, clock, dom};

/// The timeouts for the next chunk of the file, and for the whole download.
const SILENCE_MILLISECONDS: i32 = 15_000;
const WHOLE_MILLISECONDS: f64 = 120_000.0;

pub fn url_of(file: &Location) -> Result<String, PublishedError> {
    Url::new_with_base(&file.url(), &address::base()).map(|url| url.href()).map_err(|_| PublishedError::NoFile)
}

/// Downloads the file, bypassing the HTTP cache. The page's own host may not redirect to another, and where the others may
/// redirect is limited by the Content-Security-Policy.
pub async fn fetch(file: &Location) -> Result<Vec<u8>, PublishedError> {
    let url = url_of(file)?;
    let options = RequestInit::new();
    let abort = AbortController::new().map_err(|_| PublishedError::Unreachable)?;
    if file.host == Host::Own {
        options.set_mode(RequestMode::SameOrigin);
    } else {
        options.set_credentials(RequestCredentials::Omit);
    }
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&abort.signal()));
    let download = async {
        let response: Response = in_time(dom::window().fetch_with_str_and_init(&url, &options)).await?.unchecked_into();
        match response.status() {
            200..300 => body(&response).await,
            404 | 410 => Err(PublishedError::Missing),
            429 => Err(PublishedError::Busy),
            status => Err(PublishedError::Status(status)),
        }
    };
    download.await.inspect_err(|_| abort.abort()).map_err(|fault| fault.at(file.host))
}

async fn body(response: &Response) -> Result<Vec<u8>, PublishedError> {
    let declared =
        response.headers().get("Content-Length").ok().flatten().and_then(|length| length.parse::<u64>().ok());
    if declared.is_some_and(|length| length > limits::FILE_BYTES as u64) {
        return Err(PublishedError::TooLarge);
    }
    let reader: ReadableStreamDefaultReader =
        response.body().ok_or(PublishedError::Empty)?.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    let deadline = clock::milliseconds() + WHOLE_MILLISECONDS;
    while clock::milliseconds() < deadline {
        let part: ReadableStreamReadResult = in_time(reader.read()).await?.unchecked_into();
        let Ok(part) = part.get_value().dyn_into::<Uint8Array>() else { return Ok(bytes) };
        if bytes.len() + part.length() as usize > limits::FILE_BYTES {
            return Err(PublishedError::TooLarge);
        }
        bytes.extend(part.to_vec());
    }
    Err(PublishedError::Slow)
}

/// Awaits `answer` with a timeout. It must resolve to an object, because any other value is taken for the timeout.
async fn in_time(answer: Promise) -> Result<JsValue, PublishedError> {
    let silence = Promise::new(&mut |resolve, _| {
        let _ = dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, SILENCE_MILLISECONDS);
    });
    let first =
        JsFuture::from(Promise::race(&Array::of2(&answer, &silence))).await.map_err(|_| PublishedError::Unreachable)?;
    Some(first).filter(JsValue::is_object).ok_or(PublishedError::Slow)
}
