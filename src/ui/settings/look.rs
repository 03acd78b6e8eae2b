//! The fields for a league's colour and emoji.

use std::sync::Arc;

use ladderbook::league::look::{Colour, Look};
use leptos::prelude::*;

use crate::ui::components::{Choices, Field, Form, Input, Suggestion, choices};

const EMOJI: [&str; 10] = ["⚽", "🏓", "🎱", "🎯", "♟️", "🎲", "🃏", "⚔️", "🌍", "🏆"];

#[derive(Clone, Copy)]
pub struct LookFields {
    colour: Field<Colour>,
    emoji: Field<String>,
}

impl LookFields {
    pub fn new(form: Form, look: &Look) -> Self {
        Self {
            colour: form.choice("colour", look.colour.key(), Colour::from_key),
            emoji: form.field("emoji", &look.emoji, |typed| Ok(Look::parse_emoji(typed)?)),
        }
    }

    pub fn look(self) -> Option<Look> {
        Some(Look { colour: self.colour.get()?, emoji: self.emoji.get()? })
    }
}

#[component]
pub fn LookInputs(fields: LookFields) -> impl IntoView {
    let options = choices(Colour::ALL.map(|colour| (colour.key(), colour.name())));
    let offer = move |emoji: &'static str| Suggestion {
        label: emoji.to_owned(),
        pick: Arc::new(move || fields.emoji.set(emoji)),
    };
    let suggest = Callback::new(move |_| EMOJI.map(offer).into());
    view! {
        <div class="swatches">
            <Choices field=fields.colour label="Colour" options hint="The league's screens and its recap picture take this colour." />
        </div>
        <div class="emoji-field"><Input field=fields.emoji label="Emoji" placeholder="none" hint="It is shown beside the league's name." suggest /></div>
    }
}
