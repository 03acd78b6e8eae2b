//! "Copy as a post", with the choice of its format.

use leptos::prelude::*;

use super::choosers::{Choice, Select, choices};
use super::copy::CopyButton;
use super::field::Field;
use super::form::Form;
use crate::formats::post::{Format, Post};

/// One choice serves every post made in the tab: people post to one place.
pub fn post_format() -> Field<Format> {
    Form::in_tab("post")
        .choice("format", Format::Code.name(), |name| Format::ALL.into_iter().find(|format| format.name() == name))
}

pub fn post_formats() -> Vec<Choice> {
    choices(Format::ALL.map(|format| (format.name(), format.name())))
}

/// `post` is `None` while there is nothing to post.
#[component]
pub fn CopyAsPost(post: Signal<Option<Post>>) -> impl IntoView {
    let (format, options) = (post_format(), post_formats());
    view! {
        <div class="as-post sending">
            <CopyButton label="Copy as a post" text=Signal::derive(move || Some(post.get()?.render(format.get()?))) />
            <Select field=format label="Post format" options bare=true />
        </div>
    }
}
