//! Adds a league from a backup or a link. Stored work is never replaced without asking the user.

use std::sync::Arc;

use ladderbook::formats::backup;
use ladderbook::formats::backup::BackupError;
use ladderbook::league::League;
use ladderbook::model::number::counted;
use ladderbook::sync::difference::Difference;
use leptos::html::Section;
use leptos::prelude::*;

use super::DownloadStoredText;
use crate::browser::dom;
use crate::browser::library::{BackupState, StoredLeague};
use crate::browser::storage::NotSaved;
use crate::ui::app::{go, route};
use crate::ui::components::remount;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::Toast;
use crate::ui::sync::{BringBack, Incoming, MergeCopy, Roles};

/// The outcomes for the leagues in a backup that could be handled without asking the user.
#[derive(Default)]
struct RestoreCounts {
    restored: usize,
    same: usize,
    /// The reason for each league that could not be saved, and so is only in memory.
    unsaved: Vec<NotSaved>,
    refusals: Vec<String>,
}

impl RestoreCounts {
    fn toast(self, questions: usize) -> Toast {
        let mut lines = Vec::new();
        if let Some(cause) = self.unsaved.first() {
            lines.push(format!("{} could not be saved, since {cause}.", counted(self.unsaved.len(), "league")));
        }
        lines.extend(self.refusals);
        lines.extend((self.restored > 0).then(|| format!("Restored {}.", counted(self.restored, "league"))));
        lines.extend(
            (self.same > 0).then(|| format!("{} here already, exactly the same.", counted(self.same, "league"))),
        );
        lines.extend((questions > 0).then(|| format!("{} to decide about.", counted(questions, "league"))));
        Toast::plain(if lines.is_empty() { "This backup holds no league.".to_owned() } else { lines.join(" ") })
    }
}

impl LibraryContext {
    /// Stores the league and opens it. If its id is taken, it is stored as a separate league with a new id.
    pub fn add(self, league: League, origin: BackupState, done: &str) {
        let label = format!("adding {}", league.name);
        if let Some(id) = self.add_to_library(league, origin) {
            go(&route::league(&id));
            self.show(self.outcome(&id, &label, done));
        }
    }

    /// Adds the leagues of a backup file. Returns those that clash with a stored copy, for [`Choose`] to ask about.
    pub fn restore(self, bytes: &[u8]) -> Result<Vec<Arc<League>>, BackupError> {
        let leagues = backup::file::read(bytes)?;
        let is_alone = leagues.len() == 1;
        let mut questions = Vec::new();
        let mut tally = RestoreCounts::default();
        for league in leagues {
            let stored_league = self
                .stored_league(&league.id)
                .filter(|stored_league| stored_league.league().is_some() || stored_league.is_damaged());
            match stored_league {
                None if is_alone => self.add(league, BackupState::Backup, "The backup is restored."),
                None => {
                    let label = format!("adding {}", league.name);
                    let added = self.change(|library| library.add(league, BackupState::Backup, &label));
                    match added.map(|id| self.stored_league(&id).and_then(|stored_league| stored_league.not_saved)) {
                        Ok(None) => tally.restored += 1,
                        Ok(Some(cause)) => tally.unsaved.push(cause),
                        Err(error) => tally.refusals.push(error.to_string()),
                    }
                }
                Some(stored_league) if !is_alone && stored_league.league().is_some_and(|own| **own == league) => {
                    match stored_league.not_saved {
                        None => tally.same += 1,
                        Some(cause) => tally.unsaved.push(cause),
                    }
                }
                Some(_) => questions.push(Arc::new(league)),
            }
        }
        if !is_alone {
            self.show(tally.toast(questions.len()));
        }
        Ok(questions)
    }

    fn add_to_library(self, league: League, origin: BackupState) -> Option<String> {
        let label = format!("adding {}", league.name);
        self.change(|library| library.add(league, origin, &label)).inspect_err(|error| self.show_message(error)).ok()
    }
}

/// The question shown when the user presses "Keep" on a league that came in a link.
#[component]
pub fn Keep(league: Arc<League>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    if library_cx.kept(&league.id).is_some()
        || library_cx.stored_league(&league.id).is_some_and(|stored_league| stored_league.is_damaged())
    {
        // If the link has anything to merge, its screen already offers the merge.
        let is_offered = dom::select(".merge").is_some();
        return view! { <Card><Question incoming=league is_offered /></Card> }.into_any();
    }
    view! { <Card><Roles league /></Card> }.into_any()
}

/// A card that takes the focus when it appears, which scrolls it into view.
#[component]
fn Card(children: Children) -> impl IntoView {
    let card = NodeRef::<Section>::new();
    Effect::new(move || drop(card.get().map(|card| card.focus())));
    view! { <section class="card question" tabindex="-1" node_ref=card>{children()}</section> }
}

