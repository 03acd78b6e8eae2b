//! Taking in a league from a backup or a link, without ever replacing work unasked.

use std::sync::Arc;

use leptos::html::Section;
use leptos::prelude::*;

use super::context::Keeper;
use super::copies::{Incoming, Merge, Roles};
use super::toast::Toast;
use crate::browser::dom;
use crate::browser::library::Origin;
use crate::formats::backup::{self, BackupError};
use crate::league::League;
use crate::league::difference::Difference;
use crate::model::number;
use crate::ui::app::{go, route};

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

/// What "Keep" asks about a league that came in a link.
#[component]
pub fn Keep(league: Arc<League>) -> impl IntoView {
    let (is_kept, card) = (Keeper::here().kept(&league.id).is_some(), NodeRef::<Section>::new());
    if is_kept {
        // A link that has anything to merge has offered that already.
        let is_offered = dom::select(".merge").is_some();
        return view! { <Choose incoming=league is_offered /> }.into_any();
    }
    Effect::new(move || drop(card.get().map(|card| card.focus())));
    view! { <section class="card question" tabindex="-1" node_ref=card><Roles league /></section> }.into_any()
}

/// Offers to merge a league with its stored copy, or else to replace that or keep both.
/// With `on_answer` the screen stays, since it has more to ask.
#[component]
pub fn Choose(
    incoming: Arc<League>,
    #[prop(optional_no_strip)] on_answer: Option<Callback<()>>,
    /// The merge is on the screen already.
    #[prop(optional)]
    is_offered: bool,
) -> impl IntoView {
    let (keeper, incoming, card) = (Keeper::here(), StoredValue::new(incoming), NodeRef::<Section>::new());
    Effect::new(move || drop(card.get().map(|card| card.focus())));
    let move_on = move |id: &str| on_answer.map_or_else(|| go(&route::league(id)), |on_answer| on_answer.run(()));
    let finish = move |id: &str, toast: Toast| {
        move_on(id);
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
    let other_ways = move || {
        let incoming = incoming.get_value();
        let stored = keeper.league(&incoming.id).filter(|stored| *stored != incoming)?;
        let loss = match Difference::between(&stored, &incoming) {
            _ if incoming.log.is_empty() && !stored.log.is_empty() => {
                "The other copy has no games. Replacing yours with it would remove your whole log.".to_owned()
            }
            difference if difference.is_empty() => return None,
            difference => {
                format!("Or take the other copy exactly as it is, which here means {}.", difference.in_words())
            }
        };
        Some(view! {
            <p class="hint">{loss}</p>
            <div class="actions">
                <button type="button" on:click=replace>"Replace mine"</button>
                <button type="button" on:click=keep_both>"Keep both"</button>
            </div>
        })
    };
    let id = incoming.get_value().id.clone();
    let merge = (!is_offered).then(|| {
        view! { <Merge into=id.clone() incoming=Incoming::Whole(incoming.get_value()) on_merged=Callback::new(move |()| move_on(&id)) /> }
    });
    view! { <section class="card question" tabindex="-1" node_ref=card>{merge}{other_ways}</section> }
}
