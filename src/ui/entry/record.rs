//! New entries: recorded by the keeper, or sent to them by a member.

use ladderbook::formats::link;
use ladderbook::league::Draft;
use ladderbook::league::warnings::EntryWarning;
use ladderbook::model::game::EntryKind;
use ladderbook::model::id::EntryId;
use ladderbook::model::result::Verdict;
use leptos::html::Details;
use leptos::prelude::*;

use super::editor::{EntryForm, EntryInputs, When};
use super::layout::Layout;
use super::preview::Effect as DraftEffect;
use super::quick::{Quick, ToPlay};
use super::warnings::Warnings;
use crate::browser::{dom, random};
use crate::ui::app::route::Tab;
use crate::ui::components::{Control, Submittable};
use crate::ui::context::editor::SaveOptions;
use crate::ui::context::league::LeagueContext;
use crate::ui::context::toast::on_day;
use crate::ui::context::undo::UndoRedo;
use crate::ui::share::{LinkTools, url};

/// From this width there is room for the full form beside the players' buttons.
const WIDE_PIXELS: f64 = 896.0;

fn record(editor: EntryForm, then: Option<Tab>) -> Option<()> {
    let league_cx = editor.editor_cx.league_cx;
    let draft = editor.settled()?;
    let words = draft.describe(&league_cx.league().rules);
    let again = if league_cx.league().copies_of(&draft) > 0 { " again" } else { "" };
    let save =
        SaveOptions::new(format!("recording “{words}”"), format!("Saved{again}: {words}{}", on_day(draft.entry.date)));
    let save = SaveOptions { then: then.map(|tab| league_cx.address(&tab)), ..save };
    editor.editor_cx.save(save, &|league| league.record(draft.clone()))?;
    editor.start_next();
    Some(())
}

#[component]
pub(super) fn Checks(editor: EntryForm) -> impl IntoView {
    let effect = move || {
        let league = editor.editor_cx.league_cx.league();
        let draft = editor.draft()?;
        Some(view! { <DraftEffect league=&league draft=&draft /> })
    };
    view! { <div role="status">{effect}</div><Warnings editor /> }
}

#[component]
pub fn Record() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let editor = EntryForm::new(&league_cx.address(&Tab::Record), league_cx.league().usual_game());
    let full_form = NodeRef::<Details>::new();
    let contest = if let Layout::MatchFields(fields) = editor.layout { Some(fields) } else { None };
    let has_buttons = Memo::new(move |_| contest.is_some() && league_cx.league().players.len() > 1);
    let quick = contest.map(|fields| {
        let on_result = Callback::new(move |verdict: Verdict| {
            fields.ending.set(verdict.key());
            // Accept the duplicate warning automatically: three taps are not an accident, and rematches are common.
            let repeat = editor.warnings().into_iter().find(|warning| matches!(warning, EntryWarning::Repeat(_)));
            repeat.inspect(|repeat| editor.answers.set_line(&repeat.key(), true));
            if editor.form.attempt(|| record(editor, None)).is_none() {
                full_form.get().inspect(|details| details.set_open(true));
            }
        });
        view! { <Show when=move || has_buttons.get()><Quick fields on_result /></Show> }
    });
    let is_wide = dom::window().inner_width().ok().and_then(|width| width.as_f64()) >= Some(WIDE_PIXELS);
    let is_known = |field: &Control| field.text().is_empty() || league_cx.league().find(&field.text()).is_some();
    let tapped: Vec<_> = editor.layout.names().into_iter().filter(is_known).collect();
    let starts_open = is_wide || !has_buttons.get() || editor.has_input_besides(&tapped);
    Effect::new(move || {
        full_form.get().filter(|_| !has_buttons.get()).inspect(|details| details.set_open(true));
    });
    view! {
        <section class="card record pinned" class:has-buttons=has_buttons>
            <div class="actions spread">
                <h2 class:unseen=has_buttons>"Record a game"</h2>
                <Show when=move || !has_buttons.get()><ToPlay /></Show>
            </div>
            <Submittable form=editor.form label="Save game" on_submit=Callback::new(move |()| record(editor, None))>
                <When editor />
                {quick}
                <details class="full-form" open=starts_open node_ref=full_form>
                    <summary>"New names, a score, and all the rest"</summary>
                    <div class="stack"><EntryInputs editor /><Checks editor /></div>
                </details>
            </Submittable>
        </section>
        <div class="actions aside">
            <a class="button quiet" href=league_cx.href(&Tab::Results)>"Paste members' results"</a>
            <a class="button quiet" href=league_cx.href(&Tab::Merge)>"Swap games with another phone"</a>
            <a class="button quiet" href=league_cx.href(&Tab::Adjust)>"Add a bonus or penalty instead"</a>
        </div>
        <UndoRedo league=league_cx.league().id.clone() />
    }
}

#[component]
pub fn Adjust() -> impl IntoView {
    let editor = EntryForm::new(&LeagueContext::current().address(&Tab::Adjust), EntryKind::Adjustment(0.0));
    view! {
        <section class="card slim pinned">
            <h2>"Add a bonus or penalty"</h2>
            <Submittable form=editor.form label="Save" on_submit=Callback::new(move |()| record(editor, Some(Tab::Log)))>
                <When editor /><EntryInputs editor /><Checks editor />
            </Submittable>
        </section>
    }
}

#[derive(Clone)]
struct ResultLink {
    draft: Draft,
    url: String,
    /// Whether the previous link was for the same result.
    is_repeat: bool,
}

/// The entry form in a read-only league. It saves nothing, and makes a link for the member to send to the keeper.
#[component]
pub fn SendResult() -> impl IntoView {
    let league = LeagueContext::current().league();
    let editor = EntryForm::new(&format!("send/{}", league.id), league.usual_game());
    let made = RwSignal::new(None);
    let on_submit = Callback::new(move |()| {
        let draft = editor.settled()?;
        // Give each link its own receipt id, since a rematch may have the same result. The keeper is asked about
        // repeats.
        let is_repeat = made.read().as_ref().is_some_and(|earlier: &ResultLink| earlier.draft == draft);
        let mut sent = draft.clone();
        sent.entry.id = EntryId::Receipt(random::number());
        made.set(Some(ResultLink { draft, url: url(&link::of_result(&league, &sent)), is_repeat }));
        // On a phone the new link is below the edge of the screen. Focusing its button scrolls it into view.
        dom::later(0, || drop(dom::select(".ready button").map(|button| button.focus())));
        Some(())
    });
    let ready = move || {
        let ResultLink { url, is_repeat, .. } =
            made.get().filter(|made| editor.draft().as_ref() == Some(&made.draft))?;
        let status =
            if is_repeat { "This is a new link, for another game with the same result." } else { "The link is ready." };
        Some(view! {
            <div class="stack ready">
                <p class="strong" role="status">{status}" Send it to the keeper: nothing changes until they accept it."</p>
                <LinkTools class="primary" noun="result link" url=Signal::stored(Ok(url)) />
            </div>
        })
    };
    view! {
        <section class="card slim">
            <h2>"Send a result"</h2>
            <p class="hint">"Fill in the game, and send its link to the keeper, who accepts it with one tap."</p>
            <Submittable form=editor.form label="Make the link" on_submit><When editor /><EntryInputs editor /><Checks editor /></Submittable>
            {ready}
        </section>
    }
}
