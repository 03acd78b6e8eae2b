//! The "paste a link" box. On iOS a tapped link opens in Safari, whose storage is not the installed app's.

use crate::formats::link::{self, LinkError};
use crate::ui::kit::{Form, Values, View, card, submittable};
use crate::ui::route::Route;
use crate::ui::state;

pub fn paste_box() -> View {
    let form = Form::in_tab("paste", Values::default());
    let open = move || match fragment_in(&form.get("link")) {
        Ok(fragment) => {
            form.clear();
            state::go(&fragment);
            Some(())
        }
        Err(error) => {
            form.blame("link", &error.to_string());
            None
        }
    };
    let hint = "A league, its standings or a result. The whole post or message will do.";
    card(
        "Paste a link",
        vec![submittable(form, vec![form.field("link", "Link").hint(hint).text()], "Open the link", open)],
    )
}

fn fragment_in(pasted: &str) -> Result<String, LinkError> {
    let own_fragment = pasted.rfind('#').map_or("", |start| pasted[start..].trim());
    if own_fragment.len() > 2 && matches!(Route::parse(own_fragment), Route::Calculator(_)) {
        return Ok(own_fragment.to_owned());
    }
    let payload = link::payload_in(pasted)?;
    link::open(&payload)?;
    Ok(format!("{}{payload}", link::PREFIX))
}
