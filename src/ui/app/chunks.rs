//! Chunks are parts of the code that are downloaded when first needed. Code that only a chunk calls stays out of the
//! main WebAssembly module.
//!
//! `docs/development.md` lists the chunks. Each new chunk name doubles the number of files built, so keep them few.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::dom;

/// Declares a function that lives in a chunk, as a static [`Chunked`]:
///
/// ```ignore
/// chunked!(keeping, static NEW_LEAGUE: fn() -> AnyView = new_league::screen);
/// ```
macro_rules! chunked {
    ($chunk:ident, $visibility:vis static $name:ident: $type:ty = $function:expr) => {
        $visibility static $name: $crate::ui::app::chunks::Chunked<$type> = $crate::ui::app::chunks::Chunked::new(|| {
            #[cfg(feature = "split")]
            #[::leptos::wasm_split::wasm_split($chunk, wasm_split_path = ::leptos::wasm_split, fallible)]
            fn function() -> Result<$type, ::leptos::wasm_split::SplitLoaderError> {
                Ok($function)
            }
            #[cfg(not(feature = "split"))]
            async fn function() -> Result<$type, std::convert::Infallible> {
                Ok($function)
            }
            Box::pin(async { function().await.ok() })
        });
    };
}
pub(crate) use chunked;

/// Whether a download has failed because a new build has replaced this one. `offline/chunks.js` detects that, and makes
/// the page offer the update.
pub fn is_outdated() -> bool {
    dom::select("html[data-outdated]").is_some()
}

pub const OUTDATED: &str =
    "Ladderbook has a new version, and this needs it. Choose Update when it is offered, and then try again.";

type Download<F> = fn() -> Pin<Box<dyn Future<Output = Option<F>>>>;

/// A pointer to a function that lives in a chunk. It is available once the chunk has been downloaded.
pub struct Chunked<F> {
    arrived: OnceLock<F>,
    download: Download<F>,
}

/// How many parts of the screen are waiting for a chunk.
#[derive(Clone, Copy, Default)]
pub struct PendingChunks(pub RwSignal<usize>);

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Downloading,
    Failed,
    Arrived,
}

impl<F: Copy + Send + Sync> Chunked<F> {
    pub const fn new(download: Download<F>) -> Self {
        Self { arrived: OnceLock::new(), download }
    }

    /// Returns the function, downloading its chunk if needed. Returns `None` if that fails, and a later call tries
    /// again.
    pub async fn load(&self) -> Option<F> {
        if let Some(&function) = self.arrived.get() {
            return Some(function);
        }
        let function = (self.download)().await?;
        Some(*self.arrived.get_or_init(|| function))
    }

    /// Passes the function to `draw`. If its chunk is not downloaded yet, shows "Loading…" until it is, or a retry
    /// button if the download fails.
    pub fn view(&'static self, draw: impl Fn(F) -> AnyView + Send + 'static) -> AnyView {
        if let Some(&function) = self.arrived.get() {
            return draw(function);
        }
        let load = Box::new(move || Box::pin(async move { self.load().await.is_some() }) as Pin<Box<_>>);
        when_loaded(load, Box::new(move || self.arrived.get().map(|&function| draw(function))))
    }
}

type Load = Box<dyn Fn() -> Pin<Box<dyn Future<Output = bool>>> + Send + Sync>;

fn when_loaded(load: Load, draw: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
    let progress = RwSignal::new(Progress::Downloading);
    let load = StoredValue::new(load);
    let PendingChunks(waiting) = use_context().unwrap_or_default();
    let download = move || {
        let last_fragment = load.with_value(|load| load());
        waiting.update(|parts| *parts += 1);
        let arrive = async move {
            let outcome = if last_fragment.await { Progress::Arrived } else { Progress::Failed };
            // The user may have left this screen meanwhile.
            progress.try_set(outcome);
            waiting.try_update(|parts| *parts -= 1);
        };
        // Delay the download, so that the rest of the screen is drawn first.
        dom::later(0, || spawn_local(arrive));
    };
    download();
    let retry = Callback::new(move |()| {
        progress.set(Progress::Downloading);
        download();
    });
    (move || match progress.get() {
        Progress::Downloading => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
        Progress::Failed => view! { <NotDownloaded retry /> }.into_any(),
        Progress::Arrived => untrack(&draw).into_any(),
    })
    .into_any()
}

#[component]
fn NotDownloaded(retry: Callback<()>) -> impl IntoView {
    let is_whole_screen = dom::select("h1").is_none();
    let cause = match is_outdated() {
        true => OUTDATED,
        false => "This part of Ladderbook could not be downloaded. Check your connection and try again.",
    };
    view! {
        {is_whole_screen.then(|| view! { <h1 tabindex="-1">"Not downloaded"</h1> })}
        <div class="notice warning" role="alert">
            <p>{cause}</p>
            <button type="button" on:click=move |_| retry.run(())>"Try again"</button>
        </div>
    }
}
