//! A calculator's answer, and the buttons that share it.

use ladderbook::formats::post::{LabelledLink, Post};
use leptos::html::Div;
use leptos::prelude::*;

use super::screens::CalculatorContext;
use super::shared_keys;
use crate::browser::address;
use crate::ui::app::Query;
use crate::ui::components::{CopyAsPost, CopyButton, Form};

/// The answer in a sentence, and a second in smaller type.
pub type Headline = [String; 2];

/// The headline and the main table. `headline` is `None` while a field is unfinished or wrong.
#[component]
pub fn Answer(headline: Signal<Option<Headline>>, children: Children) -> impl IntoView {
    // Without an answer the card keeps its height, so that the fields below it stay under the user's finger.
    let card = NodeRef::<Div>::new();
    let height = StoredValue::new(0);
    Effect::new(move || {
        if let (Some(card), Some(_)) = (card.get(), headline.get()) {
            request_animation_frame(move || height.set_value(card.offset_height()));
        }
    });
    let least_height = move || format!("{}px", if headline.get().is_none() { height.get_value() } else { 0 });
    let words = move || match headline.get() {
        Some([first, second]) => view! { <p class="strong">{first}</p><p>{second}</p> }.into_any(),
        None => {
            view! { <p class="waiting">"The answer appears once the fields are filled in and right."</p> }.into_any()
        }
    };
    view! {
        <div class="card answer" node_ref=card style:min-height=least_height>
            <div class="headline" role="status">{words}</div>
            {children()}
        </div>
    }
}

/// The buttons that copy the answer as a link or a post.
/// `post` is `None` while there is no answer, and then there is no link to copy either.
#[component]
pub fn Sharing(
    form: Form,
    post: Signal<Option<Post>>,
    /// A shorter post, for sites where the whole post is too long.
    #[prop(optional)]
    brief: Option<Signal<Option<Post>>>,
) -> impl IntoView {
    let CalculatorContext { path, rules_path, .. } = expect_context();
    let url = Signal::derive(move || post.get().map(|_| address::base() + &for_others(form.query()).after(&path)));
    let versions: Signal<Vec<Post>> = Signal::derive(move || {
        let link = url.get().map(|url| LabelledLink { label: "Try other numbers", url });
        let versions = post.get().into_iter().chain(brief.and_then(|brief| brief.get()));
        versions.map(|post| Post { link: link.clone(), ..post }).collect()
    });
    view! {
        <div class="stack passing-on">
            <div class="actions sending">
                <CopyButton label="Copy link" text=url />
                <Show when=move || !form.changes().is_empty()>
                    <button type="button" on:click=move |_| form.clear()>"Start again"</button>
                </Show>
                <CopyAsPost versions />
                <CopyButton label="Copy as plain text" class="quiet" text=Signal::derive(move || versions.read().last().map(Post::plain_text)) />
            </div>
            <p class="hint"><a href=rules_path>"How these rules work, and which parts are ours"</a></p>
        </div>
    }
}

/// The fields without those that refer to this browser's own record.
fn for_others(mut fields: Query) -> Query {
    fields.remove(&shared_keys::MINE);
    fields.remove(&shared_keys::GAME);
    fields
}
