//! A merge that is on offer: its questions, what it would change, and the button that makes it.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::id::Revision;
use ladderbook::model::number::counted;
use ladderbook::sync::difference::Difference;
use ladderbook::sync::revisions::Device;
use ladderbook::sync::{Merge, MergeResult};
use leptos::prelude::*;

use super::listing::Differences;
use super::questions::{Answers, Questions};
use crate::ui::components::arc_memo;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::shown_day;
use crate::ui::entry::RatingShifts;

/// What the merge would do under the answers so far.
struct Preview {
    merged: MergeResult,
    difference: Difference,
    unanswered: usize,
}

#[component]
pub fn Offer(
    mine: Arc<League>,
    merge: Merge,
    on_merged: Callback<()>,
    #[prop(optional)] heading: Option<&'static str>,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let heading = heading.map_or_else(|| format!("From another copy of {}", mine.name), str::to_owned);
    let answers = Answers::new();
    let mine = StoredValue::new(mine);
    let merge = StoredValue::new(merge);
    let answered = move |device: &mut Device| merge.read_value().answered(&|conflict| answers.to(conflict), device);
    let preview = arc_memo(move || {
        answers.track();
        answered(&mut Device(Revision::AUTOMATIC)).map(|merged| Preview {
            difference: Difference::between(&mine.read_value(), &merged.league),
            unanswered: merged.conflicts.iter().filter(|conflict| answers.is_awaited(conflict)).count(),
            merged,
        })
    });
    // The questions stay when an answer is refused, so that it can be changed.
    let conflicts = Memo::new(move |earlier: Option<&Vec<_>>| match &*preview.get() {
        Ok(preview) => preview.merged.conflicts.clone(),
        Err(_) => earlier.cloned().unwrap_or_default(),
    });
    let changes = move || {
        match &*preview.get() {
        Err(refusal) => view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        Ok(Preview { unanswered: 1.., .. }) => {
                view! { <p class="hint">"Once you have answered, you will see what the merge changes."</p> }.into_any()
            }
        Ok(Preview { difference, .. }) if difference.is_empty() => {
            view! { <p class="hint">"This changes none of your games, players or settings. It only brings the two copies' histories together."</p> }.into_any()
        }
        Ok(Preview { merged, difference, .. }) => {
            let before = mine.get_value();
            let day = shown_day(&merged.league, library_cx.today());
            view! { <Differences difference=difference.clone() /><RatingShifts before=&before after=&merged.league day /> }.into_any()
        }
    }
    };
    let label = move || match &*preview.get() {
        Ok(Preview { unanswered: count @ 1.., .. }) => format!("Answer {} first", counted(*count, "question")),
        Ok(Preview { difference, .. }) if !difference.is_empty() => {
            format!("{} their {}", if difference.only_adds() { "Add" } else { "Take" }, difference.summary_text())
        }
        _ => "Merge the copies".to_owned(),
    };
    let is_ready = move || matches!(&*preview.get(), Ok(Preview { unanswered: 0, .. }));
    let accept = move |_| {
        let Ok(Preview { difference, .. }) = &*preview.get() else { return };
        let mine = mine.get_value();
        let label = "merging the other copy";
        let done = if difference.is_empty() {
            "Merged.".to_owned()
        } else {
            format!("Merged: {}.", difference.summary_text())
        };
        match library_cx.change(|library| library.merge(&mine, &|device| Some(answered(device).ok()?.league), label)) {
            Ok(()) => {
                on_merged.run(());
                library_cx.show(library_cx.outcome(&mine.id, label, &done));
            }
            Err(refusal) => library_cx.show_message(refusal),
        }
    };
    view! {
        <h2>{heading}</h2>
        <Questions conflicts answers />
        {changes}
        <button type="button" class="primary" data-once disabled=move || !is_ready() on:click=accept>{label}</button>
    }
}
