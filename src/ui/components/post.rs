//! "Copy as a post", with the choice of its format.

use leptos::prelude::*;

use super::choosers::{Select, choices};
use super::copy::CopyButton;
use super::field::Field;
use super::form::Form;
use crate::formats::post::{Format, Post};

/// One choice serves every post made in the browser: people post to one place.
pub fn post_format() -> Field<Format> {
    Form::in_browser("post")
        .choice("format", Format::Code.name(), |name| Format::ALL.into_iter().find(|format| format.name() == name))
}

#[component]
pub fn FormatChoice(format: Field<Format>, #[prop(optional)] bare: bool) -> impl IntoView {
    let options = choices(Format::ALL.map(|format| (format.name(), format.name())));
    let hint = Signal::derive(move || format.get()?.advice().map(str::to_owned));
    view! { <Select field=format label="Post format" options hint bare /> }
}

/// `post` is `None` while there is nothing to post.
#[component]
pub fn CopyAsPost(post: Signal<Option<Post>>) -> impl IntoView {
    let format = post_format();
    view! {
        <div class="as-post sending">
            <CopyButton label="Copy as a post" text=Signal::derive(move || Some(post.get()?.render(format.get()?))) />
            <FormatChoice format bare=true />
        </div>
    }
}
