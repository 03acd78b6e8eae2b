//! "Copy as a post", with the choice of its format.

use leptos::prelude::*;

use super::choosers::{Select, choices};
use super::copy::CopyButton;
use super::form::Form;
use crate::formats::post::{Format, Post};

/// `post` is `None` while there is nothing to post.
#[component]
pub fn CopyAsPost(post: Signal<Option<Post>>) -> impl IntoView {
    // One choice serves every post made in the tab: people post to one place.
    let named = |name: &str| Format::ALL.into_iter().find(|format| format.name() == name);
    let format = Form::in_tab("post").choice("format", Format::Code.name(), named);
    let options = choices(Format::ALL.map(|format| (format.name(), format.name())));
    view! {
        <div class="as-post sending">
            <CopyButton label="Copy as a post" text=Signal::derive(move || Some(post.get()?.render(format.get()?))) />
            <Select field=format label="Post format" options bare=true />
        </div>
    }
}