/// Asks in turn about each league of a backup that differs from the copy here.
#[component]
pub fn Choose(leagues: Vec<Arc<League>>) -> impl IntoView {
    let count = leagues.len();
    let answered = RwSignal::new(0);
    let draw = move |position: usize| {
        let Some(incoming) = leagues.get(position).cloned() else { return ().into_any() };
        if count == 1 {
            return view! { <Card><Question incoming /></Card> }.into_any();
        }
        let progress = format!("League {} of {count}: {}", position + 1, incoming.name);
        let on_answer = Callback::new(move |()| answered.set(position + 1));
        view! {
            <Card>
                <p class="hint">{progress}</p>
                <Question incoming on_answer />
                <div class="actions">
                    <button type="button" data-once on:click=move |_| on_answer.run(())>"Leave mine as it is"</button>
                </div>
            </Card>
        }
        .into_any()
    };
    remount(move || answered.get(), draw)
}

/// Asks what to do with a league that is already stored: merge the two, bring back what the stored copy has lost,
/// replace it, or keep both. An answer opens the league, unless `on_answer` is given because more questions follow.
#[component]
fn Question(
    incoming: Arc<League>,
    #[prop(optional)] on_answer: Option<Callback<()>>,
    /// Whether the screen already offers the merge, so that this component should not.
    #[prop(optional)]
    is_offered: bool,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let id = incoming.id.clone();
    let incoming = StoredValue::new(incoming);
    let move_on = move |id: &str| on_answer.map_or_else(|| go(&route::league(id)), |on_answer| on_answer.run(()));
    let finish = move |id: &str, toast: Toast| {
        move_on(id);
        library_cx.show(toast);
    };
    if let Some(text) = library_cx
        .stored_league(&id)
        .filter(StoredLeague::is_damaged)
        .and_then(|stored_league| stored_league.damaged_text())
    {
        let repair = move |_| {
            let league = incoming.get_value();
            let label = "replacing the damaged league";
            match library_cx.change(|library| library.repair(League::clone(&league), label)) {
                Ok(()) => finish(&league.id, library_cx.outcome(&league.id, label, "The damaged league is replaced.")),
                Err(refusal) => library_cx.show_message(refusal),
            }
        };
        let games = counted(incoming.get_value().game_count(), "game");
        return view! {
            <h2>{format!("The copy of {} that is stored here is damaged", incoming.get_value().name)}</h2>
            <p>{format!("This copy has {games}. The damaged one may hold later games, so download it if you want to look for them.")}</p>
            <div class="actions">
                <button type="button" class="primary" data-once on:click=repair>"Replace the damaged copy"</button>
                <DownloadStoredText id text label="Download the damaged copy" />
            </div>
        }
        .into_any();
    }
    let keep_both = move |_| {
        let league = League { name: incoming.get_value().name_with(" (copy)"), ..League::clone(&incoming.get_value()) };
        let origin = BackupState::of_copy(&league);
        if let Some(id) = library_cx.add_to_library(league, origin) {
            finish(&id, library_cx.outcome(&id, "keeping both", "Both are kept."));
        }
    };
    let replace = move |_| {
        let league = incoming.get_value();
        let label = "replacing the league";
        match library_cx.change(|library| library.replace(League::clone(&league), label)) {
            Ok(()) => finish(&league.id, library_cx.outcome(&league.id, label, "Your copy is replaced.")),
            Err(_) => library_cx.add(
                League::clone(&league),
                BackupState::of_copy(&league),
                "The league is kept in this browser.",
            ),
        }
    };
    let other_ways = move || {
        let incoming = incoming.get_value();
        let stored = library_cx.league(&incoming.id).filter(|stored| *stored != incoming)?;
        let loss = match Difference::between(&stored, &incoming) {
            _ if incoming.log.is_empty() && !stored.log.is_empty() => {
                "The other copy has no games. Replacing yours with it would remove all your games.".to_owned()
            }
            difference if difference.is_empty() => return None,
            difference => {
                format!("Or take the other copy exactly as it is, which here means {}.", difference.summary_text())
            }
        };
        Some(view! {
            <p class="hint">{loss}</p>
            <div class="actions">
                <button type="button" data-once on:click=replace>"Replace mine"</button>
                <button type="button" data-once on:click=keep_both>"Keep both"</button>
            </div>
        })
    };
    let stored = move || library_cx.league(&incoming.read_value().id);
    let has_news = move |mine: &League| Incoming::Whole(incoming.get_value()).has_news_for(mine);
    // Merging and bringing back lost data are separate actions. After one, stay here if the other is still possible.
    let on_merged = Callback::new(move |()| {
        let backup = incoming.get_value();
        if stored().is_none_or(|mine| mine.missing_from(&backup).is_empty()) {
            move_on(&backup.id);
        }
    });
    let on_brought_back = Callback::new(move |()| {
        if stored().is_none_or(|mine| !has_news(&mine)) {
            move_on(&incoming.get_value().id);
        }
    });
    let draw = move |mine: Option<Arc<League>>| {
        let Some(mine) = mine else { return ().into_any() };
        let backup = incoming.get_value();
        let wants_merge = !is_offered && (has_news(&mine) || mine.missing_from(&backup).is_empty());
        let merge = wants_merge.then(|| {
            let theirs = Arc::clone(&backup);
            view! { <MergeCopy into=mine.id.clone() theirs on_merged stays=on_answer.is_some() /> }
        });
        view! { {merge}<BringBack mine backup on_done=on_brought_back /> }.into_any()
    };
    view! { {remount(stored, draw)}{other_ways} }.into_any()
}
