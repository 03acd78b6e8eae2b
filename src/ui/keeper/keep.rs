//! Taking in a league from a backup or a link, without ever replacing work unasked.

use std::sync::Arc;

use leptos::html::Section;
use leptos::prelude::*;

use super::context::Keeper;
use super::toast::Toast;
use crate::browser::library::Origin;
use crate::formats::backup::{self, BackupError};
use crate::league::League;
use crate::model::number;
use crate::ui::app::{go, route};
use crate::ui::components::Sentences;

impl Keeper {
    /// Stores the league and opens it. If its id is taken, it becomes a league of its own.
    pub fn add(self, league: League, origin: Origin, done: &str) {
        let label = format!("adding {}", league.name);
        if let Some(id) = self.shelve(league, origin) {
            go(&route::league(&id));
            self.show(self.outcome(&id, &label, done));
        }
    }

    /// Adds the leagues of a backup file. Those that are here already and differ are given back, for [`Choose`].
    pub fn restore(self, bytes: &[u8]) -> Result<Vec<Arc<League>>, BackupError> {
        let (known, mut new): (Vec<_>, Vec<_>) =
            backup::file::read(bytes)?.into_iter().partition(|league| self.league(&league.id).is_some());
        let mut known: Vec<_> = known.into_iter().map(Arc::new).collect();
        match (new.len(), known.len()) {
            (1, 0) => self.add(new.remove(0), Origin::Backup, "The backup is restored."),
            (0, 1) => {}
            (_, here) => {
                known.retain(|league| self.league(&league.id).as_ref() != Some(league));
                let added = new.into_iter().filter_map(|league| self.shelve(league, Origin::Backup)).count();
                let same =
                    (here > known.len()).then(|| format!("{} here already, exactly the same.", here - known.len()));
                let text = format!("Restored {}.", number::counted(added, "league"));
                self.show(Toast { details: same.into_iter().collect(), ..Toast::plain(text) });
            }
        }
        Ok(known)
    }

    fn shelve(self, league: League, origin: Origin) -> Option<String> {
        let label = format!("adding {}", league.name);
        self.change(|library| library.add(league, origin, &label)).inspect_err(|error| self.tell(error)).ok()
    }
}

/// Keeps a league that came in a link, or asks if it is here already.
#[component]
pub fn Keep(league: Arc<League>) -> impl IntoView {
    let keeper = Keeper::here();
    if keeper.league(&league.id).is_some() {
        return Some(view! { <Choose incoming=league /> });
    }
    let done = "Kept in this browser. This copy is yours, and does not follow the keeper's.";
    Effect::new(move || untrack(|| keeper.add(League::clone(&league), Origin::Backup, done)));
    None
}

/// Says how a league differs from its stored copy, and offers to replace that or keep both.
/// With `on_answer` the screen stays, since it has more to ask.
#[component]
pub fn Choose(incoming: Arc<League>, #[prop(optional_no_strip)] on_answer: Option<Callback<()>>) -> impl IntoView {
    let (keeper, incoming, card) = (Keeper::here(), StoredValue::new(incoming), NodeRef::<Section>::new());
    Effect::new(move || drop(card.get().map(|card| card.focus())));
    let finish = move |id: &str, toast: Toast| {
        on_answer.map_or_else(|| go(&route::league(id)), |on_answer| on_answer.run(()));
        keeper.show(toast);
    };
    let keep_both = move |_| {
        let league = League { name: incoming.get_value().name_with(" (copy)"), ..League::clone(&incoming.get_value()) };
        if let Some(id) = keeper.shelve(league, Origin::Backup) {
            finish(&id, keeper.outcome(&id, "keeping both", "Both are kept."));
        }
    };
    let replace = move |_| {
        let (league, label) = (incoming.get_value(), "replacing the league");
        match keeper.change(|library| library.replace(League::clone(&league), label)) {
            Ok(versions) => {
                finish(&league.id, keeper.outcome(&league.id, label, "Your copy is replaced.").with_shifts(&versions))
            }
            Err(_) => keeper.add(League::clone(&league), Origin::Backup, "The league is kept in this browser."),
        }
    };
    let question = move || {
        let incoming = incoming.get_value();
        let stored = keeper.league(&incoming.id).unwrap_or_else(|| Arc::clone(&incoming));
        if stored == incoming {
            return view! {
                <p>{format!("{} is already here, exactly the same.", stored.name)}</p>
                <div class="actions"><a class="button" href=route::league(&stored.id)>"Open it"</a></div>
            }
            .into_any();
        }
        let loss = "The other copy has no games. Replacing yours with it would remove your whole log.";
        view! {
            <p class="strong">{format!("{} is already in this browser, and the two differ.", stored.name)}</p>
            <Sentences sentences=stored.differences(&incoming) />
            {(incoming.log.is_empty() && !stored.log.is_empty()).then(|| view! { <p class="fault">{loss}</p> })}
            <div class="actions">
                <button type="button" on:click=replace>"Replace mine"</button>
                <button type="button" on:click=keep_both>"Keep both"</button>
            </div>
        }
        .into_any()
    };
    view! { <section class="card question" tabindex="-1" node_ref=card>{question}</section> }
}
