//! The "paste a link" box. On iOS a tapped link opens in Safari, whose storage is not the installed app's.

use leptos::prelude::*;

use crate::formats::link::{self, LinkError};
use crate::ui::app::go;
use crate::ui::app::route::Route;
use crate::ui::components::{Form, Input, Submittable};

#[component]
pub fn PasteBox() -> impl IntoView {
    let form = Form::in_tab("paste");
    let pasted = form.text("link", "");
    let on_submit = Callback::new(move |()| {
        let fragment = fragment_in(&pasted.text()).inspect_err(|error| pasted.refuse(error)).ok()?;
        form.clear();
        go(&fragment);
        Some(())
    });
    view! {
        <section class="card">
            <h2>"Paste a link"</h2>
            <Submittable form label="Open the link" on_submit>
                <Input field=pasted label="Link" hint="A league, its standings or a result. The whole post or message will do." />
            </Submittable>
        </section>
    }
}

fn fragment_in(pasted: &str) -> Result<String, LinkError> {
    let own_fragment = pasted.rfind('#').map_or("", |start| pasted[start..].trim());
    if own_fragment.len() > 2 && matches!(Route::parse(own_fragment), Route::Calculator(_) | Route::Board) {
        return Ok(own_fragment.to_owned());
    }
    let payload = link::payload_in(pasted)?;
    link::open(&payload)?;
    Ok(format!("{}{payload}", link::PREFIX))
}
