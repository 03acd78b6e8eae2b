//! A player's coloured initial, which goes with their name wherever they are listed.

use ladderbook::model::guest::Guest;
use ladderbook::model::{hash, name};
use leptos::prelude::*;

/// The colour follows from the name, so it is the same on every device. The style sheet draws the letter, which keeps
/// it out of copied text.
#[component]
pub fn Face<'a>(name: &'a str) -> impl IntoView + use<> {
    let hue = hash::mix(hash::of_bytes(name::key_of(name).as_bytes())) % 360;
    let initial = name.chars().find(|letter| !letter.is_ascii_punctuation() && !name::is_blank(*letter));
    let is_guest = Guest::from_label(name).is_some();
    view! { <i class="face" class:guest=is_guest aria-hidden="true" data-initial=initial.unwrap_or('?').to_string() style=("--hue", hue.to_string())></i> }
}

/// A player's initial and their name.
#[component]
pub fn Who<'a>(name: &'a str) -> impl IntoView + use<> {
    view! { <Face name /><bdi>{name.to_owned()}</bdi> }
}
