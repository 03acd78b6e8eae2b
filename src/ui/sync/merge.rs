//! What another copy means for the one that is kept here: something to merge, or how the two stand.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::sync::changes::{ChangeSet, SwapState};
use ladderbook::sync::difference::Difference;
use ladderbook::sync::{ConflictKind, Merge, MergeError, MergeResult};
use leptos::prelude::*;

use super::bring_back::BringBack;
use super::offer::Offer;
use super::verdict::SwapVerdict;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::remount;
use crate::ui::context::library::LibraryContext;

#[derive(Clone)]
pub enum Incoming {
    Whole(Arc<League>),
    Changes(Arc<ChangeSet>),
}

impl Incoming {
    fn merge_with(&self, mine: &League) -> Result<(Merge, MergeResult), MergeError> {
        let merge = match self {
            Self::Whole(theirs) => Merge::of_copies(mine, theirs),
            Self::Changes(changes) => Merge::of_changes(mine, changes),
        }?;
        let automatic = merge.automatic()?;
        Ok((merge, automatic))
    }

    /// Whether merging it would change the league, or raise a question.
    pub fn has_news_for(&self, mine: &League) -> bool {
        self.merge_with(mine).is_ok_and(|(_, automatic)| has_news(mine, &automatic))
    }

    /// `None` for a change link of format version 2, which does not say what its sender has.
    fn swap_state(&self, mine: &League) -> Option<SwapState> {
        match self {
            Self::Whole(theirs) => Some(mine.swap_state_with_whole(theirs)),
            Self::Changes(changes) => changes.sender.as_ref().map(|sender| mine.swap_state(sender)),
        }
    }
}

fn has_news(mine: &League, automatic: &MergeResult) -> bool {
    automatic.conflicts.iter().any(|conflict| conflict.kind != ConflictKind::Notice)
        || automatic.league.digest() != mine.digest()
}

/// Merges what another organiser's phone has sent, and then says whether the two are in step.
/// `into` is a stored league's id.
#[component]
pub fn Swap(into: String, incoming: Incoming) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let draw = move |mine: Option<Arc<League>>| {
        let Some(mine) = mine else { return ().into_any() };
        match incoming.merge_with(&mine) {
            Ok((merge, automatic)) if has_news(&mine, &automatic) => {
                view! { <Offer mine merge on_merged=Callback::new(|()| ()) /> }.into_any()
            }
            Ok(_) | Err(MergeError::Lacking(_)) => {
                view! { <SwapVerdict state=incoming.swap_state(&mine) mine /> }.into_any()
            }
            Err(refusal) => view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        }
    };
    remount(move || library_cx.league(&into), draw)
}

/// Merges a backup or a league's link into the stored league with the id `into`.
/// `on_merged` runs before the toast is shown, so it may move to another screen.
#[component]
pub fn MergeCopy(
    into: String,
    theirs: Arc<League>,
    on_merged: Callback<()>,
    /// Other questions are waiting, so nothing here leads off the screen.
    #[prop(optional)]
    stays: bool,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let draw = move |mine: Option<Arc<League>>| {
        let Some(mine) = mine else { return ().into_any() };
        let (merge, automatic) = match Incoming::Whole(Arc::clone(&theirs)).merge_with(&mine) {
            Ok(merged) => merged,
            Err(refusal) => return view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        };
        let completed = theirs.completed_from(&mine);
        let lacks = Difference::between(&completed, &automatic.league);
        let back = format!("{}{}", route::league(&mine.id), Tab::Merge.path());
        let lacks = (!lacks.is_empty() && !stays).then(|| {
            view! { <p class="hint">{format!("The other copy lacks {} of yours. ", lacks.summary_text())}<a href=back>"Send yours back"</a></p> }
        });
        if has_news(&mine, &automatic) {
            return view! { <Offer mine merge on_merged />{lacks} }.into_any();
        }
        if !mine.missing_from(&theirs).is_empty() {
            return view! { <BringBack mine backup=Arc::clone(&theirs) on_done=on_merged />{lacks} }.into_any();
        }
        let state =
            if *completed == *mine { "is already here, exactly the same" } else { "already has everything in this" };
        view! {
            <p class="strong">{format!("{} {state}.", mine.name)}</p>
            {(!stays).then(|| view! { <div class="actions"><a class="button" href=route::league(&mine.id)>"Open it"</a></div> })}
            {lacks}
        }
        .into_any()
    };
    remount(move || library_cx.league(&into), draw)
}
