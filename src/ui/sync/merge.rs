//! What another copy would add to the one that is kept here, and the button that adds it.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::number::grouped;
use ladderbook::sync::changes::ChangeSet;
use ladderbook::sync::difference::Difference;
use ladderbook::sync::{MergeConflict, MergeError, MergeResult};
use leptos::prelude::*;

use super::bring_back::BringBack;
use super::listing::Differences;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::{Choices, Control, Form, arc_memo, choices, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::shown_day;
use crate::ui::entry::RatingShifts;

/// Any more keep the automatic choice.
const CONFLICTS_SHOWN: usize = 100;
const AUTOMATIC: &str = "automatic";
const OTHER: &str = "other";

#[derive(Clone)]
pub enum Incoming {
    Whole(Arc<League>),
    Changes(Arc<ChangeSet>),
}

impl Incoming {
    fn merge_into(&self, mine: &League) -> Result<MergeResult, MergeError> {
        match self {
            Self::Whole(theirs) => mine.merge(theirs),
            Self::Changes(changes) => mine.merge(&mine.fill_in(changes)?),
        }
    }

    /// Whether merging it would change anything that can be seen, or raise a question.
    pub fn has_news_for(&self, mine: &League) -> bool {
        self.merge_into(mine).is_ok_and(|merged| has_news(mine, &merged))
    }
}

fn has_news(mine: &League, merged: &MergeResult) -> bool {
    !merged.conflicts.is_empty() || !Difference::between(mine, &merged.league).is_empty()
}

/// `into` is a stored league's id. `on_merged` runs before the toast is shown, so it may move to another screen.
#[component]
pub fn Merge(
    into: String,
    incoming: Incoming,
    on_merged: Callback<()>,
    /// Other questions are waiting, so nothing here leads off the screen.
    #[prop(optional)]
    stays: bool,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let draw = move |mine: Option<Arc<League>>| {
        let Some(mine) = mine else { return ().into_any() };
        let merged = match incoming.merge_into(&mine) {
            Ok(merged) => merged,
            Err(refusal) => return view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        };
        let theirs = match &incoming {
            Incoming::Whole(theirs) => Some(theirs.completed_from(&mine).into_owned()),
            Incoming::Changes(_) => None,
        };
        let is_same = theirs.as_ref() == Some(&*mine);
        let lacks = theirs.map(|theirs| Difference::between(&theirs, &merged.league)).filter(|lacks| !lacks.is_empty());
        let back = format!("{}{}", route::league(&mine.id), Tab::Merge.path());
        let lacks = lacks.filter(|_| !stays).map(|lacks| {
            view! { <p class="hint">{format!("The other copy lacks {} of yours. ", lacks.summary_text())}<a href=back>"Send yours back"</a></p> }
        });
        if has_news(&mine, &merged) {
            return view! { <Offer mine merged on_merged />{lacks} }.into_any();
        }
        if let Incoming::Whole(backup) = &incoming
            && !mine.missing_from(backup).is_empty()
        {
            return view! { <BringBack mine backup=Arc::clone(backup) on_done=on_merged />{lacks} }.into_any();
        }
        let state = if is_same { "is already here, exactly the same" } else { "already has everything in this" };
        view! {
            <p class="strong">{format!("{} {state}.", mine.name)}</p>
            {(!stays).then(|| view! { <div class="actions"><a class="button" href=route::league(&mine.id)>"Open it"</a></div> })}
            {lacks}
        }
        .into_any()
    };
    remount(move || library_cx.league(&into), draw)
}

#[component]
fn Offer(mine: Arc<League>, merged: MergeResult, on_merged: Callback<()>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let form = Form::transient();
    let heading = format!("From another copy of {}", mine.name);
    let shown = merged.conflicts.iter().take(CONFLICTS_SHOWN).enumerate();
    let asked: Vec<(MergeConflict, Control)> =
        shown.map(|(number, conflict)| (conflict.clone(), *form.text(&number.to_string(), AUTOMATIC))).collect();
    let questions = asked.iter().cloned().map(|(conflict, field)| view! { <Question conflict field /> }).collect_view();
    let unasked = (merged.conflicts.len() > asked.len())
        .then(|| format!("{} more are settled automatically.", grouped(merged.conflicts.len() - asked.len())));
    let mine = StoredValue::new(mine);
    let automatic = StoredValue::new(Arc::new(merged.league));
    let outcome = arc_memo(move || {
        let mut chosen = League::clone(&automatic.get_value());
        for (conflict, _) in asked.iter().filter(|(_, field)| field.text() == OTHER) {
            chosen.overrule(conflict, library_cx.today())?;
        }
        Ok::<_, MergeError>((Difference::between(&mine.get_value(), &chosen), chosen))
    });
    let preview = move || match &*outcome.get() {
        Err(refusal) => view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        Ok((difference, chosen)) => {
            let before = mine.get_value();
            let day = shown_day(chosen, library_cx.today());
            view! { <Differences difference=difference.clone() /><RatingShifts before=&before after=chosen day /> }
                .into_any()
        }
    };
    let label = move || match &*outcome.get() {
        Ok((difference, _)) if difference.added.count > 0 => format!("Add their {}", difference.summary_text()),
        Ok((difference, _)) if !difference.is_empty() => format!("Take their {}", difference.summary_text()),
        _ => "Merge the copies".to_owned(),
    };
    let merge = move |_| {
        let Ok((difference, chosen)) = &*outcome.get() else { return };
        let mine = mine.get_value();
        let automatic = automatic.get_value();
        let label = "merging the other copy";
        let done = if difference.is_empty() {
            "Merged.".to_owned()
        } else {
            format!("Merged: {}.", difference.summary_text())
        };
        match library_cx.change(|library| library.merge(&mine, &automatic, chosen.clone(), label)) {
            Ok(versions) => {
                on_merged.run(());
                library_cx.show(library_cx.outcome(&mine.id, label, &done).with_shifts(&versions));
            }
            Err(refusal) => library_cx.show_message(refusal),
        }
    };
    view! {
        <h2>{heading}</h2>
        {questions}
        {unasked.map(|unasked| view! { <p class="hint">{unasked}</p> })}
        {preview}
        <button type="button" class="primary" data-once disabled=move || outcome.get().is_err() on:click=merge>{label}</button>
    }
}

#[component]
fn Question(conflict: MergeConflict, field: Control) -> impl IntoView {
    let Some(choice) = conflict.choice else { return view! { <p class="provenance">{conflict.about}</p> }.into_any() };
    let options = choices([(AUTOMATIC, choice.kept), (OTHER, choice.other)]);
    view! { <div class="conflict"><Choices field label=conflict.about options stacked=true /></div> }.into_any()
}
