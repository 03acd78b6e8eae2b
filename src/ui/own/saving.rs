//! Saves the way a calculator's game ended to the user's own record.

use ladderbook::league::League;
use ladderbook::league::own::OwnGame;
use ladderbook::model::error::ValidationError;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use super::following::Following;
use super::standing;
use crate::browser::library::{self, BackupState};
use crate::browser::ongoing::{self, KeptGame};
use crate::ui::components::Change;
use crate::ui::context::editor::SaveOptions;
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::shared::Finishing;

/// The buttons that say how the game ended.
pub fn endings(finishing: Finishing) -> AnyView {
    let library_cx = LibraryContext::current();
    let following = Following::new(&finishing.system.read_value(), finishing.form);
    let button = move |(label, game): (String, OwnGame)| {
        let (points, decimals) = (game.change, game.rules.system().decimals());
        let ending = label.clone();
        let save = move |_| {
            if save(library_cx, following, &ending, &game).is_some() {
                finishing.on_saved.run(());
            }
        };
        view! { <button type="button" on:click=save>{label}" "<Change points decimals /></button> }
    };
    let buttons = move || match (finishing.endings.get(), following.own.get()) {
        (_, Some(own)) if !following.is_on() => {
            let words = format!("These figures are not those of your record, which stands at {}.", own.standing());
            view! { <p>{words}</p><div class="actions">{following.button()}</div> }.into_any()
        }
        (Err(cause), _) => view! { <p class="hint">{cause}</p> }.into_any(),
        (Ok(endings), own) => {
            let game_name = following.game.text();
            let words = match endings.first().filter(|_| own.is_none()) {
                Some((_, game)) => {
                    format!("Tap the ending to start your own record in this browser, from {}.", standing(&game.record))
                }
                None if !game_name.is_empty() => format!(
                    "Tap the ending to finish {}. For another game, press Start again.",
                    name::isolated(&game_name)
                ),
                None => "Tap the ending to save it to your record.".to_owned(),
            };
            view! { <p class="hint">{words}</p><div class="ended">{endings.into_iter().map(button).collect_view()}</div> }.into_any()
        }
    };
    view! { <div class="stack">{buttons}</div> }.into_any()
}

fn save(library_cx: LibraryContext, following: Following, ending: &str, game: &OwnGame) -> Option<()> {
    let game_name = following.game.text();
    let after = number::fixed(game.record.rating + game.change, game.rules.system().decimals());
    let options = SaveOptions::new("saving your game", format!("{ending} saved. Now {after}."));
    let Some(own) = following.own.get() else {
        let start = |league: &mut League| league.record_own(game, library_cx.today(), &game_name);
        let id = start_record(library_cx, game, &options.label, &start)?;
        following.start(&id);
        library_cx.show(library_cx.outcome(&id, &options.label, &options.done));
        return Some(());
    };
    let id = &own.league.id;
    library_cx.save(id, options, &|league| league.record_own(game, own.day, &name::tidy(&game_name)))?;
    if let Some(kept) = ongoing::in_progress(&own.league).into_iter().find(|kept| kept.name == game_name) {
        let entry = library_cx.league(id)?.log.last().map(|entry| entry.id.to_string());
        // If storage refuses this, the page warns of it and tries again.
        let _ = ongoing::keep(id, KeptGame { entry, ..kept });
    }
    following.game.set("");
    Some(())
}

/// Stores a new own record that starts where `game` does, with `edit` made to it. Returns its id.
pub(super) fn start_record(
    library_cx: LibraryContext,
    game: &OwnGame,
    label: &str,
    edit: &dyn Fn(&mut League) -> Result<(), ValidationError>,
) -> Option<String> {
    let league = League::own_record(&library::new_id(), game.rules.clone(), &game.record, library_cx.today());
    let league = league.and_then(|mut league| edit(&mut league).map(|()| league));
    let league = league.inspect_err(|refusal| library_cx.show_message(refusal)).ok()?;
    let added = library_cx.change(|library| library.add(league, BackupState::New, label));
    added.inspect_err(|error| library_cx.show_message(error)).ok()
}
