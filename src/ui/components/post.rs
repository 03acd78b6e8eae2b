//! "Copy as a post", with the choice of its format.

use ladderbook::formats::post::{Post, PostFormat};
use ladderbook::model::number::grouped;
use leptos::prelude::*;

use super::choosers::{Select, choices};
use super::copy::CopyButton;
use super::field::Field;
use super::form::Form;

/// The preferred post format. Every post made in this browser shares it, because people post to one place.
pub fn post_format() -> Field<PostFormat> {
    Form::in_browser("post").choice("format", PostFormat::Code.name(), |name| {
        PostFormat::ALL.into_iter().find(|format| format.name() == name)
    })
}

#[component]
pub fn FormatChoice(format: Field<PostFormat>, #[prop(optional)] hide_label: bool) -> impl IntoView {
    let options = choices(PostFormat::ALL.map(|format| (format.name(), format.name())));
    let hint = Signal::derive(move || format.get()?.advice().map(str::to_owned));
    view! { <Select field=format label="Post format" options hint hide_label /> }
}

/// `versions` holds versions of one post from fullest to briefest, and is empty while there is nothing to post. The
/// button copies the fullest that fits the chosen format's size limit. If none fits, the briefest is split into
/// messages.
#[component]
pub fn CopyAsPost(versions: Signal<Vec<Post>>) -> impl IntoView {
    let format = post_format();
    let messages = Memo::new(move |_| format.get().map(|format| messages(&versions.get(), format)).unwrap_or_default());
    let count = Memo::new(move |_| messages.read().len().max(1));
    let button = move |index: usize| {
        let label = Signal::derive(move || match count.get() {
            1 => "Copy as a post".to_owned(),
            count => format!("Copy part {} of {count}", index + 1),
        });
        view! { <CopyButton label text=Signal::derive(move || messages.read().get(index).cloned()) /> }
    };
    let overflow = move || {
        let format = format.get()?;
        let size = messages.read().iter().map(|message| format.measure(message)).find(|size| !size.fits())?;
        let words =
            format!("This post is over the limit of {} {} on {}.", grouped(size.limit), size.unit, format.places());
        Some(view! { <p class="hint">{words}</p> })
    };
    view! {
        <div class="as-post sending">
            <For each=move || 0..count.get() key=|&index| index children=button />
            <FormatChoice format hide_label=true />
        </div>
        {overflow}
    }
}

fn messages(versions: &[Post], format: PostFormat) -> Vec<String> {
    let Some(briefest) = versions.last() else { return Vec::new() };
    let posts = match versions.iter().find(|post| post.fits(format)) {
        Some(post) => vec![post.clone()],
        None => briefest.in_messages(format).unwrap_or_else(|| vec![briefest.clone()]),
    };
    posts.iter().map(|post| post.render(format)).collect()
}
