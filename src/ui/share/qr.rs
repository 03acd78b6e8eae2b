//! A link as a QR code: an image, so that it can be saved and printed.

use ladderbook::model::number;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::browser::screen;

/// The white margin that the QR standard asks for, in modules (the code's small squares).
const QUIET_ZONE: i32 = 4;
const MODULE_PIXELS: i32 = 5;
/// A code with more modules on a side than this is hard to scan from a phone's screen.
const DENSE: i32 = 100;

#[component]
pub fn QrImage(url: String) -> impl IntoView {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        let length = number::grouped(url.len());
        return view! { <p class="hint">{format!("At {length} characters, this link is too long for a QR code, which holds 2,953.")}</p> }.into_any();
    };
    view! {
        <img class="qr" alt="QR code of the link" src=image(&code) />
        <p class="hint" hidden={code.size() <= DENSE}>"This code is dense. It scans best from a large screen, or from paper."</p>
    }
    .into_any()
}

/// The league's name over its QR code, and a button that prints just those.
#[component]
pub fn Poster(name: String, url: String) -> impl IntoView {
    view! {
        <div class="poster printed">
            <p class="strong"><bdi>{name}</bdi></p>
            <QrImage url />
            <p>"Scan for the latest table."</p>
        </div>
        <div class="actions"><button type="button" on:click=|_| screen::print()>"Print the QR code"</button></div>
    }
}

/// Draws the code as an SVG data URL. It is black on white in either theme, since not every scanner reads the reverse.
fn image(code: &QrCode) -> String {
    let side = code.size() + 2 * QUIET_ZONE;
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            squares += &format!("M{},{}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{0}' viewBox='0 0 {side} {side}' \
        shape-rendering='crispEdges'><path fill='white' d='M0,0h{side}v{side}H0z'/><path d='{squares}'/></svg>",
        side * MODULE_PIXELS
    )
}
