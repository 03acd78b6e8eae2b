//! The ways to share a link or a post: the clipboard, the device's share sheet and a QR code.

use ladderbook::formats::link;
use ladderbook::formats::link::TooLong;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::ShareData;

use super::qr::QrImage;
use crate::browser::address;
use crate::browser::clipboard::{self, ShareOutcome};
use crate::ui::components::{CopyButton, Fold};

/// The full URL of a link that carries this encoded payload.
pub fn url(payload: &str) -> String {
    format!("{}{}{payload}", address::base(), link::PREFIX)
}

/// Where a link's QR code is shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum QrPlace {
    First,
    #[default]
    Folded,
    Nowhere,
}

/// The buttons and QR code that share a link. `noun` completes "Copy the …".
#[component]
pub fn LinkTools(
    noun: &'static str,
    url: Signal<Result<String, TooLong>>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] qr: QrPlace,
) -> impl IntoView {
    let text = Signal::derive(move || url.get().ok());
    let code = move || text.get().map(|url| view! { <QrImage url /> });
    let refusal = move || url.get().err().map(|too_long| view! { <p class="fault">{too_long.to_string()}</p> });
    view! {
        <Show when=move || url.read().is_ok() fallback=refusal>
            {(qr == QrPlace::First).then_some(code)}
            <div class="actions sending">
                <CopyButton label=format!("Copy the {noun}") text class />
                <ShareButton noun text put=ShareData::set_url />
            </div>
            <Show when=move || qr == QrPlace::Folded>
                <Fold summary=format!("QR code of the {noun}")>{code}</Fold>
            </Show>
        </Show>
    }
}

/// A button that opens the device's share sheet, if it has one. `on_sent` runs if the user completes the share.
#[component]
pub fn ShareButton(
    noun: &'static str,
    text: Signal<Option<String>>,
    put: fn(&ShareData, &str),
    #[prop(optional)] on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let was_refused = RwSignal::new(false);
    let open_sheet = move |_| {
        let (data, Some(text)) = (ShareData::new(), text.get_untracked()) else { return };
        put(&data, &text);
        let sheet = clipboard::share(&data);
        spawn_local(async move {
            let outcome = sheet.await;
            was_refused.try_set(outcome == ShareOutcome::Refused);
            on_sent.filter(|_| outcome == ShareOutcome::Sent).and_then(|on_sent| on_sent.try_run(()));
        });
    };
    let refusal = move || {
        was_refused.get().then(|| view! { <p class="fault">"The share sheet would not take it. Copy it instead."</p> })
    };
    clipboard::can_share().then(|| {
        view! {
            <button type="button" on:click=open_sheet>"Share"<span class="unseen">" the "{noun}</span></button>
            <div role="status">{refusal}</div>
        }
    })
}
