//! The recap's picture, which goes through the share sheet or downloads.

use ladderbook::formats::recap::Recap;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, Url};

use crate::browser::clipboard::{self, ShareOutcome};
use crate::browser::{canvas, files};

/// An image file, and the object URL at which the page shows it.
struct RenderedImage {
    file: File,
    url: String,
}

impl Drop for RenderedImage {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.url);
    }
}

/// The picture and its buttons, to which `children` adds more.
/// The picture is painted in advance, since Safari opens its share sheet only immediately after a tap.
#[component]
pub fn RecapPicture(recap: Memo<Option<Recap>>, address: Option<String>, children: Children) -> impl IntoView {
    let painted = RwSignal::new_local(None::<RenderedImage>);
    let fault = RwSignal::new(None);
    Effect::new(move || {
        let (Some(shown), address) = (recap.get(), address.clone()) else { return };
        spawn_local(async move {
            let name = files::name(&format!("{} {}", shown.league, shown.period), "png");
            let file = canvas::png(&name, |measure| shown.picture(address.as_deref(), measure)).await;
            let result =
                file.and_then(|file| Ok(RenderedImage { url: Url::create_object_url_with_blob(&file)?, file }));
            if recap.try_get_untracked().flatten().as_ref() == Some(&shown) {
                fault.set(result.is_err().then_some("This browser would not draw the picture. Copy the text instead."));
                painted.set(result.ok());
            }
        });
    });
    let file = move || painted.read().as_ref().map(|painted| painted.file.clone());
    let can_share = Memo::new(move |_| file().is_some_and(|file| clipboard::can_share_file(&file)));
    let share = move |_| {
        let Some(sheet) = untrack(file).map(|file| clipboard::share(&clipboard::holding(&file))) else { return };
        spawn_local(async move {
            let was_refused = sheet.await == ShareOutcome::Refused;
            fault.try_set(was_refused.then_some("The share sheet would not take the picture. Download it instead."));
        });
    };
    let download = move |_| {
        let was_refused = untrack(file).is_some_and(|file| files::save(&file.name(), &file).is_err());
        fault.set(was_refused.then_some("The browser refused the download. Press and hold the picture to save it."));
    };
    let image = move || {
        let alt =
            recap.read().as_ref().map(|recap| format!("The recap as a picture. {}: {}", recap.period, recap.size));
        painted.read().as_ref().map(|painted| view! { <img class="picture" src=painted.url.clone() alt=alt /> })
    };
    view! {
        <div class="actions sending">
            <Show when=move || can_share.get()>
                <button type="button" class="primary" on:click=share>"Share the picture"</button>
            </Show>
            <button type="button" class:primary=move || !can_share.get() disabled=move || painted.read().is_none() on:click=download>
                {move || if can_share.get() { "Download it" } else { "Download picture" }}
            </button>
            {children()}
            <div role="status">{move || fault.get().map(|fault| view! { <p class="fault">{fault}</p> })}</div>
        </div>
        {image}
    }
}
