//! Games in progress: keeping a calculator's game under a name, and listing those that are kept.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::error::ValidationError;
use ladderbook::model::{limits, name};
use leptos::prelude::*;

use super::calculator_href;
use super::following::Following;
use super::saving::start_record;
use crate::browser::ongoing::{self, KeptGame};
use crate::ui::app::Query;
use crate::ui::components::{FieldError, Form, Input, Submittable};
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::shared::{Finishing, shared_keys};

pub fn keep_for_later(finishing: Finishing) -> AnyView {
    let following = Following::new(&finishing.system.read_value(), finishing.form);
    let library_cx = LibraryContext::current();
    let form = Form::transient();
    let is_taken = move |typed: &str| {
        let own = following.own.get().filter(|_| typed != following.game.text());
        own.is_some_and(|own| ongoing::in_progress(&own.league).iter().any(|kept| kept.name == typed))
    };
    let game_name = form.field("name", &untrack(|| following.game.text()), move |typed| match name::tidy(typed) {
        typed if typed.chars().count() > limits::NAME_CHARS => Err(ValidationError::NameTooLong.into()),
        typed if typed.is_empty() => Err(ValidationError::NameMissing.into()),
        typed if is_taken(&typed) => Err(FieldError::Wrong("Another game in progress has this name.".to_owned())),
        typed => Ok(typed),
    });
    let on_submit = Callback::new(move |()| {
        let kept_name = game_name.get()?;
        let id = match (following.own.get(), finishing.any_ending.get()) {
            (Some(own), _) => own.league.id.clone(),
            (None, Some(game)) => start_record(library_cx, &game, "starting your record", &|_| Ok(()))?,
            (None, None) => {
                game_name.refuse("Fill in the calculator's fields first.");
                return None;
            }
        };
        following.game.set(&kept_name);
        following.start(&id);
        let message = format!("{} is kept. Find it on Home.", name::isolated(&kept_name));
        let kept = KeptGame { name: kept_name, fields: finishing.form.changes().to_string(), entry: None };
        match ongoing::keep(&id, kept) {
            Ok(()) => library_cx.show_message(message),
            Err(cause) => library_cx.show_message(format!("The game is kept in this tab only, because {cause}.")),
        }
        Some(())
    });
    let label = Signal::derive(move || match game_name.get() == following.game.get() {
        true => "Keep these changes".to_owned(),
        false => "Keep it for later".to_owned(),
    });
    view! {
        <Submittable form label on_submit>
            <Input field=game_name label="A name for this game" hint="It stays in this browser, and is not in backups or links." />
        </Submittable>
    }
    .into_any()
}

/// Links to an own record's games in progress. With `can_forget`, each has a button that removes it.
#[component]
pub fn InProgress(league: Arc<League>, #[prop(optional)] can_forget: bool) -> impl IntoView {
    let games = ongoing::in_progress(&league);
    // A game that was just forgotten stays in the list until the screen is left, so that it can be brought back.
    let forgotten = RwSignal::new(Vec::<String>::new());
    let league = StoredValue::new(league);
    let item = move |game: KeptGame| {
        let mut fields = Query::parse(&game.fields);
        fields.set(&shared_keys::GAME, &game.name);
        let href = calculator_href(&league.read_value(), fields);
        let game = StoredValue::new(game);
        let is_forgotten = move || forgotten.read().contains(&game.read_value().name);
        let toggle = move |_| {
            let (id, game) = (league.read_value().id.clone(), game.get_value());
            // If storage refuses the change, the page warns of it and tries again.
            if is_forgotten() {
                forgotten.write().retain(|name| *name != game.name);
                let _ = ongoing::keep(&id, game);
            } else {
                let _ = ongoing::forget(&id, &game.name);
                forgotten.write().push(game.name);
            }
        };
        let verb = move || if is_forgotten() { "Bring back" } else { "Forget" };
        let label = move || format!("{} {}", verb(), game.read_value().name);
        view! {
            <li>
                <a class="door" href=href>
                    <span>
                        <bdi class="strong">{game.read_value().name.clone()}</bdi>" "
                        <span class="small">{move || if is_forgotten() { "Forgotten" } else { "In progress" }}</span>
                    </span>
                </a>
                {can_forget.then(|| view! { <button type="button" class="quiet" aria-label=label on:click=toggle>{verb}</button> })}
            </li>
        }
    };
    games.into_iter().map(item).collect_view()
}
