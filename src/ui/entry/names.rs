//! Players' names as they are typed.

use std::sync::Arc;

use ladderbook::model::error::ValidationError;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use leptos::prelude::*;

use crate::ui::components::{Control, FieldError, Input, Suggestion};
use crate::ui::context::league::LeagueContext;

const SUGGESTIONS: usize = 5;

impl From<ValidationError> for FieldError {
    fn from(refusal: ValidationError) -> Self {
        match refusal {
            ValidationError::NameMissing => Self::Unfinished("Enter a name.".to_owned()),
            ValidationError::NoWinner => Self::Unfinished(refusal.to_string()),
            _ => Self::Wrong(refusal.to_string()),
        }
    }
}

pub fn read_name(typed: &str) -> Result<Name, FieldError> {
    Ok(Name::new(typed)?)
}

/// A field for a name, which offers to complete it.
#[component]
pub fn NameInput(#[prop(into)] field: Control, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let suggest = Callback::new(move |typed: String| {
        let league = league_cx.league();
        let key = name::key_of(&typed);
        if league.players.iter().any(|player| player.name.key() == key) {
            return Vec::new();
        }
        let offer = |player| {
            let name = league.name_of(player).to_owned();
            Suggestion { label: name.clone(), pick: Arc::new(move || field.set(&name)) }
        };
        league.completions(&typed, SUGGESTIONS).into_iter().map(offer).collect()
    });
    view! { <Input field label suggest /> }
}
